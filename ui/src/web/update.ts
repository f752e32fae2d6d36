// Offline play and updates, with web/service-worker.js. A new version is fetched during one visit and takes
// over at the start of the next, never under a game.

/** Leaves the network to the first game's picture. A slide ends the wait. */
const INSTALL_DELAY_MS = 6000;
const SWITCH_PATIENCE_MS = 3000;

/** Switches to a version that is waiting. Resolves with `true` if so, and the page must then reload. */
export async function switchVersion(): Promise<boolean> {
  try {
    const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
    if (!waiting) return false;
    return await new Promise((resolve) => {
      waiting.onstatechange = () => waiting.state === "activated" && resolve(true);
      setTimeout(resolve, SWITCH_PATIENCE_MS, false);
      waiting.postMessage("take over");
    });
  } catch {
    // A private window or a page on plain http has no service worker.
    return false;
  }
}

/** Whether every file of this version is on the device. */
export const isKeptOffline = (): boolean =>
  "serviceWorker" in navigator && !!navigator.serviceWorker.controller;

const savesData = (): boolean =>
  (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true;

let isKeeping = false;

/** Has the rest of the site fetched, unless the player saves data. Then each file comes when it is needed. */
export function keepForOffline(): void {
  if (isKeeping || savesData() || !("serviceWorker" in navigator)) return;
  isKeeping = true;
  navigator.serviceWorker.register("service-worker.js").catch(console.warn);
}

/** Called once the core has started. */
export function keepSoon(): void {
  if (!("serviceWorker" in navigator)) return;
  setTimeout(keepForOffline, INSTALL_DELAY_MS);
  // The service worker then knows whether any page still needs an older version's files.
  navigator.serviceWorker.controller?.postMessage({ running: import.meta.url });
}
