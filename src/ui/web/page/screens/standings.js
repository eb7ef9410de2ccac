// Who wins most at each game, against whom, and how much of it is luck.

import { h } from "../dom.js";
import { app } from "../state.js";
import { card, heading, percent } from "../widgets.js";

const KEY =
  "Luck is how far the dice moved the chance of winning. Mistakes are how much of it the " +
  "player’s own choices gave away. Both are percentage points a game.";

/** @param {number} share */
function luck(share) {
  const points = Math.round(share * 100);
  return points > 0 ? `+${points}` : `${points}`;
}

/** @param {number} share */
function mistakes(share) {
  return (share * 100).toFixed(1);
}

/** The first cell of each row names it. @param {string[]} heads @param {Child[][]} rows */
function grid(heads, rows) {
  const line = (/** @type {Child[]} */ [name, ...cells]) =>
    h(
      "tr",
      h("th", { scope: "row" }, h("bdi", name)),
      cells.map((cell) => h("td", cell)),
    );
  const head = h(
    "tr",
    heads.map((text) => h("th", { scope: "col" }, text)),
  );
  return h("table.standings", h("thead", head), h("tbody", rows.map(line)));
}

/** @param {Standing} player */
function details({ name, rivals, periods, best_streak: bestStreak }) {
  const until = (/** @type {Period} */ period) =>
    new Date(period.until * 1000).toLocaleDateString([], { day: "numeric", month: "short" });
  return h(
    "details",
    h("summary", h("span", "More about ", h("bdi", name))),
    h(
      "div.stack",
      h("small", `Most wins in a row: ${bestStreak}.`),
      grid(
        ["Against", "Played", "Won", "Lost"],
        rivals.map((it) => [it.name, it.played, it.won, it.lost]),
      ),
      periods.length > 1 &&
        grid(
          ["Up to", "Won", "Luck", "Mistakes"],
          periods.map((it) => [
            until(it),
            `${it.won} of ${it.played}`,
            luck(it.luck),
            mistakes(it.mistakes),
          ]),
        ),
    ),
  );
}

/** @param {Standing[]} players */
function league(players) {
  const rows = players.map((it) => [
    it.name,
    [h("b", it.won), ` of ${it.played} `, h("small", percent(it.won / it.played))],
    it.streak,
    luck(it.luck),
    mistakes(it.mistakes),
  ]);
  return [grid(["Player", "Won", "Streak", "Luck", "Mistakes"], rows), players.map(details)];
}

export function standings() {
  const counted = app.standings;
  const cards = app.catalogue.games.map(({ game, title }) => {
    const players = counted?.standings.players.filter((it) => it.game === game) ?? [];
    return players.length > 0 && card(title, league(players));
  });
  return h(
    "main.page.narrow",
    heading("Standings"),
    !counted &&
      h("p.searching", { role: "status" }, "Counting the games. The first time takes a while."),
    cards,
    counted?.standings.games === 0
      ? h("div.card", h("p.empty", "Finish a game, and it counts here."))
      : counted && h("small", KEY),
    counted?.notes.map((note) => h("small", note)),
  );
}
