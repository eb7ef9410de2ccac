// The worker's copy of the files, which the program can read and write without waiting.
//
// A change is made here at once, and reaches the database with the next commit. Records and
// locks are fetched only for a job that says it needs them, and the job is then run again.

import * as database from "./database.js";
import * as locks from "./locks.js";

/** The record that the player has handed to the page. It is never stored. */
const PICKED = "picked";

/** A record has `parts` only once it has been loaded. @type {Map<string, database.Row & { parts?: Uint8Array[] }>} */
const files = new Map();
/** @type {Uint8Array | null} */
let picked = null;

/** The changes that the database does not have yet. @type {{ name: string, change: database.Change }[]} */
const unstored = [];
/** The files that have changed since the copy was last compared with the database. @type {Set<string>} */
let changed = new Set();
let lastCommit = Promise.resolve(true);

/** The locks that the program holds. @type {Set<string>} */
const locked = new Set();
/** Locks that were fetched for a job are kept until it has ended. */
let hasJob = false;
let lastJob = Promise.resolve();

// A change to the settings starts from this copy. Each tab hands its saves to the others, so that
// none writes back what another has since changed.
const SETTINGS = "settings.json";
const settingsChannel = new BroadcastChannel("fairroll settings");
settingsChannel.addEventListener("message", ({ data }) => files.set(SETTINGS, data));

// Reading all the rows is slow once there are many games, so a job does it only if another tab has
// stored something, or if the job is to write to a game.
let isStale = true;
const storedChannel = new BroadcastChannel("fairroll stored");
storedChannel.addEventListener("message", () => (isStale = true));
let changes = 0;

/** The first screen waits for this, and needs only the settings. */
export async function open() {
  try {
    await database.open(hasOpenGames);
    for (const [name, row] of await database.readRows(SETTINGS)) files.set(name, row);
  } catch {
    // The page asks `canStore`.
  }
}

/** Whether the database still has the games that this tab plays. @param {IDBValidKey[]} names */
function hasOpenGames(names) {
  return [...locked].every((name) => names.includes(name) || isUnstored(name));
}

/** @param {string} name */
const isUnstored = (name) => unstored.some((change) => change.name === name);

export const canStore = () => database.isOpen() && locks.areOffered();
/** It rises whenever a game's files may have changed. */
export const changesToGames = () => changes;

/** The names within a folder. @param {string} folder */
export function list(folder) {
  const inside = [...files.keys()].filter((name) => name.startsWith(`${folder}/`));
  return inside.map((name) => name.slice(folder.length + 1));
}

/** @param {Uint8Array} bytes */
export function pick(bytes) {
  picked = bytes;
}

/** @param {string} name */
export function facts(name) {
  const file = files.get(name);
  return file && [file.length, file.modified];
}

/** Null if there is no such file, or if it is a record that is not loaded. @param {string} name */
export function read(name) {
  if (name === PICKED) return picked;
  const file = files.get(name);
  if (!file) return null;
  if (!database.isInParts(name)) return file.bytes;
  if (!file.parts) return null;
  const bytes = new Uint8Array(lengthOf(file.parts));
  let at = 0;
  for (const part of file.parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

/** @param {Uint8Array[]} parts */
const lengthOf = (parts) => parts.reduce((sum, part) => sum + part.length, 0);

/** @param {string} name @param {database.Change} change */
function note(name, change) {
  unstored.push({ name, change });
  changed.add(name);
  if (name.startsWith("games/")) changes++;
}

/** @param {string} name */
export function remove(name) {
  if (files.delete(name)) note(name, database.removal(name));
}

/** @param {string} name @param {Uint8Array} bytes */
export function write(name, bytes) {
  remove(name);
  const row = { modified: Date.now(), length: bytes.length };
  files.set(name, database.isInParts(name) ? { ...row, parts: [bytes] } : { ...row, bytes });
  note(name, database.addition(name, row, bytes));
  if (name === SETTINGS) settingsChannel.postMessage(files.get(name));
}

/** @param {string} name @param {number} offset @param {Uint8Array} bytes */
export function append(name, offset, bytes) {
  const file = files.get(name);
  if (file?.length !== offset) return null;
  Object.assign(file, { modified: Date.now(), length: offset + bytes.length });
  file.parts?.push(bytes);
  note(name, database.addition(name, file, bytes));
}

/** Answers with a `LockAnswer` of store/indexed.rs. @param {string} name */
export function lock(name) {
  if (locked.has(name)) return "in_use";
  // No other tab can know of a file that is not stored yet, and the commit takes its lock first.
  if (!isUnstored(name) && !locks.isHeld(name)) return "not_fetched";
  locked.add(name);
  return "taken";
}

/** Other tabs get it once all that was written under it is stored. @param {string} name */
export function unlock(name) {
  locked.delete(name);
}

/** Says whether every change so far is stored. Those that are not are kept for the next commit. */
export function commit() {
  return (lastCommit = lastCommit.then(store));
}

async function store() {
  const batch = unstored.map(({ change }) => change);
  try {
    for (const name of locked) {
      if (!locks.isHeld(name) && !(await locks.take(name))) return false;
    }
    if (batch.length > 0) {
      await database.apply(batch);
      storedChannel.postMessage(null);
    }
  } catch {
    return false;
  }
  unstored.splice(0, batch.length);
  if (unstored.length === 0 && !hasJob) locks.releaseAllBut(locked);
  return true;
}

/** Takes in what other tabs have stored, and forgets the records that were loaded. */
async function refresh() {
  changed = new Set(unstored.map(({ name }) => name));
  isStale = false;
  const rows = await database.readRows().catch((error) => {
    isStale = true;
    throw error;
  });
  changes++;
  for (const name of files.keys()) if (!rows.has(name) && !changed.has(name)) files.delete(name);
  for (const [name, row] of rows) if (!changed.has(name)) files.set(name, row);
}

function forgetRecords() {
  if (unstored.length > 0) return;
  for (const file of files.values()) file.parts &&= undefined;
}

/** @param {string} name */
async function load(name) {
  // A record that is being played can grow between the reading and its answer.
  for (let file; (file = files.get(name)) && !file.parts && (await commit());) {
    const { length } = file;
    const parts = await database.readParts(name);
    if (file.length === length) file.parts = parts;
  }
}

/** @typedef {{ records: string[], locks: string[] }} Pending What a job needs, as store/indexed.rs says. */

/** @param {Pending} needs */
async function fetchForJob(needs) {
  try {
    // The locks come first: until then, another tab may still be writing.
    for (const name of needs.locks) if (!locks.isHeld(name)) await locks.take(name);
    if (isStale || needs.locks.length > 0) await refresh();
    await Promise.all(needs.records.map(load));
  } catch {
    // The job finds what is missing, and says so.
  }
}

/** Runs a job after the earlier ones, and again for as long as it is pending. @param {() => Pending | null} run */
export function queueJob(run) {
  lastJob = lastJob.then(async () => {
    hasJob = true;
    forgetRecords();
    /** @type {Pending | null} */
    let needs = { records: [], locks: [] };
    while (needs) {
      await fetchForJob(needs);
      needs = run();
    }
    hasJob = false;
    commit();
  });
}
