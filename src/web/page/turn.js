// The live game: its playback, and the prompt that shows once the playback has caught up.

import { buzz } from "./device.js";
import { send } from "./link.js";
import { paced, Playback } from "./playback.js";
import { chime } from "./sounds.js";
import { app, currentGame, offered, toast } from "./state.js";
import { say } from "./words.js";

/** Two clicks nearer than this are one, even if the next prompt has come between them. */
const DOUBLE_CLICK_MS = 300;

export const live = { playback: new Playback(caughtUp) };

let answered = { id: -1, clicked: -Infinity };
let isRinging = false;
let forcedTimer = 0;

/** @param {TabUpdate} screen of the update that has just become `app.view` */
export function follow({ beats, ring, catch_up_millis: within }) {
  isRinging ||= ring;
  if (currentGame()) live.playback.play(beats, within);
}

/** Forgets the game. An answer that was lost with a connection can then be given again. */
export function restart() {
  live.playback.stop();
  live.playback = new Playback(caughtUp);
  [answered.id, isRinging] = [-1, false];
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
  const refusal = prompt && app.table?.refusals.find(([refused]) => refused === choice);
  if (refusal) return toast(refusal[1]);
  if (!prompt?.offers.some((offer) => offer.choice === choice)) return;
  // A key that presses a button makes a click with no count.
  if (click?.detail) {
    if (click.detail === 2 || click.timeStamp - answered.clicked < DOUBLE_CLICK_MS) return;
    answered.clicked = click.timeStamp;
  }
  answered = { ...answered, id: prompt.id };
  const moment = app.table?.moments.find(([offered]) => offered === choice)?.[1] ?? 0;
  const millis = Math.round(Math.max(paced(moment), 1000 * app.settings.take_back));
  send({ intent: "try", prompt: prompt.id, choice, millis });
  // What follows from an answer is shown at once.
  live.playback.skip();
}

/** @param {MouseEvent} [click] */
export function takeBack(click) {
  const tentative = currentGame()?.tentative;
  // The second half of a double click on a move is no change of mind.
  if (click?.detail && click.timeStamp - answered.clicked < DOUBLE_CLICK_MS) return;
  if (!tentative || !offered("take_back")) return toast(say("page-game-too-late"));
  send({ intent: "take_back", prompt: tentative.prompt });
}

/** Makes this tab's tentative choice final. */
export function confirmChoice() {
  if (offered("take_back")) send({ intent: "confirm" });
}

/** Goes to the end of what is being acted out, and does not wait for a change of mind. */
export function skip() {
  if (!currentGame()?.prompt) confirmChoice();
  live.playback.skip();
}

/** The prompt is open again at once. */
export function takenBack() {
  reopenPrompt();
  clearTimeout(forcedTimer);
  forcedTimer = 0;
  live.playback.skip();
}

/** While nobody is left playing at this tab, any key or tap takes the seats back. Returns whether it did. */
export function comeBack() {
  const players = app.table?.resting;
  if (players) send({ intent: "back", players });
  return Boolean(players);
}

export function takeSeat() {
  if (offered("take_seat")) send({ intent: "back" });
}

export function askHint() {
  if (openPrompt()) send({ intent: "hint" });
}

function caughtUp() {
  live.playback.picture = currentGame()?.picture ?? null;
  if (isRinging && app.settings.bell) {
    chime();
    buzz();
  }
  isRinging = false;
  playUnasked();
}

/** Makes the choice that is none, after a moment in which to see it. */
export function playUnasked() {
  const prompt = openPrompt();
  const forced = app.settings.auto_roll ? app.table?.forced_or_roll : app.table?.forced;
  if (!prompt || !forced || forcedTimer) return;
  // A roll that nobody asked for must not cut short the time for taking a move back.
  const least = currentGame()?.tentative ? 1000 * app.settings.take_back : 0;
  forcedTimer = setTimeout(
    () => {
      forcedTimer = 0;
      if (openPrompt()?.id === prompt.id) choose(forced);
      else if (!live.playback.busy) caughtUp();
    },
    Math.max(paced(app.timing.forced_millis), least),
  );
}
