import assert from "node:assert/strict";
import { test } from "node:test";

import { Engine, storedBy } from "./engine.js";
import { recordedWin, until, useBaize } from "./harness.js";

const baize = useBaize();

const inMidGame = () => new Engine().open("klondike-1", 1).play(["AS-f", "draw"]).save();
const standing = async (player) => [await player.stat("deal"), await player.stat("moves")];

test("a link opens its deal once, and is dropped from the address", async (t) => {
  const player = await baize.open(t, { query: "game=klondike-3&deal=2026&from=friend#top" });
  assert.equal(player.page.url(), `${baize.server.url}?from=friend#top`);
  await player.play("draw");
  assert.equal((await player.table()).waste.length, 3);
  assert.deepEqual(await standing(player), ["2026", "1"]);

  await player.visit({ deal: 7 });
  await player.reload();
  assert.deepEqual(await standing(player), ["7", "0"]);
});

test("the link that the app offers for sharing names the deal and nothing else", async (t) => {
  const sender = await baize.open(t, {
    permissions: ["clipboard-read"],
    query: "game=klondike-3&deal=2026&from=friend",
  });
  await sender.openPanel("games");
  await sender.page.locator('[data-do="copy-link"]').click();
  const link = await sender.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, `${baize.server.url}?game=klondike-3&deal=2026`);
});

test("a link to a game, or to its deal in progress, resumes it", async (t) => {
  const player = await baize.open(t, { storage: inMidGame() });
  for (const query of ["game=klondike-1", "game=klondike-1&deal=1"]) {
    await player.visit({ game: "klondike-3", deal: 5 });
    await player.visit({ query });
    assert.deepEqual(await standing(player), ["1", "2"]);
  }
});

test("a link works as people type it", async (t) => {
  const player = await baize.open(t, { query: "game=Klondike-3&deal=%20%232,026+" });
  assert.equal(await player.stat("deal"), "2026");
  await until(async () => (await storedBy(player)).view.deal.game, "klondike-3");
});

test("a link over a game in progress can be taken back, statistics included", async (t) => {
  const player = await baize.open(t, { storage: inMidGame(), game: "klondike-1", deal: 2 });
  const losses = async () => (await storedBy(player)).statistics("klondike-1").lost;
  await until(losses, 1);
  await player.page.locator('[data-open="menu"]').click();
  await player.page.locator("dialog").getByText("Take back").first().click();
  await until(() => standing(player), ["1", "2"]);
  await until(losses, 0);
});

test("a bad link gets a message that names the cause, and costs nothing", async (t) => {
  const storage = inMidGame();
  const player = await baize.open(t, { storage });
  const causes = {
    "game=spider&deal=5": /game/i,
    "game=&deal=5": /game/i,
    "game=klondike-3&deal=12x": /x/,
    "game=klondike-1&deal=-5": /negative|from 0/i,
    "game=klondike-1&deal=4294967296": /4,?294,?967,?295/,
    "game=klondike-1&deal=": /number/i,
    [`deal=${"9".repeat(5000)}`]: /long/i,
    "game=%E0%A4%A&deal=%00": /game/i,
    "game=<img src=x>": /game/i,
    "game=klondike-1&deal=2&moves=draw,KS-f": /Move 2 .*KS-f/,
    "moves=draw": /which deal/,
    "play=cut-short": /cut short/,
  };
  for (const [query, cause] of Object.entries(causes)) {
    await player.visit({ query });
    assert.match(await player.notices(), cause, query);
    assert.equal(await player.page.locator("#notices img").count(), 0);
    assert.deepEqual(await standing(player), ["1", "2"]);
    assert.equal(player.page.url(), baize.server.url);
  }
  assert.deepEqual(await player.allStored(), storage);
});

test("a carried link opens the same game with its time, and stays one game", async (t) => {
  const sender = new Engine().open("klondike-1", 1);
  t.mock.method(performance, "now", () => 1e6);
  sender.play(["AS-f"]);
  t.mock.method(performance, "now", () => 1e6 + 83_000);
  const { query } = sender.play(["draw"]).answer("continue_link");
  t.mock.reset();

  const player = await baize.open(t, { query });
  assert.equal(player.page.url(), baize.server.url);
  assert.deepEqual([...(await standing(player)), await player.stat("time")], ["1", "2", "1:23"]);
  await player.play("draw");
  await player.visit({ query });
  assert.deepEqual(await standing(player), ["1", "3"]);

  await until(async () => (await storedBy(player)).view.moves, 3);
  const { newGames, changedGames } = sender.checkBackup((await storedBy(player)).exportBackup());
  assert.deepEqual([newGames, changedGames], [0, 1]);
});

test("a link with moves plays them, and its win sets no record", async (t) => {
  const { game, number, moves } = recordedWin("agnes-bernauer");
  const query = `game=${game}&deal=${number}&moves=${moves.slice(0, -1)}`;
  const player = await baize.open(t, { query });
  assert.equal(player.page.url(), baize.server.url);
  assert.deepEqual(await standing(player), [String(number), String(moves.length - 1)]);
  await player.play(moves.at(-1));
  await until(async () => (await storedBy(player)).statistics(game).won, 1);
  assert.equal((await storedBy(player)).statistics(game).fewestMoves, null);
});

test("a shared win opens its deal with the result to beat", async (t) => {
  const player = await baize.open(t, { query: "game=klondike-1&deal=1&beat=120,300" });
  assert.equal(player.page.url(), baize.server.url);
  await player.reload();
  const toBeat = await player.inPage(({ state }) => state.view.toBeat);
  assert.deepEqual(toBeat, { moves: 120, seconds: 300 });
});
