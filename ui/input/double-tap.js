// One gesture does one thing: the second half of a double tap never acts on what the first half
// brought or uncovered. Every press on the page is judged here, before any control hears of it.

/** @import { State } from "../core/state.js" */

/**
 * `second` follows a tap on a control that takes both, and `stray` is to be ignored.
 * @typedef {"first" | "second" | "stray"} Half
 */
/**
 * The latest press.
 * @typedef {object} Gesture
 * @property {Half} half
 * @property {PointerEvent} down
 * @property {Element} control What it landed on.
 * @property {Set<Element>} around The controls that lay within a finger's slip of it.
 * @property {Gesture | null} follows The tap before it, if that was in the same place.
 * @property {number | null} tappedAt When it ended, if it has, and did not travel.
 * @property {boolean} [isSpent] It has pressed its control already.
 */

/** From lift to touch. A mouse's clicks are counted by the system, at the player's own speed. */
const DOUBLE_TAP_MS = 350;
/** From one key's going down to the next. */
const DOUBLE_KEY_MS = 500;
const DOUBLE_TAP_PX = 24;
/** A shaky press moves this far, and is still a tap. */
export const WOBBLE_PX = 12;

const CONTROLS = "#table, button, label, input";
/** The table tells its own cards apart, and a double click in a field selects a word. */
const TAKES_BOTH = "#table, [data-repeats], input:is([type=text], [type=range])";

/** @type {(a: MouseEvent, b: MouseEvent) => number} */
const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** @param {Element} element */
const controlOf = (element) => element.closest(CONTROLS) ?? element;

/** @param {State} state */
export function listenToGestures(state) {
  const early = { capture: true };
  window.addEventListener("pointerdown", (event) => begin(state, event), early);
  window.addEventListener("mousedown", (event) => takeSystemCount(state, event), early);
  window.addEventListener("pointerup", (event) => end(state, event), early);
  window.addEventListener("click", (event) => dropIfStray(state, event), early);
  listenToDoubleKeys();
}

/** A button that goes when it is pressed leaves the focus on the table, where Space plays. */
function listenToDoubleKeys() {
  let pressedAt = -Infinity;
  /** @param {KeyboardEvent} event */
  function judge(event) {
    const { key, target, timeStamp } = event;
    const isPress = (key === " " || key === "Enter") && target instanceof Element;
    if (isPress && target.closest("#table") && timeStamp - pressedAt < DOUBLE_KEY_MS) {
      event.preventDefault();
      event.stopPropagation();
    } else pressedAt = isPress && target.matches("button") ? timeStamp : -Infinity;
  }
  window.addEventListener("keydown", judge, { capture: true });
}

/**
 * @param {State} state
 * @param {PointerEvent} down
 */
function begin(state, down) {
  if (!(down.target instanceof Element)) return;
  const last = state.gesture;
  const follows = last?.tappedAt && distance(last.down, down) < DOUBLE_TAP_PX ? last : null;
  // Only the last two are kept.
  if (follows) follows.follows = null;
  const control = controlOf(down.target);
  const around = controlsAround(down);
  state.gesture = { half: "first", down, control, around, follows, tappedAt: null };
  const isQuick = follows?.tappedAt && down.timeStamp - follows.tappedAt < DOUBLE_TAP_MS;
  // Two quick clicks on a card are never meant for the one under it, whatever the system counts.
  const isTimed =
    down.pointerType !== "mouse" || (control === follows?.control && control.id === "table");
  if (isQuick && isTimed) judgeAsSecond(state.gesture);
}

/**
 * The system's count of clicks comes with `mousedown`, which follows `pointerdown`.
 * @param {State} state
 * @param {MouseEvent} event
 */
function takeSystemCount({ gesture }, event) {
  if (gesture && event.detail > 1) judgeAsSecond(gesture);
  // It would take the focus.
  if (gesture?.half === "stray" && gesture.control.matches(CONTROLS)) event.preventDefault();
}

/** @param {Gesture} gesture */
function judgeAsSecond(gesture) {
  const { control, follows } = gesture;
  if (!follows) return;
  // A control that repeats may have been built afresh by its own first press.
  const isSame =
    control === follows.control ||
    (control.matches("[data-repeats]") && control.isEqualNode(follows.control));
  // The table may have grown into the place of a control that has gone, such as the tray's Close.
  const isNeighbour =
    follows.around.has(control) && (control.id !== "table" || follows.control.isConnected);
  if (!isSame) gesture.half = isNeighbour ? "first" : "stray";
  else gesture.half = follows.half !== "stray" && control.matches(TAKES_BOTH) ? "second" : "stray";
}

/**
 * @param {State} state
 * @param {PointerEvent} up
 */
function end({ gesture, press }, up) {
  if (up.pointerId !== gesture?.down.pointerId || distance(up, gesture.down) > WOBBLE_PX) return;
  gesture.tappedAt = up.timeStamp;
  // A browser makes no click of a tap while another finger rests on the screen.
  if (up.pointerType !== "touch" || up.isPrimary || gesture.half === "stray" || press?.drag) return;
  if (!(gesture.control instanceof HTMLElement) || !gesture.control.matches("button, label"))
    return;
  gesture.control.click();
  gesture.isSpent = true;
}

/**
 * A click with no count is from a key or an assistive tool, and no part of a gesture.
 * @param {State} state
 * @param {MouseEvent} event
 */
function dropIfStray({ gesture }, event) {
  if (event.detail === 0 || !(gesture?.half === "stray" || gesture?.isSpent)) return;
  event.preventDefault();
  event.stopPropagation();
}

/** @param {PointerEvent} down */
function controlsAround({ clientX: x, clientY: y }) {
  const reach = DOUBLE_TAP_PX;
  const points = [
    [x - reach, y],
    [x + reach, y],
    [x, y - reach],
    [x, y + reach],
  ];
  return new Set(
    points.flatMap(([x, y]) => document.elementFromPoint(x, y)?.closest(CONTROLS) ?? []),
  );
}
