// Keeping the player's place in something that is built afresh.

const CONTROLS = "button, input, [tabindex]";

/**
 * Carries the scroll, the focus and any half-typed text across `rebuild`.
 * @param {HTMLElement} element
 * @param {() => void} rebuild
 */
export function keepingPlace(element, rebuild) {
  const controls = () => /** @type {HTMLElement[]} */ ([...element.querySelectorAll(CONTROLS)]);
  const fields = () => [...element.querySelectorAll("input")].filter(({ type }) => type === "text");
  const { scrollTop } = element;
  const focused = controls().findIndex((control) => control === document.activeElement);
  const typed = new Map(fields().map(({ id, value }) => [id, value]));
  rebuild();
  for (const field of fields()) field.value = typed.get(field.id) ?? field.value;
  if (focused >= 0) (controls()[focused] ?? controls().at(-1))?.focus({ preventScroll: true });
  element.scrollTop = scrollTop;
}
