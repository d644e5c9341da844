// Shortcuts are named by Latin letters, and must work on keyboards that have none.

/**
 * A key's own name in lower case, or where that is not Latin, the name of the key in its place.
 * @param {KeyboardEvent} event
 */
export function latinKey({ key, code, shiftKey }) {
  // An input method hides which key it took.
  if (/^[ -~]+$/.test(key) && key !== "Process") return key.toLowerCase();
  if (code === "Slash" && shiftKey) return "?";
  return code === "Space" ? " " : code.replace(/^(Key|Digit)/, "").toLowerCase();
}
