// What the page shows at each size. contrast.test.js has the colours, layout.test.js the geometry.

import assert from "node:assert/strict";
import { test } from "node:test";
import { rankSvg } from "../../ui/art/index.js";
import { PHONE, until, useBaize } from "../web/harness.js";
import { click, command, count, GAMES, MOVING, openWin, playUntil, set } from "./support.js";
import { tallAgnes, tallKlondike } from "./tables.js";

const baize = useBaize();
const SCREENS = [
  [320, 568],
  [568, 320],
  [360, 640],
  [640, 360],
  [844, 390],
  [320, 320],
  [768, 1024],
  [720, 500],
  [720, 600],
  [1080, 700],
  [3840, 2160],
];

async function resize({ page }, width, height) {
  await page.setViewportSize({ width, height });
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
}

const show = (player, table) =>
  player.inPage(
    async ({ state }, table) => (await import("./main.js")).preview(state, table),
    table,
  );

/** Names whatever is off the screen, cut short, or too small for a finger. */
const misfits = ({ page }) =>
  page.evaluate(() => {
    const found = [];
    const root = document.documentElement;
    if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) found.push("scrolls");
    for (const element of document.querySelectorAll("[data-at], button, [data-stat]")) {
      const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
      if (width === 0) continue;
      const name = element.dataset.at ?? element.ariaLabel ?? element.textContent;
      const room = element
        .closest("#table, #tray, #status, #actions, #stage")
        .getBoundingClientRect();
      const isOut =
        left < room.left - 0.5 ||
        top < room.top - 0.5 ||
        right > Math.min(room.right, innerWidth) + 0.5 ||
        bottom > Math.min(room.bottom, innerHeight) + 0.5;
      if (isOut) found.push(`${name} is outside`);
      if (element.tagName !== "BUTTON") continue;
      if (Math.min(width, height) < 43.9) found.push(`${name} is small`);
      if (element.scrollWidth > element.clientWidth + 1) found.push(`${name} is cut`);
    }
    return found;
  });

test("nothing scrolls, clips or is too small to touch, from 320 px to 4K", async (t) => {
  const player = await baize.open(t, { game: "klondike-3", deal: 4294967295, ...PHONE });
  for (const [width, height] of SCREENS) {
    await resize(player, width, height);
    for (const table of [tallKlondike(), tallAgnes(20, 1), tallAgnes(28), null]) {
      await show(player, table);
      assert.deepEqual(await misfits(player), [], `${width}×${height}`);
    }
  }
});

test("the coach's tray and the win panel fit every screen too", async (t) => {
  const player = await openWin(baize, t, "klondike-3", PHONE);
  const fitEverywhere = async () => {
    for (const [width, height] of SCREENS) {
      await resize(player, width, height);
      assert.deepEqual(await misfits(player), [], `${width}×${height}`);
    }
    await resize(player, 360, 640);
  };
  await playUntil(player, (view) => view.canFinish);
  await fitEverywhere();
  await click(player, '[data-open="coach"]');
  await click(player, '[data-ask="timeline"]');
  await fitEverywhere();
  await command(player, { command: "finish" });
  await fitEverywhere();
});

test("on a 360 px screen every rank is 14 px tall, and no column card hides its suit", async (t) => {
  const player = await baize.open(t, { game: "agnes-bernauer", deal: 3, ...PHONE });
  for (const table of [null, tallKlondike()]) {
    await show(player, table);
    const cards = await player.page.$$eval('[data-card][data-at^="t"]', (cards) =>
      cards.map((card) => {
        const [rank, suit] = [".art-rank", ".art-index-suit"].map((part) =>
          card.querySelector(part).getBoundingClientRect(),
        );
        const cover = card.nextElementSibling?.getBoundingClientRect().top ?? Infinity;
        return { rank: rank.height, hidden: Math.max(rank.bottom, suit.bottom) - cover };
      }),
    );
    assert.ok(cards.length >= 13);
    assert.deepEqual(
      cards.filter(({ rank, hidden }) => rank < 14 || hidden > 0),
      [],
    );
  }
});

test("large print makes ranks and suits a quarter taller on a phone, held either way", async (t) => {
  const player = await baize.open(t, { game: "klondike-1", deal: 1, ...PHONE });
  const heights = () =>
    player.page.$$eval('[data-card="AS"] :is(.art-rank, .art-index-suit)', (parts) =>
      parts.map((part) => part.getBoundingClientRect().height),
    );
  for (const [width, height] of SCREENS.slice(0, 5)) {
    await resize(player, width, height);
    await set(player, { largePrint: false });
    const usual = await heights();
    await set(player, { largePrint: true });
    const grew = (await heights()).map((large, i) => large >= 1.25 * usual[i]);
    assert.deepEqual(grew, [true, true], `${width}×${height}`);
  }
});

