// The page draws tables of games that it has never heard of. layout.test.js has their geometry.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useBaize } from "../web/harness.js";
import { command, count, keys, MOVING } from "./support.js";
import { OTHER_SHAPES } from "./tables.js";

const baize = useBaize();

const pileInFocus = ({ page }) =>
  page.evaluate(() => document.activeElement.closest("[data-pile]")?.dataset.pile);

test("a table of any shape is dealt whole, and the keys reach each of its piles", async (t) => {
  const player = await baize.open(t, { game: "klondike-1", deal: 1, ...MOVING });
  await player.inPage(({ state: { host } }) => {
    const { run } = host;
    host.run = async (request) => {
      const response = await run(request);
      return { ...response, view: { ...response.view, table: window.madeUp } };
    };
  });
  for (const [name, table] of Object.entries(OTHER_SHAPES)) {
    await player.page.evaluate((table) => (window.madeUp = table), table);
    await command(player, { command: "new_deal" });
    const cards = table.piles.flatMap((pile) => pile.cards);
    assert.equal(await count(player, "[data-at]"), cards.length, name);

    const reached = [];
    await keys(player, "ArrowRight");
    while (reached.length < table.piles.length) {
      await keys(player, "ArrowRight");
      reached.push(await pileInFocus(player));
    }
    assert.deepEqual(reached.sort(), table.piles.map(({ id }) => id).sort(), name);

    const last = table.piles.at(-1);
    await keys(player, String(last.number % 10));
    assert.equal(await pileInFocus(player), last.id, name);
  }
});
