// The table's chat, in the lobby and in the game.

import { h } from "../dom.js";
import { send } from "../link.js";
import { app, change, offered, toast } from "../state.js";
import { button, form, iconButton, input } from "../widgets.js";
import { say } from "../words.js";

/** Far more than the node takes, and short enough for the socket. */
const LONGEST_SENT = 600;

const REACTIONS = Object.entries({ nice: "👍", ha: "😂", wow: "😮", ouch: "😭", hooray: "🎉" });

/** The line stays in its field until the node has taken it. */
const typed = { text: "", sent: "" };

function sendLine() {
  if (!app.online) return toast(say("page-chat-offline"), { bad: true });
  if (!typed.text.trim() || typed.sent === typed.text) return;
  typed.sent = typed.text;
  send({ intent: "chat", text: [...typed.text].slice(0, LONGEST_SENT).join("") });
}

/** @param {boolean} wasSaid */
export function chatAnswered(wasSaid) {
  const { text, sent } = typed;
  change(typed, {
    sent: "",
    text: wasSaid && text.startsWith(sent) ? text.slice(sent.length) : text,
  });
}

/** A reaction is a line of chat, so a terminal shows it too. @param {string} said */
export function isReaction(said) {
  return REACTIONS.some(([, face]) => said === face);
}

export function reactions() {
  if (!offered("chat")) return null;
  const reaction = (/** @type {[string, string]} */ [name, text]) =>
    button(text, () => send({ intent: "chat", text }), {
      class: "quiet",
      "aria-label": say("page-chat-reaction", { name }),
    });
  return h(
    "div.reactions",
    { role: "group", "aria-label": say("page-chat-reactions") },
    REACTIONS.map(reaction),
  );
}

/** @param {View["chat"][number]} said */
function line({ from, text }) {
  return h("p", h("b", h("bdi", from)), " ", h("bdi", text));
}

/** @param {View} view @param {Child} [faces] the reactions, unless they stand elsewhere */
export function chat({ chat: lines }, faces) {
  const log = {
    role: "log",
    "aria-label": say("page-chat-title"),
    tabindex: 0,
  };
  const props = { placeholder: say("page-chat-prompt"), "aria-label": say("page-chat-field") };
  const canSpeak = offered("chat");
  if (!canSpeak && lines.length === 0) return null;
  return h(
    "div.chat.card",
    lines.length > 0 && h("div.lines", log, h("div", lines.map(line))),
    faces,
    canSpeak &&
      form(
        "form",
        sendLine,
        input(typed.text, (text) => change(typed, { text }), props),
        iconButton(say("page-chat-send"), "send", null),
      ),
  );
}
