// Export and import, through the browser's download and its file dialog.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Engine, GAMES, storedBy } from "./engine.js";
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

/** Every game that counts, with its figures, tables and settings. */
function holdings(engine) {
  const { games } = engine.answer("overview", { today: "2027-01-01" });
  const lists = GAMES.map((game) => engine.answer("recent_games", { game }).games);
  const figures = games.map(({ statistics, daysWon }) => ({ statistics, daysWon }));
  return { lists, figures, theme: engine.view.settings.theme };
}
const storedData = async (player) => holdings(await storedBy(player));

/** The newcomer's own game of Turn 1, beside the veteran's games of the other two. */
const MERGED = holdings(new Engine(NEWCOMER));
for (const part of ["lists", "figures"])
  MERGED[part].splice(1, 2, ...holdings(veteran)[part].slice(1, 3));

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

async function importInto(t, contents, { name, storage = NEWCOMER } = {}) {
  const player = await baize.open(t, { storage });
  await player.openPanel("settings");
  await choose(player, contents, name);
  await player.page.locator('[data-do="confirm"]').click();
  await until(async () => (await storedBy(player)).answer("imports").beforeImport !== null);
  return player;
}

test("what one browser exports, another imports whole", async (t) => {
  const exporter = await baize.open(t, { storage: veteran.save() });
  await exporter.openPanel("settings");
  const { name, buffer } = await exportFrom(exporter);
  assert.match(name, /^baize.*\.json$/i);
  assert.deepEqual(JSON.parse(buffer), JSON.parse(BACKUP));

  const importer = await importInto(t, buffer, { name, storage: {} });
  assert.deepEqual(await importer.table(), await exporter.table());
  assert.deepEqual(await storedData(importer), holdings(veteran));
  assert.equal(await importer.page.locator("html").getAttribute("data-theme"), "claret");
});

test("a backup that the desktop app exported imports whole", async (t) => {
  const backup = readFileSync(new URL("../data/desktop-backup.json", import.meta.url));
  const player = await importInto(t, backup, { storage: {} });
  assert.deepEqual(await standing(player), ["2026", "3"]);
  assert.equal((await player.table()).waste.join(" "), "3C 3S 4S 5H 6C 6D 6H 9H QC");
  const stored = await storedBy(player);
  for (const [game, { statistics }] of Object.entries(JSON.parse(backup).games)) {
    for (const name of Object.keys(statistics).filter((name) => name !== "recent")) {
      assert.equal(stored.statistics(game)[name], statistics[name], `${name} of ${game}`);
    }
  }
});

test("an import first says what it would add, and changes nothing until confirmed", async (t) => {
  const player = await baize.open(t, { storage: NEWCOMER });
  await player.openPanel("settings");
  await choose(player, BACKUP);
  const won = player.page.getByRole("row", { name: /games won/i }).getByRole("cell");
  await until(() => won.allInnerTexts(), ["0", "1"]);
  await player.closePanel();
  await player.reload();
  assert.deepEqual(await player.allStored(), NEWCOMER);
});

test("an import can be taken back, and that undone, also after a reload", async (t) => {
  const player = await importInto(t, BACKUP);
  await player.reload();
  assert.deepEqual(await standing(player), ["1", "1"]);
  assert.deepEqual(await storedData(player), MERGED);
  await player.openPanel("settings");
  await player.page.locator('[data-do="take-back-import"]').click();
  await player.page.locator('[data-do="confirm"]').click();
  await until(() => storedData(player), holdings(new Engine(NEWCOMER)));
  assert.deepEqual(await standing(player), ["1", "1"]);

  await player.reload();
  await player.openPanel("settings");
  await player.page.locator('[data-do="redo-import"]').click();
  await player.page.locator('[data-do="confirm"]').click();
  await until(() => storedData(player), MERGED);
});

const INDENTED = JSON.stringify(JSON.parse(BACKUP), null, 2);
const utf16 = (text) => Buffer.from(text, "utf16le");
const RESAVED = {
  "with a byte-order mark and CRLF": `\ufeff${INDENTED.replaceAll("\n", "\r\n")}`,
  "indented with tabs": JSON.stringify(JSON.parse(BACKUP), null, "\t"),
  "as UTF-16": utf16(`\ufeff${BACKUP}`),
  "as big-endian UTF-16": utf16(`\ufeff${BACKUP}`).swap16(),
};

for (const [how, contents] of Object.entries(RESAVED)) {
  test(`a backup saved ${how} imports the same`, async (t) => {
    const player = await importInto(t, contents, { name: "attachment.txt" });
    assert.deepEqual(await storedData(player), MERGED);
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
    [INDENTED.replace(":", "="), /line 2, column/],
    [BACKUP.replace('"version":3', '"version":4'), /newer/],
    [BACKUP.replace('".."', '"z0."'), /damaged in the saved game of Klondike/],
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
  assert.deepEqual(await player.allStored(), NEWCOMER);
});
