// What lies on the table in each of the Help's figures. Distances are in card widths.

import { INDEX_STRIP, INDEX_WIDTH } from "../art/index.js";

/**
 * `value` is a card, or the rank that marks a slot.
 * @typedef {{ x: number, y: number, width?: number } & (
 *   | { kind: "card" | "back" | "slot" | "arrow", value?: string, ringed?: boolean }
 *   | { kind: "label", name: Label }
 * )} Piece
 */
/**
 * @typedef {"stock" | "waste" | "foundations" | "reserve" | "freeCells" | "columns"
 *   | "turn1" | "turn3" | "bernauer" | "sorel"} Label
 */
/** @typedef {keyof typeof SCENES} Scene */

export const CARD_HEIGHT = 1.4;
export const LABEL_HEIGHT = 0.5;

const PITCH = 1.14;
const FACE_UP_STEP = CARD_HEIGHT * INDEX_STRIP.compact + 0.03;
const FACE_DOWN_STEP = 0.13;

/**
 * @param {number} x
 * @param {number} y
 * @param {string} cards most buried first, with "#" for one that is face down
 * @returns {Piece[]}
 */
function column(x, y, cards) {
  let top = y;
  return cards.split(" ").map((value) => {
    /** @type {Piece} */
    const piece = { kind: value === "#" ? "back" : "card", x, y: top, value };
    top += value === "#" ? FACE_DOWN_STEP : FACE_UP_STEP;
    return piece;
  });
}

/**
 * @param {number} y
 * @param {string[]} columns
 */
const row = (y, columns) => columns.flatMap((cards, i) => column(i * PITCH, y, cards));

/**
 * @param {number} x
 * @param {number} y
 * @param {string} cards
 * @returns {Piece[]}
 */
const fan = (x, y, cards, step = INDEX_WIDTH.compact) =>
  cards.split(" ").map((value, i) => ({ kind: "card", x: x + i * step, y, value }));

/** @type {(x: number, y: number, width: number, name: Label) => Piece} */
const label = (x, y, width, name) => ({ kind: "label", x, y, width, name });

/** @type {(place: number, value: string) => Piece} */
const foundation = (place, value) => ({ kind: "slot", x: place * PITCH, y: LABEL_HEIGHT, value });

/** @type {(x: number, y: number) => Piece} */
const arrow = (x, y) => ({ kind: "arrow", x, y });

/** @param {number} piles */
const span = (piles) => (piles - 1) * PITCH + 1;

/** @satisfies {Record<string, Piece[]>} */
export const SCENES = {
  klondikeTable: [
    label(0, 0, 1, "stock"),
    label(PITCH, 0, 1, "waste"),
    label(3 * PITCH, 0, span(4), "foundations"),
    ...row(LABEL_HEIGHT, ["#", "9D"]),
    ...[3, 4, 5, 6].map((place) => foundation(place, "A")),
    label(0, 2.05, span(7), "columns"),
    ...row(
      2.55,
      ["KH", "4S", "TC", "7D", "QS", "2H", "8C"].map((card, i) => "# ".repeat(i) + card),
    ),
  ],
  agnesTable: [
    label(0, 0, 1, "stock"),
    label(3 * PITCH, 0, span(4), "foundations"),
    ...column(0, LABEL_HEIGHT, "#"),
    ...column(4 * PITCH, LABEL_HEIGHT, "5D"),
    ...[3, 5, 6].map((place) => foundation(place, "5")),
    label(0, 2.05, span(7), "reserve"),
    ...row(2.55, ["9C", "QH", "2S", "6D", "AC", "8H", "JS"]),
    label(0, 4.1, span(7), "columns"),
    ...row(4.6, [
      "7S",
      "3H TD",
      "KC 5H 4C",
      "8D 2C JH 9S",
      "6C AH QS 3D KD",
      "TS 4H 7C 9H 5S 2D",
      "JD 8S 3C KH 6H TC QC",
    ]),
  ],
  freecellTable: [
    label(0, 0, span(4), "freeCells"),
    label(4 * PITCH, 0, span(4), "foundations"),
    ...column(0, LABEL_HEIGHT, "TC"),
    ...[1, 2, 3].map((place) => foundation(place, "")),
    ...[4, 5, 6, 7].map((place) => foundation(place, "A")),
    label(0, 2.05, span(8), "columns"),
    ...row(2.55, [
      "JD KD 2S 4C 3S 6D 6S",
      "2D KC KS 5C TD 8S 9C",
      "9H 9S 9D TS 4S 8D 2H",
      "JC 5S QD QH TH QS 6H",
      "5D AD JS 4H 8H 6C",
      "7H QC AS AC 2C 3D",
      "7C KH AH 4D JH 8C",
      "5H 3H 3C 7S 7D",
    ]),
  ],
  spiderTable: [
    label(0, 0, span(2), "stock"),
    // Its cards are smaller than the others', and its labels are not.
    ...column(PITCH / 2, 0.7, "#"),
    label(0, 2.05, span(10), "columns"),
    ...row(
      2.75,
      "9S 4H KS 7H 8S 2S JH 5S QS 4S"
        .split(" ")
        .map((card, i) => "# ".repeat(i < 4 ? 5 : 4) + card),
    ),
  ],
  suitRun: [...column(0, 0, "# 9S 8H 7H"), arrow(1.15, 0.5), ...column(2.3, 0, "# TH 9H")],
  run: [...column(0, 0, "# 8H 7C"), arrow(1.15, 0.5), ...column(2.3, 0, "# TD 9S")],
  wrap: [...column(0, 0, "KC QH"), arrow(1.15, 0.2), ...column(2.3, 0, "2S AD")],
  baseOrder: fan(0, 0, "5D 6D 7D 8D 9D TD JD QD KD AD 2D 3D 4D"),
  rings: [
    ...column(0, 0, "6D"),
    arrow(1.05, 0),
    ...fan(2.1, 0, "7S 7H 7C", 1.3).map((piece, i) => ({ ...piece, ringed: i !== 1 })),
  ],
  landingPlace: [...column(0, 0, "# # # 4C"), arrow(1.15, 0.4), ...column(2.3, 0, "6S 5H")],
  turns: [
    label(0, 0, span(2), "turn1"),
    ...row(LABEL_HEIGHT, ["#", "AS"]),
    label(3, 0, span(2) + 2 * INDEX_WIDTH.compact, "turn3"),
    ...column(3, LABEL_HEIGHT, "#"),
    ...fan(3 + PITCH, LABEL_HEIGHT, "AS 9H JC"),
  ],
  twoAgneses: [
    label(0, 0, 2, "bernauer"),
    ...column(0.5, LABEL_HEIGHT, "9S 8H 7C"),
    label(2.2, 0, 2, "sorel"),
    ...column(2.7, LABEL_HEIGHT, "9S 8C 7S"),
  ],
  dealing: row(0, ["KH", "# 4S", "# # TC", "# # #", "# # #", "# # #", "# # #"]),
};
