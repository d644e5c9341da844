// What the buttons and their shortcuts do.

import { closeTray } from "../coach/tray.js";
import { notify } from "../notices/notify.js";
import { openPanel, showPanel } from "../panels/dialog.js";
import { announce } from "../screen-reader/announcer.js";
import { recommend } from "../table/marks.js";
import { sendSafeHome, turnStock } from "../table/moves.js";
import { because } from "../text/coach.js";
import { t } from "../text/index.js";
import { scoreInWords } from "../text/score.js";
import { moveValues } from "../text/table.js";
import { whileBusy } from "./busy.js";
import { today } from "./day.js";
import { findOutIfDead } from "./dead-game.js";
import { loadPart } from "./load.js";
import { backToGame, onOwnGame } from "./preview.js";
import { askAdviser } from "./questions.js";
import { inTurn } from "./queue.js";
import { run, send } from "./requests.js";
import { putFirst, withRetry } from "./search.js";

/** @import { Topic } from "../coach/speech.js" */
/** @import { Answer, Game, Pointer, Request, Settings } from "../generated/engine" */
/** @import { State } from "./state.js" */

/** @typedef {(state: State) => unknown} Action */

/** @type {Action} */
export const undo = (state) => onOwnGame(state, () => send(state, { command: "undo" }));
/** @type {Action} */
export const redo = (state) => onOwnGame(state, () => send(state, { command: "redo" }));
/** @type {Action} */
export const finish = (state) => onOwnGame(state, () => send(state, { command: "finish" }));
/** @type {Action} */
export const restart = (state) => onOwnGame(state, () => send(state, { command: "restart" }));
/** @type {Action} */
export const drawCard = (state) => inTurn(state, () => turnStock(state));
/** @type {Action} */
export const sendAllHome = (state) => inTurn(state, () => sendSafeHome(state));

/** @type {(state: State, changes: Partial<Settings>) => Promise<unknown>} */
export const changeSettings = (state, changes) =>
  run(state, { command: "change_settings", changes });

/** @type {(state: State, game?: Game) => Promise<unknown>} */
export const newGame = (state, game) =>
  onOwnGame(state, () => send(state, { command: "new_deal", game }));

/**
 * Today's deal, or the calendar once that is won or on the table.
 * @type {Action}
 */
export function goToToday(state) {
  const [{ deal, lastDaysWon, practice }, day] = [state.view, today()];
  if (lastDaysWon.includes(day) || (deal.day === day && !practice))
    return openPanel(state, "daily");
  return run(state, { command: "open", game: deal.game, day });
}

/** @type {Action} */
export const takeBack = async (state) => {
  await run(state, { command: "take_back" });
  notify(t("notice-taken-back"));
};

/** @type {Action} */
export const hint = (state) =>
  onOwnGame(state, async () => {
    const { answer } = await send(state, { command: "hint" });
    backToGame(state);
    // Not awaited: the table never waits for a search.
    const isPlain = answer?.kind === "hint" || answer?.kind === "stuck";
    whileBusy(state, isPlain ? plainHint(state, answer) : withRetry(() => expertHint(state)));
  });

/**
 * Hint suggests nothing in a dead game, so it waits to hear whether this is one.
 * @type {(state: State, answer: Extract<Answer, { kind: "hint" | "stuck" }>) => Promise<void>}
 */
async function plainHint(state, answer) {
  const { position } = state.view;
  if (state.view.isDead === null) await findOutIfDead(state);
  if (state.view.position !== position) return;
  if (answer.kind === "stuck" || state.view.isDead) {
    return askIfStuck(state, answer.kind === "stuck" && answer.otherMoves);
  }
  showHint(state, answer.pointer, because(answer.pointer, answer.reason));
}

/** @param {State} state */
async function expertHint(state) {
  const { position } = state.view;
  const [advice] = await Promise.all([
    putFirst(state, askAdviser(state)),
    loadPart(state, "reasons"),
  ]);
  if (!advice || state.view.position !== position || state.preview) return;
  const [way] = advice.ways;
  if (way) return showHint(state, way.next, because(way.next, way.reason));
  const cards = state.view.table.piles.flatMap((pile) => pile.cards);
  const otherMoves = cards.some(({ lift }) => lift?.drops.length);
  await askIfStuck(state, otherMoves);
}

/** @type {(state: State, pointer: Pointer, why: string) => void} */
function showHint(state, pointer, why) {
  recommend(state.board, pointer);
  announce(t("play-hint", moveValues(pointer, state.view.table)));
  notify(why);
}

/** @type {(state: State, otherMoves: boolean) => Promise<void>} */
async function askIfStuck(state, otherMoves) {
  const { stuckQuestion } = await loadPart(state, "stuck");
  await showPanel(state, () => stuckQuestion(state, otherMoves));
}

/** @type {Action} */
export const togglePause = (state) =>
  onOwnGame(state, async () => {
    await send(state, { command: state.view.clock === "running" ? "pause" : "resume" });
    const { clock } = state.view;
    if (clock !== "idle") announce(t(`clock-${clock}`));
  });

/** @type {Action} */
export const toggleMute = (state) =>
  inTurn(state, async () => {
    const muted = !state.view.settings.muted;
    await send(state, { command: "change_settings", changes: { muted } });
    notify(muted ? t("notice-sound-off") : t("notice-sound-on"));
  });

/** @type {(state: State, topic: Topic) => Promise<void>} */
export const askCoach = (state, topic) =>
  whileBusy(
    state,
    loadPart(state, "coach").then(({ openCoach }) => openCoach(state, topic)),
  );

/** @type {Action} */
export const toggleCoach = (state) =>
  closeTray(state) || state.view.practice?.puzzle || askCoach(state, "advice");

/** @type {(state: State, request?: Request, at?: number) => Promise<void>} */
export const review = (state, request = { command: "review" }, at) =>
  whileBusy(
    state,
    loadPart(state, "review").then(({ openReview }) => openReview(state, request, at)),
  );

/** @type {(state: State, game?: Game) => Promise<unknown>} */
export const nextPuzzle = (state, game) =>
  onOwnGame(state, () => {
    closeTray(state);
    return send(state, { command: "next_puzzle", game });
  });

/** @type {Action} */
export const leavePractice = (state) => run(state, { command: "leave_practice" });

/** @type {Action} */
export const sayScore = (state) =>
  inTurn(state, async () => {
    const { score } = (await send(state, { command: "view" })).view;
    notify(score ? scoreInWords(score) : t("score-none"));
  });

/**
 * The way on from a game that is over. A daily deal is a detour from the game that waits for it.
 * @param {State} state
 */
export function onwards(state) {
  const { deal, waiting } = state.view;
  if (!waiting) return { label: t("action-new.full"), act: () => newGame(state) };
  return { label: t("back-to-game"), act: () => run(state, { command: "open", game: deal.game }) };
}
