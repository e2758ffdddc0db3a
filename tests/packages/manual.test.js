// Runs the manual's examples as they are printed.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync, existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { checkout } from "../support/outside.js";
import { command } from "../support/reference.js";

const folder = mkdtempSync(join(tmpdir(), "queens-manual-"));
afterAll(() => rmSync(folder, { recursive: true }));

const pages = [
  "README.md",
  "lib/textbook/README.md",
  ...readdirSync(join(checkout, "docs"), { recursive: true }).map((name) => `docs/${name}`),
]
  .filter((name) => name.endsWith(".md"))
  .map((name) => [name, readFileSync(join(checkout, name), "utf8")]);

function examples(language, isWanted) {
  const found = pages.flatMap(([page, text]) =>
    [...text.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm"))].map(([, code]) => [
      page,
      code,
    ]),
  );
  return found.filter(([, code]) => isWanted(code));
}

test.each(
  examples("sh", (code) => /^(build\/release\/)?queens /m.test(code) && !code.includes("#SBATCH")),
)("commands in %s", (_, code) => {
  const cwd = mkdtempSync(join(folder, "sh-"));
  writeFileSync(join(cwd, "hand-in.pl"), "queens(N, Qs) :- numlist(1, N, Qs).");
  const script = code.replaceAll("build/release/", "");
  const env = { ...process.env, HOME: cwd, PATH: `${dirname(command)}:${process.env.PATH}` };
  const { status, stdout, stderr } = spawnSync("bash", ["-e", "-c", script], {
    cwd,
    env,
    encoding: "utf8",
    maxBuffer: 1e8,
  });
  expect(status, stderr).toBe(0);
  expect(stdout).not.toBe("");
});

test.each(examples("js", (code) => code.includes('from "queens-lab"')))(
  "JavaScript in %s prints what its comments say",
  (_, code) => {
    const input = code.replace(
      '"queens-lab"',
      JSON.stringify(pathToFileURL(join(checkout, "dist/api.js"))),
    );
    const promised = [...code.matchAll(/console\.log.*\/\/ (.*)/g)]
      .map(([, text]) => `${text}\n`)
      .join("");
    expect(execFileSync("node", ["--input-type=module"], { input, encoding: "utf8" })).toBe(
      promised,
    );
  },
);

test.each(examples("cpp", (code) => code.includes("int main")))(
  "C++ in %s compiles and succeeds",
  (_, input) => {
    const program = join(folder, "example");
    const library = [
      `-I${join(checkout, "lib/include")}`,
      `-I${join(checkout, "lib")}`,
      `-L${join(dirname(command), "lib")}`,
      "-lqueens",
      "-lhwy",
    ];
    execFileSync(
      process.env.CXX ?? "c++",
      ["-std=c++20", "-xc++", "-", ...library, "-o", program],
      { input },
    );
    expect(spawnSync(program).status).toBe(0);
  },
);

test.each(pages)("the links of %s lead somewhere", (page, text) => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  const prose = text.replace(/^```.*?^```/gms, "");
  const broken = [...prose.matchAll(/\]\((?!http)([^)#]*)(?:#([^)]*))?\)/g)].filter(
    ([, file, anchor]) => {
      const path = join(checkout, file ? join(dirname(page), file) : page);
      if (!existsSync(path) || !anchor) return !existsSync(path);
      return ![...readFileSync(path, "utf8").matchAll(/^#+ (.*)/gm)].some(
        ([, heading]) => anchorOf(heading) === anchor,
      );
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});
