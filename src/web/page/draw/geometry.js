// Where things lie on the Ludo board, with the origin at its centre. Everything is laid out for
// Red, at the top left, and turned a quarter for each arm after it.

/** @type {Colour[]} */
export const COLOURS = ["red", "green", "yellow", "blue"];
export const CELL = 40;
/** A token's progress in the yard, on the last ring square, and at home. */
export const YARD = -1;
export const RING_END = 50;
export const HOME = 56;
/** The ring square just before the start square, on which a token goes round again. */
export const CORNER = 57;
export const ARM = 13;
/** The board's side, with its rim. */
export const SIDE = 15 * CELL + 16;

/** Red's thirteen ring squares from its start, in cells. */
const ARM_X = [-6, -5, -4, -3, -2, -1, -1, -1, -1, -1, -1, 0, 1];
const ARM_Y = [-1, -1, -1, -1, -1, -2, -3, -4, -5, -6, -7, -7, -7];
/** Each token's spot in Red's triangle, in cells. */
const HOME_X = [-1.16, -1.16, -1.16, -0.56];
const HOME_Y = [-0.68, 0, 0.68, 0];

/** @param {number} arm @param {number} x @param {number} y in cells @returns {Point} */
export function turned(arm, x, y) {
  return arm ? turned(arm - 1, -y, x) : [x * CELL, y * CELL];
}

/** @param {number} square of the ring */
export function ringPoint(square) {
  return turned(Math.floor(square / ARM) % 4, ARM_X[square % ARM], ARM_Y[square % ARM]);
}

/** The arm that a seat plays from, whatever its colour. Two sit opposite. @param {number} seat @param {unknown[]} seats */
export function armOf(seat, seats) {
  return seats.length === 2 ? 2 * seat : seat;
}

/** @param {number} arm @param {number} progress @param {number} token @returns {Point} */
export function pointOf(arm, progress, token) {
  if (progress === YARD) {
    const [x, y] = turned(arm, -4.5, -4.5);
    return [x + (token % 2 ? 36 : -36), y + (token > 1 ? 36 : -36)];
  }
  if (progress === HOME) return turned(arm, HOME_X[token], HOME_Y[token]);
  if (progress === CORNER) return ringPoint(arm * ARM + RING_END + 1);
  return progress > RING_END
    ? turned(arm, progress - HOME - 1, 0)
    : ringPoint(arm * ARM + progress);
}

/** Every point of a move, both ends included. @param {number} arm @param {{ token: number, from: number, path: number[] }} move */
export function pathOf(arm, { token, from, path }) {
  return [from, ...path].map((progress) => pointOf(arm, progress, token));
}

/**
 * Where each token is drawn and how large. Those that share a square shrink and fan out.
 * @param {LudoPicture} picture @param {SeatView[]} seats
 */
export function layout(picture, seats) {
  const tokens = picture.tokens.flatMap((all, seat) =>
    (picture.out.includes(seat) ? [] : all).map((progress, token) => {
      const point = pointOf(armOf(seat, seats), progress, token);
      return {
        seat,
        token,
        point,
        size: progress === YARD ? 1.4 : progress === HOME ? 0.68 : 1.06,
      };
    }),
  );
  return tokens.map((token) => {
    const crowd = tokens.filter(({ point }) => String(point) === String(token.point));
    if (crowd.length === 1) return token;
    const angle = 2 * Math.PI * (crowd.indexOf(token) / crowd.length + 0.625);
    /** @type {Point} */
    const point = [token.point[0] + 11 * Math.cos(angle), token.point[1] + 11 * Math.sin(angle)];
    return { ...token, point, size: crowd.length > 2 ? 0.64 : 0.76 };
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
