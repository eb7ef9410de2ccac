// A game of Ludo at one instant: tokens, where they could land, and the move being acted out.

import { h } from "../dom.js";
import { change } from "../state.js";

import { at, board, sheet, square } from "./board.js";
import {
  armOf,
  isSame,
  layout,
  nearest,
  pathOf,
  pointOf,
  shapeOf,
  YARD,
  yardPoint,
} from "./geometry.js";
import { piece } from "./pieces.js";
import { say } from "../words.js";

/** @import { Arm } from "./geometry.js" */
/** @typedef {{ prompt: Prompt, choose: (choice: string, click: MouseEvent) => void }} Asking */

/** The choice under the pointer or the focus, whose path is drawn. */
const preview = { choice: "" };

/** @param {string} choice */
export function showWay(choice) {
  change(preview, { choice });
}

/** Handlers that preview a choice, and afterwards the `usual` one. @param {string} choice */
export function previewing(choice, usual = "") {
  const on = () => showWay(choice);
  const off = () => showWay(usual);
  return { onpointerenter: on, onpointerleave: off, onfocus: on, onblur: off };
}

/** The side of a token's own sheet. A browser can move that without painting anything again. */
const TOKEN_SIDE = 50;

/** @param {Point} point @param {number} size */
function pose([x, y], size, turn = 0) {
  const shift = [x, y].map((length) => `${(100 * length) / TOKEN_SIDE}%`);
  return `translate(${shift}) scale(${size}) rotate(${turn}deg)`;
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

/** @param {ReturnType<typeof layout>[number]} placed @param {Arm} arm @param {Act | null} act */
function flight({ seat, token, point, size }, arm, act) {
  const isThis = (/** @type {TokenRef} */ other) => other.seat === seat && other.token === token;
  if (act?.act === "walk" && isThis(act.mover)) {
    return hops([...pathOf(arm, { ...act, token }).slice(0, -1), point], size);
  }
  const victim = act?.act === "send_back" && act.victims.find(([other]) => isThis(other));
  if (!victim) return null;
  const hit = pointOf(arm, victim[1], token);
  return [
    { transform: pose(hit, 1), easing: "ease-out" },
    { transform: pose([hit[0], hit[1] - 30], 2, -20), offset: 0.25, easing: "ease-in-out" },
    { transform: pose(point, size, 720), offset: 0.85 },
    { transform: pose(point, size, 720) },
  ];
}

/** @param {LudoPicture} picture @param {SeatView[]} seats @param {Act | null} act @param {Asking | null} asking */
function tokens(picture, seats, act, asking) {
  return layout(picture, seats).map((placed) => {
    const { seat, token, point, size } = placed;
    const prompt = asking?.prompt.owner === seat ? asking.prompt : null;
    const offer = prompt?.offers.find((offer) => offer.landing?.token === token);
    const frames = flight(placed, armOf(seat, seats), act);
    const props = {
      key: `${seat} ${token} ${frames && act?.id}`,
      class: [offer && "movable", frames && "flying"],
      style: `transform: ${pose(point, size)}`,
      mounted: (/** @type {HTMLElement} */ element) => {
        const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
        if (frames && !isCalm) element.animate(frames, act?.ms);
      },
    };
    const halo = offer && h("circle.halo", { r: 23 });
    return h(
      "div.token",
      props,
      sheet("svg", TOKEN_SIDE, halo, piece(seats[seat].colour, token + 1)),
    );
  });
}

/**
 * Where each move ends. Tokens on one square all land on one square, so the first stands for them.
 * @param {Prompt} prompt @param {LudoPicture} picture @param {SeatView[]} seats
 */
function endings(prompt, picture, seats) {
  const moves = prompt.offers.flatMap(({ choice, landing }) =>
    landing ? { choice, ...landing } : [],
  );
  return moves.flatMap((move) => {
    const twins = moves.filter((other) => other.from === move.from);
    const point = pointOf(armOf(prompt.owner, seats), move.to, move.token);
    const isTaken = picture.tokens.some((tokens, seat) =>
      tokens.some((at, token) => isSame(pointOf(armOf(seat, seats), at, token), point)),
    );
    const isShown = twins.some((twin) => twin.choice === preview.choice);
    return twins[0] === move ? { ...move, point, isTaken, isShown } : [];
  });
}

/** The way that the move in view would go. @param {Prompt} prompt @param {LudoPicture} picture @param {SeatView[]} seats */
function trail(prompt, picture, seats) {
  const dot = (/** @type {Point} */ point) =>
    h("circle.trail", { class: seats[prompt.owner].colour, transform: at(point), r: 6 });
  return endings(prompt, picture, seats)
    .filter((move) => move.isShown)
    .flatMap((move) => pathOf(armOf(prompt.owner, seats), move).slice(1, -1).map(dot));
}

/** A ring goes round a square that is taken, so that it hides no token. @param {Prompt} prompt @param {LudoPicture} picture @param {SeatView[]} seats */
function landings(prompt, picture, seats) {
  const { colour } = seats[prompt.owner];
  return endings(prompt, picture, seats).map((move) =>
    h(
      "g.landing",
      { class: [colour, move.isTaken && "around"], transform: at(move.point) },
      h("circle", { r: move.isTaken ? 27 : 16 }),
      move.captures.length > 0 && h("path", { d: "M0-33v13M0 33V20M-33 0h13M33 0H20" }),
      !move.isTaken && h("text", { y: 6 }, move.token + 1),
    ),
  );
}

/**
 * The board's handlers. A token of the player's own always stands for itself, and never for the
 * move that would land on it.
 * @param {Asking} asking @param {LudoPicture} picture @param {SeatView[]} seats
 */
function pointing({ prompt, choose }, picture, seats) {
  const { home, felt } = shapeOf(seats);
  const own = picture.tokens[prompt.owner];
  const targets = [
    ...layout(picture, seats)
      .filter(({ seat, token }) => seat === prompt.owner && own[token] !== home)
      .map(({ token, point, size }) => ({ choice: `move ${token}`, point, reach: 28 * size })),
    ...endings(prompt, picture, seats)
      .filter(({ to }) => to === home || !own.includes(to))
      .map(({ choice, point }) => ({ choice, point, reach: 24 })),
  ];
  const under = (/** @type {MouseEvent} */ event) => {
    const box = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    const scale = felt.side / Math.min(box.width, box.height);
    const x = (event.clientX - box.left - box.width / 2) * scale;
    const y = (event.clientY - box.top - box.height / 2) * scale;
    return nearest(targets, [x, y])?.choice ?? "";
  };
  return {
    class: prompt.offers.some((offer) => offer.choice === preview.choice) && "pointing",
    onclick: (/** @type {MouseEvent} */ click) => under(click) && choose(under(click), click),
    onpointermove: (/** @type {MouseEvent} */ move) =>
      under(move) !== preview.choice && change(preview, { choice: under(move) }),
  };
}

/** A padlock on the first square of a shut column. @param {Colour} colour @param {Arm} arm */
function gate(colour, arm) {
  const d = "M-10-2h20v14h-20zM-6-2v-5a6 6 0 0 1 12 0v5";
  return h("path.gate", {
    class: colour,
    d,
    transform: at(pointOf(arm, arm.shape.ringEnd + 1, 0)),
  });
}

/** The flash of a capture, or of a token coming home. @param {Act | null} act @param {LudoPicture} picture @param {SeatView[]} seats */
function burst(act, picture, seats) {
  if (act?.act !== "strike" && act?.act !== "arrive") return null;
  const { seat, token } = act.mover;
  const { colour } = seats[seat];
  const ray = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    h("path", { d: "M0-24v-20", transform: `rotate(${index * 30})` });
  const rays = h("g.burst", h("circle", { r: 18 }), Array.from({ length: 12 }, ray));
  const props = { key: act.id, class: colour, style: `--ms: ${act.ms}ms` };
  return h(
    "g.flash",
    props,
    h(
      "g",
      { transform: at(pointOf(armOf(seat, seats), picture.tokens[seat][token], token)) },
      rays,
    ),
    act.act === "strike" && h("text.shout", { y: 22 }, say("page-game-captured")),
  );
}

/** The position for a screen reader. @param {LudoPicture} picture @param {SeatView[]} seats */
function inWords(picture, seats) {
  const { ringEnd, home, corner } = shapeOf(seats);
  const place = (/** @type {number} */ progress, /** @type {number} */ index) => {
    const [token, left] = [index + 1, home - (progress === corner ? YARD : progress)];
    if (progress === YARD) return say("page-board-yard", { token });
    if (progress === home) return say("page-board-home", { token });
    const isInColumn = progress > ringEnd && progress !== corner;
    return say(isInColumn ? "page-board-column" : "page-board-ring", {
      token,
      left,
    });
  };
  const told = seats.flatMap(({ name, colour }, seat) => {
    const tokens = picture.out.includes(seat)
      ? say("page-game-out")
      : picture.tokens[seat].map(place);
    const position = say("page-board-tokens", {
      name,
      pieces: say("page-board-pieces", { colour }),
      tokens,
    });
    return picture.open?.[seat] === false ? [position, say("page-board-column-shut")] : position;
  });
  return [say("page-board-title"), ...told].join(" ");
}

/** @param {LudoPicture} picture @param {SeatView[]} seats @param {Act | null} act @param {Asking | null} asking */
export function ludo(picture, seats, act = null, asking = null) {
  const { turn } = picture;
  const { felt, plate } = shapeOf(seats);
  const { side } = felt;
  if (!asking) preview.choice = "";
  const marks = [
    picture.open?.map((isOpen, seat) => !isOpen && gate(seats[seat].colour, armOf(seat, seats))),
    turn !== null &&
      square("rect.turn", yardPoint(armOf(turn, seats)), plate.side + 8, plate.radius + 4),
    asking && trail(asking.prompt, picture, seats),
  ];
  const above = [asking && landings(asking.prompt, picture, seats), burst(act, picture, seats)];
  return h(
    "div.board",
    {
      role: "img",
      "aria-label": inWords(picture, seats),
      style: `--token: ${(100 * TOKEN_SIDE) / side}%`,
      ...(asking?.prompt.offers.some((offer) => offer.landing) && pointing(asking, picture, seats)),
    },
    board(seats, picture.safe, picture.tokens[0].length),
    sheet("svg", side, marks),
    tokens(picture, seats, act, asking),
    sheet("svg.above", side, above),
  );
}
