// The service worker, which lets the site start with no network. A new version is fetched in the
// background, and runs from the next visit on.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = service.registration;
/** Other sites, and other copies of this one, may share the origin's caches. */
const FAMILY = `fairroll shell ${scope} `;
const CACHE = FAMILY + SHELL.version;

async function install() {
  const cache = await caches.open(CACHE);
  // The other files have their contents' hash in their names, so the browser's own cache will do.
  await cache.addAll([new Request(scope, { cache: "no-cache" }), ...SHELL.urls]);
  await service.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  await service.clients.claim();
}

service.addEventListener("install", (event) => event.waitUntil(install()));
service.addEventListener("activate", (event) => event.waitUntil(activate()));
service.addEventListener("fetch", (event) => {
  const [url] = event.request.url.replace(scope, "").split(/[?#]/);
  const isPage = url === "" || url === "index.html";
  if (!isPage && !SHELL.urls.includes(url)) return;
  const kept = caches.match(isPage ? scope : url, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});

export {};
