// Tokens and dice. Each colour has a shape of its own, so that no one needs to tell the colours.

import { constant, h } from "../dom.js";
import { say } from "../words.js";

const SHAPES = {
  red: "M0-16a16 16 0 1 0 0 32 16 16 0 0 0 0-32z",
  green: "M-9-14.5H9q5.5 0 5.5 5.5V9q0 5.5-5.5 5.5H-9q-5.5 0-5.5-5.5V-9q0-5.5 5.5-5.5z",
  yellow: "M-3-17q3-3 6 0L17-3q3 3 0 6L3 17q-3 3-6 0L-17 3q-3-3 0-6z",
  blue: "M-3-17q3-4 6 0L18 9q2 5-4 5h-28q-6 0-4-5z",
  purple: "M0-10c4-9 18-7 18 4C18 3 8 11 0 17-8 11-18 3-18-6c0-11 14-13 18-4z",
  cyan: "M-7.5-17h15v9.5H17v15H7.5V17h-15V7.5H-17v-15h9.5z",
};

/** Drawn and not written, because a browser lays text out again whenever its size changes. */
const NUMERALS = [
  "M-3-3.5L1-6V6",
  "M-3.8-3.2c.3-4.3 7.6-4 7.6.2 0 3-5 5.5-7.6 9H4",
  "M-3.5-4.8C-1-7.5 4-6 3.3-2.8Q2.8-.4-.8-.4C5.5-.4 5 6 0 6q-2.6 0-3.8-1.4",
  "M2.2 6V-6L-4.3 2.7h9",
];

/** @typedef {(colour: Colour, number?: number) => import("../dom.js").Tag} Drawing */

/** A token, centred on the origin and 36 wide. @type {Drawing} */
export const piece = constant((colour, number) => {
  const d = SHAPES[colour];
  const transform = colour === "blue" && "translate(0 2.5)";
  return h(
    "g.piece",
    { class: colour, "data-number": number },
    h("path.base", { d, transform: "translate(0 3)" }),
    h("path.top", { d }),
    number && h("path.numeral", { d: NUMERALS[number - 1], transform }),
  );
});

/** A token beside some text. @type {Drawing} */
export const badge = constant((colour, number) =>
  h("svg.badge", { viewBox: "-21 -21 42 44", "aria-hidden": true }, piece(colour, number)),
);

/** The pips of each face, as places in a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Its value is 0 before the first throw. */
export const face = constant((/** @type {number} */ value) => {
  const pip = (/** @type {number} */ at) =>
    h("circle", {
      cx: 14 + (at % 3) * 11,
      cy: 14 + Math.floor(at / 3) * 11,
      r: value > 1 ? 4.3 : 6,
    });
  return h(
    "svg.face",
    { viewBox: "0 0 50 50", "aria-hidden": true },
    value ? PIPS[value].map(pip) : h("text", { x: 25, y: 34 }, "?"),
  );
});

/**
 * The latest throw. While it tumbles, each die is a cube that comes to rest on its front.
 * @param {import("../playback.js").Playback} playback @param {SeatView[]} seats @param {number} count
 */
export function dice({ dice: thrown, act }, seats, count) {
  const faces = thrown?.faces ?? Array(count).fill(0);
  const die = (/** @type {number} */ value) => {
    if (act?.act !== "throw") return h("div.die", face(value));
    const sides = [1, 2, 3, 4, 5, 6].filter((side) => side !== value && side !== 7 - value);
    const props = { style: `--ms: ${act.ms}ms` };
    return h("div.die.tumbling", props, [7 - value, ...sides, value].map(face));
  };
  const label = thrown
    ? say("page-game-dice", { dice: faces.length, first: faces[0], second: faces[1] })
    : say("page-game-no-roll");
  const props = { key: act?.act === "throw" ? act.id : "still", role: "img", "aria-label": label };
  return h("div.dice", { ...props, class: thrown && seats[thrown.seat].colour }, faces.map(die));
}

/** @param {string[]} rows of `0` and `1` */
export function qrCode(rows) {
  const squares = rows.flatMap((row, y) =>
    [...row].map((bit, x) => (+bit ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const viewBox = `-4 -4 ${rows.length + 8} ${rows.length + 8}`;
  const props = { viewBox, role: "img", "aria-label": say("page-guests-qr") };
  return h("svg.qr", props, h("path", { d: squares.join("") }));
}
