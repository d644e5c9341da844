// Steps through a line of moves on the table, leaving the game itself as it is.

import { announce } from "../chrome/announcer.js";
import { button, iconButton, mainButton } from "../chrome/controls.js";
import { icon } from "../chrome/icons.js";
import { fill, h, setAttribute, setText } from "../dom.js";
import { query, run, view } from "../session.js";
import { preview } from "../table/index.js";
import { point } from "../table/marks.js";
import { coach as words } from "../text/coach.js";
import * as text from "../text/index.js";
import { say, setWords } from "./speech.js";

/** @import { Along, Position } from "../engine" */

const MOVE_MS = 1100;
const DRAW_MS = 550;

/**
 * @param {Along} along
 * @param {Position} position
 */
function caption(along, { next, reason }) {
  if (along === "game") return next ? words.youPlayed(next) : words.latest;
  return next && reason ? words.advice(next, reason) : words.solved;
}

/**
 * The player's own moves, or the coach's, which start playing by themselves.
 * @param {Along} along
 * @param {AbortSignal} signal
 */
export async function scrub(along, signal) {
  if (along === "solution") await run({ command: "pause" });
  let { position } = await query({ command: "look", along }, "position");
  if (signal.aborted) return;
  const { first, last } = position;
  let [wanted, timer, isPlaying] = [position.at, 0, false];

  const slider = h("input", { type: "range", min: first, max: last, "aria-label": words.position });
  const progress = h("span", { class: "coach-progress", "aria-hidden": "true" });
  const toggle = iconButton("play", words.play, () => {
    setPlaying(!isPlaying);
    if (isPlaying) goTo(wanted === last ? first : wanted + 1);
  });
  const leave =
    along === "game" && !view.win
      ? mainButton(words.playFromHere, () => rewind(wanted), { "data-do": "rewind" })
      : button(text.notices.close, () => preview(null));

  /** @param {boolean} playing */
  function setPlaying(playing) {
    clearTimeout(timer);
    isPlaying = playing;
    const label = playing ? words.pause : words.play;
    fill(toggle, icon(playing ? "pause" : "play"));
    ["aria-label", "title"].forEach((name) => setAttribute(toggle, name, label));
  }

  function show() {
    const place = words.progress(position.at - first, last - first);
    preview(position.table);
    point(position.next);
    setWords(caption(along, position));
    setText(progress, place);
    slider.value = String(position.at);
    slider.setAttribute("aria-valuetext", place);
    clearTimeout(timer);
    if (!position.next) setPlaying(false);
    if (!isPlaying) return;
    timer = window.setTimeout(() => goTo(wanted + 1), position.next?.card ? MOVE_MS : DRAW_MS);
  }

  /** @param {number} at */
  async function goTo(at) {
    wanted = Math.max(first, Math.min(at, last));
    const seen = await query({ command: "look", along, at: wanted }, "position");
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
  say(
    along === "game" ? "timeline" : "solution",
    [caption(along, position)],
    [
      iconButton("left", words.stepBack, () => stopAt(wanted - 1)),
      along === "solution" && toggle,
      iconButton("right", words.stepOn, () => stopAt(wanted + 1)),
      h("span", { class: "coach-slider" }, slider, progress),
      leave,
    ],
  );
  setPlaying(along === "solution");
  show();
}

/** @param {number} to */
async function rewind(to) {
  await run({ command: "rewind", to });
  preview(null);
}
