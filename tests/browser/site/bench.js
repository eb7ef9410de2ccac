// The site's part of the benchmark. It prints its samples as one line of JSON.
// FLOOR names the program that passes the floor's bytes from one browser to the other.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";

import { Browser, ENTER, PHONE, until } from "../driver.js";
import { clickAll, Node } from "../game.js";
import { Host, openTable, watchWorker } from "./steps.js";

const RATE = 4_000_000;
const VISITS = 7;
const [ROUNDS, ROLLS_A_ROUND] = [42, 20];
/** Rounds that are not timed, while the browsers compile. */
const WARM_UP = 2;

/** Gives all of the browser's pages and workers a quarter of one core together. Returns its undoing. */
function throttle() {
  const isOld = existsSync("/sys/fs/cgroup/cpu/cpu.cfs_quota_us");
  const parent = isOld ? "/sys/fs/cgroup/cpu" : "/sys/fs/cgroup";
  const group = join(parent, "fairroll-bench");
  mkdirSync(group, { recursive: true });
  const limits = isOld
    ? { "cpu.cfs_period_us": 8000, "cpu.cfs_quota_us": 2000 }
    : { "cpu.max": "2000 8000" };
  for (const [name, value] of Object.entries(limits)) writeFileSync(join(group, name), `${value}`);
  // A new page's process is forked from a zygote, and inherits its group.
  const ids = execFileSync("pgrep", ["-f", "type=(zygote|renderer)"], { encoding: "utf8" });
  for (const id of ids.trim().split("\n")) writeFileSync(join(group, "cgroup.procs"), id);
  return () => {
    for (const id of readFileSync(join(group, "cgroup.procs"), "utf8").match(/\d+/g) ?? []) {
      writeFileSync(join(parent, "cgroup.procs"), id);
    }
    rmdirSync(group);
  };
}

/** Runs in the page, before its own scripts. */
function noteFirstScreen() {
  new MutationObserver(() => {
    if (document.querySelector(".cover")) {
      requestAnimationFrame(() => (window.firstScreen ??= performance.now()));
    }
  }).observe(document, { childList: true, subtree: true });
}

/** Each visit is to a new origin, so nothing is cached. */
async function firstVisits() {
  const browser = await new Browser("chromium").start();
  const tab = await browser.open("about:blank", PHONE);
  await tab.beforeEachLoad(noteFirstScreen);
  const [firstScreen, undo] = [[], throttle()];
  try {
    for (let visit = 0; visit < VISITS; visit++) {
      await tab.load((await Host.local(RATE)).url);
      firstScreen.push(await until("the first screen", () => tab.run(() => window.firstScreen)));
      await until("the site to be kept", () => tab.run(() => !!navigator.serviceWorker.controller));
      await tab.load("about:blank");
      await Host.stopAll();
    }
  } finally {
    undo();
  }

  const bytes = [];
  for (const language of ["English", "हिन्दी"]) {
    const host = await Host.local();
    await tab.load(host.url);
    await clickAll(tab, "Settings", language);
    await tab.click("", "dialog .title button");
    await tab.click("", ".cover");
    await tab.click("", "button.primary.big");
    await tab.find(".story");
    bytes.push(host.bytesBeforeFirstRoll());
  }
  await browser.stop();
  return { firstScreen, bytes };
}

/** Runs in a page at a table. From now on it draws nothing, and rolls when it is asked and allowed. */
function rollUnseen() {
  const { worker } = window;
  const state = (window.state = {
    limit: 0,
    rolls: 0,
    times: [],
    prompt: window.lastPrompt,
    began: 0,
  });
  window.rollIfDue = () => {
    if (!state.prompt || state.rolls >= state.limit) return;
    const text = JSON.stringify({ intent: "choose", prompt: state.prompt.id, choice: "roll" });
    [state.prompt, state.began] = [null, performance.now()];
    worker.postMessage({ news: { type: "request", text } });
  };
  worker.onmessage = ({ data }) => {
    const { events, view } = JSON.parse(data.reply ?? "{}");
    const roll = events?.findLast((step) => step.event === "roll");
    if (roll && state.began) state.times.push(performance.now() - state.began);
    if (roll) [state.rolls, state.began] = [roll.number, 0];
    if (view && !state.began) state.prompt = view.stage.prompt;
    setTimeout(window.rollIfDue, 20);
  };
}

/** Runs in the page. @param {string} address @param {number[]} hash */
async function startFloor(address, hash) {
  const { call } = await import("/call.js");
  const gateway = { addresses: [address], certificate: Uint8Array.from(hash) };
  window.floor = new Worker("/floor.js", { type: "module" });
  await new Promise((ready) => {
    window.floor.onmessage = ({ ports: [port] }) => (port ? call(gateway, port) : ready());
  });
}

/** Runs in the page. @param {number} count */
async function rollOnTheFloor(count) {
  const times = [];
  while (times.length < count) {
    await new Promise((resolve) => setTimeout(resolve, 20));
    const began = performance.now();
    await new Promise((resolve) => {
      window.floor.onmessage = resolve;
      window.floor.postMessage("roll");
    });
    times.push(performance.now() - began);
  }
  return times;
}

async function rolls() {
  await Host.distant();
  const { link } = await openTable("hog", "--preset", "pig", "--rule", "goal=500", "--seats", "2");
  const forwarder = spawn("ip", [
    "netns",
    "exec",
    "laptop",
    process.env.FLOOR,
    "--floor",
    "gateway",
  ]);
  const { port, hash } = JSON.parse((await once(forwarder.stdout, "data"))[0]);
  const [phones, profiles] = [[], mkdtempSync("target/profiles-")];
  for (const name of ["Ann", "Ben"]) {
    // On the disk, where a commit costs what it should.
    const browser = await new Browser("chromium", join(process.cwd(), profiles, name)).start();
    const phone = await browser.open("about:blank", PHONE);
    await phone.beforeEachLoad(watchWorker);
    await phone.load(link);
    await phone.fill("form input", name + ENTER);
    await phone.click("Accept the rules");
    await phone.run(startFloor, `192.168.1.10:${port}`, hash);
    phones.push(phone);
  }
  for (const phone of phones) await phone.find(".story");
  for (const phone of phones) await phone.run(rollUnseen);

  const [roll, floor] = [[], []];
  const playUpTo = (limit) =>
    new Promise((done) => {
      window.state.limit = limit;
      window.rollIfDue();
      const look = () =>
        window.state.rolls < limit ? setTimeout(look, 100) : done(window.state.times.splice(0));
      look();
    });
  for (let round = 1; round <= ROUNDS; round++) {
    const ours = await Promise.all(
      phones.map((phone) => phone.run(playUpTo, round * ROLLS_A_ROUND)),
    );
    const theirs = await phones[round % 2].run(rollOnTheFloor, ROLLS_A_ROUND);
    if (round <= WARM_UP) continue;
    roll.push(...ours.flat());
    floor.push(...theirs);
  }
  for (const { browser } of phones) await browser.stop();
  forwarder.kill();
  rmSync(profiles, { recursive: true, maxRetries: 5 });
  return { roll, floor };
}

console.log(JSON.stringify({ ...(await firstVisits()), ...(await rolls()) }));
await Node.stopAll();
await Host.stopAll();
