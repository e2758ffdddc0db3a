// What the page needs to run Python: Pyodide's files, and the scripts of its sandbox.
import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { transformWithEsbuild } from "vite";

const pyodide = new URL("../node_modules/pyodide/", import.meta.url);
const names = JSON.parse(
  await readFile(new URL("../site/platform/python/files.json", import.meta.url), "utf8"),
);

/** @param {string} folder */
export async function copyPython(folder) {
  await mkdir(folder, { recursive: true });
  for (const name of names) await copyFile(new URL(name, pyodide), join(folder, name));
  const { version } = JSON.parse(await readFile(new URL("package.json", pyodide), "utf8"));
  await writeFile(
    join(folder, "NOTICE.txt"),
    `These files are Pyodide ${version}, unchanged. It is under the Mozilla Public License 2.0, and
its source is at https://github.com/pyodide/pyodide. It includes CPython, which is under the
Python Software Foundation License: https://docs.python.org/3/license.html
`,
  );
}

/** @type {import("vite").Plugin} The development server would otherwise rewrite the scripts among them. */
export const servedPython = {
  name: "served-python",
  configureServer({ middlewares }) {
    for (const name of names) {
      middlewares.use(`/python/${name}`, (_, response, next) => {
        readFile(new URL(name, pyodide)).then((bytes) => response.end(bytes), next);
      });
    }
  },
};

/** @type {import("vite").Plugin} Makes "NAME.ts?raw" the text of that script, without its types. */
export const scriptTexts = {
  name: "script-texts",
  enforce: "pre",
  async load(id) {
    if (!id.endsWith(".ts?raw")) return;
    const file = id.slice(0, -"?raw".length);
    const { code } = await transformWithEsbuild(await readFile(file, "utf8"), file, {
      minify: true,
    });
    return `export default ${JSON.stringify(code)};`;
  },
};
