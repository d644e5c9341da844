export const isTableLaid = () => document.querySelector("[data-at]") !== null;

/**
 * Settles once cards are on the screen. Work that waits for it takes nothing from the launch.
 * @returns {Promise<void>}
 */
export function whenTableIsDrawn() {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!isTableLaid()) return;
      observer.disconnect();
      // A hidden tab has no frames.
      if (document.hidden) resolve();
      else requestAnimationFrame(() => setTimeout(resolve));
      document.addEventListener("visibilitychange", () => resolve(), { once: true });
    });
    observer.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ["data-at"],
    });
  });
}
