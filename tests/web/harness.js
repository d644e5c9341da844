// Runs the built web app in Chromium. Build it first with scripts/build-web.
//
//   const baize = useBaize();
//   test("a move", async (t) => {
//     const player = await baize.open(t, { game: "klondike-1", deal: 1, ...PHONE });
//     await player.play("AS-f", "touch");
//   });

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

import { startServer } from "../../web/build/server.js";
import { readFolder } from "../../web/build/site.js";
import { Player } from "./player.js";

export { until } from "./until.js";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
export const SUB_PATH = "/games/baize/";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1100, height: 760 } };

const UNWANTED_FEATURES = [
  // Every window would load its address bar's pop-ups, at a quarter of the cost of a test.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup",
  // This list replaces Playwright's own, so it repeats what keeps the browser steady and quiet.
  "PaintHolding,HttpsUpgrades,DestroyProfileOnBrowserClose,AvoidUnnecessaryBeforeUnloadCheckSync",
  "MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch,AimEnabled",
];

export const LAUNCH_OPTIONS = {
  executablePath: findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
  args: ["--disable-gpu", "--disable-quic", `--disable-features=${UNWANTED_FEATURES}`],
};

/** Serves copies of the app, by sub-path. A test may change `sites` to publish a new version. */
export async function serve(sites = { [SUB_PATH]: readFolder(DIST) }) {
  const { port, stop } = await startServer((path) => {
    const [base] = Object.keys(sites)
      .filter((base) => path.startsWith(base))
      .sort((a, b) => b.length - a.length);
    return sites[base]?.get(path.slice(base.length));
  });
  const origin = `http://127.0.0.1:${port}`;
  return { origin, url: origin + SUB_PATH, sites, stop };
}

/** Starts a server and a browser outside any test, for a script. */
export async function startBaize() {
  const [server, browser] = await Promise.all([serve(), chromium.launch(LAUNCH_OPTIONS)]);
  return {
    server,
    browser,

    /**
     * Opens the app in a profile of its own. `storage` seeds the database and `local` seeds
     * localStorage, `init` runs in every page before the app, and the other options are Playwright's
     * for a context. Motion is reduced and the service worker is blocked unless they say otherwise.
     */
    async open({ game, deal, query, url = server.url, storage, local, init, ...options } = {}) {
      const context = await browser.newContext({
        ...DESKTOP,
        reducedMotion: "reduce",
        serviceWorkers: "block",
        storageState: (storage || local) && seeded(new URL(url).origin, storage, local),
        ...options,
      });
      if (init) await context.addInitScript(init);
      return Player.arrive(context, url, { game, deal, query });
    },

    stop: () => Promise.all([browser.close(), server.stop()]),
  };
}

function seeded(origin, storage, local = {}) {
  const localStorage = Object.entries(local).map(([name, value]) => ({ name, value }));
  const records = Object.entries(storage ?? {}).map(([key, value]) => ({ key, value }));
  const stores = [{ name: "saves", autoIncrement: false, indexes: [], records }];
  const indexedDB = storage ? [{ name: "baize", version: 1, stores }] : [];
  return { cookies: [], origins: [{ origin, localStorage, indexedDB }] };
}

/** One browser for a file of tests. A test fails if a page that it opened throws. */
export function useBaize() {
  let running;
  before(async () => {
    running = await startBaize();
  });
  after(() => running?.stop());
  return {
    get server() {
      return running.server;
    },
    async open(t, options) {
      const player = await running.open(options);
      t.after(async () => {
        await player.page.context().close();
        assert.deepEqual(player.errors, []);
      });
      return player;
    },
  };
}

/** The shortest recorded win of a game, or of one deal: `{ game, number, deck, moves }`. */
export function recordedWin(game, deal) {
  const read = (name) => readFileSync(new URL(`../data/${name}`, import.meta.url), "utf8");
  const lines = read("wins.jsonl") + read("more-wins.jsonl");
  const wins = lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter(({ number }) => number === (deal ?? number));
  return wins.filter((win) => win.game === game).sort((a, b) => a.moves.length - b.moves.length)[0];
}

/** The program that an environment variable names, or else the first of `names` on the path. */
export function findProgram(variable, names) {
  if (process.env[variable]) return process.env[variable];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!found) throw new Error(`Install ${names[0]}, or set ${variable} to its path.`);
  return found;
}
