// The ways out of a table.

import { h } from "../dom.js";
import { send } from "../link.js";
import { app, closeDialog, currentGame, openDialog } from "../state.js";
import { button } from "../widgets.js";
import { say } from "../words.js";

/** @param {string} label @param {string} about @param {object} message @param {string} style */
function way(label, about, message, style) {
  const go = () => {
    closeDialog();
    send(message);
  };
  return h(
    "div.field",
    button(label, go, { class: style, autofocus: style === "primary" }),
    h("small", about),
  );
}

export function leave() {
  if (app.role === "guest") {
    const about = say("page-leave-guest-about");
    openDialog(say("page-ask-leave"), () =>
      way(say("page-leave"), about, { ask: "quit" }, "danger"),
    );
  } else if (app.table?.way_out === "pause_or_leave") {
    openDialog(say("page-ask-stop"), () => [
      currentGame()?.stand_ins
        ? [
            way(
              say("page-let-bot-play"),
              say("page-let-bot-play-about"),
              { intent: "goodbye" },
              "primary",
            ),
            way(say("page-make-wait"), say("page-pause-about"), { intent: "pause" }, ""),
          ]
        : way(say("page-pause"), say("page-pause-about"), { intent: "pause" }, "primary"),
      way(say("page-leave-for-good"), say("page-leave-about"), { intent: "leave" }, "danger"),
    ]);
  } else if (app.table?.way_out === "close_table") {
    const about = say("page-close-about");
    openDialog(say("page-ask-leave-table"), () =>
      way(say("page-leave-the-table"), about, { intent: "leave" }, "danger"),
    );
  } else send({ intent: "pause" });
}
