// The site with no node anywhere.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { ENTER, until } from "../driver.js";
import { audit, clickAll, isChoice, Node, play, setPace } from "../game.js";
import { download, drop, forge, Host, pick, putFiles } from "./steps.js";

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

/** With no cache of the browser's own, only what the site has kept can help it. */
const uncachedHost = async () => (await Host.local()).order("no-store");

/** @param {Tab} tab */
function untilKept(tab) {
  return until("the site to be kept", () => tab.run(() => !!navigator.serviceWorker.controller));
}

/** The first screen shows sooner, but a set-up needs the program. @param {Tab} tab */
async function untilLoaded(tab) {
  await tab.click("Play Ludo");
  await tab.find("button", "Start the game");
  await tab.click("Back");
}

/** The labels of a group of radio buttons. @param {Tab} tab @param {string} legend */
async function labelsOf(tab, legend) {
  const read = (legend) =>
    [...legend.parentNode.querySelectorAll("label")].map((label) => label.textContent);
  return tab.run(read, await tab.find("legend", legend));
}

/** Plays on to a choice, and has the expert advise there. @param {Tab} tab */
async function getHint(tab) {
  // A short game can go by with no choice in it.
  while (!(await play([tab], isChoice))) {
    await tab.click("Rematch");
    await tab.find(".offer");
  }
  await tab.press("t");
  await tab.find(".hint");
}

/** Changes to each language in turn, and back to English. @param {Tab} tab */
async function speakEveryLanguage(tab) {
  await tab.click("Settings");
  const [english, ...others] = await labelsOf(tab, "Language");
  assert.ok(others.length >= 3);
  for (const name of [...others, english]) {
    const tag = await tab.run((label) => label.lang, await tab.find("bdi", name));
    await tab.click(name);
    await until(name, () => tab.run((tag) => document.documentElement.lang === tag, tag));
  }
  await tab.click("Close");
}

/** @param {Tab} tab @param {string} game */
async function tryPresets(tab, game) {
  await tab.click(`Play ${game}`);
  const presets = await labelsOf(tab, "Preset");
  await tab.click("Back");
  // What is kept does not depend on the engine, so the slower ones try only the last.
  for (const preset of tab.browser.name === "chromium" ? presets : presets.slice(-1)) {
    await clickAll(tab, `Play ${game}`, preset);
    await tab.click("Expert", "label");
    await tab.click("Start the game");
    await getHint(tab);
    await clickAll(tab, "Leave", "Pause");
  }
}

/** @param {Browser} browser */
export async function everythingOffline(browser) {
  const host = await uncachedHost();
  const tab = await browser.open(host.url);
  await tab.find(".trust", "localhost");
  assert.ok(!["weights", "pig", "es-", "licences"].some((name) => host.hasSent(name)));
  if (browser.name === "chromium") {
    // A look at the first screen is enough.
    await tab.load("about:blank");
    await until("the last file", () => host.hasSent("licences"));
    await tab.load(host.url);
  } else {
    await startLongGame(tab);
    await rollOnce(tab);
    await clickAll(tab, "Leave", "Pause");
  }
  await untilKept(tab);
  await host.stop();
  // Firefox's driver reloads past the service worker, as Shift does.
  await tab.load(host.url);

  await setPace(tab, "Instant");
  await speakEveryLanguage(tab);
  const ludo = await playExpert(tab, "Ludo", "Quick");
  await playExpert(tab, "Double Hog", "Pig");
  await audit(tab);
  await tab.click("Standings");
  await tab.find(".standings", "of 1");
  await clickAll(tab, "Back", "Saved games", "Review");
  await tab.find(".chart");
  await clickAll(tab, "Back", "Back", "Practise");
  await tab.find(".offer");
  await tab.click("Back");

  await drop(tab, ludo);
  await tab.find(".checked", "Valid");
  await clickAll(tab, "Close", "To the end");
  await tab.find(".story", "wins!");
  await tab.click("Back");
  const damaged = ludo.with(ludo.length >> 1, ludo[ludo.length >> 1] ^ 1);
  for (const [cause, record] of Object.entries({ damaged, signature: forge(ludo) })) {
    await pick(tab, record);
    await tab.find(".toast.bad", cause);
    await tab.find(".tiles");
    assert.equal(await tab.text("dialog"), "");
  }

  for (const game of ["Ludo", "Double Hog"]) await tryPresets(tab, game);

  const follow = async (link) => (await fetch(link.href)).text();
  const licences = await tab.run(follow, await tab.find("a", "Licences"));
  for (const notice of ["ed25519-dalek", "isis agora lovecruft", "xz-decompress", "Igalia"]) {
    assert.ok(licences.includes(notice), notice);
  }
  assert.ok(!licences.includes("tokio"));
  assert.equal(Node.running.size, 0);
  // A browser logs its look for a new version as an error.
  for (const error of await browser.takeErrors()) assert.match(error, /offline\.js/);
}

