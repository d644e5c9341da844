// The catalogue and its compiler, without a browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { FluentBundle, FluentResource, FluentType } from "@fluent/bundle";

import { COMPILED, LOCALES, compile, readSources } from "../../scripts/lib/words/compile.js";
import { readLanguage } from "../../scripts/lib/words/read.js";
import { valuesOf } from "../../scripts/lib/words/values.js";
import { formatFor } from "../../ui/text/format.js";
import { loadWords, sentences } from "../../ui/text/index.js";
import { LISTS, Language, NAMES } from "../../ui/text/language.js";
import { badLink, failure, recovered, unexpected } from "../../ui/text/trouble.js";
import { readFolder } from "../../web/build/site.js";
import { PSEUDO, pseudoSources } from "./pseudo.js";

Object.defineProperty(globalThis, "navigator", { value: { languages: [] } });
await loadWords("table");

const sources = readSources();
const english = readLanguage("en", sources.en);

/** Uses what English has no need of: cases, genders, terms and more plural forms. */
const POLISH = {
  table: `
-stock = { $case ->
    [genitive] talonu
   *[nominative] talon
  }
  .gender = masculine
card = { $form ->
    [gender] { $rank ->
        [12] feminine
       *[other] masculine
      }
   *[other] { rank } { suit }
  }
rank = { $rank ->
    [12] { $case ->
        [accusative] damę
       *[nominative] dama
      }
    [13] { $case ->
        [accusative] króla
       *[nominative] król
      }
   *[other] { $rank }
  }
suit = { $suit ->
    [hearts] kier
   *[other] pik
  }
play-drew = Dobrano { CARD($card, case: "accusative") } z { -stock(case: "genitive") }.
play-turned-up = { CAPITAL(CARD($card)) } { CARD($card, form: "gender") ->
    [feminine] odkryta
   *[masculine] odkryty
  }.
play-nothing-to-draw = { -stock.gender ->
    [masculine] Pusty { -stock }{ "." }
   *[other] Pusta { -stock }.
  }
table-deals-left = { $deals ->
   *[many] { $deals } rozdań
    [one] { $deals } rozdanie
    [few] { $deals } rozdania
  }
`,
};
const all = { ...sources, "pl-PL": POLISH, [PSEUDO]: pseudoSources(sources.en) };
const compiled = compile(all);

const evaluate = (path) => import(`data:text/javascript,${encodeURIComponent(compiled.get(path))}`);

async function languageOf(tag, fallback) {
  const language = new Language(tag, fallback);
  for (const section of Object.keys(sources.en)) {
    Object.assign(language.messages, (await evaluate(`${tag}/${section}.js`)).default);
  }
  return language;
}

test("the committed modules are what scripts/words makes", () => {
  const made = compile(sources);
  for (const [path, text] of made) {
    assert.ok(readFileSync(join(COMPILED, path), "utf8") === text, `${path}: run scripts/words`);
  }
  const strays = [...readFolder(COMPILED).keys()].filter((path) => !made.has(path));
  assert.deepEqual(strays, []);
});

