// The command line, and second copies.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { startBus } from "./harness/bus.js";
import { until, useDesktop } from "./harness/index.js";

const newProfile = useDesktop();

const dealOf = async (player) => [(await player.view()).deal.game, await player.stat("deal")];

test("--help, --version and an unknown option need no display and touch no data", async (t) => {
  const profile = newProfile(t);
  const run = async (option) => {
    const app = profile.spawn({ args: [option], env: { DISPLAY: "" } });
    return `${await app.closed} ${app.log}`;
  };
  assert.match(await run("--help"), /^0 .*--game.*agnes-bernauer.*--deal/s);
  assert.match(await run("--version"), /^0 baize \d+\.\d+\.\d+/);
  assert.match(await run("--gmae"), /^2 .*--gmae/);
  assert.match(await run("klondike"), /^2 .*a link begins with baize:/);
  assert(!existsSync(profile.file()));
});

test("--deal opens a deal or resumes it, --game finds it again, and a slip costs nothing", async (t) => {
  const profile = newProfile(t);
  let player = await profile.launch({ game: "Klondike-3", deal: "#2,026" });
  assert.deepEqual(await dealOf(player), ["klondike-3", "2026"]);
  await player.play("draw");
  await player.invoke("open", { game: "klondike-1" });
  await player.quit();

  for (const [link, notice] of [
    [{ game: "klondike-3" }, /^$/],
    [{ game: "klondike-3", deal: 2026 }, /^$/],
    [{ game: "klondike-1", deal: "2O26" }, /O/],
  ]) {
    player = await profile.launch(link);
    assert.match(await player.notices(), notice);
    assert.deepEqual(await dealOf(player), ["klondike-3", "2026"]);
    assert.equal(await player.stat("moves"), "1");
    await player.quit();
  }
});

for (const hasBus of [false, true]) {
  test(`a second copy hands over its deal, ${hasBus ? "with" : "without"} D-Bus`, async (t) => {
    const profile = newProfile(t);
    const env = hasBus ? { DBUS_SESSION_BUS_ADDRESS: await startBus(profile) } : {};
    const first = await profile.launch({ game: "klondike-3", deal: 7, env });
    await first.play("draw");

    assert.equal(await profile.spawn({ game: "klondike-3", deal: 2026, env }).ended, 0);
    await until(() => dealOf(first), ["klondike-3", "2026"]);
    const { view } = await first.invoke("take_back");
    assert.deepEqual([view.deal.number, view.moves], [7, 1]);
  });
}

test("a second copy that gets no answer plays unsaved, and says so", async (t) => {
  const profile = newProfile(t);
  const first = await profile.launch({ game: "klondike-3", deal: 7 });
  await first.play("draw");
  await first.invoke("flush");
  const files = () =>
    ["baize.json", "baize.recent.json"].map((it) => readFileSync(profile.file(it)));
  const saved = files();
  first.app.kill("SIGSTOP");
  try {
    const second = await profile.launch({ game: "klondike-3", deal: 2026 });
    await second.play("draw");
    assert(await second.shows("#saving"));
    await second.quit();
    assert.deepEqual(files(), saved);
  } finally {
    first.app.kill("SIGCONT");
  }
  assert.deepEqual(await dealOf(first), ["klondike-3", "7"]);
});

test("under nohup it outlives its terminal", async (t) => {
  const player = await newProfile(t).launch({ under: ["nohup"] });
  player.app.kill("SIGHUP");
  await player.play("draw");
  await player.quit();
});
