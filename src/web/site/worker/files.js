// The worker's copy of the files, which the program can read and write without waiting.
//
// A change is made here at once, and reaches the database with the next commit. A record or a lock
// that is not here yet is wished for, and the job that wanted it is run again once it is.

import * as database from "./database.js";
import * as locks from "./locks.js";

/** The record that the player has handed to the page. It is never stored. */
const PICKED = "picked";

/** A record has `parts` only once it has been loaded. @type {Map<string, database.Row & { parts?: Uint8Array[] }>} */
const files = new Map();
/** @type {Uint8Array | null} */
let picked = null;

/** The changes that the database does not have yet. @type {{ name: string, change: database.Change }[]} */
const pending = [];
/** The files that have changed since the copy was last compared with the database. @type {Set<string>} */
let changed = new Set();
let lastCommit = Promise.resolve(true);

/** The locks that the program holds. @type {Set<string>} */
const locked = new Set();
/** The job in hand. @type {{ records: Set<string>, locks: Set<string>, isWaiting: boolean, isRunning: boolean } | null} */
let job = null;
let lastJob = Promise.resolve();

export async function open() {
  await database.open().then(refresh, () => {});
}

export const canStore = () => database.isOpen() && locks.areOffered();
export const isWaiting = () => Boolean(job?.isRunning && job.isWaiting);
export const list = () => [...files.keys()];

/** @param {Uint8Array} bytes */
export function pick(bytes) {
  picked = bytes;
}

/** @param {string} name */
export function facts(name) {
  const file = files.get(name);
  return file && [file.length, file.modified];
}

/** @param {string} name */
export function read(name) {
  if (name === PICKED) return picked;
  const file = files.get(name);
  if (!file) return null;
  if (!database.isInParts(name)) return file.bytes;
  if (!file.parts) return wish("records", name);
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

/** What has been asked for once and is still not here can't be had. @param {"records" | "locks"} kind @param {string} name */
function wish(kind, name) {
  if (job?.isRunning && !job[kind].has(name)) {
    job[kind].add(name);
    job.isWaiting = true;
  }
  return null;
}

/** @param {string} name @param {database.Change} change */
function note(name, change) {
  pending.push({ name, change });
  changed.add(name);
}

/** @param {string} name */
export function remove(name) {
  if (isWaiting()) return null;
  if (files.delete(name)) note(name, database.removal(name));
}

/** @param {string} name @param {Uint8Array} bytes */
export function write(name, bytes) {
  if (remove(name) === null) return null;
  const row = { modified: Date.now(), length: bytes.length };
  files.set(name, database.isInParts(name) ? { ...row, parts: [bytes] } : { ...row, bytes });
  note(name, database.addition(name, row, bytes));
}

/** @param {string} name @param {number} offset @param {Uint8Array} bytes */
export function append(name, offset, bytes) {
  const file = files.get(name);
  if (isWaiting() || file?.length !== offset) return null;
  Object.assign(file, { modified: Date.now(), length: offset + bytes.length });
  file.parts?.push(bytes);
  note(name, database.addition(name, file, bytes));
}

/** @param {string} name */
export function lock(name) {
  if (locked.has(name)) return null;
  // No other tab can know of a file that is not stored yet, and the commit takes its lock first.
  const isNew = pending.some((it) => it.name === name);
  if (!isNew && !locks.isHeld(name)) return wish("locks", name);
  locked.add(name);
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
  const changes = pending.map(({ change }) => change);
  try {
    for (const name of locked) {
      if (!locks.isHeld(name) && !(await locks.take(name))) return false;
    }
    if (changes.length > 0) await database.apply(changes);
  } catch {
    return false;
  }
  pending.splice(0, changes.length);
  if (pending.length === 0 && !job) locks.releaseAllBut(locked);
  return true;
}

/** Takes in what other tabs have stored, and forgets the records that were loaded. */
async function refresh() {
  changed = new Set(pending.map(({ name }) => name));
  const rows = await database.readRows();
  for (const name of files.keys()) if (!rows.has(name) && !changed.has(name)) files.delete(name);
  for (const [name, row] of rows) if (!changed.has(name)) files.set(name, row);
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

/** Runs a job after the earlier ones, and again for as long as it wishes for more. @param {() => void} run */
export function attempt(run) {
  lastJob = lastJob.then(async () => {
    job = { records: new Set(), locks: new Set(), isWaiting: true, isRunning: false };
    while (job.isWaiting) {
      try {
        // The locks come first: until then, another tab may still be writing.
        for (const name of job.locks) if (!locks.isHeld(name)) await locks.take(name);
        await refresh();
        for (const name of job.records) await load(name);
      } catch {
        // The job finds what is missing, and says so.
      }
      Object.assign(job, { isWaiting: false, isRunning: true });
      run();
      job.isRunning = false;
    }
    job = null;
    commit();
  });
}
