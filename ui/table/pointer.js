// Turns pointer events into taps, holds and drags. Each step takes its turn in the session's queue,
// so a gesture made while a move is in flight meets the table that the move leaves.

import { inTurn } from "../core/queue.js";
import { WOBBLE_PX } from "../input/double-tap.js";
import { spreadColumn } from "./board.js";
import { Drag } from "./drag.js";
import { meant, spotAt } from "./hit.js";
import { cardAt, spotOf, topOf } from "./lookup.js";
import { choose, explain, homeMove, isStock, letGo, sendHome, sendSafeHome, tap } from "./moves.js";

/** @import { State } from "../core/state.js" */
/** @import { Gesture } from "../input/double-tap.js" */
/** @import { Point } from "./arrangement/measures.js" */
/** @import { Layout, Spot } from "./layout.js" */

/**
 * @typedef {object} Press
 * @property {number} pointerId
 * @property {Gesture | null} gesture
 * @property {Point} start
 * @property {Point} offset
 * @property {boolean} hasTravelled It went further than a wobble.
 * @property {boolean} isLong
 * @property {boolean} hasSpread It was held until its column spread.
 * @property {Spot | null} spot
 * @property {Drag | null} drag
 */
/**
 * A tap that moved cards, and how they lay before; or with no pile, a tap on bare cloth.
 * @typedef {{ pile: string | null, layout: Layout }} Tap
 */

const RIGHT_BUTTON = 2;
const HOLD_MS = 300;
/** The click that ends a pointer's own gesture comes within this time. */
const CLICK_LAG_MS = 600;

/** @param {State} state */
export function listenToPointers(state) {
  const { element } = state.board;
  let releasedAt = -Infinity;
  element.addEventListener("pointerdown", (event) => onDown(state, event));
  element.addEventListener("pointermove", (event) => onMove(state, event));
  element.addEventListener("pointerup", (event) => {
    if (event.pointerId !== state.press?.pointerId) return;
    releasedAt = event.timeStamp;
    onUp(state, state.press, event);
  });
  for (const type of /** @type {const} */ (["pointercancel", "lostpointercapture"])) {
    element.addEventListener(type, ({ pointerId }) => {
      if (pointerId === state.press?.pointerId) cancelPress(state);
    });
  }
  // Left a gesture of its own, Chromium ends a tap with a click on whatever has come up under it,
  // and after a flick it spends the next tap, on any button, on stopping a fling that nobody sees.
  for (const type of ["touchmove", "touchend"]) {
    element.addEventListener(type, (event) => event.cancelable && event.preventDefault(), {
      passive: false,
    });
  }
  listenToOtherThumb(state);
  // A finger that rests on a card while another presses a button was not tapping it.
  window.addEventListener(
    "click",
    ({ target }) => target instanceof Element && target.closest("button") && cancelPress(state),
    { capture: true },
  );
  window.addEventListener("blur", () => cancelPress(state));
  document.addEventListener("visibilitychange", () => cancelPress(state));
  // Screen readers and voice control click with no pointer.
  element.addEventListener("click", ({ target, timeStamp }) => {
    if (timeStamp - releasedAt < CLICK_LAG_MS) return;
    inTurn(state, () => {
      const spot = spotOf(state.board, target);
      return spot && choose(state, spot);
    });
  });
}

/**
 * A tap that begins before the last one has ended is a tap all the same, on what is there by then.
 * @param {State} state
 */
function listenToOtherThumb(state) {
  const { board } = state;
  /** @type {{ down: PointerEvent, gesture: Gesture | null } | null} */
  let other = null;
  board.element.addEventListener("pointerdown", (down) => {
    if (state.press?.pointerId === down.pointerId) return;
    other = state.press && !state.press.hasTravelled ? { down, gesture: state.gesture } : null;
  });
  board.element.addEventListener("pointerup", (up) => {
    if (up.pointerId !== other?.down.pointerId) return;
    const [{ down, gesture }, point] = [other, pointOf(state, up)];
    other = null;
    const travel = Math.hypot(up.clientX - down.clientX, up.clientY - down.clientY);
    if (up.timeStamp - down.timeStamp > HOLD_MS || travel > WOBBLE_PX) return;
    if (up.pointerType !== "touch" || state.press?.hasTravelled) return;
    inTurn(state, () => {
      const spot = spotAt(board.layout, point);
      return spot && onTap(state, { spot: meant(board.layout, spot, point), gesture });
    });
  });
}

/**
 * Returns a carried run to its place.
 * @param {State} state
 */
export function cancelPress(state) {
  const cancelled = state.press;
  state.press = null;
  if (cancelled) inTurn(state, () => cancelled.drag?.cancel());
}

/**
 * Drops a drag whose cards are no longer where it took them from.
 * @param {State} state
 */
export function abandonDrag({ press }) {
  if (!press?.drag) return;
  press.drag.abandon();
  press.drag = press.spot = null;
}

