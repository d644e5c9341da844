// A win: its flourishes, and how the player gets past them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { flourish, rosette } from "../../ui/win/flourishes.js";
import { PHONE, until, useBaize } from "../web/harness.js";
import { centreOf, command, count, MOVING, openWin, playUntil, skip, standing } from "./support.js";

const baize = useBaize();

const sceneOf = (width, height, cards) => ({
  size: { width, height },
  card: { width: 47, height: 66 },
  homes: Array.from({ length: cards }, (_, i) => ({
    x: width - 30 - 50 * (i % 4),
    y: 90,
    turn: 0,
  })),
});
const SCENES = [sceneOf(360, 640, 52), sceneOf(844, 390, 104), sceneOf(1280, 800, 52)];
const isOn = ({ x, y }, { width, height }) => x > 0 && y > 0 && x < width && y < height;

test("each flourish flies every card, and reaches every part of the screen", () => {
  for (const scene of SCENES) {
    for (const turn of [0, 1, 2]) {
      const { name, lasts, leaves, placeOf } = flourish(turn, scene);
      const [flown, reached] = [new Set(), new Set()];
      for (let time = 0; time < lasts; time += 40) {
        for (const [card, home] of scene.homes.entries()) {
          const place = time >= leaves(card) && placeOf(card, time);
          if (!place || !isOn(place, scene.size)) continue;
          if (Math.hypot(place.x - home.x, place.y - home.y) > 66) flown.add(card);
          const { width, height } = scene.size;
          reached.add(`${Math.floor((3 * place.x) / width)} ${Math.floor((3 * place.y) / height)}`);
        }
      }
      assert.deepEqual([name, flown.size, reached.size], [name, scene.homes.length, 9]);
    }
    assert.ok(rosette(scene).every((place) => isOn(place, scene.size)));
  }
});

const opacityOf = ({ page }, selector) =>
  page.$eval(selector, (it) => getComputedStyle(it).opacity);

/** The page's clock is stopped, so that a celebration cannot end by itself first. */
const stopTime = ({ page }) => page.evaluate(() => void (performance.now = () => 0));

test("the styles take turns, nothing covers them, and a tap skips one and presses nothing", async (t) => {
  const player = await openWin(baize, t, "agnes-bernauer", { ...PHONE, ...MOVING });
  const canvas = player.page.locator("#celebration");
  const styles = [];
  await stopTime(player);
  for (let wins = 0; wins < 4; wins++) {
    await skip(player, player.line);
    styles.push(await canvas.getAttribute("data-style"));
    assert.deepEqual(await canvas.boundingBox(), { x: 0, y: 0, ...PHONE.viewport });
    assert.deepEqual([await opacityOf(player, ".win"), await player.notices()], ["0", ""]);
    const won = await standing(player);
    if (wins % 2) await player.page.keyboard.press("Shift");
    else await player.tap(await centreOf(player, wins ? '[data-action="new"]' : ".win .is-main"));
    await until(() => canvas.count(), 0);
    await until(() => opacityOf(player, ".win"), "1");
    assert.deepEqual(await standing(player), won);
    await command(player, { command: "restart" });
  }
  assert.deepEqual(styles, ["cascade", "galaxy", "fireworks", "cascade"]);
});

test("with reduced motion the cards lie still, and the panel comes at once", async (t) => {
  const player = await openWin(baize, t, "agnes-bernauer", PHONE);
  await skip(player, player.line);
  const picture = () => player.page.locator("#celebration").evaluate((it) => it.toDataURL());
  const first = await picture();
  assert.ok(first.length > 20_000, "it has cards on it");
  assert.equal(await opacityOf(player, ".win"), "1");
  assert.equal(await picture(), first);
  await command(player, { command: "new_deal" });
  await until(() => count(player, "#celebration"), 0);
});

test("a finished suit rings out once, from its own pile", async (t) => {
  function noteRings() {
    const { animate } = Element.prototype;
    window.rings = [];
    Element.prototype.animate = function (frames, timing) {
      if (frames.boxShadow) window.rings.push(this.dataset.at);
      return animate.call(this, frames, timing);
    };
  }
  const player = await openWin(baize, t, "spider-1", { ...MOVING, init: noteRings });
  const rings = () => player.page.evaluate(() => window.rings);
  await playUntil(player, ({ table }) => table.piles.find(({ id }) => id === "f1").cards.length);
  await command(player, { command: "undo" });
  assert.deepEqual(await rings(), []);
  await command(player, { command: "redo" });
  await until(async () => String(await rings()), "f1");
  await skip(player, player.line.slice(0, 1));
  assert.deepEqual(await rings(), ["f1"]);
});
