// All that the page knows, and the few ways of changing it that every screen uses.

import { send } from "./link.js";

/** The saved games are fetched and shown so many at a time. */
export const GAMES_A_PAGE = 30;

export const app = {
  /** What the site adds to the page. There is none if a node served it. @type {SiteParts | null} */
  site: null,
  /** @type {"unknown" | "owner" | "visitor" | "guest"} */
  role: "unknown",
  online: false,
  /** Whether the site's program is still on its way. */
  isEarly: false,
  /** Whether the site has yet to learn what its first screen is. Nothing is drawn until then. */
  isHeld: false,
  /** Whether the first connection has had long enough to call for advice. */
  isSlow: false,
  /** Why the node has sent this tab away for good, or why the site could not start. */
  farewell: "",
  /** A guest's host and own name. */
  host: "",
  guestName: "",
  /** @type {Catalogue} */
  catalogue: {
    games: [],
    featured: [],
    levels: [],
    level: "normal",
    reaches: [],
    min_seats: 0,
    max_seats: 0,
  },
  /** @type {Timing} */
  timing: {
    tempos: [],
    hurry_beats: 0,
    catch_up_beats: 0,
    forced_millis: 0,
    doze_millis: 0,
    take_back_seconds: [],
  },
  /** @type {Settings} */
  settings: {
    name: null,
    pace: "normal",
    bell: true,
    ascii: false,
    auto_roll: false,
    take_back: 0,
    lang: null,
    rule_sets: [],
    last: null,
    site: null,
    relay: null,
  },
  /** What "the same as last time" would play. @type {string | null} */
  lastGame: null,
  /** The table, if there is one. @type {View | null} */
  view: null,
  /** What this tab is offered there. @type {TabUpdate | null} */
  table: null,
  /** Whether the owner is changing the game that the table plays next. */
  isChanging: false,
  /** Whether the latest table left a game to come back to. */
  paused: false,
  /** The places in the node's list of players that this tab plays. @type {number[]} */
  mine: [],
  /** @type {AddressView[]} */
  addresses: [],
  /** The code of the table's link. @type {Extract<Reply, { type: "qr" }> | null} */
  qr: null,
  /** @type {GuestView[]} */
  guests: [],
  /** @type {NearbyView[]} */
  nearby: [],
  /** @type {SavedGame[] | null} */
  games: null,
  /** The words that all of `games` have. */
  search: "",
  gamesShown: GAMES_A_PAGE,
  /** How far the work for a slow answer has come. @type {Progress | null} */
  progress: null,
  /** @type {Extract<Reply, { type: "standings" }> | null} */
  standings: null,
  /** What shows while there is no table. @type {"home" | "setup" | "nearby" | "saved" | "standings" | "join"} */
  screen: "home",
  /** @type {{ key: string, title: string, body: () => Child, isMoot: () => boolean } | null} */
  dialog: null,
  /** @type {{ text: string, bad: boolean, big: boolean } | null} */
  toast: null,
};

let draw = () => {};
let due = false;

/** @param {() => void} drawer */
export function drawWith(drawer) {
  draw = drawer;
}

/** Draws once, after whatever else the current task changes. */
export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    draw();
  });
}

/** @template {object} T @param {T} state @param {Partial<T>} changes */
export function change(state, changes) {
  Object.assign(state, changes);
  redraw();
}

/** @param {typeof app.screen} screen */
export function go(screen) {
  if ((screen === "nearby") !== (app.screen === "nearby")) {
    send({ ask: "nearby", on: screen === "nearby" });
  }
  change(app, { screen, search: "", gamesShown: GAMES_A_PAGE, standings: null, toast: null });
  // A table hides the list, and would have to wait for it. It is fetched when the table closes.
  const showsGames = !app.view && (screen === "home" || screen === "saved");
  if (showsGames) send({ ask: "games", ...wantedGames() });
  if (screen === "standings") send({ ask: "standings" });
}

/** One more than is shown tells whether there are more. */
export function wantedGames() {
  return { search: app.search, most: app.gamesShown + 1 };
}

/** @param {string} title @param {() => Child} body @param {() => boolean} isMoot closes it when the table changes */
export function openDialog(title, body, isMoot = () => false) {
  change(app, { dialog: { key: title, title, body, isMoot }, toast: null });
}

export function closeDialog() {
  // Closing it, rather than only removing it, gives the focus back to where it was.
  document.querySelector("dialog")?.close();
  change(app, { dialog: null });
}

/** It goes once there has been time to read it, unless it lasts. @param {string} text */
export function toast(text, { bad = false, big = false, lasts = false } = {}) {
  const shown = { text, bad, big };
  change(app, { toast: shown });
  const hide = () => app.toast === shown && change(app, { toast: null });
  if (!lasts) setTimeout(hide, 3000 + 60 * text.length);
}

/** The words for its button, if it is on offer. @param {Action} action */
export function offered(action) {
  return app.table?.offers.find((offer) => offer.action === action)?.label;
}

/** @param {string} game */
export function titleOf(game) {
  return app.catalogue.games.find((entry) => entry.game === game)?.title ?? game;
}

export function currentGame() {
  return app.view?.stage.type === "game" ? app.view.stage : null;
}

/** @param {{ local: number | null }} player */
export function isMine({ local }) {
  return local !== null && app.mine.includes(local);
}

/** The guest who plays this seat, as far as this tab knows. @param {{ local: number | null }} player */
export function guestOf({ local }) {
  return app.guests.find((guest) => local !== null && guest.player === local);
}

// A browser may refuse storage, and the page then only forgets.

/** @param {string} key @param {"localStorage" | "sessionStorage"} where */
export function recall(key, where = "localStorage") {
  try {
    return window[where].getItem(key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} value @param {"localStorage" | "sessionStorage"} where */
export function remember(key, value, where = "localStorage") {
  try {
    window[where].setItem(key, value);
    return true;
  } catch {
    return false;
  }
}
