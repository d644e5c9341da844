// Keeps the table in step with the game, or with a position that the coach is showing.

import { setAttribute } from "../core/dom.js";
import { buzz, sound } from "../core/sound.js";
import { redraw } from "../core/view.js";
import { withdraw } from "../notices/notify.js";
import { announce } from "../screen-reader/announcer.js";
import { t } from "../text/index.js";
import { narrate } from "../text/table.js";
import { layTable, refit } from "./board.js";
import { listenToFocus } from "./cursor.js";
import { honourFinishedSuits } from "./finished-suit.js";
import { roleOf } from "./layout.js";
import { elementAt, findFace } from "./lookup.js";
import { point, wear } from "./marks.js";
import { letGo } from "./moves.js";
import { abandonDrag, cancelPress, listenToPointers } from "./pointer.js";
import { isStill, pace } from "./sprite.js";
import { departures } from "./timing.js";

/** @import { Change, State } from "../core/state.js" */
/** @import { Event } from "../generated/engine" */

const TABLE_SETTINGS = /** @type {const} */ (["largePrint", "leftHanded", "stockLow"]);

/** @param {State} state */
export function listenToTable(state) {
  const { board } = state;
  listenToPointers(state);
  listenToFocus(board);
  new ResizeObserver(() => {
    if (!refit(board)) return;
    cancelPress(state);
    board.celebration?.abort();
    redraw(state);
  }).observe(board.element);
}

/**
 * @param {State} state
 * @param {Change} change
 */
export function drawTable(state, { before, hasMoved, hasNewWords, events }) {
  const { board, preview, view } = state;
  setAttribute(board.element, "aria-label", t("table-label"));
  const isStale =
    hasMoved ||
    hasNewWords ||
    (preview ? preview !== board.table : board.isPreview) ||
    TABLE_SETTINGS.some((name) => board.settings[name] !== view.settings[name]);
  if (!isStale) return;

  abandonDrag(state);
  letGo(state);
  point(board, null);
  board.celebration?.abort();
  board.isPreview = preview !== null;
  if (!preview) withdraw("preview");
  board.element.classList.toggle("is-preview", board.isPreview);
  layTable(board, preview ?? view.table, view.settings, events);
  if (!hasMoved || !before) return;
  perform(state, events);
  honourFinishedSuits(state, before.table, events);
}

/**
 * The sound and the words that go with what happened.
 * @param {State} state
 * @param {Event[]} events
 */
function perform(state, events) {
  const { board, view } = state;
  announce(narrate(events, view));
  const first = events.find((event) => "cause" in event);
  if (first?.kind === "moved") {
    const spot = findFace(board, first.cause === "undo" ? first.from : first.to, first.card);
    wear(board, "has-landed", spot && !view.win ? [elementAt(board, spot)] : []);
  }
  if (first) buzz(state, "place");
  const times = departures(events);
  for (const event of events) {
    if (event.kind === "dealt") sound(state, "deal");
    if (event.kind === "drew" && event.cause !== "finish") {
      sound(state, event.draw === "turned" ? "flip" : "riffle");
    }
    if (event.kind !== "moved") continue;
    const isHome = roleOf(board.layout, event.to) === "foundation" && event.cause !== "undo";
    const delay = times.get(event.card) ?? 0;
    if (delay === 0 || !isStill()) sound(state, isHome ? "home" : "place", (delay + 90) * pace());
  }
}
