// Measures the app beside an empty Tauri window, taking turns on one private desktop.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync } from "node:fs";
import { cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";

import { Desktop } from "../../tests/app/harness/desktop.js";
import { Profile, built } from "../../tests/app/harness/profile.js";
import { measureLaunch } from "./launch.js";
import {
  measureEmptyFrames,
  measureIdle,
  measureIdleAlone,
  measureIdleGame,
  measureMotion,
} from "./motion.js";

const USAGE = `usage: node benches/app/index.js [--runs 5] [--only launch|motion|idle]...
         [--debug] [--app PATH --empty PATH] [--earlier PATH] [--history FILE] [--env NAME=VALUE]...

It builds both programs in release, or with --debug in debug, unless both are named.
--env applies to both. With no graphics card the app sets WEBKIT_DISABLE_DMABUF_RENDERER=1 for itself,
but not under WebDriver, which motion uses. Pass that to measure what a player gets there.
--earlier names another build of Baize, to time its launch in the same turns.
--history names a save or a backup, to time launch with its games beside launch with none.
The exit status is 1 if a figure misses its target.`;

const PARTS = { launch, motion, idle };

const { values: options } = parseArgs({
  options: {
    runs: { type: "string", default: "5" },
    only: { type: "string", multiple: true, default: Object.keys(PARTS) },
    debug: { type: "boolean" },
    app: { type: "string" },
    empty: { type: "string" },
    earlier: { type: "string" },
    history: { type: "string" },
    env: { type: "string", multiple: true, default: [] },
    help: { type: "boolean", short: "h" },
  },
});
const runs = Number(options.runs);
if (options.help || !(runs >= 1) || !options.only.every((part) => Object.hasOwn(PARTS, part))) {
  console.error(USAGE);
  process.exit(options.help ? 0 : 2);
}

if (!(options.app && options.empty)) {
  // In debug, `--tests` selects the features that the tests were built with.
  const kind = options.debug ? "--tests" : "--release";
  const build = `build --workspace --locked --bins ${kind} --features baize-empty-window/measure`;
  execFileSync("cargo", build.split(" "), { cwd: new URL(".", import.meta.url), stdio: "inherit" });
}

const desktop = await Desktop.start();
const env = Object.fromEntries(options.env.map((pair) => pair.split(/=(.*)/, 2)));
const [app, empty] = Object.entries({ baize: options.app, "empty-window": options.empty }).map(
  ([name, path]) => {
    const binary = resolve(path ?? built(`${options.debug ? "debug" : "release"}/${name}`));
    return new Profile(desktop, { binary, env, motion: true });
  },
);

const earlier =
  options.earlier && new Profile(desktop, { binary: resolve(options.earlier), env, motion: true });
const veteran = options.history && new Profile(desktop, { binary: app.binary, env, motion: true });

console.log(`${app.binary}\n${cpus().length} × ${cpus()[0].model}, under Xvfb`);
console.log(`Launch and motion: medians of ${runs} runs, with the least and the most\n`);
try {
  for (const part of options.only) await PARTS[part]();
} finally {
  await Promise.all([app.stop(), empty.stop(), earlier?.stop(), veteran?.stop()]);
  await desktop.stop();
}

async function launch() {
  // A game in progress to come back to, and warm caches for both.
  await startGame(app);
  if (earlier) await startGame(earlier);
  if (veteran) await startWithHistory(veteran);
  await measureLaunch(empty);
  const [ours, theirs, before, laden] = await inTurns(
    ...[app, empty, earlier, veteran].map((profile) => () => profile && measureLaunch(profile)),
  );
  compare("Launch to table, ms", ours("launchMs"), theirs("launchMs"), { atMost: 1.2 });
  row("Launch, processor ms", ours("cpuMs"), theirs("cpuMs"));
  compare("Memory (PSS), MB", ours("memoryMb"), theirs("memoryMb"), { atMost: 1.2 });
  if (earlier) {
    console.log("With the earlier build in the empty window's place");
    compare("  launch to table, ms", ours("launchMs"), before("launchMs"), { atMost: 1 });
    row("  processor ms", ours("cpuMs"), before("cpuMs"));
  }
  if (veteran) {
    console.log("With the history, and a new profile in the empty window's place");
    compare("  launch to table, ms", laden("launchMs"), ours("launchMs"), { atMost: 1.05 });
    row("  processor ms", laden("cpuMs"), ours("cpuMs"));
    row("  memory (PSS), MB", laden("memoryMb"), ours("memoryMb"));
  }
}

/** Playing once leaves both stored files, and the same table as the new profile's. */
async function startWithHistory(profile) {
  mkdirSync(profile.file(), { recursive: true });
  copyFileSync(options.history, profile.file("baize.json"));
  await startGame(profile);
  const { answer } = await visit(profile, (player) =>
    player.invoke("overview", { today: "2027-01-01" }),
  );
  console.log(`The history has ${answer.games.reduce((sum, it) => sum + it.played, 0)} games`);
}

function startGame(profile) {
  return visit(profile, async (player) => {
    await player.invoke("open", { game: "klondike-1", deal: "1" });
    await player.invoke("change_settings", { changes: { welcomed: true } });
    await player.invoke("play", { move: "draw" });
  });
}

async function motion() {
  const [ours, theirs] = await inTurns(
    () => visit(app, measureMotion),
    () => visit(empty, measureEmptyFrames),
  );
  const free = theirs("freeFps");
  compare("Drag, frames/s", ours("dragFps"), free, { atLeast: 0.9 });
  compare("Deal, frames/s", ours("dealFps"), free, { atLeast: 0.9 });
  compare("Finish, frames/s", ours("finishFps"), free, { atLeast: 0.95 });
  compare("Celebration, frames/s", ours("winFps"), free, { atLeast: 0.9 });
  compare("Spider's drag, frames/s", ours("spiderDragFps"), free, { atLeast: 0.9 });
  compare("Spider's deal, frames/s", ours("spiderDealFps"), free, { atLeast: 0.9 });
  row("One gliding box, frames/s", [], theirs("boxFps"));
  const frames = ours("tapFrames");
  row("Tap to first change, frames", frames, [], verdict("at most 2", median(frames) <= 2));
  row("Tap to first change, ms", ours("tapMs"), []);
}

async function idle() {
  await startGame(app);
  const alone = await measureIdleAlone(app);
  const ours = await visit(app, measureIdleGame);
  const theirs = await visit(empty, measureIdle);
  for (const [clock, { idleFrames: frames, idleCpu: cpu }] of Object.entries(ours)) {
    console.log(`Idle for 10 s, clock ${clock}`);
    row("  animation frames", [frames], [theirs.idleFrames], verdict("none", frames === 0));
    row("  % of a core", [alone[clock]], [], verdict("under 1", alone[clock] < 1));
    row("  the same, with WebDriver", [cpu], [theirs.idleCpu]);
  }
}

async function visit(profile, measure) {
  const player = await profile.attach();
  const result = await measure(player);
  await player.quit();
  await player.detach();
  return result;
}

/** Gives, for each measure, a function from a figure's name to its values. */
async function inTurns(...measures) {
  const results = measures.map(() => []);
  for (let run = 0; run < runs; run += 1) {
    for (const [index, measure] of measures.entries()) results[index].push(await measure());
  }
  return results.map((all) => (name) => all.map((result) => result[name]));
}

function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function compare(name, ours, theirs, { atMost = Infinity, atLeast = 0 }) {
  const ratio = median(ours) / median(theirs);
  const target = atLeast ? `at least ${atLeast}` : `at most ${atMost}`;
  row(
    name,
    ours,
    theirs,
    `×${ratio.toFixed(2)}, ${verdict(target, atLeast <= ratio && ratio <= atMost)}`,
  );
}

function verdict(target, isMet) {
  if (!isMet) process.exitCode = 1;
  return `${target}: ${isMet ? "met" : "MISSED"}`;
}

function row(name, ours, theirs, remark = "") {
  const short = (value) => String(Number(value.toFixed(value < 100 ? 1 : 0)));
  const cell = (label, values) => {
    if (values.length === 0) return "";
    const range = ` (${short(Math.min(...values))}–${short(Math.max(...values))})`;
    return `${label} ${short(median(values))}${values.length > 1 ? range : ""}`;
  };
  const cells = [name, cell("Baize", ours), cell("empty", theirs)].map((text) => text.padEnd(29));
  console.log((cells.join("") + remark).trimEnd());
}
