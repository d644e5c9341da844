// Double-taps every control that can be reached from a few scenes. Controls are found by looking, so
// a new one is covered as soon as something here leads to it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine } from "../web/engine.js";
import { PHONE, recordedWin, useBaize } from "../web/harness.js";
import { command, doubleTap, hintedMoves, jump, skip } from "./support.js";

const baize = useBaize();

async function deal(player, game, number) {
  const { view } = await command(
    player,
    { command: "open", game, deal: `${number + 1}` },
    { command: "open", game, deal: `${number}` },
  );
  // A deal that was left unfinished resumes.
  if (view.moves > 0) await command(player, { command: "restart" });
}

const SCENES = {
  /** The second deal of the stock loses this game. */
  async lost(player) {
    await deal(player, "agnes-bernauer", 240);
    await skip(player, ["draw", "draw", "draw"]);
    await command(player, { command: "undo" });
  },
  async nearlyWon(player) {
    const { game, number, moves } = recordedWin("agnes-bernauer");
    await deal(player, game, number);
    const engine = new Engine().open(game, number);
    const last = moves.findIndex((move) => engine.play([move]).view.canFinish);
    await jump(player, moves.slice(0, last + 1));
  },
  async stuck(player) {
    await deal(player, "klondike-3", 13);
    await jump(player, hintedMoves("klondike-3", 13));
  },
};

/** Runs in the page. Controls that differ only in their numbers, as days do, count as one. */
function watchControls() {
  const nameOf = (control) => {
    const place = control.closest(
      "[data-says], dialog, [data-topic], [data-result], [data-tells], .review",
    );
    const { says, topic, result, tells } = place?.dataset ?? {};
    const where =
      says ?? topic ?? result ?? tells ?? place?.querySelector("h2").textContent ?? "bars";
    const { action, open, game, do: does } = control.dataset;
    const name =
      action ??
      open ??
      game ??
      does ??
      (control.dataset.enter && "card") ??
      control.querySelector("[type=radio]")?.name ??
      control.getAttribute("class")?.match(/day|game-button/)?.[0];
    return `${where}: ${name ?? control.ariaLabel ?? control.textContent.replace(/\d+/g, "")}`;
  };
  window.controls = () => {
    const all = (document.querySelector("dialog[open]") ?? document).querySelectorAll(
      "button:enabled, label:has(input)",
    );
    return new Map(
      [...all].filter((one) => one.checkVisibility()).map((one) => [nameOf(one), one]),
    );
  };
  window.clicks = 0;
  addEventListener("click", () => window.clicks++);
}

/** Runs in the page. Each return to a scene gives a game up, whose review would take seconds. */
function withoutUnaskedReviews({ state: { host } }) {
  const { run } = host;
  host.run = (request) => run(request.command === "review_unasked" ? { command: "view" } : request);
}

async function rest(player) {
  await player.settled();
  await player.inPage(async ({ state }) => (await import("./main.js")).whenFree(state));
  await player.settled();
}

const outcome = (player) =>
  player.inPage(({ state: { view, held } }) => {
    const panel = document.querySelector("dialog[open] h2")?.textContent;
    return { clicks: window.clicks, position: view.position, settings: view.settings, held, panel };
  });

test("the second half of a double tap does nothing, on any button that does not repeat", async (t) => {
  const player = await baize.open(t, {
    ...PHONE,
    viewport: { width: 390, height: 844 },
    init: watchControls,
  });
  const { page } = player;
  await player.inPage(withoutUnaskedReviews);
  const { view } = await command(player, { command: "view" });
  const settings = { ...view.settings, welcomed: true };
  const backup = {
    name: "a.json",
    mimeType: "text/plain",
    buffer: Buffer.from(new Engine().exportBackup()),
  };
  let choosing;
  page.on("filechooser", (chooser) => (choosing = chooser.setFiles(backup)));

  async function afterPress(name) {
    if (name.endsWith(": import")) await page.locator('[data-do="confirm"]').waitFor();
    await choosing;
    await rest(player);
  }

  async function goTo([scene, ...way]) {
    await player.inPage(async ({ state }) => {
      (await import("./main.js")).closePanel(state);
      (await import("./main.js")).closeTray(state);
      state.gesture = null;
    });
    await command(player, { command: "change_settings", changes: settings });
    await SCENES[scene](player);
    for (const name of way) {
      await page.evaluate((name) => window.controls().get(name)?.click(), name);
      await afterPress(name);
    }
  }

  const ways = new Map();
  async function lookAround(way) {
    // Another language has other names for the same controls.
    if ((await page.locator("html").getAttribute("lang")) !== "en") return;
    for (const name of await page.evaluate(() => [...window.controls().keys()])) {
      // The same button leads elsewhere in another scene.
      const key = /^bars: (hint|coach|Show a)/.test(name) ? `${name}, ${way[0]}` : name;
      if (!ways.has(key)) ways.set(key, { name, way });
    }
  }
  for (const scene of Object.keys(SCENES)) {
    await goTo([scene]);
    await lookAround([scene]);
  }

  const [tried, repeating] = [new Set(), new Set()];
  // A map's iterator also visits what is added on the way.
  for (const { name, way } of ways.values()) {
    const isHere = (name) => window.controls().has(name);
    const isSetting = name.startsWith("Settings") || name.startsWith("Help");
    if (!isSetting || !(await page.evaluate(isHere, name))) await goTo(way);
    await player.inPage(({ state }) => void (state.gesture = null));
    const aim = await page.evaluate((name) => {
      const control = window.controls().get(name);
      control?.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = control?.getBoundingClientRect() ?? {};
      return (
        control && { x: x + width / 2, y: y + height / 2, repeats: "repeats" in control.dataset }
      );
    }, name);
    // One that came of what an earlier press left, such as a notice.
    if (!aim) continue;
    const before = await outcome(player);
    let afterOne;
    const between = async () => {
      await page.waitForFunction((clicks) => window.clicks > clicks, before.clicks);
      await afterPress(name);
      afterOne = await outcome(player);
      await lookAround([...way, name]);
    };
    await doubleTap(player, { x: aim.x, y: aim.y }, { gapMs: 120, between });
    await rest(player);
    tried.add(name);
    if (aim.repeats) repeating.add(name.split(": ")[1]);
    else assert.deepEqual(await outcome(player), afterOne, name);
  }

  t.diagnostic(`${tried.size} of ${ways.size} controls`);
  const landmarks = [
    "bars: finish",
    "won: Play again",
    "Are you stuck?: Restart",
    "mistake: rewind",
    "replaced: take-back",
    "Import this backup?: confirm",
    "Statistics: reset",
    "Daily deal: day",
    "bars: today",
    "way: follow",
    "Review: practise",
    "dead: Restart",
  ];
  assert.deepEqual(
    landmarks.filter((name) => !tried.has(name)),
    [],
  );
  // The keys that enter a deck repeat, since Spider has each card more than once.
  const kindOf = (name) => name.replace(/^\w+-moment$/, "moment");
  const steps = [
    "Next month",
    "Previous month",
    "Step back",
    "Step forward",
    "card",
    "follow",
    "moment",
    "redo",
    "take-last",
    "undo",
  ];
  assert.deepEqual([...new Set([...repeating].map(kindOf))].sort(), steps);
});
