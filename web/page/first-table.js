/**
 * Holds work back until the first table is on the screen, so that it takes nothing from the launch.
 * @param {() => void} work
 */
export function afterFirstTable(work) {
  const observer = new MutationObserver(() => {
    if (document.body.hasAttribute("data-busy")) return;
    observer.disconnect();
    // A hidden tab has no frames.
    if (document.hidden) work();
    else requestAnimationFrame(() => setTimeout(work));
  });
  observer.observe(document.body, { attributeFilter: ["data-busy"] });
}
