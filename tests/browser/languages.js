// The steps of the scenarios about languages.

import assert from "node:assert/strict";

import { DESKTOP, ENTER, PHONE, until } from "./driver.js";
import { isChoice, keep, Node, openPage, play, setPace } from "./game.js";
import { brokenWords, cutOff, outOfView, squeezed, untranslated } from "./looks.js";

/** @import { Browser, Tab } from "./driver.js" */

/** Each is as long as a name can be. The first has nowhere to break. */
const NAMES = {
  owner: "Wolfeschlegelsteinhausen",
  guest: "María del Carmen Jiménez",
  others: ["محمد عبدالرحمٰن خان قادری", "Maximilian Woodward Moor"],
};

/** Names, and what is typed or pasted as it is. */
const KEPT = [
  `Fairroll|${NAMES.owner}|${NAMES.guest}|${NAMES.others[1]}|'s table|Ben|Kitchen|Robo|Pixel|Bolt|Gizmo`,
  "fairroll verify|/run/\\S+|[0-9a-f]{8,}|goal|wlan0|docker0|[a-z-]+=\\w+",
].join("|");

const PSEUDO = "en-XA";

/** @typedef {{ width: number, height: number, text?: number }} View a window, and its size of text in percent */

/** The two in which words have the least room. @type {View[]} */
const TIGHT_VIEWS = [
  { width: 320, height: 568, text: 200 },
  { width: 320, height: 568 },
];

/** @type {View[]} */
const VIEWS = [
  { ...DESKTOP, text: 200 },
  { width: 640, height: 360, text: 200 },
  ...TIGHT_VIEWS,
  // A laptop, zoomed to 400%.
  { width: 320, height: 200 },
  { width: 640, height: 360 },
  { width: 768, height: 1024 },
  DESKTOP,
  { width: 1920, height: 1080 },
  PHONE,
];

/** Opens a page as someone who has chosen a language. @param {Browser} browser @param {string} url @param {string} tag */
async function openIn(browser, url, tag) {
  const tab = await browser.open(url, PHONE);
  await tab.find("h1");
  await tab.run((tag) => localStorage.setItem("language", tag), tag);
  await tab.load();
  await tab.find(`html[lang=${tag}] main`);
  return tab;
}

/** What of a game must show with no scrolling. @param {View} view */
function firstSight({ height, text }) {
  if (height < 280) return "";
  return text ? ".area .board, .tray .dice, .offer:first-child" : ".area .board, .tray, .offer";
}

/** All that is wrong with the screen on show, in one view. @param {Tab} tab @param {View} view */
async function faultsIn(tab, view) {
  await tab.resize(view);
  // One call for all, since a call takes longer than a check.
  const checks = `(sight, size) => {
    const [root, own] = ["html", "#app"].map((selector) =>
      parseFloat(getComputedStyle(document.querySelector(selector)).fontSize));
    if (Math.abs(own - Math.max(root, size)) > 0.1) return ["the text has " + own + " px"];
    const isAsked = document.querySelector(".offer") && !document.querySelector("dialog, .toast");
    return [
      ...(${cutOff})().map((text) => "cut off: " + text),
      ...(${brokenWords})().map((word) => "broken: " + word),
      ...(${squeezed})(),
      ...(sight && isAsked ? (${outOfView})(sight) : []).map((text) => "out of view: " + text),
    ];
  }`;
  return tab.run(checks, firstSight(view), (16 * (view.text ?? 100)) / 100);
}

/** Runs in the page, since not every driver can type every script. */
function type(field, value) {
  Object.assign(field, { value }).dispatchEvent(new Event("input"));
}

/** Plays until someone has a choice, and asks for a hint there. @param {Tab[]} tabs the owner's first */
async function hinted(tabs) {
  const stories = async () => [
    await tabs[0].text(".story, .wins"),
    await tabs[1].text(".story, .wins"),
  ];
  let chooser;
  // A short game can go by with no choice in it.
  while (!(chooser = await play(tabs, isChoice))) {
    const before = await stories();
    await tabs[0].click("", ".controls .primary");
    await until("the rematch", async () =>
      (await stories()).every((story, at) => story !== before[at]),
    );
  }
  await chooser.press("t");
  return chooser;
}

/**
 * Visits every screen in one language. The pseudo-language, whose words are the longest, gets every
 * view. So does a game in any language, and other screens get the tight ones.
 * @param {Browser} browser @param {string} tag
 */
