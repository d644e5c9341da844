// The welcome, sending cards home, refusals that teach, and the settings for feel and look.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, until, useBaize } from "../web/harness.js";
import {
  boxOf,
  click,
  command,
  count,
  doubleTap,
  keys,
  MOVING,
  openWin,
  playUntil,
  set,
  skip,
  viewOf,
} from "./support.js";

const baize = useBaize();
const DEAL = { game: "klondike-1", deal: 1 };
/** Two Aces show at the deal. */
const ACES = { game: "klondike-3", deal: 56 };

const settingsOf = async (player) => (await viewOf(player)).settings;

test("the welcome leaves the table playable, changes nothing by itself, and comes once", async (t) => {
  const player = await baize.open(t, { ...DEAL, ...PHONE });
  await player.play("AS-f", "touch");
  assert.equal(await count(player, "[data-style]:visible"), 2);
  await skip(player, Array(4).fill("draw"));
  assert.equal(await count(player, "[data-style]"), 0);
  await player.reload();
  assert.equal(await count(player, "[data-style]"), 0);
  const { expertHints, earlyFinish } = await settingsOf(player);
  assert.deepEqual(
    [(await viewOf(player)).settings.level, expertHints, earlyFinish],
    [null, false, false],
  );
});

test("Helpful puts a winnable deal on a fresh table, and answers for every tab", async (t) => {
  const player = await baize.open(t);
  const other = await player.newTab();
  await click(player, '[data-style="helpful"]');
  assert.equal((await viewOf(player)).deal.level, "winnable");
  const { expertHints, earlyFinish } = await settingsOf(player);
  assert.deepEqual([expertHints, earlyFinish], [true, true]);
  await until(() => count(other, "[data-style]"), 0);
});

test("the welcome and Agnes's introduction cover no card, on the smallest screens", async (t) => {
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [844, 390],
  ]) {
    const options = { game: "agnes-bernauer", deal: 1, ...PHONE, viewport: { width, height } };
    const player = await baize.open(t, options);
    for (const [i, stockLow] of [false, true, true, false].entries()) {
      if (i === 2) await click(player, '[data-style="classic"]');
      await set(player, { stockLow });
      const covered = () =>
        player.page.evaluate(() => {
          const boxes = (selector) =>
            [...document.querySelectorAll(selector)].map((one) => one.getBoundingClientRect());
          const meets = (a, b) =>
            a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
          const words = boxes(".notice");
          return [
            words.length,
            boxes("[data-at]").filter(
              (card) => card.width < 20 || words.some((box) => meets(card, box)),
            ).length,
          ];
        });
      await until(covered, [1, 0]);
    }
  }
});

const BARE = { x: 30, y: 400 };
const WAYS_HOME = {
  "a right-click": ({ page }) => page.mouse.click(BARE.x, BARE.y, { button: "right" }),
  "a double tap on the cloth": (player) => doubleTap(player, BARE),
  "the S key": (player) => keys(player, "s"),
};
for (const [name, sendHome] of Object.entries(WAYS_HOME)) {
  test(`${name} sends every safe card home, and one Undo brings them back`, async (t) => {
    const player = await baize.open(t, { ...ACES, ...PHONE });
    const dealt = await player.table();
    await sendHome(player);
    await until(() => count(player, '[data-at^="f"]'), 2);
    await player.press("undo");
    assert.deepEqual([await player.table(), await player.stat("moves")], [dealt, "3"]);
  });
}

test("a double tap on a card does not go on to the cloth that it leaves", async (t) => {
  const player = await baize.open(t, { game: "agnes-bernauer", deal: 1, ...PHONE });
  await player.inPage(({ state: { host } }) => {
    const { run } = host;
    window.commands = [];
    host.run = (request) => (window.commands.push(request.command), run(request));
  });
  const { x, y, width, height } = await boxOf(player, "6S");
  await doubleTap(
    player,
    { x: x + width / 2, y: y + height - 4 },
    { between: () => player.settled() },
  );
  await player.settled();
  const commands = await player.page.evaluate(() => window.commands);
  assert.deepEqual(
    commands.filter((name) => /play|send/.test(name)),
    ["play"],
  );
});

test("a refused drop says why until the rule is learned", async (t) => {
  const player = await baize.open(t, { game: "agnes-bernauer", deal: 1, ...PHONE });
  await set(player, { agnesIntroduced: true });
  async function refusal() {
    await player.drag(await player.route("5C", "fC"));
    await player.settled();
    return player.notices();
  }
  assert.equal(await refusal(), "Its foundation needs the 6 of clubs next.");
  for (let times = 0; times < 3; times++) {
    await command(player, { command: "play", move: "6S-f" }, { command: "undo" });
  }
  assert.equal(await refusal(), "");
  assert.match(await player.page.locator("#announcer").textContent(), /needs the 6 of clubs/);
});