/** @param {Browser} browser */
export async function firstDownload(browser) {
  const host = await Host.local();
  const tab = await browser.open(host.url);
  await clickAll(tab, "Settings", "हिन्दी");
  // A word from near its file's end shows that none has slipped to another's id.
  await until("Hindi", async () => (await tab.text("a")).includes("लाइसेंस"));
  await tab.click("", "dialog .title button");
  await tab.click("", ".cover");
  await tab.click("", "button.primary.big");
  await rollOnce(tab);
  await untilKept(tab);
  const [first, all] = [host.bytesBeforeFirstRoll(), host.sent.map(({ bytes }) => bytes)];
  console.log(
    `${first} bytes before the first roll, of ${all.reduce((sum, bytes) => sum + bytes)}`,
  );
  assert.ok(first < 600_000);
}

/** The network goes before the page has fetched the rest. @param {Browser} browser */
export async function offlineTooSoon(browser) {
  const host = await uncachedHost();
  const tab = await browser.open(host.url);
  await untilLoaded(tab);
  await host.stop();
  await clickAll(tab, "Settings", "Español");
  await until("the advice", async () => (await tab.text(".toast.bad")).includes("reload the page"));
  await browser.takeErrors();
}

/** @param {Tab} tab */
const versionOf = (tab) => tab.run(() => document.querySelector("meta[name$=version]").content);

/** The address of each file in any cache. @param {Tab} tab @returns {Promise<string[]>} */
function keptFiles(tab) {
  return tab.run(async () => {
    const lists = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(lists)).flat().map(({ url }) => url);
  });
}

/** @param {Browser} browser */
export async function newVersionInMidGame(browser) {
  const host = await uncachedHost();
  const tab = await browser.open(host.url);
  await setPace(tab, "Instant");
  await startLongGame(tab, "Big pig");
  await rollOnce(tab);
  await untilKept(tab);
  const [version, oldFiles] = [await versionOf(tab), await keptFiles(tab)];

  await host.order("publish");
  await tab.run(async () => {
    navigator.serviceWorker.oncontrollerchange = () => (window.isReplaced = true);
    await (await navigator.serviceWorker.ready).update();
  });
  await until("the new version", () => tab.run(() => window.isReplaced));
  const second = await browser.open(host.url);
  await second.find("button", "Play Ludo");
  assert.notEqual(await versionOf(second), version);

  await speakEveryLanguage(tab);
  await getHint(tab);
  // It would need its other files if its worker had to start again.
  const areThere = (urls) => Promise.all(urls.map(async (url) => (await fetch(url)).ok));
  assert.ok((await tab.run(areThere, oldFiles)).every(Boolean));

  // The new version resumes the game, and the old one goes once no other page is open.
  await second.load("about:blank");
  await tab.load(host.url);
  await tab.find(".offer");
  const isOld = (url) => oldFiles.includes(url);
  await until("the old files to go", async () => !(await keptFiles(tab)).some(isOld));
  assert.equal((await keptFiles(tab)).length, oldFiles.length);
}

/** @param {Browser} browser */
export async function noServiceWorker(browser) {
  const host = await uncachedHost();
  const tab = await browser.open("about:blank");
  await tab.beforeEachLoad(() => {
    delete Navigator.prototype.serviceWorker;
    navigator.storage.persist = async () => !(window.wasAsked = true);
  });
  await tab.load(host.url);
  await setPace(tab, "Instant");
  await startLongGame(tab, "Big pig");
  await rollOnce(tab);
  await until("the last file", () => host.hasSent("weights-3"));
  await host.order("publish");
  await speakEveryLanguage(tab);
  await getHint(tab);
  await clickAll(tab, "Leave", "Pause");
  await tab.find(".trust", "may delete your games");
  assert.ok(await tab.run(() => window.wasAsked));
}

