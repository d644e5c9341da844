import { notify } from "../notices/notify.js";
import { t } from "../text/index.js";

/** @import { Host } from "../host/contract" */

/** @param {Host} host */
export const shareLabel = (host) => (host.share ? t("win-share") : t("win-copy"));

/**
 * Offers text to the system's share sheet, or copies it where there is none.
 * @type {(host: Host, words: string) => Promise<unknown>}
 */
export const share = (host, words) => host.share?.(words).catch(() => copy(words)) ?? copy(words);

/**
 * Copies text, and says whether that worked.
 * @param {string} words
 */
export async function copy(words) {
  const isCopied = copyByCommand(words) || (await copyByPromise(words));
  if (isCopied) notify(t("notice-copied"));
  else notify(t("notice-not-copied", { text: words }), { stays: true });
}

/**
 * The older way, which needs neither a permission nor a secure address.
 * @param {string} words
 */
function copyByCommand(words) {
  let isCopied = false;
  /** @param {ClipboardEvent} event */
  const supply = (event) => {
    event.preventDefault();
    event.clipboardData?.setData("text/plain", words);
    isCopied = event.clipboardData !== null;
  };
  document.addEventListener("copy", supply);
  document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return isCopied;
}

/** @param {string} words */
async function copyByPromise(words) {
  try {
    await navigator.clipboard.writeText(words);
    return true;
  } catch {
    return false;
  }
}
