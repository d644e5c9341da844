// The "Rules and buttons" that other solitaire apps get wrong, on the real page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, until, useBaize } from "../web/harness.js";
import {
  click,
  command,
  count,
  GAMES,
  keys,
  liftable,
  MOVING,
  openWin,
  pilesMarked,
  playUntil,
  playUntilCard,
  playUntilStuck,
  set,
  viewOf,
} from "./support.js";

const baize = useBaize();
const HOME = '[data-at^="f"]';

async function wins(player) {
  const { answer } = await command(player, { command: "overview", today: "2026-01-01" });
  return answer.games.reduce((sum, { statistics }) => sum + statistics.won, 0);
}

test("when a pass offers nothing, Hint asks if you are stuck, and claims a loss only if it is dead", async (t) => {
  const player = await baize.open(t, { game: "klondike-3", deal: 1 });
  for (const [deal, isDead] of Object.entries({ 13: false, 68: true })) {
    await command(player, { command: "open", deal });
    await playUntilStuck(player);
    await player.settled();
    const view = await viewOf(player);
    assert.equal(view.isDead, isDead);
    assert.equal(
      liftable(view).some(({ drops }) => drops.length > 0),
      !isDead,
    );
    await player.press("hint");
    const title = isDead ? "This game is over" : "Are you stuck?";
    const dialog = player.page.getByRole("dialog", { name: title });
    const words = await dialog.innerText();
    assert.equal(/other legal moves remain/.test(words), !isDead);
    assert.equal(/lost|over/i.test(words), isDead);
    for (const name of ["New game", "Restart", isDead ? "Review" : "can I still win"]) {
      assert.ok(await dialog.getByRole("button", { name }).isEnabled());
    }
    await dialog.getByRole("button", { name: "Undo" }).click();
    await until(() => player.stat("moves"), String(view.moves + 1));
  }
});

for (const game of GAMES) {
  test(`hints in ${game} move nothing, and work by drag, tap, selection and keyboard`, async (t) => {
    const player = await baize.open(t, { game, deal: 7, ...PHONE });
    const ways = {
      drag: ({ move }) => player.play(move, "touch"),
      tap: ({ move }) => player.play(move, "tap"),
      async selection({ card, to, onto }) {
        await set(player, { selectThenPlace: true });
        await player.tapCard(card);
        await player.tap(onto ? await player.gripOf(onto) : await player.centreOf(to));
        await set(player, { selectThenPlace: false });
      },
      async keyboard({ card, to }) {
        await player.page.locator(`[data-card="${card}"]`).focus();
        await keys(player, "Enter", to[0] === "f" ? "f" : to[1]);
      },
    };
    for (let hinted = 0; hinted < 3;) {
      const before = await player.table();
      const { pointer } = (await command(player, { command: "hint" })).answer;
      await player.press("hint");
      assert.deepEqual(await player.table(), before);
      assert.deepEqual(await pilesMarked(player, "is-hinted"), [pointer.from]);
      if (pointer.card) {
        hinted++;
        assert.deepEqual(await pilesMarked(player, "is-hint-target"), [pointer.to]);
        for (const [way, play] of Object.entries(ways)) {
          await play(pointer);
          assert.equal(await player.pileOf(pointer.card), pointer.to, `${pointer.move} by ${way}`);
          await player.press("undo");
        }
      }
      await command(player, { command: "play", move: pointer.move });
    }
  });

  test(`Finish shows in ${game} only when it wins, and brings all 52 cards home`, async (t) => {
    // The shortest Turn 1 win ends from the waste, so it is never offered Finish.
    const player = await openWin(baize, t, game, game === "klondike-1" ? { deal: 95 } : {});
    const finish = player.page.locator('[data-action="finish"]');
    assert.ok(await finish.isHidden());
    await playUntil(player, (view) => view.canFinish);
    const expected = Number(await player.stat("moves")) + 52 - (await count(player, HOME));
    await player.press("finish");
    assert.equal(await count(player, HOME), 52);
    assert.equal(await player.stat("moves"), String(expected));
    assert.equal(await count(player, '[data-result="won"] [data-record]'), 2);
    assert.ok(await finish.isHidden());
  });
}

test("a drag, Undo, Finish or New game during Finish leaves one win and a whole table", async (t) => {
  const player = await openWin(baize, t, "agnes-bernauer", MOVING);
  await playUntil(player, (view) => view.canFinish);
  const route = await player.route(liftable(await viewOf(player))[0].face, "t4");
  await player.page.keyboard.press("a");
  await player.drag(route, false);
  for (const key of ["Control+z", "a", "n"]) await player.page.keyboard.press(key);
  await player.settled();

  assert.equal(await wins(player), 1);
  assert.equal(await count(player, '[data-result="won"]'), 0);
  const table = await player.table();
  const heights = [1, 2, 3, 4, 5, 6, 7];
  assert.deepEqual(
    heights.map((n) => table[`t${n}`].length),
    heights,
  );
});

