// The seen cards of the stock, in drawing order, with those that draws can reach lit.

import { rankSvg, suitSvg } from "../art/index.js";
import { byId, fill, h, picture, setAttribute } from "../core/dom.js";
import { loadStyles } from "../core/load.js";
import { sentences, t } from "../text/index.js";

/** @import { State } from "../core/state.js" */
/** @import { MappedCard, StockMap } from "../generated/engine" */

/** @type {(card: MappedCard, isOnTop: boolean) => HTMLElement} */
function mapped({ face, inReach }, isOnTop) {
  const element = face
    ? picture(`mapped art-suit-${face[1]}`, rankSvg(face[0]) + suitSvg(face[1]))
    : h("span", { class: "mapped is-unseen" });
  setAttribute(element, "data-face", face);
  element.classList.toggle("is-out-of-reach", !inReach);
  element.classList.toggle("is-on-top", isOnTop);
  return element;
}

/** @param {StockMap} map */
function inWords({ groups, drawn }) {
  const all = groups.flat();
  const fromTop = [...all.slice(Math.max(drawn - 1, 0)), ...all.slice(0, Math.max(drawn - 1, 0))];
  const cards = fromTop.flatMap(({ face, inReach }) => (inReach && face) || []);
  return sentences(t("stock-map"), cards.length > 0 && t("stock-map.reach", { cards }));
}

/**
 * @param {State} state
 * @param {() => unknown} isWanted
 */
export async function mount(state, isWanted) {
  await loadStyles(state, "stock-map");
  const element = byId("stock-map");
  let drawn = "";
  return () => {
    const map = isWanted() ? (state.preview ?? state.view.table).stockMap : null;
    const key = JSON.stringify([map, document.documentElement.lang]);
    if (key === drawn) return;
    drawn = key;
    element.hidden = !map;
    if (!map) return;
    let place = 0;
    const group = (/** @type {MappedCard[]} */ cards) =>
      h("span", {}, ...cards.map((card) => mapped(card, ++place === map.drawn)));
    setAttribute(fill(element, ...map.groups.map(group)), "aria-label", inWords(map));
    setAttribute(element, "title", t("stock-map"));
  };
}
