// What people do with the page, done in a real browser. `run` starts this once for each engine.

import assert from "node:assert/strict";
import { after, describe, it } from "node:test";

import { practise, seeMistakes, takeBack } from "./coach.js";
import { Browser, CLICK, ENTER, PHONE, RIGHT, TAB, until } from "./driver.js";
import {
  audit,
  clickAll,
  enter,
  glance,
  isChoice,
  keep,
  listeners,
  Node,
  openPage,
  play,
  setPace,
} from "./game.js";
import { inThreeLanguages, sweep } from "./languages.js";
import { boardInWords, clickEveryToken, lengthenMoves, outOfView, vanished } from "./looks.js";
import { startProxy } from "./proxy.js";
import { resigning, sideGame } from "./results.js";
import { sixInView, sixPhones } from "./six.js";

/** @import { Tab } from "./driver.js" */

const MARKUP = "<img src=x onerror=y()>";

const browser = await new Browser(process.env.ENGINE).start();

/** Only Chromium can act as a phone of any size. @type {typeof scenario} */
function phoneScenario(name, steps) {
  if (browser.name === "chromium") scenario(name, steps);
}

/** Every scenario also shows that no page logged an error. @param {string} name @param {() => Promise<void>} steps */
function scenario(name, steps) {
  it(name, { skip: !name.includes(process.env.ONLY ?? "") }, async () => {
    try {
      await steps();
      assert.deepEqual(await browser.takeErrors(), []);
    } catch (failure) {
      console.log(await browser.describe(), await browser.takeErrors());
      throw failure;
    } finally {
      await browser.closeAll();
      await Node.stopAll();
    }
  });
}

/** @param {Tab} tab */
async function rematch(tab) {
  await tab.click("Rematch");
  await tab.find(".offer");
}

/** The record is whole, and names the winner that the page shows. @param {Node} node @param {Tab} tab */
async function assertFinished(node, tab) {
  const report = await until("a finished record", () => {
    const latest = node.verifyLatest();
    return latest.status === "finished" && latest;
  });
  const names = (await tab.text(".seat .who b")).split("\n");
  assert.equal(await tab.text(".winner"), `${names[report.winner]} wins!`);
  return report;
}

