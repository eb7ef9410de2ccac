// What a guest sees outside a game.

import { h } from "../dom.js";
import { languageChoices } from "../language.js";
import { send } from "../link.js";
import { app, change } from "../state.js";
import { button, field, form, icon, input, notice } from "../widgets.js";
import { say } from "../words.js";

const typed = { name: "" };

export function trustNote() {
  return app.host ? say("page-guest-trust", { host: app.host }) : say("page-guest-trust-unnamed");
}

export function visitor() {
  const props = { required: true, autocomplete: "given-name", enterkeyhint: "go" };
  return notice(
    app.host ? say("page-guest-title", { host: app.host }) : say("page-guest-title-unnamed"),
    form(
      "form.card",
      () => send({ ask: "enter", name: typed.name }),
      field(
        say("page-your-name"),
        input(typed.name, (name) => change(typed, { name }), props),
      ),
      button(say("page-guest-sit"), null, { class: "primary big" }),
    ),
    languageChoices(),
    h("p.trust", icon("shield"), trustNote()),
  );
}

export function waitingRoom() {
  return notice(
    say("page-guest-admitted", { name: app.guestName }),
    h("p.searching", app.paused ? say("page-guest-paused") : say("page-guest-waiting")),
    h("p.trust", icon("shield"), trustNote()),
  );
}
