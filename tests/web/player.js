// One tab, used as a player would use it, through the page's fixed selectors.

import { centreOfPile, dragOf, hasCounted, records, table } from "./page.js";
import { PATIENCE_MS, until } from "./until.js";

const DRAG_STEPS = 3;
const DOUBLE_TAP_MS = 350;

export class Player {
  /** Opens a tab. `errors` collects what any tab of the profile throws. */
  static async arrive(context, url, link, errors = []) {
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    page.on("pageerror", (error) => errors.push(error.stack || error.message));
    const player = new Player(page, await context.newCDPSession(page), url, errors);
    await player.visit(link);
    return player;
  }

  constructor(page, cdp, url, errors) {
    Object.assign(this, { page, cdp, url, errors });
  }

  /** Another tab in the same profile. */
  newTab({ url = this.url, ...link } = {}) {
    return Player.arrive(this.page.context(), url, link, this.errors);
  }

  async visit({ game, deal, query } = {}) {
    const named = Object.entries({ game, deal }).filter(([, value]) => value !== undefined);
    const search = query ?? String(new URLSearchParams(named));
    await this.page.goto(search ? `${this.url}?${search}` : this.url, { waitUntil: "commit" });
    await this.settled();
  }

  async reload() {
    await this.page.reload({ waitUntil: "commit" });
    await this.settled();
  }

  /** Waits until the table is drawn and nothing is in flight. */
  async settled() {
    const isSettled = () => document.querySelector("body:not([data-busy]) [data-at]") !== null;
    await this.page.waitForFunction(isSettled, null, { polling: 10 });
  }

  /** Calls `visit({ state, run }, argument)` in the page. `run` takes a request to the engine. */
  async inPage(visit, argument) {
    const insides = await this.page.evaluateHandle(async () => {
      const { started, run } = await import("./main.js");
      const state = await started;
      return { state, run: (request) => run(state, request) };
    });
    return insides.evaluate(visit, argument);
  }

  /** `moves`, `time` or `deal`, as text. */
  stat(name) {
    return this.page.locator(`[data-stat="${name}"]`).textContent();
  }

  /** What the notice that shows says, unless it is the welcome. */
  async notices() {
    const shown = this.page.locator('.notice:not([data-topic="welcome"]):visible');
    return (await shown.allInnerTexts()).join("");
  }

  table() {
    return this.page.evaluate(table);
  }

  pileOf(card) {
    return this.page.locator(`[data-card="${card}"]`).getAttribute("data-at");
  }

  /** The text in the database under a key; by default the recent part, which every save writes. */
  async stored(key = "baize.recent") {
    return (await this.page.evaluate(records, key))[key] ?? null;
  }

  /** All that the database holds, by key. */
  allStored() {
    return this.page.evaluate(records);
  }

  /** Clicks `[data-action]`: `new`, `undo`, `hint` and so on. */
  async press(action) {
    await this.page.locator(`[data-action="${action}"]`).click();
    await this.settled();
  }

  /** Opens a panel by way of the menu: `games`, `daily`, `statistics`, `settings` or `help`. */
  async openPanel(name) {
    await this.page.locator('[data-open="menu"]').click();
    await this.page.locator(`dialog [data-open="${name}"]`).click();
    await this.settled();
  }

  /** Opens one of the pages below Settings. */
  async openSettings(page) {
    await this.openPanel("settings");
    await this.page.locator(`[data-page="${page}"]`).click();
    await this.settled();
  }

  async closePanel() {
    await this.page.keyboard.press("Escape");
    // The page hears of an Escape a frame late, and then empties the dialog.
    await this.page.locator("dialog:empty").waitFor({ state: "attached" });
  }

  /** Puts a question to the coach, and gives the kind of its answer. */
  async ask(question) {
    const tray = this.page.locator("#tray");
    if (await tray.isHidden()) await this.page.locator('[data-open="coach"]').click();
    await tray.locator('[data-ask="peek"]').click();
    await tray.locator(`[data-ask="${question}"]`).click();
    const answer = '[data-says]:not([data-says="ready"], [data-says="thinking"])';
    return tray.locator(answer).getAttribute("data-says");
  }

  /** Waits until this copy's service worker has the whole app, and serves the page. */
  keptOffline() {
    const script = new URL("service-worker.js", this.url).href;
    return until(
      () => this.page.evaluate(() => navigator.serviceWorker.controller?.scriptURL),
      script,
    );
  }

  /**
   * Plays a move in notation and waits for it to count. `by` is `touch` or `mouse` for a drag, and
   * `tap` or `click` for a press, which sends the card wherever the game prefers.
   */
  async play(move, by = "mouse") {
    const movesBefore = await this.stat("moves");
    const isTouch = by === "touch" || by === "tap";
    if (move === "draw") {
      await this.tap(await this.centreOf("stock"), isTouch);
    } else {
      const [card, target] = move.split("-");
      if (by === "tap" || by === "click") await this.tapCard(card, isTouch);
      else
        await this.drag(await this.route(card, target === "f" ? `f${card[1]}` : target), isTouch);
    }
    await this.page.waitForFunction(hasCounted, movesBefore, { polling: 10 }).catch((cause) => {
      throw new Error(`${move} by ${by} was not played`, { cause });
    });
  }

  async playAll(moves, by) {
    for (const move of moves) await this.play(move, by);
  }

  /** Sends a real touch event: `touchStart`, `touchMove`, `touchEnd` or `touchCancel`. */
  touch(type, ...points) {
    const touchPoints = points.map((point, id) => ({ id, ...point }));
    return this.cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async tap(point, isTouch = true) {
    if (!isTouch) return this.page.mouse.click(point.x, point.y);
    await Promise.all([this.touch("touchStart", point), this.touch("touchEnd")]);
  }

  /** A single tap, so not within a double-tap's time of the last one. */
  async tapCard(card, isTouch = true) {
    const isLate = ([last, gap]) => Date.now() - last > gap;
    await this.page.waitForFunction(isLate, [this.lastTapAt ?? 0, DOUBLE_TAP_MS], { polling: 10 });
    await this.tap(await this.gripOf(card), isTouch);
    this.lastTapAt = await this.page.evaluate(() => Date.now());
  }

  async drag([from, ...way], isTouch = true) {
    if (isTouch) {
      await this.touch("touchStart", from);
      for (const point of way) await this.touch("touchMove", point);
      await this.touch("touchEnd");
    } else {
      await this.page.mouse.move(from.x, from.y);
      await this.page.mouse.down();
      for (const { x, y } of way) await this.page.mouse.move(x, y);
      await this.page.mouse.up();
    }
  }

  route(card, pile) {
    return this.page.evaluate(dragOf, { card, pile, steps: DRAG_STEPS });
  }

  async gripOf(card) {
    const [grip] = await this.page.evaluate(dragOf, { card });
    return grip;
  }

  centreOf(pile) {
    return this.page.evaluate(centreOfPile, pile);
  }
}
