// The ways to stop playing: stepping away, resigning, and leaving the table.

import { h } from "../dom.js";
import { send } from "../link.js";
import { app, closeDialog, currentGame, offered, openDialog } from "../state.js";
import { button } from "../widgets.js";
import { say } from "../words.js";

/** The game that the player has resigned in order to play again. @type {string | undefined} */
let givenUp;

/** @param {string} label @param {string} about @param {() => void} action @param {string} style */
function way(label, about, action, style) {
  // The second half of a double click on the button that opened the dialog is no answer.
  const go = (/** @type {MouseEvent} */ click) => {
    if (click.detail > 1) return;
    closeDialog();
    action();
  };
  return h(
    "div.field",
    { key: label },
    button(label, go, { class: style, autofocus: style === "primary" }),
    h("small", about),
  );
}

/** @param {DialogEffect} effect */
function carryOut(effect) {
  if (effect.intent === "ask_who_resigns") return resign();
  if (effect.intent === "resign" && effect.then_rematch) givenUp = currentGame()?.id;
  send(effect);
}

/** @param {Dialog | null | undefined} dialog */
function ways(dialog) {
  return dialog?.options.map(({ label, about, effect }, index) => {
    const isUsual = index === 0 && (effect.intent === "goodbye" || effect.intent === "pause");
    const isFinal = effect.intent === "resign" || effect.intent === "leave";
    const style = isFinal ? "danger" : isUsual ? "primary" : "";
    return way(label, about, () => carryOut(effect), style);
  });
}

/** Opens one of the table's dialogs, for as long as the table has it. @param {"leave" | "resign" | "away"} name */
function ask(name) {
  const dialog = () => app.table?.[name];
  const title = dialog()?.title;
  if (!title) return false;
  openDialog(
    title,
    () => ways(dialog()),
    () => !dialog(),
  );
  return true;
}

export function resign() {
  ask("resign");
}

export function stepAway() {
  if (!ask("away") && offered("away")) send({ intent: "away" });
}

/** Asks for the rematch that the player resigned for, once there can be one. */
export function playAgainIfAsked() {
  if (!givenUp || givenUp !== currentGame()?.id || !offered("rematch")) return;
  givenUp = undefined;
  send({ intent: "rematch" });
}

export function leave() {
  if (app.role === "guest") {
    const quit = () => send({ ask: "quit" });
    openDialog(say("page-leave-guest-title"), () => [
      ways(app.table?.resign),
      way(say("page-leave"), say("page-leave-guest-about"), quit, "danger"),
    ]);
  } else if (app.table?.way_out === "close_table") {
    const close = () => send({ intent: "leave" });
    openDialog(say("page-leave-table-title"), () =>
      way(say("page-leave-table-confirm"), say("page-leave-close-about"), close, "danger"),
    );
  } else if (!ask("leave")) send({ intent: "pause" });
}
