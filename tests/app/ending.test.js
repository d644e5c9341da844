// However the app ends, Xlib is not torn down under the thread that reads keys. If it were, a key
// at the last instant, such as the release of Alt+F4, would crash it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { useDesktop } from "./harness/index.js";

const newProfile = useDesktop();

const loaderLog = (profile) => join(profile.home, "loader");
const traced = (profile) => ({ env: { LD_DEBUG: "libs", LD_DEBUG_OUTPUT: loaderLog(profile) } });

async function assertEndsWithXlibWhole(profile, app) {
  assert.equal(await app.ended, 0);
  const log = readFileSync(`${loaderLog(profile)}.${app.pid}`, "utf8");
  const calls = [...log.matchAll(/calling (\w+): \S*libX11\.so/g)].map(([, call]) => call);
  assert.deepEqual(calls, ["init"]);
}

test("closing the window leaves Xlib whole to the end", async (t) => {
  const profile = newProfile(t);
  const player = await profile.launch(traced(profile));
  await player.quit();
  await assertEndsWithXlibWhole(profile, player.app);
});

test("a signal leaves Xlib whole to the end", async (t) => {
  const profile = newProfile(t);
  const player = await profile.launch(traced(profile));
  await player.kill("SIGTERM");
  await assertEndsWithXlibWhole(profile, player.app);
});

test("a second copy that hands over leaves Xlib whole to the end", async (t) => {
  const profile = newProfile(t);
  await profile.launch();
  await assertEndsWithXlibWhole(profile, profile.spawn(traced(profile)));
});
