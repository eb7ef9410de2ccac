// The steps of the scenarios about languages.

import assert from "node:assert/strict";

import { DESKTOP, ENTER, PHONE, until } from "./driver.js";
import { isChoice, keep, Node, openPage, play, setPace } from "./game.js";
import { cutOff, outOfView, untranslated } from "./looks.js";

/** @import { Browser, Tab } from "./driver.js" */

/** Names, and what is typed or pasted as it is. */
const KEPT = [
  "Fairroll|Ann's table|Ann|Gus|Ben|Kitchen|Robo|Pixel|Bolt",
  "fairroll verify|/run/\\S+|[0-9a-f]{8,}|goal|wlan0|docker0|[a-z-]+=\\w+",
].join("|");

/** Only Chromium can take any size. @param {Browser} browser */
function sizes(browser) {
  const others = [{ width: 320, height: 568 }, { width: 640, height: 360 }, DESKTOP];
  return browser.name === "chromium" ? [...others, PHONE] : [PHONE];
}

/** Opens a page as someone who has chosen the pseudo-language. @param {Browser} browser @param {string} url */
async function openInPseudo(browser, url) {
  const tab = await browser.open(url, PHONE);
  await tab.find("h1");
  await tab.run(() => localStorage.setItem("language", "en-XA"));
  await tab.load();
  await tab.find("html[lang=en-XA] main");
  return tab;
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

/** @param {Browser} browser */
export async function inPseudoLanguage(browser) {
  const node = new Node("web", "--name", "Ann", "--port", "0", "--guests");
  const { url, guest_url: guestUrl } = await node.event("web");
  const { messages } = await (await fetch(new URL("words.json?en-XA", url))).json();
  const tab = await openInPseudo(browser, url);
  /** Clicks what each of these messages begins. @param {...string} ids */
  const click = async (...ids) => {
    for (const id of ids) await tab.click(messages[`page-${id}`][0]);
  };
  /** @param {string} name of a group of choices @param {number} nth */
  const pick = async (name, nth) =>
    tab.click("", `label:nth-child(${nth}) > [name="${messages[`page-${name}`][0]}"]`);
  const faults = [];
  /** Waits for a screen, and looks it over. @param {string} selector */
  const look = async (selector, screen = tab) => {
    await screen.find(selector);
    faults.push(...(await screen.run(untranslated, KEPT)).map((text) => `English: ${text}`));
    for (const size of sizes(browser)) {
      if (browser.name === "chromium") await screen.resize(size);
      const cut = [...(await screen.run(cutOff))];
      if (
        await screen.run(
          () => document.querySelector(".offer") && !document.querySelector("dialog, .claim"),
        )
      ) {
        cut.push(...(await screen.run(outOfView)));
      }
      faults.push(...cut.map((text) => `Cut off in ${selector} at ${size.width}: ${text}`));
      if (cut.length || size === PHONE) await keep(screen, `pseudo-${size.width}`);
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

  const phone = await openInPseudo(browser, guestUrl);
  await look("form", phone);
  await phone.fill("input[type=text]", `Gus${ENTER}`);
  await look(".searching", phone);
  await tab.click("", ".cover.is-ludo");
  await pick("setup-preset", 2);
  await click("setup-house-rules");
  await tab.fill("input[type=number]", "2");
  await pick("setup-clock", 4);
  await click("setup-start");
  await look(".hint", await hinted([tab, phone]));
  await phone.press("b");
  await look(".seat.away", phone);
  await phone.press("b");
  await visit("fairness-title", ".checked");
  await visit("frame-guests", "select");
  await click("leave");
  await look(".danger");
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
    // Not every driver can type every script.
    const type = (field, value) =>
      Object.assign(field, { value }).dispatchEvent(new Event("input"));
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
