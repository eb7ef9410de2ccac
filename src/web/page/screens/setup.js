// Setting up a game. The node holds the draft: this draws it, and sends the edits.

import { inviteGuests } from "../dialogs/guests.js";
import { presetTitle, showRules } from "../dialogs/rules.js";
import { h } from "../dom.js";
import { drafting, openLastSetup } from "../draft.js";
import { send } from "../link.js";
import { app, change } from "../state.js";
import {
  button,
  capital,
  card,
  choices,
  colourSelect,
  confirmLoss,
  field,
  form,
  heading,
  icon,
  iconButton,
  input,
  loading,
  notice,
  row,
  select,
  toggle,
} from "../widgets.js";
import { say } from "../words.js";

/** The seconds for each choice that are on offer. None is no clock. */
const CLOCKS = [0, 15, 30, 60];

/** If it can't start as it was, its set-up stays open beside the reason. */
export function playAgain() {
  openLastSetup();
  change(drafting, { isRepeated: true });
  start();
}

/** @param {string} name that of a saved set with other rules */
export function confirmReplacing(name) {
  const labels = { keep: say("page-sets-keep"), lose: say("page-sets-replace-confirm") };
  const replace = () => send({ ask: "save_rules", name, replace: true });
  confirmLoss(say("page-sets-ask-replace", { name }), null, labels, replace);
}

/** @param {string} name that of the saved set which the draft has picked */
function confirmForgetting(name) {
  const labels = { keep: say("page-sets-keep"), lose: say("page-sets-forget-confirm") };
  const forget = () => send({ ask: "forget_rules" });
  confirmLoss(say("page-sets-ask-forget", { name }), null, labels, forget);
}

/** @param {DraftView} draft */
export function showDraft(draft) {
  change(drafting, { draft, isBusy: false });
}

/** @typedef {Exclude<Edit, string>} FieldEdit */

/** @param {FieldEdit} wanted */
function edit(wanted) {
  if ("remove" in wanted) drafting.texts = {};
  if ("game" in wanted || "preset" in wanted) drafting.numbers = {};
  change(drafting, { isBusy: app.online });
  send({ ask: "edit", edits: [wanted] });
}

function start() {
  const edits = Object.entries(drafting.numbers).map((rule) => ({ rule }));
  send({ ask: "edit", edits, start: true });
}

/** @param {string} key @param {string} value the draft's @param {(text: string) => FieldEdit} toEdit @param {object} props */
function text(key, value, toEdit, props) {
  const set = (/** @type {string} */ typed) => {
    drafting.texts[key] = typed;
    edit(toEdit(typed));
  };
  return input(drafting.texts[key] ?? value, set, { maxlength: 300, ...props });
}

/** @param {DraftView} draft @param {number} at */
function chairRow(draft, at) {
  const { kind, name, level } = draft.chairs[at];
  if (draft.is_change && kind !== "bot")
    return row(icon(kind === "open" ? "laptop" : "person"), name, null);
  const remove = iconButton(say("page-setup-remove-player", { number: at + 1 }), "close", () =>
    edit({ remove: at }),
  );
  if (kind === "guest") return row(icon("phone"), name, say("page-setup-guest-seat"), remove);
  if (kind === "bot")
    return row(
      icon("bot"),
      say("page-setup-bot"),
      say("page-setup-level-name", { level: level ?? draft.level }),
      remove,
    );
  if (kind === "open")
    return row(
      icon("laptop"),
      say("page-setup-open-seat"),
      app.site ? say("page-site-open-seat-about") : say("page-setup-open-seat-about"),
      remove,
    );
  const props = {
    placeholder: at ? draft.default_names[at] : say("page-your-name"),
    "aria-label": say("page-setup-player-name", { number: at + 1 }),
  };
  const typed = text(`name ${at}`, name, (value) => ({ name: [at, value] }), props);
  return h("li.row", icon("person"), typed, remove);
}

