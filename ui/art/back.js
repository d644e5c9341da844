/** @param {string} theme */
export function backSvg(theme) {
  const field = theme === "baize" ? "#8c1f2f" : "#1f3a68";
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140" aria-hidden="true"><rect width="100" height="140" rx="7" fill="#fdfaf2"/><rect x="3" y="3" width="94" height="134" rx="4.5" fill="${field}"/></svg>`;
}
