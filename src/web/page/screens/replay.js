// A saved game, stepped through or reviewed.

import { h } from "../dom.js";
import { chances, faceCounts } from "../draw/charts.js";
import { badge } from "../draw/pieces.js";
import { sideGameLabel, table } from "../draw/table.js";
import { send } from "../link.js";
import { Playback } from "../playback.js";
import { change, redraw } from "../state.js";
import { button, card, heading, iconButton, input, waitingScreen } from "../widgets.js";
import { closeCourse, openCourse } from "./course.js";
import { say } from "../words.js";

/** Events before the one sought that fill the story and the dice. */
const LEAD_IN = 30;
/** Between steps, so that even the instant pace can be watched. */
const STEP_MS = 120;
/** The events whose chances are asked for together. */
const BATCH = 16;

export const viewer = {
  /** @type {"replay" | "review" | null} */
  tab: null,
  /** None for the game on the table. @type {string | null} */
  handle: null,
  /** @type {Replay | null} */
  replay: null,
  /** By event. @type {Beat[][]} */
  beats: [],
  /** @type {Review | null} */
  review: null,
  /** Everyone's mistakes. @type {Lesson[]} */
  lessons: [],
  /** In hundredths, by event and then by seat. They come on request. @type {number[][]} */
  chances: [],
  /** The index of the event on show. */
  at: 0,
  playing: false,
  playback: new Playback(() => {}),
};

let timer = 0;
/** What has been asked of this replay: its review, and the first event of each batch. @type {Set<"review" | number>} */
const asked = new Set();

/** @param {string | null} handle none for the game on the table @param {typeof viewer.tab} tab */
export function openReplay(handle, tab) {
  change(viewer, { tab, handle, replay: null, review: null });
  send({ ask: "replay", handle });
}

/** @param {Extract<Reply, { type: "replay" }>} reply */
export function showReplay({ replay, beats }) {
  asked.clear();
  change(viewer, { replay, beats, review: null, chances: [] });
  seek(0);
}

/** @param {typeof viewer.tab} tab */
export function showTab(tab) {
  change(viewer, { tab, playing: false });
  askForWhatShows();
}

/** Weighing a whole game is slow, so only what the player looks at is asked for. */
function askForWhatShows() {
  const { tab, replay, at } = viewer;
  /** @param {"review" | number} what */
  const isNew = (what) => replay && !asked.has(what) && asked.add(what);
  if (tab === "review" && isNew("review")) send({ ask: "review" });
  if (tab !== "replay") return;
  for (const event of [at, at + 1]) {
    const from = event - (event % BATCH);
    if (isNew(from)) send({ ask: "chances", from, count: BATCH });
  }
}

/** @param {Extract<Reply, { type: "chances" }>} reply */
export function noteChances({ from, chances }) {
  chances.forEach((all, later) => (viewer.chances[from + later] = all));
  redraw();
}

export function closeReplay() {
  change(viewer, { tab: null, playing: false });
  closeCourse();
}

/** @param {number} index */
export function seek(index) {
  const events = viewer.replay?.events ?? [];
  const at = Math.max(Math.min(index, events.length - 1), 0);
  viewer.playback.stop();
  change(viewer, { at, playing: false, playback: new Playback(playOn) });
  const past = viewer.beats.slice(Math.max(at - LEAD_IN, 0), at + 1).flat();
  viewer.playback.play(past.map((beat) => ({ ...beat, millis: 0 })));
  askForWhatShows();
}

export function step() {
  const beats = viewer.beats[viewer.at + 1];
  if (!beats) return change(viewer, { playing: false });
  change(viewer, { at: viewer.at + 1 });
  viewer.playback.skip();
  viewer.playback.play(beats);
  askForWhatShows();
}

export function togglePlay() {
  if (viewer.at + 1 === viewer.replay?.events.length) seek(0);
  change(viewer, { playing: !viewer.playing });
  playOn();
}

function playOn() {
  clearTimeout(timer);
  timer = setTimeout(() => viewer.playing && !viewer.playback.act && step(), STEP_MS);
}

/** @param {number} roll */
function showRoll(roll) {
  seek(
    viewer.replay?.events.findIndex((step) => step.event === "roll" && step.number === roll) ?? 0,
  );
  showTab("replay");
}

