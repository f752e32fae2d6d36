// Offline play and updates, with web/service-worker.js. A new version is fetched during one visit, and the
// next page that loads runs it.

import { downloadsEnded, modulesOf } from "./downloads";

/** Leaves the network to the first game's picture. A slide ends the wait. */
const DELAY_MS = 6000;

const savesData = (): boolean =>
  (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true;

let isKeeping = false;

/** Has the files that were used kept, and then the rest of the site, unless the player saves data. */
export function keepForOffline(): void {
  if (isKeeping || !("serviceWorker" in navigator)) return;
  isKeeping = true;
  const tell = async (): Promise<void> => {
    const { active } = await navigator.serviceWorker.ready;
    await downloadsEnded();
    // A hint is part of any game.
    await Promise.allSettled([modulesOf("more"), modulesOf("solver")]);
    const used = [
      ...(await downloadsEnded()),
      ...performance.getEntriesByType("resource").map(({ name }) => name),
    ];
    active?.postMessage({
      running: document.querySelector<HTMLScriptElement>("script[type=module]")?.src,
      used,
      wantsAll: !savesData(),
    });
  };
  navigator.serviceWorker.addEventListener("controllerchange", () => void tell());
  void tell();
}

/** Called once the core has started. */
export function keepSoon(): void {
  if (!("serviceWorker" in navigator)) return;
  navigator.serviceWorker.register("service-worker.js").catch(console.warn);
  setTimeout(keepForOffline, navigator.serviceWorker.controller ? 0 : DELAY_MS);
}
