// Browsers as members of a table, on a network where the site is on another host.

import assert from "node:assert/strict";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { ENTER, PHONE, until } from "../driver.js";
import { audit, clickAll, glance, keep, Node, play, setPace } from "../game.js";
import {
  answerPermission,
  download,
  Host,
  notedRolls,
  openTable,
  scan,
  SITE,
  watchWorker,
} from "./steps.js";

/** @import { Browser, Tab } from "../driver.js" */
/** @typedef {(profile?: string) => Promise<Browser>} Another starts one with storage of its own */

/** @param {Node} node @param {string} kind */
const count = (node, kind) => node.events.filter((event) => event.event === kind).length;

/** @param {Tab} phone */
async function accept(phone) {
  await phone.find("button", "Accept the rules");
  await setPace(phone, "Instant");
  await phone.click("Accept the rules");
}

/** @param {Browser} browser @param {Another} another */
export async function throughALaptop(browser, another) {
  await Host.distant();
  const flags = ["hog", "--rule", "goal=60", "--seats", "3", "--private"];
  const { laptop, link, invite, code } = await openTable(...flags);
  assert.ok(link.startsWith(`${SITE}#`) && !link.includes(code));

  const ann = await scan(browser, link, "Ann");
  await ann.fill("dialog input", `not the words${ENTER}`);
  await ann.find(".toast.bad", "not the table's code words");
  await ann.fill("dialog input", code.toUpperCase().replaceAll("-", " ") + ENTER);
  await ann.find(".trust", "games.example");
  await audit(ann);
  // A reload in the lobby finds the table again, and does not leave a second Ann.
  await ann.load();
  await accept(ann);
  const ben = await scan(await another(), link, "Ben");
  await ben.fill("dialog input", code + ENTER);
  await accept(ben);
  await ann.fill(".chat input", `Good luck${ENTER}`);
  await ben.find(".lines", "Good luck");
  await ann.run(() => document.activeElement.blur());
  const cy = new Node("@desktop", "join", invite, "--code", code, "--name", "Cy", "--auto");
  await play([ann, ben]);
  await keep(ann, "member");
  const { seats } = await laptop.event("start");
  assert.deepEqual(seats.map((seat) => seat.name).sort(), ["Ann", "Ben", "Cy"]);
  const heads = [(await laptop.event("end")).head, (await cy.event("end")).head];
  for (const phone of [ann, ben]) heads.push((await download(phone)).report.head);
  assert.match(heads[0], /^[0-9a-f]{64}$/);
  assert.equal(new Set(heads).size, 1);
}

