// The page as a static site serves it. Its session runs in this browser's own worker.

import { closeReplay } from "../screens/replay.js";
import { start } from "../start.js";
import { app, change, go, toast } from "../state.js";
import { say, words } from "../words.js";
import { readRelay } from "./friends.js";
import { fetchAgain, keepSite, rolled } from "./keeping.js";
import { acceptDrops } from "./records.js";
import { forgetAddress, parts, readAddress } from "./screens.js";
import {
  forgetGame,
  heard,
  isJoining,
  opened,
  sent,
  watchTabs,
  watchVisibility,
} from "./staying.js";
import { askOthersToLeave } from "./tabs.js";
import { askWords, post, startWorker } from "./worker.js";

/** @type {(reply: Reply) => void} */
let receive = () => {};
/** Why the last worker stopped. It waits for the new one, whose greeting clears the screen. */
let trouble = "";

function greet() {
  post({ news: { type: "hello", language: words.language } });
}

/** @param {"offline" | "broken"} why */
function stopped(why) {
  // The game that it stopped in would stop the next worker too.
  forgetGame();
  greet();
  fetchAgain();
  trouble = why === "offline" ? say("page-site-needs-network") : say("page-site-worker-stopped");
}

startWorker(
  (reply) => {
    receive(reply);
    heard(reply);
    if (reply.type === "update" && reply.view.stage.type !== "connecting") forgetAddress();
    if (reply.type === "update" && reply.events.some((step) => step.event === "roll")) rolled();
    if (reply.type !== "idle" || !trouble) return;
    closeReplay();
    go("home");
    toast(trouble, { bad: true, lasts: true });
    trouble = "";
  },
  stopped,
  opened,
);
change(app, { site: parts });
readAddress();
await start({
  words: (tag) => askWords([tag, ...navigator.languages]),
  connect(hear) {
    receive = hear;
    greet();
    readRelay();
  },
  reconnect: greet,
  send(message) {
    // It was meant for the worker that stopped. The new one would refuse it, and that would hide why.
    if (trouble && "intent" in message) return;
    const request = () => post({ news: { type: "request", text: JSON.stringify(message) } });
    sent(message);
    if (isJoining(message)) askOthersToLeave().then(request);
    else request();
  },
});
watchVisibility();
watchTabs();
acceptDrops();
keepSite();
