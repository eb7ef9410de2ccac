// The live game: its playback, and the prompt that shows once the playback has caught up.

import { ring } from "./device.js";
import { send } from "./link.js";
import { paced, Playback } from "./playback.js";
import { app, currentGame, redraw, toast } from "./state.js";

/** Two clicks nearer than this are one, even if the next prompt has come between them. */
const DOUBLE_CLICK_MS = 300;

export const live = { playback: new Playback(caughtUp) };

let gameId = "";
let answered = { id: -1, clicked: -Infinity };
let noticed = -1;
/** Whether someone else has played since this tab was last asked. */
let othersPlayed = true;

/** @param {GameEvent[]} events of the update that has just become `app.view` */
export function follow(events) {
  const game = currentGame();
  const start = events.map((it) => it.event).lastIndexOf("start");
  if (start >= 0 || (game?.id ?? "") !== gameId) restart();
  if (!game) return;
  gameId = game.id;
  othersPlayed ||= events.some((it) => "seat" in it && it.seat !== game.prompt?.seat);
  live.playback.play(events.slice(Math.max(start, 0)));
}

/** Forgets the game. An answer that was lost with a connection can then be given again. */
export function restart() {
  live.playback.stop();
  live.playback = new Playback(caughtUp);
  [gameId, answered.id, noticed] = ["", -1, -1];
}

/** After a refusal, the same prompt is open again. */
export function reopenPrompt() {
  answered.id = -1;
}

export function openPrompt() {
  const prompt = currentGame()?.prompt;
  return prompt && app.online && !live.playback.busy && prompt.id !== answered.id ? prompt : null;
}

/** @param {string} choice @param {MouseEvent} [click] */
export function choose(choice, click) {
  const prompt = openPrompt();
  const stuck = prompt?.stuck.find((it) => `move ${it.token}` === choice);
  if (stuck) return toast(`Token ${stuck.token + 1} can't move: ${stuck.why}.`);
  if (!prompt?.offers.some((offer) => offer.choice === choice)) return;
  // A key that presses a button makes a click with no count.
  if (click?.detail) {
    if (click.detail === 2 || click.timeStamp - answered.clicked < DOUBLE_CLICK_MS) return;
    answered.clicked = click.timeStamp;
  }
  answered = { ...answered, id: prompt.id };
  send({ intent: "choose", prompt: prompt.id, choice });
  redraw();
}

export function askHint() {
  if (openPrompt() && currentGame()?.hints) send({ intent: "hint" });
}

function caughtUp() {
  live.playback.picture = currentGame()?.picture ?? null;
  const prompt = openPrompt();
  if (!prompt || prompt.id === noticed) return;
  noticed = prompt.id;
  if (othersPlayed && app.settings.bell) ring();
  othersPlayed = false;
  if (prompt.forced) {
    setTimeout(() => openPrompt()?.id === prompt.id && choose(prompt.offers[0].choice), paced(550));
  }
}
