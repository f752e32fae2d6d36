const photos = (count: number): string => (count === 1 ? "1 photo" : `${count} photos`);

export const album = {
  dates: {
    today: "Today",
    yesterday: "Yesterday",
  },

  daily: {
    title: "Daily puzzle",
    note: "Everyone gets the same shuffle. Monday’s is easy, and Sunday’s is the hardest.",
    earlier: "Previous month",
    later: "Next month",
    status: { playing: "Started", won: "Solved", gaveUp: "Gave up" },
    open: { new: "Play", playing: "Continue", gaveUp: "Open it again" },
    review: "Review",
    share: "Share",
    shareTitle: "Photoslide daily",
    copied: "Copied",
    failed: "Could not copy",
  },

  album: {
    title: "Album",
    solved: "Solved",
    none: "Photos that you play are kept here.",
    select: "Select",
    done: "Done",
    delete: (count: number): string => (count === 0 ? "Select photos to delete" : `Delete ${photos(count)}`),
    deleteQuestion: (count: number): string => `Delete ${photos(count)}?`,
    deleteDetail: (count: number): string =>
      `Unfinished games on ${count === 1 ? "it" : "them"} go too. Your gallery and your records stay as they are.`,
  },

  history: {
    title: "History",
    none: "Games that you finish or give up are listed here, to watch again.",
    daily: (date: string): string => `Daily, ${date}`,
    challenge: "Challenge",
    race: "Race",
    givenBoard: "Given board",
    gaveUp: (moves: number): string => `Gave up after ${moves} ${moves === 1 ? "move" : "moves"}`,
    assisted: "with help",
  },

  trends: {
    wins: (wins: number): string => `${wins} solved`,
    best: "Best",
    average: (games: number): string => `Average of last ${games}`,
    trend: "Trend",
  },

  options: {
    shuffle: "Shuffle",
    levelNotes: {
      gentle: "A few moves from solved",
      medium: "About half shuffled",
      full: "Shuffled all the way",
    },
    markHome: "Mark tiles that are home",
    calm: "Calm play",
    calmNote: "Hides the clock, moves and par until the end",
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
};
