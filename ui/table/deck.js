// The cards' sprites, and what they have to settle among themselves.

import { Sprite } from "./sprite.js";

export class Deck {
  /** @type {Sprite[]} By card id. */
  sprites = [];
  #takeOffs = 0;
  #isPaintDue = false;

  /** @param {(flight: Promise<unknown>) => Promise<unknown>} track Is told of every glide. */
  constructor(track) {
    this.track = track;
  }

  /** @param {number} count How many cards the table has. */
  setCount(count) {
    while (this.sprites.length < count) this.sprites.push(new Sprite(this));
    for (const sprite of this.sprites.splice(count)) {
      // Ends any flight, which the page would wait for.
      sprite.put({});
      sprite.element.remove();
    }
  }

  /** Settles when no card is gliding. */
  landed() {
    return Promise.allSettled(this.sprites.map(({ flight }) => flight?.landed));
  }

  /** Counts take-offs, so that a later one passes over an earlier. */
  nextAltitude() {
    if (!this.sprites.some((sprite) => sprite.isGliding)) this.#takeOffs = 0;
    return this.#takeOffs++;
  }

  paintSoon() {
    if (!this.#isPaintDue) queueMicrotask(() => this.#paint());
    this.#isPaintDue = true;
  }

  /** A card that lies squarely under another is not drawn, which is about half the deck. */
  #paint() {
    this.#isPaintDue = false;
    const taken = new Set();
    for (const sprite of [...this.sprites].sort((a, b) => b.pose.z - a.pose.z)) {
      const place = sprite.isGliding ? sprite : `${sprite.pose.x} ${sprite.pose.y}`;
      sprite.paint(taken.has(place));
      taken.add(place);
    }
  }
}
