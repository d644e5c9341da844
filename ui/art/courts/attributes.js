// What each figure holds, in card units: upright on x = 0, from y = 9 down to a hand at y = 57.

import { disc, lozenge, mirrored, place, radial, repeat } from "../geometry.js";
import { SUITS } from "../glyphs.js";
import { flat, line, solid } from "../paint.js";

/** @typedef {import("../paint.js").Layer} Layer */

/** @param {number} top */
const shaft = (top, halfWidth = 0.9) => `M${-halfWidth} ${top}H${halfWidth}V65H${-halfWidth}Z`;

/** @param {...number} heights */
const knops = (...heights) => heights.map((y) => disc(0, y, 1.9, 1.2)).join("");

const LEAF = "M0 0C-3 -3 -2.4 -7 0 -10C2.4 -7 3 -3 0 0Z";
const leafyStem = solid(
  "green",
  shaft(24, 0.55),
  place(LEAF, 0.5, 40, 0.95, 38),
  place(LEAF, -0.5, 45, 0.95, -38),
);

/** A fist around the attribute, coming out of its cuff. */
export const HAND = [
  solid("white", "M3 54.4L6.4 54.6Q8 58 6.4 62.6L2.6 61Z"),
  solid(
    "skin",
    "M-2.4 54.2Q-2 52.4 .6 52.8Q3.4 53 4.4 55.6Q5 58.4 3.6 60.6Q1 62 -2 61.4Q-3.6 60.8 -2.8 59.6Q-4.2 58.8 -3.2 57.8Q-4.2 56.8 -3.2 56Q-3.8 54.6 -2.4 54.2Z",
  ),
  line("ink", "M-2.4 54.2L1.4 54.8M-3.2 56L.6 56.4M-3.2 57.8H.6M-2.8 59.6L.6 59.4"),
];

/** @satisfies {Record<string, Layer[]>} */
export const ATTRIBUTES = {
  sword: [
    solid("steel", "M0 8.6L2.5 14V49H-2.5V14Z"),
    flat("white", "M0 9.6V49H-2.2V14.1Z"),
    solid("gold", shaft(50, 1.2)),
    solid("gold", "M-7 46.4Q0 50 7 46.4L7.4 49Q0 53 -7.4 49Z", disc(0, 64.6, 2.1)),
    solid("red", lozenge(0, 49.6, 1.8, 2.2)),
  ],
  heartSceptre: [
    solid("gold", shaft(24)),
    solid("gold", disc(0, 17.6, 6.2), knops(25.4, 36, 47, 65), lozenge(0, 9.8, 1.3, 1.7)),
    solid("white", disc(0, 17.6, 4.7)),
    flat("red", place(SUITS.H, 0, 18, 0.064)),
  ],
  axe: [
    solid("red", shaft(13)),
    solid("steel", "M1 17Q-3 17 -6 12.6C-10 17 -10 24 -6 28.6Q-3 24 1 24L7 20.5Z"),
    line("white", "M-6 15.2Q-9 20.5 -6 26"),
    solid("gold", "M-1.6 15.6H1.6V25.4H-1.6Z", lozenge(0, 11.8, 1.6, 3.2), knops(36, 47, 65)),
  ],
  orb: [
    solid("gold", shaft(26)),
    solid("blue", disc(0, 22, 5.4)),
    solid("gold", "M-5.4 21Q0 22.6 5.4 21V23Q0 24.8 -5.4 23Z", knops(28.8, 38, 47, 65)),
    solid("gold", "M-.9 21.8V14.2H-3.2V12.2H-.9V9.4H.9V12.2H3.2V14.2H.9V21.8Z"),
  ],
  lily: [
    leafyStem,
    solid("white", mirrored("M0 28C1 21 4 16 8 19.6C5.6 20 5.6 26 0 28Z")),
    solid("white", "M0 28C-5 22 -3 16 0 11.6C3 16 5 22 0 28Z"),
    solid("gold", disc(0, 28.2, 2, 1.2), lozenge(0, 21.6, 0.8, 3)),
  ],
  rose: [
    leafyStem,
    solid("green", place(radial(place(LEAF, 0, 0, 0.84, 36), 5), 0, 21)),
    solid("red", place(radial("M0 0L-3.4 -4.6Q-2.6 -7.6 0 -6.4Q2.6 -7.6 3.4 -4.6Z", 5), 0, 21)),
    solid("white", place(radial("M0 0L-3.4 -4.6Q0 -8.4 3.4 -4.6Z", 5), 0, 21, 0.55, 36)),
    solid("gold", disc(0, 21, 1.4)),
  ],
  mirror: [
    solid("gold", shaft(28)),
    solid("gold", disc(0, 21.6, 6.2, 8.2), knops(31, 47, 65), lozenge(0, 11.6, 1.5, 2)),
    solid("steel", disc(0, 21.6, 4.4, 6.4)),
    line("white", "M-2.4 21.4L1 17.4M-1.6 24.4L2.4 19.6"),
  ],
  daisy: [
    leafyStem,
    solid("gold", place(radial("M0 0C-2.2 -4 -2 -6 0 -7.8C2 -6 2.2 -4 0 0Z", 10), 0, 21)),
    solid("red", disc(0, 21, 2.5)),
  ],
  halberd: [
    solid("auburn", shaft(24)),
    solid(
      "steel",
      "M0 8.4L2.2 17L1.2 20.6Q5 21 7 18Q7 25 1.2 25.4V28H-1.2V25.4Q-7 25 -7 18Q-5 21 -1.2 20.6L-2.2 17Z",
    ),
    solid("red", "M-1.4 30H1.4L3 37H-3Z"),
    solid("gold", knops(29, 65)),
  ],
  quill: [
    solid("white", "M0 49C-6 38 -6 20 3.4 9.6C7.4 22 6 38 0 49Z"),
    flat("red", "M-1.6 17.4Q.4 13 3.3 10Q4.8 15 5.2 20L1.2 22Z"),
    line(
      "ink",
      "M0 52C0 40 0 26 3 12",
      repeat(4, (i) => `M-3.4 ${23 + i * 4.6}L.4 ${27.6 + i * 4.6}L4.4 ${24 + i * 4.4}`),
    ),
    solid("gold", "M-.7 48H.7V63L0 66L-.7 63Z"),
  ],
  pennant: [
    solid("red", "M0 17H8V38L4.4 33L0 38Z"),
    flat("gold", lozenge(4.4, 24.6, 2.1, 3.6)),
    solid("gold", shaft(16), lozenge(0, 12.4, 2, 4), disc(0, 66, 1.9, 1.2)),
  ],
  arrow: [
    solid("red", mirrored("M0 37L4 41V50L0 46Z")),
    line("white", mirrored("M1.4 41.4L3.2 43.2M1.4 44L3.2 45.8")),
    solid("gold", shaft(18, 0.7)),
    solid("steel", "M0 9Q3.4 15 4.6 22.4L0 19.4L-4.6 22.4Q-3.4 15 0 9Z"),
  ],
};
