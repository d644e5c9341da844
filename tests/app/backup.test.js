// Backups, through the desktop's own file dialogs.

import assert from "node:assert/strict";
import { existsSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { until, useDesktop } from "./harness/index.js";

const newProfile = useDesktop();

/** Clicks Export or Import, and gives the dialog a path; with none, cancels it. */
async function useDialog(player, action, path) {
  const { desktop, app, window } = player;
  const button = `[data-do="${action}"]`;
  if (!(await player.shows(button))) await player.open("settings");
  await player.click(button);

  const dialogs = async () => (await desktop.windowsOf(app.pid)).filter((id) => id !== window);
  await until(async () => (await dialogs()).length, 1);
  const [dialog] = await dialogs();
  await desktop.xdotool("windowactivate", "--sync", dialog);
  if (path) {
    await desktop.xdotool("key", "ctrl+l", "ctrl+a");
    await desktop.xdotool("type", path);
  }
  // A button wakes some time after the typing. Unlike Return, these keys mean nothing to the page.
  const key = path ? { export: "alt+s", import: "alt+o" }[action] : "alt+c";
  await until(() => desktop.xdotool("key", key).then(dialogs), []);
}

test("a backup adds a game to another device, through an editor, and can be taken back", async (t) => {
  const [here, there] = [newProfile(t), newProfile(t)];
  const backup = join(here.home, "my backup.json");
  let player = await here.launch({ game: "klondike-3", deal: 2026 });
  await player.play("draw");
  const table = await player.table();
  await useDialog(player, "export", backup);
  await until(() => existsSync(backup));
  await player.quit();

  const text = readFileSync(backup, "utf8");
  writeFileSync(backup, `\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");

  player = await there.launch({ game: "klondike-1", deal: 7 });
  await player.playAll(["draw", "draw"]);
  await useDialog(player, "import", backup);
  await until(() => player.shows('[data-do="confirm"]'));
  const unfinished = async () => (await player.statistics("klondike-3")).unfinished;
  assert.equal(await unfinished(), 0);
  await player.click('[data-do="confirm"]');
  await until(unfinished, 1);
  await player.quit();

  player = await there.launch();
  for (const [way, games] of Object.entries({ "take-back": 0, redo: 1 })) {
    await player.open("settings");
    await player.click(`[data-do="${way}-import"]`);
    await player.click('[data-do="confirm"]');
    await until(unfinished, games);
    assert.deepEqual([await player.stat("deal"), await player.stat("moves")], ["7", "2"]);
  }
  await player.open("statistics");
  await player.click('label:has([value="klondike-3"])');
  await until(async () => /2026/.test(await player.text(".outcomes")));
  await player.click('[data-do="resume"]');
  await until(() => player.table(), table);
});

test("a cancelled dialog does nothing, and any other file is refused by its cause", async (t) => {
  const profile = newProfile(t);
  const player = await profile.launch({ game: "klondike-1", deal: 7 });
  await player.play("draw");
  const [letter, film] = ["letter.txt", "film.mkv"].map((name) => join(profile.home, name));
  writeFileSync(letter, "Dear Agnes");
  writeFileSync(film, "");
  truncateSync(film, 2 ** 32);

  await useDialog(player, "export");
  await useDialog(player, "import");
  assert.equal(await player.notices(), "");
  for (const [path, cause] of [
    [letter, /not .*Baize/],
    [film, /large/],
  ]) {
    await useDialog(player, "import", path);
    await until(async () => cause.test(await player.evaluate(() => document.body.innerText)));
  }
  assert.deepEqual([await player.stat("deal"), await player.stat("moves")], ["7", "1"]);
});
