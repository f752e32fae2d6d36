// Keeps one version of the site whole, for offline play. The build puts `VERSION` and `FILES` above this.
//
// A version is installed only if every file matches its hash, so a half-finished upload or a stale cache on
// the way installs nothing. It then waits until a page that is starting asks for it (see update.ts).

/* global VERSION, FILES */

// Several sites may share one host, as on GitHub Pages.
const PREFIX = `photoslide ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

async function install() {
  const cache = await caches.open(CACHE);
  const copies = Object.entries(FILES).map(async ([path, integrity]) => {
    // A name under assets/ holds its content's hash, so any copy of it is the right one.
    const isNamedByHash = path.startsWith("assets/");
    const kept = isNamedByHash ? await caches.match(path) : undefined;
    const fresh = () => fetch(path, { integrity, cache: isNamedByHash ? "default" : "reload" });
    await cache.put(path, kept ?? (await fresh()));
  });
  await Promise.all(copies);
}

async function activate() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(request) {
  const isPage = new URL(request.url).pathname === new URL("index.html", self.location.href).pathname;
  const options = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  return (await caches.match(isPage ? "./" : request, options)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(self.registration.scope)) event.respondWith(respond(event.request));
});