test("through 200 moves, undone and redone, the page agrees with the game", async (t) => {
  const player = await baize.open(t, { game: "klondike-1", deal: 5 });
  const faults = await player.inPage(async ({ state, run }) => {
    const faults = [];
    function snapshot() {
      const { piles } = state.view.table;
      const drawn = piles.map(({ id, cards }) => {
        const elements = [...document.querySelectorAll(`[data-at="${id}"]`)];
        const faces = elements.map(({ dataset }) => dataset.card ?? null);
        if (String(faces) !== String(cards.map(({ face }) => face))) faults.push(`${id}: ${faces}`);
        return elements.map(({ style }) => `${style.transform} ${style.zIndex}`);
      });
      return JSON.stringify([piles, drawn]);
    }
    const seen = [snapshot()];
    for (let turn = 0; turn < 200; turn++) {
      const cards = state.view.table.piles.flatMap(({ cards }) => cards);
      const moves = ["draw", ...cards.flatMap(({ lift }) => lift?.drops.map((d) => d.move) ?? [])];
      await run({ command: "play", move: moves[((turn * 7919) % 101) % moves.length] });
      seen.push(snapshot());
    }
    for (const action of ["undo", "redo"]) {
      const button = document.querySelector(`[data-action="${action}"]`);
      for (const expected of seen.reverse().slice(1)) {
        button.click();
        await state.queue;
        if (snapshot() !== expected) faults.push(`${action} at move ${state.view.moves}`);
      }
      if (!button.disabled) faults.push(`${action} is still offered`);
    }
    return faults;
  });
  assert.deepEqual(faults, []);
  assert.equal(await player.stat("moves"), "600");
});

test("auto-play leaves a card that was taken down, and does not fire after its Undo", async (t) => {
  const player = await openWin(baize, t, "klondike-1");
  const isLow = ({ pile, face, drops }) =>
    pile[0] === "f" && "A2".includes(face[0]) && drops.length;
  const { face, drops } = await playUntilCard(player, isLow);
  await set(player, { autoPlay: true });
  await player.play(drops[0].move);
  assert.equal(await player.pileOf(face), drops[0].pile);

  await command(player, { command: "open", deal: "1" });
  const home = await count(player, HOME);
  await player.play("draw");
  assert.equal(await player.pileOf("AS"), "fS");
  // One move at a time, where Undo would take the whole turn.
  let { at } = (await command(player, { command: "look", along: "game" })).answer.position;
  while ((await count(player, HOME)) > home) await command(player, { command: "rewind", to: --at });
  assert.equal(await player.pileOf("AS"), "t1");
  assert.equal(await count(player, '[data-at="waste"]'), 1);

  await player.press("restart");
  await player.play("draw");
  await player.press("undo");
  assert.equal(
    await count(player, `${HOME}, [data-at="waste"]`),
    0,
    "the button takes a whole turn",
  );
});

test("the clock starts with a move, pauses, resumes with the next, and can be hidden", async (t) => {
  const player = await baize.open(t, { game: "klondike-1", deal: 1 });
  const pause = player.page.locator('[data-action="pause"]');
  assert.equal(await player.stat("time"), "0:00");
  assert.ok(await pause.isDisabled());
  await player.play("draw");
  await until(async () => (await player.stat("time")) !== "0:00");
  await player.press("pause");
  assert.equal(await pause.getAttribute("aria-label"), "Resume");
  assert.equal((await viewOf(player)).clock, "paused");
  await player.play("draw");
  assert.equal(await pause.getAttribute("aria-label"), "Pause");
  await set(player, { hideClock: true });
  assert.ok(await player.page.locator('[data-stat="time"]').isHidden());
});

for (const action of ["new", "restart"]) {
  test(`${action} asks nothing, and is taken back in one step`, async (t) => {
    const player = await baize.open(t, { game: "klondike-3", deal: 9 });
    await player.playAll(["draw", "draw"]);
    const before = await player.table();
    await player.press(action);
    assert.equal(await player.stat("moves"), "0");
    assert.equal((await player.stat("deal")) === "9", action === "restart");
    await click(player, '[data-do="take-back"]');
    assert.deepEqual([await player.table(), await player.stat("moves")], [before, "2"]);
  });
}
