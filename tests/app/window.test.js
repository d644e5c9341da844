// The window, and what its page may and may not do.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";

import { until, useDesktop } from "./harness/index.js";

const newProfile = useDesktop();

test("the window shrinks to 320 by 320, and comes back where it was left", async (t) => {
  const profile = newProfile(t);
  const { desktop } = profile;
  let player = await profile.launch();
  await desktop.xdotool("windowsize", player.window, 100, 100);
  await until(() => player.evaluate(() => [innerWidth, innerHeight]), [320, 320]);

  await player.resize(700, 500);
  await desktop.xdotool("windowmove", "--sync", player.window, 60, 40);
  const left = await player.geometry();
  // Twice, since a frame's height that is added each time shows only as a drift.
  for (let launches = 0; launches < 2; launches += 1) {
    await player.quit();
    player = await profile.launch();
    await until(() => player.geometry(), left);
  }
});

test("F11 fills the screen, and leaves it again", async (t) => {
  const profile = newProfile(t);
  const player = await profile.launch();
  const { width, height } = profile.desktop;
  const before = await player.geometry();
  await player.key("F11");
  await until(() => player.geometry(), { x: 0, y: 0, width, height });
  await player.key("F11");
  await until(() => player.geometry(), before);
});

test("the window opens in the theme's colour, with no flash of white or of green", async (t) => {
  const profile = newProfile(t);
  const { desktop } = profile;
  const player = await profile.launch();
  await player.invoke("change_settings", { changes: { theme: "claret" } });
  await player.quit();

  const middle = { x: 200, y: 200, width: 1000, height: 600 };
  const isClaret = (colour) => colour >> 16 > 1.5 * ((colour >> 8) & 0xff);
  const isDesktop = (colour) => colour === 0;
  await until(() => [...new Set(desktop.sample(middle, 50))], [0]);
  profile.spawn();
  await until(() => {
    const colours = desktop.sample(middle, 50);
    const others = colours.filter((colour) => !isClaret(colour) && !isDesktop(colour));
    assert(others.length < colours.length * 0.7, `a flash of #${others[0]?.toString(16)}`);
    return desktop.showsCards();
  });
});

test("the window has no browser habits", async (t) => {
  const player = await newProfile(t).launch();
  const isPrevented = (type, init) => {
    const Event = type === "keydown" ? KeyboardEvent : MouseEvent;
    const event = new Event(type, { bubbles: true, cancelable: true, ...init });
    return !document.querySelector('[data-stat="moves"]').dispatchEvent(event);
  };
  assert(await player.evaluate(isPrevented, "contextmenu", {}));
  assert(await player.evaluate(isPrevented, "keydown", { key: "F5" }));
  assert(await player.evaluate(isPrevented, "keydown", { key: "r", ctrlKey: true }));
  assert(!(await player.evaluate(isPrevented, "keydown", { key: "v", ctrlKey: true })));
});

test("the page reaches no store, file, dialog or window of Tauri's", async (t) => {
  const player = await newProfile(t).launch();
  for (const command of [
    "store|load",
    "fs|read_file",
    "dialog|open",
    "window|close",
    "event|emit",
  ]) {
    assert.match(await player.invoke(`plugin:${command}`, { path: "baize.json" }), /not allowed/);
  }
});

test("the page runs no inline script, and neither fetches from a server nor goes to one", async (t) => {
  const visits = [];
  const server = createServer((request, response) =>
    response.end(String(visits.push(request.url))),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  const player = await newProfile(t).launch();

  await player.evaluate(async (url) => {
    document.head.append(Object.assign(document.createElement("script"), { text: "ran = true" }));
    await fetch(`${url}/fetch`, { mode: "no-cors" }).catch(() => {});
    await new Promise((onerror) => Object.assign(new Image(), { onerror, src: `${url}/image` }));
    location.href = `${url}/page`;
  }, `http://127.0.0.1:${server.address().port}`);
  await player.play("draw");

  assert.deepEqual(await player.evaluate(() => [location.protocol, "ran" in window]), [
    "tauri:",
    false,
  ]);
  assert.deepEqual(visits, []);
  await player.collectErrors();
  assert.deepEqual(player.errors.splice(0).sort(), ["connect-src", "img-src", "script-src-elem"]);
});
