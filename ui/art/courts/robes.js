// Robes, in card units about x = 0, from the neck at y = 40 to the waist at y = 70. Shapes are left
// open at the waist, so that each flows into its upside-down twin with no seam.

import {
  along,
  blend,
  disc,
  lozenge,
  mirrored,
  place,
  radial,
  repeat,
  ribbon,
  strands,
  stripes,
} from "../geometry.js";
import { flat, line, solid } from "../paint.js";

/**
 * @typedef {import("../paint.js").Layer} Layer
 * @typedef {import("../paint.js").Colour} Colour
 */

const BODY =
  "M-44.5 70V59C-41 55.6 -37 53 -32 51C-24 47.6 -13 47 -6 43.6H6C13 47 24 47.6 32 51C37 53 41 55.6 44.5 59V70";
const ARM_OUTSIDE = "M44.5 70C44.5 66 44.5 62 44.5 59";
const ARM_INSIDE = "M27 70C27 62 26 55 24 48.6";
const NECK = "M-4.2 38V46Q0 50 4.2 46V38Z";
const ERMINE_SPOT = "M0 -1.1Q.2 .3 .8 1.2L0 .9L-.8 1.2Q-.2 .3 0 -1.1Z";
const QUATREFOIL = radial("M0 0Q-1.1 -1.1 0 -2Q1.1 -1.1 0 0Z", 4);
const BEAD = disc(0, 0, 0.85);

/** @param {Colour} colour */
const sleeves = (colour) =>
  solid(colour, mirrored("M27 70C27 62 26 55 24 48.6Q28 49.5 32 51C37 53 41 55.6 44.5 59V70"));

const stripedSleeves = () =>
  solid(
    "gold",
    mirrored(
      stripes(ARM_INSIDE, "M39 70C39 64 39 58 38.4 54", 2) +
        ribbon("M39 70C39 64 39 58 38.4 54.2", "M41.6 70C41.6 65 41.6 60 41.2 56.2"),
    ),
  );

/** @param {Colour} colour */
const slashedSleeves = (colour) =>
  flat(
    colour,
    mirrored(
      repeat(3, (i) =>
        along("M0 -3Q1.7 0 .5 3Q-1.3 0 0 -3Z", 2, blend(ARM_INSIDE, ARM_OUTSIDE, 0.22 + i * 0.28)),
      ),
    ),
  );

/**
 * Two trimmed bands, one each side of the chest.
 * @param {Colour} colour
 * @param {[string, string]} edges
 * @param {Colour} motifColour
 * @param {string} motif
 * @param {number} count
 */
const facings = (colour, [inner, outer], motifColour, motif, count) => [
  solid(colour, mirrored(ribbon(inner, outer))),
  flat(motifColour, mirrored(along(motif, count, blend(inner, outer, 0.5)))),
];

