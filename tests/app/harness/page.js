// Functions that run inside the page, so none may use another.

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

export function hasCounted(movesBefore) {
  const moves = document.querySelector('body:not([data-busy]) [data-stat="moves"]');
  return moves !== null && moves.textContent !== movesBefore;
}

/** Each pile's face-up cards in alphabetical order, and a `?` for each face-down one. */
export function table() {
  const piles = {};
  for (const { dataset } of document.querySelectorAll("[data-at]")) {
    (piles[dataset.at] ??= []).push(dataset.card ?? "?");
  }
  Object.values(piles).forEach((cards) => cards.sort());
  return piles;
}

export function centreOfPile(pile) {
  const place = document.querySelector(`[data-pile="${pile}"]`);
  const { x, y, width, height } = place.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Where a card can be gripped, and how far it is from lying squarely on a pile's last card. */
export function dragOf(card, pile) {
  const box = (element) => element.getBoundingClientRect();
  const boxesIn = (pile) => [...document.querySelectorAll(`[data-at="${pile}"]`)].map(box);
  const element = document.querySelector(`[data-card="${card}"]`);
  if (!element) throw new Error(`${card} is not face up`);
  const held = box(element);
  const column = element.dataset.at.startsWith("t") ? boxesIn(element.dataset.at) : [];
  const coveredFrom = Math.min(held.bottom, ...column.map(({ y }) => y).filter((y) => y > held.y));
  const place = box(document.querySelector(`[data-pile="${pile}"]`));
  const last = boxesIn(pile).sort((a, b) => b.y - a.y)[0] ?? place;
  return {
    grip: { x: held.x + held.width / 2, y: (held.y + coveredFrom) / 2 },
    by: { x: last.x - held.x, y: last.y - held.y },
  };
}
