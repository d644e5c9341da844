// Steps through a line of moves on the table, leaving the game itself as it is.

import { button, iconButton, REPEATS } from "../controls/buttons.js";
import { icon } from "../controls/icons.js";
import { fill, h, setAttribute, setText } from "../core/dom.js";
import { backToGame, preview } from "../core/preview.js";
import { query, run } from "../core/requests.js";
import { announce } from "../screen-reader/announcer.js";
import { point, recommend } from "../table/marks.js";
import { advice, youPlayed } from "../text/coach.js";
import { t } from "../text/index.js";
import { movesStanding, rewindButton } from "./rewind.js";

/** @import { State } from "../core/state.js" */
/** @import { Along, Position } from "../generated/engine" */
/** @import { Talk } from "./speech.js" */

const MOVE_MS = 1100;
const DRAW_MS = 550;
/** Time to read where the solution starts. */
const READING_MS = 4000;

/**
 * @param {Along} along
 * @param {Position} position
 */
function caption(along, { next, reason, table }) {
  if (along === "game") return next ? youPlayed(next, table) : t("line-latest");
  return next && reason ? advice(next, reason, table) : t("line-solved");
}

/**
 * The player's own moves; or a plan or a solution, which start playing by themselves.
 * @param {Talk} talk
 * @param {Along} along
 */
export async function scrub({ state, speech, signal, turnTo }, along) {
  const standing = await movesStanding(state);
  let { position } = await query(state, { command: "look", along }, "position");
  if (signal.aborted) return;
  const { first, last } = position;
  const isPlan = typeof along === "object";
  let [wanted, timer, isPlaying] = [position.at, 0, false];

  const slider = h("input", {
    type: "range",
    min: first,
    max: last,
    "aria-label": t("line-position"),
  });
  const progress = h("span", { class: "coach-progress", "aria-hidden": "true" });
  const toggle = iconButton("play", t("line-play"), () => {
    setPlaying(!isPlaying);
    if (isPlaying) goTo(wanted === last ? first : wanted + 1);
  });
  const playOn =
    along === "game" && !state.view.win
      ? rewindButton(t("line-play-from-here"), () => rewind(state, wanted))
      : null;
  const back = along === "solution" && !state.view.win ? standing - first : 0;
  const sentences = () => [
    back > 0 && position.at === first && t("line-starts-back", { moves: back }),
    caption(along, position),
  ];

  /** @param {boolean} playing */
  function setPlaying(playing) {
    clearTimeout(timer);
    isPlaying = playing;
    const label = playing ? t("line-pause") : t("line-play");
    fill(toggle, icon(playing ? "pause" : "play"));
    ["aria-label", "title"].forEach((name) => setAttribute(toggle, name, label));
  }

  function show() {
    // A plan is counted by its moves, since the last of them is only pointed at.
    const from = isPlan ? first - 1 : first;
    const place = t("line-progress", { at: position.at - from, last: last - from });
    preview(state, position.table);
    (isPlan ? recommend : point)(state.board, position.next);
    speech.setWords(...sentences());
    playOn?.setCost(Math.abs(standing - position.at));
    setText(progress, place);
    slider.value = String(position.at);
    slider.setAttribute("aria-valuetext", place);
    clearTimeout(timer);
    if (position.at === last) setPlaying(false);
    if (!isPlaying) return;
    const stepMs = position.next?.card ? MOVE_MS : DRAW_MS;
    timer = window.setTimeout(() => goTo(wanted + 1), sentences()[0] ? READING_MS : stepMs);
  }

  /** @param {number} at */
  async function goTo(at) {
    wanted = Math.max(first, Math.min(at, last));
    const seen = await query(state, { command: "look", along, at: wanted }, "position");
    if (signal.aborted || seen.position.at !== wanted) return;
    position = seen.position;
    show();
    if (!isPlaying) announce(caption(along, position));
  }

  /** @param {number} at */
  function stopAt(at) {
    setPlaying(false);
    return goTo(at);
  }

  slider.addEventListener("input", () => stopAt(slider.valueAsNumber));
  signal.addEventListener("abort", () => clearTimeout(timer));
  speech.say(along === "game" ? "timeline" : "solution", sentences(), [
    iconButton("left", t("line-step-back"), () => stopAt(wanted - 1), REPEATS),
    along !== "game" && toggle,
    iconButton("right", t("line-step-on"), () => stopAt(wanted + 1), REPEATS),
    h("span", { class: "coach-slider" }, slider, progress),
    playOn?.element ?? button(t("close"), () => (isPlan ? turnTo("advice") : backToGame(state))),
  ]);
  setPlaying(along !== "game");
  show();
}

/**
 * @param {State} state
 * @param {number} to
 */
async function rewind(state, to) {
  await run(state, { command: "rewind", to });
  backToGame(state);
}
