// Statistics shows every game once, and its list leads back to them.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Engine } from "../web/engine.js";
import { PHONE, recordedWin, until, useBaize } from "../web/harness.js";
import {
  click,
  command,
  count,
  dialog,
  draws,
  figures,
  skip,
  standing,
  viewOf,
} from "./support.js";

const baize = useBaize();
const { game, number, moves } = recordedWin("agnes-bernauer");

const isHopeless = (deal) =>
  new Engine().open(game, deal).answer("ask", { question: "canWin", effort: 0 }).says.kind ===
  "lost";
const hopeless = Array.from({ length: 50 }, (_, deal) => deal).find(isHopeless);

const rows = ({ page }) => page.locator(".outcome > .row").allInnerTexts();

async function filter(player, name) {
  await player.page.getByRole("radio", { name, exact: true }).check();
  await player.settled();
}

async function figuresOf(player, ...names) {
  const shown = await figures(player);
  return names.map((name) => shown[name]);
}

/** Each is the same deal, won again. */
function withWins(times, engine = new Engine()) {
  for (let won = 0; won < times; won += 1) engine.open(game, number).play(moves);
  return engine;
}

async function openStatistics(t, engine) {
  const player = await baize.open(t, { storage: engine.save(), ...PHONE });
  await player.openPanel("statistics");
  return player;
}

test("the four results add up to Played, and each game has one row", async (t) => {
  const engine = withWins(3).open(game, hopeless).play(["draw"]).open(game, 240).play(["draw"]);
  engine.answer("open", { game, day: "2026-01-01" });
  const player = await openStatistics(t, engine.play(["draw"]).open(game, number).play(["draw"]));

  const names = ["Played", "Won", "Lost", "Never winnable", "Unfinished", "Win rate"];
  await until(() => figuresOf(player, ...names), ["7", "3", "1", "1", "2", "75%"]);
  assert.equal((await rows(player)).length, 7);
  for (const [name, games] of Object.entries({ Won: 3, Lost: 1, Unfinished: 2 })) {
    await filter(player, name);
    const results = (await rows(player)).map((row) => row.split("\n")[0]);
    assert.deepEqual(results, Array(games).fill(name));
  }
  assert.match((await rows(player)).join(), /Daily deal of Jan 1/);
});

test("a deal that is proved hopeless while Statistics opens is not shown as lost", async (t) => {
  const player = await baize.open(t, { game, deal: hopeless });
  await player.play("draw");
  await player.inPage(({ state: { host } }) => {
    const { think } = host;
    const held = new Promise((release) => (window.release = release));
    host.think = (job) => held.then(() => think(job));
  });
  await player.page.locator('[data-action="new"]').click();
  await player.page.locator('[data-open="menu"]').click();
  await player.page.locator('dialog [data-open="statistics"]').click();
  await until(() => figuresOf(player, "Lost", "Never winnable"), ["1", "0"]);
  await player.page.evaluate("release()");
  await until(() => figuresOf(player, "Lost", "Never winnable"), ["0", "1"]);
});

test("Show more lists the older games, and a cancelled question keeps the list", async (t) => {
  const player = await openStatistics(t, withWins(52).open(game, 240).play(["draw"]));
  await filter(player, "Won");
  assert.equal((await rows(player)).length, 50);
  await click(player, '[data-do="more"]');
  assert.deepEqual([(await rows(player)).length, await count(player, '[data-do="more"]')], [52, 0]);

  await player.page.locator('[data-do="replay"]').last().click();
  await player.page.getByRole("button", { name: "Cancel" }).click();
  await until(async () => (await rows(player)).length, 52);
  assert.ok(await player.page.getByRole("radio", { name: "Won" }).isChecked());
});

test("a look at an old loss asks first, and costs the streak nothing", async (t) => {
  const engine = withWins(3, new Engine().open(game, 240).play(["draw"]));
  const player = await openStatistics(t, engine.open(game, number).play(moves.slice(0, 30)));
  await click(player, '[data-do="resume"][data-lost]');
  assert.match(await dialog(player), /30 moves into another game/);
  await click(player, '[data-do="confirm"]');
  assert.deepEqual(await standing(player), ["240", "1"]);

  await player.openPanel("statistics");
  await click(player, '[data-do="resume"][data-lost]');
  assert.deepEqual(await standing(player), [String(number), "30"]);
  await skip(player, moves.slice(30));
  await player.openPanel("statistics");
  assert.deepEqual(await figuresOf(player, "Played", "Lost", "Streak"), ["5", "1", "4"]);
});

test("a won deal that is on the table again is returned to, with no question", async (t) => {
  const player = await openStatistics(t, withWins(1).open(game, number).play(["draw"]));
  await click(player, '[data-do="replay"]');
  assert.equal(await count(player, "dialog[open]"), 0);
  assert.deepEqual(await standing(player), [String(number), "1"]);
});

test("a restarted game keeps its date, and its earlier try comes back in the same row", async (t) => {
  const player = await baize.open(t, { game: "klondike-1", deal: 5, timezoneId: "UTC" });
  await player.page.clock.setFixedTime(new Date("2030-03-01T12:00Z"));
  await skip(player, draws(7));
  await player.page.clock.setFixedTime(new Date("2030-03-09T12:00Z"));
  await player.press("restart");
  await player.openPanel("statistics");
  assert.match((await rows(player)).join(), /7 moves[^]*Mar 1\b/);
  await player.closePanel();

  await skip(player, draws(2));
  await player.openPanel("statistics");
  await player.page.getByText("1 earlier try").click();
  assert.match(await player.page.locator(".tries .row").innerText(), /7 moves[^]*Mar 1\b/);
  await click(player, '[data-do="resume-try"]');
  assert.deepEqual(await standing(player), ["5", "7"]);
  await player.openPanel("statistics");
  assert.deepEqual([(await rows(player)).length, await count(player, ".tries .row")], [1, 1]);
  assert.match((await rows(player))[0], /7 moves/);
});

test("a loss from just before a Reset is back with it, beside the play since", async (t) => {
  const player = await baize.open(t, { game, deal: 240 });
  await player.play("draw");
  await command(player, { command: "open", deal: String(number) });
  await player.openPanel("statistics");
  await click(player, '[data-do="reset"]');
  await click(player, '[data-do="confirm"]');
  assert.deepEqual(await figuresOf(player, "Played"), ["0"]);
  await player.closePanel();
  await skip(player, moves.slice(0, 12));
  await player.openPanel("statistics");
  await click(player, '[data-do="take-back-reset"]');
  assert.deepEqual(await figuresOf(player, "Played", "Lost", "Unfinished"), ["2", "1", "1"]);
});

test("with Easy chosen, a game's row gives an Easy deal, and its win replays as one", async (t) => {
  const player = await baize.open(t);
  await player.openPanel("games");
  await player.page.getByRole("radio", { name: "Easy" }).check();
  await click(player, "[data-game][aria-current]");
  const { deal } = await viewOf(player);
  assert.equal(deal.level, "easy");

  await player.inPage(async ({ state, run }) => {
    await (await import("./main.js")).consult(state, "winningMove", 3);
    while (!state.view.win) await run({ command: "follow" });
  });
  await player.press("new");
  await player.openPanel("statistics");
  await click(player, '[data-do="replay"]');
  assert.deepEqual((await viewOf(player)).deal, deal);
});
