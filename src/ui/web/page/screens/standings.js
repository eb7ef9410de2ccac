// Who wins most at each game, against whom, and how much of it is luck.

import { h } from "../dom.js";
import { app } from "../state.js";
import { card, heading, percent } from "../widgets.js";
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
      cells.map((cell) => h("td", h("bdi", cell))),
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
    h("time", date(period.until, { day: "numeric", month: "short" }));
  return h(
    "details",
    h("summary", say("page-more-about", { name })),
    h(
      "div.stack",
      h("small", say("page-best-streak", { count: bestStreak })),
      grid(
        [say("page-against"), say("page-played"), say("page-won"), say("page-lost")],
        rivals.map((it) => [it.name, it.played, it.won, it.lost]),
      ),
      periods.length > 1 &&
        grid(
          [say("page-up-to"), say("page-won"), say("page-luck"), say("page-mistakes")],
          periods.map((it) => [
            until(it),
            say("page-won-of", { won: it.won, played: it.played }),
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
    [
      say("page-won-of", { won: it.won, played: it.played }),
      " ",
      h("small", percent(it.won / it.played)),
    ],
    it.streak,
    luck(it.luck),
    mistakes(it.mistakes),
  ]);
  return [
    grid(
      [
        say("page-player"),
        say("page-won"),
        say("page-streak"),
        say("page-luck"),
        say("page-mistakes"),
      ],
      rows,
    ),
    players.map(details),
  ];
}

export function standings() {
  const counted = app.standings;
  const cards = app.catalogue.games.map(({ game, title }) => {
    const players = counted?.standings.players.filter((it) => it.game === game) ?? [];
    return players.length > 0 && card(title, league(players));
  });
  return h(
    "main.page.narrow",
    heading(say("page-standings")),
    !counted && h("p.searching", { role: "status" }, say("page-counting")),
    cards,
    counted?.standings.games === 0
      ? h("div.card", h("p.empty", say("page-no-standings")))
      : counted && h("small", say("page-standings-key")),
    counted?.notes.map((note) => h("small", note)),
  );
}
