// The table's chat, in the lobby and in the game.

import { h } from "../dom.js";
import { send } from "../link.js";
import { app, change } from "../state.js";
import { form, iconButton, input } from "../widgets.js";

const typed = { text: "" };

function say() {
  if (typed.text.trim()) send({ intent: "chat", text: typed.text });
  change(typed, { text: "" });
}

/** @param {View["chat"][number]} said */
function line({ from, text }) {
  return h("p", h("b", h("bdi", from)), " ", h("bdi", text));
}

/** @param {View} view */
export function chat({ chat: lines }) {
  const log = {
    role: "log",
    "aria-label": "Chat",
    tabindex: 0,
  };
  const props = { placeholder: "Say something", "aria-label": "Chat message", maxlength: 400 };
  const canSpeak = app.role === "owner" || app.mine.length > 0;
  return h(
    "div.chat.card",
    lines.length > 0 && h("div.lines", log, h("div", lines.map(line))),
    canSpeak
      ? form(
          "form",
          say,
          input(typed.text, (text) => change(typed, { text }), props),
          iconButton("Send", "send", null),
        )
      : h("small", "You can chat once you have a seat."),
  );
}
