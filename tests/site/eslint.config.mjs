import js from "@eslint/js";

export default [
  js.configs.recommended,
  // TypeScript finds undefined names, and knows which names the scripts share.
  { rules: { "no-undef": "off", "no-var": "error", "prefer-const": "error", eqeqeq: "error" } },
  {
    files: ["src/**/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-unused-vars": ["error", { vars: "local" }] },
  },
  // Chromium 86, which some schools still have, lacks these.
  {
    files: ["src/site/player/**/*.js"],
    rules: { "no-restricted-syntax": ["error", "MemberExpression[computed=false][property.name=/^(at|hasOwn)$/]"] },
  },
];