export async function sweep(browser, tag) {
  const node = new Node("web", "--name", NAMES.owner, "--port", "0", "--guests");
  const { url, guest_url: guestUrl } = await node.event("web");
  const { messages } = await (await fetch(new URL(`words.json?${tag}`, url))).json();
  const tab = await openIn(browser, url, tag);
  /** Clicks what has the first words of each of these messages. @param {...string} ids */
  const click = async (...ids) => {
    const isWords = (part) => typeof part === "string" && part.trim().length > 1;
    for (const id of ids) await tab.click(messages[`page-${id}`].find(isWords));
  };
  /** Gives the bots' seats to two more people. */
  const fillTable = async () => {
    for (const [at, name] of NAMES.others.entries()) {
      await click("setup-person");
      await tab.run(type, await tab.find(`li.row:nth-child(${at + 2}) input`), name);
    }
  };
  /** @param {string} name of a group of choices @param {number} nth */
  const pick = async (name, nth) =>
    tab.click("", `label:nth-child(${nth}) > [name="${messages[`page-${name}`][0]}"]`);
  const faults = [];
  /** Waits for a screen, and looks it over. @param {string} selector */
  const look = async (selector, screen = tab) => {
    await screen.find(selector);
    if (tag === PSEUDO)
      faults.push(...(await screen.run(untranslated, KEPT)).map((text) => `English: ${text}`));
    const isGame = await screen.run(() =>
      Boolean(document.querySelector("#app:not(:has(dialog)) .table")),
    );
    for (const view of tag === PSEUDO || isGame ? VIEWS : TIGHT_VIEWS) {
      const name = `${view.width}x${view.height}-${view.text ?? 100}`;
      const found = await faultsIn(screen, view);
      faults.push(...found.map((fault) => `${selector} at ${name}: ${fault}`));
      if (found.length || isGame || TIGHT_VIEWS.includes(view))
        await keep(screen, `${tag}-${name}`);
    }
  };
  /** Opens a dialog, looks it over, and closes it. @param {string} id @param {string} selector */
  const visit = async (id, selector) => {
    await click(id);
    await look(selector);
    await click("close");
  };

  await look(".tiles");
  await click("settings-title");
  await pick("settings-pace", 4);
  await look(".choices");
  await click("close");
  await tab.press("?");
  await look(".keys");
  await click("close");
  await visit("rules-title", ".bullets");
  await visit("home-phones", ".qr");
  await click("standings-title");
  await look(".empty");
  await click("back");

  const table = "host hog --seats 2 --private --auto --name Ben --table Kitchen --interface lo";
  const host = new Node(...table.split(" "));
  await host.event("table");
  await click("nearby-title");
  await look(".row button");
  await tab.click("", ".row button");
  await look("form");
  await click("close", "back", "home-host");
  await pick("setup-reach", 3);
  await click("setup-house-rules");
  await click("setup-each-seat");
  await look("input[dir=ltr]");
  await pick("setup-reach", 2);
  await click("setup-open");
  await look(".answer");
  await click("leave");
  await tab.find(".tiles");

  const phone = await openIn(browser, guestUrl, tag);
  await look("form", phone);
  await phone.fill("input[type=text]", NAMES.guest + ENTER);
  await look(".searching", phone);
  await tab.click("", ".cover.is-ludo");
  await pick("setup-preset", 2);
  await click("setup-house-rules");
  // The last two bring a choice about sooner.
  const edits = ["teams", "head-start", "enter-on-one"].map((rule) => ({ rule: [rule, "on"] }));
  await tab.run(async (edits) => (await import("/link.js")).send({ ask: "edit", edits }), edits);
  await fillTable();
  await pick("setup-clock", 4);
  await click("setup-start");
  const chooser = await hinted([tab, phone]);
  await look(".hint", chooser);
  const onlooker = chooser === tab ? phone : tab;
  await look(".story", onlooker);
  await onlooker.resize(PHONE);
  assert.deepEqual(await onlooker.run(outOfView, ".seat, .story, .reactions"), []);
  assert.ok(await onlooker.run(() => document.querySelector(".story").clientHeight > 90));
  await phone.press("b");
  await look(".seat.away", phone);
  await phone.press("b");
  await visit("fairness-title", ".checked");
  await visit("frame-guests", "select");
  await click("leave");
  await look(".field .primary");
  await tab.click("", "dialog .primary");
  await look(".front .row");
  await look(".searching", phone);

  await tab.click("", ".cover.is-hog");
  await click("setup-house-rules");
  await tab.fill("input[type=number]", `5${ENTER}`);
  await look(".toast");
  await tab.fill("input[type=number]", `20${ENTER}`);
  await look(".hint", await hinted([tab, phone]));
  await play([tab, phone]);
  await look(".result");
  await visit("game-check-roll", ".proof");
  await visit("players", ".rows");
  await tab.click("", ".next button:last-child");
  await look("form");
  await click("back");
  await tab.click("", ".controls button:nth-child(2)");
  await look(".chart");
  await click("replay-title", "replay-last");
  await look("[type=range]");
  await click("back", "game-exit", "standings-title", "standings-more");
  await look("details[open]");
  await click("back", "course-title");
  await look(".offer");
  await tab.click("", ".offer");
  await look(".compared");
  await click("back", "saved-title");
  await look(".row");
  await visit("saved-delete", ".danger");
  await phone.click(messages["page-leave"][0]);
  await look(".danger", phone);
  await phone.click("", ".danger");
  await look("#app > main:only-child", phone);
  assert.ok(faults.length === 0, [...new Set(faults)].join("\n"));
}

