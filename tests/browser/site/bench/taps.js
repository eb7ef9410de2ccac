// From a tap to the first frame that answers it, through the menus and in a game.

import { setTimeout as sleep } from "node:timers/promises";

import { Host } from "../steps.js";
import { onPhone, slowly, startLudo } from "./phone.js";

const TOURS = 2;
const TAPS_IN_GAME = 32;
/** Each is a selector, or the words of a button. */
const TOUR = [
  ...["Settings", "Fast", "Close", "Rules", "Close", "Saved games", "Back", "Standings", "Back"],
  ...[
    "Play Double Hog",
    "Back",
    "Play Ludo",
    "Expert",
    "Easy",
    "Quick",
    "Classic",
    "Start the game",
  ],
  ...[".offer", "Rules", "Close", "Settings", "Normal", "Close", "Leave", "Pause"],
];
/** The driver keeps out of the page for this long after a tap. A finger is no quicker. */
const REST_MS = 150;

/**
 * Runs in the page, before its own scripts. A tap is answered by the frame after the document has
 * first changed, and no sooner than the browser says that the tap's own frame was on the screen.
 */
function timeTaps() {
  window.taps = [];
  addEventListener(
    "pointerup",
    ({ timeStamp, target }) => {
      const tap = { at: timeStamp, on: target.closest("button, label")?.textContent, millis: 0 };
      // A move that is made unasked can take its button from under the finger.
      if (tap.on === undefined) return;
      window.taps.push(tap);
      const answer = () => {
        observer.disconnect();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => (tap.millis = Math.max(tap.millis, performance.now() - timeStamp));
        requestAnimationFrame(() => port2.postMessage(null));
      };
      const observer = new MutationObserver((changes) => {
        if (changes.some(({ attributeName }) => attributeName !== "aria-busy")) answer();
      });
      // A setting's button shows that it is chosen with no change to the document.
      if (target.closest("dialog label")) target.addEventListener("click", answer, { once: true });
      const everything = { childList: true, attributes: true, characterData: true };
      observer.observe(document, { ...everything, subtree: true });
    },
    true,
  );
  new PerformanceObserver((list) => {
    for (const { name, startTime, duration } of list.getEntries()) {
      const tap = name === "click" && window.taps.find(({ at }) => Math.abs(at - startTime) < 1);
      if (tap) tap.millis = Math.max(tap.millis, duration);
    }
  }).observe({ type: "event", durationThreshold: 16 });
}

/** Runs in the page. Where to tap, once that is on the screen. @param {string} what */
async function aim(what) {
  const within = document.querySelector("dialog") ? "dialog" : "#app";
  const element = await (what.startsWith(".")
    ? window.appearance(what)
    : window.appearance(`${within} :is(button, label)`, what));
  element.scrollIntoView({ block: "nearest" });
  if (what !== ".offer" && !element.closest("header")) element.scrollIntoView({ block: "center" });
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 200)));
  if (!element.isConnected) return aim(what);
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** @param {import("../../driver.js").Tab} tab @param {string} what */
async function tap(tab, what) {
  const touchPoints = [await tab.run(aim, what)];
  await tab.devtools("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await sleep(40);
  await tab.devtools("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await sleep(REST_MS);
}

export function taps() {
  return onPhone(async (tab) => {
    await tab.devtools("Emulation.setTouchEmulationEnabled", { enabled: true });
    await tab.beforeEachLoad(timeTaps);
    await tab.load((await Host.local()).url);
    await tab.find(".cover");
    const take = () => tab.run(() => window.taps.splice(0));
    return slowly(async () => {
      await sleep(1000);
      for (let tour = 0; tour < TOURS; tour++) for (const what of TOUR) await tap(tab, what);
      const inMenus = await take();
      await tab.run(startLudo, 4, 0);
      await tab.run(() => window.ask({ ask: "settings", pace: "fast" }));
      for (let count = 0; count < TAPS_IN_GAME; count++) await tap(tab, ".offer");
      const inGame = await take();
      const all = [...inMenus, ...inGame];
      const slowest = all.toSorted((a, b) => b.millis - a.millis).slice(0, 12);
      return {
        taps: all.map(({ millis }) => millis),
        tapsInGame: inGame.map(({ millis }) => millis),
        slowestTaps: slowest.map(({ on, millis }) => `${on} ${Math.round(millis)}`).join(", "),
      };
    });
  });
}
