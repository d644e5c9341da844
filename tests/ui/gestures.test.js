// One gesture does one thing, and quick separate taps all count. See also every-button.test.js.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, until, useBaize } from "../web/harness.js";
import {
  boxOf,
  centreOf,
  click,
  count,
  doubleTap,
  openWin,
  playUntil,
  playUntilCard,
  playUntilStuck,
  set,
  skip,
} from "./support.js";

const baize = useBaize();
const DEAL = { game: "klondike-1", deal: 1 };

/** Two clicks that the system counts as one double click, however far apart. */
async function slowDoubleClick(player, { x, y }) {
  const { mouse } = player.page;
  await mouse.click(x, y);
  await player.page.waitForTimeout(450);
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
  await player.settled();
}

test("a slow double click plays one card, if the system counts it as one", async (t) => {
  const player = await openWin(baize, t, "agnes-bernauer");
  const isOverItsSuccessor = ({ tap, under, face }) =>
    tap?.endsWith("-f") && under?.[1] === face[1];
  const { face } = await playUntilCard(player, isOverItsSuccessor);
  const moves = Number(await player.stat("moves"));
  const { x, y } = await boxOf(player, face);
  await slowDoubleClick(player, { x: x + 20, y: y + 6 });
  assert.equal(await player.stat("moves"), String(moves + 1));
});

test("a triple click on the waste plays one card, though the next could go home too", async (t) => {
  const cards = [..."CDHS"].flatMap((suit) => [..."KQJT98765432A"].map((rank) => rank + suit));
  const deck = [...cards.slice(0, 28), "2S", "AS", ...cards.slice(28, 50)];
  const player = await baize.open(t, { query: `game=klondike-1&deck=${deck}` });
  await set(player, { autoPlay: false });
  await skip(player, ["draw", "draw"]);
  await player.page.locator('[data-card="AS"]').click({ clickCount: 3, delay: 30 });
  await player.settled();
  assert.deepEqual([await player.stat("moves"), await player.pileOf("2S")], ["3", "waste"]);
});

test("a double click on Restart in the stuck question plays no card under it", async (t) => {
  const player = await baize.open(t, { game: "klondike-3", deal: 100 });
  await playUntilStuck(player);
  await player.press("hint");
  await slowDoubleClick(player, await centreOf(player, '#panel-body button:text-is("Restart")'));
  assert.equal(await player.stat("moves"), "0");
  assert.equal(await count(player, '[data-do="take-back"]'), 1);
});

test("a double tap on Finish leaves the win panel up", async (t) => {
  const player = await openWin(baize, t, "klondike-1", { ...PHONE, deal: 95 });
  await set(player, { stockLow: true });
  await playUntil(player, (view) => view.canFinish);
  await doubleTap(player, await centreOf(player, '[data-action="finish"]'), {
    between: () => player.settled(),
  });
  await player.settled();
  assert.equal(await count(player, '[data-result="won"]'), 1);
});

test("quick taps on Undo, on Redo, and from one to the other all count", async (t) => {
  const player = await baize.open(t, { ...DEAL, ...PHONE });
  await skip(player, ["draw", "draw", "draw", "draw"]);
  const [undo, redo] = [
    await centreOf(player, '[data-action="undo"]'),
    await centreOf(player, '[data-action="redo"]'),
  ];
  await doubleTap(player, undo);
  await until(() => player.stat("moves"), "6");
  await doubleTap(player, redo);
  await until(() => player.stat("moves"), "8");
  const edge = (undo.x + redo.x) / 2;
  const second = { x: edge + 8, y: redo.y };
  await doubleTap(
    player,
    { x: edge - 8, y: undo.y },
    { second, between: () => until(() => player.stat("moves"), "9") },
  );
  await until(() => player.stat("moves"), "10");
});

test("quick taps on neighbouring cards both count, however close", async (t) => {
  // On a taller screen the two columns spread until their ends no longer lie side by side.
  const viewport = { width: 360, height: 480 };
  const player = await openWin(baize, t, "klondike-1", { ...PHONE, viewport });
  const [left, right] = await playUntil(player, ({ table }) => {
    const ends = table.piles
      .filter(({ role }) => role === "column")
      .map(({ cards }) => cards.at(-1));
    const i = ends.findIndex((_, i) =>
      [ends[i], ends[i + 1]].every((end) => end?.lift?.tap?.endsWith("-f")),
    );
    return i >= 0 && [ends[i].face, ends[i + 1].face];
  });
  const moves = Number(await player.stat("moves"));
  const [one, other] = [await boxOf(player, left), await boxOf(player, right)];
  const y = Math.max(one.y, other.y) + 2;
  await doubleTap(player, { x: one.x + one.width - 4, y }, { second: { x: other.x + 4, y } });
  await until(() => player.stat("moves"), String(moves + 2));
});

test("two single clicks in one place are two presses", async (t) => {
  const player = await baize.open(t, DEAL);
  await player.play("draw");
  await player.press("pause");
  await player.press("pause");
  assert.equal(
    await player.page.locator('[data-action="pause"]').getAttribute("aria-label"),
    "Pause",
  );
});

for (const place of ["bare cloth", "a card"]) {
  test(`a finger that rests on ${place} keeps no other from the stock or a button`, async (t) => {
    const player = await baize.open(t, { ...DEAL, ...PHONE });
    const resting = {
      id: 0,
      ...(place === "a card" ? await player.gripOf("AS") : { x: 60, y: 500 }),
    };
    await player.touch("touchStart", resting);
    await until(() => player.inPage(({ state }) => state.press?.isLong));
    const targets = [
      await player.centreOf("stock"),
      await centreOf(player, '[data-action="undo"]'),
    ];
    for (const [i, point] of targets.entries()) {
      await player.touch("touchStart", resting, { id: 1, ...point });
      await player.touch("touchEnd", { id: 1, ...point });
      await until(() => player.stat("moves"), String(i + 1));
    }
    await player.touch("touchEnd");
    await player.settled();
    assert.equal(await player.stat("moves"), "2");
  });
}

test("a sideways swipe on a bar, the coach or a panel is never the browser's to take", async (t) => {
  const player = await baize.open(t, { ...DEAL, ...PHONE });
  await player.page.evaluate(() =>
    addEventListener("pointercancel", () => (window.wasTaken = true)),
  );
  async function swipe(selector) {
    const { y } = await centreOf(player, selector);
    await player.drag([20, 60, 120, 200, 300].map((x) => ({ x, y })));
    assert.equal(
      await player.page.evaluate(() =>
        [window.wasTaken, !!document.querySelector("#table")].join(),
      ),
      ",true",
      selector,
    );
  }
  await click(player, '[data-open="coach"]');
  for (const selector of ["#status", "#actions", ".coach-words"]) await swipe(selector);
  await player.openPanel("settings");
  for (const selector of [".panel-head", ".panel-body"]) await swipe(selector);
  await player.drag([500, 450, 350, 200].map((y) => ({ x: 180, y })));
  await until(() => player.page.$eval(".panel-body", ({ scrollTop }) => scrollTop > 0));
});
