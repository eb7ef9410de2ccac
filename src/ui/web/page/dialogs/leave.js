// The ways out of a table.

import { h } from "../dom.js";
import { send } from "../link.js";
import { app, closeDialog, openDialog } from "../state.js";
import { button } from "../widgets.js";

/** @param {string} label @param {string} about @param {object} message @param {string} style */
function way(label, about, message, style) {
  const go = () => {
    closeDialog();
    send(message);
  };
  return h("div.field", button(label, go, { class: style }), h("small", about));
}

export function leave() {
  if (app.role === "guest") {
    const about = "Your seat passes to your host’s screen.";
    openDialog("Leave?", () => way("Leave", about, { ask: "quit" }, "danger"));
  } else if (app.table?.way_out === "pause_or_leave") {
    openDialog("Stop playing?", () => [
      way("Pause", "The game is saved, and you can resume it.", { intent: "pause" }, "primary"),
      way(
        "Leave for good",
        "Every seat on this computer gives up the game.",
        { intent: "leave" },
        "danger",
      ),
    ]);
  } else if (app.table?.way_out === "close_table") {
    const about = "The table closes for everyone.";
    openDialog("Leave the table?", () =>
      way("Leave the table", about, { intent: "leave" }, "danger"),
    );
  } else send({ intent: "pause" });
}