/** @param {Browser} _ @param {Another} another */
export async function hiddenReloadedAndKilled(_, another) {
  await Host.distant();
  const rules = ["--preset", "pig", "--rule", "goal=300"];
  const { laptop, link, invite } = await openTable("hog", ...rules, "--seats", "3");
  const profile = mkdtempSync(join(tmpdir(), "profile-"));
  const first = await another(profile);
  let phone = await first.open("about:blank", PHONE);
  await phone.beforeEachLoad(watchWorker);
  await phone.load(link);
  await answerPermission(phone, "granted");
  await phone.fill("form input", `Ann${ENTER}`);
  await accept(phone);
  const cy = new Node("@desktop", "join", invite, "--name", "Cy");
  const dee = new Node("@desktop", "join", invite, "--name", "Dee");

  // They roll until their turns are lost, and so never win while the phone is away.
  const answered = new Map([cy, dee].map((node) => [node, 0]));
  const letOthersPlay = () => {
    for (const [node, asks] of answered) {
      if (count(node, "ask") > asks) node.send("roll");
      answered.set(node, count(node, "ask"));
    }
  };
  const untilAnnsTurn = () =>
    until("Ann's turn", async () => (letOthersPlay(), (await glance(phone)).offers.length));

  await phone.find(".hog");
  for (let time = 1; time <= 10; time++) {
    // Twice it is her turn, which her stand-in then takes.
    if (time % 5 === 0) await untilAnnsTurn();
    else letOthersPlay();
    await phone.setHidden(true);
    await until("the goodbye", () => count(laptop, "away") === time);
    await phone.setHidden(false);
    await until("the return", () => count(laptop, "back") === time);
  }

  // With one other left, the table waits for a hidden page.
  answered.delete(dee);
  dee.send("leave");
  await laptop.event("dropped");
  await untilAnnsTurn();
  await phone.setHidden(true);
  await phone.setHidden(false);
  const before = count(laptop, "roll");
  await phone.click("Roll");
  await until("Ann's own roll", () => count(laptop, "roll") > before);
  assert.equal(count(laptop, "away"), 10);
  await untilAnnsTurn();
  await phone.load();
  await untilAnnsTurn();

  // With Cy's computer stopped, Ann's roll hangs: she has signed it, and can't have seen it.
  const shown = await notedRolls(phone);
  const rolls = count(laptop, "roll");
  cy.child.kill("SIGSTOP");
  await phone.press("r");
  await phone.find("[role=status], .headline", "Cy");
  assert.deepEqual([await notedRolls(phone), count(laptop, "roll")], [shown, rolls]);
  await first.kill();
  cy.child.kill("SIGCONT");
  await until("the roll that Ann had signed", () => count(laptop, "roll") > rolls);

  phone = await (await another(profile)).open("about:blank", PHONE);
  await phone.beforeEachLoad(watchWorker);
  await phone.load(link);
  await answerPermission(phone, "granted");
  await phone.click("Take a seat");
  await untilAnnsTurn();
  for (const goal = count(laptop, "roll") + 10; count(laptop, "roll") < goal;) {
    await phone.press("r");
    await untilAnnsTurn();
  }
  assert.equal(count(laptop, "away"), count(laptop, "back"));
  cy.send("leave");
  await phone.find(".winner", "Ann wins!");
  assert.equal((await download(phone)).report.head, (await laptop.event("end")).head);
  const truth = laptop.events
    .filter((event) => event.event === "roll")
    .map((roll) => `${roll.number}: ${roll.dice}`);
  // A page that comes back is told only the latest part of the game.
  const shownLater = await notedRolls(phone);
  assert.ok(shownLater.includes(truth[rolls]));
  assert.deepEqual(shownLater, truth.slice(-shownLater.length));
  assert.deepEqual(shown, truth.slice(0, rolls));
}

/** The laptop's page shows its code before it has a table. @param {Browser} browser */
export async function fromTheLaptopsPage(browser) {
  await Host.distant();
  const laptop = new Node("web", "--name", "Ann", "--site", "games.example/some/path/");
  const { url, guest_url: link } = await laptop.event("web");
  const tab = await browser.open(url);
  await tab.click("Invite phones");
  await tab.find("code", link);
  await audit(tab);

  const phone = await scan(browser, link, "Ben");
  await phone.find("[role=alert]", "No table answers yet");
  await phone.find("a", "Play as a guest");
  await audit(phone);
  await clickAll(
    tab,
    "Open a table",
    "Double Hog",
    "Remove player 4",
    "Remove player 3",
    "Open the table",
  );
  await tab.find(".invitation svg");
  await tab.find(".row", "Ben");
  await audit(tab);
  await phone.click("Accept the rules");
  await phone.click("Was that rigged?");
  await phone.find(".trust", "no computer at the table");
}

/** @param {Browser} browser */
export async function asAGuestInstead(browser) {
  await Host.distant();
  const laptop = new Node("@desktop", "web", "--name", "Ann", "--site", SITE);
  const phone = await browser.open((await laptop.event("web")).guest_url, PHONE);
  await answerPermission(phone, "denied");
  if (browser.name === "firefox") await phone.click("Take a seat");
  const why = { chromium: "your local network", firefox: "Firefox", webkit: "lacks WebTransport" };
  await phone.find("[role=alert]", why[browser.name]);
  await audit(phone);
  await phone.click("Play as a guest", "a");
  await phone.find(".trust", "Ann’s computer");
  await phone.fill("input", `Ben${ENTER}`);
  await phone.find("h1", "Ben");
}
