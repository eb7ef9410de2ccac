// The steps of the scenario about a table of six.

import assert from "node:assert/strict";

import { DESKTOP, PHONE, until } from "./driver.js";
import { audit, clickAll, enter, isChoice, keep, openPage, play, setPace } from "./game.js";
import { cutOff, lengthenMoves, outOfView, squeezed } from "./looks.js";

/** @import { Browser } from "./driver.js" */

const NAMES = ["Grandma", "Ben", "María del Carmen Jiménez", "Dee", "Eve", "Farid"];
const SMALL_PHONE = { width: 320, height: 568 };
const VIEWS = [
  SMALL_PHONE,
  { width: 360, height: 640 },
  PHONE,
  { width: 390, height: 844 },
  { width: 640, height: 360 },
  DESKTOP,
];

/** Runs in the page. Takes every first offer to the end, unseen, since seven windows are slow to paint. */
function playOn() {
  document.body.style.display = "none";
  const timer = setInterval(() => {
    document.querySelector(".offer")?.click();
    if (!document.querySelector(".result")) return;
    document.body.style.display = "";
    clearInterval(timer);
  }, 20);
}

/** The laptop is only the board. They finish a short Double Hog, or with WHOLE_LUDO set their Ludo. @param {Browser} browser */
export async function sixPhones(browser) {
  const { node, tab, guestUrl } = await openPage(browser, "--guests");
  await setPace(tab, "Instant");
  await clickAll(tab, "Play Ludo", "Remove player 1");
  const phones = [];
  for (const name of NAMES) {
    const phone = await enter(browser, guestUrl, name);
    await setPace(phone, "Instant");
    // One browser's windows share storage, and the next phone must come as a stranger.
    await phone.run(() => localStorage.clear());
    await phone.resize(SMALL_PHONE);
    phones.push(phone);
  }
  await tab.find(".suggestion", "Ludo for 6 is a long game");
  await audit(tab);
  await clickAll(tab, "Play Quick Ludo", "House rules");
  await tab.fill("input[type=number]", "1");
  await tab.click("Start the game");

  for (const phone of phones) {
    await phone.find(".board .piece.cyan");
    await keep(phone, "six");
    assert.deepEqual(await phone.run(outOfView), []);
    assert.deepEqual([await phone.run(cutOff), await phone.run(squeezed)], [[], []]);
  }
  if (!process.env.WHOLE_LUDO) {
    await clickAll(
      tab,
      "Leave",
      "Pause",
      "Play Double Hog",
      "Remove player 1",
      "Farid",
      "House rules",
    );
    await tab.fill("input[type=number]", "20");
    await tab.click("Start the game");
    for (const phone of phones) await phone.find(".tray");
  }
  for (const screen of [tab, ...phones]) await screen.run(playOn);
  const report = await until("a finished record", async () => {
    const latest = (await tab.text(".winner")) && node.verifyLatest();
    return latest.status === "finished" && latest;
  });
  assert.deepEqual(report.seats.toSorted(), NAMES.toSorted());
  for (const phone of phones) await phone.find(".winner", `${report.seats[report.winner]} wins!`);
  await tab.click("Review");
  await tab.find(".chart polyline.cyan");
  await keep(tab, "six-review");
}

/** One person and five bots, in both games, with a hint on show. @param {Browser} browser */
export async function sixInView(browser) {
  const { tab } = await openPage(browser);
  const look = async (/** @type {(offers: string[]) => boolean} */ isFull) => {
    await tab.click("Start the game");
    while (!(await play([tab], isFull))) await clickAll(tab, "Rematch");
    await tab.press("t");
    await tab.find(".hint");
    for (const view of VIEWS) {
      await tab.resize(view);
      await tab.run(lengthenMoves);
      await keep(tab, `six-${view.width}`);
      const hidden = await tab.run(outOfView, ".dock button, .hint, .tray, .area .board");
      const faults = [hidden, await tab.run(cutOff), await tab.run(squeezed)];
      assert.deepEqual(faults.flat(), [], `${view.width} by ${view.height}`);
    }
    await clickAll(tab, "Leave", "Pause");
  };
  await setPace(tab, "Instant");
  await keep(tab, "home");
  await clickAll(tab, "Quick Ludo", "Bot", "Bot", "House rules");
  await tab.fill("input[type=number]", "4");
  await look((offers) => offers.length > 2);
  await clickAll(tab, "Big pig", "Bot", "Bot", "Bot", "Bot");
  await look(isChoice);
}
