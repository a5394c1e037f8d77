// Run from the repository's root: the paths below are relative to it.

import js from "@eslint/js";
import globals from "globals";

const MARKUP_SINKS = "/^(innerHTML|outerHTML|insertAdjacentHTML|setHTMLUnsafe|srcdoc)$/";

export default [
  { ignores: ["clients/web/client.js"] },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2023, globals: globals.browser },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      complexity: ["error", 14],
      eqeqeq: "error",
      "max-lines": ["error", 300],
      "max-lines-per-function": ["error", 45],
      "no-console": "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: `MemberExpression[property.name=${MARKUP_SINKS}]`,
          message: "Build elements with lib/dom.js, so that people's text stays text.",
        },
      ],
    },
  },
  { files: ["clients/web/i18n/fr.js"], rules: { "max-lines": "off" } },
  { files: ["tests/{web,compatibility}/*.js"], languageOptions: { globals: globals.node } },
  { files: ["service/**/*.js"], languageOptions: { sourceType: "script" } },
  {
    files: ["loadtests/**/*.js"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
  },
];
