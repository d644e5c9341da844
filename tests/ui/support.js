// Shortcuts to a position, through the page's own session. What a test is about, it does by hand.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Engine } from "../web/engine.js";
import { recordedWin } from "../web/harness.js";

export const GAMES = ["klondike-1", "klondike-3", "agnes-bernauer"];
export const MOVING = { reducedMotion: "no-preference" };
export const CLIPBOARD = { permissions: ["clipboard-read"] };

export const draws = (times) => Array(times).fill("draw");
export const fixture = (name) => readFileSync(new URL(`../data/${name}`, import.meta.url), "utf8");

/** Plays the coach's line from a fresh daily deal, with no page and so no mark left on it. */
export function dailyLine(game, day) {
  const engine = new Engine();
  engine.answer("open", { game, day });
  const line = [];
  while (!engine.view.win) {
    line.push(engine.answer("ask", { question: "winningMove", effort: 3 }).says.pointer.move);
    engine.run("follow");
  }
  return line;
}

/** Runs engine requests, and returns the last response. */
export async function command(player, ...requests) {
  const response = await player.inPage(
    async ({ run }, requests) => (await Promise.all(requests.map(run))).at(-1),
    requests,
  );
  await player.settled();
  return response;
}

export const viewOf = async (player) => (await command(player, { command: "view" })).view;
export const set = (player, changes) => command(player, { command: "change_settings", changes });
export const skip = (player, moves) =>
  command(player, ...moves.map((move) => ({ command: "play", move })));

/** The same, but draws only the last move, which is far quicker. The others bring no notice. */
export async function jump(player, moves) {
  await player.inPage(
    async ({ state }, moves) => {
      for (const move of moves) await state.host.run({ command: "play", move });
    },
    moves.slice(0, -1),
  );
  return skip(player, moves.slice(-1));
}

/** The moves that Hint makes on a deal, until it has nothing. */
export function hintedMoves(game, number) {
  const [engine, moves] = [new Engine().open(game, number), []];
  for (let hint; (hint = engine.answer("hint")).kind !== "stuck"; engine.play(moves.slice(-1))) {
    moves.push(hint.pointer.move);
  }
  return moves;
}

/** Opens the deal of a recorded win. `player.line` holds the moves that win it. */
export async function openWin(baize, t, game, options) {
  const { number, moves } = recordedWin(game, options?.deal);
  const player = await baize.open(t, { game, deal: number, ...options });
  return Object.assign(player, { line: [...moves] });
}

/** Every card that can be picked up, with its `pile` and the number of cards in its `run`. */
export const liftable = ({ table }) =>
  table.piles.flatMap(({ id, cards }) =>
    cards.flatMap(({ face, lift }, i) =>
      lift ? [{ face, ...lift, pile: id, run: cards.length - i, under: cards[i - 1]?.face }] : [],
    ),
  );

/** Plays along `player.line` to the first view in which `find` finds something, and returns that. */
export async function playUntil(player, find) {
  for (let { view } = await unseen(player, { command: "view" }); ;) {
    const found = find(view);
    if (found) return viewOf(player).then(() => found);
    assert.ok(player.line.length > 0, "the recorded win has no such position");
    ({ view } = await unseen(player, { command: "play", move: player.line.shift() }));
  }
}

/** Runs a request without drawing it. */
const unseen = (player, request) =>
  player
    .inPage(async ({ state }, request) => JSON.stringify(await state.host.run(request)), request)
    .then(JSON.parse);

export const playUntilCard = (player, isWanted) =>
  playUntil(player, (view) => liftable(view).find(isWanted));

/** Follows Hint until it has nothing. */
export const playUntilStuck = (player) =>
  player.inPage(async ({ run }) => {
    for (;;) {
      const { answer } = await run({ command: "hint" });
      if (answer.kind === "stuck") return answer;
      await run({ command: "play", move: answer.pointer.move });
    }
  });

export async function click(player, selector) {
  await player.page.locator(selector).click();
  await player.settled();
}

/**
 * Taps twice, `gapMs` apart by the events' own stamps, so that a busy machine cannot stretch it into
 * two single taps. `between` runs after the first, and `second` is where the second lands.
 */
export async function doubleTap({ cdp }, point, { gapMs = 50, second = point, between } = {}) {
  const start = Date.now();
  const send = (type, touchPoints, ms) =>
    cdp.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (start + ms) / 1000 });
  await Promise.all([send("touchStart", [point], 0), send("touchEnd", [], 20)]);
  await between?.();
  await Promise.all([send("touchStart", [second], 20 + gapMs), send("touchEnd", [], 40 + gapMs)]);
}

export async function centreOf({ page }, selector) {
  const target = page.locator(selector);
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function keys(player, ...names) {
  for (const name of names) await player.page.keyboard.press(name);
  await player.settled();
}

/** Into the field under Games and deals, which must be open. */
export async function typeDeal(player, typed) {
  await player.page.getByRole("textbox").fill(typed);
  await keys(player, "Enter");
}

/** Presses Import, which must be in sight, and chooses a file with this text. */
export async function chooseBackup({ page }, text) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.locator('[data-do="import"]').click(),
  ]);
  await chooser.setFiles({ name: "a.json", mimeType: "text/plain", buffer: Buffer.from(text) });
}

export const standing = async (player) => [await player.stat("deal"), await player.stat("moves")];
export const dialog = ({ page }) => page.getByRole("dialog").innerText();
export const clipboard = ({ page }) => page.evaluate(() => navigator.clipboard.readText());

/** The tiles of Statistics, by name. */
export const figures = ({ page }) =>
  page.$$eval(".figures > div", (tiles) =>
    Object.fromEntries(tiles.map(({ children }) => [...children].map((part) => part.textContent))),
  );

export const count = (player, selector) => player.page.locator(selector).count();
export const boxOf = (player, card) => player.page.locator(`[data-card="${card}"]`).boundingBox();

/** The piles that hold an element with this class. */
export const pilesMarked = (player, mark) =>
  player.page.$$eval(`.${mark}`, (marked) =>
    marked.map(({ dataset }) => dataset.at ?? dataset.pile).sort(),
  );
