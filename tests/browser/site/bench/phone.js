// The slow phone that the site is timed on.

import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { Browser, PHONE, until } from "../../driver.js";

/** @import { Tab } from "../../driver.js" */

/** In bits a second. */
export const RATE = 4_000_000;

/** Runs in the page, before its own scripts. */
function addHelpers() {
  const Real = Worker;
  window.Worker = function (url) {
    return (window.worker = new Real(url));
  };
  window.ask = (request) =>
    window.worker.postMessage({ news: { type: "request", text: JSON.stringify(request) } });
  /** The first match that holds the text, as soon as there is one. */
  window.appearance = (selector, text = "") =>
    new Promise((resolve) => {
      const look = () => {
        const matches = [...document.querySelectorAll(selector)];
        const found = matches.find((element) => element.textContent.includes(text));
        if (!found) return;
        observer.disconnect();
        resolve(found);
      };
      const observer = new MutationObserver(look);
      observer.observe(document, { childList: true, subtree: true, attributes: true });
      look();
    });
}

const IS_OLD = existsSync("/sys/fs/cgroup/cpu/cpu.cfs_quota_us");
const ALL_GROUPS = IS_OLD ? "/sys/fs/cgroup/cpu" : "/sys/fs/cgroup";
const GROUP = join(ALL_GROUPS, `fairroll-bench-${randomUUID()}`);

/** @param {string} name @param {string | number} value */
const set = (name, value) => writeFileSync(join(GROUP, name), `${value}`);

/** @param {boolean} isSlow */
function limit(isSlow) {
  if (!IS_OLD) return set("cpu.max", `${isSlow ? 2000 : "max"} 8000`);
  set("cpu.cfs_period_us", 8000);
  set("cpu.cfs_quota_us", isSlow ? 2000 : -1);
}

/** @template T @param {(tab: Tab) => Promise<T>} work */
export async function onPhone(work) {
  const browser = await new Browser("chromium").start();
  mkdirSync(GROUP);
  try {
    const tab = await browser.open("about:blank", PHONE);
    await tab.post("/timeouts", { script: 90_000 });
    await tab.beforeEachLoad(addHelpers);
    // A new page's process is forked from a zygote, and inherits its group.
    const ids = execFileSync("pgrep", ["-f", "type=(zygote|renderer)"], { encoding: "utf8" });
    for (const id of ids.trim().split("\n")) set("cgroup.procs", id);
    return await work(tab);
  } finally {
    await browser.stop();
    await until("the browser's end", () => !readFileSync(join(GROUP, "cgroup.procs"), "utf8"));
    rmdirSync(GROUP);
  }
}

/**
 * Gives the pages' processes a quarter of one core together. Their threads run the scripts, the
 * workers, the service worker and the painting. The browser's other processes, which fetch, store,
 * and put the painted layers on the screen, are not slowed.
 * @template T @param {() => Promise<T>} work
 */
export function slowly(work) {
  limit(true);
  return work().finally(() => limit(false));
}

/** Runs in the page. Starts classic Ludo, without the set-up screen. @param {number} people @param {number} bots */
export async function startLudo(people, bots) {
  await window.appearance(".cover");
  const seats = [...Array(people - 1).fill("person"), ...Array(bots).fill("bot")];
  const edits = [{ preset: "classic" }, ...[3, 2, 1].map((remove) => ({ remove }))];
  window.ask({ ask: "new_draft", game: "ludo", table: false });
  window.ask({ ask: "edit", edits: [...edits, ...seats.map((add) => ({ add }))], start: true });
  await window.appearance(".story");
}

/**
 * Runs in the page. Plays unseen up to a roll, in a way that makes the game last: it captures
 * when it can, and otherwise moves the last token.
 * @param {number} rolls @returns {Promise<boolean>} false if the game has ended sooner
 */
export async function playUnseen(rolls) {
  const { worker } = window;
  const show = worker.onmessage;
  const greet = () => worker.postMessage({ news: { type: "hello", language: "en" } });
  const worth = ({ landing }) => (landing ? 1000 * landing.captures.length - landing.from : 0);
  let [answered, latest] = [null, 0];
  const isOn = await new Promise((done) => {
    worker.onmessage = ({ data }) => {
      const { events = [], view } = JSON.parse(data.reply ?? "{}");
      const { prompt, outcome } = view?.stage ?? {};
      latest = events.findLast(({ event }) => event === "roll")?.number ?? latest;
      if (outcome) return done(false);
      if (!prompt || prompt.id === answered) return;
      if (latest >= rolls && prompt.offers[0].choice === "roll") return done(true);
      answered = prompt.id;
      const [{ choice }] = prompt.offers.toSorted((a, b) => worth(b) - worth(a));
      window.ask({ intent: "choose", prompt: prompt.id, choice });
    };
    greet();
  });
  worker.onmessage = show;
  greet();
  return isOn;
}
