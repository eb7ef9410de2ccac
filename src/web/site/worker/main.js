// The worker: it runs the WebAssembly, answers its calls, and wakes it when something has happened.

import * as files from "./files.js";
import { lazyFile, loadAll, loadKept, takeEnglish, takeTranslation, Unavailable } from "./lazy.js";
import * as transport from "./transport.js";
import { unpacked } from "./unpack.js";

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
const NOTHING = new Uint8Array();

/** @type {{ memory: WebAssembly.Memory, wake: () => void }} */
let program;
/** Why the program is being woken, and the bytes that came with that. */
let current = { news: {}, bytes: NOTHING };
let answer = NOTHING;
let timer = 0;
let sleptMillis = 0;
/** Counts the commits that were asked for, so that only the latest is answered. */
let commits = 0;
/** What the job that has just run still needs. @type {files.Pending | null} */
let jobNeeds = null;

/** @param {unknown} value */
const json = (value) => encoder.encode(JSON.stringify(value ?? null));

/** The time since 1970, which never goes back. The steady clock stands still while a phone sleeps. */
function now() {
  const steady = performance.timeOrigin + performance.now();
  sleptMillis = Math.max(sleptMillis, Date.now() - steady);
  return steady + sleptMillis;
}

/**
 * Each gets the call's bytes and then its arguments. Null is no answer.
 * @type {Record<string, (bytes: Uint8Array<ArrayBuffer>, ...rest: any[]) => unknown>}
 */
const CALLS = {
  news: () => json([current.news, now()]),
  now: () => json(Math.floor(now())),
  received: () => current.bytes,
  random: (_, length) => crypto.getRandomValues(new Uint8Array(length)),
  fetch: (_, name) => lazyFile(name),
  normalize: (_, text, form) => json(text.normalize(form)),
  log: (_, text) => console.error(text),
  site: () => json(new URL(".", location.href)),
  relay: () => json(RELAY),
  timer: (_, millis) => setTimer(millis),

  opened: (secret) => postMessage({ opened: [...secret] }),
  reply: (bytes) => postMessage({ reply: decoder.decode(bytes) }),

  job: () => files.queueJob(runJob),
  pending: (_, needs) => (jobNeeds = needs),
  canStore: () => json(files.canStore()),
  list: (_, folder) => encoder.encode(files.list(folder).join("\n")),
  changes: () => json(files.changesToGames()),
  facts: (_, name) => json(files.facts(name)),
  read: (_, name) => files.read(name),
  write: (bytes, name) => files.write(name, bytes),
  append: (bytes, name, offset) => files.append(name, offset, bytes),
  remove: (_, name) => files.remove(name),
  lock: (_, name) => json(files.lock(name)),
  unlock: (_, name) => files.unlock(name),
  commit: () => commit(++commits),
  forgetCommit: () => ++commits,

  dial: (certificate, addresses) => transport.dial(addresses, certificate, wake),
  send: (bytes) => transport.send(bytes),
  hangUp: () => transport.hangUp(),
  finish: () => transport.finish(),
};

/** @param {number | null} millis */
function setTimer(millis) {
  clearTimeout(timer);
  if (millis !== null) timer = setTimeout(() => wake({ type: "timer" }), Math.ceil(millis));
}

function runJob() {
  jobNeeds = null;
  wake({ type: "job" });
  return jobNeeds;
}

/** @param {number} number */
async function commit(number) {
  const isStored = await files.commit();
  if (number === commits) wake({ type: "committed", is_stored: isStored });
}

/** @param {number} at @param {number} length */
const memory = (at, length) => new Uint8Array(program.memory.buffer, at >>> 0, length);

const host = {
  /** @param {number} head @param {number} headLength @param {number} body @param {number} bodyLength */
  call(head, headLength, body, bodyLength) {
    const [name, ...rest] = JSON.parse(decoder.decode(memory(head, headLength)));
    const result = CALLS[name](memory(body, bodyLength).slice(), ...rest);
    answer = result instanceof Uint8Array ? /** @type {typeof answer} */ (result) : NOTHING;
    return result === null ? -1 : answer.length;
  },
  /** @param {number} into */
  take: (into) => memory(into, answer.length).set(answer),
};

/** After an error the program's state can't be trusted, so the page starts a new worker. @param {unknown} error */
function stop(error) {
  postMessage({ stopped: error instanceof Unavailable ? "offline" : "broken" });
  if (!(error instanceof Unavailable)) console.error(error);
  close();
}

/** @param {object} news */
function wake(news, bytes = NOTHING) {
  current = { news, bytes };
  try {
    program.wake();
  } catch (error) {
    program.wake = () => {};
    return stop(error);
  }
  files.commit();
}

async function load() {
  const wasm = await unpacked(await fetch(PROGRAM_URL));
  const { instance, module } = await WebAssembly.instantiateStreaming(wasm, { host });
  takeEnglish(module);
  program = /** @type {typeof program} */ ({ ...instance.exports });
}

const ready = Promise.all([load(), files.open(), loadKept()]);
ready.then(
  () => postMessage({ canStore: files.canStore() }),
  (error) => {
    console.error(error);
    postMessage({ cannotStart: true });
  },
);

onmessage = async ({ data }) => {
  await ready;
  if (data.picked) files.pick(new Uint8Array(data.picked));
  if (data.loadAll) loadAll();
  if (data.translation) takeTranslation(data.news.language, data.translation);
  if (data.news) wake(data.news);
};
