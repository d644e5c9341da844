// The piles' places on the cloth: their outlines, their marks and their names.

import { rankSvg, suitSvg } from "../art/index.js";
import { iconSvg } from "../controls/icons.js";
import { fill, h, picture, setAttribute } from "../core/dom.js";
import { tableRoles } from "../screen-reader/orca.js";
import { number } from "../text/format.js";
import { t } from "../text/index.js";
import { pileLabel } from "../text/table.js";

/** @import { PileView, TableView } from "../generated/engine" */
/** @import { Rect } from "./arrangement/measures.js" */
/** @import { PileLayout } from "./layout.js" */

/** On or beside a narrower card there is room for a figure alone. */
const NARROWEST_FOR_WORDS = { stock: 46, passes: 60, base: 36 };

/**
 * Places by margins, so that the element is no containing block and every card inside it keeps the
 * table's own coordinates and stacking order.
 * @param {HTMLElement} element
 * @param {Rect} rect
 */
export function placeAt(element, { x, y, width, height }) {
  const margin = `${y}px 0px 0px ${x}px`;
  Object.assign(element.style, { margin, width: `${width}px`, height: `${height}px` });
}

export class PileElement {
  mark = h("span", { class: "pile-mark", "aria-hidden": "true" });
  badge = h("span", { class: "pile-badge", "aria-hidden": "true" });
  /** What the mark was last drawn from. */
  drawn = "";

  /** @param {PileView} pile */
  constructor({ id, role }) {
    const badge = role === "stock" && this.badge;
    this.element = h("div", { class: "pile", "data-pile": id }, this.mark, badge);
  }

  /**
   * @param {PileLayout} pile
   * @param {TableView} table
   */
  draw({ view, slot, cards }, table) {
    placeAt(this.element, slot);
    const isButton = view.role === "stock" || view.cards.length === 0;
    setAttribute(this.element, "role", tableRoles()[isButton ? "pressable" : "pile"]);
    setAttribute(this.element, "tabindex", isButton && -1);
    setAttribute(this.element, "aria-label", pileLabel(view, table));

    const mark = markSvg(view, table);
    if (mark !== this.drawn) this.mark.innerHTML = this.drawn = mark;
    if (view.role !== "stock") return;
    const { x, y } = cards.at(-1) ?? slot;
    this.badge.style.transform = `translate(${x}px, ${y}px)`;
    const left =
      table.dealsLeft === null || slot.width < NARROWEST_FOR_WORDS.stock
        ? number(table.dealsLeft ?? cards.length)
        : t("table-deals-left", { deals: table.dealsLeft });
    const passes = table.passesLeft;
    // An empty stock has used up its pass.
    const toCome = (passes ?? 0) - Number(cards.length === 0);
    const lines = [
      passes !== null &&
        toCome > 0 &&
        (slot.width < NARROWEST_FOR_WORDS.passes
          ? `↻${number(toCome)}`
          : t("table-passes-left", { passes: toCome })),
      cards.length > 0 && left,
    ].filter((line) => line !== false);
    if (this.badge.textContent !== lines.join("")) {
      fill(this.badge, ...lines.map((line) => h("span", { dir: "auto" }, line)));
    }
    this.badge.hidden = lines.length === 0;
  }
}

/**
 * @param {PileView} pile
 * @param {TableView} table
 */
function markSvg({ role, suit, takes }, table) {
  if (takes) return rankSvg(takes) + (suit ? suitSvg(suit) : "");
  const hasWaste = table.piles.some((pile) => pile.role === "waste" && pile.cards.length > 0);
  return role === "stock" ? iconSvg(hasWaste && table.passesLeft !== 1 ? "restart" : "spent") : "";
}

/**
 * The base rank and the order that follows from it, always in view.
 * @param {HTMLElement} element
 * @param {string[] | null} order
 * @param {Rect | null} rect
 * @param {number} cardWidth
 */
export function drawLegend(element, order, rect, cardWidth) {
  element.hidden = !order || !rect;
  if (!order || !rect) return;
  placeAt(element, rect);
  element.classList.toggle("is-tall", rect.height > rect.width);
  element.classList.toggle("is-wordless", cardWidth < NARROWEST_FOR_WORDS.base);
  const label = t("table-rank-order", { base: order[0], ranks: order });
  if (element.getAttribute("aria-label") === label) return;
  element.setAttribute("aria-label", label);
  const [base, ...rest] = order.map((rank) => picture("legend-rank", rankSvg(rank)));
  fill(
    element,
    h("span", { class: "legend-base" }, h("span", {}, t("table-base")), base),
    h("span", { class: "legend-order" }, ...rest),
  );
}
