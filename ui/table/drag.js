// A run being carried. Pointer events only record where it is; one animation frame draws it.

import { sound } from "../core/sound.js";
import { settle } from "./board.js";
import { dropUnder, pilesUnder } from "./hit.js";
import { cardAt, runFrom } from "./lookup.js";
import { endOf, wear } from "./marks.js";
import { explain, letGo, pickUp, play } from "./moves.js";

/** @import { State } from "../core/state.js" */
/** @import { DropView } from "../generated/engine" */
/** @import { Point, Rect } from "./arrangement/measures.js" */
/** @import { Spot } from "./layout.js" */

const DRAG_Z = 1000;

export class Drag {
  /** @type {Point} */
  offset = { x: 0, y: 0 };
  frame = 0;

  /**
   * Picks a card up, if it can be.
   * @param {State} state
   * @param {Spot} spot
   */
  static start(state, spot) {
    const held = pickUp(state, spot);
    return held && new Drag(state, spot, held.lift.drops);
  }

  /**
   * @param {State} state
   * @param {Spot} spot
   * @param {DropView[]} drops
   */
  constructor(state, spot, drops) {
    this.state = state;
    this.drops = drops;
    this.run = runFrom(state.board, spot);
    /** @type {Rect[]} */
    this.homes = state.board.layout.piles.get(spot.pile)?.cards.slice(spot.index) ?? [];
    this.run.forEach(({ element }) => element.classList.add("is-dragged"));
    sound(state, "lift");
  }

  /** @param {Point} offset How far the pointer is from where it went down. */
  moveBy(offset) {
    this.offset = offset;
    this.frame ||= requestAnimationFrame(() => this.#draw());
  }

  /** Lands the run on the ringed pile that it overlaps most, or returns it. */
  async drop() {
    this.#draw();
    const drop = this.#dropUnder();
    if (!drop) return this.#refuse();
    await play(this.state, drop.move).catch((failure) => {
      settle(this.state.board);
      throw failure;
    });
  }

  async #refuse() {
    const [{ board, held }, [home]] = [this.state, this.homes];
    const card = held ? cardAt(board, held.spot) : undefined;
    const [pile] = pilesUnder(board.layout, this.#carried(home), home);
    this.cancel();
    if (pile) await explain(this.state, card, pile);
  }

  cancel() {
    this.abandon();
    settle(this.state.board);
  }

  /** Ends the drag when the table is about to be drawn anyway. */
  abandon() {
    cancelAnimationFrame(this.frame);
    letGo(this.state);
  }

  #draw() {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    this.run.forEach((sprite, i) => {
      const { x, y } = this.#carried(this.homes[i]);
      sprite.put({ x, y, z: DRAG_Z + i });
    });
    const drop = this.#dropUnder();
    const { board } = this.state;
    wear(board, "is-nearest", drop ? [endOf(board, drop.pile)] : []);
  }

  /** @param {Rect} home */
  #carried(home) {
    return { ...home, x: home.x + this.offset.x, y: home.y + this.offset.y };
  }

  #dropUnder() {
    const { layout } = this.state.board;
    return dropUnder(layout, this.drops, this.#carried(this.homes[0]), this.homes[0]);
  }
}
