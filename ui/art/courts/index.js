// The twelve court figures: who wears what, and how a figure is put together on a card.

import { bothEnds, disc, mapPath, place, radial } from "../geometry.js";
import { flat, layersSvg, line, reshaped, solid } from "../paint.js";
import { ATTRIBUTES, HAND } from "./attributes.js";
import { BEARDS, FACES, HAIR } from "./heads.js";
import { HEADWEAR } from "./headwear.js";
import { ROBES } from "./robes.js";

/**
 * @typedef {import("../paint.js").Layer} Layer
 * @typedef {import("../paint.js").Colour} Colour
 * @typedef {import("../geometry.js").PointMap} PointMap
 * @typedef {object} Figure
 * @property {keyof typeof FACES} face
 * @property {"left" | "right"} looks
 * @property {[keyof typeof HAIR, Colour]} hair
 * @property {keyof typeof BEARDS} [beard]
 * @property {keyof typeof HEADWEAR} wears
 * @property {keyof typeof ROBES} robe
 * @property {keyof typeof ATTRIBUTES} holds
 */

/** @type {Record<string, Figure>} */
const FIGURES = {
  KS: {
    face: "man",
    looks: "right",
    hair: ["scrolled", "steel"],
    beard: "long",
    wears: "fleurCrown",
    robe: "ermineStole",
    holds: "sword",
  },
  KH: {
    face: "man",
    looks: "left",
    hair: ["curly", "flax"],
    beard: "curled",
    wears: "archedCrown",
    robe: "ermineCape",
    holds: "heartSceptre",
  },
  KD: {
    face: "profile",
    looks: "left",
    hair: ["sweptBack", "white"],
    beard: "profile",
    wears: "pointedCrown",
    robe: "ermineStole",
    holds: "axe",
  },
  KC: {
    face: "man",
    looks: "left",
    hair: ["scrolled", "auburn"],
    beard: "forked",
    wears: "trefoilCrown",
    robe: "ermineCape",
    holds: "orb",
  },
  QS: {
    face: "woman",
    looks: "right",
    hair: ["parted", "sable"],
    wears: "veiledCoronet",
    robe: "mantle",
    holds: "lily",
  },
  QH: {
    face: "woman",
    looks: "left",
    hair: ["flowing", "flax"],
    wears: "pearlTiara",
    robe: "bodice",
    holds: "rose",
  },
  QD: {
    face: "woman",
    looks: "right",
    hair: ["coiled", "auburn"],
    wears: "haloHood",
    robe: "mantle",
    holds: "mirror",
  },
  QC: {
    face: "woman",
    looks: "left",
    hair: ["plaited", "auburn"],
    wears: "leafCoronet",
    robe: "bodice",
    holds: "daisy",
  },
  JS: {
    face: "man",
    looks: "left",
    hair: ["bobbed", "sable"],
    beard: "moustache",
    wears: "helmet",
    robe: "tabard",
    holds: "halberd",
  },
  JH: {
    face: "profile",
    looks: "left",
    hair: ["sweptBack", "flax"],
    wears: "plumedBeret",
    robe: "doublet",
    holds: "quill",
  },
  JD: {
    face: "man",
    looks: "right",
    hair: ["bobbed", "flax"],
    wears: "tallCap",
    robe: "tabard",
    holds: "pennant",
  },
  JC: {
    face: "man",
    looks: "left",
    hair: ["curly", "auburn"],
    wears: "huntingCap",
    robe: "doublet",
    holds: "arrow",
  },
};

/**
 * Main colour, then trim. Only the red suits wear red, so that a court
 * card's colour can be told at a glance.
 * @type {Record<string, [Colour, Colour]>}
 */
const LIVERIES = {
  C: ["green", "blue"],
  D: ["red", "blue"],
  H: ["red", "wine"],
  S: ["blue", "green"],
};

/** In head units: the neck is a little behind the eyes. */
const NECK_X = 2;
const ROBE_HALF_WIDTH = 44.5;

/** The picture's frame steps around the index in two corners. */
const FRAME =
  "M43 5.5H91.5Q94.5 5.5 94.5 8.5V109Q94.5 112 91.5 112H64Q60 112 60 116V131.5Q60 134.5 57 134.5H8.5Q5.5 134.5 5.5 131.5V31Q5.5 28 8.5 28H36Q40 28 40 24V8.5Q40 5.5 43 5.5Z";

/** @param {string} rank */
export const isCourt = (rank) => "JQK".includes(rank);

/**
 * One half of a figure, without what it holds.
 * @param {string} card
 * @param {PointMap} headToCard
 * @param {PointMap} robeToCard
 * @returns {Layer[]}
 */
function bustLayers(card, headToCard, robeToCard) {
  const figure = FIGURES[card];
  const livery = LIVERIES[card[1]];
  const [hairstyle, hairColour] = figure.hair;
  const hair = HAIR[hairstyle](hairColour);
  const beard = figure.beard ? BEARDS[figure.beard](hairColour) : [];
  /** @type {import("./headwear.js").Headwear} */
  const headwear = HEADWEAR[figure.wears](...livery);
  const facing = figure.looks === "left" ? 1 : -1;
  /** @param {string} path */
  const placeHead = (path) => mapPath(path, (x, y) => headToCard(facing * (x - NECK_X), y));
  return [
    ...reshaped([...(headwear.behind ?? []), ...hair.behind], placeHead),
    ...reshaped(ROBES[figure.robe](...livery), (path) => mapPath(path, robeToCard)),
    ...reshaped([...FACES[figure.face], ...beard, ...hair.before, ...headwear.before], placeHead),
  ];
}

/**
 * How much of a sideways lean a point of the robe takes: all at the neck, none at the waist or at
 * the frame. Leaning each half away from its index gives the whole figure an S-curve.
 * @param {number} x
 * @param {number} y
 */
const lean = (x, y) => Math.min(1, (70 - y) / 26) * (1 - (x / ROBE_HALF_WIDTH) ** 2);

/**
 * The double-headed figure of a classic card.
 * @param {string} card
 */
export function courtSvg(card) {
  const bust = bustLayers(
    card,
    (x, y) => [56.5 + x * 0.47, 31.4 + y * 0.47],
    (x, y) => [50 + x + 6.5 * lean(x, y), y],
  );
  const held = reshaped([...ATTRIBUTES[FIGURES[card].holds], ...HAND], (path) =>
    place(path, 83.5, 0),
  );
  return layersSvg([
    flat("wash", FRAME),
    line("gold", FRAME),
    ...reshaped([...bust, ...held], bothEnds),
    solid("gold", disc(50, 70, 4.2)),
    flat(LIVERIES[card[1]][0], place(radial("M0 0Q-1.8 -1.8 0 -3.3Q1.8 -1.8 0 0Z", 4), 50, 70)),
  ]);
}

/**
 * The head and shoulders of a compact card.
 * @param {string} card
 */
export function portraitSvg(card) {
  // The neck grows to suit the larger head, while the shoulders stay on the card.
  /** @param {number} x */
  const widened = (x) => x * (1.6 - (0.6 * Math.abs(x)) / ROBE_HALF_WIDTH);
  const bust = bustLayers(
    card,
    (x, y) => [56 + x * 0.82, 82 + y * 0.82],
    (x, y) => [50 + widened(x) + 6 * lean(x, y), 135 - (70 - y) * 1.15],
  );
  return layersSvg([...bust, line("ink", "M5.5 135H94.5")]);
}
