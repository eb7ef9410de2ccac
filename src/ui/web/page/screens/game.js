// The live game: what is asked of this tab, whom the table waits for, and how it ended.

import { handOver } from "../dialogs/guests.js";
import { h } from "../dom.js";
import { COLOURS } from "../draw/geometry.js";
import { previewing } from "../draw/ludo.js";
import { badge } from "../draw/pieces.js";
import { table } from "../draw/table.js";
import { send } from "../link.js";
import { app, guestOf, isMine } from "../state.js";
import { askHint, choose, live, openPrompt } from "../turn.js";
import { button, heading, icon, iconButton, percent } from "../widgets.js";
import { chat } from "./chat.js";
import { openReplay } from "./replay.js";

const CONFETTI = h(
  "div.confetti",
  Array.from({ length: 36 }, (_, n) =>
    h("i", { class: COLOURS[n % 4], style: `left: ${(n * 37) % 100}%; --n: ${(n * 7) % 12}` }),
  ),
);

/** Keeps the keyboard on the game, unless the player is typing or reading. @param {HTMLElement} element */
function takeFocus(element) {
  if (!app.dialog && !document.activeElement?.closest("input, .talk")) {
    element.focus({ preventScroll: true });
  }
}

/** @param {Prompt} prompt @param {GameView} game */
function offers(prompt, game) {
  const { colour } = game.seats[prompt.owner];
  const best = prompt.offers.find((it) => it.choice === prompt.hint?.best);
  // Tokens that stand together make the same move, so one button serves for them all.
  const distinct = prompt.offers.filter((it) => {
    const twins = prompt.offers.filter(
      ({ landing }) => landing && landing.from === it.landing?.from,
    );
    return !it.landing || it === (twins.find((twin) => twin === best) ?? twins[0]);
  });
  const offer = (/** @type {Offer} */ { choice, text, landing }, /** @type {number} */ index) => {
    const chance = prompt.hint?.chances.find((it) => it.choice === choice)?.chance;
    const isBest = prompt.hint?.best === choice;
    const props = {
      type: "button",
      key: `${prompt.id} ${choice} ${isBest}`,
      class: [landing ? "move" : "big", choice === "roll" && "primary", isBest && "best"],
      onclick: (/** @type {MouseEvent} */ click) => choose(choice, click),
      mounted: (best ? isBest : index === 0) && takeFocus,
      ...(landing && previewing(choice)),
    };
    const odds =
      chance !== undefined && h("small", isBest && icon("bulb"), `${percent(chance)} to win`);
    return h(
      "button.button.offer",
      props,
      landing && badge(colour, landing.token + 1),
      h("span", text, odds),
    );
  };
  const reasons = [...new Set(prompt.stuck.map((it) => it.why))].map((why) => {
    const tokens = prompt.stuck.filter((it) => it.why === why).map((it) => it.token + 1);
    return h("small", `Token ${tokens.join(", ")}: ${why}.`);
  });
  return [
    h("div.offers", { role: "group", "aria-label": prompt.text }, distinct.map(offer)),
    h(
      "div.reasons",
      { role: "status" },
      best && h("p.hint", `${best.text}: it ${prompt.hint?.reason}.`),
      reasons,
    ),
  ];
}

/**
 * The result stands where Roll stood, and takes the focus, so that a late click or key hits no button.
 * @param {Outcome} outcome @param {GameView} game
 */
function afterwards({ text, can_rematch: canRematch, rematch }, { seats }) {
  const asking = rematch.map((seat) => seats[seat]);
  const names = asking.map((seat) => seat.name).join(", ");
  const hasAsked = asking.some((seat) => seat.local !== null);
  const result = h("p.result", { tabindex: -1, mounted: takeFocus }, text);
  if (app.role !== "owner") return [result, h("small", "Your host can start a rematch.")];
  const again = { class: "primary", disabled: hasAsked };
  return [
    result,
    h(
      "div.buttons.even",
      canRematch && button("Rematch", () => send({ intent: "rematch" }), again),
      button("Review", () => openReplay(null, "review")),
      button("Replay", () => openReplay(null, "replay")),
      button("Home", () => send({ intent: "pause" })),
    ),
    names && h("small", { role: "status" }, `Ready for a rematch: ${names}.`),
  ];
}

/** What the owner can do about a table that is held up. @param {GameView} game */
function remedies({ waiting, seats, picture }) {
  const guest = picture.turn !== null && guestOf(seats[picture.turn]);
  if (guest && !guest.present) {
    return [
      h("small", `${guest.name}’s phone is away. It gets its seat back when it wakes.`),
      button(`Play for ${guest.name} here`, () => handOver(guest, null)),
    ];
  }
  if (waiting?.agreed) return h("small", "You have agreed to go on. The others must agree too.");
  return (
    waiting?.can_go_on && [
      h("small", "You can wait as long as you like, or drop them from this game."),
      button("Go on without them", () => send({ intent: "go_on" })),
    ]
  );
}

/** A guest who came late, or came back, and has the name of a seat here. @param {GameView} game */
function claims({ seats }) {
  return app.guests.map((guest) => {
    const seat = seats.find(
      (it) => isMine(it) && it.name.toLowerCase() === guest.name.toLowerCase(),
    );
    const give = () => handOver(guest, seat?.local ?? null);
    return (
      guest.present &&
      guest.player === null &&
      seat &&
      button(`Give ${guest.name} their seat`, give, { icon: "phone" })
    );
  });
}

/** @param {GameView} game @param {View} view */
export function gameScreen(game, view) {
  const { playback } = live;
  const [prompt, { seats }] = [openPrompt(), game];
  const outcome = playback.busy ? null : game.outcome;
  const onTurn = seats[playback.picture?.turn ?? -1];
  const waiting = !playback.busy && game.waiting?.text;
  const headline = outcome
    ? "The game is over."
    : (prompt?.text ?? (waiting || (onTurn ? `${onTurn.name}’s turn` : "")));
  const isWatching = !seats.some(isMine) && !outcome && (game.spectating || app.role === "guest");
  const canHint =
    prompt && game.hints && !prompt.hint && !prompt.forced && prompt.offers.length > 1;
  const isOwner = app.role === "owner";
  const hasCompany = view.door || !isOwner || app.guests.length > 0 || view.chat.length > 0;
  const winner = seats[outcome?.winner ?? -1];
  return table({
    playback,
    seats,
    isLive: true,
    title: heading(game.rules.title, "h1.unseen"),
    asking: prompt && { prompt, choose },
    status: [
      h(
        "div.grow",
        // The story announces what others do. This speaks only when it is for the player.
        h("p.headline", { "aria-live": playback.busy ? "off" : "polite" }, headline),
        !outcome && h("small.latest", playback.story.at(-1)?.text),
      ),
      canHint && button("Hint", askHint, { icon: "bulb", class: "quiet tool" }),
      playback.busy && iconButton("Skip ahead", "skip", () => playback.skip()),
    ],
    controls: h(
      "div.controls",
      prompt
        ? offers(prompt, game)
        : outcome
          ? afterwards(outcome, game)
          : isOwner && !playback.busy && remedies(game),
      isWatching && h("small", "You are watching."),
      isOwner && !outcome && claims(game),
    ),
    overlay: winner && [
      CONFETTI,
      h(
        "div.winner",
        { class: winner.colour, "aria-hidden": true },
        icon("cup"),
        h("b", h("bdi", winner.name), " wins!"),
      ),
    ],
    chat: hasCompany && chat(view),
  });
}
