// Keeps this tab at its table: through a reload, and while the phone is used for something else.

import { send } from "../link.js";
import { app, currentGame, recall, remember } from "../state.js";

/** @typedef {{ type: string, handle?: string }} Plan */

/** How this tab would get back to where it is. @type {Plan | null} */
let way = JSON.parse(recall("way", "sessionStorage") ?? "null");
/** How it came to a table with others, which still holds once the game there is over. @type {Plan | null} */
let visit = null;
/** Whether the table was left only because the page was hidden or reloaded. */
let isInterrupted = way !== null;
/** Whether the table has been told that the page is hidden. */
let isHiding = false;
/** Whether the player is to have the seat again without a tap. */
let isReturning = false;

/** @param {Plan | null} plan */
function keep(plan) {
  if (JSON.stringify(plan) !== JSON.stringify(way)) {
    remember("way", JSON.stringify(plan), "sessionStorage");
  }
  way = plan;
}

export function forgetGame() {
  keep(null);
  visit = null;
  isInterrupted = isReturning = false;
}

/** @param {{ ask?: string, plan?: Plan, intent?: string }} message what the page asks of its worker */
export function sent({ ask, plan, intent }) {
  // The table waited for the hidden page, and its player is at it again.
  if (intent && !document.hidden) isInterrupted = false;
  if (ask !== "start" || !plan) return;
  visit = plan.type === "resume" ? null : plan;
  keep(plan);
}

function isPlaying() {
  const game = currentGame();
  return game !== null && game.outcome === null && !game.spectating && !game.dropped;
}

/** Call it once the page has taken the reply in. @param {Reply} reply */
export function heard(reply) {
  if (reply.type === "idle" && isInterrupted) follow();
  else if (reply.type === "idle") forgetGame();
  if (reply.type !== "update" || reply.view.stage.type !== "game") return;
  keep(isPlaying() ? { type: "resume", handle: reply.view.stage.id } : visit);
  if (isReturning && isPlaying() && app.view?.door) send({ intent: "back", players: app.mine });
  isReturning = false;
  follow();
}

/**
 * A hidden page may be stopped at any moment. Its session says goodbye and closes if enough others
 * deal on, and otherwise stays open while the table waits.
 */
function follow() {
  isHiding &&= document.hidden;
  if (document.hidden && !isHiding && isPlaying() && app.view?.door) {
    isHiding = isInterrupted = true;
    send({ intent: "hide" });
  } else if (!document.hidden && isInterrupted && !app.view) {
    [isInterrupted, isReturning] = [false, true];
    if (way) send({ ask: "start", plan: way });
  }
}

export function watchVisibility() {
  document.addEventListener("visibilitychange", follow);
}
