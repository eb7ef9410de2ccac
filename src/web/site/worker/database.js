// The files as IndexedDB holds them. `proto/files.md` defines the format.

const VERSION = 1;

/** @typedef {{ modified: number, length: number, bytes?: Uint8Array }} Row */
/** @typedef {(files: IDBObjectStore, parts: IDBObjectStore) => void} Change */

/**
 * It is never opened twice. If the browser has thrown the data away, a game must not go on into an
 * empty database as if all that it has signed were there.
 * @type {IDBDatabase | undefined}
 */
let database;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export async function open() {
  const request = indexedDB.open("fairroll", VERSION);
  request.onupgradeneeded = () => {
    for (const name of ["files", "parts"]) request.result.createObjectStore(name);
  };
  const opened = await result(request);
  // A newer version of the site, or the deletion of its data, must not have to wait for this tab.
  opened.onversionchange = opened.onclose = () => {
    opened.close();
    database = undefined;
  };
  database = opened;
}

export function isOpen() {
  return database !== undefined;
}

/** @param {IDBTransactionMode} mode */
function begin(mode) {
  if (!database) throw new Error("the database is closed");
  const transaction = database.transaction(["files", "parts"], mode, { durability: "strict" });
  const [files, parts] = [transaction.objectStore("files"), transaction.objectStore("parts")];
  return { transaction, files, parts };
}

/** @param {string} name */
const partsOf = (name) => IDBKeyRange.bound([name, 0], [name, Infinity]);

/** A record grows with each roll and is seldom read, so it is kept in parts. @param {string} name */
export function isInParts(name) {
  return /\.(fairroll|damaged-\d+)$/.test(name);
}

/** @returns {Promise<Map<string, Row>>} */
export async function readRows() {
  const { files } = begin("readonly");
  const [names, rows] = await Promise.all([result(files.getAllKeys()), result(files.getAll())]);
  return new Map(names.map((name, at) => [String(name), rows[at]]));
}

/** @param {string} name @returns {Promise<Uint8Array[]>} */
export function readParts(name) {
  return result(begin("readonly").parts.getAll(partsOf(name)));
}

/** @param {string} name @returns {Change} */
export function removal(name) {
  return (files, parts) => {
    files.delete(name);
    parts.delete(partsOf(name));
  };
}

/** The file ends with `bytes`. @param {string} name @param {Row} row @param {Uint8Array} bytes @returns {Change} */
export function addition(name, { modified, length }, bytes) {
  return (files, parts) => {
    if (!isInParts(name)) return void files.put({ modified, length, bytes }, name);
    files.put({ modified, length }, name);
    parts.add(bytes, [name, length - bytes.length]);
  };
}

/** Makes all of the changes or none, and ends once they would survive a power cut. @param {Change[]} changes */
export function apply(changes) {
  return new Promise((resolve, reject) => {
    const { transaction, files, parts } = begin("readwrite");
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    try {
      for (const change of changes) change(files, parts);
      transaction.commit();
    } catch {
      transaction.abort();
    }
  });
}
