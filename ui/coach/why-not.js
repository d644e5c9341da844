// Why not this? Any legal move is weighed against the best, and none is made.

import { button } from "../controls/buttons.js";
import { icon } from "../controls/icons.js";
import { h, setAttribute } from "../core/dom.js";
import { findAnswer } from "../core/questions.js";
import { putFirst } from "../core/search.js";
import { announce } from "../screen-reader/announcer.js";
import { recommend } from "../table/marks.js";
import { columnsOf, verdict } from "../text/coach.js";
import { sentences, t } from "../text/index.js";
import { moveValues } from "../text/table.js";
import { adviceFor, smallCard } from "./advice.js";

/** @import { Pointer } from "../generated/engine" */
/** @import { Talk } from "./speech.js" */

/** @param {Talk} talk */
export async function whyNot(talk) {
  const { state, speech, signal } = talk;
  const advice = await adviceFor(talk);
  if (!advice) return;
  const { table } = state.view;
  const nameOf = (/** @type {Pointer} */ pointer) =>
    sentences(t("coach-advice", moveValues(pointer, table)), columnsOf(pointer, table));

  /** @param {Pointer} pointer */
  async function weigh(pointer) {
    for (const [i, choice] of choices.entries()) {
      setAttribute(choice, "aria-pressed", String(advice?.moves[i] === pointer));
    }
    recommend(state.board, pointer);
    speech.setWords(nameOf(pointer), t("coach-thinking"));
    const asked = findAnswer(state, { command: "why_not", move: pointer.move }, signal);
    const answer = await putFirst(state, asked).catch(talk.fail);
    if (answer?.kind !== "weighed" || signal.aborted) return;
    speech.setWords(nameOf(pointer), verdict(answer.weighed, table));
    announce(speech.text);
  }

  const choices = advice.moves.map((pointer) => {
    const named = { "aria-label": nameOf(pointer), "aria-pressed": "false" };
    const choice = button("", () => weigh(pointer), {
      class: "coach-way",
      "data-try": pointer.move,
      ...named,
    });
    const { card, onto } = pointer;
    const isHome = moveValues(pointer, table).move === "home";
    const target = onto ? smallCard(onto) : isHome ? icon("finish") : emptyPlace();
    choice.append(smallCard(card), ...(card ? [icon("right"), target] : []));
    return choice;
  });
  const group = { class: "coach-tries", role: "group", "aria-label": t("advice-ways") };
  speech.say("whyNot", [t("why-not-choose")], [h("div", group, ...choices)]);
}

const emptyPlace = () => h("span", { class: "coach-card is-empty" });
