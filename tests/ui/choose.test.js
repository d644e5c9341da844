// Matching the system's languages to Baize's.

import assert from "node:assert/strict";
import { test } from "node:test";

import { rankLanguages } from "../../ui/text/choose.js";

const TAGS = ["de", "en", "pt-BR", "pt-PT", "zh-Hans"];

function assertChoices(choices, tags = TAGS) {
  for (const [preferences, tag] of choices) {
    assert.equal(rankLanguages(preferences, tags)[0], tag, String(preferences));
  }
}

test("the language is the first of the player's that Baize has", () => {
  assertChoices([
    [["de-AT", "en"], "de"],
    [["sv", "en-GB", "de"], "en"],
    [["pt-pt"], "pt-PT"],
    [["pt-AO"], "pt-BR"],
    [["sv", "C"], "en"],
    [[], "en"],
  ]);
  assertChoices([[["pt-PT"], "pt-BR"]], ["en", "pt-BR"]);
});

test("a language in another script is another language", () => {
  assertChoices([
    [["zh-CN"], "zh-Hans"],
    [["zh"], "zh-Hans"],
    [["zh-Hans-HK"], "zh-Hans"],
    [["zh-HK", "en-GB"], "en"],
    [["zh-TW", "de"], "de"],
  ]);
  assertChoices([[["zh-HK"], "zh-Hant"]], [...TAGS, "zh-Hant"]);
});

test("a POSIX name is read as a tag, and any other malformed tag is skipped", () => {
  assertChoices([
    [["en-US@posix", "de"], "en"],
    [["pt_PT.UTF-8"], "pt-PT"],
    [["de_DE@euro"], "de"],
    [["", "*", "en-", "de"], "de"],
  ]);
});

test("the next best follow, each once, and English is among them", () => {
  assert.deepEqual(rankLanguages(["zh", "sv", "de-AT", "de"], TAGS), ["zh-Hans", "de", "en"]);
});
