// Choosing a language, and keeping it offline.

import assert from "node:assert/strict";
import { test } from "node:test";

import { readFolder } from "../../web/build/site.js";
import { DIST, SUB_PATH, serve, until, useBaize } from "./harness.js";

const baize = useBaize();
const DEAL = { game: "klondike-1", deal: 1 };

const speaks = ({ page }) => page.$eval("html", ({ lang, dir }) => `${lang} ${dir}`);

async function choose(player, name) {
  await player.openSettings("language");
  await player.page.getByRole("radio", { name }).check();
  await player.settled();
}

/** A script for `init`. Playwright's own `locale` takes only one tag, and only a sound one. */
const system = (...tags) => `Object.defineProperties(Navigator.prototype, {
  language: { get: () => ${JSON.stringify(tags[0])} },
  languages: { get: () => ${JSON.stringify(tags)} },
})`;

const fetchedLanguages = ({ page }) =>
  page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name }) => /locales\/(.+)\//.exec(name)?.[1] ?? []),
  );

const keptLanguages = ({ page }) =>
  page.evaluate(async () => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return requests.flatMap(({ url }) => /locales\/(.+)\/help/.exec(url)?.[1] ?? []).sort();
  });

/** Opens the app with its service worker, on a server that the test may stop. */
async function openKept(t, options, sites) {
  const { url, stop } = await serve(sites);
  t.after(stop);
  return [await baize.open(t, { ...DEAL, url, serviceWorkers: "allow", ...options }), stop];
}

test("a choice takes effect at once, in every tab, and loses nothing", async (t) => {
  const player = await baize.open(t, { ...DEAL, locale: "pt-PT" });
  const other = await player.newTab();
  assert.equal(await speaks(player), "pt-BR ltr");
  await player.play("AS-f");
  const table = await player.table();
  await choose(player, "العربية");
  assert.equal(await speaks(player), "ar rtl");
  assert.equal(await player.page.locator('[value="ar"]:checked:focus').count(), 1);
  await player.closePanel();
  const labels = await player.page.$$eval("[aria-label]", (all) =>
    all.map((one) => one.ariaLabel).join(),
  );
  assert.doesNotMatch(
    labels + (await player.page.locator("body > :not(main)").allInnerTexts()),
    /[a-z]{3}(?<!aiz|ize)/,
  );
  await until(() => speaks(other), "ar rtl");
  await player.reload();
  assert.deepEqual([await speaks(player), await player.table()], ["ar rtl", table]);
  assert.deepEqual(await fetchedLanguages(player), ["ar"]);
});

test("the system's language and a chosen one are kept offline, and no other", async (t) => {
  const server = await serve();
  const player = await baize.open(t, {
    ...DEAL,
    url: server.url,
    locale: "de-AT",
    serviceWorkers: "allow",
  });
  await player.keptOffline();
  const kept = () => keptLanguages(player);
  await until(kept, ["de", "en"]);
  await choose(player, "Русский");
  await until(kept, ["de", "en", "ru"]);

  await server.stop();
  await player.reload();
  await player.openPanel("help");
  assert.match(await player.page.locator(".help-page").innerText(), /[а-я]{5}/);
  await player.closePanel();
  await choose(player, "日本語");
  assert.equal(await speaks(player), "ru ltr");
  assert.notEqual(await player.notices(), "");
});

for (const [locale, spoken, kept] of [
  ["zh-HK", "en", ["en"]],
  ["zh-CN", "zh-Hans", ["en", "zh-Hans"]],
]) {
  test(`by its script, ${locale} fetches, speaks and keeps ${spoken}`, async (t) => {
    const [player] = await openKept(t, { locale });
    assert.equal(await speaks(player), `${spoken} ltr`);
    assert.deepEqual(await fetchedLanguages(player), [spoken]);
    await player.keptOffline();
    assert.deepEqual(await keptLanguages(player), kept);
  });
}

test("by its script, a web view that is too old picks its message", async (t) => {
  const { page } = await baize.open(t);
  await page.addInitScript(() => delete HTMLElement.prototype.inert);
  for (const [tag, spoken] of [
    ["zh-HK", "en"],
    ["zh-Hans-HK", "zh-Hans"],
    ["zh-CN", "zh-Hans"],
    ["pt-PT", "pt-BR"],
    ["de@euro", "de"],
  ]) {
    await page.addInitScript(system(tag));
    await page.reload();
    await page.getByRole("alert").getByText("Android").waitFor();
    assert.equal(await page.locator("html").getAttribute("lang"), spoken, tag);
  }
});

for (const [tags, spoken, week] of [
  [["en-US@posix"], "en", "SMTWTFS"],
  [["de-", "de-AT"], "de", "MDMDFSS"],
]) {
  test(`the malformed tag ${tags[0]} stops neither the cards nor the calendar`, async (t) => {
    const player = await baize.open(t, { ...DEAL, init: system(...tags) });
    await player.play("AS-f");
    assert.equal(await speaks(player), `${spoken} ltr`);
    await player.openPanel("daily");
    const words = await player.page.locator("#panel").innerText();
    assert.match(words.replace(/\s/g, ""), RegExp(week));
  });
}

