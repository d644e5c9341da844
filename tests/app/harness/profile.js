// One user's home folder, and the copies of the app that they start.

import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

import { Player } from "./player.js";
import { end, start } from "./processes.js";
import { freePort } from "./webdriver.js";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** A program that cargo has built, such as `debug/baize`. */
export const built = (path) => resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", path);

export const BINARY = resolve(process.env.BAIZE_BINARY ?? built("debug/baize"));

export class Profile {
  children = [];
  players = [];

  /** Without `motion`, the desktop asks for reduced motion, which makes games quick to play. */
  constructor(desktop, { binary = BINARY, motion = false, env } = {}) {
    if (!existsSync(binary)) throw new Error(`${binary} is not built`);
    const home = mkdtempSync(join(desktop.folder, "home-"));
    Object.assign(this, { desktop, binary, home, env: { ...desktop.env, HOME: home, ...env } });
    const gtk = join(home, ".config/gtk-3.0");
    mkdirSync(gtk, { recursive: true });
    writeFileSync(join(gtk, "settings.ini"), `[Settings]\ngtk-enable-animations=${motion}\n`);
  }

  /** A path in the app's data folder. */
  file(name = "") {
    return join(this.home, ".local/share/app.baize.solitaire", name);
  }

  /** The latest try of the game on the table, as it is stored. `undefined` before the first save. */
  savedGame() {
    const path = this.file("baize.recent.json");
    if (!existsSync(path)) return undefined;
    const { games, tables } = JSON.parse(readFileSync(path, "utf8"));
    const { tries } = Object.assign({}, ...Object.values(games))[tables.current.id];
    const [, elapsedMs, moveCount, won] = tries.toSorted(([a], [b]) => a - b).at(-1);
    return { elapsedMs, moveCount, won };
  }

  /** Starts the app and leaves it be. `under` is a command to run it through, such as `nohup`. */
  spawn({ game, deal, args = [], env, under = [] } = {}) {
    const link = Object.entries({ game, deal }).flatMap(([name, value]) =>
      value === undefined ? [] : [`--${name}`, String(value)],
    );
    const [command, ...rest] = [...under, this.binary, ...link, ...args];
    return this.start(command, rest, env);
  }

  /** Starts any program as this user, until the profile stops. */
  start(command, args, env) {
    const child = start(command, args, { cwd: this.home, env: { ...this.env, ...env } });
    this.children.push(child);
    return child;
  }

  /** Starts the app under WebDriver, whatever its page shows. */
  async attach(options = {}) {
    const inspector = `127.0.0.1:${await freePort()}`;
    const automation = { TAURI_WEBVIEW_AUTOMATION: "true", WEBKIT_INSPECTOR_SERVER: inspector };
    const app = this.spawn({ ...options, env: { ...automation, ...options.env } });
    const isOnWayland = options.env?.GDK_BACKEND === "wayland";
    const player = new Player(this.desktop, app, inspector, { isOnWayland });
    this.players.push(player);
    await player.attach();
    return player;
  }

  /** Starts the app, and waits for its table. */
  async launch(options) {
    const player = await this.attach(options);
    await player.settled();
    return player;
  }

  /** Ends all that it started, and returns what the pages threw. */
  async stop() {
    await Promise.all(this.players.map((player) => player.detach()));
    await Promise.all(this.children.flatMap((child) => [end(child), child.closed]));
    return this.players.flatMap((player) => player.errors);
  }
}