/** @type {(state: State, event: PointerEvent) => Point} */
function pointOf({ board }, { clientX, clientY }) {
  const { left, top } = board.element.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/**
 * A finger that lingers, or is on nothing that it could play, does not keep another from playing.
 * @param {State} state
 * @param {Press} press
 */
function isResting(state, { start, isLong, drag }) {
  const spot = spotAt(state.board.layout, start);
  const couldPlay = spot && (isStock(state, spot) || cardAt(state.board, spot)?.lift);
  return !drag && (isLong || !couldPlay);
}

/**
 * @param {State} state
 * @param {PointerEvent} event
 */
function onDown(state, event) {
  const { board } = state;
  if (event.button === RIGHT_BUTTON && !state.press) inTurn(state, () => sendSafeHome(state));
  if (event.button !== 0 || !event.pointerType || !board.layout) return;
  if (state.press && !isResting(state, state.press)) return;
  /** @type {Press} */
  const press = {
    pointerId: event.pointerId,
    gesture: state.gesture,
    start: pointOf(state, event),
    offset: { x: 0, y: 0 },
    hasTravelled: false,
    isLong: false,
    hasSpread: false,
    spot: null,
    drag: null,
  };
  state.press = press;
  if (event.isTrusted) board.element.setPointerCapture(event.pointerId);
  // At rest the page knows best: assistive tools aim at an element, not at a point that shows it.
  const target = state.busy ? null : event.target;
  inTurn(state, () => {
    const spot = spotOf(board, target) ?? spotAt(board.layout, press.start);
    press.spot =
      spot && event.pointerType === "touch" ? meant(board.layout, spot, press.start) : spot;
  });
  setTimeout(() => {
    const { spot } = press;
    press.isLong = true;
    if (state.press !== press || press.hasTravelled || !spot) return;
    // A slow press on a card that shows whole, or on a column that is spread already, is a tap.
    press.hasSpread = spot.index !== topOf(board, spot.pile).index && spreadColumn(board, spot);
  }, HOLD_MS);
}

/**
 * @param {State} state
 * @param {PointerEvent} event
 */
function onMove(state, event) {
  const { press } = state;
  if (event.pointerId !== press?.pointerId) return;
  const { x, y } = pointOf(state, event);
  press.offset = { x: x - press.start.x, y: y - press.start.y };
  press.drag?.moveBy(press.offset);
  if (press.hasTravelled || Math.hypot(press.offset.x, press.offset.y) <= WOBBLE_PX) return;
  press.hasTravelled = true;
  inTurn(state, () => {
    press.drag = press.spot && Drag.start(state, press.spot);
    press.drag?.moveBy(press.offset);
  });
}

/**
 * @param {State} state
 * @param {Press} press
 * @param {PointerEvent} event
 */
function onUp(state, press, event) {
  onMove(state, event);
  state.press = null;
  const end = pointOf(state, event);
  inTurn(state, async () => {
    if (press.drag) return press.drag.drop();
    const isOnStock = [press.spot, spotAt(state.board.layout, end)].every((spot) =>
      isStock(state, spot),
    );
    if (press.hasSpread) return;
    if (press.hasTravelled && !isOnStock) {
      const card = press.spot && !state.preview ? cardAt(state.board, press.spot) : undefined;
      return card?.lift ? undefined : explain(state, card);
    }
    if (press.gesture?.half !== "stray") await onTap(state, press);
  });
}

/**
 * @param {State} state
 * @param {Pick<Press, "spot" | "gesture">} press
 */
async function onTap(state, { spot, gesture }) {
  const { board, lastTap, view } = state;
  const { layout } = board;
  state.lastTap = null;
  if (!spot) {
    letGo(state);
    spreadColumn(board, null);
    if (gesture?.half === "second" && lastTap?.pile === null) return sendSafeHome(state);
    return void (state.lastTap = { pile: null, layout });
  }
  const isSecond = gesture?.half === "second" && !isStock(state, spot);
  // It is kept, so that a third tap is ignored too.
  if (isSecond && lastTap && isItsDoing(state, lastTap, spot))
    return void (state.lastTap = lastTap);
  if (isSecond && !lastTap && homeMove(state, spot)) await sendHome(state, spot);
  else await (view.settings.selectThenPlace ? choose : tap)(state, spot);
  if (state.view.position !== view.position) state.lastTap = { pile: spot.pile, layout };
}

/**
 * Whether a tap brought a card to this spot, or uncovered it.
 * @param {State} state
 * @param {Tap} tap
 * @param {Spot} spot
 */
function isItsDoing({ board }, { pile, layout }, spot) {
  const ids = (/** @type {Layout} */ { piles }) =>
    String(piles.get(spot.pile)?.view.cards.map(({ id }) => id));
  return pile === spot.pile || ids(layout) !== ids(board.layout);
}
