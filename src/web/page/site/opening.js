// When the page first draws. A newcomer sees the first screen while the program is on its way, and
// whatever they ask of it waits in the worker's queue. Anyone else's first screen depends on what
// the browser has stored, so it is held back, and does not move under a finger.

import { app, change } from "../state.js";
import { enterIfAsked } from "./screens.js";

/** Each of these ends the wait for the saved games, or for the table that this tab was at. */
const DECISIVE = ["games", "progress", "refused", "update"];

/** @param {boolean} dependsOnProgram whether the address or this tab's past decides the first screen */
export function open(dependsOnProgram) {
  // A site that is kept has been here before, and its program needs no network.
  const isKept = Boolean(navigator.serviceWorker?.controller);
  change(app, { isEarly: true, isHeld: isKept || dependsOnProgram });
}

/** Stands in for the program's greeting. @param {import("./languages.js").LanguageFile} file */
export function greetEarly({ catalogue, timing }) {
  if (app.isEarly) change(app, { role: "owner", online: true, catalogue, timing });
}

/** Call it once the page has taken the reply in. @param {Reply} reply */
export function followOpening(reply) {
  if (reply.type === "idle" && app.isEarly) {
    change(app, { isEarly: false });
    enterIfAsked();
  }
  if (app.isHeld && DECISIVE.includes(reply.type)) change(app, { isHeld: false });
}
