export const phone = {
  scanner: {
    scan: "Scan the QR code",
    aim: "Point the camera at the host’s QR code",
    refusedOnPhone: "Photoslide may not use the camera. Allow it in Settings, or paste the link instead.",
    refused: "This site may not use the camera. Allow it in the browser, or paste the link instead.",
    absent: "This device has no camera. Paste the link instead.",
    failed: "The camera gives no picture. Close other apps that use it, or paste the link instead.",
    openSettings: "Open Settings",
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
        text: "Your photos, games and settings stay here until you delete them or remove the app. Photoslide sees only the photos that you choose, and keeps them without their location or date. An iPhone or iPad includes them in its own backup.",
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
        text: "It is used only while you scan a QR code. Its pictures are read on this device, and neither kept nor sent.",
      },
      {
        heading: "In a browser",
        text: "Whoever hosts the site sees your network address when its files are loaded. Clearing the site’s data removes everything that was kept.",
      },
    ],
    licences: "Open-source licences",
    licencesNote: "Photoslide is built on the work of these projects. Each version of it uses some of them.",
    licencesFailed: "The licences could not be loaded. In a browser, they need a connection.",
  },
};
