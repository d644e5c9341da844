// Links of the form baize://open?…, opened by the desktop through the launcher that the deb installs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";

import { until, useDesktop } from "./harness/index.js";
import { start } from "./harness/processes.js";

const newProfile = useDesktop();

/** Gives a function that opens a link as a browser would, and waits for that to end. */
function installLauncher(profile) {
  const launchers = join(profile.home, ".local/share/applications");
  mkdirSync(launchers, { recursive: true });
  const launcher = new URL("../../src-tauri/linux/Baize.desktop", import.meta.url);
  copyFileSync(launcher, join(launchers, "Baize.desktop"));
  execFileSync("update-desktop-database", [launchers]);
  const env = {
    ...profile.env,
    PATH: dirname(profile.binary) + delimiter + profile.env.PATH,
    // The launcher of a Baize that is really installed must not answer, nor a browser.
    XDG_DATA_DIRS: profile.home,
    BROWSER: "false",
  };
  return (link) => start("xdg-open", [link], { env }).ended;
}

const standing = async (player) => {
  const { deal, moves } = await player.view();
  return [deal.game, deal.day ?? deal.number, moves];
};

test("a link starts the app on its deal, and a later one reaches it", async (t) => {
  const profile = newProfile(t);
  const open = installLauncher(profile);
  const player = await profile.launch({ args: ["baize://open?game=klondike-3&deal=2026"] });
  assert.deepEqual(await standing(player), ["klondike-3", 2026, 0]);

  assert.equal(await open("baize://open?game=agnes-bernauer&day=2026-01-01"), 0);
  await until(() => standing(player), ["agnes-bernauer", "2026-01-01", 0]);
  await until(() => player.stat("deal"), String((await player.view()).deal.number));
});

test("a code opens its game on another device, with its moves and time", async (t) => {
  const player = await newProfile(t).launch({ game: "klondike-3", deal: 2026 });
  await player.playAll(["draw", "draw"]);
  const { answer, view } = await player.invoke("continue_link");
  const table = await player.table();
  await player.quit();

  const other = await newProfile(t).launch({ args: [`baize://open?${answer.query}`] });
  assert.deepEqual(await standing(other), ["klondike-3", 2026, 2]);
  assert.deepEqual([await other.table(), (await other.view()).elapsedMs], [table, view.elapsedMs]);
});

test("a bad link gets a message, and changes nothing", async (t) => {
  const profile = newProfile(t);
  const open = installLauncher(profile);
  const markup = "baize://open?</script><b>=1";
  await (await profile.launch({ game: "klondike-3", deal: 7 })).quit();
  const player = await profile.launch({ args: [markup] });
  assert.match(await player.notices(), /<\/script><b>/);
  await player.play("draw");

  for (const [link, message] of [
    ["baize://open?game=spider&deal=1", /no such game/],
    ["baize://open?game=klondike-1&deal=2O26", /O/],
    ["baize://open?game=klondike-1&day=2026-02-30", /Check the day/],
    ["baize://open?game=klondike-1&deal=1&moves=draw,KS-f", /Move 2 of the link, “KS-f”/],
    ["baize://open?play=WyJrbG9u", /cut short/],
    ["baize://shut?game=klondike-1&deal=1", /does not know .*baize:\/\/shut/],
  ]) {
    assert.equal(await open(link), 0);
    await until(async () => message.test(await player.notices()) || player.notices());
    assert.deepEqual(await standing(player), ["klondike-3", 7, 1], link);
  }
});
