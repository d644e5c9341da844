// The coach's tray. Losing, asking why and rewinding is played end to end in tests/web and tests/app.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, until, useBaize } from "../web/harness.js";
import {
  click,
  command,
  count,
  keys,
  openWin,
  playUntilStuck,
  set,
  skip,
  viewOf,
} from "./support.js";

const baize = useBaize();

const tray = ({ page }) => page.locator("#tray").innerText();
const says = ({ page }, kind) => page.locator(`[data-says="${kind}"]`).waitFor();

async function ask(player, question, answer) {
  if (await player.page.locator("#tray").isHidden()) await click(player, '[data-open="coach"]');
  await click(player, '[data-ask="peek"]');
  await click(player, `[data-ask="${question}"]`);
  await says(player, answer);
}

test("the player is told before a game is marked, and a peeked win sets no record", async (t) => {
  const player = await openWin(baize, t, "agnes-bernauer", PHONE);
  await click(player, '[data-open="coach"]');
  await click(player, '[data-ask="peek"]');
  assert.match(await tray(player), /looks at the hidden cards.*marks this deal as peeked/);
  assert.equal((await viewOf(player)).peeked, false);
  await ask(player, "canWin", "winnable");
  await skip(player, player.line);
  const win = player.page.locator('[data-result="won"]');
  await until(async () => /Without peeking, the coach (won|lost)/.test(await win.innerText()));
  assert.match(await win.innerText(), /sets no record/);
  assert.equal(await count(player, "[data-record]"), 0);
});

test("a winning move is lit and explained, and the keyboard can follow on", async (t) => {
  const player = await openWin(baize, t, "klondike-3");
  await ask(player, "winningMove", "advice");
  await player.page.locator('[data-do="follow"]').focus();
  for (let moves = 1; moves <= 5; moves++) {
    assert.match(await tray(player), /(Move the|Draw from) .+\. It .+\./);
    assert.equal(await count(player, ".is-hinted"), 1);
    await keys(player, "Enter");
    assert.equal(await player.stat("moves"), String(moves));
  }
});

test("advice does not follow the player into a new game, which stays unmarked", async (t) => {
  const player = await openWin(baize, t, "klondike-3");
  await ask(player, "winningMove", "advice");
  await player.press("new");
  await says(player, "ready");
  assert.equal((await viewOf(player)).peeked, false);
});

test("watching the solution, with pause and step, leaves the game as it was", async (t) => {
  const player = await openWin(baize, t, "agnes-bernauer", PHONE);
  await skip(player, player.line.slice(0, 4));
  const before = await player.table();
  const slider = player.page.getByRole("slider");
  const control = (name) => player.page.locator("#tray").getByRole("button", { name, exact: true });
  await ask(player, "watch", "solution");
  await until(async () => (await slider.inputValue()) !== "4");
  assert.equal((await viewOf(player)).clock, "paused");
  await control("Pause").click();
  await player.settled();
  const paused = Number(await slider.inputValue());
  await control("Step forward").click();
  await until(() => slider.inputValue(), String(paused + 1));
  await slider.press("End");
  await until(() => count(player, '[data-at^="f"]'), 52);
  assert.equal(await count(player, '[data-result="won"]'), 0);
  await keys(player, "Escape");
  assert.deepEqual([await player.table(), await player.stat("moves")], [before, "4"]);
});

test("the timeline scrubs without coaching, and plays on from any move", async (t) => {
  const player = await openWin(baize, t, "klondike-1", PHONE);
  await skip(player, player.line.slice(0, 6));
  const earlier = await player.table();
  await skip(player, player.line.slice(6, 20));
  await ask(player, "timeline", "timeline");
  await player.page.getByRole("slider").fill("6");
  await until(() => player.table(), earlier);
  await player.tap(await player.centreOf("stock"));
  await keys(player, "d");
  assert.equal(await player.stat("moves"), "20", "a position that is only shown takes no move");
  assert.match(await player.notices(), /looking at another position/);
  await click(player, '[data-do="rewind"]');
  await player.play(player.line[6], "touch");
  assert.equal((await viewOf(player)).peeked, false);
});

test("from the stuck question the coach proves a loss, and the indicator follows play", async (t) => {
  const player = await baize.open(t, { game: "klondike-3", deal: 27 });
  const verdict = () => player.page.locator('[data-open="coach"]').getAttribute("data-verdict");
  await playUntilStuck(player);
  await player.press("hint");
  await click(player, '[data-do="ask-coach"]');
  await says(player, "lost");
  assert.equal(await verdict(), null);
  await set(player, { liveCoach: true });
  await until(verdict, "lost");
  await command(player, { command: "rewind", to: 0 });
  await until(verdict, "winnable");
  await set(player, { liveCoach: false });
  assert.equal(await verdict(), null);
});

test("when it cannot tell, the coach says so and thinks longer on request", async (t) => {
  const player = await openWin(baize, t, "klondike-1");
  await player.inPage(({ state: { host } }) => {
    const { think } = host;
    const unknown = ({ asked }) => ({ kind: "thought", asked, thought: { kind: "unknown" } });
    host.think = async (job) => (job.effort === 0 ? unknown(job) : think(job));
  });
  await ask(player, "canWin", "unknown");
  await player.page.getByRole("button", { name: "Think longer" }).click();
  await says(player, "winnable");
});

test("the indicator never cuts advice short, and Hint never borrows the coach's words", async (t) => {
  const player = await openWin(baize, t, "agnes-bernauer");
  await ask(player, "winningMove", "advice");
  await set(player, { liveCoach: true });
  await player.page.locator('[data-verdict="winnable"]').waitFor();
  await player.page.evaluate(() => (document.querySelector(".coach-speech").dataset.says = ""));
  await skip(player, ["draw"]);
  await player.page.locator('[data-says="advice"], [data-says="lost"]').waitFor();
  await player.press("hint");
  await says(player, "ready");
});
