// What the strip says of a puzzle, and its answer played out on the table.

import { button, mainButton } from "../controls/buttons.js";
import { nextPuzzle } from "../core/actions.js";
import { run } from "../core/requests.js";
import { point, recommend } from "../table/marks.js";
import { betterMove, drawbackOf, goalOf, notThis, verdict } from "../text/coach.js";
import { sentences, t } from "../text/index.js";
import { moveValues } from "../text/table.js";

/** @import { State } from "../core/state.js" */
/** @import { PuzzleView, Solution, Weighed } from "../generated/engine" */

const STEP_MS = 1300;
const DRAW_MS = 450;

/** @type {(state: State, puzzle: PuzzleView, weighed: Weighed | null) => string} */
export function puzzleWords({ view: { table } }, puzzle, weighed) {
  const { standing, own, goal, played, solution } = puzzle;
  if (!solution) {
    const intro = weighed ? t("puzzle-going") : t(own ? "puzzle-own" : "puzzle-made-up");
    return sentences(goalOf(goal, table), intro, notThis(played, table));
  }
  const trap = sentences(notThis(played, table), drawbackOf(solution.drawback, table));
  if (standing === "solved") return sentences(weighed && verdict(weighed, table), trap);
  return sentences(
    weighed?.grade ? t("review-played", moveValues(weighed.played, table)) : trap,
    weighed?.grade ? verdict(weighed, table) : betterMove(solution.better, table),
    t("puzzle-comes-back"),
  );
}

/** @type {(state: State, puzzle: PuzzleView) => HTMLElement[]} */
export function puzzleOffers(state, { solution }) {
  const show = () => (solution ? playAnswer(state, solution) : giveUp(state));
  const offers = [button(t("puzzle-show-answer"), show, { "data-do": "show-answer" })];
  function goOn() {
    // The answer's next move would end the search for another puzzle.
    state.showing = null;
    return nextPuzzle(state);
  }
  const next = mainButton(t("puzzle-next"), goOn, { "data-do": "next-puzzle" });
  return solution ? [...offers, next] : offers;
}

/** @param {State} state */
async function giveUp(state) {
  const { view } = await run(state, { command: "give_up_puzzle" });
  const solution = view.practice?.puzzle?.solution;
  if (solution) await playAnswer(state, solution);
}

/**
 * Lights the mistake while a puzzle is open, and once it is missed the first move of its answer.
 * @type {(state: State, puzzle: PuzzleView) => void}
 */
export function pointAtPuzzle({ board, view }, { standing, played, solution }) {
  if (view.moves !== view.practice?.from) return;
  if (standing === "missed" && solution) recommend(board, solution.steps[0], played);
  else point(board, null, played);
}

/**
 * It stops if anything else moves the cards, or if it is started again.
 * @type {(state: State, solution: Solution) => Promise<void>}
 */
async function playAnswer(state, { steps, playable }) {
  const own = (state.showing = Symbol());
  for (let moves = 0; moves <= playable; moves++) {
    const { view } = await run(state, { command: "play_answer", moves });
    recommend(state.board, steps[moves] ?? null);
    if (moves === playable) return;
    await new Promise((resolve) => setTimeout(resolve, steps[moves].card ? STEP_MS : DRAW_MS));
    if (state.showing !== own || state.view.position !== view.position) return;
  }
}
