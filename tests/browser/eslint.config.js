import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["static/js/vendor/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["static/offline-worker.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
