// Three homes whose routers take no call and change every port, and a relay between them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { ENTER, PHONE } from "../driver.js";
import { audit, clickAll, keep, Node, play, setPace } from "../game.js";
import { agreeAndPlayAgain, count, Host, scan, SITE } from "./steps.js";

/** @import { Browser } from "../driver.js" */

/** Runs a script beside the switch that plays the internet. @param {string} script */
function onTheInternet(script) {
  const functions = ["tests/lan/harness/prelude.sh", "tests/lan/internet.sh"];
  const all = [...functions.map((file) => readFileSync(file, "utf8")), script].join("\n");
  execFileSync("nsenter", ["--net=/run/netns/internet", "sh", "-ec", all]);
}

/** The players are on `pc1` to `pc3`. The relay and the site are on `h4`. */
function buildHomes() {
  execFileSync("ip", ["netns", "add", "internet"]);
  onTheInternet(`make_switch
    for k in 1 2 3 4; do make_host h$k; cable h$k lan0 p$k; done
    ip -n h4 address add 11.0.0.4/24 dev lan0
    ip -n h4 address add 203.0.113.5/32 dev lo
    for k in 1 2 3; do home_router $k; ip -n h$k route add default via 11.0.0.4; done`);
}

/** @param {Browser} _ @param {(profile?: string, engine?: string, host?: string) => Promise<Browser>} another */
export async function fromThreeHomes(_, another) {
  buildHomes();
  await new Host().start(SITE, ["ip", "netns", "exec", "h4"], 443);
  const relay = new Node("@h4", "relay", "--site", SITE);
  const profile = mkdtempSync(join(tmpdir(), "profile-"));
  const annsBrowser = await another(profile, "chromium", "pc1");

  let ann = await annsBrowser.open((await relay.event("relay")).link, PHONE);
  await ann.find(".toast", "11.0.0.4");
  await keep(ann, "relay-named");
  await setPace(ann, "Instant");
  await ann.click("Play with friends");
  await ann.fill("li input", "Ann");
  await ann.click("Remove player 4");
  // With one die, and everyone holding at once, no luck can end the game before its faults.
  await clickAll(ann, "Double Hog", "Pig", "House rules");
  await ann.fill("input[type=number]", "25");
  await keep(ann, "friends-setup");
  await ann.click("Open the table");
  await ann.find("svg.qr");
  await audit(ann);
  const link = await ann.text(".copyable code");
  // The phone drops the page while the link is being sent.
  await ann.load();
  await ann.find(".copyable code", link);

  const ben = await scan(await another(undefined, "firefox", "pc2"), link, "Ben");
  await ben.find("button", "Accept the rules");
  await setPace(ben, "Instant");
  await keep(ben, "joined-by-link");
  await ben.click("Accept the rules");
  await ann.fill(".chat input", `Good luck${ENTER}`);
  await ben.find(".lines", "Good luck");
  const cy = new Node("@pc3", "join", link, "--name", "Cy", "--stay");
  cy.holdAtOnce();
  const { seats } = await cy.event("start");
  assert.deepEqual(seats.map((seat) => seat.name).sort(), ["Ann", "Ben", "Cy"]);
  await ann.run(() => document.activeElement.blur());
  const oneChoice = (_, answers) => answers === 1;

  await play([ann, ben], oneChoice);
  relay.child.kill("SIGKILL");
  await ann.find("body", "The relay does not answer");
  await keep(ann, "relay-down");
  relay.restart("@h4", "relay");
  await play([ann, ben], oneChoice);

  onTheInternet(`ip -n h2 address flush dev lan0
    ip -n h2 address add 11.0.0.22/24 dev lan0
    ip -n h2 route add default via 11.0.0.4`);
  await play([ann, ben], oneChoice);

  await annsBrowser.kill();
  ann = await (await another(profile, "chromium", "pc1")).open(SITE, PHONE);
  await ann.click("Resume", "button.primary");
  await play([ann, ben]);

  await agreeAndPlayAgain([cy], [ann, ben]);
  assert.equal(count(cy, "away") + count(cy, "dropped"), 0);
}
