// What a guest sees outside a game.

import { h } from "../dom.js";
import { languageChoices } from "../language.js";
import { send } from "../link.js";
import { app, change } from "../state.js";
import { button, field, form, icon, input, notice } from "../widgets.js";
import { say } from "../words.js";

const typed = { name: "" };

export function trustNote() {
  return app.host ? say("page-trust-host", { host: app.host }) : say("page-trust-unnamed");
}

export function visitor() {
  const props = { required: true, autocomplete: "given-name", enterkeyhint: "go" };
  return notice(
    app.host ? say("page-host-invites", { host: app.host }) : say("page-invited"),
    form(
      "form.card",
      () => send({ ask: "enter", name: typed.name }),
      field(
        say("page-your-name"),
        input(typed.name, (name) => change(typed, { name }), props),
      ),
      button(say("page-take-a-seat"), null, { class: "primary big" }),
    ),
    languageChoices(),
    h("p.trust", icon("shield"), trustNote()),
  );
}

export function waitingRoom() {
  return notice(
    say("page-you-are-in", { name: app.guestName }),
    h("p.searching", app.paused ? say("page-host-paused") : say("page-host-to-start")),
    h("p.trust", icon("shield"), trustNote()),
  );
}
