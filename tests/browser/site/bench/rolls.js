// A roll between two browsers and a laptop, beside its floor.
// FLOOR names the program that passes the floor's bytes from one browser to the other.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";

import { Browser, ENTER, PHONE } from "../../driver.js";
import { Host, openTable, watchWorker } from "../steps.js";

const [ROUNDS, ROLLS_A_ROUND] = [12, 20];
/** Rounds that are not timed, while the browsers compile. */
const WARM_UP = 2;

/** Runs in a page at a table. From now on it draws nothing, and rolls when it is asked and allowed. */
function rollUnseen() {
  const { worker } = window;
  const state = (window.state = {
    limit: 0,
    rolls: 0,
    times: [],
    prompt: window.lastPrompt,
    began: 0,
  });
  window.rollIfDue = () => {
    if (!state.prompt || state.rolls >= state.limit) return;
    const text = JSON.stringify({ intent: "choose", prompt: state.prompt.id, choice: "roll" });
    [state.prompt, state.began] = [null, performance.now()];
    worker.postMessage({ news: { type: "request", text } });
  };
  worker.onmessage = ({ data }) => {
    const { events, view } = JSON.parse(data.reply ?? "{}");
    const roll = events?.findLast((step) => step.event === "roll");
    if (roll && state.began) state.times.push(performance.now() - state.began);
    if (roll) [state.rolls, state.began] = [roll.number, 0];
    if (view && !state.began) state.prompt = view.stage.prompt;
    setTimeout(window.rollIfDue, 20);
  };
}

/** Runs in the page. @param {string} address @param {number[]} hash */
async function startFloor(address, hash) {
  const { call } = await import("/call.js");
  const gateway = { addresses: [address], certificate: Uint8Array.from(hash) };
  window.floor = new Worker("/floor.js", { type: "module" });
  await new Promise((ready) => {
    window.floor.onmessage = ({ ports: [port] }) => (port ? call(gateway, port) : ready());
  });
}

/** Runs in the page. @param {number} count */
async function rollOnTheFloor(count) {
  const times = [];
  while (times.length < count) {
    await new Promise((resolve) => setTimeout(resolve, 20));
    const began = performance.now();
    await new Promise((resolve) => {
      window.floor.onmessage = resolve;
      window.floor.postMessage("roll");
    });
    times.push(performance.now() - began);
  }
  return times;
}

export async function rolls() {
  await Host.distant();
  const { link } = await openTable("hog", "--preset", "pig", "--rule", "goal=500", "--seats", "2");
  const forwarder = spawn("ip", [
    "netns",
    "exec",
    "laptop",
    process.env.FLOOR,
    "--floor",
    "gateway",
  ]);
  const { port, hash } = JSON.parse((await once(forwarder.stdout, "data"))[0]);
  const [phones, profiles] = [[], mkdtempSync("target/profiles-")];
  for (const name of ["Ann", "Ben"]) {
    // On the disk, where a commit costs what it should.
    const browser = await new Browser("chromium", join(process.cwd(), profiles, name)).start();
    const phone = await browser.open("about:blank", PHONE);
    await phone.beforeEachLoad(watchWorker);
    await phone.load(link);
    await phone.fill("form input", name + ENTER);
    await phone.click("Accept the rules");
    await phone.run(startFloor, `192.168.1.10:${port}`, hash);
    phones.push(phone);
  }
  for (const phone of phones) await phone.find(".story");
  for (const phone of phones) await phone.run(rollUnseen);

  const [roll, floor] = [[], []];
  const playUpTo = (limit) =>
    new Promise((done) => {
      window.state.limit = limit;
      window.rollIfDue();
      const look = () =>
        window.state.rolls < limit ? setTimeout(look, 100) : done(window.state.times.splice(0));
      look();
    });
  for (let round = 1; round <= ROUNDS; round++) {
    const ours = await Promise.all(
      phones.map((phone) => phone.run(playUpTo, round * ROLLS_A_ROUND)),
    );
    const theirs = await phones[round % 2].run(rollOnTheFloor, ROLLS_A_ROUND);
    if (round <= WARM_UP) continue;
    roll.push(...ours.flat());
    floor.push(...theirs);
  }
  for (const { browser } of phones) await browser.stop();
  forwarder.kill();
  rmSync(profiles, { recursive: true, maxRetries: 5 });
  return { roll, floor };
}
