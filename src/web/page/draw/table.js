// What the live game and a replay both show: the playing area, the seats and the story.

import { h } from "../dom.js";
import { app, guestOf, isMine } from "../state.js";
import { icon } from "../widgets.js";
import { COLOURS, shapeOf } from "./geometry.js";
import { ludo } from "./ludo.js";
import { badge, dice } from "./pieces.js";
import { say } from "../words.js";

/** @import { Playback } from "../playback.js" */

const CONFETTI = h(
  "div.confetti",
  Array.from({ length: 36 }, (_, n) =>
    h("i", {
      class: COLOURS[n % COLOURS.length],
      style: `left: ${(n * 37) % 100}%; --n: ${(n * 7) % 12}`,
    }),
  ),
);

/** The seat's partner, under teams. @param {Picture} picture @param {number} seat */
function partnerOf(picture, seat) {
  if (picture.game !== "ludo" || !picture.teams) return null;
  const seats = picture.tokens.length;
  return (seat + seats / 2) % seats;
}

/** @param {SeatView[]} seats @param {number} index @param {Picture} picture @param {boolean} isLive */
function remarks(seats, index, picture, isLive) {
  const [seat, partner] = [seats[index], partnerOf(picture, index)];
  const place = picture.places.indexOf(index);
  const guest = isLive && guestOf(seat);
  const you = app.mine.length > 1 ? say("page-game-this-screen") : say("page-game-you");
  const all = [
    place >= 0 && say("page-game-place", { rank: partner === null ? place + 1 : 1 }),
    picture.out.includes(index)
      ? say("page-game-out")
      : ((isLive && seat.away) || !seat.present || (guest && !guest.present)) &&
        say("page-game-away"),
    seat.bot
      ? say("page-game-bot", { level: seat.bot })
      : guest
        ? say("page-game-guest")
        : isLive && isMine(seat) && you,
    // The line is cut at its end, where a long name does least harm.
    partner !== null && say("page-game-partner", { name: seats[partner].name }),
  ];
  return all.filter(Boolean).join(" · ");
}

/** @param {Picture} picture @param {SeatView[]} seats @param {boolean} isLive @param {(seat: number) => Child} score */
function seatList(picture, seats, isLive, score) {
  const isSeries = seats.some((seat) => seat.wins);
  const item = (/** @type {SeatView} */ seat, /** @type {number} */ index) =>
    h(
      "li.seat",
      {
        class: [seat.colour, picture.out.includes(index) && "out", isLive && seat.away && "away"],
        "aria-current": picture.turn === index,
      },
      badge(seat.colour),
      h(
        "span.who",
        h("b", { dir: "auto" }, seat.name),
        h("small", remarks(seats, index, picture, isLive)),
      ),
      isSeries &&
        h(
          "span.wins",
          icon("cup"),
          h("span", { "aria-hidden": true }, seat.wins),
          h("span.unseen", say("page-game-wins", { count: seat.wins })),
        ),
      score(index),
    );
  return h("ol.seats", { "aria-label": say("page-players") }, seats.map(item));
}

/** A seat's score, and its way to the goal. @param {HogPicture} picture @param {Act | null} act @param {number} seat */
function lane({ scores, goal, turn, at_risk: atRisk }, act, seat) {
  const width = (/** @type {number} */ points) =>
    `width: ${100 * Math.min(Math.max(points / goal, 0), 1)}%`;
  const before = act?.act === "tell" && act.before?.game === "hog" ? act.before.scores : scores;
  const gain = scores[seat] - before[seat];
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
}

/** @param {Banner} banner @param {SeatView[]} seats */
function winner({ seat, text }, seats) {
  return h(
    "div.winner",
    { class: seats[seat].colour, "aria-hidden": true },
    icon("cup"),
    h("b", text),
  );
}

