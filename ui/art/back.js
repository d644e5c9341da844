// Card backs, one for each theme. A back is used as an image, so it carries its own colours.
// Ornaments are drawn about the middle of the card, and look the same upside down.

import { disc, lozenge, mirrored, place, radial, repeat } from "./geometry.js";
import { EMBLEM } from "./glyphs.js";

/**
 * @typedef {object} Back
 * @property {string} paper the margin
 * @property {string} field
 * @property {string} trim
 * @property {[width: number, height: number, markup: string]} [tile] repeated across the field
 * @property {string} ornament
 */

/**
 * @param {string} colour
 * @param {...string} paths
 */
const fill = (colour, ...paths) => `<path fill="${colour}" d="${paths.join("")}"/>`;

/**
 * @param {string} colour
 * @param {number} width
 * @param {string} path
 */
const stroke = (colour, width, path, ground = "none") =>
  `<path fill="${ground}" stroke="${colour}" stroke-width="${width}" d="${path}"/>`;

/**
 * A pointed leaf that grows upwards from `from` to `to` units above the origin.
 * @param {number} from
 * @param {number} to
 * @param {number} width
 */
const petal = (from, to, width) =>
  `M0 ${-from}Q${-width} ${-(from + to * 2) / 3} 0 ${-to}Q${width} ${-(from + to * 2) / 3} 0 ${-from}Z`;

/** @param {number} size */
const sparkle = (size) =>
  place("M0 -1Q.12 -.12 1 0Q.12 .12 0 1Q-.12 .12 -1 0Q-.12 -.12 0 -1Z", 0, 0, size);

/**
 * A round ground for an ornament, edged with beads.
 * @param {string} field
 * @param {string} trim
 * @param {number} radius
 */
const roundel = (field, trim, radius) =>
  stroke(trim, 0.9, disc(0, 0, radius), field) +
  stroke(trim, 0.4, disc(0, 0, radius - 4)) +
  fill(trim, radial(disc(0, 2.1 - radius, 0.7), 36));

/** @returns {Back} */
function trellis() {
  const [field, shade, trim] = ["#8a1c2c", "#c0605c", "#eccf85"];
  const cartouche = "M0 -39C7 -29 26 -24 26 0S7 29 0 39C-7 29 -26 24 -26 0S-7 -29 0 -39Z";
  const leaves = place(radial(petal(0, 2.8, 1.7), 4), 5.25, 7.75);
  return {
    paper: "#fffdf7",
    field,
    trim,
    tile: [
      10.5,
      15.5,
      stroke(shade, 0.6, lozenge(5.25, 7.75, 5.25, 7.75)) +
        fill(
          trim,
          leaves,
          lozenge(0, 0, 1),
          lozenge(10.5, 0, 1),
          lozenge(0, 15.5, 1),
          lozenge(10.5, 15.5, 1),
        ),
    ],
    ornament:
      stroke(trim, 1, cartouche, "#66111f") +
      stroke(trim, 0.4, place(cartouche, 0, 0, 0.9)) +
      fill(
        trim,
        radial(place(EMBLEM, 0, -15.5, 0.235), 2),
        radial(place(petal(5, 19, 5), 0, 0, 1, 90), 2),
        radial(mirrored(place(petal(5, 17, 3.4), 0, 0, 1, 66)), 2),
        lozenge(0, 0, 2.2),
      ),
  };
}

/** @returns {Back} */
function nightSky() {
  const [field, shade, trim] = ["#101c44", "#6f8ccb", "#ead9a4"];
  const crescent = "M-7 -3A7.4 7.4 0 1 0 7 -3A7.05 7.05 0 0 1 -7 -3Z";
  return {
    paper: "#fdfdfb",
    field,
    trim,
    tile: [
      14,
      14,
      fill(trim, place(sparkle(2.2), 7, 7)) +
        fill(shade, disc(0, 0, 0.8), disc(14, 0, 0.8), disc(0, 14, 0.8), disc(14, 14, 0.8)),
    ],
    ornament:
      [0, 180]
        .map(
          (turn) =>
            `<g transform="rotate(${turn}) translate(0 42)">${stroke(trim, 0.4, disc(0, 0, 10.5), field)}${fill(trim, crescent)}</g>`,
        )
        .join("") +
      roundel(field, trim, 29) +
      stroke(shade, 0.45, radial("M0 -8V-23", 48)) +
      stroke(field, 0.6, place(radial(lozenge(0, -9, 3, 9), 4), 0, 0, 1, 45), shade) +
      stroke(field, 0.6, radial("M0 0L-4.4 -4.4L0 -25L4.4 -4.4Z", 4), trim) +
      fill("#b39a5c", radial("M0 0V-24L4 -4.4Z", 4)),
  };
}

