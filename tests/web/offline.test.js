import assert from "node:assert/strict";
import { test } from "node:test";

import { readFolder } from "../../web/build/site.js";
import { GAMES } from "./engine.js";
import { DIST, serve, until, useBaize } from "./harness.js";
import { useProfile } from "./profile.js";

const baize = useBaize();
const site = readFolder(DIST);
const PANELS = ["games", "daily", "statistics", "settings", "help"];

async function serveFor(t, sites) {
  const server = await serve(sites);
  t.after(server.stop);
  return server;
}

test("after one visit and a restart, every game opens with the server stopped", async (t) => {
  const server = await serveFor(t);
  const profile = useProfile(t);
  const visitor = await profile.open(server.url, { game: "klondike-1", deal: 1 });
  await visitor.play("AS-f");
  await visitor.keptOffline();
  await Promise.all([profile.quit(), server.stop()]);

  const player = await profile.open(server.url);
  assert.equal(await player.pileOf("AS"), "fS");
  for (const game of GAMES) {
    await player.visit({ game, deal: 2026 });
    await player.play("draw");
    assert.deepEqual([await player.stat("deal"), await player.stat("moves")], ["2026", "1"]);
  }
  assert.deepEqual(player.errors, []);
});

test("the first visit goes on offline, coach and all", async (t) => {
  const { url, stop } = await serveFor(t);
  const player = await baize.open(t, { url, serviceWorkers: "allow", game: "klondike-1", deal: 1 });
  await player.keptOffline();
  await stop();
  assert.equal(await player.ask("canWin"), "winnable");
  for (const panel of PANELS) {
    await player.openPanel(panel);
    await player.closePanel();
  }
});

test("copies at any sub-paths of one host each work offline", async (t) => {
  const paths = ["/", "/baize/", "/baize/~ann/card%20games/v1.0/"];
  const { origin, stop } = await serveFor(t, Object.fromEntries(paths.map((path) => [path, site])));
  const player = await baize.open(t, { url: origin + paths[0], serviceWorkers: "allow" });
  for (const path of paths) {
    player.url = origin + path;
    await player.visit();
    await player.keptOffline();
  }
  await stop();
  for (const address of [...paths, "/baize/index.html"]) {
    player.url = origin + address;
    await player.visit({ game: "klondike-3", deal: 5 });
    assert.equal(await player.stat("deal"), "5");
  }
});

test("a host that does not know WebAssembly's media type will do", async (t) => {
  const player = await baize.open(t, { game: "klondike-1", deal: 1 });
  const { page } = player;
  await page.route("**/*.wasm", (route) => {
    const body = site.get(route.request().url().slice(player.url.length));
    return route.fulfill({ body, contentType: "text/plain" });
  });
  const [engine] = await Promise.all([page.waitForResponse("**/*_web_bg.wasm"), page.reload()]);
  assert.equal(engine.headers()["content-type"], "text/plain");
  await page.locator("[data-at], .notice").first().waitFor({ state: "attached" });
  assert.equal(await player.notices(), "");
  await player.visit({ game: "klondike-1", deal: 1 });
  await player.play("AS-f");
  assert.equal(await player.pileOf("AS"), "fS");
  assert.equal(await player.ask("canWin"), "winnable");
});

test("an emptied cache fills again", async (t) => {
  const { url, stop } = await serveFor(t);
  const player = await baize.open(t, { url, serviceWorkers: "allow" });
  await player.keptOffline();
  await player.page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await player.reload();
  const cachedFiles = async () => {
    const [name] = await caches.keys();
    return name && (await (await caches.open(name)).keys()).length;
  };
  const wanted = [...site.keys()].filter((path) => !/^generated\/locales\/(?!en\/).+\//.test(path));
  await until(() => player.page.evaluate(cachedFiles), wanted.length - 1);
  await stop();
  await player.reload();
  await player.play("draw");
});

test("Chromium finds the app installable, in a window of its own", async (t) => {
  const { cdp } = await useProfile(t).open(baize.server.url);
  const { errors, manifest } = await cdp.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  assert.deepEqual([manifest.startUrl, manifest.scope], [baize.server.url, baize.server.url]);
  assert.match(manifest.display, /standalone/i);
  await until(() => cdp.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
});

test("no request leaves the app's folder, fails or breaks its content policy", async (t) => {
  const init = () =>
    addEventListener("securitypolicyviolation", ({ blockedURI }) => {
      throw new Error(`the content policy blocked ${blockedURI}`);
    });
  const player = await baize.open(t, { init, serviceWorkers: "allow", url: baize.server.url });
  const [context, requests, failures] = [player.page.context(), [], []];
  context.on("request", (request) => requests.push(request.url()));
  context.on("response", (response) => response.ok() || failures.push(response.url()));

  await player.visit({ game: "klondike-1", deal: 1 });
  await player.keptOffline();
  await player.play("AS-f");
  await player.ask("winningMove");
  for (const panel of PANELS) {
    await player.openPanel(panel);
    await player.closePanel();
  }
  assert.ok(requests.some((url) => url.endsWith("think.js")));
  const strays = requests.filter((url) => !url.startsWith(baize.server.url));
  assert.deepEqual({ strays, failures }, { strays: [], failures: [] });
});
