export const challenge = {
  challenge: {
    title: "Challenge",
    send: "Send",
    sendTitle: (name: string): string => (name ? `A puzzle for ${name}` : "Send this puzzle"),
    yourName: "Your name",
    note: "A note, shown after they win",
    preview: "The picture to send: the shuffled tiles and a code",
    making: "Making the picture",
    notSecret: "It is scrambled, not secret: anyone who gets it can see the photo and read the note.",
    share: "Share",
    save: "Save",
    saved: "The picture is saved.",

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
    linkDetail: "The puzzle is in the picture that had this code on it.",
    linkSteps: [
      "Save that picture from your chat, or take a screenshot of all of it.",
      "Choose it here, and play.",
    ],
    pasteOrDrop: "You can also paste the picture, or drop it on this page.",
    choosePicture: "Choose the picture",

    you: "You",
    sender: "Sender",
    withHelp: "with help",
    sendResult: "Send my result",
    sendBack: "Send one back",
    keep: "Keep the photo",
    kept: "In your album",

    shareTitle: "Share this win",
    shareAs: "What to share",
    asResult: "My result",
    asChallenge: "A challenge",
    resultPreview: "The picture to send: the finished puzzle with your stars, moves and time",
  },
  faults: {
    badChallengeText: "The name or the note is too long, or has characters that can't be sent.",
    challengeCutOff:
      "Part of this puzzle picture is cut off. Save the whole picture from your chat and try again.",
    challengeUnreadable:
      "This puzzle picture is too small or too blurred to read. Save it at full size, or ask for it again.",
    challengeNewer: "This puzzle was made with a newer Photoslide. Update to play it.",
  },
};