/** @returns {Back} */
function damask() {
  const [field, shade, trim] = ["#2d1230", "#8d5872", "#f0c693"];
  const ogee = place(mirrored("M0 -10C0 -5 7 -5 7 0S0 5 0 10"), 7, 10);
  const bud = petal(-3, 4, 2.6) + mirrored(place(petal(0, 4.4, 1.8), 0, 3, 1, 52));
  const rosePetal = "M0 0L-9 -13C-9 -21 -3 -22 0 -19.4C3 -22 9 -21 9 -13Z";
  return {
    paper: "#fffcf5",
    field,
    trim,
    tile: [
      14,
      20,
      stroke(shade, 0.6, ogee) +
        fill(
          trim,
          place(
            radial(petal(0.6, 4, 2), 2) + radial(place(petal(0.6, 2.8, 1.6), 0, 0, 1, 90), 2),
            7,
            10,
          ),
        ) +
        fill(shade, disc(0, 0, 1.5), disc(14, 0, 1.5), disc(0, 20, 1.5), disc(14, 20, 1.5)),
    ],
    ornament:
      stroke(field, 1, radial(place(bud, 0, -36, 3), 2), trim) +
      roundel(field, trim, 28) +
      fill(trim, place(radial(petal(10, 23.4, 5), 6), 0, 0, 1, 30)) +
      stroke(trim, 0.7, radial(rosePetal, 6), "#a3283f") +
      stroke("#a3283f", 0.6, place(radial(rosePetal, 6), 0, 0, 0.6, 30), "#fbe9d6") +
      stroke(trim, 0.7, disc(0, 0, 4), "#a3283f"),
  };
}

/** @returns {Back} */
function scales() {
  const [field, deep, trim] = ["#d4604a", "#0b4954", "#ffe9d2"];
  /** @type {(x: number, y: number) => string} */
  const scale = (x, y) =>
    stroke(trim, 0.55, disc(x, y, 7), field) +
    stroke("#f3a489", 0.55, disc(x, y, 4.8) + disc(x, y, 2.6));
  const rows = repeat(4, (row) =>
    row % 2 ? scale(0, row * 4) + scale(14, row * 4) : scale(7, row * 4),
  );
  const shell = repeat(7, (i) =>
    place(
      "M0 0L-2.3 -14C-2.3 -18 2.3 -18 2.3 -14Z",
      0,
      -3.4,
      1 - Math.abs(i - 3) * 0.04,
      (i - 3) * 18.5,
    ),
  );
  return {
    paper: "#fffefa",
    field,
    trim,
    tile: [14, 8, rows],
    ornament:
      roundel(deep, trim, 27) +
      stroke(deep, 0.6, radial(shell, 2), trim) +
      fill(
        "#f3a489",
        disc(0, 0, 2.6),
        mirrored(disc(8, 0, 1.4) + disc(13, 0, 1.1) + disc(17.4, 0, 0.8)),
      ),
  };
}

/** @returns {Back} */
function sunburst() {
  const [field, shade, trim] = ["#1c4336", "#2f624e", "#e8c277"];
  // Rays end on the edge of the field, which saves clipping them.
  const rays =
    repeat(7, (i) => `M0 0L${i * 6} -62H${i * 6 + 3}Z`) +
    repeat(7, (i) => `M0 0L42 ${-62 + i * 8.86}V${-57.6 + i * 8.86}Z`);
  const fans = repeat(
    4,
    (i) =>
      `M${42 - (i + 1) * 4} -62Q${42 - (i + 1) * 4} ${-62 + (i + 1) * 4} 42 ${-62 + (i + 1) * 4}`,
  );
  return {
    paper: "#fffaee",
    field,
    trim,
    ornament:
      fill(shade, radial(mirrored(rays), 2)) +
      fill(field, radial(mirrored("M26 -62Q26 -46 42 -46V-62Z"), 2)) +
      stroke(trim, 0.6, radial(mirrored(fans) + "M0 -44V-62", 2)) +
      stroke(trim, 1, lozenge(0, 0, 31, 46), field) +
      stroke(trim, 0.4, lozenge(0, 0, 27.4, 40.6)) +
      fill(
        trim,
        radial(
          repeat(5, (i) =>
            place(petal(4.5, 33 - Math.abs(i - 2) * 7.6, 5.6), 0, 0, 1, (i - 2) * 27),
          ),
          2,
        ),
        radial(place(petal(4.5, 22, 4), 0, 0, 1, 90), 2),
        lozenge(0, 0, 2.4, 3),
      ),
  };
}

