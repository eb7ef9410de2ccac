// The site with no node anywhere.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { ENTER, until } from "../driver.js";
import { audit, clickAll, Node, play, setPace } from "../game.js";
import { download, drop, Host } from "./steps.js";

/** @import { Browser, Tab } from "../driver.js" */

/** Plays against one expert to the end, and has the native program check it. @param {Tab} tab @param {string} game @param {string} preset */
async function playExpert(tab, game, preset) {
  await clickAll(tab, `Play ${game}`, preset);
  if (game === "Ludo") await clickAll(tab, "Remove player 4", "Remove player 3");
  await tab.click("Expert", "label");
  if (game === "Ludo") await tab.click("Start the game");
  else {
    await tab.click("House rules");
    await tab.fill("input[type=number]", `20${ENTER}`);
  }
  await play([tab]);
  const { bytes, report } = await download(tab);
  assert.equal(report.status, "finished");
  const names = (await tab.text(".seat .who b")).split("\n");
  assert.equal(await tab.text(".winner"), `${names[report.winner]} wins!`);
  await tab.click("Home");
  return bytes;
}

/** @param {Browser} browser */
export async function wholeGames(browser) {
  const host = await Host.local();
  const tab = await browser.open(host.url);
  await tab.find(".trust", "localhost");
  assert.ok(!host.hasSent("weights"));
  await audit(tab);
  await setPace(tab, "Instant");
  const ludo = await playExpert(tab, "Ludo", "Quick");
  assert.ok(!host.hasSent("pig") && !host.hasSent("big-pig"));
  await playExpert(tab, "Double Hog", "Pig");
  assert.ok(host.hasSent("pig") && !host.hasSent("big-pig"));

  await until("the site to be kept", () => tab.run(() => !!navigator.serviceWorker.controller));
  await host.stop();
  if (browser.name === "chromium") await tab.devtools("Network.clearBrowserCache");
  // Firefox's driver reloads past the service worker, as Shift does.
  await tab.load(host.url);
  await playExpert(tab, "Double Hog", "Pig");
  await tab.click("Standings");
  await tab.find(".standings", "of 2");
  await clickAll(tab, "Back", "Saved games", "Review");
  await tab.find(".chart");
  await clickAll(tab, "Back", "Back");

  await drop(tab, ludo);
  await tab.find(".checked", "Valid");
  await clickAll(tab, "Close", "To the end");
  await tab.find(".story", "wins!");
  await tab.click("Back");
  await drop(tab, ludo.with(ludo.length >> 1, ludo[ludo.length >> 1] ^ 1));
  await tab.find(".toast.bad", "damaged");
  await tab.find("h1", "");
  assert.equal(await tab.text("dialog"), "");

  // Neither this language nor this table was ever fetched.
  await clickAll(tab, "Settings", "Español");
  await tab.find(".toast.bad", "needs the internet");
  await tab.load(host.url);
  await clickAll(tab, "Play Double Hog", "Big pig");
  // An expert who moves first would need the table before there is a game to save.
  await tab.click("Normal", "label");
  await tab.click("Start the game");
  await until("the advice", async () => {
    // Some of these keys come while the new worker is starting. They are few, since the advice goes
    // after some seconds, and a busy driver can take that long to press many.
    await tab.press("trt");
    return (await tab.text(".toast.bad")).includes("needs the internet");
  });
  await tab.find("button.primary", "Resume");
  assert.equal(Node.running.size, 0);
  // A browser logs each of those two downloads as an error.
  for (const error of await browser.takeErrors()) assert.match(error, /\.(ftl|bin)|offline\.js/);
}

/** No bot wins it within a few turns. @param {Tab} tab */
async function startLongGame(tab) {
  await clickAll(tab, "Play Double Hog", "House rules");
  await tab.fill("input[type=number]", `500${ENTER}`);
}

/** @param {Tab} tab */
async function rollOnce(tab) {
  const before = await tab.text(".story");
  await play([tab], (_, answers) => answers === 1);
  await until("the roll", async () => (await tab.text(".story")) !== before);
}

/** @param {Browser} browser */
export async function oneSeatOneTab(browser) {
  const { url } = await Host.local();
  const tab = await browser.open(url);
  await setPace(tab, "Instant");
  await startLongGame(tab);
  await rollOnce(tab);
  await tab.find(".offer");
  const story = await tab.text(".story");
  await tab.load();
  await tab.find(".offer");
  assert.equal(await tab.text(".story"), story);

  const second = await browser.open(url);
  await second.click("Resume", "button.primary");
  await second.find(".toast.bad", "another tab");
  await rollOnce(tab);
  await tab.find(".offer");
  const later = await tab.text(".story");
  await clickAll(tab, "Leave", "Pause");
  await second.click("Resume", "button.primary");
  await second.find(".offer");
  assert.equal(await second.text(".story"), later);
}

/** @param {Browser} browser */
export async function storageFails(browser) {
  const { url } = await Host.local();
  const tab = await browser.open(url);
  await setPace(tab, "Instant");
  await startLongGame(tab);
  await tab.find(".offer");
  const story = await tab.text(".story");
  // A later version of the site takes the database, which this one then can't open either.
  await tab.run(
    () => void (indexedDB.open("fairroll", 99).onsuccess = () => (window.isTaken = true)),
  );
  await until("the loss", () => tab.run(() => window.isTaken));
  await tab.press("r");
  await tab.find(".warning", "can't save the game");
  assert.equal(await tab.text(".story"), story);

  await tab.load();
  await tab.find(".toast.bad", "save nothing");
  await tab.find(".warning", "save nothing");
  await clickAll(tab, "Play Ludo", "Start the game");
  await tab.find(".toast.bad", "save nothing");
}

/** @param {Browser} browser */
export async function policy(browser) {
  const [host, elsewhere] = [await Host.local(), await Host.local()];
  const tab = await browser.open(host.url);
  await tab.find("button", "Play Ludo");
  await tab.run((url) => {
    document.body.append(Object.assign(new Image(), { src: url }));
    document.body.append(
      Object.assign(document.createElement("script"), { text: "window.ran = 1" }),
    );
  }, elsewhere.url);
  const refusals = () =>
    tab.run(() => window.errors.filter((error) => error.startsWith("security")));
  await until("two refusals", async () => (await refusals()).length === 2);
  assert.deepEqual([elsewhere.sent, await tab.run(() => "ran" in window)], [[], false]);
  await browser.takeErrors();
  if (browser.name !== "chromium") return;
  const { installabilityErrors } = await tab.devtools("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors, []);
}

/** What version 2 stored in a browser. It is never made again. @param {Browser} browser */
export async function storedSample(browser) {
  const { url } = await Host.local();
  const tab = await browser.open(url);
  await tab.find("button", "Play Ludo");
  const restore = ({ files, parts }) =>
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
  await tab.run(restore, JSON.parse(readFileSync("tests/samples/v2/browser.json", "utf8")));
  await tab.load();
  await tab.find(".row", "goal=500");
  await tab.click("Resume", "button.primary");
  await tab.find(".story", "Zoë rolls 5 and 5");
  await tab.press("r");
  await tab.find(".story", "Zoë rolls 1 and 5");
}
