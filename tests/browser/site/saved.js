// The benchmark's saved games, in the page and on the site. It prints each figure as a line of JSON.
// FEW and MANY name data folders with that many games, and LONG one with a long game.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { Node } from "../game.js";
import { onPhone, slowly } from "./bench/phone.js";
import { Host, putFiles } from "./steps.js";

/** @import { Tab } from "../driver.js" */

const { FEW, MANY, LONG } = process.env;
const CACHE = "standings-2.bin";
const ROUNDS = 3;
/** Each return to the first screen lists the games, and a person takes a moment to choose. */
const PAUSE_MS = 400;

const print = (line) => console.log(JSON.stringify(line));

/**
 * Runs in the page. Presses a button, or types a search, and times the frame that has `shown`.
 * @param {{ press?: string, search?: string, shown: string, text?: string }} step
 */
async function timed({ press, search, shown, text }) {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const target = await window.appearance(press ? "button" : "input", press);
  const began = performance.now();
  if (press) target.click();
  else Object.assign(target, { value: search }).dispatchEvent(new Event("input"));
  const opening = { whole: 0, firstProgress: null, longestFrame: 0 };
  const has = (element) => element.textContent.includes(text ?? "");
  for (let isShown = false; !isShown;) {
    await frame();
    const time = performance.now() - began;
    opening.longestFrame = Math.max(opening.longestFrame, time - opening.whole);
    opening.whole = time;
    if (document.querySelector("progress")) opening.firstProgress ??= time;
    isShown = [...document.querySelectorAll(shown)].some(has);
  }
  return opening;
}

/** @param {Tab} tab */
async function back(tab) {
  await tab.click("Back");
  await sleep(PAUSE_MS);
}

/** @param {string} folder */
const namesIn = (folder) => readdirSync(join(folder, "games")).map((name) => `games/${name}`);

/** Gives the site these files of a data folder. @param {Tab} tab @param {string} folder @param {string[]} names */
async function fill(tab, folder, names) {
  const stored = { files: [], parts: [] };
  for (const name of names.filter((name) => existsSync(join(folder, name)))) {
    const file = readFileSync(join(folder, name));
    const row = { length: file.length, modified: Date.now() };
    const bytes = file.toString("base64");
    const isRecord = name.endsWith(".fairroll");
    stored.files.push([name, isRecord ? row : { ...row, bytes }]);
    if (isRecord) stored.parts.push([[name, 0], bytes]);
  }
  await putFiles(tab, stored);
}

/** @param {Tab} tab @param {string} folder */
async function openPage(tab, folder) {
  await Node.stopAll();
  const node = new Node("web", "--port", "0", "--data-dir", folder);
  await tab.load((await node.event("web")).url);
}

/** @param {Tab} tab @param {string} folder */
async function openSite(tab, folder) {
  await tab.load((await Host.local()).url);
  // Its answer shows that the database has been made.
  await tab.click("Saved games");
  await tab.find(".empty", "Nothing yet");
  await fill(tab, folder, namesIn(folder));
}

/** @param {Tab} tab @param {string} place @param {string} folder */
async function lists(tab, place, folder) {
  const count = namesIn(folder).filter((name) => name.endsWith(".fairroll")).length;
  const times = { list: [], search: [], standings: [] };
  const time = async (step) => (await tab.run(timed, step)).whole;
  for (let round = 0; round < ROUNDS; round++) {
    // The page shows the list that it has, so this one begins with an empty one.
    await tab.click("Saved games");
    await time({ search: "nothing", shown: ".empty" });
    times.search.push(await time({ search: "zoe pig", shown: ".row" }));
    await time({ search: "nothing", shown: ".empty" });
    times.list.push(await time({ search: "", shown: ".row" }));
    await back(tab);
    times.standings.push(await time({ press: "Standings", shown: ".standings" }));
    await back(tab);
  }
  for (const [name, all] of Object.entries(times)) {
    print({ figure: `${place}'s ${name}`, count, times: all });
  }
}

/** @param {Tab} tab @param {string} where @param {(work: () => Promise<object>) => Promise<object>} pace */
async function longGame(tab, where, pace) {
  const open = async (what, step) => {
    const opening = await pace(() => tab.run(timed, step));
    print({ figure: `The long game's ${what}, ${where}`, opening });
  };
  await tab.click("Saved games");
  await open("replay", { press: "Replay", shown: ".odds" });
  await open("review from there", { press: "Review", shown: ".chart" });
  await back(tab);
  await back(tab);
  await open("practice", { press: "Practise", shown: ".offer" });
}

/** @param {Tab} tab */
async function coldSite(tab) {
  await tab.load();
  const opening = await tab.run(timed, { press: "Saved games", shown: ".row" });
  print({ figure: "The site's list of many games, at once after it has loaded", opening });
  await back(tab);
  const counting = await tab.run(timed, { press: "Standings", shown: "progress" });
  print({ figure: "Its standings with no cache", opening: { ...counting, whole: null } });
  await back(tab);
}

await onPhone(async (tab) => {
  for (const folder of [FEW, MANY]) {
    await openPage(tab, folder);
    await lists(tab, "The page", folder);
    await openSite(tab, folder);
    if (folder === MANY) await coldSite(tab);
    await fill(tab, folder, [CACHE]);
    await tab.load();
    await lists(tab, "The site", folder);
  }
  await openSite(tab, LONG);
  await tab.load();
  await longGame(tab, "on the phone", slowly);
  await openPage(tab, LONG);
  await longGame(tab, "in the page", (work) => work());
});
await Node.stopAll();
await Host.stopAll();
