// Made-up tables with the tallest columns that each game allows.

const RANKS = "A23456789TJQK";

/** A run in building order, from a King down and round again. */
const run = (length) =>
  Array.from({ length }, (_, i) => ({
    face: RANKS[12 - (i % 13)] + "SHCD"[(i % 2) + 2 * Math.floor(i / 26)],
    isInner: i > 0 && i < length - 1,
  }));
const hidden = (length) => Array.from({ length }, () => ({ face: null, isInner: false }));
const loose = (length) =>
  Array.from({ length }, (_, i) => ({ face: RANKS[i % 13] + "DC"[i % 2], isInner: false }));

const down = (hidden, shown, most = shown) => ({ towards: "down", hidden, shown, most });

const pile = (id, role, x, row, fan = null) => ({
  id,
  role,
  number: Number(id.slice(1)) || null,
  suit: role === "foundation" ? id[1] : null,
  takes: null,
  place: { x, row, fan },
});
const several = (length, make) => Array.from({ length }, (_, i) => make(i, i + 1));
const stock = pile("stock", "stock", 0, 0);
const foundations = (x) => several(4, (i) => pile(`f${"CDHS"[i]}`, "foundation", x + i, 0));
const columns = (count, row, fan) => several(count, (x, n) => pile(`t${n}`, "column", x, row, fan));

function tableOf(piles, contents, rest) {
  let id = 0;
  const numbered = (cards) => cards.map((card) => ({ ...card, id: id++, lift: null }));
  return {
    piles: piles.map((one) => ({ ...one, cards: numbered(contents[one.id] ?? []) })),
    ...{ draw: null, dealsLeft: null, rankOrder: null, legend: null, ...rest },
  };
}

/** Six hidden cards under King to Ace. */
export function tallKlondike(turn = 3) {
  const waste = pile("waste", "waste", 1, 0, { ...down(0, turn - 1), towards: "right" });
  return tableOf([stock, waste, ...foundations(3), ...columns(7, 1, down(6, 12))], {
    stock: hidden(24),
    waste: loose(9),
    t7: [...hidden(6), ...run(13)],
  });
}

/** Six cards in no order under a run, with every cell as full as the deals so far can make it. */
export function tallAgnes(height = 28, dealsLeft = 0) {
  const cells = several(7, (x, number) => {
    const most = number <= 2 ? 3 : 2;
    return pile(`r${number}`, "cell", x, 1, down(0, Math.min(3 - dealsLeft, most), most));
  });
  const filled = cells.map(({ id, place }) => [id, loose(place.fan.shown + 1)]);
  const contents = { ...Object.fromEntries(filled), t7: [...loose(6), ...run(height - 6)] };
  const used = Object.values(contents).flat().length;
  return tableOf(
    [stock, ...cells, ...foundations(3), ...columns(7, 2, down(0, 8))],
    { ...contents, stock: hidden(52 - used) },
    { dealsLeft, rankOrder: [...RANKS], legend: { x: 1, row: 0, width: 2 } },
  );
}

/** Tables in the shapes of games that Baize does not play. */
export const OTHER_SHAPES = {
  FreeCell: tableOf(
    [
      ...several(4, (x, number) => pile(`c${number}`, "freeCell", x, 0)),
      ...foundations(4),
      ...columns(8, 1, down(0, 12)),
    ],
    { c1: loose(1), c4: loose(1), fS: loose(13), t1: loose(18), t8: [...loose(6), ...run(13)] },
  ),
  Spider: tableOf(
    [
      stock,
      ...several(8, (i, number) => pile(`f${number}`, "finished", 2 + i, 0)),
      ...columns(10, 1, down(5, 16)),
    ],
    { stock: hidden(50), f8: run(13), t1: loose(6), t10: [...hidden(5), ...run(30)] },
    { dealsLeft: 5 },
  ),
  Yukon: tableOf([...foundations(3), ...columns(7, 1, down(6, 16))], {
    fC: loose(13),
    t1: loose(9),
    t7: [...hidden(6), ...loose(24)],
  }),
};
