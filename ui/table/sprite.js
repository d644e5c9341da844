// One card's element: its face, its place, and the animation between two of them.
//
// An animation costs the compositor a layer from the moment it is made, so a card that waits its
// turn has none yet, and one animation both carries a card and turns it over.

import { faceSvg } from "../art/index.js";
import { h, picture } from "../core/dom.js";

/** @import { Point, Style } from "./arrangement/measures.js" */
/** @import { Deck } from "./deck.js" */
/** @import { Detour } from "./detours.js" */

/** @typedef {Point & { z: number, face: string | null, style: Style, isFanned?: boolean }} Pose */
/**
 * A card rises to cross to another pile.
 * @typedef {{ delay: number, rises: boolean, detour?: Detour }} Motion
 */

const FLIP_MS = 200;
const DETOUR_STEP_MS = 120;
const LONGEST_DETOUR_MS = 640;
const EASE_OUT = "cubic-bezier(0.2, 0.75, 0.25, 1)";
/** How far along its way a card is when it is edge on, half its time in. */
const EDGE_ON_AT = 0.75;
/** It comes nearer as it turns, like a card that a hand has lifted. */
const EDGE_ON_HEIGHT = 1.1;
/** Cards in the air pass over every card at rest. */
const AIR_Z = 200;

export const isStill = () => document.documentElement.hasAttribute("data-still");

/** @type {Record<string, number>} */
const PACES = { relaxed: 1.7, quick: 0.55 };

/** How many times longer than usual a glide takes. */
export const pace = () => PACES[document.documentElement.dataset.speed ?? ""] ?? 1;

/** @param {Point} point */
export const translate = ({ x, y }) => `translate(${x}px, ${y}px)`;

/** @type {(a: Point, b: Point) => boolean} */
const isSamePoint = (a, b) => a.x === b.x && a.y === b.y;

export class Sprite {
  element = h("div", { class: "card" });
  /**
   * What the page shows, or in a glide where that ends.
   * @type {Pose}
   */
  pose = { x: NaN, y: NaN, z: 0, face: null, style: "classic" };
  /**
   * Where the game has the card.
   * @type {Pose}
   */
  goal = this.pose;
  /** @type {{ landed: Promise<unknown>, end: () => void } | null} */
  flight = null;
  /** @type {Animation | null} */
  #glide = null;
  #timer = 0;
  /** What the element's picture was drawn from. */
  #painted = "";
  #deck;

  /** @param {Deck} deck */
  constructor(deck) {
    this.#deck = deck;
  }

  get isGliding() {
    return this.#glide !== null;
  }

  /**
   * Puts the card down at once.
   * @param {Partial<Pose>} changes
   */
  put(changes) {
    this.#stop();
    this.goal = { ...this.goal, ...changes };
    this.#show(this.goal);
  }

  /**
   * Glides from wherever the card is now, even in mid-air.
   * @param {Pose} goal
   * @param {Motion} motion
   */
  glide(goal, { delay, rises, detour }) {
    const isOnItsWay = isSamePoint(goal, this.goal) && goal.face === this.goal.face;
    this.goal = goal;
    if (isOnItsWay) return this.flight ? undefined : this.put(goal);

    const { e: x, f: y } = this.#glide
      ? new DOMMatrix(getComputedStyle(this.element).transform)
      : { e: this.pose.x, f: this.pose.y };
    this.#stop();
    this.#show({ ...this.pose, x, y });
    let end = () => {};
    const landed = this.#deck.track(new Promise((resolve) => (end = () => resolve(null))));
    this.flight = { landed, end };
    if (detour) this.#goRound(detour);
    else if (delay > 0) this.#timer = window.setTimeout(() => this.#takeOff(rises), delay * pace());
    else this.#takeOff(rises);
  }

  /** @type {(frames: Keyframe[], timing: KeyframeAnimationOptions) => void} */
  #animate(frames, timing) {
    this.#glide = this.element.animate(frames, timing);
    this.#glide.onfinish = () => this.put({});
  }

  /** @param {Detour} detour */
  #goRound({ via, out, on, steps }) {
    const [from, to] = [this.pose, this.goal];
    const waits = via ? [via, via] : [from, from];
    const frames = [from, from, ...waits, to, to].map((point, i) => ({
      transform: translate(point),
      offset: [0, out, Math.min(out + 1, on), on, on + 1, steps][i] / steps,
      easing: "ease-in-out",
    }));
    const duration = Math.min(steps * DETOUR_STEP_MS, LONGEST_DETOUR_MS) * pace();
    this.#animate(frames, { duration });
    this.#show({ ...to, z: AIR_Z + this.#deck.nextAltitude() });
  }

  /** @param {boolean} rises */
  #takeOff(rises) {
    const [from, to] = [this.pose, this.goal];
    const turnsOver = from.face !== to.face;
    const gliding = Math.min(300, 150 + 5 * Math.sqrt(Math.hypot(to.x - from.x, to.y - from.y)));
    const duration = (turnsOver ? Math.max(gliding, FLIP_MS) : gliding) * pace();
    const frames = turnsOver
      ? turningFrames(from, to)
      : [from, to].map((end) => ({ transform: translate(end) }));
    const z = rises ? AIR_Z + this.#deck.nextAltitude() : Math.max(from.z, to.z);

    this.#animate(frames, { duration, easing: turnsOver ? "linear" : EASE_OUT });
    this.#show({ ...to, face: from.face, z });
    if (!turnsOver) return;
    this.#timer = window.setTimeout(
      () => this.#show({ ...this.pose, face: to.face }),
      duration / 2,
    );
  }

  #stop() {
    clearTimeout(this.#timer);
    if (this.#glide) this.#glide.onfinish = null;
    this.#glide?.cancel();
    this.flight?.end();
    this.#glide = this.flight = null;
  }

  /** @param {Pose} pose */
  #show(pose) {
    const { style } = this.element;
    if (!isSamePoint(pose, this.pose)) style.transform = translate(pose);
    if (pose.z !== this.pose.z) style.zIndex = String(pose.z);
    this.pose = pose;
    this.#deck.paintSoon();
  }

  /**
   * A face-down card has no face in the page at all.
   * @param {boolean} isCovered
   */
  paint(isCovered) {
    const { face, style, isFanned } = this.pose;
    this.element.classList.toggle("is-covered", isCovered);
    const wanted = face ? String([face, style, isFanned]) : "back";
    if (wanted === this.#painted || (isCovered && face)) return;
    this.#painted = wanted;
    const side = face
      ? picture("card-front", faceSvg(face, style, isFanned))
      : h("div", { class: "card-back" });
    this.element.replaceChildren(side);
  }
}

/**
 * @param {Point} from
 * @param {Point} to
 * @returns {Keyframe[]}
 */
function turningFrames(from, to) {
  const [x, y] = [from.x + (to.x - from.x) * EDGE_ON_AT, from.y + (to.y - from.y) * EDGE_ON_AT];
  return [
    { transform: `${translate(from)} scale(1, 1)` },
    { transform: `${translate({ x, y })} scale(0.02, ${EDGE_ON_HEIGHT})`, easing: "ease-out" },
    { transform: `${translate(to)} scale(1, 1)` },
  ];
}
