// An owner, a guest and a member do whatever a browser lets them, and must then be able to finish.
// CARELESS=0..200 picks the seeds. A seed fixes what they try, but not the dice or the timing.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";

import { ENTER, PHONE, until } from "../driver.js";
import { clickAll, keep, Node } from "../game.js";
import { Host, SITE } from "./steps.js";

/** @import { Browser, Tab } from "../driver.js" */

const ACTS = 20;
const FLAGS = ["web", "--name", "Ann", "--site", SITE, "--grace", "3", "--pace", "instant"];
/** These would begin some other game, or one in a language that the players can't read. */
const OFF_LIMITS = /^(Start the game|Open the table|Play again|Change the game|Check a game)/;
/** What someone who wants to finish the game presses, the first that is there. */
const WAYS_ON = [
  "Close",
  "Move Gus to it",
  "Give Gus their seat",
  "Back to the game",
  "I'm back",
  "Ann is back",
  "Gus is back",
  "Let them back in",
  "Skip ahead",
  "Accept the rules",
  "Hold",
  "Roll",
  "Resume",
  "Back",
];
/** The same, once nothing else has helped for a while. */
const LAST_RESORTS = ["Play for Gus here", "Go on without them", "Play a side game"];

/** @param {number} seed */
function randomFrom(seed) {
  let state = seed * 7919 + 1;
  /** @type {<T>(items: T[]) => T} */
  const pick = (items) => {
    state = (state * 48271) % 2147483647;
    return items[(state >> 8) % items.length];
  };
  return pick;
}

/** Runs in the page. */
function look() {
  const top = document.querySelector("dialog") ?? document;
  const text = (selector) => document.querySelector(selector)?.textContent ?? "";
  window.buttons = [...top.querySelectorAll("button:enabled:not([lang]), summary")].filter(
    (button) => button.checkVisibility(),
  );
  return {
    isAway: !location.href.startsWith("http"),
    labels: window.buttons.map((button) => {
      const words = button.ariaLabel ?? button.textContent.trim();
      return button.matches(".offer") ? words.slice(0, 4) : words;
    }),
    title: text("main h1"),
    asked: text(".offer") && text(".headline"),
    own: [...document.querySelectorAll(".seat")]
      .filter((seat) => /\bYou\b/i.test(seat.innerText))
      .map((seat) => seat.innerText),
    asksName: Boolean(top.querySelector("form.card input")),
    isAtTable: Boolean(document.querySelector(".seat, .answer, .searching")),
    hasResult: Boolean(text(".result")),
  };
}

class Player {
  /** @param {string} name @param {Tab} tab @param {() => string} address what they would scan or open */
  constructor(name, tab, address) {
    Object.assign(this, { name, tab, address });
  }

  /** What is on the screen, which is never nothing, and never another's seat. */
  async look() {
    const seen = await until(`${this.name}'s page to draw`, async () => {
      const seen = await this.tab.run(look);
      return (seen.isAway || seen.title || seen.labels.length > 0) && seen;
    });
    // The owner's screen plays for a guest who has gone.
    const names = this.name === "Ann" ? /Ann|Gus/ : new RegExp(`${this.name}(?! \\()`);
    for (const seat of [seen.asked, ...seen.own].filter(Boolean)) assert.match(seat, names);
    return seen;
  }

  /** @param {number} index among the labels that were seen last */
  tap(index) {
    return this.tab.run((index) => window.buttons?.[index]?.click(), index);
  }

  async scan() {
    await this.tab.load("about:blank");
    await this.tab.load(this.address());
  }

  /** Takes one step towards the end of the game. Returns whether they are done with it. @param {boolean} isLate */
  async goOn(isLate) {
    const { isAway, labels, title, asksName, isAtTable, hasResult } = await this.look();
    const isShutOut = labels.length === 0 && title === "Goodbye";
    if (isAway || isShutOut) return void (await this.scan());
    if (asksName && (this.name === "Gus" || title.includes("invited"))) {
      return void (await this.tab.fill("form.card input", this.name + ENTER));
    }
    const ways = isLate ? [...WAYS_ON, ...LAST_RESORTS] : WAYS_ON;
    const index = ways.map((way) => labels.indexOf(way)).find((index) => index >= 0);
    if (index !== undefined) return void (await this.tap(index));
    const isIdleGuest = this.name === "Gus" && title.includes("Gus");
    return hasResult || !isAtTable || isIdleGuest;
  }
}

class Evening {
  /** What has been done, to explain a failure. @type {string[]} */
  story = [];

  /** @param {Browser} browser @param {number} seed */
  constructor(browser, seed) {
    this.browser = browser;
    this.pick = randomFrom(seed);
  }

  /** @param {Node} laptop */
  async use(laptop) {
    const { url, guest_url: link } = await laptop.event("web");
    const [, page, token] = link.match(/&guest=(.*)~(.*)/);
    Object.assign(this, { laptop, url, link, guestUrl: `${page}#${token}` });
  }

