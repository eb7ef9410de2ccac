// The page's end of its worker.

import { change, toast } from "../state.js";
import { say } from "../words.js";
import { call, hangUpAll } from "./call.js";

export const storage = {
  isRefused: false,
  /** Whether the browser has promised not to delete it unasked. */
  isLasting: false,
};

/** @type {Worker} */
let worker;
/** @type {{ resolve: (words: Words) => void, reject: () => void }[]} */
const waitingForWords = [];

const hasDrawn = () => document.querySelector("#app *") !== null;

/** What the site's build has written into the document. @param {"version" | "licences" | "failure"} name */
export function built(name) {
  return document.querySelector(`meta[name=fairroll-${name}]`)?.getAttribute("content") ?? "";
}

/** The worker's own files could not be had. Without it a page has words only if it has drawn. */
function cannotStart() {
  if (hasDrawn()) toast(say("page-site-cannot-start"), { bad: true, lasts: true });
  else document.getElementById("loading")?.replaceChildren(built("failure"));
}

/** @param {{ news: object } | { picked: ArrayBuffer } | { loadAll: true }} message */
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

/**
 * @param {(reply: Reply) => void} receive @param {(why: "offline" | "broken") => void} stopped
 * @param {(secret: number[]) => void} opened is given the key of each table that it opens
 */
export function startWorker(receive, stopped, opened) {
  worker = new Worker(WORKER_URL);
  // An error that a running script throws is an ErrorEvent.
  worker.onerror = (event) => event instanceof ErrorEvent || cannotStart();
  worker.onmessage = ({ data, ports }) => {
    if (data.gateway) call(data.gateway, ports[0]);
    if (data.opened) opened(data.opened);
    if (data.cannotStart) cannotStart();
    if ("canStore" in data) change(storage, { isRefused: !data.canStore });
    if (data.reply) receive(JSON.parse(data.reply));
    if (data.words) waitingForWords.shift()?.resolve(JSON.parse(data.words));
    if (data.stopped) {
      worker.terminate();
      hangUpAll();
      startWorker(receive, stopped, opened);
      for (const { reject } of waitingForWords.splice(0)) reject();
      if (hasDrawn()) stopped(data.stopped);
    }
  };
}
