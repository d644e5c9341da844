// Path arithmetic. Placing shapes here rather than with `transform` lets a card merge all its
// shapes of one colour into a single node. Paths use only the absolute commands M L H V C S Q Z.

/** @typedef {(x: number, y: number) => [number, number]} PointMap */

/** @param {number} value */
const round = (value) => Math.round(value * 100) / 100;

const TOKENS = /[A-Z]|[-.\d]+/g;

/**
 * Moves every point of a path.
 * @param {string} path
 * @param {PointMap} map
 */
export function mapPath(path, map) {
  const tokens = path.match(TOKENS) ?? [];
  let [command, result, separator, x, y] = ["", "", "", 0, 0];
  for (let i = 0; i < tokens.length;) {
    if (tokens[i] >= "A") {
      command = tokens[i++];
      // A level or upright line may be neither once it has moved.
      result += command === "H" || command === "V" ? "L" : command;
      separator = "";
      continue;
    }
    if (command !== "V") x = Number(tokens[i++]);
    if (command !== "H") y = Number(tokens[i++]);
    const point = map(x, y);
    result += `${separator}${round(point[0])} ${round(point[1])}`;
    separator = " ";
  }
  return result;
}

/**
 * Scales a path, turns it clockwise about its origin, and puts that origin at (x, y).
 * @param {string} path
 * @param {number} x
 * @param {number} y
 */
export function place(path, x, y, scale = 1, degrees = 0) {
  const cos = Math.cos((degrees * Math.PI) / 180) * scale;
  const sin = Math.sin((degrees * Math.PI) / 180) * scale;
  return mapPath(path, (px, py) => [x + px * cos - py * sin, y + px * sin + py * cos]);
}

/** A path and its reflection in x = 0. @param {string} path */
export const mirrored = (path) => path + mapPath(path, (x, y) => [-x, y]);

/** A path and its half-turn about the middle of the card. @param {string} path */
export const bothEnds = (path) => path + mapPath(path, (x, y) => [100 - x, 140 - y]);

/**
 * Joins `count` paths.
 * @param {number} count
 * @param {(index: number) => string} draw
 */
export const repeat = (count, draw) => Array.from({ length: count }, (_, i) => draw(i)).join("");

/**
 * Copies of a path at even turns about the origin.
 * @param {string} path
 * @param {number} count
 */
export const radial = (path, count) =>
  repeat(count, (i) => place(path, 0, 0, 1, (360 * i) / count));

const UNIT_CIRCLE = "M0 -1C.552 -1 1 -.552 1 0S.552 1 0 1S-1 .552 -1 0S-.552 -1 0 -1Z";

/**
 * A circle, or an ellipse when given two radii.
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export const disc = (x, y, radius, radiusY = radius) =>
  mapPath(UNIT_CIRCLE, (px, py) => [x + px * radius, y + py * radiusY]);

// An "edge" below is one M followed only by C commands. Edges used together have equally many.

/** @param {string} edge */
const numbersOf = (edge) =>
  edge
    .split(/[MC\s]+/)
    .filter(Boolean)
    .map(Number);

/** @param {number[]} numbers */
const edgeFrom = ([x, y, ...curves]) => `M${x} ${y}C${curves.join(" ")}`;

/**
 * The edge that lies the fraction `t` of the way from one edge to another.
 * @param {string} from
 * @param {string} to
 * @param {number} t
 */
export function blend(from, to, t) {
  const targets = numbersOf(to);
  return edgeFrom(numbersOf(from).map((value, i) => round(value + (targets[i] - value) * t)));
}

/**
 * The area between two edges. It is left open at their starts, where no outline is drawn.
 * @param {string} from
 * @param {string} to
 */
export function ribbon(from, to) {
  const numbers = numbersOf(to);
  const backwards = numbers.map((_, i) => numbers[numbers.length - 2 - i + 2 * (i % 2)]);
  return from + edgeFrom(backwards).replace("M", "L");
}

/**
 * Evenly spaced lines between two edges, as an engraver draws hair.
 * @param {string} from
 * @param {string} to
 * @param {number} count
 */
export const strands = (from, to, count) =>
  repeat(count, (i) => blend(from, to, (i + 1) / (count + 1)));

/**
 * Evenly spaced stripes between two edges, as wide as the gaps around them.
 * @param {string} from
 * @param {string} to
 * @param {number} count
 */
export function stripes(from, to, count) {
  /** @param {number} step */
  const edge = (step) => blend(from, to, step / (2 * count + 1));
  return repeat(count, (i) => ribbon(edge(2 * i + 1), edge(2 * i + 2)));
}

/**
 * Copies of a motif spread along an edge of one curve, clear of its ends.
 * @param {string} motif
 * @param {number} count
 * @param {string} edge
 */
export function along(motif, count, edge) {
  const [x0, y0, x1, y1, x2, y2, x3, y3] = numbersOf(edge);
  return repeat(count, (i) => {
    const t = (i + 0.5) / count;
    const [a, b, c, d] = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t ** 2 * (1 - t), t ** 3];
    return place(motif, a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3);
  });
}

/**
 * A diamond shape.
 * @param {number} x
 * @param {number} y
 * @param {number} halfWidth
 */
export const lozenge = (x, y, halfWidth, halfHeight = halfWidth) =>
  mapPath("M0 -1L1 0L0 1L-1 0Z", (px, py) => [x + px * halfWidth, y + py * halfHeight]);
