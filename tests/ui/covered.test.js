// What happens while a panel or a preview covers the player's own table.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, until, useBaize } from "../web/harness.js";
import { click, command, count, keys, openWin, playUntil, set, skip, viewOf } from "./support.js";

const baize = useBaize();
const DEAL = { game: "klondike-1", deal: 1 };

const clock = async (player) => (await viewOf(player)).clock;
const tray = ({ page }) => page.locator("#tray").innerText();

/** The second deal of the stock loses this game. */
async function openLost(t, options) {
  const player = await baize.open(t, { game: "agnes-bernauer", deal: 240, ...options });
  await skip(player, ["draw", "draw", "draw"]);
  return player;
}

test("every panel and every preview stops the clock, until the next move", async (t) => {
  const player = await openLost(t);
  const covers = [
    ...["games", "daily", "statistics", "settings", "help"].map(
      (name) => () => player.openPanel(name),
    ),
    ...["timeline", "watch", "mistake"].map((question) => () => player.ask(question)),
  ];
  for (const cover of covers) {
    assert.equal(await clock(player), "running");
    await cover();
    await until(() => clock(player), "paused");
    await keys(player, "Escape");
    await until(() => count(player, "dialog[open], #tray:not([hidden])"), 0);
    assert.equal(await clock(player), "paused");
    await player.press("undo");
    await player.press("redo");
  }
  await player.ask("canWin");
  assert.equal(await clock(player), "running");
});

test("a preview says what it is, and no button or key reaches the game behind it", async (t) => {
  const player = await openWin(baize, t, "agnes-bernauer", PHONE);
  const { page } = player;
  await playUntil(player, (view) => view.canFinish);
  await set(player, { liveCoach: true });
  await page.locator("[data-verdict]").waitFor();
  await player.ask("timeline");
  await page.getByRole("slider").fill("3");
  await player.settled();
  const game = await viewOf(player);

  assert.match(await page.locator("#status").innerText(), /Preview/);
  assert.equal(await count(player, "[data-stat=moves]:visible, [data-stat=time]:visible"), 0);
  assert.equal(await count(player, "[data-action]:enabled:visible, [data-verdict]"), 0);
  await keys(player, "Control+z", "Control+y", "a", "n", "r", "h", "p", "d");
  assert.deepEqual(await viewOf(player), game);
  assert.equal(await count(player, '[data-says="timeline"]'), 1);

  await page.getByRole("button", { name: "Back to my game" }).click();
  await page.locator("[data-verdict]").waitFor();
  assert.doesNotMatch(await page.locator("#status").innerText(), /Preview/);
  await player.press("finish");
  assert.equal(await count(player, '[data-result="won"]'), 1);
});

test("a panel ends a preview, since it is about the game itself", async (t) => {
  const player = await openLost(t);
  const own = await player.table();
  await player.ask("mistake");
  assert.notDeepEqual(await player.table(), own);
  await click(player, '[data-open="menu"]');
  assert.deepEqual(await player.table(), own);
});

test("the indicator asks nothing while a panel covers it", async (t) => {
  const player = await baize.open(t, DEAL);
  const toggle = player.page.locator('[name="liveCoach"]');
  await player.openSettings("indicator");
  await player.inPage(async ({ state }) => {
    await state.parts.indicator();
    const { run } = state.host;
    window.asked = 0;
    state.host.run = (request) => ((window.asked += request.command === "ask"), run(request));
  });
  for (const isOn of [true, false, true]) {
    await toggle.setChecked(isOn);
    assert.equal((await viewOf(player)).peeked, false);
  }
  assert.equal(await player.page.evaluate(() => window.asked), 0);
  await player.closePanel();
  await player.page.locator('[data-verdict="winnable"]').waitFor();
});

test("the coach's numbers agree with the counter, and a rewind says what it adds", async (t) => {
  const player = await openLost(t);
  await player.ask("mistake");
  assert.match(await tray(player), /Move 2 lost it[^]*adds 2 moves/);
  await keys(player, "Escape");
  await command(player, { command: "undo" }, { command: "redo" });
  await player.ask("mistake");
  assert.match(await tray(player), /It was lost 2 moves back: a draw[^]*adds 2 moves/);
  await click(player, '[data-do="rewind"]');
  assert.equal(await player.stat("moves"), "7");

  await click(player, '[data-ask="timeline"]');
  await player.page.getByRole("slider").fill("2");
  await until(async () => /adds 1 move\b/.test(await tray(player)));
  await click(player, '[data-do="rewind"]');
  assert.equal(await player.stat("moves"), "8");
});

test("a solution says when it starts some moves back", async (t) => {
  const player = await openLost(t);
  await player.ask("watch");
  assert.match(await tray(player), /starts 2 moves back/);
  await keys(player, "Escape");
  await command(player, { command: "rewind", to: 1 });
  await player.ask("watch");
  assert.doesNotMatch(await tray(player), /starts/);
});

test("an open panel follows another tab, and keeps the player's place in it", async (t) => {
  const player = await baize.open(t, { ...DEAL, ...PHONE });
  const other = await player.newTab();
  const { page } = player;
  const muted = page.locator('[name="muted"]');
  const scrolled = () => page.$eval(".panel-body", ({ scrollTop }) => scrollTop);
  await player.openPanel("settings");
  await muted.focus();
  const place = await scrolled();
  await set(other, { muted: true });
  await until(() => muted.isChecked());
  assert.ok(place > 0);
  assert.deepEqual([await scrolled(), await count(player, '[name="muted"]:focus')], [place, 1]);

  await player.closePanel();
  await player.openPanel("games");
  await page.getByRole("textbox").fill("20");
  await set(other, { level: "easy" });
  await until(() => page.getByRole("radio", { name: "Easy" }).isChecked());
  assert.equal(await page.getByRole("textbox").inputValue(), "20");
});
