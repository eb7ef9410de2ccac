// A record that the player picks or drops. It is checked and replayed, and not kept.

import { showProof } from "../dialogs/proof.js";
import { openReplay } from "../screens/replay.js";
import { app, toast } from "../state.js";
import { say } from "../words.js";
import { post } from "./worker.js";

const PICKED = "picked";
/** More than any record, so that the check refuses a larger file without the page reading it all. */
const MOST_BYTES = 2 ** 26 + 1;

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  if (app.view) return toast(say("page-site-leave-first"), { bad: true });
  try {
    post({ picked: await file.slice(0, MOST_BYTES).arrayBuffer() });
  } catch {
    return toast(say("page-site-unreadable-file"), { bad: true });
  }
  showProof(PICKED);
  openReplay(PICKED, "replay");
}

export function pickRecord() {
  // A phone would grey out a kind of file that it does not know, so every kind is accepted.
  const chooser = Object.assign(document.createElement("input"), { type: "file" });
  chooser.onchange = () => open(chooser.files?.[0]);
  // Safari on a phone reports no choice from an input that is outside the document.
  document.getElementById(PICKED)?.remove();
  document.body.append(Object.assign(chooser, { id: PICKED, hidden: true }));
  chooser.click();
}

export function acceptDrops() {
  const hasFile = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFile(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFile(event)) return;
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });
}