/** @returns {Back} */
function indigoStitch() {
  const [field, trim] = ["#24467c", "#f4f0e4"];
  const rings = disc(6, 6, 6) + disc(0, 0, 6) + disc(12, 0, 6) + disc(0, 12, 6) + disc(12, 12, 6);
  return {
    paper: "#ffffff",
    field,
    trim,
    tile: [12, 12, stroke("#a9bfe0", 0.55, rings) + fill(trim, lozenge(6, 6, 1.2))],
    ornament:
      roundel(trim, field, 26) +
      fill(field, radial(petal(5, 20.4, 7), 8)) +
      fill("#b8492c", place(radial(petal(14, 20, 2.6), 8), 0, 0, 1, 22.5), disc(0, 0, 3.4)) +
      stroke(trim, 0.5, radial("M0 -8V-17", 8)),
  };
}

/** @returns {Back} */
function guilloche() {
  const [field, shade, trim] = ["#30343c", "#555b67", "#c4a66c"];
  return {
    paper: "#b9b6ad",
    field,
    trim,
    tile: [12, 4, stroke(shade, 0.45, "M0 2Q3 -1.6 6 2Q9 5.6 12 2M0 2Q3 5.6 6 2Q9 -1.6 12 2")],
    ornament:
      stroke(trim, 0.6, radial(disc(0, -43, 10), 2), field) +
      fill(trim, radial(place(EMBLEM, 0, -43.4, 0.125), 2)) +
      stroke(trim, 0.8, disc(0, 0, 30), field) +
      stroke(trim, 0.35, radial(disc(0, -16.5, 11), 24) + disc(0, 0, 27.5)) +
      fill(trim, sparkle(4.4)),
  };
}

/** @returns {Back} */
function boldLattice() {
  const [field, trim] = ["#0a2fb5", "#ffffff"];
  return {
    paper: trim,
    field,
    trim,
    tile: [14, 20.67, stroke(trim, 1.1, lozenge(7, 10.33, 7, 10.33))],
    ornament:
      stroke(trim, 2, lozenge(0, 0, 28, 41.3), "#000000") + fill("#ffe600", lozenge(0, 0, 15, 22)),
  };
}

/** @type {Record<import("../generated/engine").Theme, () => Back>} */
const BACKS = {
  baize: trellis,
  midnight: nightSky,
  claret: damask,
  lagoon: scales,
  walnut: sunburst,
  linen: indigoStitch,
  charcoal: guilloche,
  contrast: boldLattice,
};

/** The themes that have a back. Their order on offer is the engine's. */
export const THEMES = Object.keys(BACKS);

/**
 * The whole back of a card, as an SVG document. An unknown theme gets the default back.
 * @param {string} theme
 */
export function backSvg(theme) {
  const design = Object.entries(BACKS).find(([id]) => id === theme)?.[1] ?? trellis;
  const { paper, field, trim, tile, ornament } = design();
  const panel = 'x="-42" y="-62" width="84" height="124"';
  const pattern = tile
    ? `<pattern id="${design.name}" width="${tile[0]}" height="${tile[1]}" patternUnits="userSpaceOnUse">${tile[2]}</pattern>` +
      `<rect ${panel} fill="url(#${design.name})"/>`
    : "";
  return (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140" aria-hidden="true">' +
    `<rect width="100" height="140" rx="7" fill="${paper}"/>` +
    `<rect x="3" y="3" width="94" height="134" rx="4.5" fill="${field}"/>` +
    `<g transform="translate(50 70)" stroke-linejoin="round">${pattern}${ornament}` +
    `<g fill="none" stroke="${trim}"><rect ${panel} stroke-width=".5"/>` +
    '<rect x="-44.3" y="-64.3" width="88.6" height="128.6" rx="2.2" stroke-width=".9"/></g></g></svg>'
  );
}
