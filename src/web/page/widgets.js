// The small parts that screens are made of.

import { constant, h } from "./dom.js";
import { COLOURS } from "./draw/geometry.js";
import { app, closeDialog, openDialog, toast } from "./state.js";
import { say } from "./words.js";

/** @import { Props } from "./dom.js" */

const ICONS = {
  back: "M14 5l-7 7 7 7",
  next: "M10 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  check: "M5 13l4 4L19 7",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  skip: "M5 6v12l9-6zM19 6v12",
  first: "M19 6v12l-9-6zM5 6v12",
  again: "M19 12a7 7 0 1 1-2.5-5.4L19 9M19 4v5h-5",
  undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3",
  shield: "M12 3l8 3v6c0 4.5-3.5 7.5-8 9-4.5-1.5-8-4.5-8-9V6zM8.5 12l2.5 2.5 4.5-5",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  phone: "M8 2h8a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2zM11 18h2",
  sliders: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",
  exit: "M10 4H5v16h5M10 12h11m-4-4l4 4-4 4",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4 21c1-7 15-7 16 0",
  bot: "M6 8h12a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2zM12 8V4M9 13v2m6-2v2",
  wifi: "M2 9c6-5.5 14-5.5 20 0M6 13c3.5-3 8.5-3 12 0M10 17c1-1 3-1 4 0l-2 2z",
  laptop: "M5 5h14v11H5zM2 20h20",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 2",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-6",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  send: "M4 12L20 4l-5 16-4-7zM11 13l9-9",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5",
  bolt: "M13 3L5 14h6l-1 7 8-11h-6z",
  coins: "M5 7c0-4 14-4 14 0s-14 4-14 0v10c0 4 14 4 14 0V7M5 12c0 4 14 4 14 0",
  tea: "M4 9h12v6a5 5 0 0 1-5 5H9a5 5 0 0 1-5-5zM16 10h2a3 3 0 0 1 0 6h-2M8 3v3m4-3v3",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5M12 15v5m-4 0h8",
};

/** These point the way of reading, and so turn round with it. */
const POINTING = ["back", "next", "skip", "first", "exit", "send"];

/** @typedef {keyof typeof ICONS} Icon */

export const icon = constant((/** @type {Icon} */ name) =>
  h(
    "svg.icon",
    { class: POINTING.includes(name) && "onward", viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: ICONS[name] }),
  ),
);

/**
 * @param {string} label
 * @param {((click: MouseEvent) => void) | null} onclick none for the one that submits a form
 * @param {Props & { icon?: Icon }} [props]
 */
export function button(label, onclick, { icon: name, ...props } = {}) {
  const type = onclick ? "button" : "submit";
  return h("button.button", { type, onclick, ...props }, name && icon(name), h("span", label));
}

/** A button that shows its icon alone. @param {string} label @param {Icon} name @param {(() => void) | null} onclick */
export function iconButton(label, name, onclick, props = {}) {
  return button(label, onclick, { icon: name, class: "quiet bare", title: label, ...props });
}

/** @param {string} selector @param {(form: HTMLFormElement) => void} submit @param {...Child} children */
export function form(selector, submit, ...children) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit(/** @type {HTMLFormElement} */ (event.target));
  };
  return h(selector, { onsubmit }, children);
}

/** @param {string} value @param {(value: string) => void} set @param {Props} [props] */
export function input(value, set, props) {
  const oninput = (/** @type {any} */ event) => set(event.target.value);
  return h("input", {
    type: "text",
    autocomplete: "off",
    dir: value ? "auto" : null,
    value,
    oninput,
    ...props,
  });
}

/** @param {string} label @param {Child} control @param {string} [about] */
export function field(label, control, about) {
  return h("label.field", h("b", label), control, about && h("small", about));
}

/** @param {string} label @param {string} about @param {boolean} checked @param {(on: boolean) => void} set */
export function toggle(label, about, checked, set) {
  const props = { type: "checkbox", role: "switch", checked, onchange: () => set(!checked) };
  return h("label.option", h("span", h("b", label), h("small", about)), h("input", props));
}

/**
 * @template {string} T
 * @param {string} legend @param {T[]} values @param {T} chosen @param {(value: T) => void} set
 * @param {(value: T) => Child} label
 */
export function choices(legend, values, chosen, set, label) {
  const choice = (/** @type {T} */ value) => {
    const props = { type: "radio", name: legend, checked: value === chosen };
    return h(
      "label",
      h("input", { ...props, onchange: () => set(value) }),
      h("span", label(value)),
    );
  };
  return h("fieldset", h("legend", legend), h("div.choices", values.map(choice)));
}

