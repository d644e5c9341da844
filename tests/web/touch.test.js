import assert from "node:assert/strict";
import { test } from "node:test";

import { storedBy } from "./engine.js";
import { PHONE, recordedWin, until, useBaize } from "./harness.js";

const baize = useBaize();

/** Deal 1 starts with the Ace of spades alone in column 1. */
async function carryAceToFoundation(t) {
  const player = await baize.open(t, { game: "klondike-1", deal: 1, ...PHONE });
  const home = await player.gripOf("AS");
  const [from, ...way] = await player.route("AS", "fS");
  await player.touch("touchStart", from);
  for (const point of way) await player.touch("touchMove", point);
  await until(async () => (await player.gripOf("AS")).x > home.x + 100);
  return { player, home, finger: way.at(-1) };
}

async function assertAceReturns(player, home) {
  await until(() => player.gripOf("AS"), home);
  await player.settled();
  assert.deepEqual([await player.pileOf("AS"), await player.stat("moves")], ["t1", "0"]);
  await player.play("AS-f", "touch");
}

for (const game of ["klondike-3", "agnes-bernauer"]) {
  test(`${game} is won by touch on a 360×640 screen`, async (t) => {
    const { number, moves } = recordedWin(game);
    const player = await baize.open(t, { game, deal: number, ...PHONE });
    await player.playAll(moves, "touch");

    await player.page.locator('[data-result="won"]').waitFor();
    assert.equal(await player.stat("moves"), String(moves.length));
    await until(async () => (await storedBy(player)).statistics(game).fewestMoves, moves.length);
    const viewport = () => [scrollX, scrollY, visualViewport.scale];
    assert.deepEqual(await player.page.evaluate(viewport), [0, 0, 1]);
  });
}

test("a tap plays a card, and every quick tap on the stock counts", async (t) => {
  const player = await baize.open(t, { game: "klondike-1", deal: 1, ...PHONE });
  await player.play("AS-f", "tap");
  assert.equal(await player.pileOf("AS"), "fS");
  const stock = await player.centreOf("stock");
  for (let taps = 0; taps < 5; taps++) await player.tap(stock);
  await until(() => player.stat("moves"), "6");
  assert.equal(await player.page.evaluate(() => visualViewport.scale), 1);
});

test("a cancelled touch returns the card, even from over a pile that takes it", async (t) => {
  const { player, home } = await carryAceToFoundation(t);
  await player.touch("touchCancel");
  await assertAceReturns(player, home);
});

test("a second finger in mid-drag does nothing, and the first still drops", async (t) => {
  const { player, finger } = await carryAceToFoundation(t);
  const second = { id: 1, ...(await player.centreOf("stock")) };
  await player.touch("touchStart", finger, second);
  await player.touch("touchEnd", second);
  await player.touch("touchEnd");

  await until(() => player.pileOf("AS"), "fS");
  await player.settled();
  assert.equal(await player.stat("moves"), "1");
  assert.equal((await player.table()).waste, undefined);
});

test("a second finger that outstays the first takes nothing over", async (t) => {
  const { player, finger } = await carryAceToFoundation(t);
  const second = { id: 1, ...(await player.gripOf("AH")) };
  await player.touch("touchStart", finger, second);
  await player.touch("touchEnd", finger);
  await until(() => player.pileOf("AS"), "fS");
  await player.touch("touchMove", { id: 1, ...(await player.centreOf("fH")) });
  await player.touch("touchEnd");

  await player.play("AH-f", "touch");
  assert.equal(await player.stat("moves"), "2");
  assert.equal(await player.page.evaluate(() => visualViewport.scale), 1);
});

test("a rotation in mid-drag strands no card", async (t) => {
  const { player, home } = await carryAceToFoundation(t);
  const { width, height } = PHONE.viewport;
  await player.page.setViewportSize({ width: height, height: width });
  await until(async () => {
    const [card, place] = [await player.gripOf("AS"), await player.centreOf("t1")];
    return Math.hypot(card.x - place.x, card.y - place.y) < 2;
  });
  await player.touch("touchEnd");
  await player.page.setViewportSize(PHONE.viewport);
  await assertAceReturns(player, home);
});
