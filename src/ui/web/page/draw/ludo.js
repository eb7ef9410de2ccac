// A game of Ludo at one instant: tokens, where they could land, and the move being acted out.

import { h } from "../dom.js";
import { change, toast } from "../state.js";
import { capital } from "../widgets.js";
import { at, board } from "./board.js";
import { COLOURS, HOME, layout, pathOf, pointOf, RING_END, turned, YARD } from "./geometry.js";
import { piece, SHAPE_NAMES } from "./pieces.js";

/** @typedef {{ prompt: Prompt, choose: (choice: string, click: MouseEvent) => void }} Asking */

/** The choice under the pointer or the focus, whose path is drawn. */
const preview = { choice: "" };

/** Handlers that preview a choice. @param {string} choice */
export function previewing(choice) {
  const on = () => change(preview, { choice });
  const off = () => change(preview, { choice: "" });
  return { onpointerenter: on, onpointerleave: off, onfocus: on, onblur: off };
}

/** @param {Point} point @param {number} size */
function pose([x, y], size, turn = 0) {
  return `translate(${x}px, ${y}px) scale(${size}) rotate(${turn}deg)`;
}

/** A hop from each point to the next. @param {Point[]} points @param {number} size at the end */
function hops(points, size) {
  return points.flatMap(([x, y], step) => {
    const next = points[step + 1];
    if (!next) return [{ transform: pose([x, y], size) }];
    const top = pose([(x + next[0]) / 2, (y + next[1]) / 2 - 16], 1.35);
    return [
      { transform: pose([x, y], 1.06), easing: "ease-out" },
      { transform: top, easing: "ease-in" },
    ];
  });
}

/** @param {ReturnType<typeof layout>[number]} placed @param {Colour} colour @param {Act | null} act */
function flight({ seat, token, point, size }, colour, act) {
  const isThis = (/** @type {TokenRef} */ it) => it.seat === seat && it.token === token;
  if (act?.kind === "walk" && isThis(act)) {
    return hops([...pathOf(colour, act).slice(0, -1), point], size);
  }
  const victim = act?.kind === "land" && act.victims.find(isThis);
  if (!victim) return null;
  const hit = pointOf(colour, victim.from, token);
  return [
    { transform: pose(hit, 1), easing: "ease-out" },
    { transform: pose([hit[0], hit[1] - 30], 2, -20), offset: 0.25, easing: "ease-in-out" },
    { transform: pose(point, size, 720), offset: 0.85 },
    { transform: pose(point, size, 720) },
  ];
}

/** @param {LudoPicture} picture @param {Seat[]} seats @param {Act | null} act @param {Asking | null} asking */
function tokens(picture, seats, act, asking) {
  const drawn = layout(picture, seats).map((placed) => {
    const { seat, token, point, size } = placed;
    const prompt = asking?.prompt.seat === seat ? asking.prompt : null;
    const offer = prompt?.offers.find((it) => it.landing?.token === token);
    const stuck = prompt?.stuck.find((it) => it.token === token);
    const frames = flight(placed, seats[seat].colour, act);
    const props = {
      key: `${seat} ${token} ${frames && act?.id}`,
      class: [offer && "movable", stuck && "stuck"],
      style: `transform: ${pose(point, size)}`,
      mounted: (/** @type {SVGElement} */ it) => {
        const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
        if (frames && !isCalm) it.animate(frames, act?.ms);
      },
      onclick: (/** @type {MouseEvent} */ click) => {
        if (offer) asking?.choose(offer.choice, click);
        else if (stuck) toast(`Token ${token + 1} can't move: ${stuck.why}.`);
      },
      ...(offer && previewing(offer.choice)),
    };
    const halo = offer && [h("circle.reach", { r: 28 }), h("circle.halo", { r: 23 })];
    const tag = h("g.token", props, halo, piece(seats[seat].colour, token + 1));
    return { tag, layer: frames ? 2 : offer ? 1 : 0 };
  });
  return drawn.sort((a, b) => a.layer - b.layer).map(({ tag }) => tag);
}

/** @param {Asking} asking @param {Colour} colour */
function landings({ prompt, choose }, colour) {
  const moves = prompt.offers.flatMap(({ choice, landing }) =>
    landing ? { choice, ...landing } : [],
  );
  return moves.map((move) => {
    // Tokens on one square all land on one square.
    const twins = moves.filter((it) => it.from === move.from);
    const isShown = twins.some((it) => it.choice === preview.choice);
    const path = pathOf(colour, move);
    const props = {
      class: [colour, move.captures.length > 0 && "capture"],
      transform: at(path[path.length - 1]),
      onclick: (/** @type {MouseEvent} */ click) => choose(move.choice, click),
      ...previewing(move.choice),
    };
    const dot = (/** @type {Point} */ it) =>
      h("circle.trail", { class: colour, transform: at(it), r: 6 });
    return (
      twins[0] === move && [
        isShown && path.slice(1, -1).map(dot),
        h(
          "g.landing",
          props,
          h("circle", { r: move.captures.length ? 24 : 16 }),
          move.captures.length
            ? h("path", { d: "M0-31v13M0 31V18M-31 0h13M31 0H18" })
            : h("text", { y: 6 }, move.token + 1),
        ),
      ]
    );
  });
}

/** The flash of a capture, or of a token coming home. @param {Act | null} act @param {Seat[]} seats */
function burst(act, seats) {
  if (act?.kind !== "land" || !(act.victims.length || act.to === HOME)) return null;
  const { colour } = seats[act.seat];
  const ray = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    h("path", { d: "M0-24v-20", transform: `rotate(${index * 30})` });
  const rays = h("g.burst", h("circle", { r: 18 }), Array.from({ length: 12 }, ray));
  const props = { key: act.id, class: colour, style: `--ms: ${act.ms}ms` };
  return h(
    "g.flash",
    props,
    h("g", { transform: at(pointOf(colour, act.to, 1)) }, rays),
    act.victims.length > 0 && h("text.shout", { y: 22 }, "Captured!"),
  );
}

/** The position for a screen reader. @param {LudoPicture} picture @param {Seat[]} seats */
function inWords(picture, seats) {
  const place = (/** @type {number} */ progress, /** @type {number} */ token) => {
    const lane = progress > RING_END ? "in the home column, " : "";
    const where = { [YARD]: "in the yard", [HOME]: "home" }[progress];
    return `token ${token + 1} ${where ?? `${lane}${HOME - progress} from home`}`;
  };
  const told = seats.map(({ name, colour }, seat) => {
    const all = picture.out.includes(seat) ? "out" : picture.tokens[seat].map(place).join(", ");
    return `${name}, ${capital(colour)} ${SHAPE_NAMES[colour]}s: ${all}.`;
  });
  return `The board. ${told.join(" ")}`;
}

/** @param {LudoPicture} picture @param {Seat[]} seats @param {Act | null} act @param {Asking | null} asking */
export function ludo(picture, seats, act = null, asking = null) {
  const onTurn = picture.turn === null ? null : seats[picture.turn].colour;
  const glow = onTurn && { transform: at(turned(COLOURS.indexOf(onTurn), -4.5, -4.5)) };
  if (!asking) preview.choice = "";
  return h(
    "svg.board",
    { viewBox: "-308 -308 616 616", role: "img", "aria-label": inWords(picture, seats) },
    board(seats, picture.safe),
    glow && h("rect.turn", { ...glow, x: -84, y: -84, width: 168, height: 168, rx: 36 }),
    h("g", tokens(picture, seats, act, asking)),
    asking && h("g", landings(asking, seats[asking.prompt.seat].colour)),
    burst(act, seats),
  );
}
