// One card's element: its face, its place, and the animations between them.

import { faceSvg } from "../art/index.js";
import { whileBusy } from "../busy.js";
import { h, picture } from "../dom.js";

/** @import { Point, Style } from "./arrangement.js" */

const FLIP_MS = 200;
const EASE_OUT = "cubic-bezier(0.2, 0.75, 0.25, 1)";
/** Cards in the air pass over every card at rest. */
const AIR_Z = 200;

/** Counts take-offs, so that a later one passes over an earlier. */
let takeOffs = 0;
let airborne = 0;

/** @param {Point} point */
export const translate = ({ x, y }) => `translate(${x}px, ${y}px)`;

/** @param {Animation} animation */
const ended = (animation) => whileBusy(animation.finished.catch(() => {}));

export class Sprite {
  back = h("div", { class: "card-back" });
  element = h("div", { class: "card" }, this.back);
  /** @type {HTMLElement | null} */
  front = null;
  /** @type {string | null} */
  face = null;
  /** @type {Style | null} */
  style = null;
  /** @type {Point} */
  at = { x: NaN, y: NaN };
  z = 0;
  /** @type {Animation | null} */
  flight = null;
  /** @type {Animation[]} */
  flips = [];

  /**
   * A face-down card has no face in the page at all.
   * @param {string | null} face
   * @param {Style} style
   * @param {number | null} flipDelay When to turn it over; `null` for at once.
   */
  showFace(face, style, flipDelay) {
    if (face === this.face && (!face || style === this.style)) return;
    this.flips.splice(0).forEach((flip) => flip.cancel());
    const old = this.front;
    const turnsOver = flipDelay !== null && !face !== !this.face;
    this.front = face ? picture("card-front", faceSvg(face, style)) : null;
    if (this.front) this.element.append(this.front);
    this.face = face;
    this.style = style;
    this.element.classList.toggle("is-up", face !== null);
    if (!turnsOver) return void old?.remove();

    const [leaving, coming] = [old ?? this.back, this.front ?? this.back];
    const [wide, edgeOn] = ["scaleX(1)", "scaleX(0)"];
    /** @type {KeyframeAnimationOptions} */
    const timing = { duration: FLIP_MS, delay: flipDelay, fill: "backwards", easing: "ease-out" };
    this.flips = [
      leaving.animate(
        { transform: [wide, edgeOn, edgeOn], visibility: ["visible", "visible"] },
        timing,
      ),
      coming.animate({ transform: [edgeOn, edgeOn, wide] }, timing),
    ];
    ended(this.flips[0]).then(() => old?.remove());
  }

  /**
   * Puts the card down at once.
   * @param {Point} point
   * @param {number} z
   */
  put(point, z) {
    this.flight?.cancel();
    this.flight = null;
    this.#setPlace(point);
    this.#setZ((this.z = z));
  }

  /**
   * Glides from wherever the card is now, even in mid-air.
   * @param {Point} point
   * @param {number} z
   * @param {{ delay: number, rises: boolean }} how A card rises to cross to another pile.
   */
  glide(point, z, { delay, rises }) {
    this.z = z;
    if (point.x === this.at.x && point.y === this.at.y) {
      if (!this.flight) this.#setZ(z);
      return;
    }
    const from = this.flight ? getComputedStyle(this.element).transform : translate(this.at);
    const length = Math.hypot(point.x - this.at.x, point.y - this.at.y);
    const duration = Math.min(330, 150 + 6 * Math.sqrt(length));
    this.flight?.cancel();
    this.#setPlace(point);
    const flight = this.element.animate(
      { transform: [from, translate(point)] },
      { duration, delay, easing: EASE_OUT, fill: "backwards" },
    );
    this.flight = flight;

    // A card that waits its turn stays under those that lie on it.
    const rise = () => this.flight === flight && this.#setZ(AIR_Z + takeOffs++);
    if (rises && delay > 0) setTimeout(rise, delay);
    else if (rises) rise();
    airborne++;
    ended(flight).then(() => {
      if (--airborne === 0) takeOffs = 0;
      if (this.flight === flight) this.put(this.at, this.z);
    });
  }

  /** @param {Point} point */
  #setPlace({ x, y }) {
    if (x === this.at.x && y === this.at.y) return;
    this.at = { x, y };
    this.element.style.transform = translate(this.at);
  }

  /** @param {number} z */
  #setZ(z) {
    if (this.element.style.zIndex !== String(z)) this.element.style.zIndex = String(z);
  }
}