/** What each seat can have of its own. A friend in an open seat chooses in the lobby. @param {DraftView} draft */
function seatChoices(draft) {
  const levels = app.catalogue.levels.map(({ name }) => [
    name,
    say("page-setup-level-name", { level: name }),
  ]);
  const line = (/** @type {Chair} */ { kind, name, level, colour }, /** @type {number} */ at) => {
    if (kind === "open" || (draft.is_change && kind !== "bot")) return null;
    const who =
      kind === "bot"
        ? say("page-setup-numbered-bot", { number: at + 1 })
        : name.trim() || draft.default_names[at];
    const setLevel = (/** @type {string} */ picked) =>
      edit({ bot_level: [at, /** @type {Level} */ (picked)] });
    const label = { "aria-label": say("page-setup-level-of", { name: who }) };
    return row(
      null,
      who,
      null,
      kind === "bot" && select(levels, level ?? draft.level, setLevel, label),
      !draft.is_change && colourSelect(who, colour, (picked) => edit({ colour: [at, picked] })),
    );
  };
  const lines = draft.chairs.map(line).filter(Boolean);
  return (
    lines.length > 0 &&
    h(
      "details",
      h("summary", draft.is_change ? say("page-setup-each-level") : say("page-setup-each-seat")),
      h("ul.rows", lines),
      draft.rules.options.teams === true && h("small", say("page-setup-partners")),
    )
  );
}

/** What the table does about those who are slow or gone. @param {DraftView} draft */
function policy({ clock, absent, is_shared: isShared, policy: lines }) {
  const clocks = [...new Set([...CLOCKS, clock ?? 0])].sort((a, b) => a - b).map(String);
  return [
    choices(
      say("page-setup-clock"),
      clocks,
      `${clock ?? 0}`,
      (seconds) => edit({ clock: Number(seconds) }),
      (seconds) => say("page-setup-clock-seconds", { seconds: Number(seconds) }),
    ),
    isShared &&
      choices(
        say("page-setup-absent"),
        /** @type {Absent[]} */ (["stand_in", "forfeit"]),
        absent,
        (absent) => edit({ absent }),
        (absent) => say("page-setup-absent-name", { absent }),
      ),
    lines.map((line) => h("small", line)),
  ];
}

/** @param {string} why so many might play Quick Ludo instead */
function suggestion(why) {
  const shorten = () => {
    change(drafting, { numbers: {}, isBusy: app.online });
    send({ ask: "edit", edits: ["shorten"] });
  };
  const label = say("page-home-play", { game: app.catalogue.featured[0].title });
  return h("div.suggestion", h("p", why), button(label, shorten, { icon: "bolt" }));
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
    say("page-players"),
    h(
      "ul.rows",
      chairs.map((_, at) => chairRow(draft, at)),
    ),
    h(
      "div.buttons",
      !draft.is_change && adder(say("page-setup-person"), "person"),
      adder(say("page-setup-bot"), "bot"),
      !draft.is_change &&
        (!app.site || app.site.hasRelay()) &&
        adder(say("page-setup-open-seat"), "open"),
      !draft.is_change &&
        !app.site && [
          standing.map(({ id, name }) =>
            adder(name, "guest", () => send({ ask: "seat", guest: id })),
          ),
          button(say("page-home-phones"), inviteGuests, { icon: "phone" }),
        ],
    ),
    chairs.some((chair) => chair.kind === "bot") && [
      choices(
        say("page-setup-level"),
        levels.map((entry) => entry.name),
        level,
        (level) => edit({ level }),
        (level) => say("page-setup-level-name", { level }),
      ),
      h("small", levels.find((entry) => entry.name === level)?.about),
    ],
    draft.suggestion && suggestion(draft.suggestion),
    seatChoices(draft),
  );
}

/** @param {OptionSpec} spec @param {RulesView} rules */
function houseRule({ name, kind, label, about }, { options }) {
  if (kind.type === "switch") {
    const set = (/** @type {boolean} */ on) => edit({ rule: [name, on ? "on" : "off"] });
    return toggle(label, about, Boolean(options[name]), set);
  }
  const value = drafting.numbers[name] ?? String(options[name]);
  const props = {
    ...kind,
    onchange: () => edit({ rule: [name, drafting.numbers[name] ?? value] }),
  };
  const number = input(value, (typed) => change(drafting.numbers, { [name]: typed }), props);
  return h("label.option", h("span", h("b", label), h("small", about)), number);
}

