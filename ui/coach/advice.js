// The adviser's answer, which the coach opens on. It never peeks, and leaves no mark.

import { faceSvg } from "../art/index.js";
import { button, iconButton, mainButton, REPEATS } from "../controls/buttons.js";
import { review } from "../core/actions.js";
import { h, picture, setAttribute } from "../core/dom.js";
import { askAdviser } from "../core/questions.js";
import { inTurn } from "../core/queue.js";
import { send } from "../core/requests.js";
import { putFirst } from "../core/search.js";
import { announce } from "../screen-reader/announcer.js";
import { recommend } from "../table/marks.js";
import { shortChance } from "../text/chance.js";
import {
  advice,
  chanceInWords,
  drawbackOf,
  goalOf,
  milestoneOf,
  notThis,
  whyDead,
} from "../text/coach.js";
import { sentences, t } from "../text/index.js";
import { moveValues } from "../text/table.js";
import { sayLost } from "./questions.js";
import { scrub } from "./scrubber.js";
import { thinking } from "./speech.js";

/** @import { Card, TableView, Way, Weighed } from "../generated/engine" */
/** @import { Talk } from "./speech.js" */

/**
 * `null` if there is none, and then it has said why.
 * @param {Talk} talk
 */
export async function adviceFor(talk) {
  const { state, signal } = talk;
  if (state.view.win) return sayOver(talk, "won", t("coach-is-won"));
  const answer = await thinking(talk, putFirst(state, askAdviser(state, signal)));
  if (signal.aborted) return null;
  if (!answer) {
    talk.turnTo(null);
    return null;
  }
  if (state.view.isDead)
    return sayOver(talk, "dead", sentences(t("dead-title"), whyDead(state.view.table)));
  if (answer.isLost) {
    sayLost(t("chance-none"), talk);
    return null;
  }
  return answer.ways.length > 0 ? answer : sayOver(talk, "noWay", t("advice-no-way"));
}

/** @param {Talk} talk */
export async function advise(talk) {
  const { state, speech } = talk;
  const answer = await adviceFor(talk);
  if (!answer) return;
  const { ways, passedUp } = answer;
  const { table, position } = state.view;
  let chosen = 0;
  const choices = ways.map((way, index) => wayButton(way, table, () => choose(index)));
  /** @param {number} index */
  const wordsOf = (index) => [
    ...describe(ways[index], table, () => scrub(talk, { way: index })),
    ways[index].isBest && passedUp && whyNotObvious(passedUp, table),
  ];
  /** @param {number} index */
  function choose(index) {
    chosen = index;
    choices.forEach((choice, other) =>
      setAttribute(choice, "aria-pressed", String(other === index)),
    );
    recommend(state.board, ways[index].next);
    speech.setWords(...wordsOf(index));
    announce(speech.text);
  }
  // Once a way is followed it comes first, so a second quick press goes on along it.
  const play = () =>
    inTurn(state, () =>
      send(state, { command: "follow_advice", way: state.view.position === position ? chosen : 0 }),
    );

  recommend(state.board, ways[0].next);
  setAttribute(choices[0], "aria-pressed", "true");
  speech.say("way", wordsOf(0), [
    mainButton(t("coach-follow"), play, { "data-do": "follow", ...REPEATS }),
    ways.length > 1 &&
      answer.chance > 0 &&
      h("div", { class: "coach-ways", role: "group", "aria-label": t("advice-ways") }, ...choices),
  ]);
}

/** @type {(talk: Talk, kind: string, sentence: string) => null} */
function sayOver({ state, speech }, kind, sentence) {
  const offer = mainButton(t("action-review.full"), () => review(state), { "data-do": "review" });
  speech.say(kind, [sentence], [!state.view.practice && offer]);
  return null;
}

/** @type {(passedUp: Weighed, table: TableView) => string | false} */
const whyNotObvious = ({ played, drawback, cost }, table) =>
  (drawback !== null || cost > 0) && sentences(notThis(played, table), drawbackOf(drawback, table));

/**
 * The goal, then the step, then the chance.
 * @param {Way} way
 * @param {TableView} table
 * @param {() => unknown} showPlan
 */
function describe(way, table, showPlan) {
  const { goal, milestones, moves, next, reason, key, chance, isBest } = way;
  const meter = h("span", { class: "coach-meter", "aria-hidden": "true" });
  meter.style.setProperty("--share", String(chance));
  const plan = iconButton("play", t("advice-show-plan"), showPlan, { "data-do": "plan" });
  const via = milestones.map((milestone) => milestoneOf(milestone, table));
  const aim = [
    h("b", {}, goalOf(goal, table)),
    " ",
    sentences(...via, t("coach-moves-left", { moves })),
  ];
  return [
    moves > 1 && h("span", { class: "coach-goal" }, h("span", {}, ...aim), plan),
    sentences(
      advice(next, reason, table),
      !isBest && key.move !== next.move && t("coach-later", moveValues(key, table)),
    ),
    h("span", { class: "coach-chance" }, meter, chanceInWords(chance, table)),
  ];
}

/** @param {Card | null} card With `null`, the back of one. */
export const smallCard = (card) =>
  card
    ? picture("coach-card", faceSvg(card, "compact"))
    : h("span", { class: "coach-card is-back" });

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
      chanceInWords(chance, table),
    ),
  });
  element.append(
    smallCard(key.card),
    h("span", { class: "coach-way-move" }, move),
    h("b", {}, shortChance(chance, table)),
  );
  return element;
}
