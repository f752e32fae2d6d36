// Keeps the site for offline play. The build puts `VERSION` and `FILES` above this, each file with its hash, so a
// half-finished upload or a stale cache on the way keeps nothing.
//
// The first version takes over at once. It keeps what the page has used, and then the rest whenever the page is
// waiting for nothing. Once one version is whole, the next takes over only when it is whole too, so that the next page
// to load is of that version. Pages that are open go on with the one before, whose files stay until none can need them.

/* global VERSION, FILES */

// Several sites may share one host, as on GitHub Pages.
const PREFIX = `photoslide ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

/** shared.ts takes the pictures from here. */
const SHARED = `shared with ${self.registration.scope}`;

/** A cache holds this until it has every file. */
const PARTIAL = "partial";

const pathOf = (address) => address.slice(self.registration.scope.length);
/** A name under assets/ holds its content's hash, so any copy of it is the right one. */
const isNamedByHash = (path) => path.startsWith("assets/");
const versions = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));
const isWhole = async (cacheName) => !(await caches.match(PARTIAL, { cacheName }));

/** The downloads that a page is waiting for. */
const wanted = new Set();
/** The one that nobody is waiting for: its path, its response, and the way to stop it. */
let spare;
let hearing = Promise.resolve();

async function fetchAndKeep(path, signal) {
  const kept = isNamedByHash(path) ? await caches.match(path) : undefined;
  const options = { signal, integrity: FILES[path], cache: isNamedByHash(path) ? "default" : "no-cache" };
  const response = kept ?? (await fetch(path, options));
  // With no space to keep it, it can still be used.
  await (await caches.open(CACHE)).put(path, response.clone()).catch(console.warn);
  return response;
}

function fetchForPage(request, path) {
  const isUnderWay = spare?.path === path;
  if (!isUnderWay) spare?.stop.abort();
  const isKept = isNamedByHash(path) && path in FILES;
  const response = isUnderWay ? spare.response : isKept ? fetchAndKeep(path) : undefined;
  spare = undefined;
  // The host's own answer tells the page best why a file did not come.
  const answer = response?.catch(() => fetch(request)) ?? fetch(request);
  const ended = answer.catch(() => undefined).then(() => wanted.delete(ended));
  wanted.add(ended);
  return answer;
}

/** A file at a time, and each gives way to what a page asks for. */
async function keep(paths) {
  const cache = await caches.open(CACHE);
  for (const path of paths) {
    for (let hasGivenWay = true; hasGivenWay && !(await cache.match(path));) {
      while (wanted.size > 0) await Promise.all(wanted);
      const stop = new AbortController();
      spare = { path, stop, response: fetchAndKeep(path, stop.signal) };
      await spare.response.catch((error) => stop.signal.aborted || Promise.reject(error));
      [hasGivenWay, spare] = [stop.signal.aborted, undefined];
    }
    if (!(await cache.match(path))) throw new Error(`There is no space for ${path}.`);
  }
}

async function keepAll() {
  await keep(Object.keys(FILES));
  await (await caches.open(CACHE)).delete(PARTIAL);
}

async function install() {
  const followsWhole = (await Promise.all((await versions()).map(isWhole))).includes(true);
  await (await caches.open(CACHE)).put(PARTIAL, new Response());
  if (followsWhole) await keepAll();
  void self.skipWaiting();
}

/** Deletes the other versions if there is only one page. */
async function deleteUnused() {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isAlone = pages.filter(({ url }) => url.startsWith(self.registration.scope)).length === 1;
  const others = (await versions()).filter((name) => name !== CACHE);
  const { installing, waiting } = self.registration;
  if (isAlone && !installing && !waiting) await Promise.all(others.map((name) => caches.delete(name)));
}

/** Hears from update.ts. A page's version is known by the script that it is `running`. */
async function hear({ running = "", used = [], wantsAll }) {
  if (pathOf(running) in FILES) {
    await keep([...used.map(pathOf).filter((path) => path in FILES), "./"]);
    await deleteUnused();
  }
  if (wantsAll) await keepAll();
}

/** Takes what another app has shared to the installed site, as manifest.json offers. */
async function receiveShare(request) {
  // It is made first, since an empty one tells the page that a share brought nothing.
  const cache = await caches.open(SHARED);
  const form = await request.formData().catch(() => new FormData());
  for (const picture of form.getAll("picture")) {
    if (!(picture instanceof File) || (picture.size === 0 && picture.name === "")) continue;
    const headers = { name: encodeURIComponent(picture.name) };
    await cache.put(`share-${crypto.randomUUID()}`, new Response(picture, { headers }));
  }
  return Response.redirect(self.registration.scope, 303);
}

async function respond(request) {
  const path = pathOf(request.url)
    .replace(/[?#].*/, "")
    .replace(/^(index\.html)?$/, "./");
  const kept = () => caches.match(path, { cacheName: CACHE, ignoreVary: true });
  const keptInAny = () => caches.match(path, { ignoreVary: true });
  if (isNamedByHash(path)) return (await keptInAny()) ?? fetchForPage(request, path);
  if (await isWhole(CACHE)) return (await kept()) ?? fetch(request);
  // The host may no longer have the rest of this version.
  return fetch(request).catch(async () => (await kept()) ?? (await keptInAny()) ?? Response.error());
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) =>
  event.waitUntil((hearing = hearing.then(() => hear(event.data)).catch(console.warn))),
);
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "POST" && request.url === `${self.registration.scope}share`)
    event.respondWith(receiveShare(request));
  else if (request.url.startsWith(self.registration.scope)) event.respondWith(respond(request));
});
