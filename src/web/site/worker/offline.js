// The service worker. It keeps a whole copy of the site, which then needs no network.
//
// A new version takes over only once all of it is here. The files of older ones stay for as long as a
// page may be running them. Each has its content's hash in its name, so all share one cache.

import { unpacked } from "./unpack.js";

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { registration } = service;
const { scope } = registration;
/** Other sites, and other copies of this one, may share the origin's caches. */
const CACHE = `fairroll site ${scope}`;
/** The document's address holds no hash, so it is kept under this one. */
const DOCUMENT = `${scope}?${SITE.version}`;
const URLS = [DOCUMENT, ...SITE.urls.map((url) => scope + url)];
const HASHED_NAME = /^[\w-]+-[0-9a-f]{10}\.\w+$/;

/** @param {string} url */
async function download(url) {
  const isDocument = url === DOCUMENT;
  const response = await (isDocument ? fetch(scope, { cache: "no-cache" }) : fetch(url));
  // The host may have another version by now, and some answer for a missing file with the document.
  const isRight = isDocument
    ? (await response.clone().text()).includes(SITE.version)
    : !response.headers.get("content-type")?.includes("html");
  if (!response.ok || !isRight) throw new Error(`the host lacks ${url}`);
  // Unpacking would be a large part of every later start.
  return url === scope + PROGRAM_URL ? unpacked(response) : response;
}

/** Fetches what is missing, one file at a time, so that a game in play keeps most of the line. */
async function fill() {
  const cache = await caches.open(CACHE);
  for (const url of URLS) {
    if (!(await cache.match(url, { ignoreVary: true }))) await cache.put(url, await download(url));
  }
}

/** Deletes the other versions, if the only page that is open runs this one. @param {string} version of a page */
async function prune(version) {
  const cache = await caches.open(CACHE);
  const requests = await cache.keys();
  const windows = await service.clients.matchAll({ includeUncontrolled: true });
  const isAlone = windows.filter(({ url }) => url.startsWith(scope)).length === 1;
  const isNewest = version === SITE.version && !registration.installing && !registration.waiting;
  if (!isAlone || !isNewest) return;
  for (const request of requests) if (!URLS.includes(request.url)) await cache.delete(request);
  // Fairroll 0.2.0 kept its files in these.
  for (const name of await caches.keys()) {
    const isShell = name.startsWith(`fairroll shell ${scope} `);
    if (isShell || name === `fairroll lazy ${new URL(scope).pathname}`) await caches.delete(name);
  }
}

service.addEventListener("install", (event) => {
  event.waitUntil(fill().then(() => service.skipWaiting()));
});
service.addEventListener("activate", (event) => event.waitUntil(service.clients.claim()));
service.addEventListener("message", (event) => {
  // Another site on this origin may have emptied the cache.
  event.waitUntil(Promise.allSettled([prune(event.data), fill()]));
});
service.addEventListener("fetch", (event) => {
  const [name] = event.request.url.replace(scope, "").split(/[?#]/);
  const isDocument = name === "" || name === "index.html";
  if (!isDocument && !HASHED_NAME.test(name)) return;
  const kept = caches.match(isDocument ? DOCUMENT : scope + name, { ignoreVary: true });
  event.respondWith(
    kept.catch(() => undefined).then((response) => response ?? fetch(event.request)),
  );
});
