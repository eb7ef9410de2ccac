// The page as a static site serves it. Its session runs in this browser's own worker.

import { closeReplay } from "../screens/replay.js";
import { start } from "../start.js";
import { app, change, go, toast } from "../state.js";
import { say, words } from "../words.js";
import { acceptDrops } from "./records.js";
import { parts, readAddress } from "./screens.js";
import { forgetGame, heard, sent, watchVisibility } from "./staying.js";
import { askWords, post, startWorker } from "./worker.js";

/** Someone who has not rolled by now is not waiting for the network. */
const IDLE_MS = 15_000;
/** A slow phone needs all of its processor for the first screen. */
const FIRST_DRAW_MS = 1000;

/** @type {(reply: Reply) => void} */
let receive = () => {};
/** Why the last worker stopped. It waits for the new one, whose greeting clears the screen. */
let trouble = "";
let hasFetchedAhead = false;

function greet() {
  post({ news: { type: "hello", language: words.language } });
}

/** The end of every game of Ludo needs the expert, and an installed site should lack nothing. */
function fetchAhead() {
  if (hasFetchedAhead) return;
  hasFetchedAhead = true;
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  post({
    ahead: ["weights-2.bin", ...(isInstalled ? ["pig.bin", "big-pig.bin", "weights-1.bin"] : [])],
  });
}

/** @param {"offline" | "broken"} why */
function stopped(why) {
  // The game that it stopped in would stop the next worker too.
  forgetGame();
  greet();
  trouble = why === "offline" ? say("page-site-needs-network") : say("page-site-worker-stopped");
}

startWorker((reply) => {
  receive(reply);
  heard(reply);
  if (reply.type === "update" && reply.events.some((step) => step.event === "roll")) fetchAhead();
  if (reply.type !== "idle" || !trouble) return;
  closeReplay();
  go("home");
  toast(trouble, { bad: true, lasts: true });
  trouble = "";
}, stopped);
change(app, { site: parts });
readAddress();
await start({
  words: (tag) => askWords([tag, ...navigator.languages]),
  connect(hear) {
    receive = hear;
    greet();
  },
  reconnect: greet,
  send(message) {
    // It was meant for the worker that stopped. The new one would refuse it, and that would hide why.
    if (trouble && "intent" in message) return;
    sent(message);
    post({ news: { type: "request", text: JSON.stringify(message) } });
  },
});
watchVisibility();
acceptDrops();
setTimeout(fetchAhead, IDLE_MS);
// Without it the site still works, for as long as there is a network.
setTimeout(() => navigator.serviceWorker?.register("offline.js").catch(() => {}), FIRST_DRAW_MS);
