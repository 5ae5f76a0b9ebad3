import js from "@eslint/js";
import globals from "globals";

/** What data/viewer.js gives to the scripts that follow it. */
const viewer = { element: "readonly", Lattice: "readonly", pixelsOf: "readonly", copyText: "readonly" };

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["data/**", "src/web/**"], languageOptions: { globals: globals.browser } },
  { files: ["data/viewer*.js"], languageOptions: { sourceType: "script" } },
  { files: ["data/viewer-page.js"], languageOptions: { globals: viewer } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
