// Export and import, through the browser's download and its file dialog.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Engine, storedBy } from "./engine.js";
import { recordedWin, until, useBaize } from "./harness.js";

const baize = useBaize();
const WIN = recordedWin("agnes-bernauer");

const veteran = new Engine().open(WIN.game, WIN.number).play(WIN.moves);
veteran.open("klondike-3", 2026).play(["draw", "draw"]);
veteran.run("change_settings", { changes: { theme: "claret" } });
veteran.run("pause");
const BACKUP = veteran.exportBackup();
const NEWCOMER = new Engine().open("klondike-1", 1).play(["AS-f"]).save();

const standing = async (player) => [await player.stat("deal"), await player.stat("moves")];
const storedData = async (player) => JSON.parse((await storedBy(player)).exportBackup());

async function exportFrom({ page }) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.locator('[data-do="export"]').click(),
  ]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}

async function choose({ page }, contents, name = "backup.json") {
  const [dialog] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.locator('[data-do="import"]').click(),
  ]);
  await dialog.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
}

async function importInto(t, contents, name) {
  const player = await baize.open(t, { storage: NEWCOMER });
  await player.openPanel("settings");
  await choose(player, contents, name);
  await player.page.locator('[data-do="confirm"]').click();
  await until(async () => (await storedBy(player)).view.canTakeBackImport);
  return player;
}

test("what one browser exports, another imports whole", async (t) => {
  const exporter = await baize.open(t, { storage: veteran.save() });
  await exporter.openPanel("settings");
  const { name, buffer } = await exportFrom(exporter);
  assert.match(name, /^baize.*\.json$/i);
  assert.deepEqual(JSON.parse(buffer), JSON.parse(BACKUP));

  const importer = await importInto(t, buffer, name);
  assert.deepEqual(await importer.table(), await exporter.table());
  assert.deepEqual(await storedData(importer), JSON.parse(BACKUP));
  assert.equal(await importer.page.locator("html").getAttribute("data-theme"), "claret");
});

test("a backup that the desktop app exported imports whole", async (t) => {
  const backup = readFileSync(new URL("../data/desktop-backup.json", import.meta.url));
  const player = await importInto(t, backup);
  assert.deepEqual(await standing(player), ["2026", "3"]);
  assert.equal((await player.table()).waste.join(" "), "3C 3S 4S 5H 6C 6D 6H 9H QC");
  // Format 2 adds parts beside these.
  const stored = Object.entries((await storedData(player)).games).map(
    ([game, { regular, daily, statistics, daysWon }]) => [
      game,
      { regular, daily, statistics, daysWon },
    ],
  );
  assert.deepEqual(Object.fromEntries(stored), JSON.parse(backup).games);
});

test("an import first says what it would replace, and changes nothing until confirmed", async (t) => {
  const player = await baize.open(t, { storage: NEWCOMER });
  await player.openPanel("settings");
  await choose(player, BACKUP);
  const won = player.page.getByRole("row", { name: /games won/i }).getByRole("cell");
  await until(() => won.allInnerTexts(), ["0", "1"]);
  await player.closePanel();
  await player.reload();
  assert.equal(await player.stored(), NEWCOMER.baize);
});

test("an import can be taken back, and that undone, also after a reload", async (t) => {
  const player = await importInto(t, BACKUP);
  await player.reload();
  assert.deepEqual(await standing(player), ["2026", "2"]);
  await player.openPanel("settings");
  await player.page.locator('[data-do="take-back-import"]').click();
  await player.page.locator('[data-do="confirm"]').click();
  await until(() => standing(player), ["1", "1"]);
  await until(() => storedData(player), JSON.parse(new Engine(NEWCOMER).exportBackup()));

  await player.reload();
  await player.openPanel("settings");
  await player.page.locator('[data-do="redo-import"]').click();
  await player.page.locator('[data-do="confirm"]').click();
  await until(() => storedData(player), JSON.parse(BACKUP));
});

const utf16 = (text) => Buffer.from(text, "utf16le");
const RESAVED = {
  "with a byte-order mark and CRLF": `\ufeff${BACKUP.replaceAll("\n", "\r\n")}`,
  "indented with tabs": JSON.stringify(JSON.parse(BACKUP), null, "\t"),
  "as UTF-16": utf16(`\ufeff${BACKUP}`),
  "as big-endian UTF-16": utf16(`\ufeff${BACKUP}`).swap16(),
};

for (const [how, contents] of Object.entries(RESAVED)) {
  test(`a backup saved ${how} imports the same`, async (t) => {
    const player = await importInto(t, contents, "attachment.txt");
    assert.deepEqual(await storedData(player), JSON.parse(BACKUP));
  });
}

test("any other file gets a message that names the cause, and changes nothing", async (t) => {
  const player = await baize.open(t, { storage: NEWCOMER });
  await player.openPanel("settings");
  const wrongFiles = [
    ["", /empty/],
    [readFileSync(new URL("../../icons/32x32.png", import.meta.url)), /not text/],
    ['{ "name": "a shopping list" }', /not a Baize backup/],
    [utf16(BACKUP).swap16(), /not text/],
    [BACKUP.slice(0, 500), /cut short/],
    [BACKUP.replace(":", "="), /line 2, column/],
    [BACKUP.replace('"version": 2', '"version": 3'), /newer/],
    [BACKUP.replace('"draw"', '"KS-f"'), /damaged in the saved game of Agnes/],
    [BACKUP.replace("claret", "<img src=x>"), /damaged.*<img src=x>/],
    [`{"a":${"[".repeat(100_000)}`, /nests/],
    [Buffer.alloc(2 ** 25 + 1), /too large/],
  ];
  for (const [contents, cause] of wrongFiles) {
    await choose(player, contents);
    await player.page.locator("#notices").getByText(cause).waitFor();
    assert.equal(await player.page.locator('#notices img, [data-do="confirm"]').count(), 0);
  }
  await player.reload();
  assert.equal(await player.stored(), NEWCOMER.baize);
});
