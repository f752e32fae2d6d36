export const web = {
  faults: {
    downloadFailed: "Part of the game could not be downloaded. Check your connection and try again.",
  },
};
