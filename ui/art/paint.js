// A picture is a list of layers, painted in order. styles/art.css holds the colours.

/**
 * @typedef {"red" | "wine" | "blue" | "green" | "gold" | "white" | "ink" | "suit" | "wash"
 *   | "skin" | "blush" | "steel" | "flax" | "auburn" | "sable"} Colour
 * @typedef {{ finish: "solid" | "flat" | "line" | "bold", colour: Colour, path: string }} Layer
 */

/**
 * @param {Layer["finish"]} finish
 * @returns {(colour: Colour, ...paths: string[]) => Layer}
 */
const brush =
  (finish) =>
  (colour, ...paths) => ({ finish, colour, path: paths.join("") });

/** Filled, and outlined in ink. */
export const solid = brush("solid");
/** Filled, with no outline. */
export const flat = brush("flat");
/** A fine line. */
export const line = brush("line");
/** A heavier line. */
export const bold = brush("bold");

/**
 * @param {Layer[]} layers
 * @param {(path: string) => string} reshape
 * @returns {Layer[]}
 */
export const reshaped = (layers, reshape) =>
  layers.map((layer) => ({ ...layer, path: reshape(layer.path) }));

/** @param {Layer[]} layers */
export const layersSvg = (layers) =>
  layers
    .map(({ finish, colour, path }) => `<path class="art-${finish} art-${colour}" d="${path}"/>`)
    .join("");
