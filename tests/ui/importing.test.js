// Import says what it will add, adds only that, and can be taken back.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Engine } from "../web/engine.js";
import { PHONE, until, useBaize } from "../web/harness.js";
import {
  chooseBackup,
  click,
  count,
  dialog,
  figures,
  fixture,
  standing,
  viewOf,
} from "./support.js";

const baize = useBaize();
const [phone, desk] = ["phone", "desk"].map((name) => fixture(`device-${name}.json`));

async function choose(player, text) {
  await player.openPanel("settings");
  await chooseBackup(player, text);
  await player.page.locator('[data-do="confirm"]').waitFor();
}

/** What the question says of each figure: here now, and afterwards. */
const comparison = ({ page }) =>
  page.$$eval("dialog tbody tr", (rows) =>
    Object.fromEntries(
      rows.map(({ cells: [name, ...cells] }) => [name.innerText, cells.map((it) => it.innerText)]),
    ),
  );

function backupInLinen() {
  const engine = new Engine().open("klondike-3", 1).play(["draw"]);
  engine.run("change_settings", { changes: { theme: "linen" } });
  return engine.exportBackup();
}

test("the desk's games join the phone's, and a second import adds nothing", async (t) => {
  const player = await baize.open(t, { storage: { baize: phone }, ...PHONE });
  const before = await standing(player);
  await choose(player, desk);
  const promised = await comparison(player);
  assert.deepEqual(promised["Games won"], ["4", "9"]);
  assert.equal(promised["Daily deals won"][1], "6");
  const [now, afterwards] = promised["Games played"];
  assert.match(await dialog(player), RegExp(`It adds ${afterwards - now} games\\.`));
  await click(player, '[data-do="confirm"]');
  assert.match(await player.notices(), /Backup imported/);
  assert.deepEqual(await standing(player), before);

  await choose(player, desk);
  assert.match(await dialog(player), /no game that is not here already/);
  for (const [name, shown] of Object.entries(await comparison(player))) {
    assert.deepEqual(shown, [promised[name][1], promised[name][1]], name);
  }
  await click(player, '[data-do="confirm"]');
  assert.match(await player.notices(), /already had everything/);
});

test("Statistics follows an import that is taken back while it is open", async (t) => {
  const player = await baize.open(t, { game: "klondike-3", deal: 7 });
  await player.play("draw");
  await choose(player, backupInLinen());
  // The offer to take it back must not expire.
  await player.page.clock.install();
  await player.page.clock.pauseAt(Date.now() + 60_000);
  await player.page.locator('[data-do="confirm"]').dispatchEvent("click");
  for (const selector of ['[data-open="menu"]', 'dialog [data-open="statistics"]']) {
    await player.page.locator('[data-do="take-back"]').waitFor();
    await player.page.locator(selector).dispatchEvent("click");
  }
  for (const played of ["2", "1", "2"]) {
    await until(async () => (await figures(player)).Played, played);
    await player.page.locator('[data-do="take-back"]').dispatchEvent("click");
  }
});

test("settings come only by the switch, and go when the import is taken back", async (t) => {
  for (const isWanted of [false, true]) {
    const player = await baize.open(t, { game: "klondike-1", deal: 7 });
    await player.play("draw");
    const theme = async () => (await viewOf(player)).settings.theme;
    const own = await theme();
    await choose(player, backupInLinen());
    if (isWanted) await player.page.getByRole("switch").check();
    await click(player, '[data-do="confirm"]');
    assert.equal(await theme(), isWanted ? "linen" : own);

    await player.openPanel("settings");
    await click(player, '[data-do="take-back-import"]');
    assert.deepEqual((await comparison(player))["Games played"], ["2", "1"]);
    await click(player, '[data-do="confirm"]');
    assert.deepEqual([await theme(), await standing(player)], [own, ["7", "1"]]);
  }
});

test("a new player is told that the settings come too, and gets the table", async (t) => {
  const player = await baize.open(t);
  await choose(player, backupInLinen());
  assert.match(await dialog(player), /its settings come too/);
  assert.equal(await count(player, '[role="switch"]'), 0);
  await click(player, '[data-do="confirm"]');
  assert.equal((await viewOf(player)).settings.theme, "linen");
  assert.deepEqual(await standing(player), ["1", "1"]);
});

test("a backup in a Markdown fence is read, and quoted numbers are named", async (t) => {
  const player = await baize.open(t);
  await player.openPanel("settings");
  const quote = (_, value) => (typeof value === "number" ? String(value) : value);
  await chooseBackup(player, JSON.stringify(JSON.parse(desk), quote));
  await until(async () => /numbers in this file in quotes/.test(await player.notices()));
  await player.closePanel();
  await choose(player, `Here it is:\n\`\`\`json\n${desk}\n\`\`\`\n`);
  assert.match(await dialog(player), /It adds \d+ games/);
});
