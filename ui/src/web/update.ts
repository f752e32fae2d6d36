// Offline play and updates, with web/service-worker.js. A new version is fetched during one visit and takes
// over at the start of the next, never under a game.

/** Leaves the network to the first screen's pictures. */
const INSTALL_DELAY_MS = 2000;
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

export function keepForOffline(): void {
  if (!("serviceWorker" in navigator)) return;
  const register = (): Promise<unknown> =>
    navigator.serviceWorker.register("service-worker.js").catch(console.warn);
  setTimeout(() => void register(), INSTALL_DELAY_MS);
}
