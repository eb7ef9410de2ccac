// The saved games: to resume, look back on, search and delete.

import { showProof } from "../dialogs/proof.js";
import { h } from "../dom.js";
import { send } from "../link.js";
import { app, change, GAMES_A_PAGE, wantedGames } from "../state.js";
import {
  button,
  confirmLoss,
  capital,
  heading,
  icon,
  iconButton,
  input,
  row,
  waiting,
} from "../widgets.js";
import { openReplay } from "./replay.js";
import { date, say } from "../words.js";

/** @param {{ search?: string, gamesShown?: number }} changes */
function listAgain(changes) {
  change(app, changes);
  send({ ask: "games", ...wantedGames() });
}

/** @param {SavedGame} game */
function confirmDeleting({ handle, title, company, status }) {
  const remove = () => send({ ask: "delete", handle, ...wantedGames() });
  const cost =
    status === "unfinished"
      ? say("page-saved-delete-unfinished")
      : say("page-saved-delete-finished");
  const details = [h("p", `${title}: ${company}`), h("small", cost)];
  const labels = { keep: say("page-saved-delete-cancel"), lose: say("page-saved-delete-confirm") };
  confirmLoss(say("page-saved-delete-title"), details, labels, remove);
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
      [title, capital(result), rolls && say("page-saved-rolls", { count: rolls })]
        .filter(Boolean)
        .join(" · "),
      " · ",
      when,
    ],
    status === "unfinished" && button(say("page-saved-resume"), resume, { class: "primary" }),
    app.screen === "saved" && [
      status !== "unfinished" &&
        button(say("page-replay-title"), () => openReplay(handle, "replay")),
      button(say("page-review-title"), () => openReplay(handle, "review")),
      iconButton(say("page-saved-check"), "shield", () => showProof(handle)),
      iconButton(say("page-saved-delete"), "bin", () => confirmDeleting(game)),
    ],
  );
}

export function savedGames() {
  const games = app.games ?? [];
  const more = () => listAgain({ gamesShown: app.gamesShown + GAMES_A_PAGE });
  const ifNone = app.search ? say("page-saved-no-match") : say("page-saved-empty");
  const props = {
    placeholder: say("page-saved-search-example"),
    "aria-label": say("page-saved-search"),
    maxlength: 200,
  };
  return h(
    "main.page.narrow",
    heading(say("page-saved-title")),
    input(app.search, (search) => listAgain({ search }), props),
    h(
      "div.card",
      !app.games && waiting(say("page-saved-busy")),
      app.games?.length === 0 && h("p.empty", { role: "status" }, ifNone),
      games.length > 0 && h("ul.rows", games.slice(0, app.gamesShown).map(savedRow)),
      games.length > app.gamesShown && button(say("page-saved-more"), more),
    ),
  );
}
