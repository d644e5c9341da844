// Switching game, choosing the level of new deals, and deal numbers.

import { changeSettings, newGame } from "../actions.js";
import { copy } from "../chrome/clipboard.js";
import { button } from "../chrome/controls.js";
import { closePanel } from "../chrome/panel.js";
import { h, setText } from "../dom.js";
import { host, isFailure, run, view } from "../session.js";
import * as text from "../text/index.js";
import { chooser as words, menu } from "../text/panels.js";
import { choices, leaving, miniature, overview, row, section } from "./parts.js";

/** @import { Page } from "../chrome/panel.js" */
/** @import { Game, Level, Overview } from "../engine" */

/** @type {Record<Game, string[]>} */
const EMBLEMS = {
  "klondike-1": ["AS"],
  "klondike-3": ["AC", "2D", "3S"],
  "agnes-bernauer": ["QH"],
};

/** @returns {Promise<Page>} */
export async function page() {
  const games = h("div", { class: "rows" }, ...(await overview()).map(gameRow));
  return { title: menu.games[0], body: [games, levels(), thisDeal(), dealForm()] };
}

/** @param {Overview} overview */
function gameRow({ game, regular }) {
  const name = text.games[game];
  const note = regular ? words.inProgress(regular, !view.settings.hideClock) : words.blurbs[game];
  const emblem = h("span", { class: "emblem" }, ...EMBLEMS[game].map(miniature));
  const isCurrent = game === view.deal.game && !view.deal.day;
  const open = leaving(() => run({ command: "open", game }));
  const deal = leaving(() => newGame(game));
  return h(
    "div",
    { class: "game-row" },
    row(emblem, [name, note], open, { "data-game": game, "aria-current": isCurrent && "true" }),
    button(text.bar.new, deal, { "aria-label": words.newGameOf(name) }),
  );
}

function levels() {
  const chosen = view.settings.level ?? "random";
  const note = h("p", { class: "small", "aria-live": "polite" }, words.levelNotes[chosen]);
  /** @param {Level | "random"} level */
  const choose = (level) => {
    setText(note, words.levelNotes[level]);
    return changeSettings({ level: level === "random" ? null : level });
  };
  const options = /** @type {[Level | "random", string][]} */ (Object.entries(text.levels));
  const radios = choices({ name: "level", label: words.level, options, chosen, choose });
  return section(words.level, radios, note);
}

function thisDeal() {
  const number = String(view.deal.number);
  const link = host.linkTo(view.deal);
  return section(
    words.thisDeal,
    h(
      "div",
      { class: "buttons" },
      h("span", { class: "deal-number" }, number),
      button(words.copyNumber, () => copy(number), { "data-do": "copy-number" }),
      link && button(words.copyLink, () => copy(link), { "data-do": "copy-link" }),
    ),
  );
}

function dealForm() {
  const { game } = view.deal;
  const problem = h("p", { id: "deal-problem", class: "problem", role: "alert" });
  const input = h("input", {
    id: "deal-input",
    type: "text",
    inputmode: "numeric",
    enterkeyhint: "go",
    autocomplete: "off",
    spellcheck: "false",
    "aria-describedby": problem.id,
  });

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    try {
      await run({ command: "open", game, deal: input.value });
      closePanel();
    } catch (thrown) {
      if (!isFailure(thrown)) throw thrown;
      setText(problem, text.trouble.failure(thrown));
      input.setAttribute("aria-invalid", "true");
      input.focus();
      problem.scrollIntoView({ block: "nearest" });
    }
  }

  return h(
    "form",
    { onsubmit },
    h("label", { for: input.id }, words.openNumber(text.games[game])),
    h("div", { class: "buttons" }, input, h("button", { class: "button" }, words.open)),
    problem,
  );
}
