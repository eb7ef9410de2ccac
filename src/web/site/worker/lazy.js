// The files that a first roll does not need: other languages, the expert's weights and the tables of
// Pig. Each is kept once it has been fetched.

const CACHE = `fairroll lazy ${new URL(".", location.href).pathname}`;

export class Unavailable extends Error {}

/** @type {Map<string, Uint8Array>} */
const loaded = new Map();

/** The program can't wait for a promise, so what is kept is read before it starts. */
export async function loadKept() {
  try {
    const cache = await caches.open(CACHE);
    for (const request of await cache.keys()) {
      const url = Object.values(LAZY_FILES).find((file) =>
        request.url.endsWith(`/${file.url}`),
      )?.url;
      const response = url && (await cache.match(request));
      if (response) loaded.set(url, new Uint8Array(await response.arrayBuffer()));
      else await cache.delete(request);
    }
  } catch {
    // A browser that keeps nothing fetches them again.
  }
}

/** @param {string} name */
export function lazyFile(name) {
  const { url, length } = LAZY_FILES[name];
  const kept = loaded.get(url);
  if (kept) return kept;
  const request = new XMLHttpRequest();
  try {
    request.open("GET", url, false);
    request.responseType = "arraybuffer";
    request.send();
  } catch {
    throw new Unavailable();
  }
  // A hotel's Wi-Fi or a proxy may answer with a page of its own.
  if (request.status !== 200 || request.response.byteLength !== length) throw new Unavailable();
  keep(url, request.response).catch(() => {});
  return new Uint8Array(request.response);
}

/** @param {string} url @param {ArrayBuffer} bytes */
async function keep(url, bytes) {
  await (await caches.open(CACHE)).put(url, new Response(bytes));
}

/** Fetches in the background what may be needed when there is no network. @param {string[]} names */
export async function fetchAhead(names) {
  try {
    for (const { url, length } of names.map((name) => LAZY_FILES[name])) {
      if (loaded.has(url)) continue;
      const bytes = await (await fetch(url)).arrayBuffer();
      if (bytes.byteLength !== length) continue;
      loaded.set(url, new Uint8Array(bytes));
      await keep(url, bytes);
    }
  } catch {
    // Each is asked for again when it is needed.
  }
}
