import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      // Python bundles these modules, and reads only these forms.
      "no-inline-comments": "error",
      "no-restricted-syntax": [
        "error",
        "ImportExpression",
        "ImportDefaultSpecifier",
        "ExportDefaultDeclaration",
        "ExportAllDeclaration",
        "ExportSpecifier",
        "ExportNamedDeclaration > VariableDeclaration[kind!='const']",
      ],
    },
  },
];
