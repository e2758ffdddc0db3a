// Bundles the site, the one-file page, and the API and the element of the package into dist/.
import { copyFile, rename } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build, transformWithEsbuild } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { writeLessons } from "./lessons.js";
import { libraryPatches } from "./library-patches.js";
import { copyPython, scriptTexts } from "./python-files.js";

/** @param {string} relative */
const path = (relative) => fileURLToPath(new URL(`../${relative}`, import.meta.url));

/** @type {import("vite").Plugin} A minifier of scripts takes Lit's styles for plain strings. */
const minifiedStyles = {
  name: "minified-styles",
  async transform(code, id) {
    if (!id.startsWith(path("site"))) return;
    // Those with an expression in them are no CSS yet.
    for (const [template, styles] of code.matchAll(/\bcss`([^`$\\]*)`/g)) {
      const minified = await transformWithEsbuild(styles, id, {
        loader: "css",
        minifyWhitespace: true,
        charset: "utf8",
      });
      code = code.replace(template, () => `css\`${minified.code.trim()}\``);
    }
    return code;
  },
};

/** @type {import("vite").Plugin} A line end in a template is a space already, without its indentation. */
const unindentedTemplates = {
  name: "unindented-templates",
  transform(code, id) {
    if (!id.startsWith(path("site")) || !id.endsWith(".ts")) return;
    const texts = [];
    const visit = (node) => {
      if (node?.type === "TaggedTemplateExpression") texts.push(...node.quasi.quasis);
      if (node && typeof node === "object") Object.values(node).forEach(visit);
    };
    visit(this.parse(code));
    for (const { start, end } of texts.sort((a, b) => b.start - a.start))
      code = code.slice(0, start) + code.slice(start, end).replace(/\n +/g, "\n") + code.slice(end);
    return code;
  },
};

/**
 * @param {import("vite").BuildOptions} options
 * @param {import("vite").PluginOption[]} plugins
 */
function bundle(options, plugins = []) {
  return build({
    configFile: false,
    root: path("site/pages"),
    base: "./",
    logLevel: "warn",
    plugins: [libraryPatches, scriptTexts, minifiedStyles, unindentedTemplates, ...plugins],
    build: {
      outDir: path("dist"),
      emptyOutDir: false,
      target: "es2022",
      modulePreload: false,
      ...options,
    },
  });
}

await bundle({ emptyOutDir: true }, [viteSingleFile()]);
await rename(path("dist/index.html"), path("dist/queens-lab.html"));

/** @type {import("vite").Plugin} */
const oneFileFallback = {
  name: "one-file-fallback",
  transformIndexHtml: () => [
    { tag: "script", attrs: { src: "assets/one-file-fallback.js" }, injectTo: "head-prepend" },
  ],
};

await bundle(
  {
    rollupOptions: {
      input: { index: path("site/pages/index.html"), "queens-lab": path("site/element/hosted.ts") },
      output: {
        entryFileNames: ({ name }) => (name === "index" ? "assets/page-[hash].js" : "[name].js"),
      },
    },
  },
  [oneFileFallback],
);
await copyFile(path("site/pages/one-file-fallback.js"), path("dist/assets/one-file-fallback.js"));

await writeLessons(path("dist/lessons"));
await copyPython(path("dist/python"));

// These two carry their WebAssembly inside their scripts, so they survive any user's bundler.
for (const [name, entry] of [
  ["api", "wasm/src/index.ts"],
  ["element", "site/element/index.ts"],
]) {
  await bundle({
    lib: { entry: path(entry), formats: ["es"], fileName: name },
    rollupOptions: { output: { chunkFileNames: `assets/${name}-[name]-[hash].js` } },
  });
}
