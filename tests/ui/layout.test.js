import assert from "node:assert/strict";
import { test } from "node:test";
import { INDEX_STRIP, INDEX_WIDTH } from "../../ui/art/index.js";
import { dropUnder, spotAt } from "../../ui/table/hit.js";
import { layOut } from "../../ui/table/layout.js";
import { OTHER_SHAPES, tallAgnes, tallKlondike } from "./tables.js";

const USUAL = { largePrint: false, leftHanded: false, stockLow: false };
const PREFERENCES = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => ({
  largePrint: !!(bits & 1),
  leftHanded: !!(bits & 2),
  stockLow: !!(bits & 4),
}));
const LENGTHS = [215, 320, 360, 412, 460, 540, 640, 736, 820, 1024, 1280, 1920, 2160, 3840];
const SIZES = LENGTHS.flatMap((width) => LENGTHS.map((height) => ({ width, height })));
const TABLES = [tallKlondike(1), tallKlondike(3), tallAgnes(28, 0), tallAgnes(20, 3)];
/** What the bars leave of a 360×640 screen, held either way. */
const PHONES = [
  { width: 360, height: 540 },
  { width: 540, height: 360 },
];

function everyLayout(check) {
  for (const size of SIZES) {
    for (const [name, table] of Object.entries({ ...TABLES, ...OTHER_SHAPES })) {
      for (const preferences of PREFERENCES) {
        const where = JSON.stringify({ name, size, preferences });
        check(layOut(size, table, preferences), where);
      }
    }
  }
}