/** @satisfies {Record<string, (main: Colour, trim: Colour) => Layer[]>} */
export const ROBES = {
  ermineStole: (main, trim) => [
    solid(main, BODY),
    stripedSleeves(),
    solid(trim, "M-11 70V46H11V70"),
    line(
      "gold",
      repeat(5, (i) => `M-10 ${50 + i * 3}L0 ${56 + i * 3}L10 ${50 + i * 3}`),
    ),
    solid("skin", NECK),
    ...facings(
      "gold",
      ["M17 70C19 62 22 55 21 48", "M22 70C24 62 27 56 26 49"],
      trim,
      lozenge(0, 0, 1.2, 1.7),
      5,
    ),
    solid("white", mirrored("M7 70C8 61 9 52 5 44Q12 44 21 47.6C22 55 19 62 17 70")),
    flat(
      "ink",
      mirrored(
        along(ERMINE_SPOT, 4, "M10.4 70C11.4 62 12.6 55 10.4 46") +
          along(ERMINE_SPOT, 3, "M15 67C17 61 18.4 55 17 48"),
      ),
    ),
  ],
  ermineCape: (main, trim) => [
    solid(main, BODY),
    sleeves(trim),
    stripedSleeves(),
    flat("gold", mirrored(place(QUATREFOIL, 21, 66, 1.5))),
    solid(trim, "M-12 70V55H12V70"),
    ...facings("gold", ["M10 70C10 65 10 60 10 55", "M15 70C15 65 15 60 15 55"], main, BEAD, 5),
    solid("skin", NECK),
    solid(
      "white",
      "M-5 43.6Q0 50 5 43.6C13 46.4 24 47 32 50.4Q36 52 39.6 55C28 60 14 62.6 0 62.6S-28 60 -39.6 55Q-36 52 -32 50.4C-24 47 -13 46.4 -5 43.6Z",
    ),
    flat(
      "ink",
      mirrored(
        along(ERMINE_SPOT, 5, "M8 60.4C18 59.6 27 57.6 36 54.4") +
          along(ERMINE_SPOT, 2, "M19 52.6C23 52.6 26 52.4 30 51.6"),
      ),
    ),
    solid("gold", along(disc(0, 0, 1.7), 13, "M-18 46C-14 62.6 14 62.6 18 46")),
    flat(main, along(disc(0, 0, 0.7), 13, "M-18 46C-14 62.6 14 62.6 18 46")),
  ],
  bodice: (main, trim) => [
    solid(main, BODY),
    sleeves(trim),
    slashedSleeves("white"),
    flat("gold", mirrored(along(QUATREFOIL, 4, "M18 70C20 63 21 56 19.6 49"))),
    solid("white", "M-8 70L-12 53H12L8 70"),
    line(main, mirrored("M-11 56L9 62.5M-9.6 62.5L8 69M-3 55L10 59")),
    ...facings("gold", ["M7 70C8 65 10 60 11 54", "M11 70C12.5 63 15 56 16 47"], trim, BEAD, 6),
    solid("gold", "M-16 46.8L-13.6 55Q0 59.6 13.6 55L16 46.8Z"),
    solid("skin", "M-3.8 38V43Q-5 45.4 -12.4 46.2L-11 53Q0 56.4 11 53L12.4 46.2Q5 45.4 3.8 43V38Z"),
    solid("white", along(BEAD, 8, "M-6 44.4C-5 52 5 52 6 44.4")),
    solid(main, lozenge(0, 52.6, 1.4, 1.9)),
  ],
  mantle: (main, trim) => [
    solid(main, BODY),
    flat("gold", mirrored(along(QUATREFOIL, 3, "M29 70C29 63 28 56 26 50"))),
    solid("white", mirrored("M35 70C35 63 34 56 32 51C37 53 41 55.6 44.5 59V70")),
    flat(
      "ink",
      mirrored(
        along(ERMINE_SPOT, 3, "M38 70C38 64 37.4 59 36.4 54") +
          along(ERMINE_SPOT, 2, "M42 69C42 65 42 61 41.6 57"),
      ),
    ),
    solid(trim, ribbon("M-17 70C-20 62 -17 54 -12 47", "M17 70C20 62 17 54 12 47")),
    line("gold", strands("M-17 70C-17 64 -13 60 -6 55", "M17 70C17 64 13 60 6 55", 6)),
    ...facings(
      "gold",
      ["M15 70C18 62 15 54 10 46", "M21 70C24 62 22 54 17 47"],
      main,
      lozenge(0, 0, 1.4, 1.9),
      5,
    ),
    solid(
      "white",
      "M-13 44.6Q-18 46 -16 49.6Q-17 54 -12.4 54.4Q-12 58.6 -7 57.6Q-4.6 61 0 60Q4.6 61 7 57.6Q12 58.6 12.4 54.4Q17 54 16 49.6Q18 46 13 44.6Z",
    ),
    flat(trim, along(disc(0, 0, 0.6), 9, "M-14 46C-12 60.6 12 60.6 14 46")),
    solid("skin", "M-3.8 38V43Q-5 45 -9.6 45.4Q-7 52 0 54Q7 52 9.6 45.4Q5 45 3.8 43V38Z"),
    solid("gold", along(BEAD, 7, "M-5 44C-4 50.4 4 50.4 5 44")),
  ],
  tabard: (main, trim) => [
    solid(main, BODY),
    sleeves(trim),
    stripedSleeves(),
    solid("white", "M0 70V46H10L11 70"),
    solid(trim, "M0 70V46H-10L-11 70"),
    flat(main, along(lozenge(0, 0, 2.6, 2.5), 3, "M5.4 55C5.4 60 5.4 65 5.4 70")),
    flat(
      "gold",
      along(lozenge(0, 0, 2.6, 2.5), 3, "M-5.4 55C-5.4 60 -5.4 65 -5.4 70"),
      mirrored(along(QUATREFOIL, 3, "M19 70C19 64 19 58 18 52")),
    ),
    solid(
      "gold",
      mirrored(
        ribbon("M10.6 70C10.6 62 10 55 10 47", "M13 70C13 62 12.4 55 12.4 47") +
          ribbon(ARM_INSIDE, "M24.6 70C24.6 62 23.6 55 21.8 48.2"),
      ),
    ),
    solid(
      "gold",
      "M-6 43.6L-18 47.4L-17 53.4L-12 51.4L-10 56.6L-4.6 53.4L0 58L4.6 53.4L10 56.6L12 51.4L17 53.4L18 47.4L6 43.6Z",
    ),
    solid("skin", NECK),
    solid("white", mirrored("M0 48.4Q4 47 4.6 42.6L8.4 45.4L5.6 51.4Z")),
  ],
  doublet: (main, trim) => [
    solid(main, BODY),
    line("gold", mirrored(strands("M3 70C3 62 3 55 2 47", ARM_INSIDE, 5))),
    sleeves("gold"),
    slashedSleeves(trim),
    solid(trim, mirrored("M20 47.6C26 47 32 49 36 53.4C31 53 28 55 26 59C25 54 23 51 20 47.6Z")),
    solid("white", "M-2.4 70V47H2.4V70"),
    flat(trim, along(BEAD, 6, "M0 50C0 57 0 63 0 70")),
    solid(trim, ribbon("M-4.4 70C-10 62 -17 55 -25 48.8", "M4.4 70C-1.2 62 -8 54 -16 46.8")),
    flat("gold", along(lozenge(0, 0, 1.5), 6, "M0 70C-5.6 62 -12.5 54.5 -20.5 47.8")),
    solid("skin", NECK),
    solid("white", "M-4.6 43Q0 47 4.6 43L9.6 45.4Q8 51.4 0 51.4Q-8 51.4 -9.6 45.4Z"),
    line(
      "ink",
      repeat(7, (i) => place("M0 4.4V9", 0, 42, 1, (i - 3) * 19)),
    ),
  ],
};