test("holding a crowded column spreads it, and plays nothing", async (t) => {
  const player = await baize.open(t, { game: "agnes-bernauer", deal: 3, ...PHONE });
  await show(player, tallAgnes(28));
  const shownOf15th = () =>
    player.page.$$eval('[data-at="t7"]', (cards) => {
      const [own, next] = cards.slice(15).map((card) => card.getBoundingClientRect());
      return { x: own.x + 9, y: own.y + 1, isReadable: next.y - own.y >= 17 };
    });
  const { x, y, isReadable } = await shownOf15th();
  assert.equal(isReadable, false);
  await player.touch("touchStart", { x, y });
  await until(async () => (await shownOf15th()).isReadable);
  await player.touch("touchEnd");
  assert.equal(await player.stat("moves"), "0");
});

test("a hint lays nothing over the card that it names", async (t) => {
  const player = await baize.open(t, { game: "klondike-1", deal: 1, ...PHONE });
  await player.press("hint");
  const cover = await player.page.$eval(".is-hinted", (card) => {
    const { x, y } = card.querySelector(".art-rank").getBoundingClientRect();
    const extras = ["::before", "::after"].map((part) => getComputedStyle(card, part).content);
    return [document.elementFromPoint(x + 2, y + 2).dataset.card, ...extras];
  });
  assert.deepEqual(cover, ["AS", "none", "none"]);
});

test("the colour aid makes red suits hollow, and leaves black ones solid", async (t) => {
  const player = await baize.open(t, { game: "agnes-bernauer", deal: 3, ...PHONE });
  const isHollow = (suit) =>
    player.page.$eval(`[data-card$="${suit}"] .art-index-suit`, (pip) => {
      const { fill, color } = getComputedStyle(pip);
      return fill !== color && fill !== "currentcolor";
    });
  const hollow = () => Promise.all([..."CDHS"].map(isHollow));
  assert.deepEqual(await hollow(), [false, false, false, false]);
  await set(player, { colourAid: true });
  assert.deepEqual(await hollow(), [false, true, true, false]);
});

test("Agnes shows its order of ranks, what a gap takes, and the deals left", async (t) => {
  const player = await baize.open(t, { game: "agnes-bernauer", deal: 2026, ...PHONE });
  const order = "Base 9. Foundations run 9, 10, Jack, Queen, King, Ace, 2, 3, 4, 5, 6, 7, 8.";
  assert.ok(await player.page.getByRole("img", { name: order }).isVisible());
  await player.play("draw");
  assert.equal(await player.page.locator('[data-pile="stock"]').innerText(), "2 deals");
  const mark = await player.page.locator('[data-pile="t1"] .pile-mark path').getAttribute("d");
  assert.ok(rankSvg("8").includes(mark));
});

test("a first game of Agnes is introduced once, and the words block nothing", async (t) => {
  const player = await baize.open(t, { game: "agnes-bernauer", deal: 3, ...PHONE });
  await click(player, '[data-style="classic"]');
  assert.match(await player.notices(), /base/);
  await player.playAll(["draw", "draw", "draw"], "tap");
  await until(() => count(player, '[data-topic="introduction"]'), 0);
  await player.reload();
  assert.equal(await count(player, '[data-topic="introduction"]'), 0);
});

test("an idle table asks for no frames, even with its clock running", async (t) => {
  const init = () => {
    const request = requestAnimationFrame;
    window.frameCount = 0;
    window.requestAnimationFrame = (draw) => (window.frameCount++, request(draw));
  };
  const player = await baize.open(t, { game: GAMES[0], deal: 1, init, ...MOVING });
  await player.play("AS-f");
  await player.press("hint");
  // The hint's ghost glides a few times, and then rests.
  await player.page.evaluate(() => document.getAnimations().forEach((one) => one.finish()));
  const activity = () =>
    player.page.evaluate(() => [window.frameCount, document.getAnimations().length]);
  const [frames] = await activity();
  assert.ok(frames > 0);
  const time = await player.stat("time");
  await until(async () => (await player.stat("time")) !== time);
  assert.deepEqual(await activity(), [frames, 0]);
});
