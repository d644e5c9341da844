import assert from "node:assert/strict";
import { test } from "node:test";

import { Engine, storedBy } from "./engine.js";
import { PHONE, recordedWin, until, useBaize } from "./harness.js";

const baize = useBaize();
const DEAL = { game: "klondike-1", deal: 1 };
const SEARCHES = "**/baize_web_search_bg.wasm";

/** Holds the next search in a busy loop, as a very hard position would. */
async function makeSearchEndless({ page }) {
  const body = "onmessage = () => { for (;;); };";
  const endless = (route) => route.fulfill({ body, contentType: "text/javascript" });
  await page.context().route("**/think.js", endless, { times: 1 });
}

async function startEndlessSearch(player) {
  await makeSearchEndless(player);
  await player.page.locator('[data-open="coach"]').click();
  await player.page.locator('[data-says="thinking"]').waitFor();
  await until(() => player.page.workers().length, 1);
}

/** The latest point of a recorded win at which one card's move throws the game away. */
function findMistake({ game, number, moves }) {
  const after = (played) => new Engine().open(game, number).play(played);
  for (let at = moves.length - 1; at > 0; at--) {
    const before = moves.slice(0, at);
    for (const losing of after(before).legalMoves()) {
      if (losing === "draw" || losing === moves[at]) continue;
      const engine = after([...before, losing]);
      const isLost = () =>
        engine.answer("ask", { question: "canWin", effort: 0 }).says.kind === "lost";
      if (engine.legalMoves().length > 0 && isLost()) {
        return { before, losing, next: engine.legalMoves()[0] };
      }
    }
  }
  throw new Error("no move loses this game");
}

test("no worker starts until a search is wanted, one serves all, and peeking marks the game", async (t) => {
  const player = await baize.open(t, DEAL);
  let started = player.page.workers().length;
  player.page.on("worker", () => started++);
  await player.press("hint");
  assert.equal(started, 0);
  await player.play("AS-f");
  await player.page.locator('[data-open="coach"]').click();
  await player.page.locator('[data-says="way"]').waitFor();

  assert.equal(await player.ask("canWin"), "winnable");
  assert.equal(started, 1);
  await until(async () => (await storedBy(player)).view.peeked);
});

test("a worker that has nothing to do is let go", async (t) => {
  const player = await baize.open(t, DEAL);
  await player.page.clock.install();
  await player.ask("canWin");
  await player.page.clock.fastForward("01:00");
  await until(() => player.page.workers().length, 0);
});

test("a move does not wait for a search, and ends it", async (t) => {
  const player = await baize.open(t, DEAL);
  await startEndlessSearch(player);
  const [endless] = player.page.workers();
  await player.play("AS-f");
  await until(() => player.page.workers().includes(endless), false);
  assert.equal(await player.ask("canWin"), "winnable");
});

test("Stop ends a search", async (t) => {
  const player = await baize.open(t, DEAL);
  await startEndlessSearch(player);
  await player.page.locator("#tray").getByRole("button", { name: "Stop" }).click();
  await until(() => player.page.workers().length, 0);
  assert.equal(await player.ask("winningMove"), "advice");
});

test("a worker that cannot load is reported, and the next question works", async (t) => {
  const player = await baize.open(t, DEAL);
  const { page } = player;
  await page.context().route("**/think.js", (route) => route.abort(), { times: 1 });
  await page.locator('[data-open="coach"]').click();
  await page.locator("#tray").getByText("could not be started").waitFor();
  await player.play("AS-f");
  assert.equal(await player.ask("canWin"), "winnable");
});

test("the table is played before the searches arrive, and a question waits for them", async (t) => {
  const player = await baize.open(t, DEAL);
  const { page } = player;
  const held = [];
  await page.route(SEARCHES, (route) => held.push(route));
  await player.reload();
  await until(() => held.length, 1);
  await page.keyboard.press("d");
  await until(() => player.stat("moves"), "1");
  await page.locator('[data-open="coach"]').click();
  await page.locator('[data-says="thinking"]').waitFor();
  await held[0].continue();
  await page.locator('[data-says="way"]').waitFor();
  assert.equal(held.length, 1);
});

test("searches that cannot be fetched are reported, and the next question works", async (t) => {
  const player = await baize.open(t, DEAL);
  const { page } = player;
  await page.route(SEARCHES, (route) => route.abort());
  await player.reload();
  await player.play("AS-f");
  assert.equal(await player.notices(), "");
  await page.locator('[data-open="coach"]').click();
  await page.locator("#tray").getByText("could not be started").waitFor();
  await page.unroute(SEARCHES);
  await player.play("AH-f");
  assert.equal(await player.ask("canWin"), "winnable");
});

test("a graded deal is picked in the worker, and can be won", async (t) => {
  const engine = new Engine().open(DEAL.game, DEAL.deal);
  engine.run("change_settings", { changes: { level: "hard" } });
  const player = await baize.open(t, { storage: engine.save() });
  await Promise.all([player.page.waitForEvent("worker"), player.press("new")]);
  await until(async () => (await storedBy(player)).view.deal.level, "hard");
  assert.equal(await player.ask("canWin"), "winnable");
});

test("lose a game, ask why, rewind, and win it", async (t) => {
  const win = recordedWin("agnes-bernauer");
  const { before, losing, next } = findMistake(win);
  const storage = new Engine().open(win.game, win.number).play(before).save();
  const player = await baize.open(t, { storage, ...PHONE });
  const { page } = player;
  const lastWinnable = await player.table();
  await player.playAll([losing, next], "touch");

  assert.equal(await player.ask("canWin"), "lost");
  await page.locator('[data-ask="mistake"]').tap();
  await page
    .locator('[data-says="mistake"]')
    .getByText(`move ${before.length + 1}`)
    .waitFor();
  await page.locator('[data-do="rewind"]').tap();
  await page.locator('[data-says="advice"]').waitFor();
  assert.deepEqual(await player.table(), lastWinnable);

  const result = page.locator('[data-result="won"]');
  while (await result.isHidden()) {
    const moves = await player.stat("moves");
    await page.locator('[data-do="follow"]').tap();
    await until(async () => (await player.stat("moves")) !== moves);
    await player.settled();
  }
  assert.equal(await page.locator("[data-record]").count(), 0);
  await until(async () => (await storedBy(player)).statistics(win.game).won, 1);
  assert.equal((await storedBy(player)).statistics(win.game).fewestMoves, null);
});