function extent({ slot, cards }) {
  const boxes = [slot, ...cards];
  const [x, y] = ["x", "y"].map((axis) => Math.min(...boxes.map((box) => box[axis])));
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  return { x, y, width, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
}

const isInside = ({ x, y, width, height }, size) =>
  x >= 0 && y >= 0 && x + width <= size.width && y + height <= size.height;
const overlaps = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const steps = ({ cards }) => cards.slice(1).map(({ y }, i) => y - cards[i].y);
/** Places are whole pixels, so a strip may be one short. */
const strip = ({ style, card }) => INDEX_STRIP[style] * card.height - 1;

test("every card lies on the table, at any size", () => {
  everyLayout(({ piles, size }, where) => {
    for (const [id, pile] of piles) assert.ok(isInside(extent(pile), size), `${id} in ${where}`);
  });
});

test("no pile touches another, or the order of ranks", () => {
  everyLayout(({ piles, legend }, where) => {
    const areas = [...piles].map(([id, pile]) => [id, extent(pile)]);
    if (legend) areas.push(["legend", legend]);
    for (const [i, [id, area]] of areas.entries()) {
      for (const [other, otherArea] of areas.slice(i + 1)) {
        assert.ok(!overlaps(area, otherArea), `${id} and ${other} in ${where}`);
      }
    }
  });
});

test("covered cards in the cells and the fanned waste can be read", () => {
  everyLayout((layout, where) => {
    for (const [id, pile] of layout.piles) {
      if (id[0] === "r")
        assert.ok(
          steps(pile).every((step) => step >= strip(layout)),
          where,
        );
    }
    const fan = layout.piles.get("waste")?.cards.filter(({ buried }) => !buried) ?? [];
    const across = INDEX_WIDTH[layout.style] * layout.card.width - 1;
    for (const [i, { x, y }] of fan.slice(1).entries()) {
      assert.ok(x - fan[i].x >= across || y - fan[i].y >= strip(layout), where);
    }
  });
});

test("an upright phone's cards fill its width, and a desktop's tallest column its height", () => {
  for (const table of TABLES) {
    assert.equal(layOut(PHONES[0], table, USUAL).card.width, 47);
    const column = layOut({ width: 1280, height: 748 }, table, USUAL).piles.get("t7");
    assert.ok(column.cards.at(-1).y + column.slot.height > 735);
  }
});

test("a table of any shape fills an upright phone's width, and keeps its columns in order", () => {
  for (const [name, table] of Object.entries(OTHER_SHAPES)) {
    const { piles } = layOut(PHONES[0], table, USUAL);
    const columns = [...piles.values()].filter(({ view }) => view.role === "column");
    const edges = columns.flatMap(({ slot }) => [slot.x, slot.x + slot.width]);
    assert.deepEqual(
      edges,
      edges.toSorted((a, b) => a - b),
      name,
    );
    assert.ok(edges.at(-1) - edges[0] > 0.95 * PHONES[0].width, name);
  }
});

test("narrow cards and large print use the compact face, wide cards the classic", () => {
  const desktop = { width: 1280, height: 748 };
  assert.equal(layOut(PHONES[0], TABLES[0], USUAL).style, "compact");
  assert.equal(layOut(desktop, TABLES[0], USUAL).style, "classic");
  assert.equal(layOut(desktop, TABLES[0], { ...USUAL, largePrint: true }).style, "compact");
});

test("on a phone, large print has a face of its own, on cards that are hardly smaller", () => {
  for (const size of PHONES) {
    for (const table of TABLES) {
      const [usual, large] = [false, true].map((largePrint) =>
        layOut(size, table, { ...USUAL, largePrint }),
      );
      assert.equal(large.style, "large");
      assert.ok(large.card.width >= 0.9 * usual.card.width);
    }
  }
});

test("all of King to Ace over six hidden cards can be read on a phone, held either way", () => {
  for (const size of [...PHONES, { width: 1280, height: 748 }]) {
    const layout = layOut(size, tallKlondike(), USUAL);
    const faceUp = steps(layout.piles.get("t7")).slice(6);
    assert.ok(Math.min(...faceUp) >= strip(layout), JSON.stringify(size));
  }
});

test("in a column that cannot fit, only the inner cards of the run tighten", () => {
  for (const size of PHONES) {
    const layout = layOut(size, tallAgnes(28), USUAL);
    const isReadable = steps(layout.piles.get("t7")).map((step) => step >= strip(layout));
    assert.deepEqual(isReadable, [...Array(7).fill(true), ...Array(20).fill(false)]);
  }
});

test("a press makes any card of a crowded column readable, and keeps it on the table", () => {
  for (const size of PHONES) {
    for (let index = 0; index < 27; index++) {
      const layout = layOut(size, tallAgnes(28), USUAL, { pile: "t7", index });
      assert.ok(steps(layout.piles.get("t7"))[index] >= strip(layout));
      assert.ok(isInside(extent(layout.piles.get("t7")), size));
    }
  }
});

test("left-handed swaps the sides, and a low stock is in the bottom corner", () => {
  for (const size of PHONES) {
    for (const table of TABLES) {
      const slot = (id, changes) =>
        layOut(size, table, { ...USUAL, ...changes }).piles.get(id).slot;
      assert.ok(slot("stock", {}).x < slot("fC", {}).x);
      assert.ok(slot("stock", { leftHanded: true }).x > slot("fS", { leftHanded: true }).x);
      const low = slot("stock", { stockLow: true });
      assert.ok(low.x > size.width / 2 && low.y > size.height / 2);
    }
  }
});

test("a card lands on the legal pile that it overlaps most, however little", () => {
  const layout = layOut(PHONES[0], tallKlondike(), USUAL);
  const slot = (id) => layout.piles.get(id).slot;
  const landing = (piles, over, shift) => {
    const card = { ...slot(over), x: slot(over).x + shift * layout.card.width };
    const drops = piles.map((pile) => ({ pile }));
    return dropUnder(layout, drops, card, slot("waste"))?.pile;
  };
  assert.equal(landing(["t3"], "t3", 2 / 3), "t3");
  assert.equal(landing(["t3", "t4"], "t3", 2 / 3), "t4");
  assert.equal(landing(["t3"], "t3", 1.1), undefined);
  assert.equal(landing(["fS"], "fC", 0), "fS");
});

test("a press finds the card that shows there", () => {
  const layout = layOut(PHONES[0], tallKlondike(), USUAL);
  for (const [index, { x, y }] of layout.piles.get("t7").cards.entries()) {
    assert.deepEqual(spotAt(layout, { x: x + 9, y: y + 1 }), { pile: "t7", index });
  }
  assert.equal(spotAt(layout, { x: 60, y: 500 }), null);
});
