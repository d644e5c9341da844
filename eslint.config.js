import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";

import oldestCss from "./scripts/lib/minimums/css.js";
import oldestJs from "./scripts/lib/minimums/js.js";

/** Holds the page to the browsers that `browserslist` in package.json names. */
const minimums = { rules: { css: oldestCss, js: oldestJs } };
/** What an older browser may ignore at no cost to play. */
const OPTIONAL_CSS = [
  ...["-webkit-tap-highlight-color", "-webkit-touch-callout", "text-size-adjust"],
  ...[
    "align-content",
    "cursor",
    "overscroll-behavior",
    "scrollbar-color",
    "scrollbar-width",
    "text-wrap",
  ],
  ...["forced-colors", "forced-color-adjust"],
];
/** What the page uses only after looking for it. */
const OPTIONAL_JS = [
  ...["navigator.share", "share()", "getWeekInfo()"],
  ...["document.fullscreenElement", "document.exitFullscreen", "requestFullscreen()"],
];
/** Methods of our own, which share their names with new ones of the browsers'. */
const OWN_METHODS = ["draw()", "drop()"];

const TOP_LEVEL = ":matches(Program, Program > ExportNamedDeclaration) > VariableDeclaration";
const CHANGEABLE = [
  "NewExpression",
  "ArrayExpression[elements.length=0]",
  "CallExpression[callee.name=/^(h|byId)$/]",
];

export default [
  { ignores: ["dist", "**/target", "src-tauri/gen"] },
  {
    files: ["**/*.js"],
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["{ui,web}/**/*.js"],
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
  },
  {
    files: ["{ui,web}/**/*.js"],
    ignores: ["web/build/**"],
    languageOptions: { ecmaVersion: 2022 },
    plugins: { minimums },
    rules: { "minimums/js": ["error", [...OPTIONAL_JS, ...OWN_METHODS]] },
  },
  {
    files: ["ui/**/*.css"],
    language: "css/css",
    plugins: { css, minimums },
    rules: { "minimums/css": ["error", OPTIONAL_CSS] },
  },
  {
    // These run where nothing else can.
    files: ["ui/too-old/*.js", "ui/generated/too-old.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { Uint8Array: "readonly" } },
    // In ES5 a `catch` must name what it catches.
    rules: { "no-var": "off", "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  {
    // The page's state is passed (ui/core/state.js), and its elements and words are made when drawn.
    files: ["ui/**/*.js"],
    ignores: ["ui/text/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: `${TOP_LEVEL}[kind="let"]`,
          message: "Keep this in the state, or in the function that needs it.",
        },
        {
          selector: `${TOP_LEVEL} > VariableDeclarator > :matches(${CHANGEABLE}).init`,
          message: "A module holds no collection or element of its own.",
        },
      ],
    },
  },
  {
    // These run in Node, and hand functions to a page.
    files: ["{benches,tests,scripts}/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
