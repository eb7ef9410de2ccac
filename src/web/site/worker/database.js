// The files as IndexedDB holds them. `proto/files.md` defines the format.

const VERSION = 1;

/** @typedef {{ modified: number, length: number, bytes?: Uint8Array }} Row */
/** @typedef {(files: IDBObjectStore, parts: IDBObjectStore) => void} Change */
/** @typedef {(names: IDBValidKey[]) => boolean} Check */

/** @type {IDBDatabase | undefined} */
let database;
/** The opening that is under way. @type {Promise<void> | undefined} */
let opening;
/** Set once the database has been open. @type {Check | undefined} */
let isIntact;
/**
 * If the browser has thrown the data away, a game must not go on into an empty database as if all
 * that it has signed were there.
 */
let isLost = false;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect() {
  if (isLost) throw new Error("the database has lost its files");
  const request = indexedDB.open("fairroll", VERSION);
  request.onupgradeneeded = () => {
    for (const name of ["files", "parts"]) request.result.createObjectStore(name);
    isLost = isIntact !== undefined;
  };
  const opened = await result(request);
  // A newer version of the site, or the deletion of its data, must not have to wait for this tab.
  opened.onversionchange = opened.onclose = () => close(opened);
  if (isIntact) {
    const names = await result(opened.transaction("files").objectStore("files").getAllKeys());
    isLost ||= !isIntact(names);
  }
  if (isLost) opened.close();
  else database = opened;
}

/** @param {IDBDatabase} opened */
function close(opened) {
  opened.close();
  if (database === opened) database = undefined;
}

/** @param {Check} check judges the files' names whenever it is opened again */
export async function open(check) {
  await connect();
  isIntact = check;
}

export function isOpen() {
  return database !== undefined;
}

/** @typedef {{ transaction: IDBTransaction, files: IDBObjectStore, parts: IDBObjectStore }} Stores */

/** @template T @param {IDBTransactionMode} mode @param {(stores: Stores) => Promise<T>} work */
async function attempt(mode, work) {
  if (!database && isIntact) await (opening ??= connect().finally(() => (opening = undefined)));
  const opened = database;
  if (!opened) throw new Error("the database is closed");
  try {
    const transaction = opened.transaction(["files", "parts"], mode, { durability: "strict" });
    const files = transaction.objectStore("files");
    return await work({ transaction, files, parts: transaction.objectStore("parts") });
  } catch (error) {
    close(opened);
    throw error;
  }
}

/**
 * iOS drops the connection of a page in the background, and may say so only by failing the next
 * transaction. So one that fails is tried once more, on a new connection.
 * @template T @param {IDBTransactionMode} mode @param {(stores: Stores) => Promise<T>} work
 */
function transact(mode, work) {
  return attempt(mode, work).catch(() => attempt(mode, work));
}

/** @param {string} name */
const partsOf = (name) => IDBKeyRange.bound([name, 0], [name, Infinity]);

/** A record grows with each roll and is seldom read, so it is kept in parts. @param {string} name */
export function isInParts(name) {
  return /\.(fairroll|damaged-\d+)$/.test(name);
}

/** @param {string} [only] one file's name @returns {Promise<Map<string, Row>>} */
export async function readRows(only) {
  const [names, rows] = await transact("readonly", ({ files }) =>
    Promise.all([result(files.getAllKeys(only)), result(files.getAll(only))]),
  );
  return new Map(names.map((name, at) => [String(name), rows[at]]));
}

/** @param {string} name @returns {Promise<Uint8Array[]>} */
export function readParts(name) {
  return transact("readonly", ({ parts }) => result(parts.getAll(partsOf(name))));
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
  /** @param {Stores} stores */
  const work = ({ transaction, files, parts }) =>
    new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      try {
        for (const change of changes) change(files, parts);
        transaction.commit();
      } catch {
        transaction.abort();
      }
    });
  return transact("readwrite", work);
}