/** @param {Browser} browser */
export async function inThreeLanguages(browser) {
  const { node, tab, guestUrl } = await openPage(browser, "--guests");
  await setPace(tab, "Instant");
  // Each phone comes by another address, since one browser's windows share storage.
  const guests = [
    { host: "192.168.1.20", name: "سارہ", tag: "es", own: "Español", roll: "Tirar", wins: "gana" },
    { host: "172.17.0.1", name: "आरव", tag: "hi", own: "हिन्दी", roll: "फेंक", wins: "जीत" },
    { host: "localhost", name: "Zoe 2", tag: "ur", own: "اردو", roll: "پھینک", wins: "جیت" },
  ];
  const phones = [];
  for (const { host, name, tag, own } of guests) {
    const phone = await browser.open(guestUrl.replace("192.168.1.20", host), PHONE);
    await phone.click(own);
    await phone.find(`html[lang=${tag}] form`);
    await keep(phone, `${tag}-visitor`);
    await phone.run(type, await phone.find("input[type=text]"), name);
    await phone.click("", "form button");
    await phone.find(".searching");
    phones.push(phone);
  }
  const [spanish, , urdu] = phones;
  for (const label of ["Play Ludo", "Quick", "House rules"]) await tab.click(label);
  await tab.fill("input[type=number]", "1");
  await tab.click("Remove player 1");
  await tab.click("Start the game");

  for (const [at, { tag, roll }] of guests.entries()) {
    const phone = phones[at];
    while ((await play(phones, () => true)) !== phone) await answer(phones);
    await phone.find(".offer", roll);
    await keep(phone, `${tag}-turn`);
    assert.deepEqual([await phone.run(cutOff), await phone.run(outOfView)], [[], []]);
  }
  const sides = () => {
    const left = (selector) => document.querySelector(selector).getBoundingClientRect().left;
    return [left(".brand") < left("nav"), left(".board .red .yard") < left(".board .green .yard")];
  };
  assert.deepEqual(await spanish.run(sides), [true, true]);
  assert.deepEqual(await urdu.run(sides), [false, true]);
  await urdu.find(".story", "\u2068Zoe 2\u2069");
  await spanish.find(".story", "\u2068سارہ\u2069");
  assert.deepEqual(await urdu.barriers(), []);

  // In mid-game the whole story is told again in the new language, which a reload remembers.
  await spanish.click("Ajustes");
  await spanish.click("English");
  await spanish.click("Close");
  await spanish.find(".story", "rolls");
  await spanish.click("Settings");
  await spanish.click("Español");
  await spanish.find("h2", "Ajustes");
  await spanish.load();
  await spanish.find("html[lang=es] .board");

  await play(phones);
  await tab.find(".winner", "wins!");
  for (const [at, { tag, wins }] of guests.entries()) {
    assert.match(await phones[at].text(".winner"), new RegExp(wins, "i"));
    await keep(phones[at], `${tag}-end`);
    assert.deepEqual(await phones[at].run(cutOff), []);
  }
  await until("a finished record", () => node.verifyLatest().status === "finished");
}

/** Answers one prompt. @param {Tab[]} tabs */
function answer(tabs) {
  return play(tabs, (_, answers) => answers > 0);
}
