// No slip costs a game, and what the panels say is so.

import assert from "node:assert/strict";
import { test } from "node:test";

import { percent } from "../../ui/text/format.js";
import { Engine } from "../web/engine.js";
import { PHONE, recordedWin, until, useBaize } from "../web/harness.js";
import {
  CLIPBOARD,
  click,
  command,
  count,
  dailyLine,
  dialog,
  draws,
  figures,
  keys,
  skip,
  standing,
  viewOf,
} from "./support.js";

const baize = useBaize();

const figure = async (player, name) => (await figures(player))[name];

test("after two slips, the long game is resumed from Recent games and is no loss", async (t) => {
  const player = await baize.open(t, { game: "klondike-1", deal: 5, ...PHONE });
  await skip(player, draws(40));
  await player.press("restart");
  await player.play("draw");
  await player.press("new");
  assert.match(await player.notices(), /Deal #5 was given up after 1 move\./);
  await player.reload();
  await player.openPanel("statistics");
  await player.page.getByText("1 earlier try").click();
  await player.page.locator('[data-do="resume-try"]', { hasText: "40 moves" }).click();
  await until(() => standing(player), ["5", "40"]);
  await player.openPanel("statistics");
  assert.deepEqual([await figure(player, "Played"), await figure(player, "Win rate")], ["1", "–"]);
});

test("a recent game asks before it gives up a game that is out of sight", async (t) => {
  const engine = new Engine().open("klondike-3", 1).play(draws(2)).open("klondike-3", 2);
  const player = await baize.open(t, {
    storage: engine.play(draws(12)).open("klondike-1", 9).save(),
  });
  await player.openPanel("statistics");
  await player.page.getByRole("radio", { name: "Turn 3" }).check();
  await click(player, '[data-do="resume"][data-lost]');
  assert.match(await dialog(player), /12 moves into another game of Klondike Turn 3/);
  await click(player, '[data-do="confirm"]');
  assert.deepEqual(await standing(player), ["1", "2"]);
  assert.match(await player.notices(), /Deal #2 was given up for it/);
});

test("a reset says what would go, and can be taken back after a reload", async (t) => {
  const { game, number, moves } = recordedWin("agnes-bernauer");
  const player = await baize.open(t, {
    storage: new Engine().open(game, number).play(moves).save(),
  });
  await player.openPanel("statistics");
  await click(player, '[data-do="reset"]');
  assert.match(await dialog(player), /clears 1 game of Agnes Bernauer/);
  await click(player, '[data-do="confirm"]');
  assert.equal(await figure(player, "Won"), "0");
  await player.reload();
  await player.openPanel("statistics");
  await click(player, '[data-do="take-back-reset"]');
  assert.deepEqual([await figure(player, "Won"), await count(player, "[data-won]")], ["1", 1]);
});

test("a deal that could never be won is shown apart, and ends no streak", async (t) => {
  const { game, number, moves } = recordedWin("klondike-3");
  const isLost = (deal) =>
    new Engine().open(game, deal).answer("ask", { question: "canWin", effort: 0 }).says.kind ===
    "lost";
  const lost = Array.from({ length: 50 }, (_, deal) => deal).find(isLost);
  const engine = new Engine().open(game, number).play(moves).open(game, lost).play(["draw"]);
  const player = await baize.open(t, { storage: engine.open(game, number).play(moves).save() });
  await player.openPanel("statistics");
  await until(async () => /1 deal that you gave up could never be won/.test(await dialog(player)));
  assert.deepEqual(
    [await figure(player, "Streak"), await figure(player, "Win rate")],
    ["2", "100%"],
  );
  assert.match(await dialog(player), /Never winnable/);
});

test("the daily panel follows midnight, and a look at another day costs nothing", async (t) => {
  const player = await baize.open(t, { game: "klondike-1", deal: 9 });
  await player.page.clock.setFixedTime(new Date(2027, 2, 1, 23, 59));
  await player.openPanel("daily");
  await player.page.clock.setFixedTime(new Date(2027, 2, 2, 0, 1));
  await player.page.locator('[data-day="2027-03-02"][aria-current]').waitFor();
  await click(player, '[data-do="play-today"]');
  assert.equal((await viewOf(player)).deal.day, "2027-03-02");
  await skip(player, draws(30));

  for (const [day, moves] of Object.entries({ "2027-03-01": "0", "2027-03-02": "30" })) {
    await player.openPanel("daily");
    await click(player, `[data-day="${day}"]`);
    assert.deepEqual([await player.stat("moves"), await player.notices()], [moves, ""]);
    await player.play("draw");
  }
});

test("a daily result is its first win's, is the same everywhere, and opens as that day", async (t) => {
  const [game, day] = ["klondike-1", "2026-12-25"];
  const line = dailyLine(game, day);
  const player = await baize.open(t, CLIPBOARD);
  await player.page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  await command(player, { command: "open", game, day });
  await skip(player, line);
  await player.press("restart");
  await skip(player, [...draws(25), ...line]);
  assert.equal(await player.page.getByRole("button", { name: "Back to my game" }).count(), 0);

  const copied = async (selector) => {
    await click(player, selector);
    return player.page.evaluate(() => navigator.clipboard.readText());
  };
  const result = await copied('.win [data-do="copy-result"]');
  assert.match(
    result,
    RegExp(`in ${line.length} moves.*\n.*\\?game=${game}&day=${day}&beat=${line.length},\\d+$`),
  );
  await player.openPanel("daily");
  assert.equal(await copied('dialog [data-do="copy-result"]'), result);

  const friend = await baize.open(t, { game: "agnes-bernauer" });
  await friend.page.clock.setFixedTime(new Date(2026, 11, 26, 12));
  await friend.openPanel("games");
  await friend.page.getByRole("textbox").fill(result);
  await keys(friend, "Enter");
  assert.deepEqual((await viewOf(friend)).deal, (await viewOf(player)).deal);
});

test("a key that a link does not have is named, once", async (t) => {
  const player = await baize.open(t);
  // Only the installed app's links bring one: in a browser it may be the site's.
  await player.inPage(({ state: { host } }) => {
    const { run } = host;
    host.run = async (request) => {
      host.run = run;
      const response = await run(request);
      return { ...response, events: [...response.events, { kind: "ignoredKeys", keys: ["seed"] }] };
    };
  });
  await command(player, { command: "open", deal: "7" });
  assert.match(await player.notices(), /left it out: seed/);
  await player.reload();
  assert.deepEqual(
    [await player.stat("deal"), await count(player, '[data-topic="link"]')],
    ["7", 0],
  );
});

test("only all is 100%, and only none is 0%", () => {
  const shown = [1249 / 1253, 1, 1 / 1253, 0, 0.5].map((share) =>
    percent(share).replace(/\D/g, ""),
  );
  assert.deepEqual(shown, ["99", "100", "1", "0", "50"]);
});
