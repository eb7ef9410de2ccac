// Setting up a game: who sits where, and by which rules. An open seat makes it a table.

import { inviteGuests } from "../dialogs/guests.js";
import { showRules } from "../dialogs/rules.js";
import { h } from "../dom.js";
import { send } from "../link.js";
import { app, change, go } from "../state.js";
import {
  button,
  card,
  choices,
  field,
  form,
  heading,
  icon,
  iconButton,
  input,
  row,
  sentence,
  toggle,
} from "../widgets.js";

/** @typedef {{ kind: "person", name: string } | { kind: "guest", id: number } | { kind: "bot" | "open" }} Chair */

const draft = {
  game: "",
  preset: "",
  /** @type {RulesView["options"]} */
  options: {},
  /** @type {Chair[]} */
  chairs: [],
  level: "",
  hints: true,
  table: "",
  private: false,
  internet: false,
  address: "",
};

function entry() {
  return app.catalogue.games.find((it) => it.game === draft.game) ?? app.catalogue.games[0];
}

/** @param {Chair["kind"]} kind */
function count(kind) {
  return draft.chairs.filter((chair) => chair.kind === kind).length;
}

/** @param {string} game @param {boolean} isTable */
export function openSetup(game, isTable) {
  const others = game === "ludo" ? app.catalogue.max_seats - 1 : 1;
  /** @type {Chair[]} */
  const chairs = Array.from({ length: others }, () => ({ kind: isTable ? "open" : "bot" }));
  chairs.unshift({ kind: "person", name: app.settings.name ?? "" });
  change(draft, { chairs, level: draft.level || app.catalogue.level, hints: !isTable });
  if (game !== draft.game) pickGame(game);
  seatGuests(
    [],
    app.guests.filter((guest) => guest.present),
  );
  go("setup");
}

/** Follows the guest list: a newcomer takes a free chair, or else a bot's. @param {Guest[]} before @param {Guest[]} now */
export function seatGuests(before, now) {
  const isIn = (/** @type {Guest[]} */ guests, /** @type {number} */ id) =>
    guests.some((it) => it.id === id);
  draft.chairs = draft.chairs.filter((chair) => chair.kind !== "guest" || isIn(now, chair.id));
  for (const { id } of now) if (!isIn(before, id)) add({ kind: "guest", id });
}

/** At a full table, a bot or an open seat makes way. @param {Chair["kind"]} kind */
function makesWay(kind) {
  const kinds = draft.chairs.map((chair) => chair.kind);
  if (kinds.length < app.catalogue.max_seats) return kinds.length;
  const spare = /** @type {const} */ (["bot", "open"]).find((it) => it !== kind && count(it));
  return spare ? kinds.lastIndexOf(spare) : -1;
}

/** @param {Chair} chair */
function add(chair) {
  const order = ["person", "guest", "open", "bot"];
  const at = makesWay(chair.kind);
  if (at < 0) return;
  draft.chairs[at] = chair;
  change(draft, {
    chairs: draft.chairs.sort((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind)),
  });
}

/** @param {string} game */
function pickGame(game) {
  draft.game = game;
  pickPreset(entry().presets[0].name);
}

/** @param {string} preset */
function pickPreset(preset) {
  const options = { ...entry().presets.find((it) => it.name === preset)?.rules.options };
  change(draft, { preset, options });
}

/** @param {OptionSpec} spec @param {boolean | string} value */
function setOption(spec, value) {
  const options = { ...draft.options, [spec.name]: value };
  if (value && spec.needs) options[spec.needs] = true;
  for (const other of entry().options)
    if (!value && other.needs === spec.name) options[other.name] = false;
  change(draft, { options });
}

function rulesForm() {
  const settings = entry().options.map(({ name, kind }) => {
    const value = draft.options[name];
    return `${name}=${kind.type === "number" ? value : value ? "on" : "off"}`;
  });
  return { game: draft.game, preset: draft.preset, settings };
}

/** @param {RulesView} rules the node's words for what the form now says */
export function previewRules(rules) {
  if (app.screen === "setup") showRules(rules);
}

function start() {
  const players = draft.chairs.flatMap((chair, at) => {
    if (chair.kind === "person") return [chair.name.trim() || `Player ${at + 1}`];
    return /** @type {(string | number)[]} */ (chair.kind === "guest" ? [chair.id] : []);
  });
  const [first] = draft.chairs;
  if (!app.settings.name && first.kind === "person" && first.name.trim()) {
    send({ ask: "settings", name: first.name });
  }
  const { table: name, internet, address, level, hints } = draft;
  const seats = draft.chairs.length;
  const opening = count("open") ? { name, seats, private: draft.private, internet, address } : null;
  const plan = {
    type: "play",
    rules: rulesForm(),
    players,
    bots: count("bot"),
    level,
    hints,
    opening,
  };
  send({ ask: "start", plan });
}

