// Going to someone else's table: one on this network, or one named by an invite.

import { h } from "../dom.js";
import { send } from "../link.js";
import { app, change, closeDialog, openDialog, titleOf } from "../state.js";
import { button, card, field, form, heading, icon, input, row } from "../widgets.js";

const typed = { name: /** @type {string | null} */ (null), table: "", code: "" };
/** The last attempt, to repeat with a code. */
let attempt = { type: "", table: "" };

/** @param {string} type `join` or `watch` @param {string} table */
function visit(type, table) {
  attempt = { type, table };
  const name = (typed.name ?? app.settings.name ?? "").trim();
  if (name && !app.settings.name) send({ ask: "settings", name });
  send({ ask: "start", plan: { type, table, code: typed.code, players: [name || "Player"] } });
}

/** @param {string} [about] */
function codeField(about, required = false) {
  const props = { autocapitalize: "none", spellcheck: "false", required, autofocus: required };
  return field(
    "Code words",
    input(typed.code, (code) => change(typed, { code }), props),
    about,
  );
}

export function askForCode() {
  const submit = () => {
    closeDialog();
    visit(attempt.type, attempt.table);
  };
  openDialog("This table is private", () =>
    form(
      "form.stack",
      submit,
      codeField("Ask whoever opened the table.", true),
      button("Go in", null, { class: "primary" }),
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
  const seats = table.started ? "playing" : `${table.taken} of ${table.seats} seats taken`;
  return row(
    icon(table.private ? "lock" : "wifi"),
    table.name,
    table.problem ?? `${titleOf(table.game)} · ${seats}${table.private ? " · private" : ""}`,
    table.visit && [
      table.visit === "join" && button("Join", enter("join"), { class: "primary" }),
      button("Watch", enter("watch")),
    ],
  );
}

export function nearby() {
  const name = typed.name ?? app.settings.name ?? "";
  const address = { required: true, autocapitalize: "none", spellcheck: "false" };
  const watch = (/** @type {any} */ click) =>
    click.currentTarget.form.reportValidity() && visit("watch", typed.table);
  return h(
    "main.page.narrow",
    heading("Nearby tables"),
    field(
      "Your name",
      input(name, (it) => change(typed, { name: it }), { placeholder: "Player" }),
    ),
    card(
      "On this network",
      h(
        "div",
        { "aria-live": "polite" },
        app.nearby.length
          ? h("ul.rows", app.nearby.map(tableRow))
          : h(
              "p.empty.searching",
              icon("wifi"),
              "Looking for tables. One appears here as soon as a friend opens it.",
            ),
      ),
    ),
    card(
      "By invite",
      form(
        "form.stack",
        () => visit("join", typed.table),
        field(
          "Invite, table name or address",
          input(typed.table, (table) => change(typed, { table }), address),
        ),
        codeField("Only for a private table."),
        h(
          "div.buttons",
          button("Join by invite", null, { class: "primary" }),
          button("Only watch", watch),
        ),
      ),
    ),
  );
}
