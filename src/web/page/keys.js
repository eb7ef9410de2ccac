// The keyboard. The list that `?` shows comes from the same table as the keys themselves.

import { showFairness } from "./dialogs/fairness.js";
import { resign, stepAway } from "./dialogs/leave.js";
import { showProof } from "./dialogs/proof.js";
import { h } from "./dom.js";
import { answer, course, nextLesson, previousLesson } from "./screens/course.js";
import { seek, step, togglePlay, viewer } from "./screens/replay.js";
import { toggleMute } from "./sounds.js";
import { app, currentGame, offered, openDialog } from "./state.js";
import { askHint, choose, comeBack, skip, takeBack, takeSeat } from "./turn.js";
import { list, say, words } from "./words.js";

/** @typedef {{ keys: string[], shown?: () => string, does: () => string, run: (key: string) => void }} Binding */

/** @type {Binding[]} */
const IN_GAME = [
  {
    keys: ["r", " "],
    does: () => say("page-keys-roll"),
    run: () => choose("roll"),
  },
  { keys: ["h"], does: () => say("page-keys-hold"), run: () => choose("hold") },
  {
    keys: [..."1234"],
    shown: () => say("page-keys-name-tokens"),
    does: () => say("page-keys-move"),
    run: (key) => choose(`move ${+key - 1}`),
  },
  {
    keys: [],
    shown: () => list([say("page-keys-name-enter"), say("page-keys-name-space")]),
    does: () => say("page-keys-press"),
    run: () => {},
  },
  { keys: ["t"], does: () => say("page-keys-hint"), run: askHint },
  { keys: ["s"], does: () => say("page-keys-skip"), run: skip },
  { keys: ["z", "backspace"], does: () => say("page-keys-take-back"), run: () => takeBack() },
  { keys: ["f"], does: () => say("page-fairness-title"), run: showFairness },
  {
    keys: ["c"],
    does: () => say("page-keys-check"),
    run: () => offered("review") && showProof(null),
  },
  { keys: ["b"], does: () => say("page-keys-away"), run: stepAway },
  { keys: ["x"], does: () => say("page-keys-resign"), run: resign },
  { keys: ["y"], does: () => say("page-keys-take-seat"), run: takeSeat },
  { keys: ["m"], does: () => say("page-keys-mute"), run: toggleMute },
];

/** @type {Binding[]} */
const IN_REPLAY = [
  {
    keys: ["earlier"],
    shown: () => (words.is_right_to_left ? "→" : "←"),
    does: () => say("page-replay-previous"),
    run: () => seek(viewer.at - 1),
  },
  {
    keys: ["later"],
    shown: () => (words.is_right_to_left ? "←" : "→"),
    does: () => say("page-replay-next"),
    run: step,
  },
  {
    keys: [" "],
    shown: () => say("page-keys-name-space"),
    does: () => say("page-keys-pause"),
    run: togglePlay,
  },
];

/** The keys of a game and of a replay mean the same in a lesson. @type {Pick<Binding, "keys" | "run">[]} */
const IN_LESSON = [
  { keys: ["r"], run: () => answer("roll") },
  { keys: ["h"], run: () => answer("hold") },
  { keys: [..."1234"], run: (key) => answer(`move ${+key - 1}`) },
  { keys: ["later", " "], run: nextLesson },
  { keys: ["earlier"], run: previousLesson },
];

/** @type {Binding} */
const HELP = {
  keys: ["?"],
  does: () => say("page-keys-list"),
  run: () => openDialog(say("page-keys-title"), keyList),
};

function keyList() {
  const line = (/** @type {Binding} */ { keys, shown, does }) =>
    h("div", h("dt", h("kbd", shown?.() ?? keys[0].toUpperCase())), h("dd", does()));
  return [
    [h("h3", say("page-keys-game")), h("dl.keys", [...IN_GAME, HELP].map(line))],
    [h("h3", say("page-keys-replay")), h("dl.keys", IN_REPLAY.map(line))],
  ];
}

/** Under a layout for another script, a key is the Latin letter or the digit in its place. @param {KeyboardEvent} event */
function keyOf({ key = "", code }) {
  // A replay runs the way of reading, as its slider does.
  if (key === "ArrowLeft" || key === "ArrowRight")
    return (key === "ArrowLeft") === words.is_right_to_left ? "later" : "earlier";
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  return (place && /[^ -~]/.test(key) ? place : key).toLowerCase();
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const target = /** @type {Element} */ (event.target);
  const key = keyOf(event);
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const isBack = !event.repeat && comeBack();
  if (app.dialog || target.closest("input, select")) return;
  // Or Enter would press "Be right back" again.
  if (isBack) return event.preventDefault();
  // A key that is held down must not answer one prompt after another.
  if (event.repeat && !viewer.tab && (key === "enter" || key === " "))
    return event.preventDefault();
  // Space belongs to whatever has the focus, if that has a use for it.
  if (key === " " && target.closest("button, summary, [role=log]")) return;
  const bindings = course.kind
    ? IN_LESSON
    : viewer.tab === "replay"
      ? IN_REPLAY
      : currentGame() && !viewer.tab
        ? IN_GAME
        : [];
  const binding = [...bindings, HELP].find((candidate) => candidate.keys.includes(key));
  if (!binding) return;
  event.preventDefault();
  if (!event.repeat || viewer.tab) binding.run(key);
}
