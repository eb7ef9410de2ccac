// Setting up a game. The node holds the draft: this draws it, and sends the edits.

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

const state = {
  /** @type {DraftView | null} */
  draft: null,
  /** Whether an edit is on its way. */
  isBusy: false,
  /** What is in each text field. The draft's own copy lags behind the keys. @type {Record<string, string>} */
  texts: {},
  /** Each house rule's number as it was typed, which may be one that is refused. @type {Record<string, string>} */
  numbers: {},
};

/** @param {Game} game @param {boolean} table */
export function openSetup(game, table) {
  change(state, { draft: null, texts: {}, numbers: {} });
  send({ ask: "new_draft", game, table });
  go("setup");
}

/** If it can't start as it was, its set-up stays open beside the reason. @param {Recipe} last */
export function playAgain({ game, open }) {
  openSetup(game, open > 0);
  start();
}

/** @param {DraftView} draft */
export function showDraft(draft) {
  change(state, { draft, isBusy: false });
}

/** @param {Edit} it */
function edit(it) {
  if ("remove" in it) state.texts = {};
  if ("game" in it || "preset" in it) state.numbers = {};
  change(state, { isBusy: app.online });
  send({ ask: "edit", edits: [it] });
}

function start() {
  const edits = Object.entries(state.numbers).map((rule) => ({ rule }));
  send({ ask: "edit", edits, start: true });
}

/** @param {string} key @param {string} value the draft's @param {(text: string) => Edit} toEdit @param {object} props */
function text(key, value, toEdit, props) {
  const set = (/** @type {string} */ typed) => {
    state.texts[key] = typed;
    edit(toEdit(typed));
  };
  return input(state.texts[key] ?? value, set, { maxlength: 300, ...props });
}

/** @param {DraftView} draft @param {number} at */
function chairRow(draft, at) {
  const { kind, name } = draft.chairs[at];
  const remove = iconButton(`Remove player ${at + 1}`, "close", () => edit({ remove: at }));
  if (kind === "guest") return row(icon("phone"), name, "On their phone", remove);
  if (kind === "bot") return row(icon("bot"), "Bot", sentence(draft.level), remove);
  if (kind === "open")
    return row(icon("laptop"), "Open seat", "For a friend on another computer", remove);
  const props = {
    placeholder: at ? draft.default_names[at] : "Your name",
    "aria-label": `Name of player ${at + 1}`,
  };
  const typed = text(`name ${at}`, name, (it) => ({ name: [at, it] }), props);
  return h("li.row", icon("person"), typed, remove);
}

/** @param {DraftView} draft */
function playersCard(draft) {
  const { chairs, level } = draft;
  const adder = (
    /** @type {string} */ label,
    /** @type {ChairKind} */ kind,
    add = () => edit({ add: kind }),
  ) => button(label, add, { icon: "plus", disabled: !draft.can_add.includes(kind) });
  const standing = app.guests.filter(({ id }) => !chairs.some((chair) => chair.guest === id));
  const { levels } = app.catalogue;
  return card(
    "Players",
    h(
      "ul.rows",
      chairs.map((_, at) => chairRow(draft, at)),
    ),
    h(
      "div.buttons",
      adder("Person", "person"),
      adder("Bot", "bot"),
      adder("Open seat", "open"),
      standing.map(({ id, name }) => adder(name, "guest", () => send({ ask: "seat", guest: id }))),
      button("Invite phones", inviteGuests, { icon: "phone" }),
    ),
    chairs.some((chair) => chair.kind === "bot") && [
      choices(
        "Bots’ level",
        levels.map((it) => it.name),
        level,
        (level) => edit({ level }),
      ),
      h("small", levels.find((it) => it.name === level)?.about),
    ],
  );
}

/** @param {OptionSpec} spec @param {RulesView} rules */
function houseRule({ name, kind, label, about }, { options }) {
  if (kind.type === "switch") {
    const set = (/** @type {boolean} */ on) => edit({ rule: [name, on ? "on" : "off"] });
    return toggle(label, about, Boolean(options[name]), set);
  }
  const value = state.numbers[name] ?? String(options[name]);
  const props = { ...kind, onchange: () => edit({ rule: [name, state.numbers[name] ?? value] }) };
  const number = input(value, (typed) => change(state.numbers, { [name]: typed }), props);
  return h("label.option", h("span", h("b", label), h("small", about)), number);
}

/** @param {DraftView} draft */
function rulesCard({ rules, preset, hints, changed_rules: changed }) {
  const { games } = app.catalogue;
  const entryOf = (/** @type {Game} */ game) => games.find((it) => it.game === game) ?? games[0];
  const { presets, groups } = entryOf(rules.game);
  return card(
    "Rules",
    choices(
      "Game",
      games.map((it) => it.game),
      rules.game,
      (game) => edit({ game }),
      (game) => entryOf(game).title,
    ),
    choices(
      "Preset",
      presets.map((it) => it.name),
      preset,
      (preset) => edit({ preset }),
    ),
    h("small", rules.about),
    h(
      "details",
      h("summary", "House rules", changed > 0 && ` (${changed} changed)`),
      groups.map(([title, specs]) => [h("h3", title), specs.map((it) => houseRule(it, rules))]),
    ),
    toggle("Hints", "Players may ask the expert what it would do.", hints, (hints) =>
      edit({ hints }),
    ),
    button("Read these rules", () => showRules(rules), { icon: "book" }),
  );
}

/** @param {DraftView} draft */
function tableCard({ table_name: name, reach, address }) {
  const { reaches } = app.catalogue;
  const entryOf = (/** @type {Reach} */ reach) =>
    reaches.find((it) => it.reach === reach) ?? reaches[0];
  return card(
    "The table",
    field(
      "Table name",
      text("table", name, (it) => ({ table_name: it }), { placeholder: "Named after you" }),
    ),
    choices(
      "Who can join",
      reaches.map((it) => it.reach),
      reach,
      (reach) => edit({ reach }),
      (reach) => sentence(entryOf(reach).label),
    ),
    h("small", entryOf(reach).about),
    reach === "internet" &&
      field(
        "Your own address",
        text("address", address, (address) => ({ address }), { placeholder: "HOST:PORT" }),
        "Only for a forwarded port, a VPN or a rented machine.",
      ),
  );
}

export function setup() {
  const { draft, isBusy } = state;
  const label = draft?.is_table ? "Open the table" : "Start the game";
  return h(
    "main.page",
    { "aria-busy": isBusy },
    heading("New game"),
    draft &&
      form(
        "form.columns",
        start,
        h("div.stack", playersCard(draft), draft.is_table && tableCard(draft)),
        rulesCard(draft),
        // The browser's own check is silent about a field that is folded away, so the node checks.
        h(
          "div.go",
          button(label, null, { class: "primary big", icon: "play", formnovalidate: true }),
        ),
      ),
  );
}
