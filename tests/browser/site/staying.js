// A phone keeps its one seat at a table, whatever its player does with the browser.

import assert from "node:assert/strict";

import { ENTER, PHONE, until } from "../driver.js";
import { keep, Node, setPace } from "../game.js";
import { Host, openTable, scan, SITE } from "./steps.js";

/** @import { Browser, Tab } from "../driver.js" */

/** @param {Tab} tab */
const address = (tab) => tab.run(() => location.href);

/** @param {Browser} browser */
export async function oneSeatThroughout(browser) {
  const { url } = await Host.distant();
  const rules = ["--preset", "pig", "--rule", "goal=20"];
  const { laptop, link, invite } = await openTable("hog", ...rules, "--seats", "2", "--stay");

  // Until it is used, the link is there for "Open in browser". Back still leads home.
  const first = await browser.open(link, PHONE);
  await first.find("button", "Take a seat");
  assert.equal(await address(first), link);
  await first.run(() => history.back());
  await first.find("button", "Play Ludo");
  await first.load(link);
  await first.fill("form input", `Ann${ENTER}`);
  await first.find("button", "Accept the rules");
  assert.equal(await address(first), url);

  const phone = await scan(browser, link, "Ann");
  await first.find(".toast", "another tab");
  await phone.find("button", "Accept the rules");
  assert.deepEqual(laptop.events.findLast(({ event }) => event === "lobby").players, ["Ann"]);
  await setPace(phone, "Instant");
  await phone.click("Accept the rules");
  const cy = new Node("@desktop", "join", invite, "--name", "Cy", "--stay");
  const starts = () => laptop.events.filter(({ event }) => event === "start");

  await phone.find(".hog");
  await phone.load();
  await phone.find(".hog");
  await phone.click("Leave");
  await phone.click("Resign");
  await phone.find(".winner");
  await phone.load();
  await phone.click("Rematch");
  for (const node of [laptop, cy]) node.send("rematch");
  await until("the rematch", () => starts().length === 2);
  const names = starts()[1].seats.map((seat) => seat.name);
  assert.deepEqual(names.sort(), ["Ann", "Cy"]);
  await phone.find(".wins", "1 won");
}

/** In the lobby, in a game and after it. The phone is not touched for any of them. @param {Browser} browser */
export async function throughRestarts(browser) {
  await Host.distant();
  const host = ["@laptop", "host", "hog", "--seats", "2", "--name", "Ben", "--site", SITE];
  // With its port fixed, every table of the laptop has the same code.
  host.push("--port", "5000");
  let laptop = new Node(...host, "--table", "First");
  /** @param {string} signal @param {...string} args */
  async function restart(signal, ...args) {
    laptop.child.kill(signal);
    await laptop.exited;
    laptop = laptop.restart(...args);
  }
  const phone = await scan(browser, (await laptop.event("table")).link, "Ann");
  await phone.find("h1", "First");
  for (const signal of ["SIGKILL", "SIGTERM"]) {
    await restart(signal, ...host, "--table", `After ${signal}`);
    await phone.find("h1", signal);
  }
  await phone.click("Accept the rules");
  await phone.find(".hog");

  laptop.child.kill("SIGKILL");
  await phone.find(".warning", "the computer of Ben");
  await keep(phone, "waiting-for-ben");
  await restart("SIGKILL", ...host);
  await phone.find(".warning", "has opened another table");
  await restart("SIGKILL", "@laptop", "resume", "--stay");
  await until("the way back", async () => !(await phone.text(".warning")));
  laptop.send("resign");
  await phone.find(".winner", "Ann wins");

  await phone.load();
  await phone.find(".result");
  await restart("SIGTERM", ...host, "--table", "Third");
  await phone.find("h1", "Third");
  assert.deepEqual(laptop.events.findLast(({ event }) => event === "lobby").players, [
    "Ben",
    "Ann",
  ]);
}

/** Runs in the page, before its own scripts. It calls fifty times as often, and counts each connection's tries. */
function hurryCalls() {
  const [wait, { createOffer }] = [setTimeout, RTCPeerConnection.prototype];
  window.setTimeout = (then, millis) =>
    wait(then, millis === 1500 && window.tries?.size !== 3 ? 30 : millis);
  window.tries = new Map();
  RTCPeerConnection.prototype.createOffer = function (options) {
    window.tries.set(this, (window.tries.get(this) ?? 0) + 1);
    return createOffer.call(this, options);
  };
}

/** @param {Browser} browser */
export async function callsForLong(browser) {
  await Host.distant();
  const { laptop, link } = await openTable("hog", "--seats", "2");
  laptop.child.kill("SIGSTOP");
  const phone = await browser.open("about:blank", PHONE);
  await phone.beforeEachLoad(hurryCalls);
  await phone.load(link);
  await phone.fill("form input", `Ann${ENTER}`);
  const tries = () => phone.run(() => [...window.tries.values()]);
  await until("a third connection", async () => (await tries()).length >= 3);
  assert.ok(Math.max(...(await tries())) <= 120);
  laptop.child.kill("SIGCONT");
  await phone.find("button", "Accept the rules");
}
