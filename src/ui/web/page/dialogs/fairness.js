// "Was that rigged?"

import { h } from "../dom.js";
import { faceCounts } from "../draw/charts.js";
import { badge, face } from "../draw/pieces.js";
import { trustNote } from "../screens/guest.js";
import { app, currentGame, openDialog } from "../state.js";
import { bullets, icon, row } from "../widgets.js";

/** @param {RollCheck} check */
function rollCheck({ number, dice, lines, contributors }) {
  const contributor = (/** @type {RollCheck["contributors"][number]} */ { name, share, mine }) =>
    row(icon("check"), name, mine && app.role === "owner" && "This computer", h("code", share));
  return [
    h("h3.checked", dice.map(face), `Roll ${number}, a ${dice.join(" and a ")}, checks out.`),
    bullets(lines),
    h("h3", "Whose numbers made it"),
    h("ul.rows", contributors.map(contributor)),
  ];
}

/** @param {GameView} game @param {number} seat */
function seatDice({ seats, dice }, seat) {
  const { name, colour } = seats[seat];
  return h(
    "div.stack",
    h("h4", badge(colour), h("bdi", name)),
    faceCounts(dice.seats[seat], colour),
    dice.lines[seat].map((line) => h("small", line)),
  );
}

export function showFairness() {
  openDialog("Was that rigged?", () => {
    const game = currentGame();
    if (!game) return h("p", "The game has closed.");
    return [
      game.check ? rollCheck(game.check) : h("p", "Nobody has rolled yet."),
      [...game.trust, app.role === "guest" && trustNote()].map(
        (it) => it && h("p.trust", icon("shield"), it),
      ),
      h("h3", "The dice so far"),
      h("small", "The dashed line is what fair dice average."),
      h(
        "div.pairs",
        game.seats.map((_, seat) => seatDice(game, seat)),
      ),
    ];
  });
}
