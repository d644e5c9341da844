// Matches the player's languages to Baize's. The web app's build also copies this into its first
// paint and its service worker, so it imports nothing and touches no document.

/**
 * Some Linux systems give tags such as `en-US@posix`, at which `Intl` throws. Those are trimmed, and
 * any that still make no sense are left out.
 * @param {readonly string[]} tags
 */
export const localesOf = (tags) =>
  tags.flatMap((tag) => {
    try {
      return [new Intl.Locale(tag.split(/[.@]/)[0].replaceAll("_", "-"))];
    } catch {
      return [];
    }
  });

/**
 * Whether they are one language in one script, as zh-CN and zh-Hans are, but not zh-HK.
 * @param {Intl.Locale} one
 * @param {Intl.Locale} other
 */
export const readAlike = (one, other) =>
  one.language === other.language && one.maximize().script === other.maximize().script;

/**
 * Those of `tags` that suit the player, best first. English is always among them.
 * @param {readonly string[]} preferences
 * @param {readonly string[]} tags
 */
export function rankLanguages(preferences, tags) {
  const offered = tags.map((tag) => ({ tag, locale: new Intl.Locale(tag) }));
  const matches = localesOf(preferences).flatMap((wanted) => {
    const alike = offered.filter(({ locale }) => readAlike(locale, wanted));
    const local = alike.find(({ locale }) => locale.maximize().region === wanted.maximize().region);
    return (local ?? alike[0])?.tag ?? [];
  });
  return [...new Set([...matches, "en"])];
}