/** Keeps the house rules under a name, to pick beside the presets. @param {DraftView} draft */
function saving({ preset, presets }) {
  const name = drafting.texts.set ?? "";
  const save = () => send({ ask: "save_rules", name });
  // Enter would otherwise start the game.
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    save();
  };
  const typed = input(name, (set) => change(drafting.texts, { set }), {
    maxlength: 300,
    onkeydown,
  });
  return h(
    "div.stack.answer",
    field(say("page-sets-name"), typed),
    h(
      "div.buttons",
      button(say("page-sets-save"), save),
      presets.some((entry) => entry.is_saved && entry.name === preset) &&
        button(say("page-sets-forget", { name: preset }), () => confirmForgetting(preset), {
          class: "danger",
        }),
    ),
  );
}

/** @param {DraftView} draft */
function rulesCard(draft) {
  const { rules, preset, presets, hints, changed_rules: changed } = draft;
  const { games } = app.catalogue;
  const entryOf = (/** @type {Game} */ game) =>
    games.find((entry) => entry.game === game) ?? games[0];
  const { groups } = entryOf(rules.game);
  return card(
    say("page-rules-title"),
    choices(
      say("page-setup-game"),
      games.map((entry) => entry.game),
      rules.game,
      (game) => edit({ game }),
      (game) => entryOf(game).title,
    ),
    choices(
      say("page-setup-preset"),
      presets.map((entry) => entry.name),
      preset,
      (preset) => edit({ preset }),
      (name) => {
        const named = presets.find((entry) => entry.name === name);
        return named?.is_saved ? h("bdi", name) : presetTitle(named?.label ?? name);
      },
    ),
    h("small", rules.about),
    h(
      "details",
      h(
        "summary",
        changed > 0
          ? say("page-setup-house-rules-changed", { count: changed })
          : say("page-setup-house-rules"),
      ),
      groups.map(([title, specs]) => [h("h3", title), specs.map((spec) => houseRule(spec, rules))]),
      saving(draft),
    ),
    toggle(say("page-setup-hints"), say("page-setup-hints-about"), hints, (hints) =>
      edit({ hints }),
    ),
    policy(draft),
    button(say("page-setup-read-rules"), () => showRules(rules), { icon: "book" }),
  );
}

/** @param {DraftView} draft */
function reachChoices({ reach, address }) {
  const { reaches } = app.catalogue;
  const entryOf = (/** @type {Reach} */ reach) =>
    reaches.find((entry) => entry.reach === reach) ?? reaches[0];
  return [
    choices(
      say("page-setup-reach"),
      reaches.map((entry) => entry.reach),
      reach,
      (reach) => edit({ reach }),
      (reach) => capital(entryOf(reach).label),
    ),
    h("small", entryOf(reach).about),
    reach === "internet" &&
      field(
        say("page-setup-address"),
        text("address", address, (address) => ({ address }), {
          placeholder: say("page-setup-address-example"),
          dir: "ltr",
        }),
        say("page-setup-address-about"),
      ),
  ];
}

/** @param {DraftView} draft */
function tableCard(draft) {
  return card(
    say("page-setup-table"),
    field(
      say("page-setup-table-name"),
      text("table", draft.table_name, (value) => ({ table_name: value }), {
        placeholder: say("page-setup-table-name-default"),
      }),
    ),
    app.site && h("small", say("page-site-who-can-join")),
    !app.site &&
      (app.settings.relay ? h("small", say("page-setup-by-relay")) : reachChoices(draft)),
  );
}

export function setup() {
  if (drafting.isRepeated) return notice(say("page-frame-busy"));
  const { draft, isBusy } = drafting;
  const label = draft?.is_change
    ? say("page-setup-offer")
    : draft?.is_table
      ? say("page-setup-open")
      : say("page-setup-start");
  return h(
    "main.page",
    { "aria-busy": isBusy },
    heading(app.isChanging ? say("page-setup-change-title") : say("page-setup-title")),
    !draft && loading(),
    draft &&
      form(
        "form.columns",
        start,
        h("div.stack", playersCard(draft), draft.is_table && !draft.is_change && tableCard(draft)),
        rulesCard(draft),
        // The browser's own check is silent about a field that is folded away, so the node checks.
        h(
          "div.go",
          button(label, null, { class: "primary big", icon: "play", formnovalidate: true }),
        ),
      ),
  );
}
