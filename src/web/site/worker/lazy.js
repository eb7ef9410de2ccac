// The files that a first roll does not need: the experts' weights and the tables of Pig.
// The program can't wait for a promise, so they are read into memory before it asks.

export class Unavailable extends Error {}

/** The messages that stand behind those of every other language. */
const ENGLISH = "en.ftl";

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

/** The site's build packs English with the program. @param {WebAssembly.Module} module */
export function takeEnglish(module) {
  loaded.set(ENGLISH, new Uint8Array(WebAssembly.Module.customSections(module, ENGLISH)[0]));
}

/** A translation comes from the page, in English's order and without the ids. @param {string} language @param {string} text */
export function takeTranslation(language, text) {
  const ids = new TextDecoder().decode(loaded.get(ENGLISH)).matchAll(/^[a-z][\w-]*/gm);
  const withIds = text.replace(/^=/gm, () => `${ids.next().value} =`);
  loaded.set(`${language}.ftl`, new TextEncoder().encode(withIds));
}

/** @param {string} name */
export function lazyFile(name) {
  if (!loaded.has(name)) fetchAtOnce(name);
  const bytes = loaded.get(name);
  if (!bytes) throw new Unavailable();
  return bytes;
}
