// The site's host, and the steps that its scenarios and its benchmark share.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { ENTER, PHONE, until } from "../driver.js";
import { ask, clickAll, glance, Node, play } from "../game.js";

/** @import { Browser, Tab } from "../driver.js" */

export const SITE = "https://games.example/some/path/";

/** Each new port is a new origin, with nothing stored. */
let nextPort = 8000;

export class Host {
  /** @type {Set<Host>} */
  static running = new Set();
  /** @type {{ name: string, bytes: number }[]} */
  sent = [];
  /** The orders that it has carried out. @type {string[]} */
  done = [];

  /** On another machine, by HTTPS. */
  static distant() {
    return new Host().start(SITE, ["ip", "netns", "exec", "site"], 443);
  }

  /** @param {number} [rate] in bits a second */
  static local(rate = 0) {
    return new Host().start(`http://localhost:${++nextPort}/some/path/`, [], nextPort, rate);
  }

  static async stopAll() {
    for (const host of Host.running) await host.stop();
  }

  async start(url, place, ...args) {
    const [program, ...rest] = [...place, "node", "tests/browser/site/server.js", ...args];
    this.url = url;
    this.child = spawn(program, rest, { stdio: ["pipe", "pipe", "inherit"] });
    Host.running.add(this);
    const lines = createInterface({ input: this.child.stdout });
    await once(lines, "line");
    lines.on("line", (line) => {
      const news = JSON.parse(line);
      if (news.done) this.done.push(news.done);
      else this.sent.push(news);
    });
    return this;
  }

  /** @param {"publish" | "no-store" | "withhold" | "release"} order as server.js explains */
  async order(order) {
    this.child.stdin.write(`${order}\n`);
    await until(order, () => this.done.pop());
    return this;
  }

  async stop() {
    Host.running.delete(this);
    this.child.kill();
    await once(this.child, "exit");
  }

  /** @param {string} start of a file's name */
  hasSent(start) {
    return this.sent.some(({ name }) => name.startsWith(start));
  }

  /** The first roll has the page fetch its service worker, and that fetches the rest. */
  bytesBeforeFirstRoll() {
    const rest = this.sent.findIndex(({ name }) => name === "offline.js");
    return this.sent
      .slice(0, rest < 0 ? Infinity : rest)
      .reduce((sum, { bytes }) => sum + bytes, 0);
  }
}

/** Opens a table on the laptop, which only shows the board. @param {...string} flags */
export async function openTable(...flags) {
  const usual = ["--no-seat", "--absent", "stand-in", "--site", SITE, "--name", "Laptop"];
  const laptop = new Node("@laptop", "host", ...flags, ...usual);
  return { laptop, ...(await laptop.event("table")) };
}

/** Opens a table's link on a phone, and gives a name. @param {Browser} browser @param {string} link @param {string} name */
export async function scan(browser, link, name) {
  const phone = await browser.open(link, PHONE);
  await phone.fill("form input", name + ENTER);
  return phone;
}

/** The record that the page offers for download, and what the native program says of it. @param {Tab} tab */
export async function download(tab) {
  await tab.run(() => {
    window.saved = null;
    URL.createObjectURL = (blob) => {
      blob.arrayBuffer().then((bytes) => (window.saved = [...new Uint8Array(bytes)]));
    };
    HTMLAnchorElement.prototype.click = () => {};
  });
  await clickAll(tab, "Check it", "Download the record", "Close");
  const bytes = await until("the download", () => tab.run(() => window.saved));
  const folder = mkdtempSync(join(tmpdir(), "download-"));
  const file = join(folder, "game.fairroll");
  writeFileSync(file, Buffer.from(bytes));
  const env = { ...process.env, FAIRROLL_DATA_DIR: folder };
  return { bytes, report: ask(env, "verify", file) };
}

