// Runs in the page, and so may use nothing outside itself.

/** Names each text that is cut off, lies on another, spills out of its control, or is under 12 px. */
export function misfitWords(isTextLarge) {
  const layer = document.querySelector("dialog[open]") ?? document.body;
  const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  const [found, lines] = [[], []];
  const FRAMES =
    "button, label, th, td, .notice, .win, .figures > div, .help-cloth, .panel-body, #tray, #strip, #status, body";
  const SURFACES =
    ".notice, .win, #strip, #tray, .panel-body, .coach-words, .coach-tries, .review-words, .preview-badge, #table";
  while (walker.nextNode()) {
    const { data, parentElement: owner } = walker.currentNode;
    if (!data.trim() || !owner.checkVisibility({ visibilityProperty: true })) continue;
    if (owner.closest(".unseen") || owner.getBoundingClientRect().width === 0) continue;
    const { fontSize } = getComputedStyle(owner);
    if (parseFloat(fontSize) < 12) found.push(`small: ${data}`);
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const frame = owner.closest(FRAMES).getBoundingClientRect();
    const scrolls =
      owner.closest(".panel-body, .coach-words, .coach-tries, .review-words") ??
      (isTextLarge && owner.closest(".notice, .win, #strip, #tray"));
    for (const { left, right, top, height } of range.getClientRects()) {
      // A font's line is taller than its letters.
      const middle = top + height / 2;
      const [above, below] = [-1, 1].map((side) => middle + side * 0.35 * parseFloat(fontSize));
      const isOut =
        left < Math.max(frame.left, 0) - 1 ||
        right > Math.min(frame.right, innerWidth) + 1 ||
        (!scrolls &&
          (above < Math.max(frame.top, 0) || below > Math.min(frame.bottom, innerHeight)));
      if (isOut && data.trim()) found.push(`cut: ${data}`);
      lines.push({ data, left, right, above, below, surface: owner.closest(SURFACES) });
    }
  }
  lines.forEach((a, i) => {
    const meets = (b) =>
      a.surface === b.surface &&
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.below, b.below) > Math.max(a.above, b.above);
    const other = lines.slice(i + 1).find(meets);
    if (other) found.push(`overlap: ${a.data} / ${other.data}`);
  });
  for (const control of layer.querySelectorAll("button")) {
    const { left, right, width } = control.getBoundingClientRect();
    if (width > 0 && (left < -1 || right > innerWidth + 1))
      found.push(`off screen: ${control.ariaLabel ?? control.innerText}`);
  }
  return [...new Set(found)];
}
