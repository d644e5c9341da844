// Frame rates, the answer to a tap, and the cost of doing nothing.

import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";

import { recordedWin, until } from "../../tests/app/harness/index.js";
import { end, family } from "../../tests/app/harness/processes.js";
import * as probes from "./probes.js";

const FREE_RUN_MS = 2000;
/** A mouse that reports 125 times a second, for a second and a half. */
const MOUSE_REPORT_S = 0.008;
const DRAG_STEPS = 190;
const REST_MS = 1000;
const IDLE_MS = 10_000;

export async function measureEmptyFrames(player) {
  const freeFps = await player.evaluate(probes.freeFrameRate, FREE_RUN_MS, false);
  const boxFps = await player.evaluate(probes.freeFrameRate, FREE_RUN_MS, true);
  return { freeFps, boxFps };
}

export async function measureMotion(player) {
  return {
    dragFps: await drag(player, "klondike-1"),
    ...(await tap(player)),
    dealFps: await deal(player, "klondike-1"),
    spiderDealFps: await deal(player, "spider-4"),
    spiderDragFps: await drag(player, "spider-1"),
    finishFps: await finish(player),
    winFps: await player.evaluate(probes.celebrationFrameRate),
  };
}

/**
 * The same as a player has it, with no WebDriver to change the renderer or to be served.
 * The profile must have a game in progress.
 */
export async function measureIdleAlone(profile) {
  const { desktop } = profile;
  await until(() => desktop.showsCards(), false);
  const app = profile.spawn();
  await until(() => desktop.showsCards());
  const stopped = await shareOfCore(app, () => pause(IDLE_MS));
  const { elapsedMs } = profile.savedGame();
  await desktop.xdotool("key", "p");
  const running = await shareOfCore(app, () => pause(IDLE_MS));
  await Promise.all([end(app, "SIGTERM"), app.closed]);
  assert(profile.savedGame().elapsedMs > elapsedMs + IDLE_MS, "the clock was running");
  return { stopped, running };
}

/** A game before its first move, and then with its clock running. */
export async function measureIdleGame(player) {
  await setUp(player, { game: "klondike-1", deal: 1 });
  const stopped = await measureIdle(player);
  await player.play("draw");
  return { stopped, running: await measureIdle(player) };
}

export async function measureIdle(player) {
  let idleFrames;
  const count = async () => (idleFrames = await player.evaluate(probes.idleFrames, IDLE_MS));
  const idleCpu = await shareOfCore(player.app, count);
  return { idleFrames, idleCpu };
}

/** In per cent, while `idle` lasts, once the app has come to rest. */
async function shareOfCore(app, idle) {
  await pause(4 * REST_MS);
  const cpuMs = () => family(app.pid).reduce((sum, { cpuMs }) => sum + cpuMs, 0);
  const before = cpuMs();
  await idle();
  return (100 * (cpuMs() - before)) / IDLE_MS;
}

async function drag(player, game) {
  await setUp(player, { game, deal: 1 });
  const { answer } = await player.invoke("hint");
  const [first, ...rest] = await player.routeOf(answer.pointer.move, DRAG_STEPS);
  const moveTo = ({ x, y }) => ["mousemove", "--window", player.window, x | 0, y | 0];
  const way = rest.flatMap((point) => ["sleep", MOUSE_REPORT_S, ...moveTo(point)]);
  await player.evaluate(probes.watchDrag);
  await player.desktop.xdotool(...moveTo(first), "mousedown", 1, ...way, "mouseup", 1);
  return player.evaluate(() => window.measured);
}

async function tap(player) {
  await setUp(player, { game: "klondike-1", deal: 1 });
  const [{ x, y }] = await player.routeOf("AS-f");
  await player.evaluate(probes.watchTap, "AS");
  const press = ["mousedown", 1, "sleep", 0.08, "mouseup", 1];
  await player.desktop.xdotool("mousemove", "--window", player.window, x | 0, y | 0, ...press);
  const { frames, ms } = await player.evaluate(() => window.measured);
  return { tapFrames: frames, tapMs: ms };
}

async function deal(player, game) {
  await setUp(player, { game, deal: 1 });
  return player.evaluate(probes.frameRateAfter, "new");
}

async function finish(player) {
  const { game, deal, moves } = recordedWin("klondike-3");
  await setUp(player, { game, deal });
  for (const move of moves) {
    if ((await player.invoke("play", { move })).view.canFinish) break;
  }
  await player.reload();
  await pause(REST_MS);
  return player.evaluate(probes.frameRateAfter, "finish");
}

async function setUp(player, { game, deal }) {
  await player.invoke("open", { game, deal: String(deal) });
  await player.invoke("restart");
  await player.reload();
  await pause(REST_MS);
}
