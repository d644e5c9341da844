// Faces, hair and beards. The origin is between the eyes, the chin is at y = 29, and heads look left.

import { disc, place, ribbon, strands } from "../geometry.js";
import { bold, flat, line, solid } from "../paint.js";

/**
 * @typedef {import("../paint.js").Layer} Layer
 * @typedef {import("../paint.js").Colour} Colour
 * @typedef {{ behind: Layer[], before: Layer[] }} Hair painted on either side of the face
 */

const EYES = "M-15.5 .6Q-11.5 -4 -6.8 .6Q-11 3.6 -15.5 .6ZM1 .6Q6 -4.6 12.4 .4Q6.5 4 1 .6Z";
const IRISES = disc(-11.4, 0, 2) + disc(5.6, -0.1, 2.25);
const EYELIDS = "M-16 .4Q-11.5 -4 -6.8 .4M1 .4Q6 -4.6 13.2 .3";

export const FACES = {
  man: [
    solid(
      "skin",
      "M-17 -21C-19 -13 -19 -6 -18 -1C-19.5 5 -18.5 13 -15.5 19C-13 26 -10 29 -4 29C5 29 15 23 19 12L20 -21Z",
    ),
    flat("blush", disc(9, 10.5, 5, 3.8), disc(-14, 9.5, 2.6, 3.2)),
    flat("white", EYES),
    flat(
      "ink",
      IRISES,
      "M-17 -5.5Q-11 -11 -4.6 -6L-4.8 -4.2Q-11 -8 -17 -5.5ZM0 -6.4Q8 -11.5 15 -5Q8 -8.2 0 -4.4Z",
    ),
    line(
      "ink",
      "M-5 -5C-4 0 -6.5 5 -8.6 10.4Q-6.5 13.2 -3.6 12.6Q-1.6 11.2 .6 12.2M-6 24Q-4 23.2 -1.6 24",
    ),
    flat("red", "M-8.4 18.8Q-4 17.4 1.4 18.8Q-3.8 23.6 -8.4 18.8Z"),
    bold("ink", EYELIDS, "M-9.4 18Q-4 19.6 2.6 17.8"),
  ],
  woman: [
    solid(
      "skin",
      "M-16 -21C-18.5 -13 -18.5 -6 -17.8 -1C-19 5 -17.5 12 -14.5 17.5C-11.5 23.5 -8 27.5 -3.5 27.5C4 27.5 15 20 18 9L19 -21Z",
    ),
    flat("blush", disc(8.5, 10, 5.2, 4.2), disc(-13.4, 9.4, 2.8, 3.4)),
    flat("white", EYES),
    flat("ink", IRISES),
    line(
      "ink",
      "M-16.4 -6Q-10.5 -10.6 -5.6 -5.6C-4.2 -1 -6 5 -7.4 9.6Q-5.6 11.8 -3.4 11.2Q-2 10.4 -.8 10.8M.6 -6.4Q7.5 -11.2 14 -5.6",
    ),
    flat("red", "M-9 17Q-6 14.4 -4 15.8Q-2 14.4 2 16.8Q-.6 21 -3.8 21Q-7 21 -9 17Z"),
    line("ink", "M-9 16.9Q-4 18.8 2.2 16.7"),
    bold("ink", EYELIDS, "M13.2 .3L14.8 -1.2M-16 .4L-17 -.8"),
  ],
  profile: [
    solid(
      "skin",
      "M-15 -21C-17 -14 -18 -8 -16.8 -3C-18 2 -21.5 6.5 -23.4 10.2C-22.6 12.4 -20 12.8 -17.8 13.2L-18.8 17L-17 18.8L-18 20.8C-16 22.4 -16 23 -16.4 25.4C-16.4 30 -11 30.4 -7 29.4C2 27.4 12 22 16 12L18 -21Z",
    ),
    flat("blush", disc(-5, 11, 5.2, 4.2)),
    flat("white", "M-13 -1.8Q-8 -3.6 -3.4 .6Q-8 3.2 -12.6 2Z"),
    flat("ink", disc(-10.6, -0.1, 1.9, 2.3), "M-16 -7Q-8 -11.4 -1 -5Q-8 -8.2 -16 -5Z"),
    line("ink", "M-19 10.8Q-16.4 9.6 -15.2 11.2Q-13.6 10 -14.8 8"),
    flat("red", "M-18.4 16.8L-11.6 18.6L-17.6 21L-16.8 18.8Z"),
    bold("ink", "M-13.8 -1.6Q-8 -3.8 -2.8 .6M-17 18.8L-11.2 18.4"),
  ],
};

