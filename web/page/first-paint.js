// Lays the stored theme's cloth before anything is painted, long before the engine has loaded.
// It also asks for the words that the page will want, so that they come with its code.
// The build makes it a classic script, because modules run too late, and writes in CLOTHS and TAGS.
/* global CLOTHS, TAGS */

import { rankLanguages } from "../../ui/text/choose.js";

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

const [language] = rankLanguages([chosenLanguage ?? [], navigator.languages].flat(), TAGS);
const words = { rel: "modulepreload", href: `generated/locales/${language}/table.js` };
document.head.append(Object.assign(document.createElement("link"), words));
