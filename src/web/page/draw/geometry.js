// Where things lie on the Ludo board, with the origin at its centre. Everything is laid out for
// the first arm, which points left, and turned for each arm after it.

/** @type {Colour[]} */
export const COLOURS = ["red", "green", "yellow", "blue", "purple", "cyan"];
export const CELL = 40;
/** A token's progress in the yard. */
export const YARD = -1;
/** The ring squares from one start square to the next. */
export const ARM = 13;
/** The squares of each of an arm's three lanes. */
export const LANE = 6;

/** @param {number} arms */
function track(arms) {
  const ring = arms * ARM;
  return {
    arms,
    /** From the centre to an arm, in cells. */
    hub: 1.5 / Math.tan(Math.PI / arms),
    /** A token's progress on its last ring square, and at home. */
    ringEnd: ring - 2,
    home: ring - 2 + LANE,
    /** The ring square just before the start square, on which a token goes round again. */
    corner: ring - 1 + LANE,
  };
}

const CROSS = {
  ...track(4),
  /** The board's side with its rim, and the radius of its corners. */
  felt: { side: 616, radius: 30 },
  /** The first arm's yard: its centre in cells, and an outline that a round pen draws. */
  yard: { x: -4.5, y: -4.5, outline: "M-275.5-275.5h191v191h-191z", pen: 44 },
  /** What the tokens wait on, and how far each stands from its middle. */
  plate: { side: 160, radius: 32, berth: 36 },
  /** A name's place, above or below its plate. */
  plaque: { width: 208, distance: 99, tilts: [0, 0, 0, 0] },
  /** The size of a token. */
  sizes: { yard: 1.4, track: 1.06, home: 0.68 },
};

/** @type {typeof CROSS} */
const WHEEL = {
  ...track(6),
  felt: { side: 708, radius: 354 },
  yard: { x: -5.41, y: -3.125, outline: "M-129-74.5H-325.6A334 334 0 0 1-227.3-244.8z", pen: 24 },
  plate: { side: 110, radius: 55, berth: 22 },
  plaque: { width: 170, distance: 75, tilts: [-60, 0, 60, -60, 0, 60] },
  sizes: { yard: 1.02, track: 1.2, home: 0.85 },
};

/** @typedef {typeof CROSS} Shape */
/** @typedef {{ shape: Shape, index: number }} Arm */

/** @param {unknown[]} seats */
export function shapeOf(seats) {
  return seats.length > CROSS.arms ? WHEEL : CROSS;
}

/** The arm that a seat plays from, whatever its colour. Two sit opposite. @param {number} seat @param {unknown[]} seats @returns {Arm} */
export function armOf(seat, seats) {
  return { shape: shapeOf(seats), index: seats.length === 2 ? 2 * seat : seat };
}

/** @param {Arm} arm @param {number} x @param {number} y in cells @returns {Point} */
function turned({ shape, index }, x, y) {
  const angle = (2 * Math.PI * (index % shape.arms)) / shape.arms;
  const [cos, sin] = [CELL * Math.cos(angle), CELL * Math.sin(angle)];
  return [Math.round(x * cos - y * sin), Math.round(x * sin + y * cos)];
}

/** @param {Arm} arm @param {number} lane -1 leads in, 0 is the column, and 1 leads out @param {number} out 0 at the hub */
export function cellPoint(arm, lane, out) {
  return turned(arm, -arm.shape.hub - out - 0.5, lane);
}

/** @param {Arm} arm @param {number} steps round the ring from the arm's start square */
export function ringPoint({ shape, index }, steps) {
  // Counted from the tip of an arm, the ring leads in, and then out along the next.
  const step = (steps + 2) % ARM;
  const arm = { shape, index: index + Math.floor((steps + 2) / ARM) };
  if (step === 0) return cellPoint(arm, 0, LANE - 1);
  if (step <= LANE) return cellPoint(arm, -1, LANE - step);
  return cellPoint({ shape, index: arm.index + 1 }, 1, step - LANE - 1);
}

/** @param {Arm} arm */
export function yardPoint(arm) {
  return turned(arm, arm.shape.yard.x, arm.shape.yard.y);
}

/** @param {Arm} arm @param {number} progress @param {number} token @returns {Point} */
export function pointOf(arm, progress, token) {
  const { hub, ringEnd, home, corner, plate, sizes } = arm.shape;
  if (progress === YARD) {
    const [x, y] = yardPoint(arm);
    return [x + (token % 2 ? 1 : -1) * plate.berth, y + (token > 1 ? 1 : -1) * plate.berth];
  }
  if (progress === home) {
    // Three stand along the foot of the triangle, and the fourth before them.
    const [inward, across] = token < 3 ? [0.5, token - 1] : [1.38, 0];
    return turned(arm, inward * sizes.home - hub, across * sizes.home);
  }
  if (progress === corner) return ringPoint(arm, ringEnd + 1);
  return progress > ringEnd ? cellPoint(arm, 0, home - progress - 1) : ringPoint(arm, progress);
}

/** Every point of a move, both ends included. @param {Arm} arm @param {{ token: number, from: number, path: number[] }} move */
export function pathOf(arm, { token, from, path }) {
  return [from, ...path].map((progress) => pointOf(arm, progress, token));
}

/** @param {Point} one @param {Point} other */
export const isSame = (one, other) => one[0] === other[0] && one[1] === other[1];

/**
 * Where each token is drawn and how large. Those that share a square shrink and fan out.
 * @param {LudoPicture} picture @param {SeatView[]} seats
 */
export function layout(picture, seats) {
  const { home, sizes } = shapeOf(seats);
  const tokens = picture.tokens.flatMap((all, seat) =>
    (picture.out.includes(seat) ? [] : all).map((progress, token) => {
      const point = pointOf(armOf(seat, seats), progress, token);
      return {
        seat,
        token,
        point,
        size: progress === YARD ? sizes.yard : progress === home ? sizes.home : sizes.track,
      };
    }),
  );
  return tokens.map((token) => {
    const crowd = tokens.filter(({ point }) => isSame(point, token.point));
    if (crowd.length === 1) return token;
    // The colours take turns, so that a tap can tell one seat's tokens apart.
    crowd.sort((a, b) => a.token - b.token);
    const angle = 2 * Math.PI * (crowd.indexOf(token) / crowd.length + 0.625);
    /** @type {Point} */
    const point = [token.point[0] + 11 * Math.cos(angle), token.point[1] + 11 * Math.sin(angle)];
    return { ...token, point, size: token.size * (crowd.length > 2 ? 0.6 : 0.72) };
  });
}

/**
 * The target whose centre is nearest to a point, if it is within its reach. Shapes overlap in a
 * crowd, so the one drawn last is not always the one that was meant.
 * @template {{ point: Point, reach: number }} T @param {T[]} targets @param {Point} point
 */
export function nearest(targets, [x, y]) {
  const distance = (/** @type {T} */ { point }) => Math.hypot(point[0] - x, point[1] - y);
  const near = targets.filter((target) => distance(target) <= target.reach);
  return near.sort((a, b) => distance(a) - distance(b)).at(0);
}
