// What a screen reader gets, and what axe-core finds.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { THEMES } from "../../ui/art/index.js";
import { TOPICS } from "../../ui/help/topics.js";
import helpWords from "../../ui/generated/locales/en/help.js";
import { DESKTOP, PHONE, useBaize } from "../web/harness.js";
import { click, command, keys, openWin, playUntil, playUntilStuck, set } from "./support.js";

const baize = useBaize();

async function audit({ page }, where, options = {}) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate((options) => window.axe.run(options), options);
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target }) => `${id}: ${target}`),
  );
  assert.deepEqual(found, [], where);
}

const heard = ({ page }) => page.locator("#announcer > :last-child").textContent();

for (const [size, screen] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`axe-core finds nothing on a ${size}'s table, or in any dialog`, async (t) => {
    const player = await openWin(baize, t, "agnes-bernauer", screen);
    await audit(player, "Agnes");
    await playUntil(player, (view) => view.canFinish);
    await click(player, '[data-open="coach"]');
    const answers = {
      advice: "way",
      peek: "ready",
      winningMove: "advice",
      watch: "solution",
      timeline: "timeline",
    };
    for (const [question, answer] of Object.entries(answers)) {
      await click(player, '[data-ask="peek"]');
      await click(player, `[data-ask="${question}"]`);
      await player.page.locator(`[data-says="${answer}"]`).waitFor();
      await audit(player, answer);
    }
    await command(player, { command: "finish" });
    await audit(player, "the win");
    await click(player, '[data-do="review"]');
    await player.page.locator('.review-story:not([data-kind="working"])').waitFor();
    await audit(player, "the review");
    await keys(player, "Escape");

    await click(player, '[data-open="menu"]');
    await audit(player, "the menu");
    await keys(player, "Escape");
    for (const name of ["games", "daily", "settings", "help", "statistics"]) {
      await player.openPanel(name);
      await audit(player, name);
      if (name !== "statistics") await keys(player, "Escape");
    }
    await click(player, '[data-do="reset"]');
    await audit(player, "the question before a reset");
    await keys(player, "Escape");

    await command(player, { command: "open", game: "klondike-3", deal: "1" });
    await playUntilStuck(player);
    await audit(player, "Klondike");
    await player.press("hint");
    await audit(player, "the stuck question");
  });
}

test("axe-core finds nothing on any page of the Help", async (t) => {
  const player = await baize.open(t);
  await player.openPanel("help");
  for (const title of Object.keys(TOPICS).map((id) => helpWords[`topic-${id}`])) {
    await player.page.getByRole("button", { name: title, exact: true }).click();
    await audit(player, title);
  }
});

test("axe-core finds no weak contrast in any theme", async (t) => {
  const player = await baize.open(t);
  await player.openPanel("games");
  for (const theme of THEMES) {
    await set(player, { theme });
    await audit(player, theme, { runOnly: ["color-contrast"] });
  }
});

test("piles and cards have names, and a face-down card gives nothing away", async (t) => {
  const player = await baize.open(t, { game: "klondike-1", deal: 1 });
  const table = player.page.locator("#table");
  const tree = await table.ariaSnapshot();
  assert.match(tree, /button "Stock, 24 cards"/);
  assert.match(tree, /button "Spades foundation, empty, takes Ace"/);
  assert.match(tree, /group "Column 2, 2 cards, 1 face down":\n\s+- button "6 of spades"/);
  assert.equal(tree.match(/ of (clubs|diamonds|hearts|spades)/g).length, 7);

  await player.play("draw");
  await player.press("undo");
  const hidden = await player.page.$$eval("[data-at]:not([data-card])", (cards) =>
    cards.map((card) => card.outerHTML.replace(/ (style|data-at|class)="[^"]*"/g, "")),
  );
  assert.equal(hidden.length, 45);
  assert.deepEqual(new Set(hidden), new Set(['<div aria-hidden="true"><div></div></div>']));
});

test("moves, flips, hints and Undo are spoken", async (t) => {
  const player = await baize.open(t, { game: "klondike-1", deal: 2026 });
  await keys(player, "h");
  assert.equal(
    await heard(player),
    "Hint: move the 9 of diamonds onto the 10 of spades, from column 2 to column 3.",
  );
  await keys(player, "2", "Enter");
  assert.equal(await heard(player), "Holding 9 of diamonds. It can go to column 3.");
  await keys(player, "3");
  assert.equal(await heard(player), "9 of diamonds to column 3. Turned up 10 of clubs.");
  await keys(player, "Control+z");
  assert.equal(await heard(player), "Undone: 9 of diamonds back to column 2.");
  await keys(player, "d");
  assert.equal(await heard(player), "Drew 9 of hearts.");
  await keys(player, "2", "f");
  assert.equal(await heard(player), "9 of diamonds cannot go to its foundation now.");
  await keys(player, "p");
  assert.equal(await heard(player), "Paused.");
  await keys(player, "n");
  await player.page.locator('[data-do="take-back"]').press("Enter");
  await player.settled();
  assert.equal(await heard(player), "Klondike Turn 1, Deal #2026, after 3 moves.");
  assert.equal(await player.page.locator("#table :focus").count(), 1);
});

test("a screen reader's click, which has no pointer, picks up and puts down", async (t) => {
  const player = await baize.open(t, { game: "klondike-1", deal: 1 });
  await player.page.getByRole("button", { name: "Ace of spades" }).dispatchEvent("click");
  await player.page.getByRole("button", { name: "Spades foundation" }).dispatchEvent("click");
  await player.settled();
  assert.equal(await player.pileOf("AS"), "fS");
});