const SPIRAL = "M-5 0C-5 -4 2.6 -4.6 2.8 -.2C3 3 -1.6 3.4 -1.8 .6C-1.8 -.8 0 -1 .4 0";

/**
 * Locks of hair, each between two edges.
 * @param {Colour} colour
 * @param {...[from: string, to: string, strandCount: number]} list
 */
const locks = (colour, ...list) => [
  solid(colour, ...list.map(([from, to]) => ribbon(from, to))),
  line("ink", ...list.map(([from, to, count]) => strands(from, to, count))),
];

/**
 * @param {Colour} colour
 * @param {...number[]} list the centre and radius of each curl; none may overlap
 */
const curls = (colour, ...list) => [
  solid(colour, ...list.map(([x, y, radius]) => disc(x, y, radius))),
  line("ink", ...list.map(([x, y, radius]) => place(SPIRAL, x, y, radius / 5))),
];

const NAPE = "M-22 -18H24L27 26H-23Z";

/** @satisfies {Record<string, (colour: Colour) => Hair>} */
export const HAIR = {
  scrolled: (colour) => ({
    behind: [
      ...locks(colour, [
        "M-10 -20C-10 -10 -10 0 -10 6C-10 14 -10 20 -12 27",
        "M-20 -20C-25 -12 -26 -6 -26 2C-26 10 -25 15 -28 21",
        4,
      ]),
      ...curls(colour, [-25, 23.5, 5.6]),
    ],
    before: [
      ...locks(colour, [
        "M10 -20C13 -12 17 -8 17 2C17 12 15 20 19 28",
        "M21 -20C27 -14 29 -8 29 2C29 10 28 14 31 20",
        3,
      ]),
      ...curls(colour, [27, 25, 7]),
    ],
  }),
  curly: (colour) => ({
    behind: [
      flat(colour, "M-21 -18H26L28 19H-21Z"),
      ...curls(colour, [-21, -11, 5.4], [-23, -0.6, 5.2], [-22.4, 9.6, 5], [-19, 19, 5]),
    ],
    before: curls(
      colour,
      [12, -14, 4.6],
      [21.6, -11.6, 5.4],
      [21, -1, 5.2],
      [30.4, -4.6, 4.8],
      [20.4, 9.2, 5],
      [30, 5.6, 5],
      [28.4, 15.6, 5],
      [18.6, 19, 4.8],
    ),
  }),
  bobbed: (colour) => ({
    behind: locks(colour, [
      "M-10 -20C-10 -10 -10 0 -10 6C-10 14 -10 20 -10 24",
      "M-19 -20C-24 -12 -27 -2 -27 8C-27 18 -24 26 -15 25",
      4,
    ]),
    before: locks(
      colour,
      ["M-18 -21C-19 -18 -20 -14 -19.5 -10.5", "M17 -21C18 -18 18 -14 18 -11.5", 9],
      [
        "M12 -20C15 -12 16.5 -8 16.5 2C16.5 12 15 19 11 24",
        "M21 -20C28 -12 32 -2 32 8C32 21 26 29 15 27",
        4,
      ],
    ),
  }),
  sweptBack: (colour) => ({
    behind: [],
    before: [
      ...locks(colour, [
        "M-9 -20C-4 -11 5 -10 5 2C5 12 4 20 10 28",
        "M21 -20C27 -14 28 -8 27 2C26 10 25 14 29 21",
        6,
      ]),
      ...curls(colour, [14, 27, 5.8], [26, 24.4, 6.4]),
    ],
  }),
  flowing: (colour) => ({
    behind: [
      flat(colour, NAPE),
      ...locks(colour, [
        "M-8 -20C-8 -10 -8 0 -8 8C-8 18 -8 28 -8 42",
        "M-18 -21C-28 -12 -24 -2 -27 8C-31 18 -25 28 -33 42",
        5,
      ]),
    ],
    before: locks(
      colour,
      ["M-4 -19C-8 -12 -15 -12 -19 -4", "M-14 -22C-20 -19 -23 -12 -21 -4", 2],
      [
        "M-4 -19C2 -10 15 -13 16 1C17 12 11 20 15 30C19 39 15 46 22 55",
        "M15 -22C27 -19 27 -9 29 1C33 12 28 19 32 28C36 39 26 44 24 55",
        4,
      ],
    ),
  }),
  plaited: (colour) => ({
    behind: [flat(colour, NAPE), ...plait(colour, -21, 0, -0.07)],
    before: [...plait(colour, 20.5, 3, 0.05), ...parted(colour)],
  }),
  coiled: (colour) => ({
    behind: curls(colour, [-20, 3, 9]),
    before: [
      ...parted(colour),
      ...curls(colour, [24, 5, 9.6]),
      solid("white", disc(19, 18.5, 2, 2.8)),
    ],
  }),
  parted: (colour) => ({
    behind: [],
    before: [...parted(colour), solid("white", disc(18.6, 12, 2, 2.8))],
  }),
};