/** @param {Chair} chair @param {number} at */
function chairRow(chair, at) {
  const remove = iconButton(`Remove player ${at + 1}`, "close", () =>
    change(draft, { chairs: draft.chairs.filter((it) => it !== chair) }),
  );
  if (chair.kind === "person") {
    const props = {
      placeholder: at ? `Player ${at + 1}` : "Your name",
      "aria-label": `Name of player ${at + 1}`,
    };
    return h(
      "li.row",
      icon("person"),
      input(chair.name, (name) => change(chair, { name }), props),
      remove,
    );
  }
  if (chair.kind === "guest") {
    const guest = app.guests.find((it) => it.id === chair.id);
    return row(icon("phone"), guest?.name, "On their phone", remove);
  }
  return chair.kind === "bot"
    ? row(icon("bot"), "Bot", sentence(draft.level), remove)
    : row(icon("laptop"), "Open seat", "For a friend on another computer", remove);
}

function playersCard() {
  const adder = (/** @type {string} */ label, /** @type {Chair} */ chair) =>
    button(label, () => add(chair), { icon: "plus", disabled: makesWay(chair.kind) < 0 });
  const isSeated = (/** @type {Guest} */ guest) =>
    draft.chairs.some((chair) => chair.kind === "guest" && chair.id === guest.id);
  const { levels } = app.catalogue;
  return card(
    "Players",
    h("ul.rows", draft.chairs.map(chairRow)),
    h(
      "div.buttons",
      adder("Person", { kind: "person", name: "" }),
      adder("Bot", { kind: "bot" }),
      adder("Open seat", { kind: "open" }),
      app.guests.map(
        (guest) => !isSeated(guest) && adder(guest.name, { kind: "guest", id: guest.id }),
      ),
      button("Invite phones", inviteGuests, { icon: "phone" }),
    ),
    count("bot") > 0 && [
      choices(
        "Bots’ level",
        levels.map((it) => it.name),
        draft.level,
        (level) => change(draft, { level }),
      ),
      h("small", levels.find((it) => it.name === draft.level)?.about),
    ],
  );
}

/** @param {OptionSpec} spec */
function houseRule(spec) {
  const [label, value] = [sentence(spec.name), draft.options[spec.name]];
  const set = (/** @type {boolean | string} */ it) => setOption(spec, it);
  if (spec.kind.type === "switch") return toggle(label, spec.about, Boolean(value), set);
  const number = input(String(value), set, { ...spec.kind, required: true });
  return h("label.option", h("span", h("b", label), h("small", spec.about)), number);
}

function rulesCard() {
  const { presets, options } = entry();
  const { games } = app.catalogue;
  const preset = presets.find((it) => it.name === draft.preset);
  const changed = options.filter(
    ({ name }) => `${draft.options[name]}` !== `${preset?.rules.options[name]}`,
  );
  const titleOf = (/** @type {string} */ game) => games.find((it) => it.game === game)?.title ?? "";
  return card(
    "Rules",
    choices(
      "Game",
      games.map((it) => it.game),
      draft.game,
      pickGame,
      titleOf,
    ),
    choices(
      "Preset",
      presets.map((it) => it.name),
      draft.preset,
      pickPreset,
    ),
    h("small", preset?.about),
    h(
      "details",
      h("summary", "House rules", changed.length > 0 && ` (${changed.length} changed)`),
      options.map(houseRule),
    ),
    toggle("Hints", "Players may ask the expert what it would do.", draft.hints, (hints) =>
      change(draft, { hints }),
    ),
    button("Read these rules", () => send({ ask: "rules", rules: rulesForm() }), { icon: "book" }),
  );
}

function tableCard() {
  return card(
    "The table",
    field(
      "Table name",
      input(draft.table, (table) => change(draft, { table }), { placeholder: "Named after you" }),
    ),
    toggle(
      "Private",
      "Friends need a few code words to get in.",
      draft.private || draft.internet,
      (on) => change(draft, { private: on, internet: on && draft.internet }),
    ),
    toggle(
      "Across the internet",
      "Asks your router to let distant friends in.",
      draft.internet,
      (internet) => change(draft, { internet }),
    ),
    field(
      "Your own address",
      input(draft.address, (address) => change(draft, { address }), { placeholder: "HOST:PORT" }),
      "Only for a forwarded port, a VPN or a rented machine.",
    ),
  );
}

export function setup() {
  const isTable = count("open") > 0;
  return h(
    "main.page",
    heading("New game"),
    form(
      "form.columns",
      start,
      h("div.stack", playersCard(), isTable && tableCard()),
      rulesCard(),
      h(
        "div.go",
        button(isTable ? "Open the table" : "Start the game", null, {
          class: "primary big",
          icon: "play",
        }),
      ),
    ),
  );
}
