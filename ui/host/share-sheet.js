// The share sheet that a browser or a web view offers, for both hosts.

/** @import { Host } from "./contract" */

/** @returns {Host["share"]} */
export function shareSheet() {
  if (!("share" in navigator)) return null;
  return (text) =>
    navigator.share({ text }).catch((error) => {
      // The player closed the sheet.
      if (error.name !== "AbortError") throw error;
    });
}
