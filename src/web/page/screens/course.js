// Lessons on the board, one after another: a player's mistakes, or a round of practice.

import { h } from "../dom.js";
import { previewing, showWay } from "../draw/ludo.js";
import { table } from "../draw/table.js";
import { send } from "../link.js";
import { Playback } from "../playback.js";
import { change, toast } from "../state.js";
import { button, heading, iconButton, notice, waitingScreen } from "../widgets.js";
import { offers } from "./game.js";
import { say } from "../words.js";

export const course = {
  /** @type {"mistakes" | "practice" | null} */
  kind: null,
  /** A lesson that is answered wrongly is added again. None while they are on their way. @type {Lesson[] | null} */
  lessons: null,
  /** How many there were at first. */
  set: 0,
  at: 0,
  /** @type {string | null} */
  answer: null,
  /** Those that were right the first time. */
  right: 0,
};

const now = () => Math.floor(Date.now() / 1000);

/** @param {typeof course.kind} kind @param {Lesson[]} lessons */
export function openCourse(kind, lessons, at = 0) {
  change(course, { kind, lessons: [...lessons], set: lessons.length, right: 0 });
  turnTo(at);
}

export function practise() {
  change(course, { kind: "practice", lessons: null });
  send({ ask: "practise", now: now() });
}

export function closeCourse() {
  change(course, { kind: null, lessons: null });
}

function comparison() {
  const lesson = course.lessons?.[course.at];
  return lesson?.comparisons.find(({ choice }) => choice === (lesson.played ?? course.answer));
}

/** @param {number} at */
function turnTo(at) {
  change(course, { at, answer: null });
  showWay(comparison()?.best ?? "");
}

export function nextLesson() {
  if (!comparison()) return;
  if (course.kind === "mistakes" && course.at + 1 === course.set) closeCourse();
  else turnTo(course.at + 1);
}

export function previousLesson() {
  if (course.kind === "mistakes") turnTo(Math.max(course.at - 1, 0));
}

/** @param {string} choice @param {MouseEvent} [click] */
export function answer(choice, click) {
  const lesson = course.lessons?.[course.at];
  // The second half of a double click on Next is no answer.
  if (!lesson || comparison() || (click?.detail ?? 0) > 1) return;
  const stuck = lesson.prompt.stuck.find(({ token }) => choice === `move ${token}`);
  if (stuck) return toast(say("page-game-stuck", { tokens: stuck.token + 1, why: stuck.why }));
  const found = lesson.comparisons.find((compared) => compared.choice === choice);
  if (!found) return;
  if (!found.is_right) course.lessons?.push(lesson);
  else if (course.at < course.set) course.right += 1;
  change(course, { answer: choice });
  send({ ask: "practised", id: lesson.id, is_right: found.is_right, now: now() });
}

/** @param {Comparison} compared */
function verdictOn({ choice, best, played, better, why }) {
  const line = (/** @type {string} */ shown, /** @type {string} */ text) =>
    h(
      "p",
      { class: shown === best && "is-best", ...previewing(shown, best) },
      text,
      shown === best && ` ${why}`,
    );
  const next = (/** @type {MouseEvent} */ click) => click.detail < 2 && nextLesson();
  // The button that was pressed has gone, and losing the focus has ended its preview.
  const mounted = (/** @type {HTMLElement} */ element) => {
    element.focus({ preventScroll: true });
    showWay(best);
  };
  return [
    h("div.compared", { role: "status" }, line(choice, played), better && line(best, better)),
    h(
      "div.buttons.even",
      course.kind === "mistakes" &&
        course.at > 0 &&
        iconButton(say("page-course-previous"), "back", previousLesson),
      button(say("page-course-next"), course.kind === "mistakes" ? nextLesson : next, {
        key: "next",
        class: "primary",
        mounted,
      }),
    ),
  ];
}

function score() {
  const { right, set: all } = course;
  return notice(
    say("page-course-score", { right, all }),
    right < all && h("p", say("page-course-missed")),
    h(
      "div.buttons.even",
      button(say("page-course-more"), practise, { class: "primary" }),
      button(say("page-game-exit"), closeCourse),
    ),
  );
}

function progress() {
  const numbers = { number: course.at + 1, all: course.set };
  if (course.kind === "mistakes") return say("page-course-mistake", numbers);
  return course.at < course.set ? say("page-course-position", numbers) : say("page-course-again");
}

export function courseScreen() {
  if (!course.lessons) return waitingScreen(say("page-course-loading"));
  const lesson = course.lessons[course.at];
  if (!lesson) return score();
  const { seats, picture, title, caption } = lesson;
  const compared = comparison();
  const isShown = (/** @type {OfferedChoice} */ { choice }) =>
    !compared || [compared.choice, compared.best].includes(choice);
  const prompt = { ...lesson.prompt, offers: lesson.prompt.offers.filter(isShown) };
  const playback = Object.assign(new Playback(() => {}), {
    picture,
    dice: { seat: prompt.seat, faces: lesson.dice },
    story: [{ id: lesson.id, seat: prompt.seat, text: `${title} · ${caption}` }],
  });
  return table({
    playback,
    seats,
    isLive: false,
    isSideGame: false,
    title: heading(
      course.kind === "practice" ? say("page-course-title") : say("page-review-worst"),
      "h1.unseen",
    ),
    asking: { prompt, choose: answer },
    status: h(
      "div.grow",
      h("small", progress()),
      h("p.headline", compared?.verdict ?? prompt.text),
    ),
    controls: h("div.controls", compared ? verdictOn(compared) : offers(prompt, seats, answer)),
  });
}
