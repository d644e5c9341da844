import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, until, useBaize } from "../web/harness.js";
import {
  CLIPBOARD,
  click,
  clipboard,
  command,
  count,
  figures,
  keys,
  openWin,
  skip,
  typeDeal,
  viewOf,
} from "./support.js";

const baize = useBaize();

test("a deal number is copied, and typed in as people write it", async (t) => {
  const player = await baize.open(t, { game: "klondike-3", deal: 1234567, ...CLIPBOARD });
  await player.openPanel("games");
  await click(player, '[data-do="copy-number"]');
  assert.equal(await clipboard(player), "1234567");
  await typeDeal(player, " #4,294,967,295 ");
  assert.equal(await player.stat("deal"), "4294967295");
  assert.equal(await count(player, "dialog[open]"), 0);
});

test("a mistyped deal number is explained, as text, and costs no game", async (t) => {
  const player = await baize.open(t, { game: "klondike-3", deal: 9, ...PHONE });
  await player.play("draw");
  await player.openPanel("games");
  const causes = [
    ["", /Type a deal number/],
    ["12o4", /“o” is not one/],
    ["<b>1</b>", /“<” is not one/],
    ["-5", /negative/],
    ["1.5", /whole number/],
    ["4294967296", /too large/],
  ];
  for (const [typed, cause] of causes) {
    await typeDeal(player, typed);
    assert.match(await player.page.locator("#deal-problem").innerText(), cause);
  }
  assert.deepEqual([await player.stat("deal"), await player.stat("moves")], ["9", "1"]);
});

test("switching games loses nothing", async (t) => {
  const player = await baize.open(t, { game: "klondike-3", deal: 9 });
  await player.play("draw");
  const before = await player.table();
  for (const game of ["agnes-bernauer", "klondike-3"]) {
    await click(player, ".game-button");
    await click(player, `[data-game="${game}"]`);
    assert.equal((await viewOf(player)).deal.game, game);
  }
  assert.deepEqual(await player.table(), before);
});

test("New game deals at the chosen level, and remembers it", async (t) => {
  const player = await baize.open(t, { game: "klondike-1", deal: 9 });
  await player.openPanel("games");
  assert.ok(await player.page.getByRole("radio", { name: "Random" }).isChecked());
  await player.page.getByRole("radio", { name: "Easy" }).check();
  await player.settled();
  await player.reload();
  await player.press("new");
  assert.match(await player.page.locator(".game-deal").innerText(), /^Easy \d+$/);
});

test("the theme and every switch take effect, and are remembered", async (t) => {
  const player = await baize.open(t, PHONE);
  await player.openPanel("settings");
  assert.equal(await count(player, ".swatch"), 8);
  await player.page.getByRole("radio", { name: "Linen" }).check();
  await player.closePanel();
  async function onEveryPage(visit) {
    for (const page of [null, "cards", "hands", "motion", "indicator"]) {
      await (page ? player.openSettings(page) : player.openPanel("settings"));
      await visit();
      await player.closePanel();
    }
  }
  await onEveryPage(async () => {
    for (const toggle of await player.page.getByRole("switch").all()) await toggle.check();
  });
  await player.settled();
  await player.reload();

  const { theme, level, agnesIntroduced, ...rest } = (await viewOf(player)).settings;
  assert.deepEqual([theme, level, agnesIntroduced], ["linen", null, false]);
  // Only a phone has haptics to switch off, and the welcome is no switch.
  const isOff = (name) => rest[name] === false;
  assert.deepEqual(Object.keys(rest).filter(isOff).sort(), ["noHaptics", "welcomed"]);
  assert.equal(await count(player, 'html[data-theme="linen"][data-four-colour]'), 1);
  await onEveryPage(async () =>
    assert.equal(await count(player, '[role="switch"]:not(:checked)'), 0),
  );
});

