// The files that a first roll does not need: other languages, the experts' weights and the tables of
// Pig. The program can't wait for a promise, so they are read into memory before it asks.

export class Unavailable extends Error {}

// The build writes the whole text wherever its name stands.
const english = ENGLISH;

/** @type {Map<string, Uint8Array>} */
const loaded = new Map();

/** A host may answer for a missing file with a page of its own. @param {string} name @param {ArrayBuffer} bytes */
function accept(name, bytes) {
  if (bytes.byteLength === LAZY_FILES[name].length) loaded.set(name, new Uint8Array(bytes));
}

/** @param {(url: string) => Promise<Response | undefined>} get */
async function loadMissing(get) {
  for (const [name, { url }] of Object.entries(LAZY_FILES)) {
    try {
      const response = loaded.has(name) ? undefined : await get(url);
      if (response?.ok) accept(name, await response.arrayBuffer());
    } catch {
      // It is asked for again when it is needed.
    }
  }
}

/** Reads those that the service worker has kept. */
export function loadKept() {
  return loadMissing((url) => caches.match(url, { ignoreVary: true }));
}

/** Afterwards nothing depends on the host, even in a browser that has no service worker. */
export async function loadAll() {
  await loadKept();
  await loadMissing((url) => fetch(url));
}

/** @param {string} name */
function fetchAtOnce(name) {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", LAZY_FILES[name].url, false);
    request.responseType = "arraybuffer";
    request.send();
  } catch {
    return;
  }
  if (request.status === 200) accept(name, request.response);
}

/** A translation comes in English's order, and without the ids. @param {Uint8Array} bytes */
function withIds(bytes) {
  const ids = english.matchAll(/^[a-z][\w-]*/gm);
  const text = new TextDecoder().decode(bytes);
  return new TextEncoder().encode(text.replace(/^=/gm, () => `${ids.next().value} =`));
}

/** @param {string} name */
export function lazyFile(name) {
  if (name === "en.ftl") return new TextEncoder().encode(english);
  if (!loaded.has(name)) fetchAtOnce(name);
  const bytes = loaded.get(name);
  if (!bytes) throw new Unavailable();
  return name.endsWith(".ftl") ? withIds(bytes) : bytes;
}
