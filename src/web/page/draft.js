// The game that is being set up, and the ways into its screen.

import { send } from "./link.js";
import { app, change, go } from "./state.js";

export const drafting = {
  /** @type {DraftView | null} */
  draft: null,
  /** Whether an edit is on its way. */
  isBusy: false,
  /** Whether it is being started as it was, and so need not be drawn. */
  isRepeated: false,
  /** What is in each text field. The draft's own copy lags behind the keys. @type {Record<string, string>} */
  texts: {},
  /** Each house rule's number as it was typed, which may be one that is refused. @type {Record<string, string>} */
  numbers: {},
};

const blank = () => ({ draft: null, texts: {}, numbers: {}, isRepeated: false });

/** @param {Game} game @param {boolean} table @param {string} [preset] in place of last time's rules */
export function openSetup(game, table, preset) {
  change(drafting, blank());
  send({ ask: "new_draft", game, table });
  if (preset) send({ ask: "edit", edits: [{ preset }] });
  go("setup");
}

export function openLastSetup() {
  change(drafting, blank());
  send({ ask: "last_draft" });
  go("setup");
}

export function changeGame() {
  change(drafting, blank());
  send({ ask: "change_game" });
  change(app, { isChanging: true, toast: null });
}
