// Lays the stored theme's cloth before anything is painted, long before the engine has loaded.
// It also asks for the words that the page will want, so that they come with its code.
// A classic script, because modules run too late. The build writes CLOTHS and TAGS above this line.
/* global CLOTHS, TAGS */

/** @type {string | null} */
let chosenLanguage = null;

try {
  chosenLanguage = localStorage.getItem("baize.language");
  // See theme.js. Until that has run, the theme is in the save of release 1.0.
  const theme =
    localStorage.getItem("baize.theme") ??
    JSON.parse(localStorage.getItem("baize") ?? "").settings.theme;
  if (Object.hasOwn(CLOTHS, theme)) {
    document.documentElement.dataset.theme = theme;
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", CLOTHS[theme]);
  }
} catch {
  // Nothing readable is stored, so the default cloth is the right one.
}

const [language = "en"] = [chosenLanguage ?? "", ...navigator.languages].flatMap((wanted) =>
  TAGS.includes(wanted) ? wanted : TAGS.filter((tag) => tag.split("-")[0] === wanted.split("-")[0]),
);
const words = { rel: "modulepreload", href: `generated/locales/${language}/table.js` };
document.head.append(Object.assign(document.createElement("link"), words));
