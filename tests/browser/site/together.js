// Browsers as members of a table, on a network where the site is on another host.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { ENTER, PHONE, until } from "../driver.js";
import { audit, clickAll, glance, keep, Node, play, setPace } from "../game.js";
import {
  agreeAndPlayAgain,
  count,
  download,
  Host,
  notedRolls,
  openTable,
  scan,
  SITE,
  watchWorker,
} from "./steps.js";

/** @import { Browser, Tab } from "../driver.js" */
/** @typedef {(profile?: string, engine?: string) => Promise<Browser>} Another starts one with storage of its own */

/** @param {Tab} phone */
async function accept(phone) {
  await phone.find("button", "Accept the rules");
  await setPace(phone, "Instant");
  await phone.click("Accept the rules");
}

/** Chromium and Firefox, with no changed preference. @param {Browser} browser @param {Another} another */
export async function throughALaptop(browser, another) {
  await Host.distant();
  const flags = ["hog", "--rule", "goal=30", "--seats", "3", "--private", "--stay"];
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
  const ben = await scan(await another(undefined, "firefox"), link, "Ben");
  await ben.fill("dialog input", code + ENTER);
  await accept(ben);
  await ann.fill(".chat input", `Good luck${ENTER}`);
  await ben.find(".lines", "Good luck");
  await ann.run(() => document.activeElement.blur());
  const cy = new Node(
    "@desktop",
    "join",
    invite,
    "--code",
    code,
    "--name",
    "Cy",
    "--auto",
    "--stay",
  );
  await play([ann, ben]);
  await keep(ann, "member");
  const { seats } = await laptop.event("start");
  assert.deepEqual(seats.map((seat) => seat.name).sort(), ["Ann", "Ben", "Cy"]);
  await agreeAndPlayAgain([laptop, cy], [ann, ben]);
}

/** AWAY_SECONDS sets how long the laptop is away. @param {Browser} browser @param {Another} another */
export async function whileTheLaptopIsAway(browser, another) {
  await Host.distant();
  const rules = ["--preset", "pig", "--rule", "goal=300"];
  const { laptop, link } = await openTable("hog", ...rules, "--seats", "2");
  const ann = await scan(browser, link, "Ann");
  const ben = await scan(await another(undefined, "firefox"), link, "Ben");
  for (const phone of [ann, ben]) await accept(phone);
  const roller = await until("a turn", async () => {
    for (const phone of [ann, ben]) if ((await glance(phone)).offers.length) return phone;
  });

  laptop.child.kill("SIGSTOP");
  execFileSync("ip", ["link", "set", "laptop", "nomaster"]);
  try {
    // The roll needs both phones and the way between them, so it shows when all three are back.
    await roller.press("r");
    await sleep(1000 * Number(process.env.AWAY_SECONDS ?? 12));
    assert.equal(count(laptop, "roll"), 0);
    for (const phone of [ann, ben]) await phone.find(".headline", "the computer that shows Laptop");
    await keep(ann, "laptop-away");
  } finally {
    execFileSync("ip", ["link", "set", "laptop", "master", "wifi"]);
    laptop.child.kill("SIGCONT");
  }
  const returned = performance.now();
  await laptop.event("roll");
  console.log(`The roll came ${Math.round(performance.now() - returned)} ms after the laptop.`);
  assert.equal(count(laptop, "away") + count(laptop, "dropped"), 0);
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
  const untilAnothersTurn = () =>
    until("another's turn", async () => {
      const { offers } = await glance(phone);
      if (offers.length) await phone.press(offers.length > 1 ? "h" : "r");
      return [...answered].some(([node, asks]) => count(node, "ask") > asks);
    });

  await phone.find(".hog");
  // A glance away on her turn, and a reload, cost her nothing.
  await untilAnnsTurn();
  await phone.setHidden(true);
  await sleep(2000);
  await phone.setHidden(false);
  await phone.load();
  await untilAnnsTurn();
  assert.equal(count(laptop, "away"), 0);
  for (let time = 1; time <= 10; time++) {
    // Once it is her turn, which her stand-in takes only after her grace.
    const isHerTurn = time === 5;
    if (isHerTurn) await untilAnnsTurn();
    else await untilAnothersTurn();
    const hidden = performance.now();
    await phone.setHidden(true);
    await until("the goodbye", () => count(laptop, "away") === time);
    if (isHerTurn) assert.ok(performance.now() - hidden >= 10_000);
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
  if (browser.name !== "webkit") await phone.fill("form input", `Ben${ENTER}`);
  await phone.find("[role=alert]", browser.name === "webkit" ? "lacks WebRTC" : "No table answers");
  await audit(phone);
  await phone.click("Play as a guest", "a");
  await phone.find(".trust", "Ann’s computer");
  await phone.fill("input", `Ben${ENTER}`);
  await phone.find("h1", "Ben");
}
