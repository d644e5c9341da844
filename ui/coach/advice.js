// The adviser's answer, which the coach opens on. It never peeks, and leaves no mark.

import { faceSvg } from "../art/index.js";
import { button, mainButton, REPEATS } from "../controls/buttons.js";
import { review } from "../core/actions.js";
import { findOutIfDead } from "../core/dead-game.js";
import { h, picture, setAttribute } from "../core/dom.js";
import { askAdviser } from "../core/questions.js";
import { inTurn } from "../core/queue.js";
import { send } from "../core/requests.js";
import { putFirst } from "../core/search.js";
import { announce } from "../screen-reader/announcer.js";
import { recommend } from "../table/marks.js";
import { advice, chanceInWords } from "../text/coach.js";
import { percent } from "../text/format.js";
import { sentences, t } from "../text/index.js";
import { moveValues } from "../text/table.js";
import { thinking } from "./speech.js";

/** @import { TableView, Way } from "../generated/engine" */
/** @import { Talk } from "./speech.js" */

/** @param {Talk} talk */
export async function advise(talk) {
  const { state, speech, signal } = talk;
  if (state.view.win) return sayOver(talk, "won", t("coach-is-won"));
  const answer = await thinking(talk, putFirst(state, askAdviser(state, signal)));
  // Advice that the engine remembered does not say why it has no way.
  if (answer?.ways.length === 0) await findOutIfDead(state);
  if (signal.aborted) return;
  if (!answer) return void talk.turnTo(null);
  const { ways } = answer;
  if (state.view.isDead) return sayOver(talk, "dead", sentences(t("dead-title"), t("dead-why")));
  if (ways.length === 0) return sayOver(talk, "noWay", t("advice-no-way"));

  const { table, position } = state.view;
  let chosen = 0;
  const choices = ways.map((way, index) => wayButton(way, table, () => choose(index)));
  /** @param {number} index */
  function choose(index) {
    chosen = index;
    choices.forEach((choice, other) =>
      setAttribute(choice, "aria-pressed", String(other === index)),
    );
    recommend(state.board, ways[index].next);
    speech.setWords(...describe(ways[index], table));
    announce(speech.text);
  }
  // Once a way is followed it comes first, so a second quick press goes on along it.
  const play = () =>
    inTurn(state, () =>
      send(state, { command: "follow_advice", way: state.view.position === position ? chosen : 0 }),
    );

  recommend(state.board, ways[0].next);
  setAttribute(choices[0], "aria-pressed", "true");
  speech.say("way", describe(ways[0], table), [
    mainButton(t("coach-follow"), play, { "data-do": "follow", ...REPEATS }),
    ways.length > 1 &&
      h("div", { class: "coach-ways", role: "group", "aria-label": t("advice-ways") }, ...choices),
  ]);
}

/** @type {(talk: Talk, kind: string, sentence: string) => void} */
function sayOver({ state, speech }, kind, sentence) {
  const offer = mainButton(t("action-review.full"), () => review(state), { "data-do": "review" });
  speech.say(kind, [sentence], [!state.view.practice && offer]);
}

/** @type {(way: Way, table: TableView) => string} */
const moveOf = ({ next, reason, key }, table) =>
  sentences(
    advice(next, reason, table),
    key.move !== next.move && t("coach-later", moveValues(key, table)),
  );

/**
 * @param {Way} way
 * @param {TableView} table
 */
function describe(way, table) {
  const meter = h("span", { class: "coach-meter", "aria-hidden": "true" });
  meter.style.setProperty("--share", String(way.chance));
  return [
    moveOf(way, table),
    h("span", { class: "coach-chance" }, meter, chanceInWords(way.chance)),
  ];
}

/**
 * @param {Way} way
 * @param {TableView} table
 * @param {() => unknown} act
 */
function wayButton(way, table, act) {
  const { key, chance, isBest } = way;
  const move = t("coach-advice", moveValues(key, table));
  const element = button("", act, {
    class: "coach-way",
    "data-do": "way",
    "aria-pressed": "false",
    "aria-label": sentences(
      t(isBest ? "advice-best" : "advice-other"),
      move,
      chanceInWords(chance),
    ),
  });
  element.append(
    key.card
      ? picture("coach-card", faceSvg(key.card, "compact"))
      : h("span", { class: "coach-card is-back" }),
    h("span", { class: "coach-way-move" }, move),
    h("b", {}, percent(chance)),
  );
  return element;
}
