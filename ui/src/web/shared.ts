// A picture that another app shared to the installed site. web/service-worker.js leaves it in a cache, and
// opens the page.

/** Gives it once, and leaves no copy. */
export async function takeSharedPicture(): Promise<Blob | undefined> {
  try {
    const cacheName = `shared with ${new URL(".", location.href).href}`;
    const picture = await (await caches.match("share", { cacheName }))?.blob();
    // The blob is read from the cache's file, which is about to go.
    const copy = picture && new Blob([await picture.arrayBuffer()]);
    if (picture) await caches.delete(cacheName);
    return copy;
  } catch {
    // A private window or a page on plain http has no caches.
    return undefined;
  }
}
