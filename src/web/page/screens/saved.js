// The saved games: to resume, look back on, search and delete.

import { showProof } from "../dialogs/proof.js";
import { h } from "../dom.js";
import { send } from "../link.js";
import { app, change } from "../state.js";
import { button, confirmLoss, capital, heading, icon, iconButton, input, row } from "../widgets.js";
import { openReplay } from "./replay.js";
import { date, say } from "../words.js";

const PAGE = 30;
const saved = { shown: PAGE };

/** @param {string} search */
function searchFor(search) {
  change(app, { search });
  send({ ask: "games", search });
}

/** @param {SavedGame} game */
function confirmDeleting({ handle, title, company, status }) {
  const remove = () => send({ ask: "delete", handle, search: app.search });
  const cost =
    status === "unfinished" ? say("page-delete-unfinished") : say("page-delete-finished");
  const details = [h("p", `${title}: ${company}`), h("small", cost)];
  const labels = { keep: say("page-keep-it"), lose: say("page-delete-it") };
  confirmLoss(say("page-ask-delete"), details, labels, remove);
}

/** @param {SavedGame} game */
export function savedRow(game) {
  const { handle, title, company, status, winner, counts, result, rolls, played } = game;
  const when = h("time", date(played, { dateStyle: "medium", timeStyle: "short" }));
  const resume = () => send({ ask: "start", plan: { type: "resume", handle } });
  return row(
    icon(winner && counts ? "cup" : "clock"),
    company,
    [
      [title, capital(result), rolls && say("page-roll-count", { count: rolls })]
        .filter(Boolean)
        .join(" · "),
      " · ",
      when,
    ],
    status === "unfinished" && button(say("page-resume"), resume, { class: "primary" }),
    app.screen === "saved" && [
      status !== "unfinished" && button(say("page-replay"), () => openReplay(handle, "replay")),
      button(say("page-review"), () => openReplay(handle, "review")),
      iconButton(say("page-check-the-game"), "shield", () => showProof(handle)),
      iconButton(say("page-delete"), "bin", () => confirmDeleting(game)),
    ],
  );
}

export function savedGames() {
  const games = app.games ?? [];
  const more = () => change(saved, { shown: saved.shown + PAGE });
  const ifNone = app.search ? say("page-none-found") : say("page-none-saved");
  const props = {
    placeholder: say("page-search-example"),
    "aria-label": say("page-search"),
    maxlength: 200,
  };
  return h(
    "main.page.narrow",
    heading(say("page-saved-games")),
    input(app.search, searchFor, props),
    h(
      "div.card",
      app.games?.length === 0 && h("p.empty", { role: "status" }, ifNone),
      games.length > 0 && h("ul.rows", games.slice(0, saved.shown).map(savedRow)),
      games.length > saved.shown && button(say("page-show-more"), more),
    ),
  );
}
