// The time from each frame to the next while a token moves.

import { Host } from "../steps.js";
import { onPhone, playUnseen, slowly, startLudo } from "./phone.js";

const FRAMES = 200;

/** Runs in the page. Plays on at the normal pace until it has timed enough frames. @param {number} count */
async function timeFrames(count) {
  const gaps = [];
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...how) {
    const animation = animate.apply(this, how);
    const frame = (before) =>
      requestAnimationFrame((now) => {
        if (before) gaps.push(now - before);
        if (this.isConnected && animation.playState === "running") frame(now);
      });
    frame(null);
    return animation;
  };
  while (gaps.length < count) {
    await window.appearance(".offer, .winner");
    await new Promise((resolve) => setTimeout(resolve, 100));
    if (document.querySelector(".winner")) break;
    document.querySelector(".offer:last-child")?.click();
  }
  return gaps;
}

/** @param {import("../../driver.js").Tab} tab @param {number} people @param {number} bots @param {number} rolls */
async function framesAt(tab, people, bots, rolls) {
  do {
    await tab.load((await Host.local()).url);
    await tab.run(startLudo, people, bots);
  } while (!(await tab.run(playUnseen, rolls)));
  await tab.find(".offer");
  await Host.stopAll();
  return slowly(() => tab.run(timeFrames, FRAMES));
}

export function frames() {
  return onPhone(async (tab) => ({
    frames: await framesAt(tab, 1, 3, 100),
    lateFrames: await framesAt(tab, 6, 0, 2000),
  }));
}
