// What Baize gives out to copy or share opens the same game again.

import assert from "node:assert/strict";
import { test } from "node:test";

import { LANGUAGES, fetchWords } from "../../ui/generated/locales/index.js";
import { Language } from "../../ui/text/language.js";
import { Engine } from "../web/engine.js";
import { PHONE, recordedWin, until, useBaize } from "../web/harness.js";
import {
  CLIPBOARD,
  chooseBackup,
  click,
  clipboard,
  command,
  count,
  dailyLine,
  dialog,
  draws,
  figures,
  skip,
  standing,
  typeDeal,
  viewOf,
} from "./support.js";

const baize = useBaize();
const { game, number, moves } = recordedWin("agnes-bernauer");
const day = "2026-12-25";

const winPanel = ({ page }) => page.locator('[data-result="won"]').innerText();

async function openOnTheDay(t) {
  const player = await baize.open(t, { game, ...CLIPBOARD });
  await player.page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  await command(player, { command: "open", game, day });
  return player;
}

test("a game goes on by its link, opened or pasted, and later counts once", async (t) => {
  const player = await baize.open(t, { game, deal: number, ...CLIPBOARD });
  await player.openPanel("games");
  assert.equal(await count(player, '[data-do="continue-elsewhere"]'), 0);
  await player.closePanel();
  await skip(player, moves.slice(0, 20));
  await player.openPanel("games");
  await click(player, '[data-do="continue-elsewhere"]');
  await click(player, '[data-do="copy-game"]');
  const link = await clipboard(player);
  assert.equal(await player.page.getByRole("textbox").inputValue(), link);

  const opened = await baize.open(t, { query: new URL(link).search.slice(1), ...PHONE });
  const pasted = await baize.open(t);
  await pasted.openPanel("games");
  await typeDeal(pasted, link.slice(0, -9));
  assert.match(await dialog(pasted), /cut short/);
  await typeDeal(pasted, link);
  const stateOf = async (player) => {
    const { deal, moves, elapsedMs, canUndo } = await viewOf(player);
    return [deal, moves, elapsedMs, canUndo, await player.table()];
  };
  for (const other of [opened, pasted])
    assert.deepEqual(await stateOf(other), await stateOf(player));

  await skip(opened, moves.slice(20));
  assert.equal(await count(opened, "[data-record]"), 2);
  const elsewhere = new Engine();
  elsewhere.run("open", { text: link });
  await player.closePanel();
  await player.openPanel("settings");
  await chooseBackup(player, elsewhere.play(moves.slice(20)).exportBackup());
  await player.page.getByText(/^It has more play in 1 game/).waitFor();
  await click(player, '[data-do="confirm"]');
  await player.openPanel("statistics");
  const { Played, Won } = await figures(player);
  assert.deepEqual([Played, Won], ["1", "1"]);
});

test("a shared win brings the result to beat, and the next win is set against it", async (t) => {
  const player = await baize.open(t, { game, deal: number, ...CLIPBOARD });
  await skip(player, moves.slice(0, 1));
  await player.press("undo");
  await skip(player, moves);
  const shared = await player.stat("moves");
  await click(player, '.win [data-do="copy-result"]');
  const link = new URL((await clipboard(player)).split("\n").at(-1));
  link.searchParams.set("beat", link.searchParams.get("beat").replace(/\d+$/, "0"));

  const friend = await baize.open(t, { query: link.search.slice(1) });
  const toBeat = RegExp(`The result to beat: ${shared} moves, 0:00\\.`);
  assert.match(await friend.notices(), toBeat);
  await friend.reload();
  await friend.openPanel("games");
  assert.match(await dialog(friend), toBeat);
  await friend.closePanel();
  await skip(friend, moves);
  assert.match(await winPanel(friend), RegExp(`To beat 0:00[^]*Beats ${shared}`));
});

test("a link's illegal move is named, and changes nothing", async (t) => {
  const player = await baize.open(t, { game: "klondike-1", deal: 9 });
  await skip(player, draws(3));
  const query = "game=klondike-1&deal=1&moves=draw,KS-f";
  await player.openPanel("games");
  await typeDeal(player, `baize://open?${query}`);
  assert.match(await dialog(player), /Move 2 of the link, “KS-f”, cannot be played/);
  await player.visit({ query });
  assert.match(await player.notices(), /Move 2 of the link, “KS-f”, cannot be played/);
  assert.deepEqual(await standing(player), ["9", "3"]);
});

test("a game that began with a link's moves sets no record, and says why", async (t) => {
  const query = `game=${game}&deal=${number}&moves=${moves.slice(0, -1)}`;
  const player = await baize.open(t, { query });
  await skip(player, moves.slice(-1));
  assert.match(await winPanel(player), /began with moves from a link/);
  assert.equal(await count(player, "[data-record]"), 0);
});

test("a daily deal's copied number opens as that day on another device", async (t) => {
  const player = await openOnTheDay(t);
  await player.openPanel("games");
  await click(player, '[data-do="copy-number"]');
  const friend = await baize.open(t, { game });
  await friend.page.clock.setFixedTime(new Date(2026, 11, 27, 12));
  await friend.openPanel("games");
  await typeDeal(friend, await clipboard(player));
  await until(async () => (await viewOf(friend)).deal.day, day);
});

test("a won day's result owns up to early advice, and outlasts Play again", async (t) => {
  const player = await openOnTheDay(t);
  await click(player, '[data-open="coach"]');
  await player.page.locator('[data-says="way"]').waitFor();
  await player.page.keyboard.press("Escape");
  for (const other of ["2026-12-24", day])
    await command(player, { command: "open", game, day: other });
  await skip(player, dailyLine(game, day));
  await click(player, '.win [data-do="copy-result"]');
  const result = await clipboard(player);
  assert.match(result, /advice/);

  await player.page.getByRole("button", { name: "Play again" }).click();
  await until(() => player.stat("moves"), "0");
  await player.play("draw");
  await player.openPanel("games");
  await click(player, '[data-do="copy-number"]');
  await player.closePanel();
  await player.openPanel("daily");
  await click(player, 'dialog [data-do="copy-result"]');
  assert.equal(await clipboard(player), result);
  await click(player, '[data-do="play-today"]');
  assert.equal(await player.stat("moves"), "1");
});

test("the number field reads the app's own name for a deal, in every language", async () => {
  for (const tag of Object.keys(LANGUAGES)) {
    const language = new Language(tag);
    Object.assign(language.messages, (await fetchWords(tag, "table")).default);
    for (const level of [null, "winnable", "easy", "medium", "hard"]) {
      const text = language.say("deal-title", { deal: { game, number: 12345, day: null, level } });
      assert.doesNotThrow(() => {
        assert.equal(new Engine().run("open", { game, text }).view.deal.number, 12345);
      }, `${tag}: ${text}`);
    }
  }
});
