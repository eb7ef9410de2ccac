// The live game: what is asked of this tab, whom the table waits for, and how it ended.

import { handOver } from "../dialogs/guests.js";
import { showProof } from "../dialogs/proof.js";
import { h } from "../dom.js";
import { previewing } from "../draw/ludo.js";
import { badge } from "../draw/pieces.js";
import { table } from "../draw/table.js";
import { send } from "../link.js";
import { app, guestOf, isMine, offered } from "../state.js";
import { askHint, choose, live, openPrompt, skip, takeBack, takeSeat } from "../turn.js";
import { button, heading, icon, iconButton } from "../widgets.js";
import { chat, reactions } from "./chat.js";
import { phoneCode } from "./invitation.js";
import { nextGame } from "./next.js";
import { openReplay } from "./replay.js";
import { say } from "../words.js";

/** Keeps the keyboard on the game, unless the player is typing or reading. @param {HTMLElement} element */
function takeFocus(element) {
  if (!app.dialog && !document.activeElement?.closest("input, .talk, .next, .chat")) {
    element.focus({ preventScroll: true });
  }
}

/** @param {Prompt} prompt @param {SeatView[]} seats @param {(choice: string, click: MouseEvent) => void} answer */
export function offers(prompt, seats, answer) {
  const { colour } = seats[prompt.owner];
  const best = prompt.offers.find((offer) => offer.choice === prompt.hint?.best);
  // Tokens that stand together make the same move, so one button serves for them all.
  const distinct = prompt.offers.filter((offer) => {
    const twins = prompt.offers.filter(
      ({ landing }) => landing && landing.from === offer.landing?.from,
    );
    return !offer.landing || offer === (twins.find((twin) => twin === best) ?? twins[0]);
  });
  const offer = (
    /** @type {OfferedChoice} */ { choice, text, landing },
    /** @type {number} */ index,
  ) => {
    const weighed = prompt.hint?.chances.find((entry) => entry.choice === choice);
    const isBest = prompt.hint?.best === choice;
    const props = {
      type: "button",
      key: `${prompt.id} ${choice} ${isBest}`,
      class: [landing ? "move" : "big", choice === "roll" && "primary", isBest && "best"],
      onclick: (/** @type {MouseEvent} */ click) => answer(choice, click),
      mounted: (best ? isBest : index === 0) && takeFocus,
      ...(landing && previewing(choice)),
    };
    const odds =
      weighed &&
      h(
        "small",
        isBest && icon("bulb"),
        say("page-game-chance", {
          percent: weighed.percent,
          standing: weighed.standing,
          aim: prompt.hint?.aim ?? "",
        }),
      );
    return h(
      "button.button.offer",
      props,
      landing && badge(colour, landing.token + 1),
      h("span", text, odds),
    );
  };
  const advised = best?.landing
    ? say("page-game-token", { token: best.landing.token + 1 })
    : (best?.text ?? "");
  const reasons = [...new Set(prompt.stuck.map((stuck) => stuck.why))].map((why) => {
    const tokens = prompt.stuck
      .filter((stuck) => stuck.why === why)
      .map((stuck) => stuck.token + 1);
    return h("small", say("page-game-stuck", { tokens, why }));
  });
  return [
    h("div.offers", { role: "group", "aria-label": prompt.text }, distinct.map(offer)),
    h(
      "div.reasons",
      { role: "status" },
      best &&
        h(
          "p.hint",
          say("page-game-hint-reason", { choice: advised, reason: prompt.hint?.reason ?? "" }),
        ),
      reasons,
    ),
  ];
}

/**
 * The result stands where Roll stood, and takes the focus, so that a late click or key hits no button.
 * @param {GameOutcome} outcome
 */
function afterwards({ text, next_changes: changes }) {
  // The second half of a double click would ask again, in the game that the first half began.
  const again = (/** @type {MouseEvent} */ click) =>
    click.detail < 2 && send({ intent: "rematch" });
  return [
    h("p.result", { tabindex: -1, mounted: takeFocus }, text),
    changes.length > 0 && h("p.hint", { role: "status" }, changes.join(" ")),
    h(
      "div.buttons.even",
      offerButton("rematch", again, { class: "primary" }),
      offerButton("review", () => openReplay(null, "review")),
      offerButton("replay", () => openReplay(null, "replay")),
      offered("exit") && button(say("page-game-exit"), () => send({ intent: "pause" })),
    ),
  ];
}

/** @param {Action} action @param {(click: MouseEvent) => void} onclick @param {Parameters<typeof button>[2]} [props] */
function offerButton(action, onclick, props) {
  const label = offered(action);
  return label && button(label, onclick, props);
}

