// What a phone's host does for the page: links to share, the share sheet, and haptics.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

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
});
