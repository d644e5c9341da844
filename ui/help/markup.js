// Small builders that the Help's pages and figures share.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
export function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/**
 * @param {string} className
 * @param {string} svg markup from the art folder, never text from elsewhere
 */
export function artwork(className, svg) {
  const node = element("div", { class: className });
  node.innerHTML = svg;
  return node;
}
