// A game from the player's own cards: pasted as text, or tapped one by one onto an empty layout.

import { rankSvg, suitSvg } from "../art/index.js";
import { button, mainButton, REPEATS } from "../controls/buttons.js";
import { fill, h, picture, setAttribute, setText } from "../core/dom.js";
import { loadStyles } from "../core/load.js";
import { query, run } from "../core/requests.js";
import { t } from "../text/index.js";
import { failure, isFailure } from "../text/trouble.js";
import { closePanel } from "./dialog.js";

/** @import { Card, DraftPile } from "../generated/engine" */
/** @import { Panel } from "./dialog.js" */

const FACES = [..."SHDC"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));

/** @param {Card} card */
const chip = (card) => picture(`chip art-suit-${card[1]}`, rankSvg(card[0]) + suitSvg(card[1]));

/** @type {Panel} */
export async function ownDeck(state) {
  await loadStyles(state, "own-deck");
  const { game } = state.view.deal;
  const problem = h("p", { id: "deck-problem", class: "problem", role: "alert" });
  const layout = h("div", { class: "draft", dir: "ltr", "aria-hidden": "true" });
  const count = h("p", { class: "small", "aria-live": "polite" });
  const field = h("textarea", {
    id: "deck-input",
    rows: 3,
    dir: "ltr",
    spellcheck: "false",
    autocapitalize: "characters",
    "aria-describedby": problem.id,
  });
  const keys = FACES.map((card) => {
    const named = { "data-enter": card, "aria-label": t("card-title", { card }), ...REPEATS };
    const key = button("", () => enter(`${field.value.trimEnd()} ${card}`.trimStart()), named);
    return fill(key, chip(card));
  });

  /** @param {unknown} thrown */
  function refuse(thrown) {
    if (!isFailure(thrown)) throw thrown;
    setText(problem, failure(thrown));
    setAttribute(field, "aria-invalid", "true");
    problem.scrollIntoView({ block: "nearest" });
  }

  /**
   * The entry outlives the panel, so that a slip of the finger does not cost fifty taps.
   * @param {string} text
   */
  async function enter(text) {
    state.deckDraft = text;
    if (field.value !== text) field.value = text;
    setText(problem, "");
    setAttribute(field, "aria-invalid", null);
    // Half a card's name is no mistake until Play is pressed.
    const draft = await query(state, { command: "check_deck", game, text }, "draft").catch(
      (thrown) => (isFailure(thrown) ? null : Promise.reject(thrown)),
    );
    if (!draft || text !== state.deckDraft) return;
    const all = draft.piles.reduce((sum, pile) => sum + pile.cards.length, 0);
    setText(count, t("deck-count", { entered: draft.cards.length, all }));
    keys.forEach((key, i) => (key.disabled = !draft.missing.includes(FACES[i])));
    fill(layout, ...draft.piles.map(pileOf));
    layout.querySelector(".chip.is-empty")?.classList.add("is-next");
  }

  const play = () =>
    run(state, { command: "open_deck", game, text: field.value }).then(
      () => closePanel(state),
      refuse,
    );
  const takeLast = () => enter(field.value.replace(/[^\s,;]*[\s,;]*$/, "").trimEnd());
  field.addEventListener("input", () => enter(field.value));
  await enter(state.deckDraft);
  const body = [
    h("label", { for: field.id }, t("deck-about", { game })),
    layout,
    h(
      "div",
      { class: "deck-keys", dir: "ltr", role: "group", "aria-label": t("deck-title") },
      ...keys,
    ),
    h(
      "div",
      { class: "deck-progress" },
      count,
      button(t("deck-take-last"), takeLast, { "data-do": "take-last", ...REPEATS }),
    ),
    field,
    problem,
    h(
      "div",
      { class: "buttons" },
      button(t("deck-clear"), () => enter(""), { "data-do": "clear" }),
      mainButton(t("games-play"), play, { "data-do": "play-deck" }),
    ),
    h("p", { class: "small" }, t("deck-no-record")),
  ];
  return { title: t("deck-title"), body, isFixed: true };
}

/** @param {DraftPile} pile */
const pileOf = ({ id, cards }) =>
  h(
    "div",
    { "data-draft": id },
    ...cards.map((card) => (card ? chip(card) : h("span", { class: "chip is-empty" }))),
  );
