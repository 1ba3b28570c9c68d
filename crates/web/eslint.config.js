import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-unused-vars": ["error", { caughtErrorsIgnorePattern: "^_" }] } },
  // QR codes often open in an app's own older browser.
  { files: ["page/**"], languageOptions: { ecmaVersion: 2018, globals: globals.browser } },
  // Some of the tests' functions run in the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
