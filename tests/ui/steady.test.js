// The table holds still, whatever appears on it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, until, useBaize } from "../web/harness.js";
import { misfitWords } from "./misfits.js";
import { walkScreens } from "./screens.js";
import { click, command, count, draws, keys, set, skip } from "./support.js";

const baize = useBaize();
const SIZES = [
  { width: 320, height: 568 },
  { width: 844, height: 390 },
  { width: 1280, height: 800 },
];
const DEAD = ["AD-f", "AH-f", ...draws(7), "KH-t1", "draw"];

const piles = ({ page }) =>
  page.$$eval("[data-pile]", (all) => all.map((pile) => pile.getBoundingClientRect().toJSON()));

/** The notices that show, and the cards and piles under them. */
const showing = ({ page }) =>
  page.evaluate(() => {
    const shown = [...document.querySelectorAll(".notice")].filter((notice) =>
      notice.checkVisibility({ visibilityProperty: true }),
    );
    const covered = [...document.querySelectorAll("[data-at], [data-pile]")].filter((card) =>
      shown.some((notice) => {
        const [a, b] = [card, notice].map((it) => it.getBoundingClientRect());
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      }),
    );
    return [shown.map(({ dataset }) => dataset.topic), covered.length];
  });

const open = (player, text) => command(player, { command: "open", text });
const hint = async (player) => {
  for (let times = 0; times < 6; times++) {
    const { answer } = await command(player, { command: "hint" });
    await skip(player, [answer.pointer.move]);
  }
  await player.press("hint");
};

/** For each: the game, what brings the notice, and its topic. */
const NOTICES = [
  ["agnes-bernauer #6", hint, "news"],
  ["spider-4 #1", hint, "news"],
  ["freecell #1", (player) => keys(player, "s"), "news"],
  ["klondike-3 #56", (player) => skip(player, DEAD), "dead"],
  ["klondike-1 #2", (player) => open(player, "klondike-1 #2 beat=100,100"), "challenge"],
  [
    "klondike-1 #3",
    (player) => command(player, { command: "play", move: "draw" }, { command: "restart" }),
    "replaced",
  ],
];

for (const viewport of SIZES) {
  test(`at ${viewport.width}×${viewport.height} notices come singly, move no pile, hide no card, and close`, async (t) => {
    const player = await baize.open(t, { game: "agnes-bernauer", deal: 1, ...PHONE, viewport });
    // A brief notice must not run out while a slow machine looks at it.
    await player.page.evaluate(() => {
      const { setTimeout } = window;
      window.setTimeout = (then, ms, ...rest) => (ms > 2000 ? 0 : setTimeout(then, ms, ...rest));
    });
    async function holds(topic, places) {
      await until(() => showing(player), [[topic], 0]);
      assert.deepEqual(await piles(player), places, topic);
      await click(player, `[data-topic="${topic}"] > .icon-button`);
      assert.equal(await count(player, `[data-topic="${topic}"]`), 0);
      assert.deepEqual(await piles(player), places, topic);
    }
    const first = await piles(player);
    for (const topic of ["welcome", "introduction"]) await holds(topic, first);
    for (const stockLow of [false, true]) {
      await set(player, { stockLow });
      for (const [game, bring, topic] of NOTICES) {
        await open(player, game);
        await command(player, { command: "rewind", to: 0 });
        const places = await piles(player);
        await bring(player);
        await holds(topic, places);
      }
    }
  });
}

test("the most useful notice shows first, and the others wait their turn", async (t) => {
  const player = await baize.open(t, { game: "klondike-3", deal: 56, ...PHONE });
  await skip(player, ["draw"]);
  await command(player, { command: "restart" });
  await keys(player, "m");
  for (const topic of ["news", "replaced", "welcome"]) {
    assert.deepEqual(await showing(player), [[topic], 0]);
    await click(player, `[data-topic="${topic}"] > .icon-button`);
  }
});

test("the coach moves no pile on an upright phone, and keeps the arrangement on its side", async (t) => {
  const order = (places) =>
    places.map((a) => places.map((b) => [Math.sign(a.x - b.x), Math.sign(a.y - b.y)]));
  for (const [width, height, check] of [
    [360, 640, (places) => places],
    [390, 844, (places) => places],
    [844, 390, order],
  ]) {
    const viewport = { width, height };
    const player = await baize.open(t, { game: "klondike-3", deal: 25, ...PHONE, viewport });
    const before = await piles(player);
    await click(player, '[data-open="coach"]');
    await player.page.locator("#stock-map").waitFor();
    await player.page.evaluate(() => new Promise((done) => requestAnimationFrame(done)));
    assert.deepEqual(check(await piles(player)), check(before));
  }
});

for (const viewport of [PHONE.viewport, SIZES[1], SIZES[2]]) {
  test(`with text at 200%, at ${viewport.width}×${viewport.height}, every screen fits and leaves a table`, async (t) => {
    const player = await baize.open(t, { viewport });
    await player.cdp.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
    await until(() => player.page.$eval("html", (it) => getComputedStyle(it).fontSize), "32px");
    const found = [];
    await walkScreens(player, async (screen) => {
      const misfits = await player.page.evaluate(misfitWords, true);
      const { width, height } = await player.page.locator("#table").boundingBox();
      if (Math.min(width, height) < 100) misfits.push("no table");
      found.push(...misfits.map((misfit) => `${screen}: ${misfit}`));
    });
    assert.deepEqual(found, []);
  });
}
