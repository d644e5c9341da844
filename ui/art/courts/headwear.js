// Crowns and caps, in the same units as the heads. They sit on y = -16 and stay below y = -52.

import { along, disc, lozenge, mirrored, place, radial, strands } from "../geometry.js";
import { flat, line, solid } from "../paint.js";

/**
 * @typedef {import("../paint.js").Layer} Layer
 * @typedef {import("../paint.js").Colour} Colour
 * @typedef {{ behind?: Layer[], before: Layer[] }} Headwear
 */

const BAND = "M-22 -15Q0 -19.5 23 -15L24 -23Q0 -28 -23 -23Z";
const BAND_MIDDLE = "M-23 -19C-8 -22.2 8 -22.2 24 -19";
const SLIM_BAND = "M-20 -18Q0 -23.5 21 -18L22 -23.5Q0 -29 -21 -23.5Z";
const SLIM_BAND_MIDDLE = "M-21 -20.8C-7 -24.4 7 -24.4 22 -20.8";
const ERMINE_SPOT = "M0 -2.4L1.3 1.2L0 2.4L-1.3 1.2Z";
const FLEUR =
  "M0 -10C4 -6 4 -2 2 2C6 -3 11 0 8 5C7 3 4 3 3 7H-3C-4 3 -7 3 -8 5C-11 0 -6 -3 -2 2C-4 -2 -4 -6 0 -10Z";
const CROSS = "M-3.4 -5H3.4L1.3 -1.3L5 -3.4V3.4L1.3 1.3L3.4 5H-3.4L-1.3 1.3L-5 3.4V-3.4L-1.3 -1.3Z";

/** @param {Colour} colour */
const jewels = (colour) => flat(colour, along(lozenge(0, 0, 3.2, 2.6), 5, BAND_MIDDLE));

/** @param {Colour} colour */
const slimBand = (colour) => [
  solid("gold", SLIM_BAND),
  flat(colour, along(disc(0, 0, 1.5), 7, SLIM_BAND_MIDDLE)),
];

/**
 * @param {Colour} colour
 * @param {Colour} trim
 */
const veil = (colour, trim) => [
  solid(colour, "M-19 -24C-31 -12 -28 16 -37 44H42C33 16 35 -12 21 -24Z"),
  line(
    trim,
    "M-21 -16C-27 -4 -24 18 -32 43M24 -16C31 -4 28 18 37 43M22 0C25 14 24 28 29 43M-19 10C-20 22 -21 32 -24 43",
  ),
];