/** The banner takes the place of the words, so that the winning dice stay in view. @param {HogPicture} picture @param {Playback} playback @param {SeatView[]} seats */
function tray({ goal, at_risk: atRisk, dice: count }, playback, seats) {
  const { act, banner, story } = playback;
  const stake = atRisk === null ? "" : ` · ${say("page-game-at-risk", { points: atRisk })}`;
  return h(
    "div.tray",
    dice(playback, seats, count),
    banner
      ? winner(banner, seats)
      : [
          h("p.said", { "aria-hidden": true }, act?.act !== "throw" && story.at(-1)?.text),
          h("p.stake", say("page-game-goal", { goal }), stake),
        ],
  );
}

/** The tokens that are home, of those that it takes to win. @param {LudoPicture} picture @param {number} seat */
function homeCount(picture, seat) {
  const partner = partnerOf(picture, seat);
  const side = [...picture.tokens[seat], ...(partner === null ? [] : picture.tokens[partner])];
  const home = side.filter((progress) => progress === shapeOf(picture.tokens).home).length;
  return h("span.home", `${home}/${picture.home_to_win}`, h("small", say("page-game-tokens-home")));
}

/** @param {Finale} finale @param {SeatView[]} seats */
function summary({ places, highlights }, seats) {
  const line = (/** @type {number} */ seat, /** @type {Child[]} */ ...words) =>
    h("p", badge(seats[seat].colour), h("span", words));
  return h(
    "div.finale",
    highlights.map(({ seat, text }) => line(seat, text)),
    places.map(({ seat, rank, text }) =>
      line(
        seat,
        h("b", say("page-game-place", { rank }), " ", h("bdi", seats[seat].name)),
        `: ${text}`,
      ),
    ),
  );
}

export function sideGameLabel() {
  return h("p.side-game", say("page-game-side-game"));
}

/**
 * The whole screen of a game.
 * @param {object} parts
 * @param {Playback} parts.playback
 * @param {SeatView[]} parts.seats
 * @param {boolean} parts.isLive
 * @param {boolean} parts.isSideGame
 * @param {Child} parts.status what is going on, beside the die
 * @param {Child} parts.controls
 * @param {Child} parts.title
 * @param {import("./ludo.js").Asking | null} [parts.asking]
 * @param {Finale} [parts.finale]
 * @param {Child} [parts.next] the game after this one
 * @param {Child} [parts.reactions]
 * @param {Child} [parts.chat]
 */
export function table({
  playback,
  seats,
  isLive,
  isSideGame,
  title,
  status,
  controls,
  asking,
  finale,
  next,
  reactions,
  chat,
}) {
  const { picture, story, act, banner } = playback;
  if (!picture) return null;
  const isLudo = picture.game === "ludo";
  const line = (/** @type {typeof story[number]} */ { id, text, seat }) =>
    h("p", { key: id }, seat !== null && badge(seats[seat].colour), h("span", text));
  const log = { role: "log", "aria-label": say("page-game-story"), tabindex: 0 };
  return h(
    "main.table",
    { class: [`is-${picture.game}`, seats.length > 4 && "crowded"] },
    title,
    h(
      "div.play",
      isLudo
        ? h(
            "div.arena",
            h(
              "div.area",
              ludo(picture, seats, act, asking),
              banner && [CONFETTI, winner(banner, seats)],
            ),
          )
        : h(
            "div.arena.hog",
            h("div.area", tray(picture, playback, seats), banner && CONFETTI),
            seatList(picture, seats, isLive, (seat) => lane(picture, act, seat)),
          ),
      h(
        "div.panel",
        isLudo && seatList(picture, seats, isLive, (seat) => homeCount(picture, seat)),
        h(
          "section.dock.card",
          {
            class: picture.turn !== null && seats[picture.turn].colour,
            "aria-label": say("page-game-controls"),
          },
          h("div.now", isLudo && dice(playback, seats, 1), status),
          controls,
          isSideGame && sideGameLabel(),
        ),
        next,
        h(
          "div.talk.card",
          h("div.story", log, h("div", story.map(line), finale && summary(finale, seats))),
          reactions,
        ),
      ),
    ),
    chat,
  );
}
