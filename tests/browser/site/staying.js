// A phone keeps its one seat at a table, whatever its player does with the browser.

import assert from "node:assert/strict";

import { ENTER, PHONE, until } from "../driver.js";
import { Node, setPace } from "../game.js";
import { Host, openTable, scan } from "./steps.js";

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
