// The daily deal, from the table to the trophy.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine } from "../web/engine.js";
import { PHONE, until, useBaize } from "../web/harness.js";
import { click, command, count, skip } from "./support.js";

const baize = useBaize();
const game = "agnes-bernauer";

function winningLine(engine) {
  const line = [];
  while (!engine.view.win) {
    const { move } = engine.answer("ask", { question: "winningMove", effort: 2 }).says.pointer;
    engine.play([move]);
    line.push(move);
  }
  return line;
}

function lineOf(day, engine = new Engine()) {
  engine.answer("open", { game, day });
  return winningLine(engine);
}

/** On the last day of February 2026, with every day before it won. */
async function openOnLastDay(t) {
  const engine = new Engine();
  for (let date = 1; date < 28; date++) lineOf(`2026-02-${String(date).padStart(2, "0")}`, engine);
  engine
    .open(game, 1)
    .run("change_settings", { changes: { welcomed: true, agnesIntroduced: true } });
  const player = await baize.open(t, { storage: engine.save(), ...PHONE, timezoneId: "UTC" });
  await player.page.clock.install({ time: new Date("2026-02-28T23:00Z") });
  await player.reload();
  return player;
}

test("one tap opens today's deal, whose win shows the streak, the adviser and a trophy", async (t) => {
  const player = await openOnLastDay(t);
  const { page } = player;
  assert.equal(await count(player, "[data-waits]"), 1);
  await click(player, '[data-do="today"]');
  assert.equal(await page.locator(".deal-kind").innerText(), "Daily · Feb 28");
  await player.press("hint");
  await skip(player, lineOf("2026-02-28"));

  const win = page.locator('[data-result="won"]');
  await win.getByText(/Without peeking, the coach (won|lost)/).waitFor();
  assert.match(
    await win.innerText(),
    /Daily deal of Feb 28[^]+28-day streak\s+Every day of February 2026 won/,
  );
  assert.equal(await count(player, "[data-waits]"), 0);

  await player.inPage(
    ({ state }) => void (state.host.share = async (text) => (window.shared = text)),
  );
  await click(player, '.win [data-do="copy-result"]');
  const shared = await page.evaluate(() => window.shared);
  assert.match(
    shared,
    /February 28, 2026\. Won in \d+ moves, [\d:]+\. With hints\.\nhttp.+day=2026-02-28&beat=\d+,\d+$/,
  );

  await click(player, '[data-do="today"]');
  assert.equal(await count(player, "dialog .trophy"), 1);
  await page.getByRole("button", { name: "Previous month" }).click();
  assert.equal(await count(player, "dialog .trophy"), 0);
  await player.closePanel();

  await page.clock.fastForward("01:01:00");
  await until(() => count(player, "[data-waits]"), 1);
});

test("where there is no link, what is shared still opens its deal", async (t) => {
  const player = await baize.open(t, { game, deal: 249 });
  await player.inPage(({ state }) => {
    Object.assign(state.host, {
      webApp: null,
      share: async (text) => (window.shared = text),
    });
  });
  const line = winningLine(new Engine().open(game, 249));
  await skip(player, line);
  await click(player, '.win [data-do="copy-result"]');
  const text = await player.page.evaluate(() => window.shared);
  assert.match(text, /No help taken/);
  await command(player, { command: "open", game: "klondike-3", deal: "1" });
  const { view } = await command(player, { command: "open", text });
  assert.deepEqual([view.deal.game, view.deal.number, view.toBeat.moves], [game, 249, line.length]);
});
