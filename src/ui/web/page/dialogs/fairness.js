// "Was that rigged?"

import { h } from "../dom.js";
import { faceCounts } from "../draw/charts.js";
import { badge, face } from "../draw/pieces.js";
import { trustNote } from "../screens/guest.js";
import { app, currentGame, openDialog } from "../state.js";
import { bullets, icon, percent, row } from "../widgets.js";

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

/** @param {SeatDice} dice @param {Seat} seat */
function seatDice(dice, { name, colour }) {
  const share = dice.wait_odds < 0.01 ? "under 1%" : percent(dice.wait_odds);
  const where = dice.wait_odds > 0.99 ? "nearly every table" : `${share} of tables`;
  const odds = `With fair dice, someone waits that long at ${where}.`;
  return h(
    "div.stack",
    h("h4", badge(colour), h("bdi", name)),
    faceCounts(dice, colour),
    dice.longest_wait > 1 &&
      h("small", `Longest run without a six: ${dice.longest_wait} rolls. ${odds}`),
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
        game.dice.seats.map((dice, seat) => seatDice(dice, game.seats[seat])),
      ),
    ];
  });
}
