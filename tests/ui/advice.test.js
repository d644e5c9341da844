// Advice that never peeks: the coach's first answer, Hint, the live chance, and a dead game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, until, useBaize } from "../web/harness.js";
import { click, command, count, keys, playUntilStuck, set, skip, viewOf } from "./support.js";

const baize = useBaize();

const says = ({ page }, kind) => page.locator(`[data-says="${kind}"]`).waitFor();
const DEAD = ["AD-f", "AH-f", ...Array(7).fill("draw"), "KH-t1", "draw"];

test("the coach opens on a move, its ghost, a reason and a chance, and leaves no mark", async (t) => {
  const player = await baize.open(t, { game: "klondike-1", deal: 1, ...PHONE });
  await click(player, '[data-open="coach"]');
  await says(player, "way");
  const words = await player.page.locator(".coach-words").innerText();
  assert.match(
    words,
    /^Goal: [^]+ moves to go\s+Move the Ace of \w+ to its foundation\. It is safe[^]+chance: \d+%/,
  );
  assert.equal(await count(player, ".ghost"), 1);
  await player.page.locator('[data-do="follow"]').focus();
  for (let moves = 1; moves <= 4; moves++) {
    await keys(player, "Enter");
    await until(() => player.stat("moves"), String(moves));
    await player.inPage(async ({ state }) => (await import("./main.js")).whenFree(state));
  }
  assert.equal((await viewOf(player)).peeked, false);
});

test("an alternative can be chosen and played", async (t) => {
  const player = await baize.open(t, { game: "agnes-bernauer", deal: 1 });
  await click(player, '[data-open="coach"]');
  await says(player, "way");
  const { answer } = await command(player, { command: "advise" });
  await player.page.locator('[data-do="way"]').nth(1).click();
  await click(player, '[data-do="follow"]');
  const played = await command(player, { command: "played_moves" });
  assert.deepEqual(played.answer.moves, [answer.ways[1].next.move]);
});

test("Hint says why, and with expert hints gives the adviser's move", async (t) => {
  const player = await baize.open(t, { game: "klondike-1", deal: 2026 });
  await player.press("hint");
  assert.equal(await player.notices(), "It turns up a hidden card.");
  assert.equal(await count(player, ".ghost"), 1);
  await set(player, { expertHints: true });
  await player.press("hint");
  const { answer } = await command(player, { command: "advise" });
  const lit = await player.page.$eval(".is-hinted", ({ dataset }) => dataset.card ?? null);
  assert.equal(lit, answer.ways[0].next.card);
  assert.equal((await viewOf(player)).peeked, false);
});

test("the indicator shows the chance, with no mark", async (t) => {
  const player = await baize.open(t, { game: "klondike-3", deal: 1 });
  await set(player, { liveChance: true });
  await player.play("AS-f");
  await until(async () => /^\d+%$/.test(await player.page.locator("#coach-button").innerText()));
  assert.equal((await viewOf(player)).peeked, false);
});

test("a dead game says so once, under the cards, and Undo revives it", async (t) => {
  const player = await baize.open(t, { game: "klondike-3", deal: 56, ...PHONE });
  const strip = player.page.locator('[data-topic="dead"]');
  await skip(player, DEAD);
  assert.match(await strip.innerText(), /This game is over[^]+Undo[^]+Restart[^]+New/);
  const lowest = await player.page.$$eval("[data-at]", (cards) =>
    Math.max(...cards.map((card) => card.getBoundingClientRect().bottom)),
  );
  assert.ok(lowest <= (await strip.boundingBox()).y);
  await strip.getByRole("button", { name: "Dismiss" }).click();
  await skip(player, ["draw", "draw"]);
  assert.equal(await strip.isHidden(), true);
  await command(player, { command: "rewind", to: 0 });
  await skip(player, DEAD);
  assert.equal(await strip.isVisible(), true);
});

