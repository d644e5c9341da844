// Launch time and memory, seen from outside, with no WebDriver attached.

import { readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";

import { end, family, hasEnded } from "../../tests/app/harness/processes.js";
import { until } from "../../tests/web/until.js";

const LOOK_EVERY_MS = 4;
const SETTLE_MS = 3000;

/** Both windows open dark, so the first light on the screen is the cards, or the empty page. */
export async function measureLaunch(profile) {
  const { desktop } = profile;
  await until(() => desktop.showsCards(), false);
  const start = performance.now();
  const app = profile.spawn();
  while (!desktop.showsCards()) {
    if (hasEnded(app)) throw new Error(`${profile.binary} ended: ${app.log}`);
    await pause(LOOK_EVERY_MS);
  }
  const launchMs = performance.now() - start;

  await pause(SETTLE_MS);
  const processes = family(app.pid);
  const cpuMs = processes.reduce((sum, { cpuMs }) => sum + cpuMs, 0);
  const memoryMb = processes.reduce((sum, { pid }) => sum + proportionalMb(pid), 0);
  // Libraries that this run's processes still shared would flatter the next.
  await Promise.all([end(app), app.closed]);
  return { launchMs, cpuMs, memoryMb };
}

function proportionalMb(pid) {
  const [, kilobytes] = readFileSync(`/proc/${pid}/smaps_rollup`, "utf8").match(/^Pss: +(\d+)/m);
  return kilobytes / 1024;
}
