import type { Fault, Format, StepKind } from "../backend";
import type { Direction } from "../board/rules";
import { formatsIn } from "./formats";

type Mended = Extract<Fault, { code: "mended" }>;

const count = (n: number, thing: string): string => `${n} ${thing}${n === 1 ? "" : "s"}`;
const ways: Record<Direction, string> = { up: "up", down: "down", left: "left", right: "right" };
const builtIn: Record<string, string> = {
  harbour: "Harbour",
  balloons: "Balloons",
  reef: "Reef",
  cat: "Cat",
  rocket: "Rocket",
  train: "Train",
  dinosaur: "Dinosaur",
  toucan: "Toucan",
  picnic: "Picnic",
  aurora: "Northern lights",
  pond: "Pond",
  desert: "Desert",
};
/** A tile by its number, or with numbers off the one that is lit. */
const tile = (number: number | null): string => (number === null ? "the lit tile" : `tile ${number}`);
const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const moves = (n: number): string => count(n, "move");
const aims: Record<StepKind, (number: number | null) => string> = {
  bring: (n) => `Move ${tile(n)} to the marked place.`,
  park: (n) => `Put ${tile(n)} in the marked place for now.`,
  beside: (n) => `Move ${tile(n)} to the marked place, next to the one that waits.`,
  turn: () => "Follow the arrows, and two tiles go in together.",
  free: () => "Follow the arrows to free a stuck tile.",
  corner: () => "Follow the arrows until the last tiles are in place.",
};
const SMALL_NUMBERS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const spelt = (n: number, thing: string): string => `${SMALL_NUMBERS[n] ?? n} ${thing}${n === 1 ? "" : "s"}`;
const photos = (n: number): string => count(n, "photo");
const formatName = formatsIn({
  plain: (name) => `${name} files`,
  video: (name) => `${name} videos`,
  variant: (name) => `this kind of ${name}`,
});

