// Shows the beats that the node sends, each for its time. The node never waits for this.

import { YARD } from "./draw/geometry.js";
import { accompany } from "./sounds.js";
import { app, redraw } from "./state.js";

const STORY_LINES = 40;

/** A time at the normal pace, at the player's. @param {number} ms */
export function paced(ms) {
  const tempo = app.timing.tempos.find(([pace]) => pace === app.settings.pace)?.[1] ?? 0;
  return document.hidden ? 0 : (ms * tempo) / 100;
}

let serial = 0;

export class Playback {
  /** @type {Picture | null} */
  picture = null;
  /** The latest throw. @type {{ seat: number, faces: number[] } | null} */
  dice = null;
  /** @type {(StoryLine & { id: number })[]} */
  story = [];
  /** @type {Banner | null} */
  banner = null;
  /** @type {Act | null} */
  act = null;
  /** @type {Beat[]} */
  #queue = [];
  #timer = 0;
  /** When the last beat in the queue must have begun, if the player is short of time. */
  #due = Infinity;
  #caughtUp;

  /** @param {() => void} caughtUp called when the last beat begins, and again when it ends */
  constructor(caughtUp) {
    this.#caughtUp = caughtUp;
  }

  /** Whether more is to be shown. The last beat holds up the next, but never a prompt. */
  get busy() {
    return this.#queue.length > 0;
  }

  /** @param {Beat[]} beats @param {number | null} within the most that all which is queued may take */
  play(beats, within = null) {
    for (const beat of beats) {
      if (beat.act === "begin") [this.#queue, this.act] = [[], null];
      this.#queue.push(beat);
    }
    if (within !== null && this.busy) [this.#due, this.act] = [performance.now() + within, null];
    if (!this.act) this.#advance(false);
    else if (!this.busy) this.#caughtUp();
  }

  skip() {
    this.#advance(true);
  }

  /** Drops what is queued. Nothing more is drawn or reported. */
  stop() {
    clearTimeout(this.#timer);
    this.#queue = [];
  }

  /** @param {boolean} isSkipping */
  #advance(isSkipping) {
    clearTimeout(this.#timer);
    this.act = null;
    for (let beat; !this.act && (beat = this.#queue.shift());) {
      const [before, behind] = [this.picture, this.#queue.length];
      this.#show(beat);
      if (!behind) this.#due = Infinity;
      if (isSkipping || behind > app.timing.catch_up_beats) continue;
      const unhurried = paced(behind > app.timing.hurry_beats ? beat.millis / 2 : beat.millis);
      const ms = unhurried && Math.min(unhurried, this.#allowance(beat));
      if (ms <= 0) continue;
      this.act = { ...beat, id: ++serial, ms, before };
      accompany(this.act);
      this.#timer = setTimeout(() => this.#advance(false), ms);
    }
    if (!this.busy) this.#caughtUp();
    redraw();
  }

  /** A beat's share of the time that is left, once it has left the queue. @param {Beat} beat */
  #allowance({ millis }) {
    const total = this.#queue.slice(0, -1).reduce((sum, later) => sum + later.millis, millis);
    return ((this.#due - performance.now()) * millis) / total;
  }

  /** @param {Beat} beat */
  #show(beat) {
    this.banner = beat.act === "cheer" ? beat.banner : null;
    switch (beat.act) {
      case "begin":
        [this.picture, this.dice, this.story] = [beat.picture, null, []];
        break;
      case "throw":
        this.dice = beat;
        break;
      case "walk":
        this.#place(beat.mover, beat.path[beat.path.length - 1]);
        break;
      case "send_back":
        for (const [victim] of beat.victims) this.#place(victim, YARD);
        break;
      case "tell":
        this.picture = beat.picture;
        if (beat.repeated) break;
        this.story = [...this.story.slice(1 - STORY_LINES), { ...beat.told, id: ++serial }];
    }
  }

  /** @param {TokenRef} token @param {number} progress */
  #place({ seat, token }, progress) {
    if (this.picture?.game !== "ludo") return;
    const tokens = this.picture.tokens.map((row) => [...row]);
    tokens[seat][token] = progress;
    this.picture = { ...this.picture, tokens };
  }
}
