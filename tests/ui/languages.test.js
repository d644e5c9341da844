// Languages dropped into a copy of the built app, with no change to its code.

import assert from "node:assert/strict";
import { test } from "node:test";

import { compile, readSources } from "../../scripts/lib/words/compile.js";
import { readFolder } from "../../web/build/site.js";
import { Engine } from "../web/engine.js";
import { DIST, useBaize } from "../web/harness.js";
import { PSEUDO, disguise, pseudoSources } from "./pseudo.js";
import {
  chooseBackup,
  click,
  command,
  keys,
  openWin,
  playUntil,
  playUntilStuck,
  set,
} from "./support.js";

const baize = useBaize();

const { en } = readSources();
const site = readFolder(DIST);
const de = { table: "action-undo = Zurück", panels: "menu-title = Menü" };
for (const [path, text] of compile({ en, de, [PSEUDO]: pseudoSources(en) })) {
  site.set(`generated/locales/${path}`, Buffer.from(text));
}

const firstPaint = String(site.get("page/first-paint.js"));
site.set("page/first-paint.js", Buffer.from(firstPaint.replace('"de",', `"de","${PSEUDO}",`)));

function speaking(locale) {
  baize.server.sites["/languages/"] = site;
  return { url: `${baize.server.origin}/languages/`, locale, init: collectWords };
}

/** Runs in the page: keeps every text and label that it ever holds, however briefly. */
function collectWords() {
  const LABELS = [
    "aria-label",
    "aria-valuetext",
    "aria-description",
    "title",
    "placeholder",
    "alt",
  ];
  window.words = new Set();
  const collect = (node) => {
    if (node instanceof Text) return window.words.add(node.data);
    if (!(node instanceof HTMLElement)) return;
    for (const name of LABELS) window.words.add(node.getAttribute(name) ?? "");
    node.childNodes.forEach(collect);
  };
  const everything = {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: LABELS,
  };
  document.addEventListener(
    "readystatechange",
    () => {
      collect(document.body);
      new MutationObserver((changes) => changes.forEach(({ target }) => collect(target))).observe(
        document.body,
        everything,
      );
    },
    { once: true },
  );
}

/** A letter on its own is a key. `expected` shows that the walk reached what it set out for. */
async function assertAllFromCatalogue({ page }, expected) {
  const words = await page.evaluate(() => [document.title, ...window.words]);
  assert.deepEqual(
    words.filter((text) => /[a-z]|[A-Z]{2}/.test(text)),
    [],
  );
  const seen = words.join("\n");
  assert.deepEqual(
    expected.filter((text) => !seen.includes(disguise(text))),
    [],
  );
}

const languageOf = ({ page }) =>
  page.evaluate(() => [document.documentElement.lang, document.documentElement.dir]);

const fetchedWords = ({ page }) =>
  page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name }) => /locales\/(.+\/.+)\.js$/.exec(name)?.[1] ?? [])
      .sort(),
  );

async function ask(player, question, answer) {
  await click(player, '[data-ask="peek"]');
  await click(player, `[data-ask="${question}"]`);
  await player.page.locator(`[data-says="${answer}"]`).waitFor();
}

test("no word of play, the coach or the win bypasses the catalogue", async (t) => {
  const player = await openWin(baize, t, "agnes-bernauer", speaking(PSEUDO));
  assert.deepEqual(await languageOf(player), [PSEUDO, "rtl"]);
  await player.page.locator("#table").focus();
  await keys(
    player,
    "h",
    "1",
    "Enter",
    "2",
    "Escape",
    "3",
    "f",
    "d",
    "Control+z",
    "p",
    "p",
    "m",
    "m",
  );
  await keys(player, "r");
  await playUntil(player, (view) => view.canFinish);
  await set(player, { liveCoach: true });
  await player.page.locator("[data-verdict]").waitFor();
  await click(player, '[data-open="coach"]');
  await ask(player, "canWin", "winnable");
  await ask(player, "winningMove", "advice");
  await ask(player, "watch", "solution");
  await ask(player, "timeline", "timeline");
  await command(player, { command: "finish" });
  await player.page.getByText(disguise("Without peeking")).waitFor();
  await click(player, '[data-do="copy-result"]');
  await assertAllFromCatalogue(player, ["Hint:", "Dealt.", "Sound off.", "to go", "You won"]);
});

test("no word of a panel, the Help or an error bypasses the catalogue", async (t) => {
  const player = await baize.open(t, { ...speaking(PSEUDO), game: "spider", deal: 1 });
  const { page } = player;
  await command(player, { command: "open", game: "klondike-3", deal: "1" });
  await playUntilStuck(player);
  await player.press("hint");
  await keys(player, "Escape", "n");

  await player.openPanel("games");
  await page.locator("#deal-input").fill("-1");
  await keys(player, "Enter", "Escape");
  await player.openPanel("daily");
  await keys(player, "Escape");
  await player.openPanel("statistics");
  await click(player, '[data-do="reset"]');
  await keys(player, "Escape");
  await player.openPanel("help");
  for (const topic of await page.locator(".help-topic").all()) await topic.click();
  await keys(player, "Escape");

  await player.openPanel("settings");
  const backup = new Engine().open("klondike-1", 1).play(["draw"]).exportBackup();
  for (const [text, answer] of [
    ["{}", page.getByText(disguise("not a Baize backup"))],
    [backup, page.locator('[data-do="confirm"]')],
  ]) {
    await chooseBackup(player, text);
    await answer.waitFor();
  }
  await click(player, '[data-do="confirm"]');

  await page.evaluate(() => {
    const reason = new Error("raw");
    const promise = Promise.resolve();
    dispatchEvent(new PromiseRejectionEvent("unhandledrejection", { promise, reason }));
  });
  await assertAllFromCatalogue(player, [
    "no such game",
    "Are you stuck?",
    "cannot be negative",
    "No streak yet",
    "Reset statistics?",
    "MIT licence",
    "Backup imported.",
    "Something went wrong.",
  ]);
});

test("the table keeps its order in a language that runs right to left", async (t) => {
  const leftEdges = async (locale) => {
    const { page } = await baize.open(t, { ...speaking(locale), game: "klondike-1", deal: 1 });
    return page.$$eval("[data-pile]", (piles) => piles.map((pile) => pile.offsetLeft));
  };
  assert.deepEqual(await leftEdges(PSEUDO), await leftEdges("en"));
});

test("words load when they are needed, and English only to fill a gap", async (t) => {
  const english = await baize.open(t, speaking("sv-SE"));
  assert.deepEqual(await languageOf(english), ["en", "ltr"]);
  assert.deepEqual(await fetchedWords(english), ["en/table"]);

  const whole = await baize.open(t, speaking(PSEUDO));
  await click(whole, '[data-open="menu"]');
  assert.deepEqual(await fetchedWords(whole), [`${PSEUDO}/panels`, `${PSEUDO}/table`]);

  const partial = await baize.open(t, speaking("de-AT"));
  assert.deepEqual(await languageOf(partial), ["de", "ltr"]);
  assert.match(await partial.page.locator("#actions").innerText(), /Zurück\s+Redo/);
  await click(partial, '[data-open="menu"]');
  assert.match(await partial.page.locator("#panel").innerText(), /^Menü\s+Games and deals/);
});

test("a language that cannot be loaded gives way to English", async (t) => {
  const player = await baize.open(t, speaking("de"));
  await player.page.route("**/de/table.js", (route) => route.abort());
  await player.reload();
  assert.deepEqual(await languageOf(player), ["en", "ltr"]);
  assert.match(await player.page.locator("#actions").innerText(), /Undo/);
});
