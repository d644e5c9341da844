// Turns pointer events into taps, holds and drags. Each step takes its turn in the session's queue,
// so a gesture made while a move is in flight meets the table that the move leaves.

import { isBusy } from "../busy.js";
import { inTurn, view } from "../session.js";
import { layout, spotOf, spreadColumn, tableElement, topOf } from "./board.js";
import { Drag } from "./drag.js";
import { choose, homeMove, letGo, sendHome, tap } from "./hand.js";
import { spotAt } from "./hit.js";

/** @import { Point } from "./arrangement.js" */
/** @import { Spot } from "./layout.js" */

/**
 * @typedef {object} Press
 * @property {number} pointerId
 * @property {Point} start
 * @property {Point} offset
 * @property {boolean} isSecond It is the second half of a double-tap.
 * @property {boolean} hasMoved It went further than a wobble.
 * @property {boolean} hasSpread It was held until its column spread.
 * @property {Spot | null} spot
 * @property {Drag | null} drag
 */

/** A shaky press moves this far, and is still a tap. */
const WOBBLE_PX = 12;
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 24;
const HOLD_MS = 300;
/** The click that ends a pointer's own gesture comes within this time. */
const CLICK_LAG_MS = 600;

/** @type {Press | null} */
let press = null;
let lastRelease = { x: 0, y: 0, time: -Infinity, wasTap: false };
let lastTapMovedCard = false;

export function listenToPointers() {
  tableElement.addEventListener("pointerdown", onDown);
  tableElement.addEventListener("pointermove", onMove);
  tableElement.addEventListener("pointerup", onUp);
  for (const type of /** @type {const} */ (["pointercancel", "lostpointercapture"])) {
    tableElement.addEventListener(
      type,
      ({ pointerId }) => pointerId === press?.pointerId && cancelPress(),
    );
  }
  // Left a gesture of its own, Chromium ends a tap with a click on whatever has come up under it,
  // and after a flick it spends the next tap, on any button, on stopping a fling that nobody sees.
  for (const type of ["touchmove", "touchend"]) {
    tableElement.addEventListener(type, (event) => event.cancelable && event.preventDefault(), {
      passive: false,
    });
  }
  keepClicksOnTable();
  window.addEventListener("blur", cancelPress);
  document.addEventListener("visibilitychange", cancelPress);
  // Screen readers and voice control click with no pointer.
  tableElement.addEventListener("click", ({ target, timeStamp }) => {
    if (timeStamp - lastRelease.time < CLICK_LAG_MS) return;
    inTurn(() => {
      const spot = spotOf(target);
      return spot && choose(spot);
    });
  });
}

/** A tap can bring up Finish or the win panel under the finger. A double-tap must not press it. */
function keepClicksOnTable() {
  let isSecondTouch = false;
  /** @param {PointerEvent} event */
  const notePress = (event) => (isSecondTouch = event.pointerType !== "mouse" && followsTap(event));
  /** @param {MouseEvent} event */
  const swallow = (event) => {
    const isSecondClick = event.detail > 1 && event.timeStamp - lastRelease.time < CLICK_LAG_MS;
    if (event.detail > 0 && (isSecondTouch || isSecondClick)) event.stopPropagation();
  };
  tableElement.parentElement?.addEventListener("pointerdown", notePress, { capture: true });
  tableElement.parentElement?.addEventListener("click", swallow, { capture: true });
}

/**
 * Whether a press is the second half of a double-tap.
 * @param {PointerEvent} event
 */
function followsTap(event) {
  const { x, y } = pointOf(event);
  return (
    lastRelease.wasTap &&
    event.timeStamp - lastRelease.time < DOUBLE_TAP_MS &&
    Math.hypot(x - lastRelease.x, y - lastRelease.y) < DOUBLE_TAP_PX
  );
}

/** Returns a carried run to its place. */
export function cancelPress() {
  const cancelled = press;
  press = null;
  if (cancelled) inTurn(() => cancelled.drag?.cancel());
}

/** Drops a drag whose cards are no longer where it took them from. */
export function abandonDrag() {
  if (!press?.drag) return;
  press.drag.abandon();
  press.drag = press.spot = null;
}

/**
 * @param {PointerEvent} event
 * @returns {Point}
 */
function pointOf({ clientX, clientY }) {
  const { left, top } = tableElement.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/** @param {PointerEvent} event */
function onDown(event) {
  if (press || event.button !== 0 || !event.pointerType) return;
  const start = pointOf(event);
  /** @type {Press} */
  const own = {
    pointerId: event.pointerId,
    start,
    offset: { x: 0, y: 0 },
    isSecond: followsTap(event),
    hasMoved: false,
    hasSpread: false,
    spot: null,
    drag: null,
  };
  press = own;
  if (event.isTrusted) tableElement.setPointerCapture(event.pointerId);
  // At rest the page knows best: assistive tools aim at an element, not at a point that shows it.
  const target = isBusy() ? null : event.target;
  inTurn(() => (own.spot = spotOf(target) ?? spotAt(layout, start)));
  setTimeout(() => {
    if (press !== own || own.hasMoved || !own.spot) return;
    // A slow press on a card that shows whole, or on a column that is spread already, is a tap.
    own.hasSpread = own.spot.index !== topOf(own.spot.pile).index && spreadColumn(own.spot);
  }, HOLD_MS);
}

/** @param {PointerEvent} event */
function onMove(event) {
  const own = press;
  if (event.pointerId !== own?.pointerId) return;
  const { x, y } = pointOf(event);
  own.offset = { x: x - own.start.x, y: y - own.start.y };
  own.drag?.moveBy(own.offset);
  if (own.hasMoved || Math.hypot(own.offset.x, own.offset.y) <= WOBBLE_PX) return;
  own.hasMoved = true;
  inTurn(() => {
    own.drag = own.spot && Drag.start(own.spot);
    own.drag?.moveBy(own.offset);
  });
}

/** @param {PointerEvent} event */
function onUp(event) {
  const own = press;
  if (event.pointerId !== own?.pointerId) return;
  onMove(event);
  press = null;
  const end = pointOf(event);
  lastRelease = { ...end, time: event.timeStamp, wasTap: !own.hasMoved && !own.isSecond };
  inTurn(async () => {
    if (own.drag) return own.drag.drop();
    const slidOnStock = own.spot?.pile === "stock" && spotAt(layout, end)?.pile === "stock";
    if (own.hasSpread || (own.hasMoved && !slidOnStock)) return;
    lastTapMovedCard = await onTap(own);
  });
}

/**
 * Returns whether a card moved.
 * @param {Press} press
 */
async function onTap({ spot, isSecond }) {
  if (!spot) {
    letGo();
    spreadColumn(null);
    return false;
  }
  if (isSecond && spot.pile !== "stock") {
    // The first tap has played its card, and the one underneath was not meant.
    if (lastTapMovedCard) return false;
    if (homeMove(spot)) return sendHome(spot);
  }
  return view.settings.selectThenPlace ? choose(spot) : tap(spot);
}
