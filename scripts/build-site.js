// Bundles the site, the one-file page and the JavaScript API into dist/.
import { rename } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

/** @param {string} relative */
const path = (relative) => fileURLToPath(new URL(`../${relative}`, import.meta.url));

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
    plugins,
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

await bundle({
  rollupOptions: {
    input: { index: path("site/pages/index.html"), "queens-lab": path("site/element/index.ts") },
    output: {
      entryFileNames: ({ name }) => (name === "index" ? "assets/page-[hash].js" : "[name].js"),
    },
  },
});

await bundle({
  lib: { entry: path("wasm/src/index.ts"), formats: ["es"], fileName: "api" },
  rollupOptions: { output: { chunkFileNames: "assets/api-[name]-[hash].js" } },
});
