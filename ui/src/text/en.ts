import type { Direction } from "../board/rules";
import { album } from "./draft/album.en";
import { challenge } from "./draft/challenge.en";
import { coach } from "./draft/coach.en";
import { phone } from "./draft/phone.en";
import { photo } from "./draft/photo.en";
import { rooms } from "./draft/rooms.en";
import { web } from "./draft/web.en";
import { merged } from "./draft/merge";

const count = (n: number, thing: string): string => `${n} ${thing}${n === 1 ? "" : "s"}`;
const ways: Record<Direction, string> = { up: "up", down: "down", left: "left", right: "right" };
const builtIn: Record<string, string> = { harbour: "Harbour", balloons: "Balloons", reef: "Reef" };

export const base = {
  /** The name of this language, in itself. */
  language: "English",
  back: "Back",
  cancel: "Cancel",
  close: "Close",
  delete: "Delete",
  retry: "Try again",
  size: (columns: number, rows: number): string => `${columns} × ${rows}`,
  moveCount: (moves: number): string => count(moves, "move"),
  placed: (placed: number, tiles: number): string => `${placed} of ${tiles} in place`,
  stars: (stars: number): string => `${stars} of 3 stars`,
  levels: { gentle: "Gentle", medium: "Medium", full: "Full" },

  home: {
    play: "Play",
    continue: "Continue",
    unfinished: "Unfinished",
    showAll: (games: number): string => `Show all ${games}`,
    pictures: "Pictures",
    builtIn: (id: string): string => builtIn[id] ?? id,
    photo: (number: number): string => `Photo ${number}`,
    choosePhoto: "Choose a photo",
    join: "Join a race",
    deleteGame: "Delete this game",
    deleteGameQuestion: "Delete this game?",
    deleteGameDetail: "Its moves and time go with it. The picture stays.",
    opening: "Opening your photo",
    rematchTitle: "Picture for the rematch",
  },

  records: {
    title: "Records",
    size: "Size",
    wins: "Solved",
    moves: "Fewest moves",
    time: "Best time",
    none: "Solve a puzzle and your records start here.",
    note: "A game with a hint or a seen solution counts as solved, but sets no best.",
  },

  settings: {
    title: "Settings",
    numbers: "Numbers on tiles",
    haptics: "Vibration",
    language: "Language",
    system: "System",
    relay: "Relay for internet races",
    relayNote:
      "Leave this empty to use iroh’s public relays. Only races that you open to the internet use one.",
    privacy:
      "No account and no adverts. Photoslide sends a photo only to the players of a race that you open with it.",
  },

  setup: {
    title: "New puzzle",
    frame: "Crop. Arrow keys move the photo, and plus and minus zoom.",
    tip: "Drag and pinch to frame it",
    rotate: "Rotate",
    tiles: "Tiles on the short side",
    shape: "Shape",
    square: "Square",
    portrait: "Portrait",
    landscape: "Landscape",
    start: "Start",
    race: "Race friends",
    useForRematch: "Use for the rematch",
    deletePhoto: "Delete this photo",
    deleteQuestion: "Delete this photo?",
    deleteDetail: "Unfinished games on it go too. Your gallery and your records stay as they are.",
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
    par: "Par",
    undo: "Undo",
    redo: "Redo",
    peek: "Peek",
    peekLabel: "Peek: hold to see the whole photo",
    numbers: "Numbers",
    hint: "Hint",
    hinted: (tile: number, way: Direction): string => `Slide tile ${tile} ${ways[way]}.`,
    movesLeft: (moves: number, shortest: boolean): string =>
      `${count(moves, "move")} left${shortest ? ", the shortest way" : " this way"}`,
    firstSlide: "Tap or drag a tile in line with the gap.",
    lookalikes: "Some tiles look alike, so numbers are on.",
    pictureMissing: "The picture is missing or damaged, so this game goes on with numbers.",
    goal: "The goal",
    enlargeGoal: "Enlarge the goal picture",
    revealGoal: "Reveal the goal picture",
    assisted: "With help",
    shuffle: (level: string): string => `${level} shuffle`,
    modes: { daily: "Daily puzzle", challenge: "Challenge", race: "Race" },
    restart: "Restart",
    restartQuestion: "Restart this shuffle?",
    restartDetail: "The tiles, moves and time go back to the start.",
    giveUp: "Give up",
    giveUpQuestion: "Give up and see the solution?",
    giveUpDetail: "This ends the game without a win.",
    showSolution: "Show solution",
    keepPlaying: "Keep playing",
  },

  result: {
    title: "Solved!",
    reachedPar: (under: number): string =>
      under === 0 ? "Right on par" : `${count(under, "move")} under par`,
    againstMethod: (moves: number, method: number): string =>
      moves < method
        ? `${count(method - moves, "move")} fewer than going row by row`
        : moves === method
          ? "As few moves as going row by row"
          : `Going row by row takes about ${count(method, "move")}`,
    newBest: "New personal best",
    best: (moves: number, time: string): string => `Your best: ${count(moves, "move")}, ${time}`,
    assisted: "Solved with help, so it sets no best.",
    again: "Same shuffle",
    newShuffle: "New shuffle",
    nextPicture: "Next picture",
    larger: (size: string): string => `Try ${size}`,
  },

  solution: {
    title: "Solution",
    method: "Kind of solution",
    short: "Short",
    human: "Learn",
    finding: "Finding the solution…",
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
  },

  room: {
    title: "Race",
    name: "Your name",
    hostTitle: "Race friends",
    reach: "Who can join",
    local: "Same Wi-Fi",
    internet: "Over the internet",
    localNote: "A hotspot works too. No outside server is contacted.",
    internetNote:
      "A relay server connects the players. It sees their addresses and may carry the encrypted bytes, photo included, but cannot read them.",
    relay: (url: string): string => `Relay: ${url}`,
    create: "Open the room",
    joinTitle: "Join a race",
    invitation: "Invitation",
    paste: "Paste the link, or the whole message",
    scan: "Scan the QR code",
    aim: "Point the camera at the host’s QR code",
    openSettings: "Open Settings",
    join: "Join",
    connecting: "Connecting…",
    leavesRoom: "Joining leaves the room that you are in.",
    qr: "QR code of the invitation",
    invite: "Invite friends",
    copy: "Copy",
    copied: "Link copied",
    notCopied: "The link could not be copied. Let friends scan the code.",
    share: "Share",
    shareText: (link: string): string =>
      `Race me on Photoslide! Open this link, or paste it in the app: ${link}`,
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
    keep: "Keep photo",
    kept: "In your pictures",
    timeNote: "Each time is that device’s own word. Every solution is checked.",
    leave: "Leave",
    leaveQuestion: "Leave the room?",
    leaveDetail: "The others can go on without you.",
  },

  /** By code: what went wrong, then what to try. A system's own wording goes only to the log. */
  faults: {
    cancelled: "Cancelled.",
    outOfStep: "The board was redrawn from the saved game.",
    badSize: "A board has 3 to 10 tiles a side.",
    unexpected: "Something went wrong. If it goes on, use Copy details in Settings to report it.",
    pickLost: "The system restarted Photoslide before your photo arrived. Please choose it again.",
    photoUnreadable: "That file could not be read. It may have been moved or deleted.",
    photoEmpty: "That file is empty. If it is in the cloud, download it first.",
    notAPicture: "That file is not a picture. Choose a JPEG, HEIC, PNG, WebP, GIF or BMP.",
    photoUnsupported: ({ format }: { format: string }): string =>
      `Photoslide cannot open ${format} files. Save it as a JPEG, or take a screenshot of it.`,
    photoIncomplete: "That photo is cut short. Let it finish downloading, then try again.",
    photoDamaged: "That photo is damaged. Try another one.",
    tooManyBytes: ({ megabytes }: { megabytes: number }): string =>
      `That file is over the limit of ${megabytes} MB. Try a smaller copy.`,
    tooManyPixels: ({ width, height }: { width: number; height: number }): string =>
      `At ${width} × ${height} pixels, that photo is too large. Try a smaller copy.`,
    storageFull:
      "The storage is full, so that was not saved. Everything before it is safe. Free some space and go on.",
    storageDamaged: "Some saved data is damaged. If this goes on, close Photoslide and open it again.",
    storageNewer: "Your games were saved by a newer Photoslide. Update the app to open them.",
    storageFailed: "That could not be saved. Everything before it is safe. Check that there is free space.",
    saveFailed:
      "That picture could not be saved there. Choose another folder, or check that there is free space.",
    setAside: ({ folder }: { folder: string }): string =>
      `The file of saved games was damaged, so Photoslide started a new one. Your photos are still here. The old file is kept in ${folder}`,
    missing: "That game or photo is no longer here.",
    badInvitation: "That is not a whole invitation. Copy the full photoslide:// link, or scan the QR code.",
    badName: "Enter a short name that others can read.",
    badRelay: "The relay in Settings is not a web address. Correct it, or leave it empty.",
    badRoomPhoto: "The room’s photo could not be used. The host can choose another.",
    roomFull: "That room is full, with 16 players. Try again when someone leaves.",
    roomEnded: "That room has ended. Ask for a new invitation.",
    otherVersion: "That room uses another version of Photoslide. Update the app on both devices.",
    unreachable:
      "The host did not answer. Check that their room is still open and on screen, that you share a Wi-Fi or hotspot, and that Settings allows Photoslide the local network.",
    relayUnreachable: "The relay did not answer. Check your internet connection, or race on the same Wi-Fi.",
    noNetwork: "This device is on no network. Connect to Wi-Fi or turn on a hotspot.",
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
    badDate: "There is no puzzle for that day.",
    workerCrashed: "That was too much for this device, and was stopped. Your games are safe.",
  },
};

export const en = merged(base, coach, rooms, photo, challenge, web, phone, album);

export type Text = typeof en;
