// Taking a move back, the mistakes of a review, and practising.

import assert from "node:assert/strict";

import { PHONE, RIGHT, until } from "./driver.js";
import { audit, clickAll, glance, keep, play } from "./game.js";
import { outOfView } from "./looks.js";

/** @import { Tab } from "./driver.js" */

/** @param {Tab} tab on the first screen */
export async function takeBack(tab) {
  if (tab.browser.name === "chromium") await tab.resize(PHONE);
  await clickAll(tab, "Settings", "Instant", "10 s", "Close", "Play Ludo", "Start the game");
  const position = () => tab.run(() => document.querySelector(".area .board").ariaLabel);
  await play([tab], (offers) => offers.length > 1);
  const [before, { offers, token }] = [await position(), await glance(tab)];
  await tab.press(token);
  await tab.find(".take-back");
  assert.notEqual(await position(), before);
  await keep(tab, "take-back");
  await tab.click("Take back");
  await tab.find(".story", "takes that back");
  assert.equal(await position(), before);
  assert.deepEqual((await glance(tab)).offers, offers);
}

/** Answers the open lesson with its first choice or its last. Returns whether that was right. @param {Tab} tab */
async function answer(tab, last = false) {
  await tab.find(".offer");
  const key = await tab.run((last) => {
    const offer = [...document.querySelectorAll(".offer")].at(last ? -1 : 0);
    return offer.querySelector(".piece")?.dataset.number ?? (last ? "h" : "r");
  }, last);
  await tab.press(key);
  await tab.find(".compared");
  return !(await tab.text(".headline")).includes("costs");
}

/** @param {Tab} tab on the first screen */
export async function practise(tab) {
  if (tab.browser.name === "chromium") await tab.resize(PHONE);
  await tab.click("Practise");
  await tab.find(".story", "A new position");
  await audit(tab);
  // The first choice and the last take turns, so a wrong answer comes before long.
  for (let turn = 0; await answer(tab, turn % 2 === 1); turn++) {
    await tab.click("Next");
    if (turn % 8 === 7) await tab.click("Another round");
  }
  const missed = await tab.text(".compared");
  assert.match(missed, /Played: .*Better: .* It /s);
  assert.deepEqual(await tab.run(outOfView), []);
  await audit(tab);
  await clickAll(tab, "Back", "Practise");
  await until("the missed position", async () => /missed/.test(await tab.text(".story")));
  await keep(tab, "missed");
}

/** Steps through Ann's mistakes by key, if she has made any. @param {Tab} tab at a review */
export async function seeMistakes(tab) {
  const review = await tab.text("main");
  assert.match(review, /What decided it.*decide this game.*biggest swing/s);
  if (review.includes("Ann played well") || review.includes("Ann had no real choice")) return;
  await tab.click("See Ann’s mistakes");
  await tab.find(".compared", "Better:");
  await audit(tab);
  const count = Number(/Mistake 1 of (\d+)/.exec(await tab.text(".now"))[1]);
  for (let number = 1; number <= count; number++) {
    await tab.find(".now", `Mistake ${number} of`);
    await tab.press(RIGHT);
  }
  await tab.find(".chart");
}
