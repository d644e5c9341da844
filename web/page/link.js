// Deals and games as addresses, such as `?game=klondike-3&deal=2026`. See docs/web.md.

const KEYS = /^(game|deal|day|deck|passes|scoring|moves|beat|play)$/i;

export const hasLink = () => location.search !== "" && history.state?.query !== location.search;

/**
 * Gives the address's query once, so that a reload neither redeals nor repeats a message. Baize's
 * own keys are dropped from the address; any others may be the site's.
 */
export function takeLink() {
  if (!hasLink()) return "";
  const address = new URL(location.href);
  const query = address.search;
  const keys = [...address.searchParams.keys()].filter((key) => KEYS.test(key));
  keys.forEach((key) => address.searchParams.delete(key));
  history.replaceState({ query: address.search }, "", address);
  return query;
}