export const en = {
  direction: "ltr" as "ltr" | "rtl",
  back: "Back",
  cancel: "Cancel",
  close: "Close",
  delete: "Delete",
  retry: "Try again",
  more: "More",
  openSettings: "Open Settings",
  cannotShow: "This one cannot be shown.",
  size: (columns: number, rows: number): string => `${columns} × ${rows}`,
  moveCount: moves,
  placed: (placed: number, tiles: number): string => `${placed} of ${tiles} in place`,
  stars: (stars: number): string => `${stars} of 3 stars`,

  home: {
    play: "Play",
    continue: "Continue",
    unfinished: "Unfinished",
    showAll: (games: number): string => `Show all ${games}`,
    pictures: "Pictures",
    builtIn: (id: string): string => builtIn[id] ?? id,
    photo: (number: number): string => `Photo ${number}`,
    choosePhoto: "Choose photos",
    join: "Join a race",
    deleteGame: "Delete this game",
    opening: "Opening your photo",
    rematchTitle: "Picture for the rematch",
  },

  adding: {
    title: "Adding photos",
    progress: (done: number, total: number): string => `${done} of ${total}`,
    added: (added: number): string => (added === 0 ? "No photo was added" : `${photos(added)} added`),
    known: (n: number): string => `${n} already in the album`,
    companions: (n: number): string => `${count(n, "Live Photo file")} skipped`,
    skipped: (n: number): string => `${n} could not be added`,
    andMore: (n: number): string => `and ${n} more`,
    left: (n: number): string =>
      `${photos(n)} ${n === 1 ? "was" : "were"} left. Choose the same photos again to finish.`,
    open: "Open the set",
  },

  arrivals: {
    behind: "Something else has arrived. It opens when you go back.",
    inRoom: "Something has arrived. It opens when you leave the room.",
  },

  records: {
    none: "Solve a daily puzzle or one of your own, and your bests start here.",
    note: "A game with a hint or a seen solution counts as solved, but sets no best.",
  },

  settings: {
    title: "Settings",
    numbers: "Numbers on tiles",
    haptics: "Vibration",
    language: "Language",
    system: "System",
    experts: "For experts",
    relay: "Relay for internet races",
    relayNote:
      "Leave this empty to use iroh’s public relays. Only races that you open to the internet use one.",
  },

  setup: {
    title: "New puzzle",
    frame: "Crop. Arrow keys move the photo, and plus and minus zoom.",
    tip: "Drag and pinch to frame it",
    framing: "Framing it…",
    gap: "The gap",
    rotate: "Rotate",
    difficulty: "Difficulty",
    difficulties: { easy: "Easy", normal: "Normal", hard: "Hard", expert: "Expert" },
    tiles: "Tiles on the short side",
    shape: "Shape",
    square: "Square",
    portrait: "Portrait",
    landscape: "Landscape",
    start: "Start",
    useForRematch: "Use for the rematch",
    deletePhoto: "Delete this photo",
    deleteQuestion: "Delete this photo?",
    deleteDetail:
      "Unfinished games on it go too, and a daily puzzle moves to another picture. Your gallery and your records stay as they are.",
  },

  board: {
    name: "Puzzle board. Arrow keys slide a tile, and with Shift a whole line.",
    tile: (tile: number, row: number, column: number): string => `Tile ${tile}, row ${row}, column ${column}`,
    gap: (row: number, column: number): string => `Gap, row ${row}, column ${column}`,
    inPlace: "in place",
    slides: (way: Direction): string => `slides ${ways[way]}`,
    slid: (tiles: number[], way: Direction): string =>
      `${tiles.length === 1 ? "Tile" : "Tiles"} ${tiles.join(", ")} ${ways[way]}`,
    whole: "The whole picture",
  },

  game: {
    moves: "Moves",
    time: "Time",
    undo: "Undo",
    redo: "Redo",
    peek: "See the whole picture",
    numbers: "Numbers",
    hint: "Hint",
    hinted: (tile: number, way: Direction): string => `Slide tile ${tile} ${ways[way]}.`,
    movesLeft: (moves: number, shortest: boolean): string =>
      `${count(moves, "move")} left${shortest ? ", the shortest way" : " this way"}`,
    followArrow: "Slide the tile with the arrow.",
    firstSlide: "Tap or drag a tile in line with the gap.",
    pictureMissing: "The picture is missing or damaged, so this game goes on with numbers.",
    starsWithin: (stars: number): string => count(stars, "star"),
    revealGoal: "Reveal the goal picture",
    assisted: "With help",
    modes: { daily: "Daily puzzle", challenge: "Challenge", race: "Race" },
    restart: "Restart",
    restartQuestion: "Restart this shuffle?",
    restartDetail: "The tiles, moves and time go back to the start.",
    giveUp: "Give up",
    giveUpQuestion: "Give up and see the solution?",
    giveUpDetail: "This ends the game without a win.",
    showSolution: "Show solution",
    keepPlaying: "Keep playing",
    yourPhoto: "Your photo",
    within: (limit: number): string => `within ${moves(limit)}`,
    forFinishing: "for finishing",
  },

  find: {
    name: "Find the piece",
    /** One short word, for the row of tools. */
    tool: "Find",
    note: "A place lights up. Tap its tile, and it slides home by itself. It counts as help.",
    ask: "Tap the tile that belongs in the lit place.",
    board: "Puzzle board. Arrow keys choose a tile, and Enter picks it.",
    wanted: (tile: number, row: number, column: number): string =>
      `Find tile ${tile}, for row ${row}, column ${column}.`,
    wrong: (tile: number): string => `Not tile ${tile}.`,
    shown: (row: number, column: number): string => `It is at row ${row}, column ${column}.`,
    found: (tile: number): string => `Tile ${tile} is in place.`,
  },

  result: {
    title: "Solved!",
    reachedPar: (under: number): string =>
      under === 0 ? "Right on par" : `${count(under, "move")} under par`,
    parNote: "Our solver did no better!",
    taken: {
      yearsAgoToday: (years: number): string => `${capital(spelt(years, "year"))} ago today`,
      yearsAgo: (years: number): string => `Taken ${spelt(years, "year")} ago`,
      monthsAgo: (months: number): string => `Taken ${spelt(months, "month")} ago`,
      daysAgo: (days: number): string =>
        `Taken ${["today", "yesterday"][days] ?? `${spelt(days, "day")} ago`}`,
    },
    newBest: "New personal best",
    best: (moves: number, time: string): string => `Your best: ${count(moves, "move")}, ${time}`,
    assisted: "Solved with help, so it sets no best.",
    again: "Same shuffle",
    newShuffle: "New shuffle",
    nextPicture: "Next picture",
    larger: (size: string): string => `Try ${size}`,
    solverTook: (par: number): string => `Our solver took ${moves(par)}.`,
  },

  solution: {
    title: "Solution",
    method: "Kind of solution",
    short: "Short",
    coach: "Learn",
    finding: "Finding the solution…",
    failed: "The solution could not be found.",
    findAgain: "Look again",
    step: (step: number, steps: number): string => `${step} of ${steps}`,
    scrubber: "Step",
    previous: "Previous",
    next: "Next",
    play: "Play",
    pause: "Pause",
    speed: (speed: number): string => `Speed ${speed}×`,
    fewestTaps: "The fewest taps possible",
    fewestMoves: (moves: number): string => `${count(moves, "move")}, the shortest possible`,
    row: (row: number): string => (row === 0 ? "Top row" : `Row ${row + 1}`),
    column: (column: number): string => (column === 0 ? "Left column" : `Column ${column + 1}`),
    finish: "Last corner",
    tryAgain: "Try again",
    lastTwoRows: "Last two rows",
    playFromHere: "Play from here",
  },

  together: {
    title: "Play together",
    here: "On this device",
    hereNote: "Two boards on one screen. It needs no internet.",
    tooSmall: "This screen is too small for two boards.",
    byLink: "With friends by link",
    byLinkNote: "Choose a picture and send a link. Everyone plays on their own device.",
    joinNote: "Someone has sent you a link or a code.",
    choosePicture: "Choose a picture",
    next: "Next",
    tooLarge: "Two boards of this size do not fit on this screen. Choose a smaller one.",
    sideBySide: "Side by side",
    guest: "Guest",
    seat: (number: number): string => `Player ${number}`,
    headStart: "Head start",
    nobody: "Nobody",
    howMuch: "Size of the head start",
    headStarts: { small: "Small", medium: "Medium", large: "Large" },
    headStartNote: "A head start begins nearer to the picture.",
    suggested: "This head start is suggested, to make it a close game.",
    seating: "How you sit",
    nextToEachOther: "Next to each other",
    facing: "Face to face",
    replaces: "This ends the side-by-side game that is not finished.",
    pause: "Pause",
    anotherPicture: "Another picture or head start",
    wins: (name: string): string => `${name} wins!`,
    keepGoing: "Keep going!",
    tally: (won: number, lost: number): string => `Games won: ${won}. Games lost: ${lost}.`,
    standing: (one: string, wins: number, other: string, otherWins: number): string =>
      `${one} ${wins} – ${otherWins} ${other}`,
    rematchQuestion: "Start a rematch now?",
    stillPlaying: (name: string): string => `${name} has not finished yet.`,
    end: "End this match",
    endQuestion: "End this match?",
    endDetail: "The tally is cleared. The games that you played stay in Progress.",
  },

  room: {
    title: "Race",
    name: "Your name",
    hostTitle: "Race friends",
    reach: "Who can join",
    local: "This Wi-Fi, app only",
    internet: "Anyone with the link, app or browser",
    localNote: "A hotspot works too. No outside server is contacted.",
    internetSummary: "Only the players can see the photo.",
    howItConnects: "How it connects",
    internetNote:
      "A relay server connects the players. It sees their addresses and may carry the encrypted bytes, photo included, but cannot read them.",
    relay: (url: string): string => `Relay: ${url}`,
    create: "Open the room",
    joinTitle: "Join a race",
    invitation: "Invitation",
    paste: "Paste the link, or the whole message",
    join: "Join",
    connecting: "Connecting…",
    leavesRoom: "Joining leaves the room that you are in.",
    stay: "Stay in my room",
    switchQuestion: "Leave your race for this one?",
    leaveAndJoin: "Leave and join",
    qr: "QR code of the invitation",
    invite: "Invite friends",
    copy: "Copy",
    notCopied: "The link could not be copied. Let friends scan the code.",
    share: "Share",
    players: (players: number): string => count(players, "player"),
    results: "Results",
    you: "You",
    host: "Host",
    ready: "Has the photo",
    fetching: "Getting the photo…",
    away: "Away",
    gaveUp: "Gave up",
    start: "Start the race",
    waiting: "Waiting for the host to start",
    waitingForRematch: "The host can start a rematch",
    reconnecting: "Reconnecting… Your board is safe.",
    getReady: "Get ready",
    finished: (place: number): string => `Finished, number ${place} so far`,
    toBoard: "Back to the board",
    rematch: "Rematch",
    newPhoto: "New photo",
    rematchQuestion: "End this race?",
    timeNote: "Each phone times its own player. Every solution is checked.",
    leave: "Leave",
    leaveQuestion: "Leave the room?",
    leaveDetail: "The others can go on without you.",
    leaveAlone: "Nobody else is here, so the room closes.",
    leaveBoardAlone: "You lose your board. Nobody else is here, so the room closes.",
    openOverInternet: "Open it over the internet",
    playHere: "Play here",
    openInApp: "Open in the app",
    toRoom: "Back to the room",
    waitingForHost: "Waiting for the host",
    hostAdvice:
      "You will get in as soon as whoever invited you has the race on screen. If they have left it, ask another player for their link.",
    wifiAdvice:
      "Check that you share a Wi-Fi or hotspot, and that Settings allows Photoslide the local network.",
    inviteMore: "Invite more friends",
    comeBack: "Come back here after sending it. Friends can join only while this is on screen.",
    copiedComeBack: "Link copied. Come back here after sending it, so that friends can join.",
    raceMe: "Race me on Photoslide!",
    needsSameWifi: "You need to be on the same Wi-Fi as me.",
    joinAnywhere: "Tap the link to play, with nothing to install:",
    joinInApp:
      "Tap the link, or open the app, choose Play together, then Join a race, and paste this message:",
    outOfTouch: (names: string): string => `Out of touch with ${names}.`,
    outOfTouchAdvice:
      "Their phone may be asleep or off the network. If nobody is back within half an hour, the room ends.",
    won: (name: string): string => `${name} won!`,
    youWon: "You won!",
    leads: (name: string): string => `${name} leads`,
    youLead: "You lead",
    undecided: "A player who started late or is out of touch may still be faster.",
    wonLate: (name: string): string =>
      `${name} won the previous race. Their result arrived after the rematch.`,
    youWonLate: "You won the previous race. Your result arrived after the rematch.",
    photoWithheld: "The photo shows again once you are back in touch.",
    winner: "Winner",
    wins: (wins: number): string => (wins === 1 ? "1 win" : `${wins} wins`),
    late: (time: string): string => `Started ${time} late`,
    watch: "Watch",
    watchPlayer: (name: string): string => `Watch ${name}`,
    boardsAtStake: (names: string): string => `Not finished yet: ${names}. A rematch takes their board away.`,
    boardLost: "The host called a rematch before you had finished.",
    leaveBoard: "You lose your board, and your clock runs on if you come back.",
    leaveUnheard: "Nobody has heard your result yet, and it may be lost. Wait until another player is back.",
    removePlayer: "Remove a player",
    removeQuestion: (name: string): string => `Remove ${name}?`,
    removeDetail: "They get no more photos. Links sent so far stop working, and the room gets a new one.",
    remove: "Remove",
    replaceLink: "Replace the link",
    replaceQuestion: "Replace the link?",
    replaceDetail:
      "Links sent so far stop working, also for anyone who has left. Everyone in the room stays.",
    replace: "Replace",
    replaced: "The room has a new link.",
    deletionNote:
      "The race keeps its own copy, and sends it to new guests, until the host picks another photo or everyone has left.",
  },

  coach: {
    aims,
    destination: (number: number, row: number, column: number): string =>
      `Tile ${number} goes to row ${row}, column ${column}.`,
    locked: (runs: [number, number][]): string =>
      `Leave alone: ${runs.map(([first, last]) => (first === last ? first : `${first} to ${last}`)).join(", ")}.`,
    broke: (n: number | null): string =>
      n === null ? "That moved a tile that was to stay." : `Tile ${n} was to stay.`,
    strayed: "That was off the arrows.",
    more: "Hint again for arrows.",
    done: "That step is done.",
  },

  progress: {
    title: "Progress",
    days: (days: number): string => `${count(days, "day")} played`,
    parts: { journey: "Journey", month: "Month", bests: "Bests", games: "Games" },
  },

  players: {
    title: "Players",
    who: "Who is playing?",
    about: "Each player has their own games, journey, records and settings. The album is everyone’s.",
    unnamed: "Player 1",
    add: "Add a player",
    change: "Player",
    name: "Name",
    newName: "New player’s name",
    colour: "Colour",
    colours: ["Red", "Blue", "Green", "Purple", "Pink", "Teal", "Brown", "Grey"],
    child: "Small child",
    childNote: "Nothing to read and no score. They cannot delete, share or change anything.",
    delete: "Delete this player",
    deleteQuestion: (name: string): string => `Delete ${name}?`,
    deleteDetail: "Their games, journey and records go for good. The album stays.",
    endsMatch: "This ends their side-by-side match.",
    sharedAlbum: "The album is everyone’s. Other players’ games go on with numbers.",
  },

  child: {
    grownUps: "For grown-ups",
    ask: "To change player, tap these numbers:",
    /** In words that a small child cannot read. */
    digits: (digits: number[]): string => digits.map((digit) => SMALL_NUMBERS[digit]).join(", "),
    wrong: "That was not the right number",
    waiting: "Something has arrived, and waits for a grown-up.",
  },

  safety: {
    reminder:
      "Share only with people you know and trust. They can keep what you send, and people online may not be who they say. Never give out your address. If anything feels wrong, leave and tell someone you trust.",
    switch: "Sharing and races by link",
    switchNote: "When it is off, they cannot send pictures or results, or race on other devices.",
    report: "Report",
    reportAndLeave: "Report and leave",
    reportTitle: "Report someone",
    copyReport: "Copy the report",
    writeReport: "Write the report",
    reportHow:
      "This copies a report with the names. Paste it in a message to this address, and say what happened. A screenshot helps.",
    copied: "The report is copied.",
    notCopied: "It could not be copied. Write to the address above.",
    aboutRace: "Photoslide report: a race",
    aboutPuzzle: "Photoslide report: a puzzle that I was sent",
    whatHappened: "What happened:",
    contact: "Contact",
    brief: "Share only with people you know and trust.",
  },

  journey: {
    step: (number: number): string => `Step ${number}`,
    next: "Next step",
    jump: "Too easy? Jump ahead",
    assisted: "Solve it without help for the third star.",
    chapters: [
      "First slides",
      "The trick",
      "The whole method",
      "Four by four",
      "The shortest way",
      "Well shuffled",
      "Without the picture",
      "Big boards",
      "The summit",
    ],
    feats: {
      shortest: "Find the shortest way for three stars.",
      hidden: "For three stars, do without the picture and the numbers.",
    },
    techniques: {
      bring: { name: "Bring a tile home" },
      park: { name: "Leave a tile in the corner" },
      beside: { name: "Bring the last one under it" },
      turn: { name: "Slide both in" },
      free: { name: "Free a stuck tile" },
      lastRows: { name: "The last two rows" },
      corner: { name: "The last corner" },
    },
  },

  review: {
    open: "Review",
    title: "Review",
    copy: "Copy",
    copied: "The shuffle and the moves are copied.",
    notCopied: "They could not be copied.",
    working: "Working it out…",
    empty: "No tile was moved in this game.",
    graph: (isExact: boolean): string => (isExact ? "Moves from solved" : "Moves from solved, an estimate"),
    distance: (count: number, isExact: boolean): string =>
      `${isExact ? "" : "about "}${moves(count)} from solved`,
    pace: (tapsPerSecond: string): string => `${tapsPerSecond} taps a second`,
    stages: "Stage by stage",
    rest: "The whole picture at once",
    unfinished: "not finished",
    shortWay: (count: number): string => `Short way: ${moves(count)}`,
    costliest: "Costliest",
    advice: (stage: string, count: number): string =>
      `${stage} cost you most: ${moves(count)} could be saved.`,
    noStages: "This game had no stages: no top row or left column was finished by itself.",
    couldSave: (count: number): string => `${moves(count)} could be saved.`,
    stoppedAt: (stage: string): string => `${stage} is where you stopped. Show me has a way to finish it.`,
    noneCostly: "No stage cost you much. Well played!",
    show: "Show me",
    retry: "Try it again",
    backToGame: "Back to my game",
  },

  paste: {
    title: "Paste a board",
    field: "Board",
    how: "Write the tiles row by row, with / between the rows and 0 for the gap. What Copy gives in a review works too.",
    play: "Play",
    problems: {
      empty: "Paste or type a board first.",
      tooLong: "That text is far too long for a board. The limit is 1 MB.",
      onlyMoves: "Those are only moves. Paste the board that comes before them too.",
      noSpaces: "Put a space between the numbers, like 1 2 3/4 5 6/0 7 8.",
      noGap: "This board has no gap. Write 0 where it is.",
      missingRow: "A row of this board is missing.",
      notATile: (word: string): string => `“${word}” is not a tile. Use numbers, with 0 for the gap.`,
      ragged: (row: number): string => `Row ${row} is not as long as the first row.`,
      size: "A board has 3 to 10 rows of 3 to 10 tiles, with / between the rows.",
      tooHigh: (number: number): string => `Tile ${number} is too high for a board of this size.`,
      repeated: (twice: number, missing: number): string =>
        `${twice} is there twice, and ${missing} is missing.`,
      unsolvable: "No slides can solve this board. Swap two tiles and it can be done.",
      solved: "This board is solved already.",
    },
  },

  challenge: {
    title: "Challenge",
    send: "Send",
    sendTitle: (name: string): string => (name ? `A puzzle for ${name}` : "Send this puzzle"),
    yourName: "Your name",
    note: "A note, shown after they win",
    withScore: "Include my score",
    preview: "The picture to send: the shuffled tiles and a code",
    making: "Making the picture",
    notSecret: "It is scrambled, not secret: anyone who gets it can see the photo and read the note.",
    share: "Share",
    save: "Save",
    saved: "The picture is saved.",
    maybeSaved: "Look in your downloads. If nothing is there, tap Enlarge and take a screenshot.",
    maybeShared: "If nothing happened, tap Enlarge and take a screenshot.",
    copyLink: "Copy link",
    linkHint: "Your friend needs the picture and the link. If the chat shows no link, paste it there.",
    linkCopied: "Link copied. Paste it in the chat, with the picture.",
    linkNotCopied: "The link could not be copied. Your friend can scan the code on the picture.",

    from: (name: string): string => (name ? `${name} sent you a puzzle` : "Someone sent you a puzzle"),
    teaser: "The shuffled tiles",
    toBeat: (moves: string, time: string): string => `To beat: ${moves}, ${time}`,
    hasNote: "Solve it to see the picture and read the note.",
    hasNoNote: "Solve it to see the picture.",
    play: "Play",
    continue: "Continue",
    seeResult: "See my result",
    line: (name: string): string => `From ${name}`,

    brokenPicture: "The picture that can't be played",
    chooseAnother: "Choose another",
    usePlain: "Use as a plain photo",
    pasteOrDrop: "You can also paste the picture, or drop it on this page.",
    choosePicture: "Choose the picture",

    you: "You",
    sender: "Sender",
    withHelp: "with help",
    sendResult: "Send my result",
    sendBack: "Send one back",

    shareTitle: "Share this win",
    shareAs: "What to share",
    asResult: "A film",
    asChallenge: "A challenge",
    resultPreview: "The film to send: the tiles slide into the picture, then your stars appear",
    makingFilm: "Making the film",
    playFilm: "Play the film",
    filmSaved: "The film is saved.",
    filmMaybeSent: "If nothing was saved or sent, press and hold the film while it plays.",
  },
  /** What the friend who gets a challenge reads, on the picture and beside it. */
  card: {
    /** The site's address is on the next line. */
    atSite: "To play, save this picture and go to:",
    /** The app's name is on the next line. */
    inApp: "To play, save this picture and choose it in this app:",
    /** The link is on the next line. */
    tapLink: "To play, save the picture and tap this link:",
    part: (part: string, parts: string): string => `${part} of ${parts}`,
    fromSet: (name: string): string => `${name || "Someone"} sent you photos to solve`,
    tapLinkForSet: "To play, save all the pictures and tap this link:",
  },

  send: {
    title: "Send a puzzle",
    choose: "Choose a set or a picture. It goes shuffled, through any chat.",
    several: (puzzles: number): string => `Send ${count(puzzles, "puzzle")}`,
    tooMany: (limit: number): string =>
      `Up to ${limit} photos go at a time. Tap Select, choose which, then Send.`,
    captions: "A photo’s caption goes as its note.",
    otherNote: "A note for those with no caption",
    making: (made: number, all: number): string => `Making the puzzles: ${made} of ${all}`,
    shareRest: (more: number): string => `Share ${more} more`,
    partly: (gone: number, all: number): string =>
      `${gone} of ${all} shared. Share the rest to the same chat.`,
    allSaved: "The pictures are saved. Send them all, through any chat.",
    enlarge: "Enlarge",
    asGift: "A gift",
    sent: "Sent",
    sentSome: (sent: number): string => `${sent} sent`,
    sentOn: (date: string): string => `Sent ${date}`,
    heart: "Send a heart",
    addWords: "Add your name or some words",
    words: "Your own words, if you like",
    heartPreview: "The film to send: the tiles slide into the picture, then a heart appears",
  },

  gift: {
    inChat: "The puzzle is the picture of shuffled tiles in your chat.",
    save: "Save it from the chat, or take a screenshot.",
    choose: "Come back here and choose it.",
    firstSlide: "Tap the tile with the arrow. Keep sliding until the picture is whole.",
    readNote: "Read the note",
    noteTitle: "A note for you",
    beat: (name: string): string => (name ? `You beat ${name}!` : "You beat the sender!"),
  },

  scanner: {
    scan: "Scan the QR code",
    aim: "Point the camera at the host’s QR code",
    refusedOnPhone: "Photoslide may not use the camera. Allow it in Settings, or paste the link instead.",
    refused: "This site may not use the camera. Allow it in the browser, or paste the link instead.",
    absent: "This device has no camera. Paste the link instead.",
    failed: "The camera gives no picture. Close other apps that use it, or paste the link instead.",
  },

  camera: {
    take: "Take a photo",
    shutter: "Take the photo",
    switch: "Switch camera",
    useApp: "Use the camera app",
    refusedOnPhone: "Photoslide may not use the camera. Allow it in Settings, or choose a photo instead.",
    refused: "This site may not use the camera. Allow it in the browser, or choose a photo instead.",
    absent: "This device has no camera. Choose a photo instead.",
    failed: "The camera gives no picture. Close other apps that use it, or choose a photo instead.",
  },

  about: {
    title: "About",
    version: (version: string): string => `Version ${version}`,
    privacy: "Privacy",
    policy: [
      {
        heading: "Nothing is collected",
        text: "Photoslide has no account, adverts, tracking or server of its own. Playing alone sends nothing.",
      },
      {
        heading: "On this device",
        text: "Your photos, games and settings stay here until you delete them or remove the app, though a browser may clear them sooner. A backup that you make holds them all. Photoslide sees only the photos that you choose, and keeps them without their location. It looks for faces only to frame a photo, on this device, and keeps nothing of them but the frame. The day on which a photo was taken is kept too, and leaves only in a backup. An iPhone or iPad includes them in its own backup.",
      },
      {
        heading: "In a race",
        text: "The other players get your name, your progress and your network address, and the framed part of the host’s photo. It all travels encrypted. A race over the internet uses a relay, run by n0 unless the host names another. The relay sees network addresses, times and amounts of data, but not what is sent. Finding it may use a public DNS service.",
      },
      {
        heading: "What you share",
        text: "A challenge holds the framed part of your photo, with the name, note and result that you add. It is scrambled, not secret: anyone who gets it can restore it.",
      },
      {
        heading: "The camera",
        text: "It is on only while you take a photo or scan a QR code. A photo that you take goes into your album. Nothing else that it sees is kept or sent.",
      },
      {
        heading: "In a browser",
        text: "Whoever hosts the site sees your network address when its files are loaded. Clearing the site’s data removes everything that was kept, and Safari does that by itself after a week away, unless Photoslide is on the home screen.",
      },
    ],
    licences: "Open-source licences",
    licencesNote: "Photoslide is built on the work of these projects. Each version of it uses some of them.",
    licencesFailed: "The licences could not be loaded. In a browser, they need a connection.",
  },

  dates: {
    today: "Today",
    yesterday: "Yesterday",
  },

  daily: {
    title: "Daily puzzle",
    note: "Everyone gets the same shuffle. Monday’s is easy, and Sunday’s is the hardest.",
    surprise: "The picture is a surprise",
    earlier: "Previous month",
    later: "Next month",
    status: { playing: "Started", won: "Solved", gaveUp: "Gave up" },
    open: { new: "Play", playing: "Continue", won: "See my result", gaveUp: "Open it again" },
    share: "Share",
    shareTitle: "Photoslide daily",
    copied: "Copied",
    failed: "Could not copy",
  },

  album: {
    title: "Album",
    solved: "Solved",
    none: "Choose photos of your own, up to 100 at a time, and they are kept here.",
    collected: (solved: number, all: number): string => `${solved} of ${all} solved`,
    keep: "Keep photo",
    kept: "In your album",
    select: "Select",
    done: "Done",
    sent: "Sent to you",
    deleteSentDetail:
      "Unfinished games on it go too. A game that has ended stays in Progress, with the sender’s name and note, until you delete it there.",
    deleteQuestion: (count: number): string => `Delete ${photos(count)}?`,
    deleteDetail: (count: number): string =>
      `Unfinished games on ${count === 1 ? "it" : "them"} go too, and a daily puzzle moves to another picture. Your gallery and your records stay as they are.`,
    builtIn: "Built-in pictures",
    loose: "Other photos",
    addedOn: (date: string): string => `Added ${date}`,
    place: (number: number, all: number): string => `${number} of ${all}`,
    selectAll: "Select all",
    selected: (count: number): string => `${count} selected`,
    move: "Move",
    addTo: "Add to set",
    takeOut: "Take out",
    dissolve: "Ungroup",
    moveWhere: "Now tap the place to move to.",
    moved: (place: number): string => `Moved to place ${place}.`,
    newSet: "New set",
    addedTo: (set: string): string => `Added to ${set}.`,
    takenOut: "Taken out of this set, and still in your album.",
    dissolveQuestion: (count: number): string =>
      count === 1 ? "Ungroup this set?" : `Ungroup ${count} sets?`,
    dissolveDetail: "The photos stay in your album. The name and the order go.",
    rename: "Name this set",
    nameNote: "With no name, a set goes by its dates.",
    caption: "Caption",
    captionNote: "It is told when the photo is solved.",
    unsolved: "Solve it to see it whole.",
    playAgain: "Play again",
    frame: "Frame it",
    previous: "Previous picture",
    allSolved: "You solved them all!",
    together: "See them all",
    nextSet: "Next set",
    missing: (parts: string): string => `Still to come: ${parts}`,
  },

  deleted: {
    game: "Game deleted.",
    withPicture: "Game deleted, and the picture that came with it.",
    undo: "Undo",
  },

  backup: {
    title: "Backup and deleting",
    about:
      "A backup is one file with all your photos, games and settings. Restore it on any phone, tablet or browser.",
    never: "No backup yet",
    last: (date: string): string => `Last backup: ${date}`,
    make: "Back up everything",
    restore: "Restore a backup",
    merges:
      "Restoring adds to what is here, and loses nothing newer. Anyone who has the file can see your photos.",
    making: "Backing up",
    reading: "Reading the backup",
    restoring: "Restoring",
    saved: "The backup is saved.",
    downloaded: "The backup was handed to your browser. Check that it is in your downloads.",
    restored: (games: number, added: number): string =>
      games + added === 0
        ? "Every game and photo in that backup is here already."
        : `Restored ${count(games, "game")} and ${photos(added)}.`,
    missingPhotos: (missing: number): string =>
      `${photos(missing)} ${missing === 1 ? "was" : "were"} missing from the backup, or damaged.`,
    unsoundRows: "Some damaged entries in it were left out.",
    offer: "This browser may clear your games. Keep them safe",
    decline: "Not now",
    riskTitle: "Keep your games safe",
    risk: "A browser may clear a site’s games and photos. Safari does so after a week away. On your home screen they stay.",
    riskSteps: [
      "Tap Back up everything.",
      "In the browser’s menu or Share sheet, choose Add to Home Screen.",
      "Open Photoslide from there. If it starts empty, choose Restore a backup in its Settings.",
    ],
    deleteEverything: "Delete everything",
    deleteQuestion: "Delete everything?",
    deleteDetail:
      "Every photo, game, record, name and setting in Photoslide on this device goes for good. Your gallery and your backups stay.",
  },

  restore: {
    title: "In this backup",
    games: (games: number): string => count(games, "game"),
    photos,
    nameless: "Player with no name",
    who: "Who is this on this device?",
    someoneNew: "Someone new",
    leaveOut: "Leave out",
    willBeAdded: "Will be added to this device.",
    known: "Already plays on this device.",
    knownAs: (name: string): string => `Plays on this device as ${name}.`,
    forGood: "Their games and wins go to the player you choose. That cannot be undone.",
    confirm: "Restore",
    nothing: "No game or photo was added.",
    added: (names: string): string => `New on this device: ${names}.`,
  },

  history: {
    none: "Games that you finish or give up are listed here, to open again.",
    daily: (date: string): string => `Daily, ${date}`,
    challenge: "Challenge",
    race: "Race",
    givenBoard: "Given board",
    gaveUp: (moves: number): string => `Gave up after ${moves} ${moves === 1 ? "move" : "moves"}`,
    assisted: "with help",
    unfinished: (n: number): string => `The room ended after ${moves(n)}`,
    cutShort: (n: number): string => `Not finished, after ${moves(n)}`,
    place: (place: number): string => `Finished number ${place}`,
    youWon: "You won",
    youLed: "You were leading",
    won: (name: string): string => `${name} won`,
    led: (name: string): string => `${name} was leading`,
    deleteGames: "Delete games",
  },

  trends: {
    wins: (wins: number): string => `${wins} solved`,
    best: "Best",
    average: (games: number): string => `Average of last ${games}`,
    trend: "Trend",
  },

  options: {
    levelNotes: {
      gentle: "A few moves from solved",
      medium: "About half shuffled",
      full: "Shuffled all the way",
    },
    markHome: "Mark tiles that are home",
    calm: "Calm play",
    calmNote: "Hides the clock and the moves until the end",
    sounds: "Sounds",
    hints: "Hints",
    coach: "Teach me",
    coachNote: "A hint explains the next step of a method that you can learn.",
    shortest: "Shortest way",
    shortestNote: "A hint points to the next slide of the shortest way that it can find.",
    publicRelays: "Public relays",
    address: "Address",
    notAnAddress: "That is not a relay’s address. It should look like https://relay.example.org.",
    save: "Save",
    details: "Copy details",
    detailsNote: "For reporting a problem. No photos or names.",
  },

  /** What is said where the page cannot run, and by iOS when it asks for a permission. */
  system: {
    needsScript: "Photoslide needs JavaScript.",
    oldBrowser:
      "This browser is too old for Photoslide, or has WebAssembly switched off. Update it, or open this link in another browser. An iPhone or iPad needs iOS 16.4 or later.",
    oldWebView:
      "Photoslide needs a newer web view. On Android, update Android System WebView and Chrome in the Play Store. On an iPhone or iPad, update the system.",
    ios: {
      NSCameraUsageDescription:
        "The camera takes a photo for a puzzle, or reads the QR code of an invitation.",
      NSLocalNetworkUsageDescription: "Rooms connect to the other players on your Wi-Fi or hotspot.",
      NSPhotoLibraryAddUsageDescription: "A picture that you choose to save goes into your photos.",
      NSPhotoLibraryUsageDescription: "The photo that you choose becomes the puzzle.",
    },
  },

  /** In place of those below whose advice is only for the app. */
  siteFaults: {
    storageNewer:
      "Your games were saved by a newer Photoslide. Go online, then close this page and open it again.",
    otherVersion:
      "That room uses another version of Photoslide. Close this page and open the link again. If that does not help, the host needs the latest version.",
    challengeNewer:
      "This puzzle was made with a newer Photoslide. Go online, then close this page and open it again.",
    unreachable: "The host did not answer. Check that their room is still open and on screen.",
    relayUnreachable: "The relay did not answer. Check your internet connection, or try another network.",
    noNetwork: "There is no connection. Check that you are online, and try again.",
  },

  /** By code: what went wrong, then what to try. A system's own wording goes only to the log. */
  faults: {
    cancelled: "Cancelled.",
    outOfStep: "The board was redrawn from the saved game.",
    badSize: "A board has 3 to 10 tiles a side.",
    unexpected:
      "Something went wrong. If it goes on, use Copy details, under For experts in Settings, to report it.",
    pickLost: "The system restarted Photoslide before your photo arrived. Please choose it again.",
    shareEmpty: "The photo did not come through. Please choose it from inside Photoslide instead.",
    photoUnreadable: "That file could not be read. It may have been moved or deleted.",
    photoEmpty: "That file is empty. If it is in the cloud, download it first.",
    notAPicture: "That file is not a picture. Choose a JPEG, HEIC, PNG, WebP, GIF or BMP.",
    photoUnsupported: ({ format }: { format: Format }): string =>
      `Photoslide cannot open ${formatName(format)}. Save it as a JPEG, or take a screenshot of it.`,
    photoIncomplete: "That photo is cut short. Let it finish downloading, then try again.",
    photoDamaged: "That photo is damaged. Try another one.",
    tooManyBytes: ({ megabytes }: { megabytes: number }): string =>
      `That file is over the limit of ${megabytes} MB. Try a smaller copy.`,
    tooManyPixels: ({ width, height }: { width: number; height: number }): string =>
      `At ${width} × ${height} pixels, that photo is too large. Try a smaller copy.`,
    tooManyPhotos: ({ limit }: { limit: number }): string =>
      `That is too many at once. Choose up to ${limit} photos.`,
    challengeAmongPhotos: "That is a puzzle that someone sent. Choose it by itself to play it.",
    storageFull:
      "The storage is full, so that was not saved. Everything before it is safe. Free some space and go on.",
    storageDamaged: "Some saved data could not be read. Please try again.",
    storageNewer: "Your games were saved by a newer Photoslide. Update the app to open them.",
    storageFailed: "That could not be saved. Everything before it is safe. Check that there is free space.",
    saveFailed:
      "That picture could not be saved there. Choose another folder, or check that there is free space.",
    mended: ({ gamesKept, gamesLost, isCutOff }: Mended): string =>
      `Your saved data was damaged, and has been mended. ${isCutOff ? `Some games may be lost. You have ${count(gamesKept, "game")} left.` : gamesLost === 0 ? "No game was lost." : `${count(gamesLost, "game")} ${gamesLost === 1 ? "was" : "were"} lost.`}`,
    giftFound:
      "Someone sent you this picture, but its puzzle was lost when the saved data was damaged. You can still use it as a photo.",
    picturesLost:
      "The file that held your photos was damaged, and some could not be read. Your games are safe. Restore a backup, or choose those photos again.",
    notABackup: "That file is not a Photoslide backup. Nothing was changed.",
    backupCutOff: "That backup is cut short. Let it finish copying, then try again. Nothing was changed.",
    backupDamaged: "That backup is damaged. Nothing was changed.",
    backupNewer: "That backup is from a newer Photoslide. Update, then try again. Nothing was changed.",
    backupHasPassword:
      "That file is locked with a password. Choose the backup as Photoslide saved it, without one. Nothing was changed.",
    backupInZip: "The backup is inside that zip file. Unzip it, then choose the backup. Nothing was changed.",
    backupTooLarge: "That backup is over the size limit. Nothing was changed.",
    backupUnreadable: "That file could not be read. It may have been moved or deleted. Nothing was changed.",
    backupNotSaved: "The backup could not be saved. Check that there is free space, or choose another place.",
    missing: "That game or photo is no longer here.",
    badInvitation: "That is not a whole invitation. Copy the full link, or scan the QR code.",
    badName: "Enter a short name that others can read.",
    badRelay: "The relay in Settings is not a web address. Correct it, or leave it empty.",
    badRoomPhoto: "The room’s photo could not be used. The host can choose another.",
    roomFull: "That room is full, with 16 players. Try again when someone leaves.",
    roomSilent: "Your room has ended, because nobody else was heard in it for half an hour.",
    outOfTouch: "You can keep the photo once you are back in touch with the room.",
    roomEnded: "That room has ended. Ask for a new invitation.",
    otherVersion: "That room uses another version of Photoslide. Update the app on both devices.",
    unreachable:
      "The host did not answer. Check that their room is still open and on screen, that you share a Wi-Fi or hotspot, and that Settings allows Photoslide the local network.",
    relayUnreachable: "The relay did not answer. Check your internet connection, or race on the same Wi-Fi.",
    noNetwork: "This device is not on Wi-Fi. Join one or turn on a hotspot, or race over the internet.",
    notHost: "Only the host can do that.",
    localNetworkRefused:
      "Photoslide may not use the local network. Allow nearby devices in Settings, or race over the internet.",
    storageInUse:
      "Photoslide is already open in another window or tab. Go on there, or close it and try again.",
    storageTemporary: "Nothing can be saved here, so your games and photos will go when you close this.",
    pictureMissing: "That picture is missing or damaged. Choose the photo again.",
    slidesLost: "Part of a saved game was damaged. It goes on from the last slide that could be read.",
    badBoard:
      "That is not a board that can be solved. Check that each number is there once, with 0 for the gap.",
    nameTaken: "Another player here has that name. Choose a different one.",
    tooManyPlayers: ({ limit }: { limit: number }): string => `A device can have up to ${limit} players.`,
    notForChildren: "Only a grown-up can do that.",
    sharingOff:
      "Sharing and races by link are off for this player. A grown-up can turn them on under Players.",
    badDate: "There is no puzzle for that day.",
    workerCrashed: "That was too much for this device, and was stopped. Your games are safe.",
    alreadyInRoom: "You are already in this room.",
    invitationReplaced: "That invitation no longer works. Ask a player in the room for a new one.",
    removed: "The host has removed you from this room.",
    needsApp:
      "This race is on the host’s Wi-Fi, which a browser cannot reach. Open it in the app, or ask the host for a room that anyone with the link can join.",
    unsuitableNetwork:
      "This network does not give out the local addresses that a Wi-Fi room needs. Use a hotspot, or race over the internet.",
    badChallengeText: "The name or the note is too long, or has characters that can't be sent.",
    challengeCutOff:
      "Part of this puzzle picture is cut off. Save the whole picture from your chat and try again.",
    challengeUnreadable:
      "This puzzle picture is too small or too blurred to read. Save it at full size, or ask for it again.",
    challengeNewer: "This puzzle was made with a newer Photoslide. Update to play it.",
    downloadFailed: "Part of the game could not be downloaded. Check your connection and try again.",
    textTooLong: ({ limit }: { limit: number }): string => `That is too long. Use up to ${limit} characters.`,
  },
};

export type Text = typeof en;
