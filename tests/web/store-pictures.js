// Takes the stores' pictures of the built page. Run it through scripts/store-pictures.

import assert from "node:assert/strict";
import { copyFileSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { click, command, set, skip } from "../ui/support.js";
import { recordedWin, startBaize } from "./harness.js";

/** @import { Player } from "./player.js" */

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const ANDROID = `${ROOT}fastlane/metadata/android/en-US/images`;
const APPLE = `${ROOT}fastlane/screenshots/en-US`;

/**
 * Plays the start of a recorded win.
 * @param {Player} player
 * @param {string} game
 * @param {number} count of moves
 */
async function playInto(player, game, count) {
  const { number, moves } = recordedWin(game);
  await command(player, { command: "open", game, deal: String(number) });
  await skip(player, moves.slice(0, count));
}

/** @type {Record<string, (player: Player) => Promise<unknown>>} */
const SCENES = {
  klondike: (player) => playInto(player, "klondike-3", 30),
  async coach(player) {
    await playInto(player, "klondike-1", 20);
    await click(player, '[data-open="coach"]');
    await player.page.locator('[data-says="way"]').waitFor();
  },
  async spider(player) {
    await set(player, { theme: "claret" });
    await playInto(player, "spider-4", 24);
  },
  async freecell(player) {
    await set(player, { theme: "midnight" });
    await playInto(player, "freecell", 16);
  },
};

/**
 * @param {string} start of each file's path
 * @param {number[]} screen width, height and scale
 * @param {string[]} scenes
 */
const series = (start, screen, scenes) =>
  scenes.map((scene, i) => ({ path: `${start}${i + 1}-${scene}.jpg`, screen, scene }));

const PICTURES = [
  ...series(`${ANDROID}/phoneScreenshots/`, [432, 768, 2.5], Object.keys(SCENES)),
  ...series(`${ANDROID}/tenInchScreenshots/`, [1280, 720, 1.5], ["klondike"]),
  { path: `${ANDROID}/featureGraphic.jpg`, screen: [1024, 500, 1], scene: "klondike" },
  ...series(`${APPLE}/iphone-`, [440, 956, 3], ["klondike", "coach"]),
  ...series(`${APPLE}/ipad-`, [1376, 1032, 2], ["freecell"]),
];

const baize = await startBaize();
try {
  for (const folder of [ANDROID, APPLE]) rmSync(folder, { recursive: true, force: true });
  for (const { path, screen, scene } of PICTURES) {
    const [width, height, deviceScaleFactor] = screen;
    const device = { viewport: { width, height }, deviceScaleFactor, hasTouch: true };
    const player = await baize.open({ ...device, isMobile: true, locale: "en-US" });
    // The moves take no time, so the clock would stand at nothing.
    await set(player, { welcomed: true, hideClock: true, autoPlay: false });
    await SCENES[scene](player);
    await player.settled();
    // A JPEG is small, and has no alpha channel for a store to refuse.
    await player.page.screenshot({ path, quality: 60, style: "#notices { display: none }" });
    assert.deepEqual(player.errors, []);
    await player.page.context().close();
  }
  copyFileSync(`${ROOT}icons/web/maskable-512.png`, `${ANDROID}/icon.png`);
} finally {
  await baize.stop();
}
