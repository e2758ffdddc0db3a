import { readdirSync } from "node:fs";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

/** What each folder of the site may import, beside itself, libraries and wasm/. */
const layers = {
  base: [],
  platform: ["base"],
  session: ["base", "platform"],
  panels: ["base", "platform"],
  views: ["base", "platform", "session", "panels"],
  element: ["base", "platform", "session", "panels", "views"],
  pages: ["base", "platform", "element"],
};

/**
 * @param {string} files
 * @param {string[]} folders
 * @param {string} message
 */
function forbid(files, folders, message) {
  const path = `/^(\\.+\\x2f)+(${folders.join("|")})\\x2f/`;
  const selector = `:matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration)[source.value=${path}]`;
  return { files: [files], rules: { "no-restricted-syntax": ["error", { selector, message }] } };
}

/** @param {string} layer */
function beyond(layer) {
  return Object.keys(layers).filter((other) => other !== layer && !layers[layer].includes(other));
}

const views = readdirSync(new URL("site/views", import.meta.url)).filter(
  (name) => !name.includes("."),
);
const oneWay = "Dependencies point one way: see docs/contributors/architecture.md.";

export default defineConfig(
  globalIgnores(["build/", "dist/", "wasm/generated/"]),
  js.configs.recommended,
  {
    files: ["**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ["wasm/bindings/export.js"],
    languageOptions: { globals: { createModule: "readonly" } },
  },
  {
    files: ["**/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  forbid("wasm/src/**", ["site"], oneWay),
  Object.keys(layers).map((layer) => forbid(`site/${layer}/**/*.ts`, beyond(layer), oneWay)),
  forbid("site/views/*.ts", [...beyond("views"), ...views], oneWay),
  forbid(
    "site/views/*/**/*.ts",
    [...beyond("views"), "views", ...views],
    `Views never import each other. ${oneWay}`,
  ),
);
