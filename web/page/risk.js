// A browser may erase a site's data. This asks it not to, and knows when to tell the player.

/** @import { Host } from "../host/contract" */

/** In localStorage: when the player was last told. */
const TOLD = "baize.warned";
const QUIET_MS = 14 * 86_400_000;

const { userAgent } = navigator;
/** Every browser on an iPhone is, whatever its name. */
const isWebKit = /AppleWebKit/.test(userAgent) && !/Chrom(e|ium)\//.test(userAgent);
/** Firefox puts the question to the player. The others decide by themselves. */
const wouldPrompt = /Gecko\/\d/.test(userAgent);

/**
 * @param {boolean} isEmpty Whether the launch found nothing stored.
 * @returns {NonNullable<Host["risk"]>}
 */
export function watchRisk(isEmpty) {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  let toldAt = 0;

  function isTimeToTell() {
    const now = Date.now();
    try {
      toldAt = Number(localStorage.getItem(TOLD)) || toldAt;
    } catch {
      // Then it is once for each launch.
    }
    // Either way, since the clock may have been set back.
    if (Math.abs(now - toldAt) < QUIET_MS) return false;
    toldAt = now;
    try {
      localStorage.setItem(TOLD, String(now));
    } catch {
      // As above.
    }
    return true;
  }

  return async (moment) => {
    if (moment === "launch") {
      if (isInstalled) protect();
      // Installing from Safari copies only cookies. This launch stores a deal, so the next is not empty.
      return isInstalled && isWebKit && isEmpty ? "leftBehind" : null;
    }
    if (wouldPrompt || (await protect())) return null;
    // WebKit erases a site after seven days of use with no visit, but not an installed one.
    return isWebKit && !isInstalled && isTimeToTell() ? "mayBeErased" : null;
  };
}

/** Whether the browser agrees to keep the data. On plain HTTP it cannot be asked. */
const protect = async () => navigator.storage?.persist?.().catch(() => false);
