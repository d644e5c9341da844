/**
 * Holds work back until the first table is on the screen, so that it takes nothing from the launch.
 * @param {() => void} work
 */
export function afterFirstTable(work) {
  const observer = new MutationObserver(() => {
    if (!document.querySelector("[data-at]")) return;
    observer.disconnect();
    // A hidden tab has no frames.
    if (document.hidden) work();
    else requestAnimationFrame(() => setTimeout(work));
  });
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-at"] });
}