/** @param {SeatView[]} seats */
function chancesNow(seats) {
  const all = viewer.chances[viewer.at];
  const one = (/** @type {SeatView} */ { name, colour }, /** @type {number} */ seat) =>
    h("li", badge(colour), h("span.unseen", name), all ? `${all[seat]}%` : "…");
  return h(
    "ul.odds",
    { "aria-label": say("page-replay-chances") },
    h("li", { "aria-hidden": true }, h("small", say("page-replay-chances"))),
    seats.map(one),
  );
}

/** @param {Replay} replay */
function stepper({ rules, seats, events, side_game: isSideGame }) {
  const { at, playing, playback } = viewer;
  const last = events.length - 1;
  const slider = {
    type: "range",
    min: 0,
    max: last,
    "aria-label": say("page-replay-step"),
    "aria-valuetext": events[at].text,
  };
  return table({
    playback,
    seats,
    isLive: false,
    isSideGame,
    title: heading(say("page-replay-heading", { game: rules.title }), "h1.unseen"),
    status: h("div.grow", h("p.headline", say("page-replay-step-of", { step: at, last }))),
    controls: h(
      "div.controls",
      chancesNow(seats),
      input(String(at), (value) => seek(Number(value)), slider),
      h(
        "div.buttons.even",
        iconButton(say("page-replay-first"), "first", () => seek(0)),
        iconButton(say("page-replay-previous"), "back", () => seek(at - 1)),
        iconButton(
          playing ? say("page-replay-pause") : say("page-replay-play"),
          playing ? "pause" : "play",
          togglePlay,
          {
            class: "primary bare",
          },
        ),
        iconButton(say("page-replay-next"), "next", step),
        iconButton(say("page-replay-last"), "skip", () => seek(last)),
      ),
    ),
  });
}

/** @param {string} label @param {number} chance in the chance of winning */
function figure(label, chance) {
  const points = Math.round(chance * 100);
  return h(
    "div",
    h("b", points > 0 ? `+${points}` : points < 0 ? `−${-points}` : "0"),
    h("small", label),
  );
}

/** @param {number} seat */
function mistakesOf(seat) {
  return viewer.lessons.filter((lesson) => lesson.prompt.seat === seat);
}

/** @param {PlayerReview} player @param {SeatView} seat @param {Lesson[]} lessons the player's mistakes */
function verdict({ name, dice, luck, lost, lines, mistakes }, { colour }, lessons) {
  const mistake = (
    /** @type {PlayerReview["mistakes"][number]} */ { roll, text },
    /** @type {number} */ at,
  ) =>
    h(
      "li.row",
      h("span.grow", text),
      button(say("page-review-show"), () => openCourse("mistakes", lessons, at), {
        "aria-label": say("page-review-show-roll", { roll }),
      }),
    );
  return h(
    "section.card",
    h("h2", badge(colour), h("bdi", name)),
    h(
      "div.figures",
      figure(say("page-review-luck"), luck),
      figure(say("page-review-mistakes"), -lost),
    ),
    lines.map((line) => h("p", line)),
    faceCounts(dice, colour),
    mistakes.length > 0 && [h("h3", say("page-review-worst")), h("ul.rows", mistakes.map(mistake))],
  );
}

/** @param {Review} review @param {SeatView[]} seats */
function decided({ summary, turning_point: roll }, seats) {
  const mistakes = (/** @type {SeatView} */ { name, bot }, /** @type {number} */ seat) =>
    !bot &&
    mistakesOf(seat).length > 0 &&
    button(
      say("page-review-mistakes-of", { name }),
      () => openCourse("mistakes", mistakesOf(seat)),
      { class: "primary" },
    );
  return card(
    say("page-review-decided"),
    summary.map((line) => h("p", line)),
    h(
      "div.buttons",
      seats.map(mistakes),
      roll !== null && button(say("page-review-show-roll", { roll }), () => showRoll(roll)),
    ),
  );
}

/** @param {Review} review @param {Replay} replay */
function reviewed(review, { seats, rules, side_game: isSideGame }) {
  const { players, chart } = review;
  return h(
    "main.page",
    heading(say("page-review-heading", { game: rules.title })),
    isSideGame && sideGameLabel(),
    decided(review, seats),
    card(say("page-review-chart"), chances(chart, seats, showRoll)),
    h(
      "div.columns",
      players.map((player, seat) => verdict(player, seats[seat], mistakesOf(seat))),
    ),
  );
}

export function replayScreen() {
  const { tab, replay, review } = viewer;
  if (!replay) return waitingScreen(say("page-replay-busy"));
  if (tab === "replay") return stepper(replay);
  return review ? reviewed(review, replay) : waitingScreen(say("page-review-busy"));
}
