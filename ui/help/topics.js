// What each page of the Help holds, in order. Its words are in locales/en/help.ftl.

import { percent, signed } from "../text/format.js";
import { t } from "../text/index.js";

/** @import { Messages } from "../generated/locales/messages" */
/** @import { Block } from "./blocks.js" */
/** @import { Scene } from "./scenes.js" */

/** @typedef {keyof typeof TOPICS} Topic */
/**
 * The messages that have this attribute.
 * @template {string} Attribute
 * @template [Id=keyof Messages]
 * @typedef {Id extends `${infer Owner}.${Attribute}` ? Owner : never} Having
 */

/** The share of deals that can be won with every card known. */
const WINNABLE = { turn1: 0.9048, turn3: 0.81945, agnes: 0.893 };

/** @param {Scene} scene */
const figure = (scene) => ({
  scene,
  caption: t(`figure-${scene}`),
  shows: t(`figure-${scene}.shows`),
});

/** @typedef {{ terms: [term: string, meaning: string][] }} Terms */

/** @type {(block: Terms) => Terms} */
const sorted = ({ terms }) => ({
  terms: terms.sort(([a], [b]) => a.localeCompare(b, document.documentElement.lang)),
});

/** @type {(...ids: Having<"meaning">[]) => Terms} */
const terms = (...ids) => ({ terms: ids.map((id) => [t(id), t(`${id}.meaning`)]) });

/** @param {...Having<"sorel">} ids */
const differences = (...ids) => ids.map((id) => [t(id), t(`${id}.bernauer`), t(`${id}.sorel`)]);

/** @param {...[Extract<keyof Messages, `scores-${string}`>, number]} rows */
const points = (...rows) => ({
  columns: [t("scores-what"), t("scores-points")],
  rows: rows.map(([id, count]) => [t(id), signed(count)]),
});

