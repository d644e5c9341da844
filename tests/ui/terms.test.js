// Scores, limited passes and the player's own deck, as a player meets them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, recordedWin, until, useBaize } from "../web/harness.js";
import {
  click,
  clipboard,
  CLIPBOARD,
  count,
  dialog,
  draws,
  figures,
  keys,
  openWin,
  set,
  skip,
} from "./support.js";

const baize = useBaize();

test("no score shows until one is chosen, and then Undo takes its points back", async (t) => {
  const player = await baize.open(t, { game: "klondike-1", deal: 1 });
  await player.play("AS-f");
  assert.equal(await count(player, '[data-stat="score"]'), 0);
  await player.openPanel("games");
  await click(player, '[data-do="terms"]');
  await click(player, 'label:has([value="standard"])');
  await player.closePanel();
  assert.equal(await player.stat("score"), "10");
  await keys(player, "v");
  assert.match(await player.notices(), /Score: 10\./);
  await player.press("undo");
  assert.equal(await player.stat("score"), "0");
});

test("a win shows its score as a record, shares it, and Statistics keeps it", async (t) => {
  const player = await openWin(baize, t, "klondike-3", CLIPBOARD);
  await set(player, { scoring: "standard" });
  await skip(player, player.line);
  const points = await player.stat("score");
  assert.equal(await count(player, '[data-record="score"]'), 1);
  await click(player, '[data-do="copy-result"]');
  assert.ok((await clipboard(player)).includes(`Score: ${points}.`));
  await player.openPanel("statistics");
  assert.equal((await figures(player))["Best score"], points);
});

test("a link's limit shows on the stock, which says when it is spent", async (t) => {
  const player = await baize.open(t, { query: "game=klondike-3&deal=5&passes=2", ...CLIPBOARD });
  const stock = player.page.locator('[data-pile="stock"]');
  assert.match(await stock.innerText(), /2 passes/);
  await skip(player, draws(17));
  assert.equal(await stock.getAttribute("aria-label"), "Stock, spent");
  await keys(player, "d");
  assert.match(await player.notices(), /last pass/);
  await player.openPanel("games");
  await click(player, '[data-do="copy-link"]');
  assert.match(await clipboard(player), /deal=5&passes=2$/);
});

test("in Vegas the coach speaks of points, and a game given up joins the total", async (t) => {
  const player = await baize.open(t, { query: "game=klondike-1&deal=1&passes=1&scoring=vegas" });
  await set(player, { scoring: "vegas" });
  await skip(player, ["AS-f"]);
  assert.equal(await player.stat("score"), "-47");
  await click(player, '[data-open="coach"]');
  assert.match(await player.page.locator('[data-says="way"]').innerText(), /end on about [-+\d]/);
  await player.press("new");
  await player.openPanel("statistics");
  assert.equal((await figures(player))["Vegas total"], "-47");
});

test("a deck that is pasted wrong is kept, and put right by tapping its missing card", async (t) => {
  const cards = recordedWin("klondike-1").deck.split(" ");
  const player = await baize.open(t, { game: "klondike-1", deal: 1, ...PHONE });
  await player.openPanel("games");
  await click(player, '[data-do="own-deck"]');
  await click(player, '[data-do="play-deck"]');
  assert.match(await dialog(player), /52 cards short\. Among those missing: /);
  const field = player.page.locator("#deck-input");
  const typed = [...cards.slice(0, -1), cards[0]].join(", ").toLowerCase();
  await field.fill(typed);
  await click(player, '[data-do="play-deck"]');
  assert.match(await dialog(player), /Missing: .+ Entered too often: /);
  assert.equal(await field.inputValue(), typed);
  await click(player, '[data-do="take-last"]');
  await until(() => count(player, "[data-enter]:enabled"), 1);
  await click(player, `[data-enter="${cards.at(-1)}"]`);
  await click(player, '[data-do="play-deck"]');
  await player.play("draw");
  await player.reload();
  assert.deepEqual(
    [await player.pileOf(cards[0]), await player.pileOf(cards[28])],
    ["t1", "waste"],
  );
});
