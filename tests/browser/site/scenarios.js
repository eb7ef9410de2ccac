// What people do with the static site, done in a real browser. `run` starts this once for each engine.

import assert from "node:assert/strict";
import { after, describe, it } from "node:test";

import { Browser } from "../driver.js";
import { Node } from "../game.js";
import {
  everythingOffline,
  firstDownload,
  manyRecords,
  newVersionInMidGame,
  noServiceWorker,
  offlineTooSoon,
  oneSeatOneTab,
  policy,
  storageCloses,
  storageFails,
  storedInUse,
  storedSample,
} from "./alone.js";
import { carelessPlayers } from "./careless.js";
import { fromThreeHomes } from "./homes.js";
import { beforeTheProgram, invitedBeforeTheProgram, savedGameComesFirst } from "./opening.js";
import { callsForLong, oneSeatThroughout, throughRestarts } from "./staying.js";
import { Host } from "./steps.js";
import {
  asAGuestInstead,
  fromTheLaptopsPage,
  hiddenReloadedAndKilled,
  throughALaptop,
  whileTheLaptopIsAway,
} from "./together.js";

const browser = await new Browser(process.env.ENGINE).start();
const ALL = ["chromium", "firefox", "webkit"];

/** Every scenario also shows that no page logged an error. @param {string[]} engines @param {string} name @param {Function} steps */
function scenario(engines, name, steps) {
  if (!engines.includes(browser.name)) return;
  it(name, { skip: !name.includes(process.env.ONLY ?? "") }, async () => {
    const others = [];
    const another = async (profile, engine = browser.name, host = undefined) =>
      others[others.push(await new Browser(engine, profile, host).start()) - 1];
    const living = () => [browser, ...others.filter((other) => !other.isKilled)];
    try {
      await steps(browser, another);
      for (const each of living()) assert.deepEqual(await each.takeErrors(), []);
    } catch (failure) {
      for (const each of living()) console.log(await each.describe(), await each.takeErrors());
      throw failure;
    } finally {
      for (const each of living().slice(1)) await each.stop();
      await browser.closeAll();
      await Node.stopAll();
      await Host.stopAll();
    }
  });
}

describe(`the site in ${browser.name} ${browser.version}`, () => {
  after(() => browser.stop());

  scenario(
    ALL,
    "kept: after one visit, every game, preset and language works offline",
    everythingOffline,
  );
  scenario(
    ["chromium", "webkit"],
    "kept: a game goes on while a new version is published",
    newVersionInMidGame,
  );
  scenario(ALL, "opening: the first screen works before the program has come", beforeTheProgram);
  scenario(
    ["chromium"],
    "opening: so do an invitation and practice, and a failure is told",
    invitedBeforeTheProgram,
  );
  scenario(["chromium"], "opening: a saved game is on the very first screen", savedGameComesFirst);
  scenario(["chromium"], "kept: what is downloaded before the first roll, in Hindi", firstDownload);
  scenario(["chromium"], "kept: a page that lost the network too soon says so", offlineTooSoon);
  scenario(
    ["chromium"],
    "kept: a browser that keeps nothing runs its version to the end",
    noServiceWorker,
  );
  scenario(
    ["chromium", "webkit"],
    "storage that closes is opened again, unless it was cleared",
    storageCloses,
  );
  scenario(ALL, "a reload resumes, and a second tab can't play the same seat", oneSeatOneTab);
  scenario(
    ALL,
    "storage that is lost stops the game, and storage that is refused starts none",
    storageFails,
  );
  scenario(ALL, "what version 2 stored in a browser opens", storedSample);
  scenario(["chromium"], "a browser that versions 2 and 3 have filled opens whole", storedInUse);
  scenario(["chromium"], "a browser that has many records lists them all", manyRecords);
  scenario(ALL, "the site runs and fetches only its own files, and can be installed", policy);

  // WebKitGTK has no WebRTC, which the last of these shows.
  scenario(
    ["chromium"],
    "Chromium, Firefox and a terminal finish a private game and a rematch through a laptop",
    throughALaptop,
  );
  scenario(
    ["chromium"],
    "phones play on by themselves when the laptop is back",
    whileTheLaptopIsAway,
  );
  scenario(
    ["chromium"],
    "a phone is hidden ten times, reloaded and killed in mid-roll",
    hiddenReloadedAndKilled,
  );
  scenario(
    ["chromium"],
    "a phone that scans the laptop's page waits for its table",
    fromTheLaptopsPage,
  );
  scenario(
    ["chromium"],
    "a phone keeps one seat through two scans and two reloads",
    oneSeatThroughout,
  );
  scenario(["chromium"], "a phone follows a laptop that restarts at any time", throughRestarts);
  scenario(["chromium"], "a phone that calls for long wears no connection out", callsForLong);
  scenario(
    ["chromium"],
    "a phone opens a table for three homes, through a relay that restarts",
    fromThreeHomes,
  );
  scenario(["chromium"], "careless players always have a way on", carelessPlayers);
  scenario(ALL, "a browser that can't be a member says why, and plays as a guest", asAGuestInstead);
});
