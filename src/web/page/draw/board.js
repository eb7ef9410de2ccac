// The Ludo board without its tokens.

import { h } from "../dom.js";
import {
  ARM,
  armOf,
  CELL,
  cellPoint,
  COLOURS,
  LANE,
  pointOf,
  ringPoint,
  shapeOf,
  YARD,
  yardPoint,
} from "./geometry.js";

/** @import { Arm } from "./geometry.js" */

/** A square of the track, drawn from its centre. */
const SQUARE = "m-11.5-18.5h23a7 7 0 0 1 7 7v23a7 7 0 0 1-7 7h-23a7 7 0 0 1-7-7v-23a7 7 0 0 1 7-7z";
const STAR = "M0-12l3.6 7.6 8.2 1-6 5.7 1.5 8.2L0 6.5l-7.3 4 1.5-8.2-6-5.7 8.2-1z";

/** @param {Point} point */
export function at([x, y]) {
  return `translate(${x} ${y})`;
}

/** @param {string} selector @param {Point} centre @param {number} side @param {number} rx */
export function square(selector, [x, y], side, rx) {
  return h(selector, { x: x - side / 2, y: y - side / 2, width: side, height: side, rx });
}

/** One sheet of the board, which may lie over others. @param {string} selector @param {number} side @param {...Child} children */
export function sheet(selector, side, ...children) {
  return h(selector, { viewBox: `${-side / 2} ${-side / 2} ${side} ${side}` }, children);
}

/** @param {Arm} arm @param {string} name */
function plaque(arm, name) {
  const { width, distance, tilts } = arm.shape.plaque;
  const y = (2 * arm.index < arm.shape.arms ? -distance : distance) - 18;
  const transform = `${at(yardPoint(arm))} rotate(${tilts[arm.index]})`;
  const props = { x: -width / 2, y, width, height: 36, transform };
  return h("foreignObject", props, h("div.name", { dir: "auto" }, name));
}

/** An arm's squares, its yard and its home, lying as the first arm does. @param {Arm} arm @param {boolean} isStartSafe */
function ground({ shape }, isStartSafe) {
  const first = { shape, index: 0 };
  // One outline for all the squares of a kind is far less work for a phone than a shape for each.
  const outlines = { cell: "", lane: "", start: "" };
  for (const lane of [-1, 0, 1]) {
    for (let out = 0; out < LANE; out++) {
      const isStart = lane < 0 && out === LANE - 2;
      const kind = isStart ? "start" : lane === 0 && out < LANE - 1 ? "lane" : "cell";
      outlines[kind] += `M${cellPoint(first, lane, out)}${SQUARE}`;
    }
  }
  const arrow = (/** @type {string} */ selector, /** @type {string} */ d, progress = 0) =>
    h(selector, { d, transform: at(pointOf(first, progress, 0)) });
  const hub = shape.hub * CELL;
  return [
    h("path.yard", { d: shape.yard.outline, "stroke-width": shape.yard.pen }),
    Object.entries(outlines).map(([kind, d]) => h(`path.${kind}`, { d })),
    h("path.goal", { d: `M${4 - hub}-52v104L${-hub / 15} 0z` }),
    arrow("path.arrow", "M-9 0h17m-7-8l8 8-8 8", shape.ringEnd),
    !isStartSafe && arrow("path.arrow.on", "M-4-8l8 8-8 8"),
  ];
}

/** @param {Colour} colour @param {Arm} arm @param {SeatView | undefined} seat @param {number[]} safe @param {number} tokens */
function sector(colour, arm, seat, safe, tokens) {
  const { arms, plate, sizes } = arm.shape;
  const isStartSafe = safe.includes(arm.index * ARM);
  const spot = (/** @type {number} */ token) =>
    h("circle.spot", { transform: at(pointOf(arm, YARD, token)), r: 20.7 * sizes.yard });
  return h(
    "g",
    { class: [colour, !seat && "unused"] },
    h("g", { transform: `rotate(${(arm.index * 360) / arms})` }, ground(arm, isStartSafe)),
    square("rect.plate", yardPoint(arm), plate.side, plate.radius),
    [0, 1, 2, 3].slice(0, tokens).map(spot),
    seat?.name && plaque(arm, seat.name),
    isStartSafe && h("path.star.on", { d: STAR, transform: at(ringPoint(arm, 0)) }),
  );
}

let cache = { key: "", tag: h("g") };

/** The same tag until the seats or the rules change, so that `patch` passes over it. @param {SeatView[]} seats @param {number[]} safe @param {number} tokens of each seat */
export function board(seats, safe, tokens) {
  const key = JSON.stringify([seats.map((seat) => [seat.name, seat.colour]), safe, tokens]);
  if (key !== cache.key) {
    const shape = shapeOf(seats);
    const spare = COLOURS.filter((colour) => !seats.some((seat) => seat.colour === colour));
    const sectors = Array.from({ length: shape.arms }, (_, index) => {
      const seat = seats.find((_, seat) => armOf(seat, seats).index === index);
      return sector(seat?.colour ?? spare.shift() ?? "red", { shape, index }, seat, safe, tokens);
    });
    const stars = safe
      .filter((square) => square % ARM > 0)
      .map((square) =>
        h("path.star", { d: STAR, transform: at(ringPoint({ shape, index: 0 }, square)) }),
      );
    const felt = square("rect.felt", [0, 0], shape.felt.side, shape.felt.radius);
    cache = { key, tag: sheet("svg.ground", shape.felt.side, felt, sectors, stars) };
  }
  return cache.tag;
}
