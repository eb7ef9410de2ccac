// What the live game and a replay both show: the playing area, the seats and the story.

import { h } from "../dom.js";
import { app, guestOf, isMine } from "../state.js";
import { icon } from "../widgets.js";
import { HOME } from "./geometry.js";
import { ludo } from "./ludo.js";
import { badge, dice } from "./pieces.js";

/** @import { Playback } from "../playback.js" */

const PLACES = ["1st", "2nd", "3rd", "4th"];

/** @param {Seat} seat @param {number} index @param {Picture} picture @param {boolean} isLive */
function remarks(seat, index, picture, isLive) {
  const guest = isLive && guestOf(seat);
  const you = app.mine.length > 1 ? "this screen" : "you";
  const all = [
    PLACES[picture.places.indexOf(index)],
    picture.out.includes(index) ? "out" : (!seat.present || (guest && !guest.present)) && "away",
    seat.bot ? `${seat.bot} bot` : guest ? "guest" : isLive && isMine(seat) && you,
  ];
  return all.filter(Boolean).join(" · ");
}

/** @param {Picture} picture @param {Seat[]} seats @param {boolean} isLive @param {(seat: number) => Child} score */
function seatList(picture, seats, isLive, score) {
  const isSeries = seats.some((seat) => seat.wins);
  const item = (/** @type {Seat} */ seat, /** @type {number} */ index) =>
    h(
      "li.seat",
      {
        class: [seat.colour, picture.out.includes(index) && "out"],
        "aria-current": picture.turn === index,
      },
      badge(seat.colour),
      h(
        "span.who",
        h("b", { dir: "auto" }, seat.name),
        h("small", remarks(seat, index, picture, isLive)),
      ),
      isSeries && h("span.wins", icon("cup"), seat.wins, h("span.unseen", " won")),
      score(index),
    );
  return h("ol.seats", { "aria-label": "Players" }, seats.map(item));
}

/** @param {HogPicture} picture @param {Playback} playback @param {Seat[]} seats @param {boolean} isLive */
function hog(picture, playback, seats, isLive) {
  const { scores, goal, turn, at_risk: atRisk } = picture;
  const { act } = playback;
  const width = (/** @type {number} */ points) =>
    `width: ${100 * Math.min(Math.max(points / goal, 0), 1)}%`;
  const lane = (/** @type {number} */ seat) => {
    const gain = act?.kind === "score" ? scores[seat] - act.before[seat] : 0;
    const risked = (seat === turn && atRisk) || 0;
    const float = { key: act?.id, class: gain < 0 && "loss", style: `--ms: ${act?.ms}ms` };
    return [
      gain !== 0 && h("span.gain", { ...float, "aria-hidden": true }, gain > 0 ? `+${gain}` : gain),
      h("span.score", scores[seat], risked > 0 && h("small", ` +${risked}`)),
      h(
        "span.track",
        h("i.risked", { style: width(scores[seat] + risked) }),
        h("i", { style: width(scores[seat]) }),
      ),
    ];
  };
  const stake = atRisk === null ? "" : ` · ${atRisk} at risk`;
  return h(
    "div.hog",
    h(
      "div.tray",
      dice(playback, seats, picture.dice),
      h("p.said", { "aria-hidden": true }, act?.kind !== "throw" && playback.story.at(-1)?.text),
      h("p", `First to ${goal}${stake}`),
    ),
    seatList(picture, seats, isLive, lane),
  );
}

/**
 * The whole screen of a game.
 * @param {object} parts
 * @param {Playback} parts.playback
 * @param {Seat[]} parts.seats
 * @param {boolean} parts.isLive
 * @param {Child} parts.status what is going on, beside the die
 * @param {Child} parts.controls
 * @param {Child} parts.title
 * @param {import("./ludo.js").Asking | null} [parts.asking]
 * @param {Child} [parts.overlay]
 * @param {Child} [parts.chat]
 */
export function table({ playback, seats, isLive, title, status, controls, asking, overlay, chat }) {
  const { picture, story, act } = playback;
  if (!picture) return null;
  const isLudo = picture.game === "ludo";
  const homeCount = (/** @type {number[]} */ tokens) =>
    h(
      "span.home",
      `${tokens.filter((it) => it === HOME).length}/${tokens.length}`,
      h("small", "home"),
    );
  const line = (/** @type {typeof story[number]} */ { id, text, seat }) =>
    h("p", { key: id }, seat !== undefined && badge(seats[seat].colour), h("span", text));
  const log = { role: "log", "aria-label": "The story so far", tabindex: 0 };
  return h(
    "main.table",
    { class: `is-${picture.game}` },
    title,
    h(
      "div.play",
      isLudo && seatList(picture, seats, isLive, (seat) => homeCount(picture.tokens[seat])),
      h(
        "div.area",
        isLudo ? ludo(picture, seats, act, asking) : hog(picture, playback, seats, isLive),
        overlay,
      ),
      h(
        "section.dock.card",
        { class: picture.turn !== null && seats[picture.turn].colour, "aria-label": "The turn" },
        h("div.now", isLudo && dice(playback, seats, 1), status),
        controls,
      ),
    ),
    h("div.talk", h("div.story.card", log, h("div", story.map(line))), chat),
  );
}
