// Stands in for release 1.0: format 1 in localStorage, each save naming its ancestors.

import { Engine } from "./engine.js";

export class Release {
  engine = new Engine();
  #lineage = [];
  #latest;

  /** What localStorage holds after a save. */
  save() {
    const { settings, seat, games } = JSON.parse(this.engine.save().baize);
    for (const [game, { regular, daily, statistics, daysWon }] of Object.entries(games)) {
      games[game] = { regular, daily, statistics, daysWon };
    }
    const lineage = [Math.floor(Math.random() * 2 ** 32), ...this.#lineage].slice(0, 16);
    const file = {
      format: "baize",
      version: 1,
      settings,
      seat,
      games,
      beforeImport: null,
      lineage,
    };
    const previous = this.#latest && { "baize.previous": this.#latest };
    [this.#lineage, this.#latest] = [lineage, JSON.stringify(file)];
    return { baize: this.#latest, ...previous };
  }

  /** Saves from a page of the app's origin. */
  saveIn(page) {
    return page.evaluate((items) => void Object.assign(localStorage, items), this.save());
  }
}