/** What the owner can do about a table that is held up. @param {GameView} game */
function remedies({ seats, picture }) {
  const needed = seats.filter(
    (player, seat) =>
      !isMine(player) && !picture.out.includes(seat) && (player.away || seat === picture.turn),
  );
  const guest = needed.map(guestOf).find((owner) => owner && !owner.present);
  if (guest) {
    return [
      h("small", say("page-game-phone-away", { name: guest.name })),
      button(say("page-game-play-for", { name: guest.name }), () =>
        send({ ask: "cover", guest: guest.id }),
      ),
    ];
  }
  return [
    seats.some((player) => !player.present) && phoneCode(say("page-game-scan")),
    app.table?.way_on &&
      h("small", say("page-game-wait-or-go-on", { about: app.table.way_on.about })),
    offerButton("go_on", () => send({ intent: "go_on" })),
    offerButton("nudge", () => send({ intent: "nudge" })),
  ];
}

/** The time left for a choice, or without a clock the time that it has taken. @param {Timer} timer */
function clock({ seconds, limit, urgent }) {
  const label =
    limit === null
      ? say("page-game-seconds-waited", { seconds })
      : say("page-game-seconds-left", { seconds });
  const shown = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const props = { role: "timer", class: urgent && "urgent", "aria-label": label, title: label };
  return h("span.clock", props, icon("clock"), shown);
}

/** A guest who came late, or came back, and seems to be one of the players here. */
function returners() {
  return app.guests.map((guest) => {
    const give = () => handOver(guest, guest.likely_player);
    return (
      guest.present &&
      guest.likely_player !== null &&
      button(say("page-game-give-seat", { name: guest.name }), give, { icon: "phone" })
    );
  });
}

/** The way back for those at this screen whom the stand-in plays for. */
function waysBack() {
  // Any click takes the seats back, so this button has nothing of its own to do.
  if (app.table?.resting) return offerButton("back", () => {}, { class: "primary big" });
  const returns = app.table?.away?.options.filter(({ effect }) => effect.intent === "back") ?? [];
  const back = (/** @type {DialogOption} */ { label, effect }) =>
    button(label, () => send(effect), { key: label, icon: "tea" });
  return returns.length > 0 && h("div.buttons.even", returns.map(back));
}

/** The game has a seat for this computer, and only its player can say yes. @param {GameView} game */
function seatOffer({ waiting }) {
  return (
    waiting?.offers_seat &&
    h(
      "div.seat-offer",
      { role: "alert" },
      h("p", waiting.text),
      offerButton("take_seat", takeSeat, { class: "primary" }),
    )
  );
}

/** @param {GameView} game @param {View} view */
export function gameScreen(game, view) {
  const { playback } = live;
  const [prompt, { seats }] = [openPrompt(), game];
  const outcome = playback.busy ? null : game.outcome;
  const onTurn = seats[playback.picture?.turn ?? -1];
  const waiting = !playback.busy && !game.waiting?.offers_seat && game.waiting?.text;
  const status = !playback.busy && app.table?.status;
  const turn = waiting || (onTurn && say("page-game-turn", { name: onTurn.name }));
  const headline = outcome ? status : (prompt?.text ?? turn);
  return table({
    playback,
    seats,
    isLive: true,
    isSideGame: game.side_game,
    title: heading(game.rules.title, "h1.unseen"),
    asking: prompt && { prompt, choose },
    status: [
      h(
        "div.grow",
        // The story announces what others do. This speaks only when it is for the player.
        h("p.headline", { "aria-live": playback.busy ? "off" : "polite" }, headline),
      ),
      outcome &&
        offered("review") &&
        button(say("page-game-check-roll"), () => showProof(null), {
          icon: "shield",
          class: "quiet tool",
        }),
      game.timer && clock(game.timer),
      prompt && offerButton("hint", askHint, { icon: "bulb", class: "quiet tool" }),
      (playback.busy || (!prompt && offered("take_back"))) &&
        iconButton(say("page-keys-skip"), "skip", skip),
      // It stays at the end of the row, so that no other button comes under a finger that is on its way.
      offerButton("take_back", takeBack, { key: "take back", icon: "undo", class: "take-back" }),
    ],
    controls: h(
      "div.controls",
      prompt
        ? offers(prompt, seats, choose)
        : outcome
          ? afterwards(outcome)
          : !playback.busy && remedies(game),
      !outcome && status && h("small", status),
      waysBack(),
      offerButton("let_in", () => send({ intent: "let_in" })),
      !outcome && returners(),
      seatOffer(game),
    ),
    finale: outcome?.finale,
    next: outcome?.next && nextGame(outcome.next),
    reactions: reactions(),
    chat: chat(view),
  });
}
