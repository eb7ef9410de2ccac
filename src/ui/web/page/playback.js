// Acts out a game's events one after another. The node never waits for this.

import { app, redraw } from "./state.js";

const SCALE = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };
const STORY_LINES = 40;
/** Queued events at which the pace doubles, and at which they are no longer acted at all. */
const [HURRY, CATCH_UP] = [16, 60];

/** A time at the normal pace, at the player's. @param {number} ms */
export function paced(ms) {
  return document.hidden ? 0 : ms * SCALE[app.settings.pace];
}

let serial = 0;

export class Playback {
  /** @type {Picture | null} */
  picture = null;
  /** The latest throw. @type {{ seat: number, faces: number[] } | null} */
  dice = null;
  /** @type {{ id: number, text: string, seat?: number }[]} */
  story = [];
  /** @type {Act | null} */
  act = null;
  busy = false;
  /** @type {GameEvent[]} */
  #queue = [];
  #skipping = false;
  #wake = () => {};
  #drained;

  /** @param {() => void} drained called each time that the last event has been acted out */
  constructor(drained) {
    this.#drained = drained;
  }

  /** @param {GameEvent[]} events */
  play(events) {
    this.#queue.push(...events.filter((event) => event.picture));
    if (!this.busy) this.#run();
  }

  skip() {
    this.#skipping = this.busy;
    this.#wake();
  }

  /** Drops what is queued. Nothing more is drawn or reported. */
  stop() {
    [this.#queue, this.#drained] = [[], () => {}];
    this.skip();
  }

  async #run() {
    this.busy = true;
    for (let event; (event = this.#queue.shift());) {
      if (event.past || !this.#time(1)) this.#show(event);
      else await this.#actOut(event);
    }
    this.act = null;
    this.busy = this.#skipping = false;
    this.#drained();
    redraw();
  }

  /** @param {number} ms */
  #time(ms) {
    const behind = this.#queue.length;
    return this.#skipping || behind > CATCH_UP ? 0 : paced(behind > HURRY ? ms / 2 : ms);
  }

  /** @param {number} normal its length at the normal pace @param {object} [act] */
  async #hold(normal, act) {
    const ms = this.#time(normal);
    this.act = act ? /** @type {Act} */ ({ ...act, id: ++serial, ms }) : null;
    redraw();
    if (!ms) return;
    await new Promise((wake) => {
      this.#wake = () => wake(null);
      setTimeout(wake, ms);
    });
  }

  /** @param {GameEvent} event */
  #show(event) {
    if (event.event === "roll") this.dice = { seat: event.seat, faces: event.dice };
    const line = { id: ++serial, text: event.text, seat: "seat" in event ? event.seat : undefined };
    if (!event.repeated) this.story = [...this.story.slice(1 - STORY_LINES), line];
    this.picture = event.picture;
  }

  /** @param {GameEvent} event */
  async #actOut(event) {
    const before = this.picture;
    if (event.event === "roll") {
      this.dice = { seat: event.seat, faces: event.dice };
      await this.#hold(650, { kind: "throw" });
    } else if (event.event === "move" && before?.game === "ludo") {
      const { owner: seat, token, from, to, path } = event;
      // Whoever is captured stays on the square until the token lands on it.
      this.picture = structuredClone(before);
      this.picture.tokens[seat][token] = to;
      await this.#hold(120 + 150 * path.length, { kind: "walk", seat, token, from, path });
      this.#show(event);
      const victims = event.captured.map((it) => ({
        ...it,
        from: before.tokens[it.seat][it.token],
      }));
      return this.#hold(victims.length ? 1100 : 280, { kind: "land", seat, to, victims });
    }
    this.#show(event);
    const turnGoesOn = event.event === "roll" && event.picture?.turn === event.seat;
    if (before?.game === "hog") {
      return this.#hold(turnGoesOn ? 550 : 1100, { kind: "score", before: before.scores });
    }
    return this.#hold(turnGoesOn ? 150 : 750);
  }
}
