// Draws a scene with the deck's own cards, on the cloth of the theme in use.

import { faceSvg, rankSvg } from "../art/index.js";
import { h, picture } from "../core/dom.js";
import { t } from "../text/index.js";
import { CARD_HEIGHT, LABEL_HEIGHT, SCENES } from "./scenes.js";

/** @typedef {import("./scenes.js").Piece} Piece */
/** @typedef {{ scene: import("./scenes.js").Scene, shows: string, caption: string }} Figure */

const ARROW =
  '<svg viewBox="0 0 100 140" aria-hidden="true"><path d="M22 70H76M58 52L76 70L58 88"/></svg>';

/** @param {Piece} piece */
function pieceElement(piece) {
  if (piece.kind === "label")
    return h("div", { class: "help-label", "data-names": piece.name }, t(`label-${piece.name}`));
  const { kind, value = "", ringed } = piece;
  switch (kind) {
    case "card":
      return picture(ringed ? "help-card help-ringed" : "help-card", faceSvg(value, "compact"));
    case "back":
      return h("div", { class: "help-card help-back" });
    case "slot":
      return picture("help-slot", value && rankSvg(value));
    case "arrow":
      return picture("help-arrow", ARROW);
  }
}

/** @param {Figure} figure */
export function figureElement({ scene: name, shows, caption }) {
  const pieces = SCENES[name];
  const width = Math.max(...pieces.map((piece) => piece.x + (piece.width ?? 1)));
  const height = Math.max(...pieces.map((piece) => piece.y + CARD_HEIGHT));
  const scene = h("div", { class: "help-scene", role: "img", "aria-label": shows, dir: "ltr" });
  scene.style.setProperty("--scene-width", String(width));
  scene.style.setProperty("--scene-height", String(height));
  for (const piece of pieces) {
    const node = pieceElement(piece);
    node.style.left = `${(100 * piece.x) / width}%`;
    node.style.top = `${(100 * piece.y) / height}%`;
    node.style.width = `${(100 * (piece.width ?? 1)) / width}%`;
    node.style.height = `${(100 * (piece.kind === "label" ? LABEL_HEIGHT : CARD_HEIGHT)) / height}%`;
    scene.append(node);
  }
  return h("figure", {}, h("div", { class: "help-cloth" }, scene), h("figcaption", {}, caption));
}
