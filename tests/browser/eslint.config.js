import js from "@eslint/js";
import globals from "globals";

/** Each of these would turn text into markup. */
const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property }));
/** Each of these is missing on a plain-HTTP address on the LAN. */
const secureOnly = ["clipboard", "subtle", "randomUUID", "serviceWorker", "wakeLock"].map(
  (property) => ({ property }),
);

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "prefer-const": ["error", { destructuring: "all" }],
      "no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: ["src/web/page/**"],
    languageOptions: { globals: globals.browser },
    rules: { "no-restricted-properties": ["error", ...markup, ...secureOnly] },
  },
  {
    // The site is always a secure page.
    files: ["src/web/page/site/**"],
    languageOptions: { globals: { WORKER_URL: "readonly", HAS_RELAY: "readonly" } },
    rules: { "no-restricted-properties": ["error", ...markup] },
  },
  {
    files: ["src/web/site/worker/**"],
    languageOptions: {
      globals: {
        ...globals.worker,
        LAZY_FILES: "readonly",
        PROGRAM_URL: "readonly",
        PROGRAM_LAYOUT: "readonly",
        RELAY: "readonly",
        SITE: "readonly",
      },
    },
  },
  { files: ["tools/**"], languageOptions: { globals: globals.node } },
  {
    // Tests also hold functions that are sent to the browser.
    files: ["tests/browser/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
