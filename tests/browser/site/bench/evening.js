// What one page holds after a few games, and after many more.

import { Host } from "../steps.js";
import { onPhone } from "./phone.js";

const [FIRST_ROUNDS, ROUNDS] = [2, 6];

/** Runs in the page. Quick Ludo and Double Hog against bots, each with a rematch and a review. */
async function playRound() {
  const press = async (label) => (await window.appearance("button", label)).click();
  const finish = async () => {
    await window.appearance(".offer");
    while (!document.querySelector(".result")) {
      (await window.appearance(".offer:last-child, .result")).click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  };
  for (const game of ["Quick Ludo", "Play Double Hog"]) {
    (await window.appearance(".covers button", game)).click();
    await press("Start the game");
    await finish();
    await press("Rematch");
    await finish();
    await press("Review");
    await window.appearance(".chart");
    await press("Back");
    await press("Home");
  }
  await window.appearance(".cover");
}

/** The worker's own DevTools session, which WebDriver does not offer. @param {import("../../driver.js").Tab} tab */
async function inspectWorker(tab) {
  const { targetInfos } = await tab.devtools("Target.getTargets");
  const { targetId } = targetInfos.find(({ type }) => type === "worker");
  const socket = new WebSocket(`ws://${tab.browser.inspector}/devtools/page/${targetId}`);
  await new Promise((resolve) => (socket.onopen = resolve));
  const call = (method, params) =>
    new Promise((resolve) => {
      socket.onmessage = ({ data }) => JSON.parse(data).id && resolve(JSON.parse(data).result);
      socket.send(JSON.stringify({ id: 1, method, params }));
    });
  return { call, close: () => socket.close() };
}

/** In bytes, with what its arrays hold. @param {(method: string) => Promise<any>} call */
async function heap(call) {
  await call("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await call("Runtime.getHeapUsage");
  return usedSize + backingStorageSize;
}

/** @param {import("../../driver.js").Tab} tab */
async function memory(tab) {
  const pageHeap = await heap((method) => tab.devtools(method));
  const { nodes, jsEventListeners: listeners } = await tab.devtools("Memory.getDOMCounters");
  const { call, close } = await inspectWorker(tab);
  const workerHeap = await heap(call);
  const prototype = await call("Runtime.evaluate", { expression: "WebAssembly.Memory.prototype" });
  const { objects } = await call("Runtime.queryObjects", {
    prototypeObjectId: prototype.result.objectId,
  });
  const { result } = await call("Runtime.callFunctionOn", {
    objectId: objects.objectId,
    functionDeclaration: "function () { return Math.max(...this.map((m) => m.buffer.byteLength)) }",
  });
  close();
  return { pageHeap, nodes, listeners, workerHeap, program: result.value };
}

export function evening() {
  return onPhone(async (tab) => {
    await tab.load((await Host.local()).url);
    await tab.find(".cover");
    await tab.run(() => window.ask({ ask: "settings", pace: "instant" }));
    const held = [];
    for (let round = 1; round <= ROUNDS; round++) {
      await tab.run(playRound);
      if (round === FIRST_ROUNDS || round === ROUNDS) held.push(await memory(tab));
    }
    return { games: [4 * FIRST_ROUNDS, 4 * ROUNDS], memory: held };
  });
}
