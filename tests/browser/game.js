// Real `fairroll` processes, and the steps of a game that several scenarios share.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

import { ENTER, PHONE, until } from "./driver.js";

/** @import { Browser, Tab } from "./driver.js" */

const PROGRAM = resolve(process.env.FAIRROLL ?? "");

/** A process with `--json`, and a data folder of its own. */
export class Node {
  /** @type {Set<Node>} */
  static running = new Set();
  /** @type {any[]} */
  events = [];

  /** @param {...string} args after `@HOST`, for one on another host of the test's network */
  constructor(...args) {
    const host = args[0].startsWith("@") ? ["ip", "netns", "exec", args.shift().slice(1)] : [];
    const [program, ...rest] = [...host, PROGRAM, ...args, "--json"];
    this.env = { ...process.env, FAIRROLL_DATA_DIR: mkdtempSync(join(tmpdir(), "fairroll-")) };
    this.child = spawn(program, rest, {
      env: this.env,
      stdio: ["pipe", "pipe", "inherit"],
    });
    this.exited = once(this.child, "exit");
    this.lines = createInterface({ input: this.child.stdout });
    this.lines.on("line", (line) => this.events.push(JSON.parse(line)));
    Node.running.add(this);
  }

  static async stopAll() {
    for (const node of Node.running) {
      node.child.kill();
      node.child.kill("SIGCONT");
      await node.exited;
    }
    Node.running.clear();
  }

  /** The first event of this kind. @param {string} kind */
  event(kind) {
    return until(`a ${kind} event`, () => this.events.find(({ event }) => event === kind));
  }

  /** Another process with the same data folder. @param {...string} args */
  restart(...args) {
    const next = new Node(...args, "--data-dir", this.env.FAIRROLL_DATA_DIR);
    return Object.assign(next, { env: this.env });
  }

  /** @param {string} line */
  send(line) {
    this.child.stdin.write(`${line}\n`);
  }

  /** From now on, answers each question of Double Hog with a hold, if it may. */
  holdAtOnce() {
    this.lines.on("line", (line) => {
      const { event, choices } = JSON.parse(line);
      if (event === "ask") this.send(choices.at(-1));
    });
  }

  /** What `verify` says of the latest game in this node's folder. */
  verifyLatest() {
    return ask(this.env, "verify", ask(this.env, "games").record);
  }
}

/** The first line that a command prints. @param {object} env @param {...string} args */
export function ask(env, ...args) {
  const { stdout } = spawnSync(PROGRAM, [...args, "--json"], { env, encoding: "utf8" });
  return JSON.parse(stdout.split("\n")[0]);
}

/** The addresses at which something listens on this TCP port. @param {string} port */
export function listeners(port) {
  const { stdout } = spawnSync("ss", ["-Hltn", `sport = :${port}`], { encoding: "utf8" });
  return stdout.match(new RegExp(`\\S+(?=:${port}\\b)`, "g")).sort();
}

/** Starts `fairroll web` as Ann, and opens her page. @param {Browser} browser @param {...string} flags */
export async function openPage(browser, ...flags) {
  const node = new Node("web", "--name", "Ann", "--port", "0", ...flags);
  const { url, guest_url: guestUrl } = await node.event("web");
  const tab = await browser.open(url);
  await tab.find("button", "Play Ludo");
  return { node, tab, guestUrl };
}

/** @param {Tab} tab @param {string} pace */
export async function setPace(tab, pace) {
  await tab.click("Settings");
  await tab.click(pace);
  await tab.click("Close");
}

/** Opens the guests' address on a phone, and gives a name. @param {Browser} browser @param {string} url @param {string} name */
export async function enter(browser, url, name) {
  const phone = await browser.open(url, PHONE);
  await phone.fill("input", name + ENTER);
  await phone.find("button", "Leave");
  return phone;
}

let kept = 0;

/** Saves a picture of the screen to look at, if SHOTS names a folder. @param {Tab} tab @param {string} name */
export async function keep(tab, name) {
  const folder = process.env.SHOTS;
  // WebKit's driver never answers a request for one.
  if (folder && tab.browser.name !== "webkit")
    writeFileSync(join(folder, `${++kept}-${name}.png`), await tab.screenshot(), "base64");
}

/** @param {string[]} offers */
export function isChoice(offers) {
  return offers.length > 1;
}

/** @param {Tab} tab @returns {Promise<{ isOver: boolean, offers: string[], token?: string }>} */
export function glance(tab) {
  return tab.run(() => ({
    isOver: Boolean(document.querySelector(".winner")),
    offers: [...document.querySelectorAll(".offer")].map((offer) => offer.textContent),
    token: document.querySelector(".offer:last-child .piece")?.dataset.number,
  }));
}

/**
 * Answers every prompt by keyboard, until the game is over on every tab or `enough` says so.
 * @param {Tab[]} tabs
 * @param {(offers: string[], answers: number) => boolean} [enough]
 */
export async function play(tabs, enough = () => false) {
  let answers = 0;
  const next = async () => {
    let over = 0;
    for (const tab of tabs) {
      const { isOver, offers, token } = await glance(tab);
      if (offers.length) return { tab, offers, token };
      over += Number(isOver);
    }
    return over === tabs.length && {};
  };
  for (;;) {
    const { tab, offers, token } = await until("a prompt or the end", next);
    if (!tab || enough(offers, answers++)) return tab;
    // The player whose turn it is tends to have the next one too.
    tabs = [tab, ...tabs.filter((other) => other !== tab)];
    // The last offer brings tokens out of the yard, and so leads to more choices.

    await tab.press(token ?? (offers.length > 1 ? "h" : "r"));
  }
}

/** The screen on show fits the window, and axe-core finds nothing serious in either theme. @param {Tab} tab */
export async function audit(tab) {
  await keep(tab, "audit");
  assert.ok(await tab.run(() => document.documentElement.scrollWidth <= innerWidth));
  const wear = (theme) => void (document.documentElement.dataset.theme = theme);
  await tab.run(wear, "dark");
  assert.deepEqual(await tab.barriers("color-contrast"), []);
  await tab.run(wear, "light");
  assert.deepEqual(await tab.barriers(), []);
}

/** @param {Tab} tab @param {...string} labels */
export async function clickAll(tab, ...labels) {
  for (const label of labels) await tab.click(label);
}
