// What a visit downloads, and how long it takes to its first screen and to Roll.

import { setTimeout as sleep } from "node:timers/promises";

import { until } from "../../driver.js";
import { clickAll } from "../../game.js";
import { Host } from "../steps.js";
import { onPhone, playUnseen, RATE, slowly } from "./phone.js";

const [VISITS, LATER_VISITS] = [5, 3];
/** The length of the game that a later visit resumes. */
const SAVED_ROLLS = 100;

/**
 * Runs in the page, before its own scripts. It presses each button that the address names as soon
 * as that has been on the screen, and notes when the first screen and Roll have.
 */
function hurry() {
  /** When the browser says that the element's text has reached the screen. */
  const shown = (element) =>
    new Promise((resolve) => {
      new PerformanceObserver((list) => {
        const entry = list.getEntries().find((entry) => entry.element === element);
        if (entry) resolve(entry.renderTime);
      }).observe({ type: "element" });
      element.setAttribute("elementtiming", "timed");
    });
  const visit = async () => {
    const firstScreen = await shown(await window.appearance(".cover b"));
    for (const label of new URLSearchParams(location.search).getAll("press")) {
      const button = await window.appearance("button", label);
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      button.click();
      // With four people, no bot has the first turn.
      const edits = [...Array(3).fill({ remove: 1 }), ...Array(3).fill({ add: "person" })];
      if (label === "Play Ludo") window.ask({ ask: "edit", edits });
    }
    return { firstScreen, roll: await shown(await window.appearance(".offer span", "Roll")) };
  };
  window.times = visit();
}

/** @param {import("../../driver.js").Tab} tab @param {Host} host @param {...string} labels */
async function visit(tab, host, ...labels) {
  // A tab that was at a table would go back there by itself.
  await tab.run(() => location.origin !== "null" && sessionStorage.clear());
  await tab.post("/url", { url: "about:blank" });
  await tab.devtools("ServiceWorker.enable");
  await tab.devtools("ServiceWorker.stopAllWorkers");
  await tab.devtools("ServiceWorker.disable");
  await sleep(400);
  const presses = new URLSearchParams(labels.map((label) => ["press", label]));
  return slowly(async () => {
    await tab.post("/url", { url: `${host.url}?${presses}` });
    return tab.run(() => window.times);
  });
}

/** Runs in the page. How long a worker takes over a fixed sum shows whether it is slowed too. */
function timeWorker() {
  const sum = `const began = performance.now();
    for (let n = 0, x = 1; n < 5e7; n++) self.x = x = (x * 31 + n) | 0;
    postMessage(performance.now() - began);`;
  const worker = new Worker(URL.createObjectURL(new Blob([sum])));
  return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
}

export function visits() {
  return onPhone(async (tab) => {
    const atFullSpeed = await tab.run(timeWorker);
    const workerSlowdown = (await slowly(() => tab.run(timeWorker))) / atFullSpeed;
    await tab.beforeEachLoad(hurry);

    const [first, again, resumed] = [[], [], []];
    let host;
    for (let count = 0; count < VISITS; count++) {
      // Each host is a new origin, so nothing is cached.
      await Host.stopAll();
      host = await Host.local(RATE);
      first.push(await visit(tab, host, "Play Ludo", "Start the game"));
    }
    await tab.click("Roll");
    await until("the site to be kept", () => tab.run(() => !!navigator.serviceWorker.controller));
    for (let count = 0; count < LATER_VISITS; count++) {
      again.push(await visit(tab, host, "Play again"));
    }
    await tab.run(playUnseen, SAVED_ROLLS);
    for (let count = 0; count < LATER_VISITS; count++) {
      resumed.push(await visit(tab, host, "Resume"));
    }
    return {
      workerSlowdown,
      firstScreen: first.map(({ firstScreen }) => firstScreen),
      firstRoll: first.map(({ roll }) => roll),
      secondScreen: [...again, ...resumed].map(({ firstScreen }) => firstScreen),
      secondRoll: again.map(({ roll }) => roll),
      resumedRoll: resumed.map(({ roll }) => roll),
    };
  });
}

export function download() {
  return onPhone(async (tab) => {
    const bytes = [];
    for (const language of ["English", "हिन्दी"]) {
      const host = await Host.local();
      await tab.load(host.url);
      await clickAll(tab, "Settings", language);
      await tab.click("", "dialog .title button");
      await tab.click("", ".cover");
      await tab.click("", "button.primary.big");
      await tab.find(".story");
      bytes.push(host.bytesBeforeFirstRoll());
    }
    return { bytes };
  });
}
