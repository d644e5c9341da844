// What the installed app's host does for the page: sharing, haptics, the cloth, keys and menus.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { set } from "../ui/support.js";
import { until } from "../web/harness.js";
import { source } from "./checkout.js";
import { ANDROID, IPHONE, open, usePhone } from "./phone.js";

const linkOf = (player, day) =>
  player.inPage(async ({ state }, day) => {
    const { dealLink } = await import("./text/links.js");
    return dealLink(state.host, { ...state.view.deal, day });
  }, day);

describe("a build that knows the web app's address", () => {
  const launch = usePhone({ webApp: "https://cards.example/baize/" });

  test("shares links to it", async (t) => {
    const player = await launch(t, ANDROID);
    const start = "https://cards.example/baize/?game=klondike-1";
    assert.equal(await linkOf(player, null), `${start}&deal=1`);
    assert.equal(await linkOf(player, "2026-12-25"), `${start}&day=2026-12-25`);
  });
});

describe("any other build", () => {
  const launch = usePhone();

  test("offers no link, and shares through Android's own sheet", async (t) => {
    const player = await launch(t, ANDROID);
    assert.equal(await linkOf(player, null), null);
    await player.inPage(({ state }) => state.host.share("Deal 1"));
    assert.deepEqual(await player.page.evaluate("phone.shared"), ["Deal 1"]);
  });

  test("carries a game to another phone by a code", async (t) => {
    const player = await launch(t, { ...ANDROID, game: "klondike-3", deal: 2026 });
    await player.playAll(["draw", "draw"], "tap");
    await open(player, "menu", "games");
    await player.page.locator('[data-do="continue-elsewhere"]').tap();
    await player.page.getByRole("button", { name: "Copy code" }).waitFor();
    await player.page.locator('[data-do="share"]').tap();
    await until(() => player.page.evaluate("phone.shared.length"), 1);
    const [code] = await player.page.evaluate("phone.shared");
    assert.match(code, /^baize:\/\/open\?play=/);

    const other = await launch(t, IPHONE);
    await open(other, "menu", "games");
    await other.page.getByRole("textbox").fill(code);
    await other.page.keyboard.press("Enter");
    await until(() => other.table(), await player.table());
    assert.equal(await other.stat("moves"), "2");
  });

  test("buzzes only by commands that the phones' capability allows", async (t) => {
    const player = await launch(t, IPHONE);
    await player.inPage(({ state }) => ["place", "refuse", "win"].forEach(state.host.buzz));
    await until(() => player.page.evaluate("phone.buzzes"), ["light", "warning", "success"]);
    const { permissions } = JSON.parse(source("src-tauri/capabilities/phone.json"));
    const asked = await player.page.evaluate("[...phone.pluginCommands]");
    const needed = asked.map((it) => it.replace(/^plugin:(\w+)\|/, "$1:allow-").replace("_", "-"));
    assert.deepEqual(needed, permissions);
  });

  test("tells the window which cloth the system's dark or light has chosen", async (t) => {
    const player = await launch(t, { ...IPHONE, colorScheme: "dark" });
    await set(player, { theme: "midnight", followSystem: true });
    await until(() => player.page.evaluate("phone.cloth"), "#182c57");
    await player.page.emulateMedia({ colorScheme: "light" });
    await until(() => player.page.evaluate("phone.cloth"), "#e2d9c5");
  });

  test("stops the browser's shortcuts on any layout, and leaves the system's", async (t) => {
    const { page } = await launch(t);
    const isStopped = (init) =>
      page.evaluate((init) => {
        const event = new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true });
        return !document.body.dispatchEvent(event);
      }, init);
    for (const [init, expected] of [
      [{ key: "з", code: "KeyP", ctrlKey: true }, true],
      [{ key: "к", code: "KeyR", ctrlKey: true }, true],
      [{ key: "f", code: "KeyF", metaKey: true }, true],
      [{ key: "F5", code: "F5" }, true],
      [{ key: "с", code: "KeyC", ctrlKey: true }, false],
      [{ key: "f", code: "KeyF", ctrlKey: true, metaKey: true }, false],
      [{ key: "ś", code: "KeyS", ctrlKey: true, altKey: true }, false],
    ]) {
      assert.equal(await isStopped(init), expected, JSON.stringify(init));
    }
  });

  test("has a context menu only where text is typed", async (t) => {
    const { page } = await launch(t);
    const opens = await page.evaluate(() =>
      ["input", "textarea", "div"].map((name) =>
        document.body
          .appendChild(document.createElement(name))
          .dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true })),
      ),
    );
    assert.deepEqual(opens, [true, true, false]);
  });
});

describe("a Mac", () => {
  const launch = usePhone({ isMac: true });

  test("keeps its menu bar in the page's language", async (t) => {
    const player = await launch(t, { locale: "de-AT" });
    await until(() => player.page.evaluate("phone.menuLanguage"), "de");
    await set(player, { language: "pt-BR" });
    await until(() => player.page.evaluate("phone.menuLanguage"), "pt-BR");
  });

  // The app would panic at a label that is not there, and only on a Mac.
  test("has the words for each item of it", () => {
    const asked = source("src-tauri/src/desktop/menu.rs").match(/(?<=say\(")[\w-]+/g);
    const labels = JSON.parse(source("src-tauri/src/desktop/menu.json"));
    const inEnglish = Object.keys(labels).filter((name) => labels[name].en);
    assert.deepEqual(asked.sort(), inEnglish.sort());
  });
});
