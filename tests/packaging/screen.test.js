// A phone's screen: its notch and bars, and a finger that lingers.

import assert from "node:assert/strict";
import { test } from "node:test";

import { recordedWin, until } from "../web/harness.js";
import { ANDROID, IPHONE, PANELS, closePanel, open, usePhone } from "./phone.js";

const launch = usePhone();

const SCREENS = {
  "an upright phone": [393, 852, { top: 59, right: 0, bottom: 34, left: 0 }],
  "a phone on its side": [852, 393, { top: 0, right: 59, bottom: 21, left: 59 }],
  "a small phone on its side": [640, 360, { top: 24, right: 48, bottom: 0, left: 32 }],
  "a tablet": [1180, 820, { top: 24, right: 0, bottom: 20, left: 0 }],
};

/** Runs in the page: each card, control or text of which a visible part is in the insets. */
function underInsets({ top, right, bottom, left }) {
  const parts = "[data-at], [data-pile], button, input, h2, h3, p, dt, dd, td, li";
  return [...document.querySelectorAll(parts)]
    .filter(
      (part) => part.checkVisibility({ visibilityProperty: true }) && !part.closest(".unseen"),
    )
    .filter((part) => {
      const box = part.getBoundingClientRect().toJSON();
      // A dialog is in the top layer, where nothing further out clips it.
      for (let outer = part; !outer.matches("dialog, body > *");) {
        outer = outer.parentElement;
        if (getComputedStyle(outer).overflow === "visible") continue;
        const clip = outer.getBoundingClientRect();
        for (const side of ["top", "left"]) box[side] = Math.max(box[side], clip[side]);
        for (const side of ["bottom", "right"]) box[side] = Math.min(box[side], clip[side]);
      }
      const margins = [
        box.top - top,
        box.left - left,
        innerWidth - right - box.right,
        innerHeight - bottom - box.bottom,
      ];
      return box.top < box.bottom && box.left < box.right && Math.min(...margins) < -0.5;
    })
    .map((part) => part.outerHTML.slice(0, 100));
}

async function useScreen(player, [width, height, insets]) {
  await player.page.setViewportSize({ width, height });
  await player.cdp.send("Emulation.setSafeAreaInsetsOverride", { insets });
  // The table measures itself in one frame, and is drawn in the next.
  await player.page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
  await player.settled();
}

async function assertClearOnEveryScreen(player, what) {
  for (const [name, screen] of Object.entries(SCREENS)) {
    await useScreen(player, screen);
    assert.deepEqual(await player.page.evaluate(underInsets, screen[2]), [], `${what} on ${name}`);
  }
}

test("insets that the page is not told of would cover something", async (t) => {
  const player = await launch(t, IPHONE);
  assert.notDeepEqual(await player.page.evaluate(underInsets, SCREENS["an upright phone"][2]), []);
});

for (const game of ["klondike-3", "agnes-bernauer"]) {
  test(`${game}: nothing lies under an inset, for either hand`, async (t) => {
    const player = await launch(t, { ...IPHONE, game });
    for (const leftHanded of [false, true]) {
      await player.inPage(({ run }, changes) => run({ command: "change_settings", changes }), {
        leftHanded,
      });
      await assertClearOnEveryScreen(player, `the table (left-handed: ${leftHanded})`);
      await open(player, "coach");
      await assertClearOnEveryScreen(player, `the coach (left-handed: ${leftHanded})`);
      await open(player, "coach");
    }
  });
}

test("no panel lies under an inset", async (t) => {
  const player = await launch(t, IPHONE);
  for (const way of [["menu"], ...PANELS.map((panel) => ["menu", panel])]) {
    await open(player, ...way);
    await assertClearOnEveryScreen(player, way.at(-1));
    await closePanel(player);
  }
});

test("nor does a win", async (t) => {
  const { game, number, moves } = recordedWin("agnes-bernauer");
  const player = await launch(t, { ...IPHONE, game, deal: number });
  await player.inPage(async ({ run }, moves) => {
    for (const move of moves) await run({ command: "play", move });
  }, moves);
  await player.page.locator('[data-result="won"]').waitFor();
  await assertClearOnEveryScreen(player, "the win");
});

/** Holds a finger on the start of an element's text, and returns what is then selected. */
async function longPress(player, selector) {
  const target = player.page.locator(selector).first();
  await target.scrollIntoViewIfNeeded();
  const point = await target.evaluate((element) => {
    const contents = document.createRange();
    contents.selectNodeContents(element);
    const { x, y, height } = contents.getClientRects()[0] ?? element.getBoundingClientRect();
    return { x: Math.round(x + 4), y: Math.round(y + height / 2) };
  });
  await player.page.evaluate(() => {
    window.isLong = false;
    addEventListener("contextmenu", () => (window.isLong = true), { once: true, capture: true });
  });

  // Of Chromium's ways to send a touch, only this one ever becomes a long press.
  const finger = (type) =>
    player.cdp.send("Input.emulateTouchFromMouseEvent", { type, button: "left", ...point });
  await player.cdp.send("Emulation.setEmitTouchEventsForMouse", { enabled: true });
  await finger("mousePressed");
  await until(() => player.page.evaluate(() => window.isLong));
  const selected = await player.page.evaluate(() => String(getSelection()));
  await finger("mouseReleased");
  await player.cdp.send("Emulation.setEmitTouchEventsForMouse", { enabled: false });
  return selected;
}

test("a long press would select text that allowed it", async (t) => {
  const player = await launch(t, ANDROID);
  await player.page.addStyleTag({ content: "* { user-select: text !important }" });
  assert.notEqual(await longPress(player, "#status dt:visible"), "");
});

test("a long press selects nothing", async (t) => {
  const player = await launch(t, ANDROID);
  for (const selector of ["#status dt:visible", '[data-card][data-at="t7"]', '[data-pile="fS"]']) {
    assert.equal(await longPress(player, selector), "", selector);
  }
  for (const [panel, selector] of [
    ["statistics", "#panel-title"],
    ["games", ".deal-number"],
    ["help", ".help-page p"],
  ]) {
    await open(player, "menu", panel);
    assert.equal(await longPress(player, selector), "", selector);
    await closePanel(player);
  }
});