test("statistics count a win and a loss, replay a game, and ask before a reset", async (t) => {
  const player = await openWin(baize, t, "agnes-bernauer");
  const deal = await player.stat("deal");
  await skip(player, player.line);
  // A random deal might have no win, and so be no loss.
  await command(player, { command: "open", deal: "240" });
  await player.play("draw");
  await player.press("new");
  await player.openPanel("statistics");
  const shown = await figures(player);
  assert.deepEqual(
    ["Played", "Won", "Win rate", "Streak", "Best streak", "Fewest moves"].map(
      (name) => shown[name],
    ),
    ["2", "1", "50%", "0", "1", String(player.line.length)],
  );
  assert.ok(await player.page.getByRole("img", { name: "Won 1 of the last 2 games" }).isVisible());
  await click(player, '[data-do="replay"][data-won]');
  assert.deepEqual([await player.stat("deal"), await player.stat("moves")], [deal, "0"]);

  await player.openPanel("statistics");
  for (const [answer, won] of Object.entries({ Cancel: "1", Reset: "0" })) {
    await click(player, '[data-do="reset"]');
    await player.page.getByRole("button", { name: answer, exact: true }).click();
    await until(async () => (await figures(player)).Won, won);
  }
});

test("a daily deal costs no game; its win is on the calendar, and can be copied", async (t) => {
  const player = await baize.open(t, { game: "agnes-bernauer", deal: 9, ...CLIPBOARD });
  await player.page.clock.setFixedTime(new Date(2027, 2, 1, 12));
  await player.play("draw");
  await player.openPanel("daily");
  assert.ok(await player.page.locator('[data-day="2027-03-02"]').isDisabled());
  await click(player, '[data-do="play-today"]');

  await player.inPage(async ({ state, run }) => {
    await (await import("./main.js")).consult(state, "winningMove", 3);
    while (!state.view.win) await run({ command: "follow" });
  });
  await player.openPanel("daily");
  assert.match(await player.page.getByRole("dialog").innerText(), /1-day streak/);
  assert.ok(await player.page.getByRole("button", { name: "March 1, 2027, won" }).isVisible());
  await click(player, 'dialog [data-do="copy-result"]');
  assert.match(
    await clipboard(player),
    /Agnes Bernauer.*March 1, 2027\. Won in \d+ moves.*With a peek.*\n.*day=2027-03-01&beat=\d+,\d+$/,
  );

  await keys(player, "Escape");
  await player.page.getByRole("button", { name: "Back to my game" }).click();
  await until(() => player.stat("deal"), "9");
  await player.openPanel("daily");
  await player.page.getByRole("button", { name: "Previous month" }).click();
  await click(player, '[data-day="2027-02-28"]');
  assert.equal((await viewOf(player)).deal.day, "2027-02-28");
  await command(player, { command: "open", game: "agnes-bernauer" });
  assert.deepEqual([await player.stat("deal"), await player.stat("moves")], ["9", "1"]);
});

test("New on a daily deal returns to the game that waits, and gives up neither", async (t) => {
  const player = await baize.open(t, { game: "klondike-1", deal: 9 });
  await player.play("draw");
  await command(player, { command: "open", game: "klondike-1", day: "2026-01-01" });
  await player.play("draw");
  await player.press("new");
  assert.deepEqual([await player.stat("deal"), await player.stat("moves")], ["9", "1"]);
  await player.openPanel("statistics");
  const { Played, Unfinished } = await figures(player);
  assert.deepEqual([Played, Unfinished], ["2", "2"]);
});

test("a panel whose stylesheet failed to load opens at the next try", async (t) => {
  const player = await baize.open(t);
  await player.page.route("**/panels.css", (route) => route.abort(), { times: 1 });
  await click(player, '[data-open="menu"]');
  await until(async () => /^Part of Baize could not be loaded/.test(await player.notices()));
  assert.equal(player.errors.splice(0).length, 1);
  await click(player, '[data-open="menu"]');
  assert.ok(await player.page.getByRole("dialog", { name: "Menu" }).isVisible());
});
