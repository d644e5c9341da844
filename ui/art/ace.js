// The Aces of the classic deck. By custom the Ace of Spades carries the maker's ornament.

import { along, disc, lozenge, mirrored, place, radial, repeat } from "./geometry.js";
import { SUITS } from "./glyphs.js";
import { bold, flat, layersSvg, line, reshaped } from "./paint.js";

const LEAF = "M0 0C-2.4 -2.4 -2 -5.4 0 -8C2 -5.4 2.4 -2.4 0 0Z";

/** Drawn about the origin, in card units. */
function ornamentedSpade() {
  return [
    flat("suit", place(SUITS.S, 0, 0, 0.72)),
    line(
      "gold",
      "M0 -31.4C10 -17 28.8 -7.6 28.8 8C28.8 15.6 23.6 21 17.2 21C9 21 4 15 0 8C-4 15 -9 21 -17.2 21C-23.6 21 -28.8 15.6 -28.8 8C-28.8 -7.6 -10 -17 0 -31.4Z",
    ),
    bold(
      "white",
      mirrored(
        "M0 6C3 -3 10 -6 16 -3.6C25 0 26 13 19 15.6C13 17.6 8.6 11.6 12 7.6C14.4 5 18.6 6.6 18 9.6",
      ),
    ),
    flat(
      "white",
      mirrored(
        disc(16.6, 9.8, 1.6) +
          place(LEAF, 3, -5, 1.2, 36) +
          place(LEAF, 9, -1.6, 0.8, 118) +
          place(LEAF, 1, 31.6, 0.55, 62),
      ),
    ),
    flat(
      "gold",
      place(LEAF, 0, -2, 2.3),
      lozenge(0, 26.6, 1.4, 3.4),
      mirrored(along(disc(0, 0, 0.6), 4, "M2 -22C5 -18 8 -15 12 -12")),
    ),
    flat(
      "gold",
      mirrored(place(LEAF, 3, -41, 0.9, 70) + disc(13.6, -44, 0.9)),
      place(LEAF, 0, -41, 1.2),
      disc(0, -39.4, 1.1),
    ),
    bold(
      "gold",
      mirrored(
        "M0 44C8 38 16 47 26 43C33 40 33 32 28 32C24.6 32 24 36.6 27.4 37M24 -14C33 -12 37 -20 33 -24C30 -26.6 26 -24 27.6 -21.4M24 -14C17 -18 14 -26 18 -30C21 -32.6 24 -29 21.6 -27",
      ),
    ),
    flat(
      "gold",
      lozenge(0, 46.6, 1.8, 2.8),
      mirrored(
        place(LEAF, 9, 42.4, 0.85, 128) +
          place(LEAF, 30, -14, 0.9, 128) +
          disc(27.6, 36.6, 1.1) +
          disc(28, -21.6, 1.1) +
          disc(21.4, -27.2, 1.1),
      ),
    ),
  ];
}

/** @param {string} suit */
export function aceSvg(suit) {
  if (suit === "S")
    return layersSvg(reshaped(ornamentedSpade(), (path) => place(path, 50, 70, 0.9)));
  const halo = [
    line("gold", disc(0, 0, 31)),
    flat(
      "gold",
      radial(lozenge(0, -35, 1.7, 3.6), 4),
      radial(
        repeat(9, (i) => place(disc(0, -33.6, 0.55), 0, 0, 1, 9 + i * 9)),
        4,
      ),
    ),
  ];
  return (
    layersSvg(reshaped(halo, (path) => place(path, 50, 70))) +
    `<path class="art-pip" d="${place(SUITS[suit], 50, suit === "H" ? 72 : suit === "C" ? 68.5 : 70, 0.42)}"/>`
  );
}
