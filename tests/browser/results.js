// The steps of the scenarios about resigning and side games.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { CLICK, PHONE, until } from "./driver.js";
import { audit, clickAll, enter, keep, Node, openPage, setPace } from "./game.js";
import { outOfView } from "./looks.js";

/** @import { Browser, Tab } from "./driver.js" */

const SMALL_PHONE = { width: 320, height: 568 };

/** Only Chromium can take any size. @param {Tab} tab */
async function assertFitsSmallPhone(tab) {
  if (tab.browser.name !== "chromium") return;
  await tab.resize(SMALL_PHONE);
  await keep(tab, "small");
  assert.deepEqual(await tab.run(outOfView), []);
  await tab.resize(PHONE);
}

/** Longer than any browser allows between the halves of a double click. */
const DOUBLE_CLICK_MS = 700;

/** @param {Browser} browser */
export async function resigning(browser) {
  const { node, tab, guestUrl } = await openPage(browser, "--guests");
  await tab.resize(PHONE);
  await clickAll(tab, "Play Ludo", "Start the game");
  await tab.find(".board");
  await tab.point(await tab.find("button", "Leave"), [...CLICK, ...CLICK]);
  await tab.find(".board, dialog");
  if (!(await tab.text("dialog"))) await tab.click("Leave");
  await audit(tab);
  await tab.click("Resign and play again");
  await tab.find(".wins", "1 won");
  await tab.find(".offer");
  await tab.press("x");
  await tab.click("Resign");
  await tab.find(".finale", "Ann: resigned");
  assert.equal(node.verifyLatest().counts, true);
  await audit(tab);
  await tab.click("Home");

  await setPace(tab, "Instant");
  const phone = await enter(browser, guestUrl, "Gus");
  await clickAll(tab, "Play Double Hog", "Remove player 3", "Pig", "Person", "Person");
  await clickAll(tab, "Start the game", "Be right back");
  await audit(tab);
  await tab.click("Ann steps away");
  await phone.find(".seat.away", "Ann");
  // The others' taps are not Ann's.
  await tab.click("", ".tray");
  await tab.find("button", "Ann is back");
  await audit(tab);
  await assertFitsSmallPhone(tab);
  await tab.click("Ann is back");
  await until("Ann's return", async () => !(await phone.text(".seat.away")));

  await phone.click("Leave");
  await audit(phone);
  await phone.click("Resign");
  await phone.find(".controls", "You are out of this game");
  await tab.find(".seat.out", "Gus");
  for (const name of ["Player 2", "Player 3"]) {
    await clickAll(tab, "Leave", "Someone here resigns");
    await tab.find("button", `${name} resigns`);
    assert.ok(!(await tab.text("dialog")).includes("Gus"));
    await audit(tab);
    // This button can lie where the last one did, and the page ignores half of a double click.
    await sleep(DOUBLE_CLICK_MS);
    await tab.click(`${name} resigns`);
    await tab.find(".seat.out", name);
  }
  await phone.find(".result", "Ann wins!");
  assert.ok(!(await phone.text(".finale")).includes("came back"));
}

/** @param {Browser} browser */
export async function sideGame(browser) {
  const host = "host ludo --seats 2 --name Ben --table Kitchen --interface lo";
  const ben = new Node(...host.split(" "));
  const { tab } = await openPage(browser, "--interface", "lo", "--grace", "1");
  await tab.resize(PHONE);
  await setPace(tab, "Instant");
  await tab.click("Nearby tables");
  await tab.click("Join", ".row button");
  await tab.click("Accept the rules");
  await tab.find(".board");
  await tab.click("Leave");
  await tab.find("small", "that result counts");
  await audit(tab);
  await tab.click("Close");

  await ben.event("start");
  ben.child.kill("SIGKILL");
  await until("the offer of a side game", async () => {
    await tab.press("r");
    return (await tab.text(".controls")).includes("counts for nobody");
  });
  await audit(tab);
  await tab.click("Play a side game");
  await tab.find(".side-game", "does not count");
  await tab.find(".offer");
  await audit(tab);

  const back = ben.restart("resume", "--interface", "lo");
  await tab.find(".seat-offer");
  await audit(tab);
  await assertFitsSmallPhone(tab);
  await tab.click("Back to the game");
  await until("the game itself", async () => !(await tab.text(".side-game")));
  await back.event("start");
  back.send("resign");
  await tab.find(".result", "Ann wins!");
  assert.equal((await back.event("end")).counts, true);
}