/** @param {string[][]} options each a value and its label @param {string} value @param {(value: string) => void} set */
export function select(options, value, set, props = {}) {
  const onchange = (/** @type {any} */ event) => set(event.target.value);
  const option = (/** @type {string[]} */ [name, label]) => h("option", { value: name }, label);
  return h("select", { value, onchange, ...props }, options.map(option));
}

/** @param {string} name whose it is @param {Colour | null} chosen @param {(colour: Colour | null) => void} set */
export function colourSelect(name, chosen, set) {
  const options = [
    ["", say("page-setup-any-colour")],
    ...COLOURS.map((colour) => [colour, say("page-setup-colour", { colour })]),
  ];
  const pick = (/** @type {string} */ value) =>
    set(COLOURS.find((colour) => colour === value) ?? null);
  return select(options, chosen ?? "", pick, {
    "aria-label": say("page-setup-colour-of", { name }),
  });
}

/** Text for a friend to type or paste. @param {string} label @param {string} text */
export function copyable(label, text) {
  // The clipboard API is missing on a plain-HTTP address, and this older way is not.
  const copy = (/** @type {any} */ click) => {
    getSelection()?.selectAllChildren(click.currentTarget.previousSibling);
    toast(document.execCommand("copy") ? say("page-copied") : say("page-selected"));
  };
  const copier = iconButton(say("page-copy", { what: label }), "copy", null, {
    type: "button",
    onclick: copy,
  });
  return h("div.field", h("b", label), h("div.copyable", h("code", text), copier));
}

/** @param {string} title @param {...Child} children */
export function card(title, ...children) {
  return h("section.card", h("h2", title), children);
}

/** A line of a list: a picture, a name over a remark, and buttons. @param {Child} picture @param {Child} name @param {Child} remark @param {...Child} buttons */
export function row(picture, name, remark, ...buttons) {
  const words = h("span.grow", h("b", h("bdi", name)), remark && h("small", remark));
  return h("li.row", picture, words, h("span.buttons", buttons));
}

/** @param {string[]} lines */
export function bullets(lines) {
  return h(
    "ul.bullets",
    lines.map((line) => h("li", line)),
  );
}

/** Drawn here, and not fetched, because it also shows once the node has gone. */
export function logo() {
  const pip = (/** @type {string} */ colour, /** @type {number} */ n) =>
    h("circle", { class: colour, cx: n % 3 ? 21.5 : 10.5, cy: n > 1 ? 21.5 : 10.5, r: 4 });
  const die = h("rect", { x: 1, y: 1, width: 30, height: 30, rx: 8 });
  return h(
    "svg.logo",
    { viewBox: "0 0 32 32", "aria-hidden": true },
    die,
    COLOURS.slice(0, 4).map(pip),
  );
}

/**
 * Asks before something is lost for good. The safe answer comes first.
 * @param {string} question @param {Child} details
 * @param {{ keep: string, lose: string }} labels @param {() => void} lose
 * @param {() => void} [leave] what follows either answer
 */
export function confirmLoss(question, details, labels, lose, leave = closeDialog) {
  const agree = () => {
    leave();
    lose();
  };
  openDialog(question, () => [
    details,
    h(
      "div.buttons.even",
      button(labels.keep, () => leave()),
      button(labels.lose, agree, { class: "danger" }),
    ),
  ]);
}

/** A screen with one thing to say. @param {string} title @param {...Child} children */
export function notice(title, ...children) {
  return h("main.notice", logo(), heading(title), children);
}

/** Stands where something will be once the site's program has come, or has finished slow work. */
export function loading() {
  if (app.progress) return waiting(app.progress.doing);
  return app.isEarly && h("p.empty", { role: "status" }, say("page-loading"));
}

/** @param {Progress} progress */
function progressBar({ doing, percent: value }) {
  return h(
    "div.progress",
    h("progress", { max: 100, value, "aria-label": doing }),
    h("small", { "aria-hidden": true }, percent(value / 100)),
  );
}

/** What is being done for a slow answer, and how far it has come. @param {string} doing until more is known */
export function waiting(doing) {
  const { progress, isEarly } = app;
  return h(
    "div.waiting",
    h(
      "p.searching",
      { role: "status" },
      isEarly ? say("page-loading") : (progress?.doing ?? doing),
    ),
    progress && progressBar(progress),
  );
}

/** The same as a whole screen. @param {string} doing */
export function waitingScreen(doing) {
  const { progress } = app;
  return notice(progress?.doing ?? doing, progress && progressBar(progress));
}

/** It takes the focus when its screen appears, so that a screen reader says where one is. @param {string} text */
export function heading(text, selector = "h1") {
  const mounted = (/** @type {HTMLElement} */ element) => {
    if (app.dialog) return;
    scrollTo(0, 0);
    element.focus({ preventScroll: true });
  };
  return h(selector, { key: text, tabindex: -1, mounted }, text);
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {number} share */
export function percent(share) {
  return `${Math.round(share * 100)}%`;
}
