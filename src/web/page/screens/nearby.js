// Going to someone else's table: one on this network, or one named by an invite.

import { h } from "../dom.js";
import { send } from "../link.js";
import { app, change, closeDialog, openDialog, titleOf } from "../state.js";
import { button, card, field, form, heading, icon, input, row } from "../widgets.js";
import { say } from "../words.js";

const typed = { name: /** @type {string | null} */ (null), table: "", code: "" };
/** The last attempt, to repeat with a code. */
let attempt = { type: "", table: "" };

/** @param {string} type `join` or `watch` @param {string} table */
export function visit(type, table) {
  attempt = { type, table };
  const name = (typed.name ?? app.settings.name ?? "").trim();
  saveTypedName();
  send({
    ask: "start",
    plan: { type, table, code: typed.code, players: [name || say("page-player")] },
  });
}

/** The name in this field is the one in Settings, so the next game has it too. */
function saveTypedName() {
  const name = typed.name?.trim();
  if (name && name !== app.settings.name) send({ ask: "settings", name });
}

/** The saved name has changed, and what was typed earlier must not hide it. */
export function forgetTypedName() {
  typed.name = null;
}

export function ownNameField() {
  const name = typed.name ?? app.settings.name ?? "";
  const props = {
    placeholder: say("page-player"),
    autocomplete: "given-name",
    onchange: saveTypedName,
  };
  return field(
    say("page-your-name"),
    input(name, (text) => change(typed, { name: text }), props),
  );
}

/** Words that were typed for another table would keep the player out of this one. */
export function forgetCode() {
  typed.code = "";
}

/** @param {string} [about] */
function codeField(about, required = false) {
  const props = { autocapitalize: "none", spellcheck: "false", required, autofocus: required };
  return field(
    say("page-nearby-code"),
    input(typed.code, (code) => change(typed, { code }), props),
    about,
  );
}

export function askForCode() {
  const submit = () => {
    closeDialog();
    visit(attempt.type, attempt.table);
  };
  openDialog(say("page-nearby-code-title"), () =>
    form(
      "form.stack",
      submit,
      codeField(say("page-nearby-code-ask"), true),
      button(say("page-nearby-code-confirm"), null, { class: "primary" }),
    ),
  );
}

/** @param {NearbyView} table */
function tableRow(table) {
  const enter = (/** @type {string} */ type) => () => {
    [attempt, typed.code] = [{ type, table: table.invite }, ""];
    if (table.private) askForCode();
    else visit(type, table.invite);
  };
  const seats = table.started
    ? say("page-nearby-started")
    : say("page-lobby-seats", { taken: table.taken, seats: table.seats });
  return row(
    icon(table.private ? "lock" : "wifi"),
    table.name,
    table.problem ??
      [titleOf(table.game), seats, table.private && say("page-nearby-private")]
        .filter(Boolean)
        .join(" · "),
    table.visit && [
      table.visit === "join" &&
        button(say("page-nearby-join"), enter("join"), { class: "primary" }),
      button(say("page-nearby-watch"), enter("watch")),
    ],
  );
}

export function nearby() {
  const address = { required: true, autocapitalize: "none", spellcheck: "false" };
  const watch = (/** @type {any} */ click) =>
    click.currentTarget.form.reportValidity() && visit("watch", typed.table);
  return h(
    "main.page.narrow",
    heading(say("page-nearby-title")),
    ownNameField(),
    card(
      say("page-nearby-list"),
      h(
        "div",
        { "aria-live": "polite" },
        app.nearby.length
          ? h("ul.rows", app.nearby.map(tableRow))
          : h("p.empty.searching", icon("wifi"), say("page-nearby-searching")),
      ),
    ),
    card(
      say("page-nearby-invite-title"),
      form(
        "form.stack",
        () => visit("join", typed.table),
        field(
          say("page-nearby-invite-field"),
          input(typed.table, (table) => change(typed, { table }), address),
        ),
        codeField(say("page-nearby-code-about")),
        h(
          "div.buttons",
          button(say("page-nearby-invite-confirm"), null, { class: "primary" }),
          button(say("page-nearby-only-watch"), watch),
        ),
      ),
    ),
  );
}
