// The site's part of the benchmark. It prints its samples as one line of JSON.
// With ONLY=visits,taps it runs only those parts, and prints a summary of each figure instead.

import { Node } from "../game.js";
import { evening } from "./bench/evening.js";
import { frames } from "./bench/frames.js";
import { rolls } from "./bench/rolls.js";
import { taps } from "./bench/taps.js";
import { download, visits } from "./bench/visits.js";
import { Host } from "./steps.js";

const PARTS = { download, visits, taps, frames, evening, rolls };
const chosen = process.env.ONLY?.split(",");

/** @param {unknown} figure */
function summary(figure) {
  if (!Array.isArray(figure) || figure.length < 3) return JSON.stringify(figure);
  const sorted = figure.toSorted((a, b) => a - b);
  const rank = (percent) => sorted[Math.ceil((sorted.length * percent) / 100) - 1].toFixed(1);
  return `median ${rank(50)}, p90 ${rank(90)}, p99 ${rank(99)}, most ${rank(100)}, of ${sorted.length}`;
}

const figures = {};
for (const name of chosen ?? Object.keys(PARTS)) {
  if (!PARTS[name]) throw new Error(`${name} is not one of ${Object.keys(PARTS).join(", ")}`);
  const found = await PARTS[name]();
  Object.assign(figures, found);
  if (chosen) for (const key in found) console.log(`${key}: ${summary(found[key])}`);
  await Node.stopAll();
  await Host.stopAll();
}
if (!chosen) console.log(JSON.stringify(figures));
