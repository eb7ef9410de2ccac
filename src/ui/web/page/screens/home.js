// The owner's first screen.

import { inviteGuests } from "../dialogs/guests.js";
import { showAllRules } from "../dialogs/rules.js";
import { h } from "../dom.js";
import { COLOURS } from "../draw/geometry.js";
import { ludo } from "../draw/ludo.js";
import { face } from "../draw/pieces.js";
import { app, go, titleOf } from "../state.js";
import { button, card, heading, icon, row } from "../widgets.js";
import { savedRow } from "./saved.js";
import { openSetup, playAgain } from "./setup.js";

const SAMPLE_BOARD = ludo(
  {
    game: "ludo",
    tokens: [
      [-1, 9, 30, -1],
      [-1, 4, -1, 53],
      [16, -1, -1, 2],
      [-1, -1, 7, 19],
    ],
    safe: [],
    open: null,
    teams: false,
    home_to_win: 4,
    turn: null,
    places: [],
    out: [],
  },
  COLOURS.map((colour) => ({ name: "", colour, bot: null, local: null, present: true, wins: 0 })),
);

/** @type {Record<string, { about: string, art: Child }>} */
const COVERS = {
  ludo: { about: "Race your tokens home, and send the others back.", art: SAMPLE_BOARD },
  hog: {
    about: "Roll for points, and stop before your luck does.",
    art: h(
      "div.dice",
      [5, 6].map((value) => h("div.die", face(value))),
    ),
  },
};

/** @param {GameEntry} entry */
function cover({ game, title }) {
  return h(
    "button.cover",
    { type: "button", class: `is-${game}`, onclick: () => openSetup(game, false) },
    h("span.art", { "aria-hidden": true }, COVERS[game]?.art),
    h("span.words", h("b", `Play ${title}`), h("small", COVERS[game]?.about)),
  );
}

/** @param {import("../widgets.js").Icon} name @param {string} title @param {string} about @param {() => void} onclick */
function tile(name, title, about, onclick) {
  return h(
    "button.tile",
    { type: "button", onclick },
    icon(name),
    h("b", title),
    h("small", about),
  );
}

/** @param {Recipe} last */
function sameAgain(last) {
  const { game, preset, rules, people, open, bots } = last;
  const about = [titleOf(game), preset, ...rules, `${people.length + open + bots} players`].join(
    ", ",
  );
  const play = button("Play again", () => playAgain(last), { class: "primary" });
  return h("div.card", h("ul.rows", row(icon("again"), "The same as last time", about, play)));
}

export function home() {
  const unfinished = app.games?.filter((game) => game.status === "unfinished").slice(0, 2) ?? [];
  const { games } = app.catalogue;
  return h(
    "main.page.front",
    h(
      "div.hero",
      heading("Let’s roll."),
      h("p", "No server, no account, and dice that nobody can cheat."),
    ),
    unfinished.length > 0 &&
      card("Pick up where you left off", h("ul.rows", unfinished.map(savedRow))),
    app.settings.last && sameAgain(app.settings.last),
    h("div.covers", games.map(cover)),
    h(
      "div.tiles",
      tile(
        "phone",
        "Invite phones",
        "Guests scan a code and play. Nothing to install.",
        inviteGuests,
      ),
      tile("laptop", "Open a table", "For friends who run Fairroll too.", () =>
        openSetup(games[0].game, true),
      ),
      tile("wifi", "Nearby tables", "Join or watch, here or by invite.", () => go("nearby")),
      tile("clock", "Saved games", "Resume, replay and review.", () => go("saved")),
      tile("cup", "Standings", "Who wins most, and is it luck?", () => go("standings")),
      tile("book", "Rules", "How each game is played.", showAllRules),
    ),
  );
}