test("early finish is mentioned at its moment, and its button covers no card", async (t) => {
  const player = await openWin(baize, t, "klondike-1", PHONE);
  await click(player, '[data-style="classic"]');
  const hidden = ({ table }) =>
    table.piles.flatMap(({ role, cards }) =>
      role === "column" ? cards.filter(({ face }) => !face) : [],
    );
  await playUntil(player, (view) => hidden(view).length === 1);
  while (hidden(await viewOf(player)).length > 0) await skip(player, [player.line.shift()]);
  assert.equal(await count(player, '[data-action="finish"]:visible'), 0);
  await click(player, '[data-topic="tip"] [data-do="try"]');
  const box = await player.page.locator('[data-action="finish"]').boundingBox();
  const under = await player.page.evaluate(
    ({ x, y, width, height }) =>
      document.elementsFromPoint(x + width / 2, y + height / 2).filter((one) => one.dataset.at)
        .length,
    box,
  );
  assert.equal(under, 0);
  await player.press("finish");
  assert.equal(await count(player, '[data-result="won"]'), 1);
});

test("a Turn 3 fan shows each card's whole suit on a phone", async (t) => {
  const player = await baize.open(t, { ...ACES, ...PHONE });
  await skip(player, ["draw"]);
  for (const largePrint of [false, true]) {
    await set(player, { largePrint });
    const shown = await player.page.$$eval('[data-at="waste"]', (cards) =>
      cards.map(
        (card, i) =>
          card.querySelector(".art-index-suit").getBoundingClientRect().right <=
          (cards[i + 1]?.getBoundingClientRect().left ?? Infinity),
      ),
    );
    assert.deepEqual(shown, [true, true, true]);
  }
});

test("the table follows the system's light and dark, and the back is chosen apart", async (t) => {
  const player = await baize.open(t, { ...DEAL, colorScheme: "light" });
  const { page } = player;
  const theme = () => page.locator("html").getAttribute("data-theme");
  const back = () => page.$eval(".card-back", (one) => getComputedStyle(one).backgroundImage);
  await set(player, { theme: "claret" });
  const claret = await back();
  await player.openSettings("cards");
  await page.getByRole("switch", { name: "Follow light and dark" }).check();
  await until(theme, "linen");
  assert.notEqual(await back(), claret);
  await page.getByRole("radio", { name: "Claret" }).check();
  await until(back, claret);
  assert.equal(await theme(), "linen");
  await page.emulateMedia({ colorScheme: "dark" });
  await until(theme, "claret");
});

test("the speed sets how long a glide takes, and haptics have a switch", async (t) => {
  const player = await baize.open(t, { ...DEAL, ...MOVING });
  await player.inPage(({ state }) => {
    const { animate } = Element.prototype;
    Object.assign(window, { glides: [], buzzes: [] });
    state.host.buzz = (kind) => window.buzzes.push(kind);
    Element.prototype.animate = function (frames, timing) {
      window.glides.push(timing.duration);
      return animate.call(this, frames, timing);
    };
  });
  for (const speed of ["relaxed", "normal", "quick"]) {
    await set(player, { speed, noHaptics: speed === "quick" });
    await skip(player, ["draw"]);
  }
  const { glides, buzzes } = await player.page.evaluate(() => ({
    glides: window.glides,
    buzzes: window.buzzes,
  }));
  assert.ok(glides.length === 3 && glides[0] > glides[1] && glides[1] > glides[2], String(glides));
  assert.deepEqual(buzzes, ["place", "place"]);
});

test("About copies a bug report with the version, the platform, the deal and its moves", async (t) => {
  const player = await baize.open(t, { ...DEAL, permissions: ["clipboard-read"] });
  await skip(player, ["AS-f", "draw"]);
  await player.openPanel("help");
  await player.page.getByRole("button", { name: "About", exact: true }).click();
  await click(player, '[data-do="bug-report"]');
  const report = await player.page.evaluate(() => navigator.clipboard.readText());
  assert.match(report, /^Baize \d+\.\d+\.\d+\nweb, Mozilla.+\n.+\nklondike-1 #1\nAS-f draw$/);
});

test("sending safe cards home names the card that it leaves, or says that none can go", async (t) => {
  const player = await baize.open(t, { game: "freecell", deal: 1 });
  await keys(player, "s");
  assert.equal(await player.notices(), "No card can go home yet.");
  await command(player, { command: "open", game: "agnes-bernauer", deal: "1" });
  await keys(player, "s");
  assert.match(await player.notices(), /6 of spades may still be needed/);
});

test("a theme that following the system would hide stops the following", async (t) => {
  const player = await baize.open(t, { colorScheme: "light" });
  await set(player, { followSystem: true });
  await player.openPanel("settings");
  const theme = player.page.locator('[name="theme"]').nth(1);
  const id = await theme.getAttribute("value");
  await theme.check({ force: true });
  await until(() => player.page.locator("html").getAttribute("data-theme"), id);
  assert.equal((await viewOf(player)).settings.followSystem, false);
});
