// Nothing is lost, whatever becomes of the process, its window or its files.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import { recordedWin, until, useDesktop } from "./harness/index.js";
import { family } from "./harness/processes.js";

const newProfile = useDesktop();

const { game, deal, moves } = recordedWin("agnes-bernauer");

/** Three moves in, with all of them on disk. */
async function inMidGame(profile, options) {
  const player = await profile.launch({ game, deal, ...options });
  await player.playAll(moves.slice(0, 3));
  await until(() => profile.savedGame()?.moveCount, 3);
  return player;
}

test("after kill -9 at a random moment in play, the game opens as it was last saved", async (t) => {
  const profile = newProfile(t);
  let player = await inMidGame(profile);
  for (let kills = 0; kills < 3; kills += 1) {
    const before = profile.savedGame().moveCount;
    await player.evaluate(() => {
      const press = (action) => document.querySelector(`[data-action="${action}"]`).click();
      let presses = 0;
      setInterval(() => press(presses++ % 2 ? "redo" : "undo"), 5);
    });
    await until(() => profile.savedGame().moveCount > before);
    await pause(Math.random() * 200);
    await player.kill();

    const saved = profile.savedGame();
    player = await profile.launch();
    assert.equal(await player.stat("moves"), String(saved.moveCount));
    assert.doesNotMatch(await player.notices(), /damaged/);
    while ((await player.view()).canRedo) await player.press("redo");
    assert.deepEqual((await player.invoke("played_moves")).answer.moves, moves.slice(0, 3));
    await player.invoke("flush");
  }
});

for (const file of ["baize.json", "baize.recent.json"]) {
  test(`a damaged ${file} is set aside, the game is back, and the player is told`, async (t) => {
    const profile = newProfile(t);
    await (await inMidGame(profile)).quit();
    const harms = {
      cut: (bytes) => bytes.subarray(0, bytes.length / 2),
      empty: () => Buffer.alloc(0),
      zeroed: (bytes) => Buffer.alloc(bytes.length),
      garbled: (bytes) => bytes.map((byte) => byte * 167),
    };
    for (const [index, [name, harm]] of Object.entries(harms).entries()) {
      const damaged = harm(readFileSync(profile.file(file)));
      writeFileSync(profile.file(file), damaged);
      const player = await profile.launch();
      assert.match(await player.notices(), /damaged/i, name);
      assert.equal(await player.stat("moves"), "3", name);
      await player.quit();
      assert.deepEqual(readFileSync(profile.file(`${file}.damaged-${index + 1}`)), damaged, name);
    }
  });
}

test("data from a newer version is left alone, and the player sees why", async (t) => {
  const profile = newProfile(t);
  const newer = '{"format": "baize", "version": 1000, "tables": []}';
  mkdirSync(profile.file(), { recursive: true });
  writeFileSync(profile.file("baize.json"), newer);
  const player = await profile.launch({ game, deal });
  await player.play(moves[0]);
  assert(await player.shows("#saving"));
  assert.match(await player.text("#saving"), /newer/i);
  await player.quit();
  assert.equal(readFileSync(profile.file("baize.json"), "utf8"), newer);
  assert(!existsSync(profile.file("baize.recent.json")));
});

test("while saving fails the player sees it, plays on, and loses nothing", async (t) => {
  const profile = newProfile(t);
  const player = await inMidGame(profile);
  await player.invoke("flush");
  assert(!(await player.shows("#saving")));

  const obstacle = profile.file("baize.recent.json.new");
  mkdirSync(obstacle);
  await player.play(moves[3]);
  await until(() => player.shows("#saving"));
  await player.play(moves[4]);
  assert.equal(profile.savedGame().moveCount, 3);

  rmdirSync(obstacle);
  await until(() => player.shows("#saving"), false);
  assert.equal(profile.savedGame().moveCount, 5);
});

test("a first launch in a read-only home plays, and saves once it can", async (t) => {
  const profile = newProfile(t);
  const chmod = (mode) => execFileSync("chmod", ["-R", mode, profile.home]);
  const under = process.getuid() === 0 ? ["setpriv", "--bounding-set", "-dac_override"] : [];
  chmod("a-w");
  const player = await profile.launch({ game, deal, under });
  await player.play(moves[0]);
  await until(() => player.shows("#saving"));
  chmod("u+w");
  await until(() => player.shows("#saving"), false);
  assert.equal(profile.savedGame().moveCount, 1);
});

for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) {
  test(`${signal} stores the time since the last move`, async (t) => {
    const profile = newProfile(t);
    const player = await inMidGame(profile);
    const later = profile.savedGame().elapsedMs + 100;
    await until(async () => (await player.view()).elapsedMs > later);
    assert.equal(await player.kill(signal), 0);
    assert(profile.savedGame().elapsedMs > later);
  });
}

test("a reload brings the table back, paused", async (t) => {
  const player = await inMidGame(newProfile(t));
  const table = await player.table();
  assert.equal((await player.view()).clock, "running");
  await player.reload();
  assert.deepEqual(await player.table(), table);
  assert.equal((await player.view()).clock, "paused");
});

test("when the web view's process is ended, the table comes back, paused", async (t) => {
  const profile = newProfile(t);
  const player = await inMidGame(profile);
  const webViews = () => family(player.app.pid).filter(({ name }) => name.startsWith("WebKitWeb"));
  const [ended] = webViews();
  const later = profile.savedGame().elapsedMs + 100;
  await until(async () => (await player.view()).elapsedMs > later);
  process.kill(ended.pid, "SIGKILL");

  // With no move, only a pause stores the time.
  await until(() => profile.savedGame().elapsedMs > later);
  await until(() => webViews().some(({ pid }) => pid !== ended.pid));
  await player.detach();
  await player.attach();
  await player.settled();
  assert.equal((await player.view()).clock, "paused");
  await player.play(moves[3]);
  assert.equal(await player.stat("moves"), "4");
});

test("minimising stops the clock and stores the time", async (t) => {
  const profile = newProfile(t);
  const player = await inMidGame(profile);
  await profile.desktop.xdotool("windowminimize", player.window);
  await until(async () => (await player.view()).clock, "paused");
  await until(() => profile.savedGame().elapsedMs, (await player.view()).elapsedMs);
});

test("closing with Finish showing is no loss, and a win outlives a reload and a kill", async (t) => {
  const profile = newProfile(t);
  let player = await profile.launch({ game, deal });
  await player.skipThrough(moves.slice(0, -2));
  assert(await player.shows('[data-action="finish"]'));
  await player.quit();

  player = await profile.launch();
  await player.click('[data-action="finish"]');
  await until(async () => (await player.view()).win !== null);
  await player.reload();
  await until(() => player.shows('[data-result="won"]'));
  await until(() => profile.savedGame().won);
  await player.kill();

  player = await profile.launch();
  await until(() => player.shows('[data-result="won"]'));
  const { won, lost, fewestMoves } = await player.statistics(game);
  assert.deepEqual([won, lost, fewestMoves], [1, 0, moves.length]);
});