describe(`${browser.name} ${browser.version}`, () => {
  after(() => browser.stop());

  scenario("the checks notice a console error and a nameless button", async () => {
    const { tab } = await openPage(browser);
    await tab.run(() => void document.body.append(document.createElement("button")));
    assert.match((await tab.barriers()).join(), /button-name/);
    // This makes the page's own code throw when it next draws.
    await tab.run(() => void (Element.prototype.setAttribute = null));
    await tab.click("Settings");
    await until("the error", async () => (await browser.takeErrors()).length);
    await browser.closeAll();
  });

  scenario("a page that has drawn nothing says to reload", async () => {
    const { tab } = await openPage(browser);
    const isOnScreen = () => {
      const { top, height } = document.getElementById("loading").getBoundingClientRect();
      return height > 0 && top < innerHeight;
    };
    await tab.find("h1");
    assert.ok(!(await tab.run(() => document.body.innerText.includes("reload the page"))));
    await tab.run(() => {
      const app = document.getElementById("app");
      app.replaceWith(app.cloneNode());
    });
    assert.ok(await tab.run(isOnScreen));
  });

  scenario("a slip is taken back", async () => takeBack((await openPage(browser)).tab));

  scenario("a position that is missed in practice comes back", async () =>
    practise((await openPage(browser)).tab),
  );

  scenario("a whole game of Ludo, its review and its replay", async () => {
    const { node, tab } = await openPage(browser, "--interface", "lo");
    await audit(tab);
    await setPace(tab, "Instant");
    await clickAll(tab, "Play Ludo", "Remove player 4", "Remove player 3", "Quick", "House rules");

    await audit(tab);
    await tab.click("Start the game");

    // A short game can, rarely, go by with no choice in it.
    while (!(await play([tab], isChoice))) await rematch(tab);
    await tab.click("Hint");
    await tab.find(".best", "to win");
    await audit(tab);
    const before = await tab.text(".story");
    await tab.click("", ".token.movable .top");
    await until("the move", async () => (await tab.text(".story")) !== before);
    await tab.click("Was that rigged?");
    await tab.find("h3", "checks out");
    await audit(tab);
    await tab.click("Close");

    await play([tab]);
    const { rolls } = await assertFinished(node, tab);
    await audit(tab);
    await tab.click("Review");
    await tab.find(".chart", `Roll ${rolls}`);
    await audit(tab);
    await seeMistakes(tab);
    await clickAll(tab, "Replay", "Step on");
    await tab.find(".odds", "%");
    await tab.find(".headline", "Step 1 of");
    await tab.press(RIGHT);
    await tab.find(".headline", "Step 2 of");
    await tab.click("To the end");
    await tab.find(".story", "wins!");
    await clickAll(tab, "Review", "Replay");
    const slider = await tab.find("[type=range]");
    assert.ok(await tab.run((input) => input.value === input.max, slider));
    await audit(tab);

    await setPace(tab, "Normal");
    await tab.click("Play", ".dock button");
    await tab.find(".tumbling");
    const isHopping = () =>
      [...document.querySelectorAll(".token.flying")].some((token) => token.getAnimations().length);
    await until("a token to hop", () => tab.run(isHopping));
  });

  scenario("a finished game is checked, counted, found and deleted", async () => {
    const { node, tab } = await openPage(browser, "--interface", "lo");
    await setPace(tab, "Instant");
    await clickAll(tab, "Play Double Hog", "House rules");
    await tab.fill("input[type=number]", `20${ENTER}`);
    await play([tab]);
    const { id } = await assertFinished(node, tab);
    await tab.click("Check it");
    await tab.find(".proof", id);
    // The other engines would ask where to put it.
    if (browser.name === "chromium") await tab.click("Download the record");
    await audit(tab);
    await clickAll(tab, "Close", "Home", "Standings", "More about");
    await tab.find(".standings", "of 1");
    await audit(tab);
    await clickAll(tab, "Back", "Saved games");
    await tab.fill("input", "ludo");
    await tab.find(".empty", "No game has all");
    await tab.fill("input", "hog");
    await tab.find(".row", "won");
    await audit(tab);
    await clickAll(tab, "Delete", "Delete it");
    await tab.find(".empty", "No game has all");
  });

  phoneScenario("the dice make a sound unless it is muted", async () => {
    const { tab } = await openPage(browser, "--interface", "lo");
    await tab.run(() => {
      window.tones = 0;
      OscillatorNode.prototype.stop = () => void window.tones++;
    });
    await clickAll(tab, "Play Double Hog", "Remove player 2", "Person", "Start the game");
    await tab.click("", ".offer.primary");
    await until("a sound", () => tab.run(() => window.tones));
    await tab.find(".story", "rolls");
    await tab.press("m");
    const [before, story] = [await tab.run(() => window.tones), await tab.text(".story")];
    await tab.find(".offer.primary");
    await tab.press("r");
    await until("the next roll", async () => (await tab.text(".story")) !== story);
    assert.equal(await tab.run(() => window.tones), before);
  });

  scenario("a whole game of Double Hog, paused and resumed, and a rematch", async () => {
    const { node, tab } = await openPage(browser, "--interface", "lo");
    await setPace(tab, "Instant");
    // Two people, because a lucky bot could win before anyone had a choice to pause at.
    await clickAll(tab, "Play Double Hog", "Remove player 2", "Person", "House rules");
    await tab.fill("input[type=number]", `40${ENTER}`);
    await play([tab], isChoice);
    await audit(tab);
    const scores = await tab.text(".score");
    await clickAll(tab, "Leave", "Pause");
    await tab.click("Resume", "button.primary");
    await tab.find(".offer", "Hold");
    assert.equal(await tab.text(".score"), scores);

    await play([tab]);
    await assertFinished(node, tab);
    await rematch(tab);
    await tab.find(".offer", "Roll");
    assert.deepEqual((await tab.text(".wins .unseen")).split("\n").sort(), ["0 won", "1 won"]);
  });

  scenario("a click at the centre of a token is a click on that token", async () => {
    const { tab } = await openPage(browser);
    for (const arms of [4, 6]) {
      const { clicks, wrong } = await tab.run(clickEveryToken, 125, arms);
      assert.deepEqual(wrong, []);
      assert.ok(clicks > 450);
    }
  });

  phoneScenario("six phones finish a game, with all of it in view", () => sixPhones(browser));
  phoneScenario("with five bots the choice is in view at every size", () => sixInView(browser));

  phoneScenario("every choice and score is in view on a small phone", async () => {
    const { tab } = await openPage(browser);
    const assertInView = async () => {
      for (const [width, height] of [
        [320, 568],
        [360, 640],
        [640, 360],
      ]) {
        await tab.resize({ width, height });
        await tab.run(lengthenMoves);
        await keep(tab, `${width}`);
        assert.deepEqual(await tab.run(outOfView), [], `${width} by ${height}`);
      }
    };
    const hint = async () => {
      await tab.press("t");
      await tab.find(".hint");
      assert.ok(await tab.run(() => document.activeElement.matches(".best")));
    };
    await setPace(tab, "Instant");
    await clickAll(tab, "Play Ludo", "Star", "House rules", "Head start", "A one enters");
    await tab.fill(".row input", `محمد عبدالرحمٰن خان${ENTER}`);
    for (const choices of [2, 4]) {
      while (!(await play([tab], (offers) => offers.length === choices))) await rematch(tab);
      await hint();
      await assertInView();
    }
    assert.equal(await tab.run(() => document.querySelector(".board").clientHeight), 360);
    await clickAll(tab, "Leave", "Pause", "Play Double Hog", "Pig", "Person", "Person");
    await tab.click("Start the game");
    await play([tab], isChoice);
    await hint();
    await assertInView();
    await clickAll(tab, "Leave", "Pause", "Play Double Hog", "Classic", "House rules");
    await tab.fill("input[type=number]", `20${ENTER}`);
    await play([tab]);
    await assertInView();
  });

  scenario("Back leads to the screen before, and at a table it asks first", async () => {
    const { tab } = await openPage(browser);
    const url = await tab.run(() => location.href);
    await tab.load(`${url}index.html`);
    await tab.load(url);
    await tab.find("button", "Play Ludo");
    const back = () => tab.run(() => history.back());
    await clickAll(tab, "Play Ludo", "Settings");
    await back();
    await until("the dialog to close", async () => !(await tab.text("dialog")));
    await tab.find("h1", "New game");
    await back();
    await clickAll(tab, "Play Ludo", "Start the game");
    await tab.find(".board");
    await back();
    await tab.click("Pause");
    await tab.find("button.primary", "Resume");
    await back();
    const address = () => browser.command(tab.handle, "GET", "/url");
    await until("the page before", async () => (await address()) !== url);
  });

  scenario("the key in R's place rolls, and late clicks and keys leave the result", async () => {
    const { tab } = await openPage(browser);
    await setPace(tab, "Instant");
    await clickAll(tab, "Play Double Hog", "Remove player 2", "Person", "House rules");
    await tab.fill("input[type=number]", `20${ENTER}`);
    const roll = await tab.find(".offer", "Roll");
    const [x, y] = await tab.run((element) => {
      const { left, top } = element.getBoundingClientRect();
      const press = new KeyboardEvent("keydown", { key: "к", code: "KeyR", bubbles: true });
      element.dispatchEvent(press);
      return [left + 30, top + 25];
    }, roll);
    await tab.find(".story", "rolls");
    await play([tab]);
    await tab.run((x, y) => document.elementFromPoint(x, y).click(), x, y);
    await tab.press(` ${ENTER}`);
    await clickAll(tab, "Was that rigged?", "Close");
    await tab.find(".result", "wins with");
  });

  scenario("the first click starts the sound, and a game holds a wake lock", async () => {
    const { tab } = await openPage(browser);
    await tab.run(() => {
      const calls = (window.calls = []);
      const release = () => calls.push("release");
      const request = async (kind) => (calls.push(kind), { release });
      Object.defineProperty(navigator, "wakeLock", { value: { request } });
      // As in Safari, sound sleeps until it is woken.
      let state = "suspended";
      Object.defineProperty(AudioContext.prototype, "state", { get: () => state });
      AudioContext.prototype.resume = async () => {
        state = "running";
        calls.push(`sound in a ${window.event?.type}`);
      };
    });
    await clickAll(tab, "Play Ludo", "Start the game");
    await tab.find(".board");
    await clickAll(tab, "Leave", "Pause");
    await tab.find("button.primary", "Resume");
    assert.deepEqual(await tab.run(() => window.calls), ["sound in a click", "screen", "release"]);
  });

  phoneScenario("the focus never hides under the Start button", async () => {
    const { tab } = await openPage(browser);
    await tab.resize({ width: 360, height: 640 });
    await clickAll(tab, "Play Ludo", "House rules");
    const isCovered = () => {
      const [own, start] = [document.activeElement, document.querySelector(".go")];
      const box = own.getBoundingClientRect();
      return !start.contains(own) && box.bottom > start.getBoundingClientRect().top;
    };
    for (let presses = 0; presses < 17; presses++) {
      await tab.press(TAB);
      assert.equal(await tab.run(isCovered), false);
    }
  });

  scenario("a double click rolls once", async () => {
    const { node, tab } = await openPage(browser, "--interface", "lo");
    // With two people and no animation, a new Roll button is under the mouse at once.
    await setPace(tab, "Instant");
    await clickAll(tab, "Play Double Hog", "Remove player 2", "Person", "Start the game");
    await tab.run(() => {
      window.clicks = [];
      addEventListener("click", (event) => window.clicks.push(event.timeStamp), true);
    });
    const twice = [...CLICK, { type: "pause", duration: 80 }, ...CLICK];
    await tab.point(await tab.find(".offer", "Roll"), twice, -60);
    const [first, second] = await tab.run(() => window.clicks);
    await tab.find(".story", "rolls");
    await clickAll(tab, "Leave", "Pause");
    await tab.find("button.primary", "Resume");
    // A machine too busy to deliver a double click has delivered two clicks.
    assert.ok(node.verifyLatest().rolls === 1 || second - first > 300);
  });

  scenario("a browser finds a terminal node, and plays it over QUIC", async () => {
    const host = new Node(
      ..."host ludo --preset quick --rule tokens=1 --seats 2 --auto --name Ben --table Kitchen --interface lo".split(
        " ",
      ),
    );
    const { node, tab } = await openPage(browser, "--interface", "lo");
    await setPace(tab, "Instant");
    await tab.click("Nearby tables");
    await tab.find(".row", "Kitchen");
    await audit(tab);
    await tab.click("Join", ".row button");
    await tab.find("button", "Accept the rules");
    await audit(tab);
    await tab.click("Accept the rules");
    await play([tab]);
    assert.equal((await assertFinished(node, tab)).head, (await host.event("end")).head);
  });

  scenario(
    "a private table turns one away, starts early, and goes on without one who closed",
    async () => {
      const { tab } = await openPage(browser, "--interface", "lo", "--grace", "1");
      await setPace(tab, "Instant");
      await clickAll(tab, "Open a table", "Double Hog", "Private", "Open the table");
      await tab.find("code", "fairroll join");
      const [, code, invite] = (await tab.text("code")).split("\n");
      const join = (name) =>
        new Node("join", invite, "--code", code, "--name", name, "--interface", "lo");
      const stranger = join("Eve");
      await tab.find(".row", "Eve");
      await audit(tab);
      await tab.click("Turn away");
      assert.equal((await stranger.event("error")).code, "turned_away");

      const friend = join("Ben");
      await tab.find(".row", "Ben");
      await tab.click("Start now");
      await tab.find(".hog");
      await friend.event("start");
      friend.child.kill("SIGINT");
      await until("the offer to go on", async () => {
        await tab.press("r");
        return (await tab.text(".controls")).includes("Go on without them");
      });
      await tab.click("Go on without them");
      await tab.find(".seat.away", "Ben");
    },
  );

  scenario("two phones play, one reloads in mid-game, and markup stays text", async () => {
    const { node, tab } = await openPage(browser);
    await setPace(tab, "Instant");
    const port = await tab.run(() => location.port);
    assert.deepEqual(listeners(port), ["127.0.0.1"]);
    await clickAll(tab, "Play Ludo", "Quick", "House rules");
    await tab.fill("input[type=number]", "1");
    await tab.click("Invite phones");
    await tab.find(".qr");
    assert.deepEqual(listeners(port), ["127.0.0.1", "172.17.0.1", "192.168.1.20"]);
    await audit(tab);
    // Each phone takes another of the two networks, since one browser's windows share storage.
    const wifi = await tab.text("dialog code");
    assert.match(wifi, /^http:\/\/192\.168\.1\.20:/);
    assert.match(await tab.text("dialog option"), /^wlan0.*\ndocker0/);
    const ben = await enter(browser, wifi, "Ben");
    await ben.find(".trust", "you are trusting it");
    await audit(ben);
    const odd = await enter(browser, wifi.replace("192.168.1.20", "172.17.0.1"), MARKUP);
    assert.deepEqual(await ben.run(() => [innerWidth, isSecureContext]), [PHONE.width, false]);
    await clickAll(tab, "Done", "Remove player 4", "Remove player 1", "Start the game");

    await odd.fill(".chat input", `<b>hi</b>${ENTER}`);
    await odd.run(() => document.activeElement.blur());
    for (const screen of [tab, ben, odd]) {
      await screen.find(".lines", `${MARKUP} <b>hi</b>`);
      await screen.find(".seat", MARKUP);
      assert.equal(
        await screen.run(() => document.querySelectorAll("main img, .lines b b").length),
        0,
      );
    }

    const onTurn = await play([ben, odd], (offers, answers) => answers > 8 && offers[0] === "Roll");
    const look = async () => [await onTurn.text(".seats, .headline"), await glance(onTurn)];
    const before = await look();
    await onTurn.load();
    await onTurn.find(".offer");
    assert.deepEqual(await look(), before);
    for (const other of [tab, onTurn === ben ? odd : ben])
      assert.deepEqual((await glance(other)).offers, []);
    await audit(onTurn);

    await play([ben, odd]);
    await tab.find(".winner");
    await assertFinished(node, tab);

    await clickAll(tab, "Guests", "Stop inviting");
    await tab.find("button", "Invite again");
    await ben.load();
    await ben.find(".result");
    await clickAll(tab, "Remove Ben", "Let them stay", "Remove Ben", "Remove the guest");
    await ben.find("main", "off the guest list");
    await until(
      "the list to shrink",
      async () => !(await tab.text("dialog .row b")).includes("Ben"),
    );
    await clickAll(tab, `Remove ${MARKUP}`, "Remove the guest");
    await until("loopback alone", () => listeners(port).length === 1);
  });

  scenario("a phone keeps its seat through a new tab, a sleep and a move", async () => {
    const { tab, guestUrl } = await openPage(browser, "--guests");
    await setPace(tab, "Instant");
    const phone = await enter(browser, guestUrl, "Gus");
    await clickAll(tab, "Play Double Hog", "Remove player 3", "Pig", "Start the game");
    while ((await play([phone, tab], () => true)) === tab) await tab.press("rh");

    const shown = await phone.run(() => location.href);
    await phone.run(() => sessionStorage.clear());
    await phone.load("about:blank");
    await tab.click("Play for Gus here");
    // On a slow machine the stand-in has begun, and the turn has passed.
    await until("Gus's turn here", async () => {
      const headline = await tab.text(".headline");
      if (headline.includes("Ann, roll")) await tab.press("rh");
      return headline.includes("Gus, roll");
    });
    await phone.load(shown);
    await phone.find(".offer", "Roll");
    await until("the seat to go back", async () => !(await glance(tab)).offers.length);

    const long = "x".repeat(401);
    await phone.fill(".chat input", long + ENTER);
    await phone.find(".toast", "too long");
    assert.equal(await phone.run(() => document.querySelector(".chat input").value), long);

    const other = await browser.open(guestUrl.replace("192.168.1.20", "172.17.0.1"), PHONE);
    await other.fill("input", `Gus${ENTER}`);
    await tab.find(".claim");
    await audit(tab);
    await tab.click("Move Gus to it");
    await other.find(".offer", "Roll");
    await phone.find("main", "moved you to another phone");
    await clickAll(tab, "Leave", "Pause");
    await other.find("main", "has paused the game");
    await tab.load(await tab.run(() => (sessionStorage.clear(), `${location.href}?`)));
    await tab.find("button.primary", "Resume");
  });

  scenario("a refused rule is told though it is folded away, and teams are drawn", async () => {
    const { tab } = await openPage(browser);
    await clickAll(tab, "Play Double Hog", "House rules");
    await tab.fill("input[type=number]", "5");
    await clickAll(tab, "House rules", "Dismiss", "Start the game");
    await tab.find(".toast", "give a number from");
    await tab.click("Ludo", "label");
    await clickAll(tab, "Teams", "House rules", "Capture before home", "Start the game");
    await tab.find(".seat", "with Ann");
    assert.equal(await tab.run(() => document.querySelectorAll(".gate, .toast").length), 4);
    await audit(tab);
  });

  scenario("house rules are saved under a name, picked again and forgotten", async () => {
    const { tab } = await openPage(browser);
    await clickAll(tab, "Play Double Hog", "House rules");
    await tab.fill("input[type=number]", "33");
    await tab.fill("details .field input", `pig${ENTER}`);
    await tab.find(".toast.bad");
    await tab.fill("details .field input", `Sunday${ENTER}`);
    await tab.find(":checked + span", "Sunday");
    await clickAll(tab, "Back", "Play Double Hog", "Sunday", "House rules");
    const goal = await tab.find("input[type=number]");
    assert.equal(await tab.run((input) => input.value, goal), "33");
    await tab.fill("input[type=number]", "44");
    await tab.fill("details .field input", `Sunday${ENTER}`);
    await tab.click("Replace it");
    await tab.find(".toast", "first to 44");
    await clickAll(tab, "Forget Sunday", "Keep it", "Forget Sunday", "Forget it");
    await until("the set to go", async () => !(await tab.text(".choices")).includes("Sunday"));
  });

  scenario("the latest name is the one that is seated, wherever it was typed", async () => {
    const { tab } = await openPage(browser);
    await tab.click("Nearby tables");
    await tab.fill(".field input", "Zed");
    await clickAll(tab, "Back", "Play Double Hog");
    const holds = (/** @type {string} */ selector, /** @type {string} */ name) =>
      until(name, () =>
        tab.run(
          (selector, name) => document.querySelector(selector)?.value === name,
          selector,
          name,
        ),
      );
    await holds("li.row input", "Zed");
    await clickAll(tab, "Back", "Nearby tables", "Settings");
    await tab.fill("dialog .field input", `Yan${ENTER}`);
    await holds("main .field input", "Yan");
  });

  scenario("a player steps away, a phone sleeps and wakes, and the clock runs", async () => {
    const { tab, guestUrl } = await openPage(browser, "--guests");
    await setPace(tab, "Instant");
    const phone = await enter(browser, guestUrl, "Gus");
    // With only two people, the table would wait for a sleeping phone.
    await enter(browser, guestUrl.replace("192.168.1.20", "172.17.0.1"), "Hal");
    await clickAll(tab, "Play Ludo", "Colours and levels", "60 s");
    await tab.select("Colour: Ann", "blue");
    await tab.select("Level: Bot", "easy");
    await audit(tab);
    await tab.click("Start the game");
    await tab.find(".seat.blue", "Ann");
    await phone.find(".seat", "easy bot");
    const isInOwnYard = (token) => {
      const yard = document.querySelector(`.board .${token.classList[1]} .yard`);
      const [outer, inner] = [yard, token].map((element) => element.getBoundingClientRect());
      return (
        Math.hypot(outer.x + outer.width / 2 - inner.x, outer.y + outer.height / 2 - inner.y) <
        outer.width / 2
      );
    };
    await tab.find(".board .blue .name", "Ann");
    assert.ok(await tab.run(isInOwnYard, await tab.find(".token .blue")));
    await phone.find(".clock");

    const isNobodyAway = async () => !(await tab.text(".seat.away"));
    await tab.click("Be right back");
    await phone.find(".seat.away", "Ann");
    await tab.find("button", "I'm back");
    await audit(tab);
    await tab.press("x");
    await until("Ann's return", isNobodyAway);
    await phone.click("Be right back");
    await tab.find(".seat.away", "Gus");
    await phone.find("button", "I'm back");
    await audit(phone);
    await phone.click("", ".board");
    await until("Gus's return", isNobodyAway);

    const setHidden = (value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    };
    await phone.run(setHidden, true);
    await tab.find(".seat.away", "Gus");
    await phone.run(setHidden, false);
    await until("the phone's return", isNobodyAway);
  });

  scenario(
    "a spectator sits down, the opener changes the next game, and one says goodbye",
    async () => {
      const { tab } = await openPage(browser, "--interface", "lo");
      await setPace(tab, "Instant");
      await clickAll(
        tab,
        "Open a table",
        "Double Hog",
        "Remove player 4",
        "Remove player 3",
        "House rules",
      );
      await tab.fill("input[type=number]", `20${ENTER}`);
      await tab.find("code", "fairroll join");
      const invite = (await tab.text("code")).split("\n").at(-1);
      const other = new Node("web", "--name", "Ben", "--port", "0", "--interface", "lo");
      const ben = await browser.open((await other.event("web")).url, PHONE);
      await setPace(ben, "Instant");
      await ben.click("Nearby tables");
      await ben.fill("form input", invite);
      await ben.click("Only watch");
      await ben.fill(".chat input", `May I?${ENTER}`);
      await tab.find(".lines", "May I?");
      await ben.click("Take a seat");
      await ben.select("Colour: Ben", "yellow");
      await tab.find(".row:has(.yellow)", "Ben");
      await audit(ben);
      await ben.click("Accept the rules");
      await play([tab, ben]);

      await clickAll(tab, "Change the game", "Ludo", "Bot");
      await audit(tab);
      await tab.click("Play this next");
      await ben.find(".next", "Robo");
      await ben.click("Rematch");
      await tab.find(".next", "Ready: Ben");
      await audit(tab);
      await tab.click("Rematch");
      await ben.find(".board");
      await ben.click("Leave");
      await audit(ben);
      await ben.click("Let a bot play for me");
      await tab.find(".seat.away", "Ben");
      await ben.click("Resume", "button.primary");
      await ben.find(".board");
      await until("Ben's return", async () => {
        await ben.press("x");
        await tab.press("r");
        return !(await tab.text(".seat.away"));
      });
    },
  );

  scenario("one resigns and plays again, and so does one of several", () => resigning(browser));

  scenario("a side game says so, and one tap leaves it for the game", () => sideGame(browser));

  for (const tag of ["en-XA", "en", "es", "hi", "ur"]) {
    phoneScenario(`every screen fits every window in ${tag}, with long names and large text`, () =>
      sweep(browser, tag),
    );
  }

  scenario("Space presses the button in focus, and nobody plays for the only person", async () => {
    const { tab } = await openPage(browser);
    await setPace(tab, "Instant");
    await clickAll(tab, "Play Double Hog", "Pig", "Start the game");
    await play([tab], isChoice);
    await tab.run((hold) => hold.focus(), await tab.find(".offer", "Hold"));
    await tab.press(" ");
    await tab.find(".story", "Ann holds");
    await tab.click("Be right back");
    await tab.find(".headline", "Every player is away");
    assert.doesNotMatch(await tab.text("main"), /bot plays/);
    assert.match(
      await tab.run(boardInWords, [57, 51]),
      /token 1 57 from home, token 2 in the home column, 5 from/,
    );
  });

  scenario("at a slow pace, the clock is whole when Roll appears", async () => {
    const { tab } = await openPage(browser);
    await setPace(tab, "Slow");
    await clickAll(tab, "Play Double Hog", "15 s", "Start the game");
    await tab.find(".offer");
    // The page notes the clock itself, since the driver may look late.
    await tab.run(() => {
      const note = () => {
        const hasRobo = /Robo rolls/.test(document.querySelector(".story").textContent);
        if (hasRobo && document.querySelector(".offer"))
          window.left ??= document.querySelector(".clock").textContent;
      };
      new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
    });
    await play([tab], (_, answers) => answers > 2);
    // A busy machine may cost a second.
    assert.match(await tab.run(() => window.left), /0:1[45]/);
  });

  phoneScenario("bars and edges show in forced colours", async () => {
    const { tab } = await openPage(browser);
    const features = [
      { name: "forced-colors", value: "active" },
      { name: "prefers-color-scheme", value: "dark" },
    ];
    await tab.devtools("Emulation.setEmulatedMedia", { features });
    const look = async (selector) => {
      await tab.find(selector);
      await keep(tab, "forced");
      assert.deepEqual(await tab.run(vanished, selector), []);
    };
    await look(".cover, .tile");
    await setPace(tab, "Instant");
    await clickAll(tab, "Play Double Hog", "Start the game");
    await play([tab], (_, answers) => answers > 3);
    await look(".track i, .seat, .tray, .card");
    await tab.click("Was that rigged?");
    await look("dialog, .bar i");
  });

  phoneScenario("three phones in three languages play one game", () => inThreeLanguages(browser));

  phoneScenario("a page whose socket never opens says what to turn off", async () => {
    const { url } = await new Node("web", "--port", "0").event("web");
    const phone = await browser.open("about:blank", PHONE);
    // As under iCloud Private Relay, which lets the page through and not its socket.
    await phone.beforeEachLoad(
      () =>
        (window.WebSocket = class {
          close() {}
        }),
    );
    await phone.load(url);
    await phone.find("[role=status]", "Private Relay");
  });

  scenario("--interface bounds where guests are served", async () => {
    const { guest_url: url } = await new Node("web", "--guests", "--interface", "docker0").event(
      "web",
    );
    assert.equal(new URL(url).hostname, "172.17.0.1");
    assert.deepEqual(listeners(new URL(url).port), ["127.0.0.1", "172.17.0.1"]);
  });

  scenario("a distant guest plays through nginx, over HTTPS", async () => {
    const nginx = await startProxy();
    try {
      const { node, tab, guestUrl } = await openPage(
        browser,
        "--port",
        "7466",
        "--public-url",
        "https://games.example/fairroll",
      );
      await setPace(tab, "Instant");
      const far = await enter(browser, guestUrl, "Cy");
      assert.equal(await far.run(() => location.href), "https://games.example/fairroll/");
      await clickAll(tab, "Play Double Hog", "Remove player 3", "House rules");
      await tab.fill("input[type=number]", `20${ENTER}`);
      await play([far, tab]);
      await assertFinished(node, far);
    } finally {
      nginx.kill();
    }
  });
});
