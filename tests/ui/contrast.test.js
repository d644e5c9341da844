// WCAG 2.2 AA for every pair of colours that a theme puts together, read from the stylesheets.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { THEMES } from "../../ui/art/index.js";

const TEXT = 4.5;
const GRAPHIC = 3;
const HEX = /#[0-9a-f]{6,8}\b/g;

/** @type {[foreground: string, grounds: string[], ratio: number][]} */
const PAIRS = [
  ["on-cloth", ["cloth", "slot"], TEXT],
  ["on-cloth-soft", ["cloth", "slot"], TEXT],
  ["slot-edge", ["cloth"], GRAPHIC],
  ["ring", ["cloth", "slot"], GRAPHIC],
  ["focus", ["cloth", "bar", "panel", "panel-raised"], GRAPHIC],
  ["on-bar", ["bar"], TEXT],
  ["on-panel", ["panel", "panel-raised"], TEXT],
  ["on-panel-soft", ["panel", "panel-raised"], TEXT],
  ["control-edge", ["panel", "panel-raised"], GRAPHIC],
  ["accent", ["panel", "panel-raised", "bar"], TEXT],
  ["on-accent", ["accent"], TEXT],
  ["good", ["panel", "panel-raised", "bar"], TEXT],
  ["bad", ["panel", "panel-raised", "bar"], TEXT],
];

/**
 * The declarations of the first rule with this selector, without their leading dashes.
 * @param {string} sheet
 * @param {string} selector
 * @returns {Record<string, string>}
 */
function declarations(sheet, selector) {
  const css = readFileSync(new URL(`../../ui/styles/${sheet}`, import.meta.url), "utf8");
  const body = css.split(`${selector} {`)[1]?.split("}")[0];
  assert.ok(body, `${sheet} has no rule for ${selector}`);
  return Object.fromEntries(
    [...body.matchAll(/(?:--)?([\w-]+):\s*([^;]+);/g)].map((match) => match.slice(1)),
  );
}

/** @param {string} id */
const themeOf = (id) => declarations("themes.css", `[data-theme="${id}"]`);

/**
 * Red, green and blue from 0 to 1, after laying a colour that may be translucent on a ground.
 * @param {string} hex
 */
function paint(hex, ground = [0, 0, 0]) {
  const [red, green, blue, alpha = 1] = (hex.match(/\w\w/g) ?? []).map(
    (pair) => parseInt(pair, 16) / 255,
  );
  return [red, green, blue].map((value, i) => value * alpha + ground[i] * (1 - alpha));
}

/** @param {number[]} colour */
function luminance(colour) {
  const [red, green, blue] = colour.map((c) =>
    c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/**
 * @param {number[]} one
 * @param {number[]} other
 */
function contrast(one, other) {
  const levels = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(...levels) / Math.min(...levels);
}

/**
 * Every shade that a ground takes: the cloth is lit unevenly, and shows through a slot.
 * @param {Record<string, string>} theme
 * @param {string} ground
 */
function shades(theme, ground) {
  const cloth = paint(theme.cloth);
  const lit = [
    cloth,
    ...(theme["cloth-image"].match(HEX) ?? []).map((light) => paint(light, cloth)),
  ];
  return ground === "cloth" ? lit : lit.map((shade) => paint(theme[ground], shade));
}

const twoInks = declarations("art.css", ":root");

/** @param {Record<string, string>} theme */
function fourInksOf(theme) {
  const inks = { ...twoInks, ...declarations("art.css", "[data-four-colour]") };
  for (const [suit, ink] of Object.entries(inks)) {
    inks[suit] = ink.replace(/var\(--(.+)\)/, (_, name) => theme[name]);
  }
  return inks;
}

test("the measure agrees with WCAG's known ratios", () => {
  assert.equal(contrast(paint("#000000"), paint("#ffffff")).toFixed(1), "21.0");
  assert.equal(contrast(paint("#767676"), paint("#ffffff")).toFixed(2), "4.54");
});

for (const id of THEMES) {
  const theme = themeOf(id);

  test(`${id} sets every variable, so that a nested preview inherits none`, () => {
    assert.deepEqual(Object.keys(theme).sort(), Object.keys(themeOf(THEMES[0])).sort());
  });

  test(`${id} has legible text and controls`, () => {
    const failures = PAIRS.flatMap(([foreground, grounds, needed]) =>
      grounds.flatMap((ground) => {
        const worst = Math.min(
          ...shades(theme, ground).map((shade) => contrast(paint(theme[foreground]), shade)),
        );
        return worst >= needed ? [] : [`${foreground} on ${ground}: ${worst.toFixed(2)}`];
      }),
    );
    assert.deepEqual(failures, []);
  });

  test(`${id} has legible suits in both decks`, () => {
    for (const [suit, ink] of [...Object.entries(twoInks), ...Object.entries(fourInksOf(theme))]) {
      assert.ok(contrast(paint(ink), paint(theme.paper)) >= TEXT, `${suit} in ${ink}`);
    }
  });

  test(`${id} sets a card apart from the cloth, by its paper or its edge`, () => {
    for (const shade of shades(theme, "cloth")) {
      assert.ok(
        [theme.paper, theme["card-edge"]].some(
          (colour) => contrast(paint(colour), shade) >= GRAPHIC,
        ),
      );
    }
  });
}

test("four colours keep the red suits warm, and the black suits cool and darker", () => {
  const fourInks = fourInksOf(themeOf(THEMES[0]));
  const [clubs, diamonds, hearts, spades] = ["clubs", "diamonds", "hearts", "spades"].map((suit) =>
    paint(fourInks[`ink-${suit}`]),
  );
  assert.equal(new Set(Object.values(fourInks)).size, 4);
  for (const [red, green, blue] of [diamonds, hearts]) assert.ok(red > 2 * Math.max(green, blue));
  for (const [red, , blue] of [clubs, spades]) assert.ok(blue >= red);
  assert.ok(
    Math.max(luminance(clubs), luminance(spades)) <
      Math.min(luminance(diamonds), luminance(hearts)),
  );
});
