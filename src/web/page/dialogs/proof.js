// A check of a whole game, and its record to hand over.

import { h } from "../dom.js";
import { send } from "../link.js";
import { change, openDialog } from "../state.js";
import { bullets, button, icon, waiting } from "../widgets.js";
import { say } from "../words.js";

/** @typedef {Extract<Reply, { type: "proof" }>} Proof */

export const checked = {
  /** @type {Proof | null} */
  proof: null,
};

/** @param {Proof} proof */
function download({ file_name: fileName, record }) {
  const bytes = Uint8Array.from(atob(record), (letter) => letter.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
}

/** @param {string | null} handle none for the game on the table */
export function showProof(handle) {
  change(checked, { proof: null });
  send({ ask: "proof", handle });
  openDialog(say("page-proof-title"), () => {
    const { proof } = checked;
    if (!proof) return waiting(say("page-proof-busy"));
    const [verdict, ...rest] = proof.lines;
    return [
      h("h3.checked", { role: "status" }, icon("shield"), verdict),
      h("div.proof", bullets(rest)),
      button(say("page-proof-download"), () => download(proof), { class: "primary" }),
    ];
  });
}
