// The page's end of its worker.

import { app, change } from "../state.js";
import { say } from "../words.js";
import { built } from "./built.js";
import { call, hangUpAll } from "./call.js";

export const storage = {
  isRefused: false,
  /** Whether the browser has promised not to delete it unasked. */
  isLasting: false,
};

/** @type {Worker} */
let worker;

/** The site's own files could not be had. A page with no words yet has these in English. */
export function cannotStart() {
  const farewell = app.role === "unknown" ? built("failure") : say("page-site-cannot-start");
  document.getElementById("loading")?.replaceChildren(farewell);
  change(app, { farewell, isHeld: false });
}

/** @param {{ news: object, translation?: string } | { picked: ArrayBuffer } | { loadAll: true }} message */
export function post(message) {
  worker.postMessage(message);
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
    if (data.stopped) {
      worker.terminate();
      hangUpAll();
      startWorker(receive, stopped, opened);
      stopped(data.stopped);
    }
  };
}
