// What a guest sees outside a game.

import { h } from "../dom.js";
import { send } from "../link.js";
import { app, change } from "../state.js";
import { button, field, form, icon, input, notice } from "../widgets.js";

const typed = { name: "" };

export function trustNote() {
  const whose = app.host ? `${app.host}’s computer` : "your host’s computer";
  return `You play through ${whose}. It checks the dice and passes on your moves, so you are trusting it.`;
}

export function visitor() {
  const props = { required: true, autocomplete: "given-name", enterkeyhint: "go" };
  return notice(
    app.host ? `${app.host} invites you to play` : "You are invited to play",
    form(
      "form.card",
      () => send({ ask: "enter", name: typed.name }),
      field(
        "Your name",
        input(typed.name, (name) => change(typed, { name }), props),
      ),
      button("Take a seat", null, { class: "primary big" }),
    ),
    h("p.trust", icon("shield"), trustNote()),
  );
}

export function waitingRoom() {
  return notice(
    `You’re in, ${app.guestName}`,
    h(
      "p.searching",
      app.paused
        ? "Your host has paused the game. It comes back here when they resume it."
        : "The game appears here when your host starts it.",
    ),
    h("p.trust", icon("shield"), trustNote()),
  );
}
