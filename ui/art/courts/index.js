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
 * @typedef {(path: string) => string} Placement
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

/** The picture's frame steps around the index in two corners. */
const FRAME =
  "M43 5.5H91.5Q94.5 5.5 94.5 8.5V109Q94.5 112 91.5 112H64Q60 112 60 116V131.5Q60 134.5 57 134.5H8.5Q5.5 134.5 5.5 131.5V31Q5.5 28 8.5 28H36Q40 28 40 24V8.5Q40 5.5 43 5.5Z";

/** @param {string} rank */
export const isCourt = (rank) => "JQK".includes(rank);

/**
 * One half of a figure.
 * @param {string} card
 * @param {{ head: Placement, robe: Placement, attribute?: Placement }} placements
 * @returns {Layer[]}
 */
function figureLayers(card, placements) {
  const {
    face,
    looks,
    hair: [hairstyle, hairColour],
    beard,
    wears,
    robe,
    holds,
  } = FIGURES[card];
  const livery = LIVERIES[card[1]];
  const hair = HAIR[hairstyle](hairColour);
  /** @type {import("./headwear.js").Headwear} */
  const headwear = HEADWEAR[wears](...livery);
  // The neck is a little behind the eyes.
  /** @type {Placement} */
  const placeHead = (path) =>
    placements.head(mapPath(path, (x, y) => [looks === "left" ? x - 2 : 2 - x, y]));
  const { attribute } = placements;
  return [
    ...reshaped([...(headwear.behind ?? []), ...hair.behind], placeHead),
    ...reshaped(ROBES[robe](...livery), placements.robe),
    ...reshaped(
      [
        ...FACES[face],
        ...(beard ? BEARDS[beard](hairColour) : []),
        ...hair.before,
        ...headwear.before,
      ],
      placeHead,
    ),
    ...(attribute ? reshaped([...ATTRIBUTES[holds], ...HAND], attribute) : []),
  ];
}

/**
 * The double-headed figure of a classic card.
 * @param {string} card
 */
export function courtSvg(card) {
  // Each half leans away from its index, which gives the whole figure an S-curve.
  const half = figureLayers(card, {
    head: (path) => place(path, 56.5, 31.4, 0.47),
    robe: (path) =>
      mapPath(path, (x, y) => [50 + x + ((70 - Math.max(y, 44)) / 4) * (1 - (x / 44.5) ** 2), y]),
    attribute: (path) => place(path, 83.5, 0),
  });
  return layersSvg([
    flat("wash", FRAME),
    line("gold", FRAME),
    ...reshaped(half, bothEnds),
    solid("gold", disc(50, 70, 4.2)),
    flat(LIVERIES[card[1]][0], place(radial("M0 0Q-1.8 -1.8 0 -3.3Q1.8 -1.8 0 0Z", 4), 50, 70)),
  ]);
}

/**
 * The head and shoulders of a compact card.
 * @param {string} card
 */
export function portraitSvg(card) {
  const bust = figureLayers(card, {
    head: (path) => place(path, 56, 82, 0.82),
    robe: (path) =>
      mapPath(path, (x, y) => [
        50 + x * (1.6 - (0.6 * Math.abs(x)) / 44.5) + ((5 * (70 - y)) / 26) * (1 - (x / 44.5) ** 2),
        135 - (70 - y) * 1.15,
      ]),
  });
  return layersSvg(bust);
}
