// Functions that run inside the page, so none may use another.

export * from "../../web/page.js";

export function watchErrors() {
  if (location.protocol !== "tauri:" || document.readyState === "loading") return false;
  const errors = (window.errorsSeen = []);
  addEventListener("error", ({ message }) => errors.push(message));
  // A refusal has a kind, and this is how the page comes to show it.
  addEventListener("unhandledrejection", ({ reason }) => reason?.kind || errors.push(`${reason}`));
  addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
  return true;
}

export function takeErrors() {
  return window.errorsSeen?.splice(0) ?? [];
}

export function nextPaint() {
  return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}

export function isShown(selector) {
  const isInSight = (element) =>
    element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
  return [...document.querySelectorAll(selector)].some(isInSight);
}

/** Where to click an element, or why it cannot be clicked yet. */
export async function clickPoint(selector) {
  const element = [...document.querySelectorAll(selector)].find((it) => it.getClientRects().length);
  if (!element || element.disabled) return `${selector} is not offered`;
  element.scrollIntoView({ block: "nearest" });
  const centre = () => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const before = centre();
  await new Promise(requestAnimationFrame);
  const { x, y } = centre();
  if (x !== before.x || y !== before.y) return `${selector} is moving`;
  return element.contains(document.elementFromPoint(x, y)) ? { x, y } : `${selector} is covered`;
}
