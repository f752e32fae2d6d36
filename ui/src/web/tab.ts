// One tab plays at a time. The newest takes over, since it is usually a link that was just tapped. The one
// before it takes the game back when the player returns to it, or if they are looking at both, says why not.

/** Several sites may share one host, as on GitHub Pages, so all that is stored is named by the site's path. */
export const SITE_NAME = `photoslide${encodeURIComponent(new URL(".", location.href).pathname)}`;
const DISPLACED = `${SITE_NAME} displaced`;

/** Whether this page was reloaded to make way for another tab. It is true once. */
export function wasDisplaced(): boolean {
  try {
    const displaced = sessionStorage.getItem(DISPLACED) !== null;
    sessionStorage.removeItem(DISPLACED);
    return displaced;
  } catch {
    // Where storage is refused, no tab displaces another.
    return false;
  }
}

/** A frozen page hears that it was displaced only as it wakes, which may be just after it is shown. */
const WAKING_MS = 2000;
let shownAt = -Infinity;
document.addEventListener("visibilitychange", () => (shownAt = performance.now()));

/** For a page whose core has been ended. A hidden one must not take the game from the tab that is in use. */
export function comeBackWhenSeen(): void {
  const reloadIfSeen = (): void => {
    if (!document.hidden) location.reload();
  };
  document.addEventListener("visibilitychange", reloadIfSeen);
  document.addEventListener("resume", reloadIfSeen);
  reloadIfSeen();
}

/** Resolves once any other tab has been told to let go. `endCore` is called when this one is told so. */
export function takeOver(endCore: () => void): Promise<void> {
  // With no secure context there are no locks, and nothing is saved either.
  if (!("locks" in navigator)) return Promise.resolve();
  return new Promise((resolve) => {
    let isHeld = false;
    const holdForGood = (): Promise<never> => {
      isHeld = true;
      resolve();
      return new Promise(() => undefined);
    };
    navigator.locks.request(SITE_NAME, { steal: true }, holdForGood).catch(() => {
      if (!isHeld) return resolve();
      endCore();
      if (!document.hidden && performance.now() - shownAt > WAKING_MS) sessionStorage.setItem(DISPLACED, "");
      comeBackWhenSeen();
    });
  });
}