/** @param {Colour} colour */
function parted(colour) {
  return locks(
    colour,
    ["M-4 -19C-8 -12 -15 -12 -19 1", "M-12 -23C-22 -21 -25 -10 -22 1", 2],
    ["M-4 -19C2 -10 14 -13 17 7", "M10 -23C25 -22 29 -8 23 7", 3],
  );
}

/**
 * @param {Colour} colour
 * @param {number} x
 * @param {number} y
 * @param {number} lean sideways drift for each unit down
 */
function plait(colour, x, y, lean) {
  const link = "M-5 -4Q-8 3 0 7.5Q8 3 5 -4L0 -1Z";
  const drops = [0, 8.5, 17, 25.5, 34];
  /** @param {string} path */
  const chain = (path) => drops.map((drop) => place(path, x + drop * lean, y + drop)).join("");
  return [solid(colour, chain(link)), line("ink", chain("M0 -1Q3.6 2 2.6 5.8M-3.4 0Q-2.6 3 0 4"))];
}

/** @param {Colour} colour */
const moustache = (colour) =>
  solid(
    colour,
    "M-4 14C-8 12.4 -11 16.4 -18 15C-15 20.6 -7 19.6 -4 16.6C0 20 9 20.6 13 14.4C6 16.6 1 12.2 -4 14Z",
  );

/** @satisfies {Record<string, (colour: Colour) => Layer[]>} */
export const BEARDS = {
  long: (colour) => [
    solid(
      colour,
      "M-18.6 8C-17 16 -13 18 -10 19.6Q-4 26.4 4 19.6C10 18 15 13 17 5C22 22 14 38 -5 52C-16 42 -23 26 -18.6 8Z",
    ),
    line(
      "ink",
      "M-3.5 26C-3.5 34 -4 40 -5 47M-15 22C-16 32 -12 39 -8 45M-9.5 25C-10.5 32 -8.5 38 -6.6 42M2.6 25C3 32 1 38 -2 44M8 22.6C9 29 6 36 2 41.4M13.4 19C14.4 25 12 31 9 35",
    ),
    moustache(colour),
  ],
  forked: (colour) => [
    solid(
      colour,
      "M-18.6 8C-17 16 -13 18 -10 19.6Q-4 26.4 4 19.6C10 18 15 13 17 5C21 20 13 31 10 46C3 45 -2 41 -4 35C-6 41 -10 44 -16 45C-16 32 -22 22 -18.6 8Z",
    ),
    line(
      "ink",
      "M-15.4 22C-14 29 -12 35 -13.4 41M-9.4 25C-8 30 -8 34 -9.6 39M-4 26V35M1.4 25C.6 31 1.4 36 4 40.6M7 22.6C5.4 29 5 35 7.6 41M12.6 19.4C12 25 10 29 9.4 34",
    ),
    moustache(colour),
  ],
  curled: (colour) => [
    solid(
      colour,
      "M-18.6 8C-17 16 -13 18 -10 19.6Q-4 26.4 4 19.6C10 18 15 13 17 5C20 16 17 28 10 33H-15C-20 26 -20 16 -18.6 8Z",
    ),
    ...curls(
      colour,
      [-15.6, 26.6, 4.2],
      [-9.6, 33.4, 4.6],
      [-0.4, 35, 4.7],
      [8.2, 31.4, 4.6],
      [14, 24.6, 4.2],
    ),
    moustache(colour),
  ],
  profile: (colour) => [
    solid(
      colour,
      "M-17.4 22C-12 24 -8 22 -6 18.6C-1 17 4 12 5 5C12 14 10 24 3 31C-4 38 -12 43 -23 43C-18 36 -19 29 -17.4 22Z",
    ),
    line(
      "ink",
      "M-14 26C-14 32 -15 37 -18.4 40.6M-9 25C-9 31 -11 36 -14 39.4M-4 22C-3.6 28 -5.6 32 -8.6 36M1 18.6C2.4 23 1 27 -1.6 31",
    ),
    solid(colour, "M-18.4 13.6C-12 12.4 -9 18 -2 15.6C-4 22 -13 20 -19.6 17Z"),
  ],
  moustache: (colour) => [moustache(colour)],
};
