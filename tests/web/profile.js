// Chromium as a player has it. Playwright's own contexts are private windows, which cannot install
// an app or outlive a restart, and their tabs are never hidden.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

import { LAUNCH_OPTIONS } from "./harness.js";
import { Player } from "./player.js";
import { until } from "./until.js";

const FLAGS = [
  "--headless",
  "--no-sandbox",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-dev-shm-usage",
  "--password-store=basic",
  "--force-prefers-reduced-motion",
  "--remote-debugging-port=0",
  "--window-size=1100,860",
];

/** A profile on disk that lasts as long as the test. */
export function useProfile(t) {
  const folder = mkdtempSync(join(tmpdir(), "baize-profile-"));
  let running;

  async function quit() {
    const { browser, child, exit } = running ?? {};
    running = undefined;
    // The connection closes before it can answer.
    if (browser?.isConnected())
      (await browser.newBrowserCDPSession()).send("Browser.close").catch(() => {});
    else child?.kill();
    await exit;
  }

  t.after(async () => {
    await quit();
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  });

  return {
    /** Opens a tab, starting the browser if it is not running. */
    async open(url, link) {
      running ??= await launch(folder);
      return Player.arrive(running.browser.contexts()[0], url, link);
    },

    /**
     * Puts a tab behind another for `ms`, and gives the player back. Playwright keeps every tab
     * visible while it is connected, so it lets go until the tab's title says that the time is up.
     */
    async hide({ page, url }, ms) {
      await page.evaluate((ms) => {
        const sayDone = () => (document.title = "was hidden");
        document.addEventListener("visibilitychange", () => setTimeout(sayDone, ms), {
          once: true,
        });
      }, ms);
      await page.context().newPage();
      await running.browser.close();
      const titles = () => fetch(`${running.address}/json/list`).then((reply) => reply.text());
      await until(async () => (await titles()).includes("was hidden"));

      running.browser = await connect(running.address);
      const [context] = running.browser.contexts();
      const tab = context.pages().find((tab) => tab.url() === url);
      await tab.bringToFront();
      return new Player(tab, await context.newCDPSession(tab), url, []);
    },

    quit,
  };
}

const connect = (address) => chromium.connectOverCDP(address, { noDefaults: true });

async function launch(folder) {
  const flags = [...FLAGS, ...LAUNCH_OPTIONS.args, `--user-data-dir=${folder}`, "about:blank"];
  const child = spawn(LAUNCH_OPTIONS.executablePath, flags, {
    stdio: ["ignore", "ignore", "pipe"],
  });
  const exit = once(child, "exit");
  for await (const line of createInterface(child.stderr)) {
    const [, port] = line.match(/^DevTools listening on ws:.*?:(\d+)/) ?? [];
    if (!port) continue;
    const address = `http://127.0.0.1:${port}`;
    child.stderr.resume();
    return { child, exit, address, browser: await connect(address) };
  }
  throw new Error("Chromium did not start");
}
