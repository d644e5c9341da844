import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { mapPath } from "../../ui/art/geometry.js";
import { backSvg, faceSvg, INDEX_STRIP, INDEX_WIDTH, THEMES } from "../../ui/art/index.js";
import { SCENES } from "../../ui/help/scenes.js";
import { TOPICS } from "../../ui/help/topics.js";
import { loadWords } from "../../ui/text/index.js";
import { Engine } from "../web/engine.js";

const STYLES = /** @type {const} */ (["classic", "compact", "large"]);
const DECK = [..."CDHS"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
const FACES = STYLES.flatMap((style) => DECK.map((card) => faceSvg(card, style)));

/**
 * @param {string} svg
 * @param {string} className
 */
const pathOf = (svg, className) => svg.split(`class="${className}" d="`)[1].split('"')[0];

/**
 * The box around the ends of a path's segments, in the top half of the card.
 * @param {string} path
 */
function upperBox(path) {
  const points = [...path.matchAll(/([-.\d]+) ([-.\d]+)(?=[A-Z])/g)]
    .map(([, x, y]) => [Number(x), Number(y)])
    .filter(([, y]) => y < 70);
  assert.ok(points.length > 0);
  const ys = points.map(([, y]) => y);
  return {
    right: Math.max(...points.map(([x]) => x)),
    top: Math.min(...ys),
    bottom: Math.max(...ys),
  };
}

test("moving a path keeps its level and upright lines attached", () => {
  assert.equal(
    mapPath("M1 2H3V-.5Z", (x, y) => [y, x * 2]),
    "M2 2L2 6L-0.5 6Z",
  );
});

test("every face and every back is different", () => {
  assert.equal(
    new Set(FACES.map((svg) => svg.replace(/^<svg[^>]*>/, ""))).size,
    52 * STYLES.length,
  );
  assert.equal(new Set(THEMES.map(backSvg)).size, 8);
});

test("every theme that the engine offers has a back", () => {
  assert.deepEqual(new Engine().run("view").view.themes, THEMES);
});

test("a classic number card has as many pips as its rank", () => {
  for (const card of DECK) {
    const count = "23456789T".indexOf(card[0]) + 2;
    if (count < 2) continue;
    assert.equal(pathOf(faceSvg(card, "classic"), "art-pip").match(/M/g)?.length, count, card);
  }
});

test("a covered card shows its whole rank and suit", () => {
  for (const style of STYLES) {
    for (const card of DECK) {
      const svg = faceSvg(card, style);
      const [rank, suit] = ["art-rank", "art-index-suit"].map((part) =>
        upperBox(pathOf(svg, part)),
      );
      assert.ok(Math.max(rank.bottom, suit.bottom) <= 140 * INDEX_STRIP[style], `${style} ${card}`);
      // A compact card shows its suit at the left by its pip instead.
      const right = style === "classic" ? suit.right : rank.right;
      assert.ok(right <= 100 * INDEX_WIDTH[style], `${style} ${card}`);
    }
  }
});

test("a compact rank is 14 px tall on a card 47 px wide", () => {
  for (const card of DECK) {
    const { top, bottom } = upperBox(pathOf(faceSvg(card, "compact"), "art-rank"));
    assert.ok((bottom - top) * 0.47 >= 14, card);
  }
});

test("faces are a few plain paths, with no ids, inline styles or broken numbers", () => {
  for (const svg of FACES) {
    assert.match(svg, /^<svg [^>]*>(<path class="[\w -]+" d="M[MLHVCSQZ\d. -]+"\/>){1,56}<\/svg>$/);
  }
});

test("the stylesheet knows every paint that a face uses", () => {
  const css = readFileSync(new URL("../../ui/styles/art.css", import.meta.url), "utf8");
  const colours = new Set(FACES.join("").match(/(?<=art-(?:solid|flat|line|bold) )art-\w+/g));
  // The suit's colour is inherited.
  assert.deepEqual(
    [...colours].filter((name) => !css.includes(`.${name} {`)),
    ["art-suit"],
  );
});

test("a back needs nothing from the page, since it is used as an image", () => {
  for (const svg of THEMES.map(backSvg)) {
    assert.match(svg, /^<svg xmlns=/);
    assert.doesNotMatch(svg, /var\(|class=|currentColor|style|NaN|undefined/);
  }
});

test("the Help uses every scene, and no scene holds a card that the deck lacks", async () => {
  await loadWords("table", "panels", "help");
  globalThis.document = { documentElement: { lang: "en" } };
  const used = Object.values(TOPICS)
    .flatMap((blocksOf) => blocksOf())
    .flatMap((block) => (typeof block === "object" && "scene" in block ? [block.scene] : []));
  assert.deepEqual(used.sort(), Object.keys(SCENES).sort());
  for (const piece of Object.values(SCENES).flat()) {
    if (piece.kind === "card") assert.ok(DECK.includes(piece.value ?? ""), piece.value);
  }
});

test("the Help's Agnes table is a possible deal", () => {
  const cards = SCENES.agnesTable
    .filter((piece) => piece.kind === "card")
    .map((piece) => piece.value);
  assert.equal(cards.length, 36);
  assert.equal(new Set(cards).size, 36);
});
