// One running copy of the app, used as a player would use it.

import assert from "node:assert/strict";

import { until } from "../../web/until.js";
import * as page from "./page.js";
import { end, family, hasEnded } from "./processes.js";
import { WebDriver } from "./webdriver.js";

const DRAG_STEPS = 2;

const hasWebView = ({ pid }) => family(pid).some(({ name }) => name.startsWith("WebKitWeb"));

export class Player {
  /** What the page has thrown, or had refused by its security policy. */
  errors = [];

  /** On Wayland the desktop knows of no `window`, and only the page can be used. */
  constructor(desktop, app, inspector, { isOnWayland }) {
    Object.assign(this, { desktop, app, inspector, isOnWayland });
  }

  async attach() {
    await until(async () => {
      assert(!hasEnded(this.app), `the app ended: ${this.app.log}`);
      if (this.isOnWayland) return hasWebView(this.app);
      [this.window] = await this.desktop.windowsOf(this.app.pid);
      return this.window !== undefined;
    });
    this.driver = await WebDriver.attach(this.inspector, this.desktop.env);
    await until(() => this.evaluate(page.watchErrors).catch(String));
  }

  async detach() {
    if (this.driver && !hasEnded(this.app)) await this.collectErrors();
    await this.driver?.stop();
    this.driver = undefined;
  }

  async collectErrors() {
    this.errors.push(...(await this.evaluate(page.takeErrors).catch(() => [])));
  }

  evaluate(action, ...args) {
    return this.driver.evaluate(action, ...args);
  }

  /** Waits until the table is drawn and nothing is in flight. */
  settled() {
    return until(() => this.has("body:not([data-busy]) [data-at]"));
  }

  /** Whether anything that matches is in sight. */
  shows(selector) {
    return this.evaluate(page.isShown, selector);
  }

  has(selector) {
    return this.evaluate((selector) => document.querySelector(selector) !== null, selector);
  }

  text(selector) {
    return this.evaluate((selector) => document.querySelector(selector).textContent, selector);
  }

  /** `moves`, `time` or `deal`, as text. */
  stat(name) {
    return this.text(`[data-stat="${name}"]`);
  }

  /** What the notices say, but for the welcome. */
  notices() {
    return this.evaluate(() =>
      [...document.querySelectorAll('.notice:not([data-topic="welcome"])')]
        .map(({ textContent }) => textContent)
        .join(""),
    );
  }

  table() {
    return this.evaluate(page.table);
  }

  /** Clicks with the mouse, once the element is in sight, at rest and uncovered. */
  async click(selector) {
    let point;
    await until(async () => {
      point = await this.evaluate(page.clickPoint, selector);
      return typeof point === "string" ? point : true;
    });
    await this.driver.stroke(point);
  }

  /** Clicks `[data-action]`: `new`, `undo`, `hint` and so on. */
  async press(action) {
    await this.click(`[data-action="${action}"]`);
    await this.settled();
  }

  /** Opens a panel: `menu`, `coach`, `settings` and so on. */
  async open(panel) {
    const button = `[data-open="${panel}"]`;
    if (!(await this.shows(button))) await this.click('[data-open="menu"]');
    await this.click(button);
  }

  /** Plays a move in notation, by a drag or a click on the stock, and waits for it to count. */
  async play(move) {
    const before = await this.stat("moves");
    try {
      await this.driver.stroke(...(await this.routeOf(move)));
      await until(() => this.evaluate(page.hasCounted, before));
    } catch (cause) {
      throw new Error(`${move} was not played after ${before} moves\n${this.app.log}`, { cause });
    }
  }

  async playAll(moves) {
    for (const move of moves) await this.play(move);
  }

  /** The points that the mouse passes through to make a move. */
  async routeOf(move, steps = DRAG_STEPS) {
    if (move === "draw") return [await this.evaluate(page.centreOfPile, "stock")];
    const [card, target] = move.split("-");
    const pile = target === "f" ? `f${card[1]}` : target;
    return this.evaluate(page.dragOf, { card, pile, steps });
  }

  /** Sends a command past the page, which does not hear of it. Gives the reply or the refusal. */
  invoke(command, args = {}) {
    const send = (command, args) => window.__TAURI__.core.invoke(command, args).catch((it) => it);
    return this.evaluate(send, command, args);
  }

  /** Not by `view`, which hands out a waiting link's search once, and that is the page's to run. */
  async view() {
    return (await this.invoke("played_moves")).view;
  }

  /** One game's figures. */
  async statistics(game) {
    const { answer } = await this.invoke("overview", { today: "2027-01-01" });
    return answer.games.find((overview) => overview.game === game).statistics;
  }

  /** Reaches a position that a test only starts from, without the mouse. */
  async skipThrough(moves) {
    await this.evaluate(async (moves) => {
      for (const move of moves) await window.__TAURI__.core.invoke("play", { move });
    }, moves);
    await this.reload();
  }

  async reload() {
    await this.collectErrors();
    await this.driver.call("POST", "refresh", {});
    await this.evaluate(page.watchErrors);
    await this.settled();
  }

  /** Presses keys on the desktop's keyboard: `F11`, `ctrl+z`. */
  key(...keys) {
    return this.desktop.xdotool("windowactivate", "--sync", this.window, "key", ...keys);
  }

  geometry() {
    return this.desktop.geometryOf(this.window);
  }

  async resize(width, height) {
    await this.desktop.xdotool("windowsize", this.window, width, height);
    await until(() => this.evaluate(() => [innerWidth, innerHeight]), [width, height]);
    await this.evaluate(page.nextPaint);
  }

  /** The page, as a PNG. */
  screenshot() {
    return this.driver.screenshot();
  }

  /** Closes the window, as its close button would. */
  async quit() {
    await this.collectErrors();
    await this.key("alt+F4");
    await until(() => hasEnded(this.app));
    assert.equal(await this.app.ended, 0, this.app.log);
  }

  /** Gives the exit code, or the signal that ended it. */
  async kill(signal = "SIGKILL") {
    return end(this.app, signal);
  }
}
