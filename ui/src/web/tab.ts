// One tab plays at a time. The newest takes over, since it is usually a link that was just tapped, and the
// one before it reloads, which closes its files, and then says why.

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

/** Resolves once any other tab has been told to let go. */
export function takeOver(): Promise<void> {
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
      sessionStorage.setItem(DISPLACED, "");
      location.reload();
    });
  });
}
