// Launch time and memory, seen from outside, with no WebDriver attached.

import { readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";

import { end, family, hasEnded } from "../../tests/app/harness/processes.js";
import { until } from "../../tests/web/until.js";

/** The stock alone covers less of the screen than this, and any table with faces more. */
const LIGHT_WHEN_DRAWN = 0.03;
const LOOK_EVERY_MS = 4;
const SETTLE_MS = 3000;

/** Both windows open dark, so the first light on the screen is the cards, or the empty page. */
export async function measureLaunch(profile) {
  const { desktop } = profile;
  await until(() => desktop.lightness(), 0);
  const start = performance.now();
  const app = profile.spawn();
  while (desktop.lightness() < LIGHT_WHEN_DRAWN) {
    if (hasEnded(app)) throw new Error(`${profile.binary} ended: ${app.log}`);
    await pause(LOOK_EVERY_MS);
  }
  const launchMs = performance.now() - start;

  await pause(SETTLE_MS);
  const processes = family(app.pid);
  const memoryMb = processes.reduce((sum, { pid }) => sum + proportionalMb(pid), 0);
  await end(app);
  // Libraries that the last run's processes still share would flatter the next.
  await until(() => processes.every(({ pid }) => proportionalMb(pid) === 0));
  return { launchMs, memoryMb };
}

function proportionalMb(pid) {
  try {
    const [, kilobytes] = readFileSync(`/proc/${pid}/smaps_rollup`, "utf8").match(/^Pss: +(\d+)/m);
    return kilobytes / 1024;
  } catch {
    return 0;
  }
}
