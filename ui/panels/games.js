// Switching game, choosing the level of new deals, and deal numbers.

import { button } from "../controls/buttons.js";
import { copy } from "../controls/clipboard.js";
import { icon } from "../controls/icons.js";
import { changeSettings, newGame } from "../core/actions.js";
import { numberOf } from "../core/deal-number.js";
import { h, setText } from "../core/dom.js";
import { run } from "../core/requests.js";
import { duration } from "../text/format.js";
import { t } from "../text/index.js";
import { dealLink } from "../text/links.js";
import { failure, isFailure } from "../text/trouble.js";
import { challenge } from "../text/win.js";
import { carryOver } from "./carry-over.js";
import { closePanel, showPanel } from "./dialog.js";
import { ownDeck } from "./own-deck.js";
import { byFamily, leaving, miniature, overview, radios, row, section } from "./pieces.js";
import { termsPanel } from "./terms.js";

/** @import { State } from "../core/state.js" */
/** @import { Game, InProgress, Level, Overview } from "../generated/engine" */
/** @import { Panel } from "./dialog.js" */

const LEVELS = /** @type {const} */ (["random", "winnable", "easy", "medium", "hard"]);

/** @type {Record<Game, string[]>} */
const EMBLEMS = {
  "klondike-1": ["AS"],
  "klondike-3": ["AC", "2D", "3S"],
  "agnes-bernauer": ["QH"],
  freecell: ["KH"],
  "spider-1": ["KS"],
  "spider-2": ["KH", "KS"],
  "spider-4": ["KD", "KC", "KH"],
};

/** @type {Panel} */
export const panel = async (state) => {
  const games = byFamily(await overview(state)).map((family) =>
    h("div", { class: "rows" }, ...family.map((game) => gameRow(state, game))),
  );
  const body = [
    h("div", { class: "game-families" }, ...games),
    levels(state),
    ownWays(state),
    thisDeal(state),
    dealForm(state),
  ];
  return { title: t("menu-games"), body };
};

/** @type {(game: InProgress, isTimed: boolean) => string} */
const progress = ({ moves, elapsedMs }, isTimed) =>
  t(isTimed ? "games-continue-timed" : "games-continue", { moves, time: duration(elapsedMs) });

/**
 * @param {State} state
 * @param {Overview} overview
 */
function gameRow(state, { game, regular }) {
  const { view } = state;
  const name = t(`game-${game}`);
  const note = regular ? progress(regular, !view.settings.hideClock) : t(`blurb-${game}`);
  const emblem = h("span", { class: "emblem" }, ...EMBLEMS[game].map(miniature));
  const isCurrent = game === view.deal.game && !view.deal.day;
  const open = leaving(state, () => run(state, { command: "open", game }));
  const deal = leaving(state, () => newGame(state, game));
  return h(
    "div",
    { class: "game-row" },
    row(emblem, [name, note], open, { "data-game": game, "aria-current": isCurrent && "true" }),
    button(t("action-new"), deal, { "aria-label": t("games-new", { game }) }),
  );
}

/** @param {State} state */
function levels(state) {
  const chosen = state.view.settings.level ?? "random";
  const note = h("p", { class: "small", "aria-live": "polite" }, t(`level-${chosen}.note`));
  /** @param {Level | "random"} level */
  const choose = (level) => {
    setText(note, t(`level-${level}.note`));
    return changeSettings(state, { level: level === "random" ? null : level });
  };
  /** @type {[Level | "random", string][]} */
  const options = LEVELS.map((level) => [level, t(`level-${level}`)]);
  const choice = radios({ name: "level", label: t("games-level"), options, chosen, choose });
  return section(t("games-level"), choice, note);
}

/** @param {State} state */
function ownWays(state) {
  /** @type {(panel: Panel) => () => unknown} */
  const open = (panel) => () => showPanel(state, panel, { back: "games" });
  return h(
    "div",
    { class: "rows" },
    row(icon("chart"), [t("terms-title"), t("terms-title.note")], open(termsPanel), {
      "data-do": "terms",
    }),
    row(icon("cards"), [t("deck-title"), t("deck-title.note")], open(ownDeck), {
      "data-do": "own-deck",
    }),
  );
}

/** @param {State} state */
function thisDeal(state) {
  const { host, view } = state;
  const isInProgress = view.moves > 0 && !view.win && !view.practice;
  const [{ deal }, number] = [view, numberOf(view.deal)];
  const link = dealLink(host, view.deal);
  return section(
    view.deal.day ? t("deal-title", { deal: view.deal }) : t("games-this-deal"),
    h(
      "div",
      { class: "buttons" },
      h("span", { class: "deal-number" }, number || t("deck-title")),
      "deck" in deal
        ? button(t("deck-copy"), () => copy(deal.deck), { "data-do": "copy-deck" })
        : button(t("games-copy-number"), () => copy(number), { "data-do": "copy-number" }),
      link && button(t("games-copy-link"), () => copy(link), { "data-do": "copy-link" }),
    ),
    view.toBeat && h("p", { class: "small" }, challenge(view.toBeat)),
    isInProgress &&
      button(t("carry-title"), () => showPanel(state, carryOver, { back: "games" }), {
        "data-do": "continue-elsewhere",
      }),
  );
}

/** @param {State} state */
function dealForm(state) {
  const { game } = state.view.deal;
  const problem = h("p", { id: "deal-problem", class: "problem", role: "alert" });
  const input = h("input", {
    id: "deal-input",
    type: "text",
    placeholder: t("games-takes"),
    inputmode: "numeric",
    enterkeyhint: "go",
    autocomplete: "off",
    spellcheck: "false",
    "aria-describedby": problem.id,
    oninput() {
      setText(problem, "");
      input.removeAttribute("aria-invalid");
    },
  });

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    try {
      await run(state, { command: "open", game, text: input.value });
      closePanel(state);
    } catch (thrown) {
      if (!isFailure(thrown)) throw thrown;
      setText(problem, failure(thrown));
      input.setAttribute("aria-invalid", "true");
      input.focus();
      problem.scrollIntoView({ block: "nearest" });
    }
  }

  return h(
    "form",
    { onsubmit },
    h("label", { for: input.id }, t("games-by-number", { game })),
    h("div", { class: "buttons" }, input, h("button", { class: "button" }, t("games-play"))),
    problem,
  );
}
