// The questions that look at hidden cards, and Peek's answer to each.

import { button, mainButton, REPEATS } from "../controls/buttons.js";
import { icon } from "../controls/icons.js";
import { newGame } from "../core/actions.js";
import { h } from "../core/dom.js";
import { preview } from "../core/preview.js";
import { consult } from "../core/questions.js";
import { query, run } from "../core/requests.js";
import { recommend } from "../table/marks.js";
import { advice, losingMove, winningInstead } from "../text/coach.js";
import { t } from "../text/index.js";
import { movesStanding, rewindButton } from "./rewind.js";
import { scrub } from "./scrubber.js";
import { thinking } from "./speech.js";

/** @import { PeekSays, Question } from "../generated/engine" */
/** @import { Peek, Talk } from "./speech.js" */

/**
 * Asks until Peek can tell, for as long as the player lets it think.
 * @param {Question} question
 * @param {Talk} talk
 * @returns {Promise<PeekSays | null>}
 */
async function findOut(question, talk) {
  const { state, speech, signal, turnTo } = talk;
  for (let effort = 0; ; effort++) {
    const says = await thinking(
      talk,
      consult(state, question, effort, signal),
      effort ? 0 : undefined,
    );
    if (signal.aborted) return null;
    if (!says) turnTo(null);
    if (says?.kind !== "unknown") return says;
    if (effort === state.view.mostEffort) {
      speech.say("unknown", [t("peek-gave-up")]);
      return null;
    }
    await new Promise((goOn) => {
      speech.say(
        "unknown",
        [t("peek-unknown")],
        [mainButton(t("coach-think-longer"), () => goOn(null))],
      );
    });
  }
}

/**
 * @param {string} sentence
 * @param {Talk} talk
 */
export const sayLost = (sentence, { speech, turnTo }) =>
  speech.say(
    "lost",
    [sentence],
    [mainButton(t("ask-mistake"), () => turnTo("mistake"), { "data-ask": "mistake" })],
  );

/** @param {Talk} talk */
const sayNeverWinnable = ({ state, speech }) =>
  speech.say(
    "neverWinnable",
    [t("coach-never-winnable")],
    [mainButton(t("action-new.full"), () => newGame(state))],
  );

/** @param {Talk} talk */
async function canWin(talk) {
  const says = await findOut("canWin", talk);
  if (says?.kind === "winnable") talk.speech.say("winnable", [t("coach-winnable")]);
  if (says?.kind === "lost") sayLost(t("coach-lost"), talk);
}

/** @param {Talk} talk */
async function winningMove(talk) {
  const { state, speech } = talk;
  const says = await findOut("winningMove", talk);
  if (says?.kind === "lost") sayLost(t("coach-no-winning-move"), talk);
  if (says?.kind !== "advice") return;
  recommend(state.board, says.pointer);
  const follow = mainButton(t("coach-follow"), () => run(state, { command: "follow" }), {
    "data-do": "follow",
    ...REPEATS,
  });
  const left = h(
    "span",
    { class: "coach-progress" },
    t("coach-moves-left", { moves: says.movesLeft }),
  );
  speech.say("advice", [advice(says.pointer, says.reason, state.view.table)], [follow, left]);
}

/** @param {Talk} talk */
async function mistake(talk) {
  const { state, speech } = talk;
  const says = await findOut("mistake", talk);
  if (says?.kind === "winnable") speech.say("winnable", [t("coach-no-mistake")]);
  if (says?.kind === "neverWinnable") sayNeverWinnable(talk);
  if (says?.kind !== "mistake") return;
  const { at, losing, winning, reason } = says;
  const standing = await movesStanding(state);
  const { position } = await query(state, { command: "look", along: "game", at }, "position");
  if (talk.signal.aborted) return;
  preview(state, position.table);
  recommend(state.board, winning, losing);
  const rewind = rewindButton(t("coach-rewind"), () =>
    run(state, { command: "rewind", to: at }).then(() => talk.turnTo("winningMove")),
  );
  rewind.setCost(standing - at);
  // A move has the number that the counter gave it only in a game with no Undo.
  const when = standing === state.view.moves ? { number: at + 1 } : { back: standing - at };
  speech.say(
    "mistake",
    [
      h(
        "span",
        { class: "coach-move is-losing" },
        icon("close"),
        losingMove(when, losing, position.table),
      ),
      h(
        "span",
        { class: "coach-move" },
        icon("tick"),
        winningInstead(winning, reason, position.table),
      ),
    ],
    [rewind.element, button(t("back-to-game"), () => talk.turnTo(null))],
  );
}

/**
 * From here; in a lost game, from the last position that could be won; in a won one, from the deal.
 * @param {Talk} talk
 */
async function watch(talk) {
  let says = await findOut(talk.state.view.win ? "compare" : "winningMove", talk);
  if (says?.kind === "lost") says = await findOut("mistake", talk);
  if (says?.kind === "neverWinnable") sayNeverWinnable(talk);
  else if (says) await scrub(talk, "solution");
}

/** @type {Record<Peek, (talk: Talk) => Promise<void>>} */
export const PEEKS = { canWin, winningMove, mistake, watch };

/**
 * The door to those questions, with its warning.
 * @param {Talk} talk
 */
export function offerPeeks({ state: { view }, speech, turnTo }) {
  const questions = /** @type {Peek[]} */ (Object.keys(PEEKS)).map((topic) =>
    button(t(`ask-${topic}`), () => turnTo(topic), {
      "data-ask": topic,
      disabled: view.win !== null && topic !== "watch",
    }),
  );
  const warning = view.win
    ? t("peek-will-mark-deal")
    : t(view.peeked ? "peek-is-marked" : "peek-will-mark");
  const words = view.table.hidesNothing ? t("peek-nothing-hidden") : warning;
  speech.say("ready", [words], [h("div", { class: "coach-peeks" }, ...questions)]);
}