/** Adds rows to the site's database, as a sample holds them. @param {Tab} tab @param {object} stored */
export function putFiles(tab, stored) {
  const put = ({ files, parts }) =>
    new Promise((done) => {
      const bytesOf = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
      indexedDB.open("fairroll", 1).onsuccess = ({ target: { result } }) => {
        const transaction = result.transaction(["files", "parts"], "readwrite");
        for (const [name, row] of files) {
          transaction
            .objectStore("files")
            .put({ ...row, ...(row.bytes && { bytes: bytesOf(row.bytes) }) }, name);
        }
        for (const [key, text] of parts) transaction.objectStore("parts").put(bytesOf(text), key);
        transaction.oncomplete = () => done(result.close());
      };
    });
  return tab.run(put, stored);
}

/** A record whose last signature is wrong, in a frame that is whole. @param {number[]} record */
export function forge(record) {
  const file = Buffer.from(record);
  const [header, head, sum] = [10, 8, 4];
  const next = (at) => at + head + file.readUInt32LE(at) + sum;
  let last = header;
  while (next(last) < file.length) last = next(last);
  const payload = file.subarray(last + head, -sum);
  payload[payload.length - 20] ^= 1;
  const digest = createHash("sha256").update("fairroll sum\0").update(payload).digest();
  digest.copy(file, file.length - sum, 0, sum);
  return [...file];
}

/** Drops a file on the page. @param {Tab} tab @param {number[]} bytes */
export function drop(tab, bytes) {
  return tab.run((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(bytes)], "game.fairroll"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, bytes);
}

/** Runs in the page, before its own scripts. Notes each roll that its worker tells, where a reload keeps it. */
export function watchWorker() {
  const Real = Worker;
  window.Worker = function (url) {
    window.Worker = Real;
    window.worker = new Real(url);
    window.worker.addEventListener("message", ({ data }) => {
      if (window.state) return;
      const { events = [], view } = JSON.parse(data.reply ?? "{}");
      const rolls = events
        .filter((event) => event.event === "roll")
        .map((roll) => `${roll.number}: ${roll.dice}`);
      sessionStorage.rolls = JSON.stringify([
        ...new Set([...JSON.parse(sessionStorage.rolls ?? "[]"), ...rolls]),
      ]);
      if (view) window.lastPrompt = view.stage.prompt;
    });
    return window.worker;
  };
}

/** @param {Tab} tab @returns {Promise<string[]>} */
export const notedRolls = (tab) => tab.run(() => JSON.parse(sessionStorage.rolls ?? "[]"));

/** @param {Node} node @param {string} kind */
export const count = (node, kind) => node.events.filter((event) => event.event === kind).length;

/**
 * All hold the same record of the first game, and then of a rematch, which the last node asks for.
 * @param {Node[]} nodes
 * @param {Tab[]} phones
 */
export async function agreeAndPlayAgain(nodes, phones) {
  /** @param {number} game counted from 1 */
  async function agreedHead(game) {
    await until("the end", () => nodes.every((node) => count(node, "end") === game));
    const heads = nodes.map((node) => node.events.findLast((event) => event.event === "end").head);
    for (const phone of phones) heads.push((await download(phone)).report.head);
    assert.match(heads[0], /^[0-9a-f]{64}$/);
    assert.equal(new Set(heads).size, 1);
    return heads[0];
  }
  const first = await agreedHead(1);
  nodes.at(-1).send("rematch");
  for (const phone of phones) await phone.click("Rematch");
  await until("the rematch", () => count(nodes[0], "start") === 2);
  for (const phone of phones) await until("the board", async () => !(await glance(phone)).isOver);
  await play(phones);
  assert.notEqual(await agreedHead(2), first);
}

/**
 * Chooses a record as on an iPhone, which reports no choice from an input outside the document.
 * @param {Tab} tab @param {number[]} bytes
 */
export async function pick(tab, bytes) {
  const answerTheDialog = (bytes) => {
    HTMLInputElement.prototype.click = function () {
      delete HTMLInputElement.prototype.click;
      Object.defineProperty(this, "files", { value: [new File([new Uint8Array(bytes)], "game")] });
      if (this.isConnected) this.dispatchEvent(new Event("change"));
    };
  };
  await tab.run(answerTheDialog, bytes);
  await tab.click("Check a game’s file");
}