test("the page uses every message, and asks for no other", () => {
  const ui = join(LOCALES, "..");
  const code = [...readFolder(ui)].filter(([path]) => /^(?!generated).*\.js$/.test(path));
  const outside = readFileSync(join(ui, "../scripts/lib/system-words.js"));
  const page = [outside, ...code.map(([, text]) => text)].join("\n");
  const engine = readFileSync(join(ui, "generated/engine.d.ts"), "utf8");
  const catalogue = compiled.get("en/table.js") + compiled.get("en/help.js");

  // An id is written whole, or as `prefix-${name}.attribute` where the name is one in the code.
  const templates = [...page.matchAll(/`([\w-]*)\$\{[^}]+\}(\.\w+)?`/g)];
  const isName = (name) => new RegExp(`"${name}"|\\b${name}:`).test(page + engine);
  const isUsed = (id) =>
    page.includes(`"${id}"`) ||
    id === "language-name" ||
    catalogue.includes(`l.say("${id}"`) ||
    templates.some(([, prefix, attribute = ""]) => {
      const name = new RegExp(`^${prefix}([\\w-]+)${attribute}$`).exec(id)?.[1];
      return (prefix || attribute) && name && isName(name);
    });
  assert.deepEqual(
    [...english.keys()].filter((id) => !isUsed(id)),
    [],
  );

  // The type checker finds these too, and the ids that are put together.
  const asked = [...page.matchAll(/\bt\(\s*"([^"]+)"/g)].map(([, id]) => id);
  assert.ok(asked.length > 100);
  assert.deepEqual(
    asked.filter((id) => !english.has(id)),
    [],
  );
});

const pile = (role, number = null, suit = null) => ({ role, number, suit });
const deal = (day, level) => ({ game: "klondike-1", number: 123456, day, level });
const THINGS = {
  Card: ["AS", "7D", "QH", "KC"],
  Rank: ["A", "T", "J"],
  PileView: [
    pile("stock"),
    pile("waste"),
    pile("foundation", null, "H"),
    pile("cell", 2),
    pile("column", 7),
  ],
  Game: ["klondike-3", "agnes-bernauer"],
  Deal: [deal("2026-12-25", "winnable"), deal(null, "hard"), deal(null, null)],
  Part: [{ kind: "seat" }, { kind: "savedGame", game: "klondike-1", daily: true }],
};

function samplesOf(type) {
  const things = THINGS[type.split(" ")[0]];
  if (things) return [...things, things];
  if (type.startsWith('"')) return type.split(" | ").map((key) => JSON.parse(key));
  if (type === "number") return [0, 1, 2, 5, 11, 12, 13, 22, 100];
  return type === "boolean" ? [true, false] : ["title", "<b>$&"];
}

/** Fluent's own formatter, with the page's naming functions. */
function referenceFor(tag, isolates) {
  class Thing extends FluentType {}
  const format = (id, values) => {
    const [name, attribute] = id.split(".");
    const message = bundle.getMessage(name);
    const wrap = (value) =>
      typeof value === "boolean" ? `${value}` : value instanceof Object ? new Thing(value) : value;
    const given = Object.entries(values ?? {}).filter(([, value]) => value !== null);
    const wrapped = Object.fromEntries(given.map(([key, value]) => [key, wrap(value)]));
    return bundle.formatPattern(message.attributes[attribute] ?? message.value, wrapped, []);
  };
  const naming = Object.entries(NAMES).map(([name, describe]) => [
    name,
    ([things], options) =>
      new Intl.ListFormat(tag, LISTS[options.list ?? "and"]).format(
        [things.valueOf()].flat().map((thing) => {
          const [id, values] = describe(thing);
          return format(id, { ...options, ...values });
        }),
      ),
  ]);
  const CAPITAL = ([words]) => words.replace(/[\p{L}\d]/u, (first) => first.toUpperCase());
  const functions = { ...Object.fromEntries(naming), CAPITAL };
  const bundle = new FluentBundle(`${tag}-u-nu-latn`, { functions, useIsolating: isolates });
  for (const source of Object.values(all[tag])) bundle.addResource(new FluentResource(source));
  return format;
}

for (const tag of Object.keys(all)) {
  test(`compiled, ${tag} says what Fluent's own formatter says`, async (t) => {
    const { LANGUAGES } = await evaluate("index.js");
    const reference = referenceFor(tag, LANGUAGES[tag].dir === "rtl");
    const language = await languageOf(tag);
    formatFor(tag);
    t.after(() => formatFor("en"));
    for (const id of readLanguage(tag, all[tag]).keys()) {
      if (id.startsWith("-")) continue;
      let cases = [{}];
      for (const [name, { type }] of valuesOf(id, english)) {
        cases = cases.flatMap((rest) => samplesOf(type).map((one) => ({ ...rest, [name]: one })));
      }
      for (const values of cases) assert.equal(language.say(id, values), reference(id, values), id);
    }
  });
}

test("a translation inflects names, has its own plurals, and falls back to English", async () => {
  const polish = await languageOf("pl-PL", await languageOf("en"));
  assert.equal(polish.say("play-drew", { card: "QH" }), "Dobrano damę kier z talonu.");
  assert.equal(polish.say("play-turned-up", { card: "QH" }), "Dama kier odkryta.");
  assert.equal(polish.say("play-turned-up", { card: "KS" }), "Król pik odkryty.");
  assert.deepEqual(
    [1, 3, 5, 22].map((deals) => polish.say("table-deals-left", { deals })),
    ["1 rozdanie", "3 rozdania", "5 rozdań", "22 rozdania"],
  );
  assert.equal(polish.say("play-no-move", { card: "QH" }), "Queen of hearts has no move.");
});

test("the compiler names the message that it refuses, and why", () => {
  const mistakes = {
    "close = { $oops": /de\/table.ftl, line 1: /,
    "close = A\nclose = B": /line 2: close is defined twice/,
    "clsoe = Zu": /clsoe: English has no such message/,
    "coach-stop = Halt": /coach-stop: it belongs in coach.ftl/,
    "play-drew = { CARD($karte) }": /play-drew: it is given no \$karte/,
    "play-drew = { KARTE($card) }": /no function KARTE/,
    "play-drew = { CARD() }": /CARD takes one value/,
    "close = { -zu }": /there is no -zu/,
    "close = { back }\nback = { close }": /refers to itself/,
    "close = { -a }\n-a = { -b }\n-b = { -a }": /refers to itself/,
  };
  for (const [table, why] of Object.entries(mistakes)) {
    assert.throws(() => compile({ en: sources.en, de: { table } }), why);
  }
});

test("absent sentences leave no gap", () => {
  assert.equal(sentences(false, "One.", null, "Two.", ""), "One. Two.");
  assert.equal(sentences(null), "");
});

test("trouble is worded from its kind, never from a programmer's English", () => {
  const raw = { message: "RAW", detail: "RAW" };
  const part = { kind: "statistics", game: "klondike-3" };
  const refusals = [
    ...["malformed", "illegalMove", "unavailable", "unknownGame", "host"].map((kind) => ({ kind })),
    { kind: "file", problem: { cause: "unreadable", ...raw } },
    { kind: "file", problem: { cause: "damaged", part, ...raw } },
  ].map((refusal) => ({ ...refusal, ...raw }));
  const said = [...refusals.map(failure), ...refusals.map(badLink), unexpected(new Error("RAW"))];
  for (const words of said) assert.doesNotMatch(words, /RAW|undefined/);
  assert.equal(new Set(said).size, said.length);
  assert.match(
    recovered({ total: false, lost: [{ kind: "settings" }, part] }),
    /Everything is back but the settings and some of your games of Klondike Turn 3\./,
  );
});