  async begin() {
    await this.use(new Node(...FLAGS));
    const addresses = { Ann: () => this.url, Gus: () => this.guestUrl, Cy: () => this.link };
    this.players = [];
    for (const [name, address] of Object.entries(addresses)) {
      const tab = await this.browser.open(address(), PHONE);
      this.players.push(new Player(name, tab, address));
    }
    const [ann, gus, cy] = this.players.map((player) => player.tab);
    await gus.fill("input", `Gus${ENTER}`);
    await gus.find("h1", "Gus");
    await clickAll(ann, "Open a table", "Double Hog", "House rules");
    await ann.fill("input[type=number]", "40");
    await clickAll(ann, "Remove player 4", "Open the table");
    await ann.find(".invitation");
    await cy.fill("form input", `Cy${ENTER}`);
    await cy.click("Accept the rules");
    for (const tab of [ann, gus, cy]) await tab.find(".hog");
  }

  /** @param {Player} player */
  async tapSomething(player) {
    const { labels } = await player.look();
    const allowed = [...labels.keys()].filter((index) => !OFF_LIMITS.test(labels[index]));
    const index = this.pick([...allowed, undefined]);
    this.story.push(`${player.name} taps ${labels[index]}`);
    await player.tap(index);
  }

  /** @param {Player} player */
  play(player) {
    return player.goOn(false);
  }

  /** @param {Player} player */
  reload({ tab }) {
    return tab.load();
  }

  /** @param {Player} player */
  async hide({ tab }) {
    await tab.setHidden(true);
    await sleep(this.pick([0, 300, 1000]));
    await tab.setHidden(false);
  }

  /** @param {Player} player */
  async goBack({ tab }) {
    await tab.run(() => history.back());
    await sleep(150);
  }

  /** @param {Player} player */
  async openSecondTab(player) {
    const tab = await this.browser.open(player.address(), PHONE);
    const second = new Player(player.name, tab, player.address);
    await this.play(second);
    const [kept, closed] = this.pick([
      [player.tab, second.tab],
      [second.tab, player.tab],
    ]);
    player.tab = kept;
    await this.browser.close(closed);
  }

  /** Both phones lose the laptop. @param {Player} player */
  async goOffline(player) {
    const rule = "chain input { type filter hook input priority 0; ip daddr 192.168.1.20 drop; }";
    execFileSync("nft", [`table inet offline { ${rule}; }`]);
    try {
      await this.tapSomething(player);
      await sleep(this.pick([500, 1500, 5000]));
    } finally {
      execFileSync("nft", ["delete table inet offline"]);
    }
  }

  async restartLaptop() {
    this.laptop.child.kill(this.pick(["SIGKILL", "SIGTERM"]));
    await this.laptop.exited;
    await this.use(this.laptop.restart(...FLAGS));
    await this.players[0].scan();
  }

  async beCareless() {
    const often = ["tapSomething", "play"].flatMap((act) => Array(10).fill(act));
    const acts = [...often, "reload", "reload", "hide", "hide", "goBack", "goBack"];
    acts.push("openSecondTab", "goOffline", "restartLaptop");
    for (let turn = 0; turn < ACTS; turn++) {
      const [player, act] = [this.pick(this.players), this.pick(acts)];
      this.story.push(`${player.name}: ${act}`);
      await this[act](player);
    }
  }

  /** Everyone gets to a result, or to a screen with no game left to go back to. */
  async finish() {
    const lateAt = Date.now() + 8000;
    await until("everyone to be done", async () => {
      const done = [];
      // A phone may wait for a table that nobody has opened, until its player gives up.
      const [ann, , cy] = this.players;
      const { title, labels } = await cy.look();
      if (Date.now() > lateAt && title === "One moment" && !(await ann.look()).isAtTable) {
        await cy.tap(labels.indexOf("Leave"));
      }
      for (const player of this.players) done.push(await player.goOn(Date.now() > lateAt));
      return done.every(Boolean);
    });
  }

  async end() {
    // A lost connection is logged by the browser itself, and is no fault of the page.
    const errors = (await this.browser.takeErrors()).filter(
      (error) => !/net::ERR_|WebSocket/.test(error),
    );
    assert.deepEqual(errors, []);
    const { tab } = this.players[2];
    await tab.load("about:blank");
    const stored = { origin: new URL(SITE).origin, storageTypes: "indexeddb,local_storage" };
    await tab.devtools("Storage.clearDataForOrigin", stored);
    await this.browser.closeAll();
    await Node.stopAll();
  }
}

/** @param {Browser} browser */
export async function carelessPlayers(browser) {
  await Host.distant();
  const [first, last] = (process.env.CARELESS ?? "0..3").split("..").map(Number);
  for (let seed = first; seed < last; seed++) {
    const evening = new Evening(browser, seed);
    try {
      await evening.begin();
      await evening.beCareless();
      await evening.finish();
      await evening.end();
      console.log(`Seed ${seed} is done.`);
    } catch (failure) {
      console.log(`Seed ${seed}:\n${evening.story.join("\n")}`);
      for (const { tab, name } of evening.players ?? [])
        await keep(tab, `careless-${seed}-${name}`);
      throw failure;
    }
  }
}
