// The page's end of its worker.

import { change } from "../state.js";

export const storage = { isRefused: false };

/** The page fetches it, so that the download begins while the worker's script is on its way. */
const program = fetch(PROGRAM_URL).then((response) => response.arrayBuffer());

/** @type {Promise<Worker>} */
let worker;
/** @type {{ resolve: (words: Words) => void, reject: () => void }[]} */
const waitingForWords = [];

/** @param {{ news: object } | { picked: ArrayBuffer }} message */
export function post(message) {
  worker.then((it) => it.postMessage(message));
}

/** @param {string[]} tags the best first @returns {Promise<Words>} */
export async function askWords(tags) {
  /** @type {Promise<Words>} */
  const answer = new Promise((resolve, reject) => waitingForWords.push({ resolve, reject }));
  post({ news: { type: "words", tags } });
  const isFirst = !document.querySelector("#app *");
  // English is built in, and better than nothing for a language that can't be fetched.
  return isFirst && tags[0] !== "en" ? answer.catch(() => askWords(["en"])) : answer;
}

/** @param {(reply: Reply) => void} receive @param {(why: "offline" | "broken") => void} stopped */
export function startWorker(receive, stopped) {
  const started = new Worker(WORKER_URL);
  let hasWorked = false;
  started.onmessage = ({ data }) => {
    hasWorked ||= "canStore" in data;
    if ("canStore" in data) change(storage, { isRefused: !data.canStore });
    if (data.reply) receive(JSON.parse(data.reply));
    if (data.words) waitingForWords.shift()?.resolve(JSON.parse(data.words));
    // One that could not even start would fail again, and the page goes on saying that it loads.
    if (data.stopped && hasWorked) {
      started.terminate();
      startWorker(receive, stopped);
      for (const { reject } of waitingForWords.splice(0)) reject();
      if (document.querySelector("#app *")) stopped(data.stopped);
    }
  };
  worker = program.then((bytes) => {
    started.postMessage({ program: bytes });
    return started;
  });
}
