// Fetches what the table itself does not need.

import { NotLoaded } from "../text/trouble.js";
import { h } from "./dom.js";

/** @import { Parts } from "../parts.js" */
/** @import { State } from "./state.js" */

/**
 * @template {keyof Parts} Name
 * @param {State} state
 * @param {Name} name
 */
export const loadPart = (state, name) =>
  /** @type {Promise<Awaited<ReturnType<Parts[Name]>>>} */ (
    state.parts[name]().catch((cause) => Promise.reject(new NotLoaded(name, { cause })))
  );

/**
 * @param {State} state
 * @param {string} name
 */
export function loadStyles({ styles }, name) {
  if (!styles.has(name)) {
    const link = h("link", { rel: "stylesheet", href: `styles/${name}.css` });
    const loading = new Promise((resolve, reject) => {
      link.onload = resolve;
      link.onerror = () => {
        styles.delete(name);
        link.remove();
        reject(new NotLoaded(link.href));
      };
    });
    styles.set(name, loading);
    document.head.append(link);
  }
  return styles.get(name);
}
