// The page's end of its worker.

import { change } from "../state.js";

export const storage = { isRefused: false };

/** @type {Worker} */
let worker;
/** @type {{ resolve: (words: Words) => void, reject: () => void }[]} */
const waitingForWords = [];

const hasDrawn = () => document.querySelector("#app *") !== null;

/** @param {{ news: object } | { picked: ArrayBuffer } | { ahead: string[] }} message */
export function post(message) {
  worker.postMessage(message);
}

/** @param {string[]} tags the best first @returns {Promise<Words>} */
export async function askWords(tags) {
  /** @type {Promise<Words>} */
  const answer = new Promise((resolve, reject) => waitingForWords.push({ resolve, reject }));
  post({ news: { type: "words", tags } });
  // English is built in, and better than nothing for a language that can't be fetched.
  return !hasDrawn() && tags[0] !== "en" ? answer.catch(() => askWords(["en"])) : answer;
}

/** @param {(reply: Reply) => void} receive @param {(why: "offline" | "broken") => void} stopped */
export function startWorker(receive, stopped) {
  worker = new Worker(WORKER_URL);
  worker.onmessage = ({ data }) => {
    if ("canStore" in data) change(storage, { isRefused: !data.canStore });
    if (data.reply) receive(JSON.parse(data.reply));
    if (data.words) waitingForWords.shift()?.resolve(JSON.parse(data.words));
    if (data.stopped) {
      worker.terminate();
      startWorker(receive, stopped);
      for (const { reject } of waitingForWords.splice(0)) reject();
      if (hasDrawn()) stopped(data.stopped);
    }
  };
}
