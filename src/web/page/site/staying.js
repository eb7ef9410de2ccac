// Keeps this tab at its table: through a reload, and while the phone is used for something else.

import { send } from "../link.js";
import { playAgain } from "../screens/setup.js";
import { app, currentGame, recall, remember, toast } from "../state.js";
import { say } from "../words.js";
import { noteWaiting, onOtherTab } from "./tabs.js";
import { post } from "./worker.js";

/** @typedef {{ type: string, handle?: string, table?: string, secret?: number[] }} Plan */

/** How this tab would get back to where it is. @type {Plan | null} */
let way = JSON.parse(recall("way", "sessionStorage") ?? "null");
/** How it came to a table with others, which holds while it has no seat in a game there. @type {Plan | null} */
let visit = JSON.parse(recall("visit", "sessionStorage") ?? "null");
/** Whether the table was left only because the page was hidden or reloaded. */
let isInterrupted = way !== null;
/** Whether the table has been told that the page is hidden. */
let isHiding = false;
/** Until when a page that was hidden on its turn keeps that turn. */
let graceEnds = 0;
/** Whether the player is to have the seat again without a tap. */
let isReturning = false;
/** Whether this tab is leaving its table because another has joined one. */
let isMakingWay = false;

/** @param {Plan | null} plan */
function keep(plan) {
  if (JSON.stringify(plan) !== JSON.stringify(way)) {
    remember("way", JSON.stringify(plan), "sessionStorage");
  }
  way = plan;
}

/** @param {Plan | null} plan */
function keepVisit(plan) {
  remember("visit", JSON.stringify(plan), "sessionStorage");
  visit = plan;
}

export const hasWayBack = () => way !== null;

/** @param {string} link */
export const isVisiting = (link) => visit?.table === link;

/** @param {{ ask?: string, plan?: Plan }} message */
export const isJoining = ({ ask, plan }) => ask === "start" && plan?.type === "join";

export function forgetGame() {
  keep(null);
  keepVisit(null);
  isInterrupted = isReturning = false;
}

/** @param {{ ask?: string, plan?: Plan, intent?: string }} message what the page asks of its worker */
export function sent({ ask, plan, intent }) {
  // The table waited for the hidden page, and its player is at it again.
  if (intent && !document.hidden) isInterrupted = false;
  if (ask !== "start" || !plan) return;
  if (plan !== way) keepVisit(plan.type === "resume" ? null : plan);
  keep(plan);
}

/** A phone may drop the page while its player sends the link round. @param {number[]} secret */
export function opened(secret) {
  keepVisit(null);
  keep({ type: "open", secret });
}

/** @param {Plan} plan */
function goBack(plan) {
  if (plan.type !== "open") return send({ ask: "start", plan });
  post({ news: { type: "reopen", secret: plan.secret } });
  playAgain();
}

function hasSeat() {
  const game = currentGame();
  return game !== null && !game.spectating && !game.dropped;
}

const isPlaying = () => hasSeat() && currentGame()?.outcome === null;

/** Whether this tab would have a seat in the next game at a table with others, and has none in play. */
function isWaiting() {
  if (!app.view || isPlaying()) return false;
  return visit?.type === "join" || (hasSeat() && app.view.door !== null);
}

/** Call it once the page has taken the reply in. @param {Reply} reply */
export function heard(reply) {
  noteWaiting(isWaiting());
  if (reply.type === "idle" && isMakingWay) {
    isMakingWay = false;
    forgetGame();
    toast(say("page-site-other-tab-joined"), { lasts: true });
  }
  if (reply.type === "idle" && isInterrupted) follow();
  else if (reply.type === "idle") forgetGame();
  if (reply.type !== "update" || reply.view.stage.type !== "game") return;
  // The others know a member by its key, so between games too it comes back through its last game.
  const isMember = isPlaying() || (hasSeat() && reply.view.door !== null);
  keep(isMember ? { type: "resume", handle: reply.view.stage.id } : visit);
  if (isReturning && isPlaying() && app.view?.door) send({ intent: "back", players: app.mine });
  isReturning = false;
  follow();
}

/**
 * A hidden page may be stopped at any moment. Its session says goodbye and closes if enough others
 * deal on, and otherwise stays open while the table waits. A glance away does not cost a turn.
 */
function follow() {
  isHiding &&= document.hidden;
  const hasGrace = Boolean(currentGame()?.prompt) && Date.now() < graceEnds;
  if (document.hidden && !isHiding && !hasGrace && isPlaying() && app.view?.door) {
    isHiding = isInterrupted = true;
    send({ intent: "hide" });
  } else if (!document.hidden && isInterrupted && !app.view) {
    [isInterrupted, isReturning] = [false, true];
    if (way) goBack(way);
  }
}

export function watchTabs() {
  onOtherTab(() => {
    isMakingWay = true;
    send({ intent: "leave" });
  });
}

export function watchVisibility() {
  document.addEventListener("visibilitychange", () => {
    graceEnds = Date.now() + app.timing.doze_millis;
    setTimeout(follow, app.timing.doze_millis + 100);
    follow();
  });
}
