// The cards as small bitmaps, which a canvas can draw by the hundred in a frame.

import { faceSvg } from "../art/index.js";
import { h, picture } from "../core/dom.js";

/** @import { Layout } from "../table/layout.js" */

/** An image is out of the page's styles' reach, so it takes these along as attributes. */
const PAINT = ["fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin", "color"];

/**
 * @param {string[]} faces
 * @param {Layout} layout
 * @param {number} dots To a pixel.
 */
export async function stampsOf(faces, { card, style }, dots) {
  const [width, height] = [card.width, card.height].map((length) => Math.round(length * dots));
  const distinct = [...new Set(faces)];
  const models = h(
    "div",
    { hidden: true },
    ...distinct.map((it) => picture("", faceSvg(it, style))),
  );
  document.body.append(models);
  const sources = [...models.querySelectorAll("svg")].map((svg) => standalone(svg, width, height));
  models.remove();

  const stamps = await Promise.all(
    sources.map(async (src) => {
      const image = h("img", { src });
      await image.decode();
      const canvas = h("canvas", { width, height });
      canvas.getContext("2d")?.drawImage(image, 0, 0);
      return canvas;
    }),
  );
  return faces.map((face) => stamps[distinct.indexOf(face)]);
}

/** @type {(svg: SVGSVGElement, width: number, height: number) => string} */
function standalone(svg, width, height) {
  // Painted on a copy, since each change to the page would have its styles worked out afresh.
  const copy = /** @type {SVGSVGElement} */ (svg.cloneNode(true));
  const [parts, copies] = [svg, copy].map((root) => [root, ...root.querySelectorAll("*")]);
  parts.forEach((part, i) => {
    const style = getComputedStyle(part);
    for (const name of PAINT) copies[i].setAttribute(name, style.getPropertyValue(name));
  });
  const paper = getComputedStyle(svg).getPropertyValue("--paper");
  copy.insertAdjacentHTML(
    "afterbegin",
    `<rect x="0.7" y="0.7" width="98.6" height="138.6" rx="7" fill="${paper}" stroke="#555" stroke-width="1.4"/>`,
  );
  copy.setAttribute("width", String(width));
  copy.setAttribute("height", String(height));
  return `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
}
