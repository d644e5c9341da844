// Reads the table from inside the page, in the browser and in the app. No function may use another.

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

/**
 * The points of a drag that lays a card squarely on a pile's last card. The first is the grip: the
 * middle of the part that no later card covers.
 */
export function dragOf({ card, pile, steps = 1 }) {
  const box = (element) => element.getBoundingClientRect();
  const boxesIn = (pile) => [...document.querySelectorAll(`[data-at="${pile}"]`)].map(box);
  // Where faces repeat, the card comes after its column, as in `t3:7S`.
  const [face, from] = card.split(":").reverse();
  const inPile = from ? `[data-at="${from}"]` : "";
  const element = [...document.querySelectorAll(`${inPile}[data-card="${face}"]`)].at(-1);
  if (!element) throw new Error(`${card} is not face up`);
  pile ??= element.dataset.at;
  const held = box(element);
  const column = element.dataset.at.startsWith("t") ? boxesIn(element.dataset.at) : [];
  const coveredFrom = Math.min(held.bottom, ...column.map(({ y }) => y).filter((y) => y > held.y));
  const place = box(document.querySelector(`[data-pile="${pile}"]`));
  const last = boxesIn(pile).sort((a, b) => b.y - a.y)[0] ?? place;
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: held.x + held.width / 2 + ((last.x - held.x) * step) / steps,
    y: (held.y + coveredFrom) / 2 + ((last.y - held.y) * step) / steps,
  }));
}

/** What the web app's database holds by key: all of it, or one key. */
export async function records(only) {
  const result = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const database = await result(indexedDB.open("baize"));
  const store = database.transaction("saves").objectStore("saves");
  const [keys, texts] = await Promise.all([store.getAllKeys(only), store.getAll(only)].map(result));
  database.close();
  return Object.fromEntries(keys.map((key, place) => [key, texts[place]]));
}

/** Notes when the first table is in the document, and when the frame that shows it is done. */
export function noteFirstTable() {
  window.firstTable = new Promise((resolve) => {
    const afterFrame = () => setTimeout(() => resolve(performance.now()));
    new MutationObserver((_, observer) => {
      if (!document.querySelector("[data-at]")) return;
      observer.disconnect();
      window.tableLaidAt = performance.now();
      requestAnimationFrame(afterFrame);
    }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-at"] });
  });
}
