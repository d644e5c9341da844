// A private X server with a window manager, whose screen can be read and whose keys can be pressed.

import { execFile } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

import { until } from "../../web/until.js";
import { end, start } from "./processes.js";

const OPENBOX_SETTINGS = fileURLToPath(new URL("openbox.xml", import.meta.url));

export class Desktop {
  static async start({ width = 1400, height = 1000 } = {}) {
    const folder = mkdtempSync(join(tmpdir(), "baize-desktop-"));
    const screen = ["-screen", "0", `${width}x${height}x24`, "-fbdir", folder];
    const server = start("Xvfb", [...screen, "-displayfd", "3", "-nolisten", "tcp", "-noreset"], {
      stdio: ["ignore", "pipe", "pipe", "pipe"],
    });
    const failure = server.ended.then(() => Promise.reject(new Error(`Xvfb: ${server.log}`)));
    const [number] = await Promise.race([once(server.stdio[3], "data"), failure]);

    // Nothing of the user's own session gets through: no bus, no Wayland, no settings.
    const env = {
      PATH: process.env.PATH,
      HOME: folder,
      TMPDIR: folder,
      LANG: "C.UTF-8",
      DISPLAY: `:${String(number).trim()}`,
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
      NO_AT_BRIDGE: "1",
      GSETTINGS_BACKEND: "memory",
      XDG_CACHE_HOME: join(folder, "cache"),
    };
    const manager = start("openbox", ["--sm-disable", "--config-file", OPENBOX_SETTINGS], { env });
    const desktop = Object.assign(new Desktop(), { folder, width, height, env, server, manager });
    await until(() => desktop.xdotool("get_num_desktops").catch(String), "1");
    // The pointer is drawn into the screen, and would hover over whatever opens in the middle.
    await desktop.xdotool("mousemove", width, height);
    return desktop;
  }

  async xdotool(...args) {
    const { stdout } = await promisify(execFile)("xdotool", args.map(String), { env: this.env });
    return stdout.trim();
  }

  /** The ids of the windows that a process is showing. */
  async windowsOf(pid) {
    const search = this.xdotool("search", "--onlyvisible", "--pid", pid);
    return (await search.catch(() => "")).split("\n").filter(Boolean);
  }

  async geometryOf(window) {
    const text = await this.xdotool("getwindowgeometry", "--shell", window);
    const read = (name) => Number(text.match(new RegExp(`^${name}=(.*)`, "m"))[1]);
    return { x: read("X"), y: read("Y"), width: read("WIDTH"), height: read("HEIGHT") };
  }

  /** What is on the screen now, as `0xRRGGBB`, at every `step`th pixel of a box. */
  sample({ x, y, width, height }, step) {
    // The server keeps its screen in this file, in the XWD format.
    const file = openSync(join(this.folder, "Xvfb_screen0"));
    const read = (at, length) => {
      const bytes = Buffer.alloc(length);
      readSync(file, bytes, 0, length, at);
      return bytes;
    };
    const header = read(0, 100);
    const firstRow = header.readUInt32BE(0) + header.readUInt32BE(76) * 12;
    const colours = [];
    for (let row = y; row < y + height; row += step) {
      const pixels = read(firstRow + row * header.readUInt32BE(48) + x * 4, width * 4);
      for (let at = 0; at < width; at += step) colours.push(pixels.readUIntLE(at * 4, 3));
    }
    closeSync(file);
    return colours;
  }

  /** Whether the middle of the screen has more light in it than a pointer or a title would give. */
  showsCards() {
    const middle = { x: this.width / 2 - 500, y: this.height / 2 - 350, width: 1000, height: 700 };
    const colours = this.sample(middle, 14);
    const isLight = (colour) => [16, 8, 0].every((shift) => ((colour >> shift) & 0xff) > 0xe0);
    return colours.filter(isLight).length > colours.length * 0.03;
  }

  async stop() {
    await end(this.manager);
    await end(this.server, "SIGTERM");
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
