// The owner's first screen.

import { inviteGuests } from "../dialogs/guests.js";
import { showAllRules } from "../dialogs/rules.js";
import { constant, h } from "../dom.js";
import { openSetup } from "../draft.js";
import { COLOURS } from "../draw/geometry.js";
import { ludo } from "../draw/ludo.js";
import { face } from "../draw/pieces.js";
import { app, go } from "../state.js";
import { button, card, heading, icon, row, waiting } from "../widgets.js";
import { practise } from "./course.js";
import { savedRow } from "./saved.js";
import { playAgain } from "./setup.js";
import { say } from "../words.js";

const sampleBoard = () =>
  ludo(
    {
      game: "ludo",
      arms: 4,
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
    COLOURS.slice(0, 4).map((colour) => ({
      name: "",
      colour,
      bot: null,
      local: null,
      present: true,
      away: false,
      wins: 0,
    })),
  );

/** @type {Record<Game, () => Child>} */
const ART = {
  ludo: constant(sampleBoard),
  hog: () =>
    h(
      "div.dice",
      [5, 6].map((value) => h("div.die", face(value))),
    ),
};

/** @param {GameEntry} entry */
function cover({ game, title }) {
  return h(
    "button.cover",
    { type: "button", class: `is-${game}`, onclick: () => openSetup(game, false) },
    h("span.art", { "aria-hidden": true }, ART[game]()),
    h(
      "span.words",
      h("b", say("page-home-play", { game: title })),
      h("small", say("page-home-game-about", { game })),
    ),
  );
}

/** @param {import("../widgets.js").Icon} name @param {string} title @param {string} about @param {() => void} onclick */
export function tile(name, title, about, onclick) {
  return h(
    "button.tile",
    { type: "button", onclick },
    icon(name),
    h("b", title),
    h("small", about),
  );
}

/** @param {Featured} featured */
function featuredTile({ game, preset, title, about }) {
  return tile(game === "ludo" ? "bolt" : "coins", title, about, () =>
    openSetup(game, false, preset),
  );
}

/** @param {string} title */
function sameAgain(title) {
  const play = button(say("page-home-repeat"), playAgain, { class: "primary" });
  return h("div.card", h("ul.rows", row(icon("again"), say("page-home-repeat-last"), title, play)));
}

export function home() {
  const paused = app.games?.filter((game) => game.status === "unfinished" && !game.elsewhere);
  const unfinished = paused?.slice(0, 2) ?? [];
  const { games, featured } = app.catalogue;
  return h(
    "main.page.front",
    h("div.hero", heading(say("page-home-title")), h("p", say("page-home-tagline"))),
    app.site?.welcome(),
    // The site does one thing at a time, so a tap may have to wait for this.
    app.site && app.progress && waiting(app.progress.doing),
    unfinished.length > 0 &&
      card(say("page-home-unfinished"), h("ul.rows", unfinished.map(savedRow))),
    app.lastGame && sameAgain(app.lastGame),
    h("div.covers", games.map(cover), featured.map(featuredTile)),
    h(
      "div.tiles",
      app.site
        ? app.site.tiles()
        : [
            tile("phone", say("page-home-phones"), say("page-home-phones-about"), inviteGuests),
            tile("laptop", say("page-home-host"), say("page-home-host-about"), () =>
              openSetup(games[0].game, true),
            ),
            tile("wifi", say("page-nearby-title"), say("page-home-nearby-about"), () =>
              go("nearby"),
            ),
          ],
      tile("bulb", say("page-course-title"), say("page-home-practise-about"), practise),
      tile("clock", say("page-saved-title"), say("page-home-saved-about"), () => go("saved")),
      tile("cup", say("page-standings-title"), say("page-home-standings-about"), () =>
        go("standings"),
      ),
      tile("book", say("page-rules-title"), say("page-home-rules-about"), showAllRules),
    ),
    app.site?.trust(),
  );
}
