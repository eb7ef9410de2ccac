// "Was that rigged?"

import { h } from "../dom.js";
import { faceCounts } from "../draw/charts.js";
import { badge, face } from "../draw/pieces.js";
import { trustNote } from "../screens/guest.js";
import { app, currentGame, openDialog } from "../state.js";
import { bullets, icon, row } from "../widgets.js";
import { say } from "../words.js";

/** @param {RollCheck} check */
function rollCheck({ number, dice, lines, contributors }) {
  const contributor = (/** @type {RollCheck["contributors"][number]} */ { name, share, mine }) =>
    row(
      icon("check"),
      name,
      mine && app.role === "owner" && say("page-fairness-own-dealer"),
      h("code", share),
    );
  return [
    h(
      "h3.checked",
      dice.map(face),
      say("page-fairness-roll", { number, dice: dice.length, first: dice[0], second: dice[1] }),
    ),
    bullets(lines),
    h("h3", say("page-fairness-dealers")),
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
  openDialog(say("page-fairness-title"), () => {
    const game = currentGame();
    if (!game) return h("p", say("page-fairness-closed"));
    return [
      game.check ? rollCheck(game.check) : h("p", say("page-fairness-no-rolls")),
      [...game.trust, app.role === "guest" && trustNote()].map(
        (text) => text && h("p.trust", icon("shield"), text),
      ),
      app.site?.trust(),
      h("h3", say("page-fairness-tally")),
      h("small", say("page-fairness-tally-key")),
      h(
        "div.pairs",
        game.seats.map((_, seat) => seatDice(game, seat)),
      ),
    ];
  });
}
