// The saved games: to resume, look back on, search and delete.

import { showProof } from "../dialogs/proof.js";
import { h } from "../dom.js";
import { send } from "../link.js";
import { app, change, closeDialog, openDialog } from "../state.js";
import { button, capital, heading, icon, iconButton, input, row } from "../widgets.js";
import { openReplay } from "./replay.js";

const PAGE = 30;
const saved = { shown: PAGE };

/** @param {string} search */
function searchFor(search) {
  change(app, { search });
  send({ ask: "games", search });
}

/** @param {SavedGame} game */
function confirmDeleting({ handle, title, players, status }) {
  const remove = () => {
    closeDialog();
    send({ ask: "delete", handle, search: app.search });
  };
  const cost =
    status === "unfinished"
      ? "It is unfinished, and your seat is lost for good."
      : "It leaves the standings too. This can’t be undone.";
  openDialog("Delete this game?", () => [
    h("p", `${title}: ${players.join(", ")}`),
    h("small", cost),
    h(
      "div.buttons.even",
      button("Keep it", closeDialog),
      button("Delete it", remove, { class: "danger" }),
    ),
  ]);
}

/** @param {SavedGame} game */
export function savedRow(game) {
  const { handle, title, players, status, winner, result, rolls, played } = game;
  const when = new Date(played * 1000).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const resume = () => send({ ask: "start", plan: { type: "resume", handle } });
  return row(
    icon(winner ? "cup" : "clock"),
    h("span", players.join(", ")),
    [title, capital(result), rolls && `${rolls} rolls`, when].filter(Boolean).join(" · "),
    status === "unfinished" && button("Resume", resume, { class: "primary" }),
    app.screen === "saved" && [
      status !== "unfinished" && button("Replay", () => openReplay(handle, "replay")),
      button("Review", () => openReplay(handle, "review")),
      iconButton("Check the game", "shield", () => showProof(handle)),
      iconButton("Delete", "bin", () => confirmDeleting(game)),
    ],
  );
}

export function savedGames() {
  const games = app.games ?? [];
  const more = () => change(saved, { shown: saved.shown + PAGE });
  const ifNone = app.search
    ? "No game has all of those words."
    : "Nothing yet. Every game that you play is kept here.";
  const props = { placeholder: "Search: ludo ann won", "aria-label": "Search", maxlength: 200 };
  return h(
    "main.page.narrow",
    heading("Saved games"),
    input(app.search, searchFor, props),
    h(
      "div.card",
      app.games?.length === 0 && h("p.empty", { role: "status" }, ifNone),
      games.length > 0 && h("ul.rows", games.slice(0, saved.shown).map(savedRow)),
      games.length > saved.shown && button("Show more", more),
    ),
  );
}