/** @satisfies {Record<string, () => Block[]>} */
export const TOPICS = {
  klondike: () => [
    t("klondike-aim"),
    figure("klondikeTable"),
    { heading: t("klondike-building") },
    t("klondike-run"),
    figure("run"),
    { list: [t("klondike-turn-over"), t("klondike-gap"), t("klondike-ace")] },
    { heading: t("klondike-foundations-heading") },
    t("klondike-foundations"),
    { heading: t("klondike-stock-heading") },
    t("klondike-stock"),
    t("klondike-passes"),
  ],
  agnes: () => [
    t("agnes-aim"),
    figure("agnesTable"),
    { heading: t("agnes-base-heading") },
    t("agnes-base"),
    figure("baseOrder"),
    t("agnes-no-return"),
    { heading: t("agnes-building") },
    t("agnes-run"),
    figure("wrap"),
    t("agnes-gap"),
    { heading: t("agnes-reserve-heading") },
    { list: [t("agnes-cells"), t("agnes-dealing"), t("agnes-deals")] },
  ],
  freecell: () => [
    t("freecell-aim"),
    figure("freecellTable"),
    { heading: t("klondike-building") },
    { list: [t("freecell-building"), t("freecell-cells"), t("freecell-gap"), t("freecell-home")] },
    { heading: t("freecell-runs-heading") },
    t("freecell-runs"),
    { heading: t("coaching-numbers-heading") },
    t("freecell-numbers"),
    t("freecell-coach"),
  ],
  spider: () => [
    t("spider-aim"),
    figure("spiderTable"),
    { heading: t("klondike-building") },
    { list: [t("spider-building"), t("spider-runs"), t("freecell-gap"), t("klondike-turn-over")] },
    figure("suitRun"),
    { heading: t("klondike-stock-heading") },
    t("spider-stock"),
  ],
  controls: () => [
    { heading: t("controls-pointer") },
    terms(
      "controls-tap",
      "controls-double-tap",
      "controls-send-home",
      "controls-drag",
      "controls-press-and-hold",
      "controls-select-then-place",
    ),
    figure("rings"),
    { heading: t("controls-buttons") },
    terms(
      "controls-undo-and-redo",
      "controls-hint",
      "controls-new-game-and-restart",
      "controls-pause",
      "controls-finish-game",
    ),
    { heading: t("controls-keyboard") },
    {
      shortcuts: [
        [["←", "→"], t("keys-sideways")],
        [["↑", "↓"], t("keys-up-down")],
        [["Enter"], t("keys-pick-up")],
        [["Escape"], t("keys-let-go")],
        [["Shift+Enter"], t("keys-tap")],
        [["F"], t("keys-home")],
        [["1–9", "0"], t("keys-column")],
        [["Space", "D"], t("keys-draw")],
      ],
    },
    { heading: t("controls-shortcuts") },
    {
      shortcuts: [
        [["Ctrl+Z"], t("keys-undo")],
        [["Ctrl+Y", "Ctrl+Shift+Z"], t("keys-redo")],
        [["S"], t("keys-send-home")],
        [["H"], t("keys-hint")],
        [["N"], t("keys-new")],
        [["R"], t("keys-restart")],
        [["P"], t("keys-pause")],
        [["A"], t("keys-finish")],
        [["C"], t("keys-coach")],
        [["V"], t("keys-score")],
        [["M"], t("keys-mute")],
        [["?", "F1"], t("keys-help")],
        [["F11"], t("keys-full-screen")],
      ],
    },
  ],
  strategy: () => [
    { heading: t("topic-klondike") },
    {
      list: [
        t("strategy-hidden-first"),
        t("strategy-keep-king"),
        t("strategy-no-rush"),
        t("strategy-look-ahead"),
      ],
    },
    figure("landingPlace"),
    { heading: t("game-agnes-bernauer") },
    {
      list: [
        t("strategy-clear-cells"),
        t("strategy-trace"),
        t("strategy-dig"),
        t("strategy-ace"),
        t("strategy-gap"),
        t("strategy-keep-base"),
      ],
    },
    { heading: t("game-freecell") },
    { list: [t("strategy-low-cards"), t("strategy-spare-cells"), t("strategy-empty-column")] },
    { heading: t("topic-spider") },
    { list: [t("strategy-own-suit"), t("strategy-work-gap"), t("strategy-deal-last")] },
  ],
  mistakes: () => [
    t("mistakes-intro"),
    terms(
      "advice-homeTooSoon",
      "advice-passedOverAPlay",
      "advice-spentAGap",
      "advice-needlessCard",
      "advice-wrongRun",
    ),
  ],
  turns: () => [
    t("turns-difference"),
    figure("turns"),
    t("turns-one"),
    t("turns-three"),
    t("turns-shifting"),
  ],
  scores: () => [
    t("scores-intro"),
    { heading: t("scores-klondike") },
    points(
      ["scores-waste", 5],
      ["scores-home", 10],
      ["scores-turn-up", 5],
      ["scores-back", -15],
      ["scores-recycle-1", -100],
      ["scores-recycle-3", -20],
    ),
    t("scores-timed"),
    { heading: t("scoring-vegas") },
    points(["scores-stake", -52], ["scores-each-home", 5]),
    t("scores-vegas"),
    { heading: t("topic-spider") },
    points(["scores-start", 500], ["scores-move", -1], ["scores-suit", 100]),
    { heading: t("terms-passes") },
    t("scores-passes"),
    { heading: t("deck-title") },
    t("scores-deck"),
  ],
  sorel: () => [
    t("sorel-two-games"),
    figure("twoAgneses"),
    {
      columns: [t("sorel-rule"), t("label-bernauer"), t("label-sorel")],
      rows: differences("sorel-reserve", "sorel-dealing", "sorel-building", "sorel-base"),
    },
    t("sorel-harder"),
  ],
  coach: () => [
    t("coaching-words"),
    t("coaching-advice"),
    terms("coaching-why-not", "coaching-stock-map"),
    t("coaching-settings"),
    { heading: t("coaching-peek-heading") },
    t("coaching-peeking"),
    terms(
      "coaching-can-i-still-win",
      "coaching-show-a-winning-move",
      "coaching-where-did-i-go-wrong",
      "coaching-watch-the-solution",
    ),
    t("coaching-peeked"),
    { heading: t("coaching-levels") },
    terms("coaching-random", "coaching-winnable", "coaching-easy-medium-and-hard"),
    { heading: t("coaching-daily-heading") },
    t("coaching-daily"),
    { heading: t("coaching-numbers-heading") },
    t("coaching-numbers"),
  ],
  review: () => [
    t("reviewing-intro"),
    terms("reviewing-graph", "reviewing-marks", "reviewing-accuracy", "reviewing-practice"),
    t("reviewing-skill"),
    { heading: t("reviewing-puzzles-heading") },
    t("reviewing-puzzles"),
  ],
  odds: () => [
    t("odds-winnable"),
    {
      columns: [t("odds-game"), t("odds-share")],
      rows: [
        [t("game-klondike-1"), percent(WINNABLE.turn1)],
        [t("game-klondike-3"), percent(WINNABLE.turn3)],
        [t("game-agnes-bernauer"), t("odds-estimate", { share: percent(WINNABLE.agnes) })],
        [t("game-freecell"), t("odds-nearly-all")],
        [t("topic-spider"), t("odds-nearly-all")],
      ],
    },
    t("odds-expect"),
    t("odds-sources"),
  ],
  "real-deck": () => [
    t("real-deck-shuffle"),
    { heading: t("topic-klondike") },
    {
      steps: [
        t("real-deck-first-row"),
        t("real-deck-next-row"),
        t("real-deck-last-rows"),
        t("real-deck-stock"),
      ],
    },
    figure("dealing"),
    t("real-deck-waste"),
    { heading: t("game-agnes-bernauer") },
    {
      steps: [
        t("real-deck-agnes-columns"),
        t("real-deck-agnes-base"),
        t("real-deck-agnes-reserve"),
        t("real-deck-agnes-stock"),
      ],
    },
  ],
  kept: () => [
    t("kept-saving"),
    terms("kept-recent", "kept-daily", "kept-statistics"),
    { heading: t("kept-backup-heading") },
    t("kept-backup"),
    t("kept-browser"),
    { heading: t("kept-trouble-heading") },
    t("kept-trouble"),
  ],
  questions: () => [
    terms(
      "question-free",
      "question-offline",
      "question-winnable",
      "question-kept",
      "question-install",
    ),
  ],
  glossary: () => [
    // In the order of the reader's own alphabet.
    sorted(
      terms(
        "glossary-base",
        "glossary-build",
        "glossary-cell",
        "glossary-column",
        "glossary-court-card",
        "glossary-deal",
        "glossary-foundation",
        "glossary-gap",
        "glossary-pass",
        "glossary-rank",
        "glossary-redeal",
        "glossary-reserve",
        "glossary-run",
        "glossary-seed",
        "glossary-stock",
        "glossary-suit",
        "glossary-talon",
        "glossary-waste",
        "glossary-wrap",
      ),
    ),
  ],
  privacy: () => [
    t("privacy-summary"),
    t("privacy-kept"),
    t("privacy-backup"),
    t("privacy-network"),
    t("privacy-web"),
    t("privacy-sharing"),
    t("privacy-contact"),
  ],
  about: () => [
    t("about-name"),
    t("about-offline"),
    t("about-licence"),
    t("about-languages"),
    t("about-report.note"),
  ],
};
