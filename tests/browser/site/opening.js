// The site's first screen, which a newcomer has before the program has come.

import assert from "node:assert/strict";

import { ENTER, PHONE, until } from "../driver.js";
import { clickAll, keep } from "../game.js";
import { Host } from "./steps.js";

/** @import { Browser, Tab } from "../driver.js" */

/** A first visit to a host that keeps the program back. @param {Browser} browser */
async function visitEarly(browser, fragment = "") {
  const host = await (await Host.local()).order("withhold");
  return { host, tab: await browser.open(host.url + fragment, PHONE) };
}

/** What the screen says, and where its buttons are. @param {Tab} tab */
function appearance(tab) {
  const place = (button) => [button.textContent, button.offsetLeft, button.offsetTop];
  return tab.run(`() => [...document.querySelectorAll("button, h1, p")].map(${place})`);
}

/** @param {Browser} browser */
export async function beforeTheProgram(browser) {
  const { host, tab } = await visitEarly(browser);
  await tab.find("button", "Quick Ludo");
  await keep(tab, "early");
  await tab.click("Rules", ".tile");
  await tab.find(".bullets li");
  await clickAll(tab, "Close", "Settings", "اردو");
  await tab.find("[dir=rtl] .title");
  await tab.click("", "dialog .title button");
  const early = await appearance(tab);
  await keep(tab, "early-urdu");
  await tab.click("", ".cover.is-ludo");
  await tab.click("", "header > button");
  await tab.click("", ".cover.is-hog");
  await tab.find("[role=status]", "Fairroll");
  await keep(tab, "early-tap");

  await host.order("release");
  await tab.find("button.primary.big");
  assert.doesNotMatch(await tab.text("main"), /[a-z]{3} [a-z]{3}/);
  await tab.click("", "header > button");
  await tab.find(".cover");
  assert.deepEqual(await appearance(tab), early);
  await keep(tab, "loaded-urdu");
}

/** @param {Browser} browser */
export async function invitedBeforeTheProgram(browser) {
  const { host, tab } = await visitEarly(browser, "#fr1cutshort");
  await tab.find("form input");
  await keep(tab, "early-invited");
  await tab.fill("form input", `Ann${ENTER}`);
  await tab.find("[role=status]", "loading");
  await keep(tab, "early-seated");
  await host.order("release");
  await tab.find(".toast.bad", "link");
  assert.equal(await tab.run((field) => field.value, await tab.find("form input")), "Ann");

  const pupil = await visitEarly(browser);
  await pupil.tab.click("Practise");
  await pupil.host.order("release");
  await pupil.tab.find(".offer");

  const cut = await visitEarly(browser);
  await cut.tab.click("Play Ludo");
  await cut.host.stop();
  await cut.tab.find("p", "could not start");
  await keep(cut.tab, "early-offline");
  await browser.takeErrors();
}

/** Nothing moves under the finger of someone who comes back. @param {Browser} browser */
export async function savedGameComesFirst(browser) {
  const host = await Host.local();
  const tab = await browser.open(host.url, PHONE);
  await clickAll(tab, "Play Ludo", "Start the game");
  await tab.find(".story");
  await clickAll(tab, "Leave", "Pause");
  await tab.find("button.primary", "Resume");
  await tab.run(async () => void (await navigator.serviceWorker.register("offline.js")));
  await until("the site to be kept", () => tab.run(() => !!navigator.serviceWorker.controller));
  await host.stop();
  await tab.beforeEachLoad(() => {
    const note = () => (window.first ||= document.querySelector("#app")?.textContent);
    new MutationObserver(note).observe(document, { childList: true, subtree: true });
  });
  await tab.load(host.url);
  assert.match(await until("a screen", () => tab.run(() => window.first)), /Resume.*Play again/);
  await keep(tab, "kept");
  // A browser logs its look for a new version as an error.
  for (const error of await browser.takeErrors()) assert.match(error, /offline\.js/);
}
