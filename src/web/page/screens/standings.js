// Who wins most at each game, against whom, and how much of it is luck.

import { h } from "../dom.js";
import { app } from "../state.js";
import { card, heading, percent, waiting } from "../widgets.js";
import { date, say } from "../words.js";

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
      cells.map((cell, at) => h("td", { "data-head": heads[at + 1] }, h("bdi", cell))),
    );
  const head = h(
    "tr",
    heads.map((text) => h("th", { scope: "col" }, text)),
  );
  return h(
    "table.standings",
    { class: heads.length > 2 && "wide" },
    h("thead", head),
    h("tbody", rows.map(line)),
  );
}

/** @param {PlayerResults} player */
function details({ name, places, rivals, periods, best_streak: bestStreak }) {
  const until = (/** @type {Period} */ period) =>
    h("time", date(period.until, { day: "numeric", month: "short" }));
  return h(
    "details",
    h("summary", say("page-standings-more", { name })),
    h(
      "div.stack",
      h("small", say("page-standings-best-streak", { count: bestStreak })),
      places.length > 0 &&
        grid(
          [say("page-standings-place"), say("page-standings-times")],
          places.map((times, above) => [above + 1, times]),
        ),
      grid(
        [
          say("page-standings-rival"),
          say("page-standings-played"),
          say("page-standings-won"),
          say("page-standings-lost"),
        ],
        rivals.map((rival) => [rival.name, rival.played, rival.won, rival.lost]),
      ),
      periods.length > 1 &&
        grid(
          [
            say("page-standings-until"),
            say("page-standings-won"),
            say("page-standings-luck"),
            say("page-standings-mistakes"),
          ],
          periods.map((period) => [
            until(period),
            say("page-standings-won-of", { won: period.won, played: period.played }),
            luck(period.luck),
            mistakes(period.mistakes),
          ]),
        ),
    ),
  );
}

/** @param {PlayerResults[]} players */
function league(players) {
  const rows = players.map((player) => [
    player.name,
    [
      say("page-standings-won-of", { won: player.won, played: player.played }),
      " ",
      h("small", percent(player.won / player.played)),
    ],
    player.streak,
    luck(player.luck),
    mistakes(player.mistakes),
  ]);
  const heads = [
    say("page-player"),
    say("page-standings-won"),
    say("page-standings-streak"),
    say("page-standings-luck"),
    say("page-standings-mistakes"),
  ];
  return grid(heads, rows);
}

/** @param {PlayerResults[]} players */
function unfinished(players) {
  return grid(
    [say("page-player"), say("page-standings-unfinished"), say("page-standings-behind")],
    players.map((player) => [player.name, player.unfinished, player.unfinished_behind]),
  );
}

/** @param {string} title @param {PlayerResults[]} players */
function gameCard(title, players) {
  const finishers = players.filter((player) => player.played > 0);
  const stoppers = players.filter((player) => player.unfinished > 0);
  return card(
    title,
    finishers.length > 0 && league(finishers),
    stoppers.length > 0 && unfinished(stoppers),
    finishers.map(details),
  );
}

export function standings() {
  const counted = app.standings;
  const cards = app.catalogue.games.map(({ game, title }) => {
    const players = counted?.standings.players.filter((player) => player.game === game) ?? [];
    return players.length > 0 && gameCard(title, players);
  });
  return h(
    "main.page.narrow",
    heading(say("page-standings-title")),
    !counted && waiting(say("page-standings-busy")),
    cards,
    counted?.standings.games === 0
      ? h("div.card", h("p.empty", say("page-standings-empty")))
      : counted && h("small", say("page-standings-key")),
    counted?.notes.map((note) => h("small", note)),
  );
}
