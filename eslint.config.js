import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "**/target", "src-tauri/gen"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["ui/**", "web/**"],
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
  },
  {
    // These run in Node, and hand functions to a page.
    files: ["benches/**", "tests/**", "scripts/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