/** @satisfies {Record<string, (main: Colour, trim: Colour) => Headwear>} */
export const HEADWEAR = {
  fleurCrown: (main, trim) => ({
    before: [
      solid(main, "M-23 -23C-28 -46 28 -46 24 -23Z"),
      solid(
        "gold",
        place(FLEUR, 0.5, -39, 1.15),
        place(FLEUR, -23, -37, 0.9, -16),
        place(FLEUR, 24, -37, 0.9, 16),
      ),
      solid("gold", "M-23 -22L-24 -31L-19 -32Q-11 -22 -3 -32H4Q12 -22 20 -32L25 -31L24 -22Z"),
      solid("gold", BAND),
      jewels(trim),
    ],
  }),
  archedCrown: (main) => ({
    before: [
      solid(main, "M-22 -23C-36 -42 -12 -46 .5 -39C13 -46 37 -42 23 -23Z"),
      solid(
        "gold",
        place(mirrored("M22.5 -23C37 -43 13 -49 0 -41V-36.5C12 -43 28 -40 17 -23Z"), 0.5, 0),
      ),
      solid("gold", "M-3.4 -24L-2.6 -41H3.6L4.4 -24Z", place(CROSS, 0.5, -46, 1)),
      solid("white", BAND),
      flat("ink", along(ERMINE_SPOT, 6, BAND_MIDDLE)),
    ],
  }),
  pointedCrown: (main, trim) => ({
    before: [
      solid(main, "M-22 -23C-24 -44 24 -44 23 -23Z"),
      solid(
        "gold",
        "M-23 -22L-29 -42L-17 -31L-14 -45L-6 -32L.5 -47L7 -32L15 -45L18 -31L30 -42L24 -22Z",
      ),
      solid(
        "white",
        disc(-29, -43, 2.4),
        disc(-14, -46, 2.4),
        disc(0.5, -48, 2.4),
        disc(15, -46, 2.4),
        disc(30, -43, 2.4),
      ),
      solid("gold", BAND),
      jewels(trim),
    ],
  }),
  trefoilCrown: (main, trim) => ({
    before: [
      solid(main, "M-22 -23L-25 -38Q0 -46 26 -38L23 -23Z"),
      solid(
        "gold",
        ...[
          [-24, -41],
          [0.5, -44],
          [25, -41],
        ].map(([x, y]) => place(radial("M0 0C-7 -3 -3 -8 0 -7.4C3 -8 7 -3 0 0Z", 3), x, y, 0.95)),
      ),
      solid("gold", "M-23 -22L-24.6 -41C-19 -26 -5 -26 .5 -44C6 -26 20 -26 25.6 -41L24 -22Z"),
      solid(trim, BAND),
      flat("gold", along(disc(0, 0, 2), 7, BAND_MIDDLE)),
    ],
  }),
  pearlTiara: (main) => ({
    before: [
      solid(
        "gold",
        "M-21 -23L-25 -37Q-17 -28 -13 -41Q-6 -30 .5 -46Q7 -30 14 -41Q18 -28 26 -37L22 -23Z",
      ),
      solid(
        "white",
        disc(-25, -38.5, 2.4),
        disc(-13, -42.5, 2.4),
        disc(0.5, -47, 2.7),
        disc(14, -42.5, 2.4),
        disc(26, -38.5, 2.4),
      ),
      flat(main, lozenge(0.5, -32.5, 3, 4.4)),
      ...slimBand(main),
    ],
  }),
  veiledCoronet: (main, trim) => ({
    behind: veil(main, "gold"),
    before: [
      solid(main, "M-20 -23C-19 -41 20 -41 21 -23Z"),
      solid(
        "gold",
        place(FLEUR, 0.5, -35, 1.35),
        place(FLEUR, -18.5, -30, 0.9, -18),
        place(FLEUR, 19.5, -30, 0.9, 18),
      ),
      ...slimBand(trim),
    ],
  }),
  haloHood: (main) => ({
    behind: veil("white", "steel"),
    before: [
      solid("gold", "M-22 -16C-36 -36 -14 -44 .5 -49C15 -44 37 -36 23 -16Z"),
      solid(main, "M-19 -19C-28 -33 -12 -39 .5 -43.4C13 -39 29 -33 20 -19Z"),
      flat("white", along(disc(0, 0, 1.6), 7, "M-20 -25C-13 -41 14 -41 21 -25")),
      ...slimBand(main),
    ],
  }),
  leafCoronet: (main, trim) => ({
    before: [
      solid(main, "M-20 -23C-20 -42 21 -42 21 -23Z"),
      solid(
        "gold",
        ...[-2, -1, 0, 1, 2].map((i) =>
          place(
            "M0 2C-7 -6 -4 -13 0 -20C4 -13 7 -6 0 2Z",
            0.5 + i * 8.6,
            -25.6 + i * i * 0.6,
            1.14 - Math.abs(i) * 0.15,
            i * 14,
          ),
        ),
      ),
      ...slimBand(trim),
    ],
  }),
  plumedBeret: (main, trim) => ({
    before: [
      solid("white", "M2 -30C2 -50 24 -56 38 -42C41 -38 42 -32 40 -27C34 -40 20 -40 14 -28Z"),
      line("ink", "M8 -31C12 -48 32 -48 39 -32"),
      solid(main, "M-21 -22C-40 -26 -30 -42 -6 -41C14 -40 36 -30 23 -21Z"),
      line("gold", strands("M-22 -23C-32 -28 -28 -38 -14 -40", "M22 -23C24 -30 12 -38 -2 -40", 4)),
      solid(trim, BAND),
      flat("gold", along(disc(0, 0, 1.8), 7, BAND_MIDDLE)),
    ],
  }),
  huntingCap: (main, trim) => ({
    before: [
      solid(main, "M-20 -20C-16 -38 0 -46 19 -44C18 -36 24 -28 24 -18Z"),
      solid("gold", "M8 -26C10 -42 24 -51 39 -50C36 -38 26 -28 8 -26Z"),
      line("ink", "M8 -26L34 -46M18 -34L19 -42M24 -38.4L25.6 -46M18 -34L26 -34M24 -38.4L31 -39"),
      solid(trim, "M-33 -15C-14 -21 6 -31 27 -31L25 -13C6 -19 -14 -16 -33 -15Z"),
      flat("gold", along(disc(0, 0, 1.6), 5, "M-10 -19.6C2 -22 14 -23 25 -22")),
    ],
  }),
  tallCap: (main, trim) => ({
    before: [
      solid(main, "M-21 -22L-27 -42Q0 -50 28 -42L22 -22Z"),
      solid("gold", "M-27 -42Q0 -50 28 -42L27 -38Q0 -46 -26 -38Z"),
      solid(
        trim,
        "M-22 -15L-25 -31L-15 -32.6L-14 -26L-7 -26.6V-33.6H8V-26.6L15 -26L16 -32.6L26 -31L23 -15Q0 -19.5 -22 -15Z",
      ),
      flat("gold", along(lozenge(0, 0, 2.6), 5, BAND_MIDDLE)),
    ],
  }),
  helmet: (main) => ({
    before: [
      solid(main, "M-4 -38C-8 -54 22 -55 32 -42C38 -34 36 -24 41 -16C28 -18 24 -32 10 -36Z"),
      line("gold", "M1 -42C10 -51 28 -44 33 -25"),
      solid("steel", "M-21 -20C-21 -46 22 -46 23 -20Z"),
      line("white", "M-15 -27Q-13 -34 -6 -36"),
      solid("gold", "M-2 -22V-40.4H3.6V-22Z"),
      solid(
        "gold",
        "M-31 -21C-16 -23 -8 -25.4 .5 -25.4S18 -23 32 -20C26 -13 14 -17.4 .5 -17.4S-24 -13 -31 -21Z",
      ),
      flat("ink", along(disc(0, 0, 1), 7, "M-26 -18.4C-10 -22 10 -22 27 -18")),
    ],
  }),
};
