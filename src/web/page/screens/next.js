// The table between two games: what is played next, and by whom.

import { h } from "../dom.js";
import { app, currentGame, isMine, openDialog } from "../state.js";
import { button } from "../widgets.js";
import { list, say } from "../words.js";
import { playerRows, tableButtons, terms } from "./lobby.js";

function details() {
  const next = currentGame()?.outcome?.next;
  return next && [playerRows(next), h("h3", next.rules.title), terms(next)];
}

/** @param {LobbyPlayer} player */
function named(player) {
  const isOnlyOne = isMine(player) && app.mine.length === 1;
  return isOnlyOne ? `${player.name} (${say("page-game-you")})` : player.name;
}

/** @param {LobbyView} next */
export function nextGame(next) {
  const ready = next.players.filter((player) => !player.bot && player.consent !== "looking");
  return h(
    "section.next.card",
    h("h3", say("page-lobby-next-game", { game: next.rules.title })),
    h(
      "small",
      list(next.players.map(named)),
      ready.length > 0 &&
        ` · ${say("page-lobby-ready", { names: ready.map((player) => player.name) })}`,
    ),
    h(
      "div.buttons.even",
      button(say("page-players"), () => openDialog(say("page-players"), details)),
      tableButtons(),
    ),
  );
}
