// `body[data-busy]`: present while a command is in flight or cards glide.

let holders = 0;

/**
 * Keeps the page marked busy until `work` settles.
 * @template T
 * @param {Promise<T>} work
 */
export function whileBusy(work) {
  if (holders++ === 0) document.body.toggleAttribute("data-busy", true);
  return work.finally(() => {
    if (--holders === 0) document.body.toggleAttribute("data-busy", false);
  });
}

export const isBusy = () => holders > 0;