test("offline, a launch speaks the best language that is stored", async (t) => {
  const [player, stop] = await openKept(t, { locale: "de-DE" });
  await player.keptOffline();
  await stop();
  await choose(player, "Français");
  await player.reload();
  assert.equal(await speaks(player), "de ltr");
  await player.openSettings("language");
  assert.equal(await player.page.getByRole("radio", { name: "Français" }).isChecked(), true);
});

async function assertRussianOffline(player, stop) {
  await player.keptOffline();
  await stop();
  await player.openPanel("help");
  assert.match(await player.page.locator(".help-page").innerText(), /[а-я]{5}/);
  await player.reload();
  assert.equal(await speaks(player), "ru ltr");
}

test("a language chosen before the offline copy is begun ends up in it", async (t) => {
  const site = readFolder(DIST);
  const worker = site.get("service-worker.js");
  site.delete("service-worker.js");
  const [player, stop] = await openKept(t, {}, { [SUB_PATH]: site });
  await choose(player, "Русский");
  site.set("service-worker.js", worker);
  await player.reload();
  await assertRussianOffline(player, stop);
});

test("a language chosen while the offline copy is made ends up in it", async (t) => {
  const site = readFolder(DIST);
  // Holds the worker's downloads until it is told to go on.
  const gate = `
    const gate = new BroadcastChannel("gate");
    const opened = new Promise((resolve) => (gate.onmessage = resolve));
    const realFetch = fetch;
    self.fetch = (...request) => opened.then(() => realFetch(...request));`;
  site.set("service-worker.js", Buffer.from(gate + site.get("service-worker.js")));
  const [player, stop] = await openKept(t, {}, { [SUB_PATH]: site });
  const state = async () => (await navigator.serviceWorker.getRegistration())?.installing?.state;
  await until(() => player.page.evaluate(state), "installing");
  await choose(player, "Русский");
  assert.equal(await player.page.evaluate(state), "installing");
  await player.page.evaluate(() => new BroadcastChannel("gate").postMessage("open"));
  await player.closePanel();
  await assertRussianOffline(player, stop);
});

for (const [locale, back, next] of [
  ["en", "left", "right"],
  ["ar", "right", "left"],
]) {
  test(`in ${locale}, Help's Back points ${back} and its Next points ${next}`, async (t) => {
    const player = await baize.open(t, { ...DEAL, locale });
    await player.openPanel("help");
    const ways = await player.page.evaluate(() => {
      const way = (x) => (x < 0 ? "left" : "right");
      const turned = (style, tip) => way(new DOMMatrix(style.transform).transformPoint(tip).x);
      const button = document.querySelector(".help-next");
      const [own, page] = [button, button.parentNode].map((one) => one.getBoundingClientRect());
      return {
        // Before they are turned, Back's tip is at its left and Next's at its bottom right.
        back: turned(getComputedStyle(document.querySelector(".panel-head .is-directed")), {
          x: -1,
        }),
        next: turned(getComputedStyle(button, "::after"), { x: 1, y: 1 }),
        side: way(own.left + own.right - page.left - page.right),
      };
    });
    assert.deepEqual(ways, { back, next, side: next });
  });
}

test("in Arabic a card's rank stands to the right of its suit", async (t) => {
  const { page } = await baize.open(t, { ...DEAL, locale: "ar" });
  await page.locator('[data-open="coach"]').click();
  const [rank, suit] = await page
    .locator('[data-says="way"] .coach-words')
    .getByText("آس")
    .first()
    .evaluate(({ childNodes }) =>
      ["آس", "البستوني|الكبة"].map((word) => {
        const text = [...childNodes].find(({ data }) => data?.includes("آس"));
        const [range, at] = [document.createRange(), text.data.search(word)];
        range.setStart(text, at);
        range.setEnd(text, at + 1);
        return range.getBoundingClientRect().x;
      }),
    );
  assert.ok(rank > suit);
});

for (const locale of ["ar-EG", "fa-IR", "he-IL"]) {
  test(`in ${locale} there is one kind of digit, and the day comes before the month`, async (t) => {
    const player = await baize.open(t, { locale });
    // In another year the date is written with its year.
    await player.page.clock.setFixedTime(new Date(2026, 11, 25, 12));
    await player.visit({ query: "game=klondike-1&day=2026-12-25" });
    await player.openPanel("daily");
    const words = await player.page.locator("body").innerText();
    assert.doesNotMatch(words, /[٠-٩۰-۹]/);
    assert.match(await player.page.locator(".deal-kind").innerText(), /25\s+\p{L}{3}/u);
  });
}

test("shortcuts work on a keyboard with no Latin letters", async (t) => {
  const player = await baize.open(t, DEAL);
  async function press(key, code, more) {
    await player.page.locator("body").dispatchEvent("keydown", { key, code, ...more });
    await player.settled();
  }
  await press("1", "Digit1");
  await press("а", "KeyF");
  assert.equal(await player.pileOf("AS"), "fS");
  await press("я", "KeyZ", { ctrlKey: true });
  await press("Process", "KeyD");
  assert.deepEqual([await player.pileOf("AS"), await player.stat("moves")], ["t1", "3"]);
  await press("؟", "Slash", { shiftKey: true });
  assert.equal(await player.page.locator("dialog[open] .help").count(), 1);
});
