// The dice against the odds, and each player's chance of winning over a game.

import { h } from "../dom.js";
import { percent } from "../widgets.js";
import { badge, face } from "./pieces.js";
import { say } from "../words.js";

/** By seat, so that the lines differ in more than colour. */
const DASHES = ["", "10 6", "2 6", "14 6 2 6", "22 7", "10 6 2 6 2 6"];

/** @param {SeatDice} dice @param {Colour} colour */
export function faceCounts({ faces, expected }, colour) {
  const top = Math.max(...faces, expected, 1);
  const bar = (/** @type {number} */ count, /** @type {number} */ index) =>
    h(
      "div",
      h("span.bar", { style: `--share: ${count / top}` }, h("i"), h("b", count)),
      face(index + 1),
    );
  const counts = faces.map((count, index) =>
    say("page-fairness-face-count", { count, face: index + 1 }),
  );
  const label = say("page-fairness-face-counts", { counts, average: expected.toFixed(1) });
  const props = {
    class: colour,
    role: "img",
    "aria-label": label,
    style: `--fair: ${expected / top}`,
  };
  return h("div.counts", props, faces.map(bar));
}

/** @param {number[][]} chart by roll, then by seat @param {SeatView[]} seats @param {(roll: number) => void} pick */
export function chances(chart, seats, pick) {
  const rolls = Math.max(chart.length - 1, 1);
  const stroke = (/** @type {number} */ seat) => ({
    class: seats[seat].colour,
    "stroke-dasharray": DASHES[seat],
  });
  const line = (/** @type {SeatView} */ _, /** @type {number} */ seat) =>
    h("polyline", {
      ...stroke(seat),
      points: chart.map((row, roll) => `${roll},${1 - row[seat]}`).join(" "),
    });
  const key = (/** @type {SeatView} */ { name, colour }, /** @type {number} */ seat) => {
    const sample = h("polyline", { ...stroke(seat), points: "2,4 46,4" });
    return h(
      "li",
      badge(colour),
      h("bdi", name),
      h("svg.key", { viewBox: "0 0 48 8", "aria-hidden": true }, sample),
    );
  };
  const peaks = seats.map(({ name }, seat) => {
    const all = chart.map((row) => row[seat]);
    return say("page-review-chance-between", {
      name,
      least: percent(Math.min(...all)),
      most: percent(Math.max(...all)),
    });
  });
  const props = {
    viewBox: `0 0 ${rolls} 1`,
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": say("page-review-chances", { ranges: peaks }),
    onclick: (/** @type {any} */ click) => {
      const { left, width } = click.currentTarget.getBoundingClientRect();
      pick(Math.round((rolls * (click.clientX - left)) / width));
    },
  };
  const grid = h("path", { d: [0, 0.25, 0.5, 0.75, 1].map((y) => `M0 ${y}H${rolls}`).join("") });
  return h(
    "figure.chart",
    h(
      "div.scale",
      [1, 0.5, 0].map((chance) => h("small", percent(chance))),
    ),
    h("svg.plot", props, grid, seats.map(line)),
    h(
      "div.span",
      h("small", say("page-review-chart-start")),
      h("small", say("page-review-chart-roll", { roll: rolls })),
    ),
    h("ul.legend", seats.map(key)),
  );
}