test("a question that cuts the search for a dead game short does not lose it", async (t) => {
  const player = await baize.open(t, { game: "klondike-3", deal: 56 });
  await player.inPage(async ({ state: { host }, run }, moves) => {
    const { think } = host;
    await new Promise((isHeld) => {
      host.think = () =>
        new Promise((end) => {
          host.think = (job) => (end(null), think(job));
          isHeld();
        });
      for (const move of moves) run({ command: "play", move });
    });
  }, DEAD);
  assert.equal(await count(player, "body[data-busy]"), 1);
  await player.inPage(async ({ state }) => (await import("./main.js")).consult(state, "canWin"));
  await player.settled();
  assert.match(await player.notices(), /This game is over/);
});

test("when Hint has nothing in a game that is alive, the question offers a way", async (t) => {
  const player = await baize.open(t, { game: "klondike-1", deal: 1 });
  for (let deal = 1; ; deal++) {
    await command(player, { command: "open", deal: String(deal) });
    const isStuck = await playUntilStuck(player).catch(() => false);
    await player.settled();
    if (isStuck && (await viewOf(player)).isDead === false) break;
  }
  await player.press("hint");
  await click(player, '[data-do="show-way"]');
  await says(player, "way");
  assert.equal((await viewOf(player)).peeked, false);
});

test("in a dead game Hint says that the game is over, and suggests nothing", async (t) => {
  const player = await baize.open(t, { game: "klondike-3", deal: 56 });
  await skip(player, DEAD);
  await player.press("hint");
  const dialog = player.page.getByRole("dialog", { name: "This game is over." });
  assert.doesNotMatch(await dialog.innerText(), /may help|Show me/);
  assert.equal(await count(player, ".is-hinted"), 0);
});

test("any move can be weighed and a plan played through, with no move made", async (t) => {
  const player = await baize.open(t, { game: "agnes-bernauer", deal: 240, ...PHONE });
  const { page } = player;
  await click(player, '[data-open="coach"]');
  await says(player, "way");
  await click(player, '[data-do="plan"]');
  await until(async () => /^2 of \d+$/.test(await page.locator(".coach-progress").innerText()));
  await click(player, '[data-ask="whyNot"]');
  await page.locator('[data-try="draw"]').click();
  await page
    .locator(".coach-words")
    .getByText(/That leaves a chance of .+That buries/)
    .waitFor();
  assert.equal((await viewOf(player)).moves, 0);
});

test("the stock map shows the seen cards with the coach, and in play if it is chosen", async (t) => {
  const player = await baize.open(t, { game: "klondike-3", deal: 1, ...PHONE });
  const map = player.page.locator("#stock-map");
  await skip(player, ["draw", "draw"]);
  assert.equal(await map.isHidden(), true);
  await click(player, '[data-open="coach"]');
  await map.waitFor();
  const faces = await map
    .locator("[data-face]")
    .evaluateAll((all) => all.map((it) => it.dataset.face));
  const waste = (await viewOf(player)).table.piles.find(({ role }) => role === "waste");
  assert.deepEqual(
    faces,
    waste.cards.map(({ face }) => face),
  );
  assert.equal(await count(player, ".mapped[data-face]:not(.is-out-of-reach)"), 2);
  await click(player, '[data-open="coach"]');
  await map.waitFor({ state: "hidden" });
  await set(player, { stockMap: true });
  await map.waitFor();
});

test("a search that fails can be tried again, in the coach and in a review", async (t) => {
  const player = await baize.open(t, { game: "agnes-bernauer", deal: 240 });
  await skip(player, ["draw"]);
  const failOnce = () =>
    player.inPage(({ state: { host } }) => {
      const { think } = host;
      host.think = () => ((host.think = think), Promise.reject({ kind: "searchFailed" }));
    });
  await failOnce();
  await click(player, '[data-open="coach"]');
  await click(player, '#tray [data-do="retry"]');
  await says(player, "way");
  await failOnce();
  await player.openPanel("statistics");
  await click(player, '.outcome [data-do="review"]');
  await click(player, '#tray [data-do="retry"]');
  await player.page.locator('.review-story:not([data-kind="working"])').waitFor();
});
