// Copies freshly built modules to wasm/generated, and writes each one's settings table and its
// TypeScript type from what the C++ library reports. Usage: stage-wasm.js BUILD_DIR
import { copyFile, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";

const built = process.argv[2];
const generated = new URL("../wasm/generated/", import.meta.url);

const settingNames = new Set();

/** @param {import("../wasm/src/settings.ts").Setting} setting */
function typeOf(setting) {
  if (setting.kind === "flag") return "boolean";
  if (setting.kind === "text") return "string";
  if (setting.kind === "integer") return setting.defaultValue === "" ? "number | null" : "number";
  return setting.choices.map((choice) => JSON.stringify(choice.value)).join(" | ");
}

/** @param {string} name */
async function load(name) {
  const { default: createModule } = await import(new URL(`${name}.js`, generated).href);
  const code = await readFile(new URL(`${name}.wasm`, generated));
  return createModule({
    instantiateWasm(imports, receive) {
      void WebAssembly.instantiate(code, imports).then(({ instance }) => receive(instance));
      return {};
    },
  });
}

/** @param {string} name */
async function stage(name) {
  for (const file of [`${name}.js`, `${name}.wasm`]) {
    await copyFile(join(built, file), new URL(file, generated));
  }
  await writeFile(
    new URL(`${name}.d.ts`, generated),
    `declare const createModule: import("../src/module.ts").ModuleFactory;
export default createModule;
`,
  );
  const table = (await load(name)).table?.();
  if (!table) return;
  for (const row of table) settingNames.add(row.name);
  const fields = table.map((row) => `  /** ${row.help} */\n  "${row.name}"?: ${typeOf(row)};\n`);
  await writeFile(
    new URL(`${name}-settings.ts`, generated),
    `// Made from the C++ settings table by scripts/stage-wasm.js.
import type { Setting } from "../src/settings.ts";

export interface Settings {
${fields.join("")}}

export const table: readonly Setting[] = ${JSON.stringify(table, null, 2)};
`,
  );
}

await mkdir(generated, { recursive: true });
for (const file of (await readdir(built)).sort()) {
  if (file.endsWith(".wasm")) await stage(basename(file, ".wasm"));
}
await writeFile(
  new URL("flag-words.ts", generated),
  `export const flagWords = ${JSON.stringify((await load("board")).flagWords())};\n`,
);
await writeFile(
  new URL("cost-heuristics.ts", generated),
  `export const costHeuristics = ${JSON.stringify((await load("search")).costHeuristics())};\n`,
);
await writeFile(
  new URL("graded-assignments.ts", generated),
  `export const gradedAssignments = ${JSON.stringify((await load("grading")).gradedNames())};\n`,
);
await copyFile(
  new URL("../lib/homework/programs/queens_lab.py", import.meta.url),
  new URL("queens_lab.py", generated),
);
// The element needs every name at once, and each table only with its view.
await writeFile(
  new URL("setting-names.ts", generated),
  `export const settingNames: readonly string[] = ${JSON.stringify([...settingNames])};\n`,
);
