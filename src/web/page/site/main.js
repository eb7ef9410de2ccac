// The page as a static site serves it. Its session runs in this browser's own worker.

import { closeReplay } from "../screens/replay.js";
import { start } from "../start.js";
import { app, change, go, toast } from "../state.js";
import { say, words } from "../words.js";
import { namesRelay, readRelay } from "./friends.js";
import { fetchAgain, keepSite, rolled } from "./keeping.js";
import { languageUrl, loadLanguage, translationOf } from "./languages.js";
import { followOpening, greetEarly, open } from "./opening.js";
import { acceptDrops } from "./records.js";
import { forgetAddress, parts, readAddress } from "./screens.js";
import {
  forgetGame,
  hasWayBack,
  heard,
  isJoining,
  opened,
  sent,
  watchTabs,
  watchVisibility,
} from "./staying.js";
import { askOthersToLeave } from "./tabs.js";
import { cannotStart, post, startWorker } from "./worker.js";

/** @type {(reply: Reply) => void} */
let receive = () => {};
/** Why the last worker stopped. It waits for the new one, whose greeting clears the screen. */
let trouble = "";

function greet() {
  const { language } = words;
  post({ news: { type: "hello", language }, translation: translationOf(language) });
}

/** @param {"offline" | "broken"} why */
function stopped(why) {
  // The game that it stopped in would stop the next worker too.
  forgetGame();
  greet();
  fetchAgain();
  trouble = why === "offline" ? say("page-site-needs-network") : say("page-site-worker-stopped");
}

/** @param {string} tag */
async function fetchWords(tag) {
  const file = await loadLanguage(languageUrl(tag)).catch((failure) => {
    if (app.role === "unknown") cannotStart();
    throw failure;
  });
  greetEarly(file);
  return file.words;
}

startWorker(
  (reply) => {
    receive(reply);
    heard(reply);
    followOpening(reply);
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
open(hasWayBack() || namesRelay());
await start({
  words: fetchWords,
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
