// Min-conflicts on large boards, and forward checking against Gecode.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { medians, report, reportRatio, root } from "./tools.js";

const built = (/** @type {string} */ name) => fileURLToPath(new URL(`build/release/${name}`, root));

/**
 * @param {string} program
 * @param {string} words
 */
function json(program, words) {
  return JSON.parse(
    execFileSync(built(program), words.split(" ").filter(Boolean), { maxBuffer: 1e9 }),
  );
}

/**
 * It shares nothing with the library, and is also sent to the page as text.
 * @param {ArrayLike<number>} rows
 * @param {number} n
 */
function checkSolution(rows, n) {
  const taken = new Uint8Array(5 * n);
  for (let column = 0; column < n; column++) {
    const row = rows[column];
    if (
      !(row >= 0 && row < n) ||
      taken[row]++ ||
      taken[n + row + column]++ ||
      taken[4 * n + row - column]++
    ) {
      throw new Error(`the queen of column ${column} is wrong`);
    }
  }
}

/**
 * @param {number} n
 * @param {number} seed
 */
function nativeMs(n, seed) {
  const result = json("queens", `solve --method min-conflicts -n ${n} --seed ${seed} --json`);
  checkSolution(result.solution, n);
  return result.elapsed_ms;
}

/** Runs in the page. @param {number} seed */
async function inPage(seed) {
  const { instantiate } = WebAssembly;
  let memory;
  WebAssembly.instantiate = async (...given) => {
    const instance = await instantiate(...given);
    memory = Object.values(instance.exports).find((one) => one instanceof WebAssembly.Memory);
    return instance;
  };
  const { startSolve } = await import("./api.js");
  await startSolve();
  const start = performance.now();
  const { value: run } = await startSolve({ method: "min-conflicts", n: 1e6, seed });
  run.advance();
  const ms = performance.now() - start;
  WebAssembly.instantiate = instantiate;
  window.checkSolution(run.solutions()[0], 1e6);
  return { ms, bytes: memory.buffer.byteLength };
}

/** @param {{ browser: import("playwright-core").Browser, url: string }} site */
export default async function measure({ browser, url }) {
  const page = await browser.newPage();
  await page.goto(url);
  await page.evaluate(`window.checkSolution = ${checkSolution}; 0`);
  let seed = 0;
  const large = await medians(5, async () => {
    seed += 1;
    const { ms, bytes } = await page.evaluate(inPage, seed);
    return {
      page: ms,
      bytes,
      small: nativeMs(1e5, seed),
      million: nativeMs(1e6, seed),
      huge: nativeMs(1e7, seed),
    };
  });
  await page.close();
  reportRatio("min-conflicts, a million: browser / native", large.page, large.million, {
    atMost: 3,
  });
  report("min-conflicts, a million: the module's memory a queen", large.bytes / 1e6, {
    unit: "B",
    atMost: 32,
  });
  reportRatio("min-conflicts: a million / 100,000", large.million, large.small, { atMost: 20 });
  reportRatio("min-conflicts: ten million / a million", large.huge, large.million, { atMost: 20 });

  if (!existsSync(built("bench/gecode_queens"))) {
    console.log("| Gecode is not installed (libgecode-dev on Debian) | | | |");
    return;
  }
  const timeOf = ({ solution_count: count, elapsed_ms: ms }) => (count === 14_200 ? ms : NaN);
  for (const [name, option] of [
    ["left to right", ""],
    ["smallest domain first", "--mrv"],
  ]) {
    const ms = await medians(5, async () => ({
      gecode: timeOf(json("bench/gecode_queens", option)),
      own: timeOf(json("queens", `solve -n 12 --all --json ${option}`)),
    }));
    reportRatio(`Gecode / forward checking, ${name}`, ms.gecode, ms.own, { atLeast: 10 });
  }
}
