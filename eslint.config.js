import js from "@eslint/js";
import markdown from "@eslint/markdown";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";
import { cellGlobals, cells } from "./scripts/lint-cells.js";

/** The members of Math whose results the language leaves to the engine. */
const UNPORTABLE = `sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp expm1
  log log2 log10 log1p pow hypot cbrt random`.split(/\s+/);
const PORTABLE = "Its last bits differ between engines: use src/sim/core/math.";
const NEVER = "“Never” is not a number: compare with the functions of wrenchbench/findings.";

const forbid = (...patterns) => ({ "no-restricted-imports": ["error", { patterns }] });
const layers = (...names) => ({
  regex: `^(\\.\\./)+(${names.join("|")})/`,
  message: "Imports run one way: sim ← data ← view, site and cli.",
});
const disk = { regex: "^node:|/node/", message: "This code runs in the browser too." };
const outsideStudy = {
  regex: "^\\.\\./|^wrenchbench:",
  message: "A study imports only its own folder, libraries, and wrenchbench's public entries, as a user's does.",
};
const pageKit = { regex: "^wrenchbench/page$", allowTypeImports: true, message: "Findings run in Node too." };
/** The code of a study's page, as scripts/lint-cells.js hands it over. */
const CELLS = "experiments/**/*.md/*.ts";

export default defineConfig(
  { ignores: ["dist", "lib", ".wrenchbench"] },
  { files: ["**/*.{js,mjs,ts}"], extends: [js.configs.recommended, ts.configs.strict] },
  {
    files: ["src/**/*.ts", "experiments/**/*.ts", "bench/**/*.ts", "scripts/*.ts"],
    ignores: ["**/*.test.ts", CELLS],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/explicit-module-boundary-types": "error",
    },
  },
  // The compiler checks the names in these, and knows Node's.
  { files: ["bin/*.js"], rules: { "no-undef": "off" } },
  { files: ["test/**", "**/*.test.ts"], rules: { "@typescript-eslint/no-non-null-assertion": "off" } },
  {
    files: ["src/sim/**"],
    rules: {
      ...forbid(layers("data", "view", "site", "cli", "catalog"), {
        regex: "^(?!\\.|zod$|@stdlib/|pure-rand/|fastest-levenshtein$)",
        message: "The core imports only maths and the schema library.",
      }),
      "no-restricted-properties": [
        "error",
        ...UNPORTABLE.map((property) => ({ object: "Math", property, message: PORTABLE })),
      ],
      "no-restricted-syntax": ["error", { selector: "[operator=/^\\*\\*=?$/]", message: PORTABLE }],
      "no-restricted-globals": [
        "error",
        ...["Date", "performance", "process", "window", "document", "fetch", "console", "crypto", "setTimeout"],
      ],
    },
  },
  { files: ["src/data/**"], rules: forbid(layers("view", "site", "cli"), disk) },
  { files: ["src/data/node/**"], rules: forbid(layers("view", "site", "cli")) },
  { files: ["src/view/**"], rules: forbid(layers("site", "cli"), disk) },
  { files: ["src/site/**"], rules: forbid(layers("view", "cli")) },
  { files: ["src/cli/**"], rules: forbid(layers("view")) },
  { files: ["experiments/**/*.ts"], ignores: ["**/*.test.ts"], rules: forbid(outsideStudy) },
  {
    files: ["experiments/**/*.ts"],
    ignores: ["**/*.test.ts"],
    rules: {
      "no-restricted-syntax": ["error", { selector: "[operator='??'][right.name='Infinity']", message: NEVER }],
    },
  },
  { files: ["experiments/*/findings.ts"], rules: forbid(outsideStudy, pageKit) },
  { files: ["experiments/**/*.md"], processor: cells },
  {
    files: [CELLS],
    languageOptions: { globals: cellGlobals },
    rules: {
      // No compiler checks a cell's names, and an expression on its own is how a page shows something.
      "no-undef": "error",
      "@typescript-eslint/no-unused-expressions": "off",
    },
  },
  {
    files: ["docs/**/*.md"],
    plugins: { markdown },
    language: "markdown/gfm",
    rules: { "markdown/no-empty-links": "error", "markdown/no-missing-link-fragments": "error" },
  },
);
