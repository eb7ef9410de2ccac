// The Ludo board without its tokens.

import { h } from "../dom.js";
import {
  ARM,
  armOf,
  CELL,
  COLOURS,
  HOME,
  pointOf,
  RING_END,
  ringPoint,
  SIDE,
  turned,
  YARD,
} from "./geometry.js";

const STAR = "M0-12l3.6 7.6 8.2 1-6 5.7 1.5 8.2L0 6.5l-7.3 4 1.5-8.2-6-5.7 8.2-1z";

/** @param {Point} point */
export function at([x, y]) {
  return `translate(${x} ${y})`;
}

/** @param {string} selector @param {Point} centre @param {number} side @param {number} rx */
function square(selector, [x, y], side, rx) {
  return h(selector, { x: x - side / 2, y: y - side / 2, width: side, height: side, rx });
}

/** @param {Colour} colour @param {number} arm @param {SeatView | undefined} seat @param {number[]} safe @param {number} tokens */
function quarter(colour, arm, seat, safe, tokens) {
  const cell = (/** @type {string} */ kind, /** @type {Point} */ point) =>
    square(`rect.${kind}`, point, CELL - 3, 7);
  const yard = turned(arm, -4.5, -4.5);
  const plaque = { x: yard[0] - 104, y: yard[1] + (arm < 2 ? -117 : 81), width: 208, height: 36 };
  const ring = Array.from({ length: ARM }, (_, step) => arm * ARM + step);
  const column = Array.from({ length: HOME - RING_END - 1 }, (_, step) => RING_END + 1 + step);
  const spot = (/** @type {number} */ token) =>
    h("circle.spot", { transform: at(pointOf(arm, YARD, token)), r: 29 });
  return h(
    "g",
    { class: [colour, !seat && "unused"] },
    square("rect.yard", yard, 6 * CELL - 5, 22),
    square("rect.plate", yard, 160, 32),
    [0, 1, 2, 3].slice(0, tokens).map(spot),
    h("foreignObject", plaque, h("div.name", { dir: "auto" }, seat?.name)),
    ring.map((square, step) => cell(step ? "cell" : "start", ringPoint(square))),
    column.map((progress) => cell("lane", pointOf(arm, progress, 0))),
    h(
      "g",
      { transform: `rotate(${arm * 90})` },
      h("path.goal", { d: "M-56-52L-4 0l-52 52z" }),
      h("path.arrow", { d: "M-289 0h17m-7-8l8 8-8 8" }),
      !safe.includes(ring[0]) && h("path.arrow.on", { d: "M-244-48l8 8-8 8" }),
    ),
    ring.map((square, step) => {
      const props = { d: STAR, transform: at(ringPoint(square)), class: !step && "on" };
      return safe.includes(square) && h("path.star", props);
    }),
  );
}

let cache = { key: "", tag: h("g") };

/** The same tag until the seats or the rules change, so that `patch` passes over it. @param {SeatView[]} seats @param {number[]} safe @param {number} tokens of each seat */
export function board(seats, safe, tokens) {
  const key = JSON.stringify([seats.map((seat) => [seat.name, seat.colour]), safe, tokens]);
  if (key !== cache.key) {
    const sitters = [0, 1, 2, 3].map((arm) => seats.find((_, seat) => armOf(seat, seats) === arm));
    const spare = COLOURS.filter((colour) => !seats.some((seat) => seat.colour === colour));
    const quarters = sitters.map((seat, arm) =>
      quarter(seat?.colour ?? spare.shift() ?? "red", arm, seat, safe, tokens),
    );
    cache = { key, tag: h("g", square("rect.felt", [0, 0], SIDE, 30), quarters) };
  }
  return cache.tag;
}
