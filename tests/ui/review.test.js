// The game review, practice from it, and puzzles.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, recordedWin, until, useBaize } from "../web/harness.js";
import { click, command, count, keys, skip, viewOf } from "./support.js";

const baize = useBaize();

/** The second deal of the stock loses this game. */
async function reviewLost(t) {
  const player = await baize.open(t, { game: "agnes-bernauer", deal: 240, ...PHONE });
  await skip(player, ["draw", "draw", "draw"]);
  await player.openPanel("statistics");
  await keys(player, "Escape", "n");
  await player.openPanel("statistics");
  await click(player, '.outcome [data-do="review"]');
  await player.page.locator('.review-story:not([data-kind="working"])').waitFor();
  return player;
}

async function statistics(player) {
  const { answer } = await command(player, { command: "overview", today: "2027-01-01" });
  return answer.games.map((game) => [game.played, game.statistics]);
}

test("a review opens on the move that its headline names, and says what that shut off", async (t) => {
  const player = await reviewLost(t);
  const { page } = player;
  const [, move] = (await page.locator(".review-story").innerText()).match(
    /fell most at move (\d)/,
  );
  assert.equal(await page.getByRole("slider").inputValue(), String(move - 1));
  assert.match(await page.locator(".review-accuracy").innerText(), /^Accuracy \d+$/);
  const detail = await page.locator(".review-detail").innerText();
  assert.match(detail, /You drew from the stock\. That buries[^]+\d+%[^]+Best is[^]+\d+%/);
  assert.equal(await player.stat("deal"), "240");
  const hindsight = page.locator(".review").getByText(/Without peeking, the coach (wins|loses)/);
  await hindsight.waitFor({ state: "attached" });
});

test("a game that was left with a chance opens on its end, and shows the way on", async (t) => {
  const player = await baize.open(t, { game: "klondike-1", deal: 1, ...PHONE });
  await skip(player, ["AS-f"]);
  await keys(player, "n");
  await player.openPanel("statistics");
  await click(player, '.outcome [data-do="review"]');
  const words = player.page.locator(".review-words");
  await words.getByText(/You stopped here, but there was a way on\. Best is/).waitFor();
  assert.match(await words.innerText(), /^This game is not lost/);
  assert.equal(await count(player, ".is-hinted"), 1);
});

test("a win is reviewed unasked, and Statistics sets it beside the coach's", async (t) => {
  const { game, number, moves } = recordedWin("agnes-bernauer");
  const player = await baize.open(t, { game, deal: number });
  await skip(player, moves);
  await player.page
    .locator(".win")
    .getByText(/^Accuracy \d+$/)
    .waitFor();
  await player.openPanel("statistics");
  await player.page.getByRole("heading", { name: "You and the coach" }).waitFor();
  assert.equal((await viewOf(player)).peeked, false);
});

test("the graph moves the table, and has words for each place", async (t) => {
  const player = await reviewLost(t);
  const slider = player.page.getByRole("slider");
  const inStock = async () => (await player.table()).stock?.length ?? 0;
  await slider.fill("3");
  await until(inStock, 0);
  await slider.fill("0");
  await until(inStock, 16);
  assert.match(await slider.getAttribute("aria-valuetext"), /chance.*\d+%|\d+% chance/);
});

test("trying again is practice, which leaves the game and the statistics as they were", async (t) => {
  const player = await reviewLost(t);
  const [own, before] = [(await viewOf(player)).deal, await statistics(player)];
  const place = await player.page.getByRole("slider").inputValue();
  await click(player, '[data-do="practise"]');
  assert.equal(await player.stat("deal"), "240");
  await player.play("draw", "tap");
  await player.page
    .getByText(/That leaves a chance.+The move in your game left/)
    .first()
    .waitFor();
  await click(player, '#strip [data-do="review"]');
  assert.equal(await player.page.getByRole("slider").inputValue(), place);
  assert.deepEqual([(await viewOf(player)).deal, await statistics(player)], [own, before]);
});

test("a new player gets a puzzle, which shows its answer and touches no game", async (t) => {
  const player = await baize.open(t, { game: "agnes-bernauer", deal: 1, ...PHONE });
  await skip(player, ["draw"]);
  const [own, before] = [await player.table(), await statistics(player)];
  await click(player, '[data-open="menu"]');
  await click(player, '[data-do="puzzles"]');
  await player.page.locator('#strip[data-tells="open"]').waitFor();
  assert.equal(await count(player, '[data-action="hint"]:enabled, #coach-button:enabled'), 0);
  assert.match(await player.page.locator("#strip").innerText(), /Goal: .+ Not /);
  const [{ moves }, marked] = [await viewOf(player), await count(player, ".is-mistake")];
  assert.equal(marked, 1);
  await click(player, '[data-do="show-answer"]');
  await player.page
    .locator("#strip")
    .getByText(/Missed\. Not .+ That .+ Best is.+come back/)
    .waitFor();
  await until(async () => (await viewOf(player)).moves > moves);
  await click(player, '[data-do="leave-practice"]');
  assert.deepEqual([await player.table(), await statistics(player)], [own, before]);
});

test("Next puzzle brings one, even while the last one's answer is playing", async (t) => {
  const player = await baize.open(t);
  const opened = player.page.locator('#strip[data-tells="open"]');
  await command(player, { command: "next_puzzle", game: "klondike-3" });
  await opened.waitFor();
  await click(player, '[data-do="show-answer"]');
  await click(player, '[data-do="next-puzzle"]');
  await opened.waitFor();
  assert.equal((await viewOf(player)).practice.puzzle.solution, null);
});
