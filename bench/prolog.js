// All answers of the template program, against SWI-Prolog natively and in WebAssembly, and Tau Prolog.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { startProlog } from "../dist/api.js";
import { measurePrograms } from "./prolog-programs.js";
import { medians, report, reportRatio, root } from "./tools.js";

const require = createRequire(import.meta.url);
const answers = { 8: 92, 10: 724 };
const countAll = "findall(S, (template(S), solution(S)), All), length(All, Count)";

/** With X/Y for .(X,Y), which SWI-Prolog refuses. Every contestant gets this text. @param {number} n */
async function programFor(n) {
  const { value: run } = await startProlog(null, { n });
  return run.program.replace(/\.\((\w+),(\w+)\)/g, "$1/$2").replace(/^\?-.*/m, "");
}

/**
 * @param {number} n
 * @param {number} count
 * @param {number} ms
 */
function checked(n, count, ms) {
  if (count !== answers[n]) throw new Error(`${count} answers for ${n} queens`);
  return ms;
}

/** Each takes the program and N, and gives the time of the query alone. */
const contestants = {
  native(program, n) {
    const options = ["prolog", "-", "--query", "template(S), solution(S)", "--all", "--json"];
    const command = fileURLToPath(new URL("build/release/queens", root));
    const result = JSON.parse(execFileSync(command, options, { input: program }));
    return checked(n, result.answers.length, result.elapsed_ms);
  },

  swipl(program, n) {
    const goal = `load_files(p, [stream(user_input)]), get_time(A), ${countAll}, get_time(B),
      Ms is (B - A) * 1000, writeln([Count, Ms])`;
    const output = execFileSync("swipl", ["-O", "-q", "-g", goal, "-t", "halt"], {
      input: program,
    });
    return checked(n, ...JSON.parse(String(output).match(/\[.*\]/)[0]));
  },

  async wasm(program, n) {
    const { value: run } = await startProlog(program, {
      query: "template(S), solution(S)",
      all: true,
    });
    const start = performance.now();
    run.advance();
    return checked(n, run.summary().counts.answers, performance.now() - start);
  },

  async swiplWasm(program, n) {
    const swipl = await require("swipl-wasm")({ arguments: ["-O", "-q"] });
    swipl.FS.writeFile("/p.pl", program);
    swipl.prolog.query("consult('/p.pl')").once();
    const start = performance.now();
    const { Count } = swipl.prolog.query(countAll.replaceAll(/\b(All|S)\b/g, "_$1")).once();
    return checked(n, Count, performance.now() - start);
  },

  async tau(program, n) {
    const session = require("tau-prolog").create(Infinity);
    await new Promise((success, error) => session.consult(program, { success, error }));
    await new Promise((success, error) =>
      session.query("template(S), solution(S).", { success, error }),
    );
    const start = performance.now();
    const next = () =>
      new Promise((resolve, error) =>
        session.answer({ success: resolve, fail: () => resolve(null), error }),
      );
    let count = 0;
    while (await next()) count++;
    return checked(n, count, performance.now() - start);
  },
};

/** @param {string[]} files */
function gzippedKB(files) {
  return (
    files.reduce((sum, file) => sum + gzipSync(readFileSync(new URL(file, root))).length, 0) / 1000
  );
}

export default async function measure() {
  for (const n of [8, 10]) {
    const program = await programFor(n);
    const ms = await medians(5, async () => {
      const times = {};
      for (const name of ["native", "swipl", "wasm", "swiplWasm"]) {
        times[name] = await contestants[name](program, n);
      }
      return times;
    });
    reportRatio(`N = ${n}: swipl -O / native`, ms.swipl, ms.native, { atLeast: 1 });
    reportRatio(`N = ${n}: swipl-wasm -O / WebAssembly`, ms.swiplWasm, ms.wasm, { atLeast: 1 });
    if (n > 8) continue;
    reportRatio("N = 8: tau-prolog / WebAssembly", await contestants.tau(program, n), ms.wasm, {
      atLeast: 300,
    });
  }

  await measurePrograms();

  const ours = gzippedKB(["js", "wasm"].map((type) => `wasm/generated/prolog.${type}`));
  const theirs = gzippedKB(
    ["js", "wasm", "data"].map(
      (type) => `bench/node_modules/swipl-wasm/dist/swipl/swipl-web.${type}`,
    ),
  );
  const from = `${theirs.toFixed(0)} kB / ${ours.toFixed(0)} kB`;
  report("Download, gzipped: swipl-wasm / this engine", theirs / ours, { atLeast: 8, from });
}
