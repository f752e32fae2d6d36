// Offline play and updates, with web/service-worker.js. A new version is fetched during one visit, and the
// next page that loads runs it.

/** Leaves the network to the first game's picture. A slide ends the wait. */
const INSTALL_DELAY_MS = 6000;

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