/** No bot wins it within a few turns. @param {Tab} tab @param {...string} presets one at most */
async function startLongGame(tab, ...presets) {
  await clickAll(tab, "Play Double Hog", ...presets, "House rules");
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

/** A long game at a new origin, played up to its first question. @param {Browser} browser */
async function atFirstChoice(browser) {
  const { url } = await Host.local();
  const tab = await browser.open(url);
  await setPace(tab, "Instant");
  await startLongGame(tab);
  await tab.find(".offer");
  return { url, tab };
}

/** @param {Browser} browser */
export async function storageCloses(browser) {
  const { url, tab } = await atFirstChoice(browser);
  // An upgrade that is given up closes the worker's connection and keeps the data, as iOS does.
  const interrupt = () =>
    new Promise((done) => {
      const request = indexedDB.open("fairroll", 2);
      request.onupgradeneeded = () => request.transaction.abort();
      request.onerror = (event) => done(event.preventDefault());
    });
  await tab.run(interrupt);
  await rollOnce(tab);
  await tab.find(".offer");
  const story = await tab.text(".story");
  await tab.load();
  await tab.find(".offer");
  assert.equal(await tab.text(".story"), story);

  // The data is cleared, and another tab has made a new database by the time of the next roll.
  await tab.run(
    () => new Promise((done) => (indexedDB.deleteDatabase("fairroll").onsuccess = () => done())),
  );
  await untilLoaded(await browser.open(url));
  await tab.press("r");
  await tab.find(".warning", "can't save the game");
  assert.equal(await tab.text(".story"), story);
}

/** @param {Browser} browser */
export async function storageFails(browser) {
  const { tab } = await atFirstChoice(browser);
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
  await untilLoaded(tab);
  await putFiles(tab, JSON.parse(readFileSync("tests/samples/v2/browser.json", "utf8")));
  await tab.load();
  await tab.find(".row", "first to 500");
  await tab.click("Resume", "button.primary");
  await tab.find(".story", "Zoë rolls 5 and 5");
  await tab.press("r");
  await tab.find(".story", "Zoë rolls 1 and 5");
}

/**
 * All that a release stored for a player: her settings, her rules, two finished games and a paused one.
 * @param {Browser} browser @param {string} sample @param {string} won @param {string} nextRoll
 */
async function openInUse(browser, sample, won, nextRoll) {
  const stored = JSON.parse(readFileSync(`tests/samples/${sample}`, "utf8"));
  const tab = await browser.open((await Host.local()).url);
  await untilLoaded(tab);
  await putFiles(tab, stored);
  await tab.run((local) => void Object.assign(localStorage, local), stored.local);
  await tab.load();
  await tab.find(".row", "500");
  const looks = await tab.run(({ lang, dataset } = document.documentElement) => [
    lang,
    dataset.theme,
  ]);
  assert.deepEqual(looks, ["es", "dark"]);
  await clickAll(tab, "Ajustes", "English");
  await tab.find(":checked + span", "Instant");
  await clickAll(tab, "Close", "Standings");
  await tab.find(".standings", `Zoë${won}`);
  await clickAll(tab, "Back", "Play Double Hog", "Sunday", "House rules");
  assert.equal(await tab.run((goal) => goal.value, await tab.find("input[type=number]")), "33");
  await tab.click("Back");
  await tab.click("Resume", "button.primary");
  await tab.find(".offer");
  await tab.press("r");
  await tab.find(".story", nextRoll);
}

/** @param {Browser} browser */
export async function storedInUse(browser) {
  await openInUse(browser, "v2/browser-in-use.json", "1 of 2", "Zoë rolls 6 and 2");
  await openInUse(browser, "v3/browser.json", "0 of 2", "Zoë rolls 5 and 6");
}

/** They have no notes, and are more than the worker reads at once. @param {Browser} browser */
export async function manyRecords(browser) {
  const record = readFileSync("tests/samples/v3/six/games/a1af2aeff079-674618f2.fairroll");
  const names = Array.from({ length: 14 }, (_, number) => `games/copy-${number}.fairroll`);
  const tab = await browser.open((await Host.local()).url);
  await untilLoaded(tab);
  await putFiles(tab, {
    files: names.map((name) => [name, { length: record.length, modified: 1 }]),
    parts: names.map((name) => [[name, 0], record.toString("base64")]),
  });
  await tab.load();
  await tab.click("Saved games");
  await tab.find(".row");
  assert.equal((await tab.text(".row")).match(/Ben won/g).length, names.length);
}
