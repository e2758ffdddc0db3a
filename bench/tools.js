import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const root = new URL("../", import.meta.url);

/** @param {number[]} values */
export function median(values) {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

/**
 * Takes turns between the contestants, so that a busy moment of the machine hits them all.
 * @param {number} rounds
 * @param {() => Promise<Record<string, number>>} round gives each contestant's time
 */
export async function medians(rounds, round) {
  const results = [];
  for (let index = 0; index < rounds; index++) results.push(await round());
  return Object.fromEntries(
    Object.keys(results[0]).map((name) => [name, median(results.map((times) => times[name]))]),
  );
}

/**
 * One pass over the native benchmarks that match, by name.
 * @param {string} filter
 */
export function nativeBenchmarks(filter) {
  const output = execFileSync(
    fileURLToPath(new URL("build/release/bench/queens_bench", root)),
    [`--benchmark_filter=${filter}`, "--benchmark_format=json", "--benchmark_time_unit=ms"],
    { stdio: ["ignore", "pipe", "ignore"] },
  );
  const { benchmarks } = JSON.parse(output);
  const wrong = benchmarks.find((benchmark) => benchmark.error_occurred);
  if (wrong) throw new Error(`${wrong.name}: ${wrong.error_message}`);
  return Object.fromEntries(benchmarks.map((one) => [one.name.replace(/\/iterations.*/, ""), one]));
}

/**
 * Prints a row of a Markdown table. A missed target makes the whole run exit with 1.
 * @param {string} what
 * @param {number} value
 * @param {{ unit?: string, atLeast?: number, atMost?: number, from?: string }} options
 */
export function report(what, value, { unit = "×", atLeast, atMost, from = "" } = {}) {
  const missed = value < atLeast || value > atMost || Number.isNaN(value);
  if (missed) process.exitCode = 1;
  let target = "";
  if (atLeast !== undefined) target = `≥ ${atLeast}`;
  if (atMost !== undefined) target = `≤ ${atMost}`;
  const shown = value.toFixed(value < 2 ? 2 : value < 100 ? 1 : 0);
  console.log(`| ${what} | ${shown} ${unit} | ${target}${missed ? " MISSED" : ""} | ${from} |`);
}

/**
 * @param {string} what
 * @param {number} oneMs
 * @param {number} otherMs
 * @param {{ atLeast?: number, atMost?: number }} [target]
 */
export function reportRatio(what, oneMs, otherMs, target) {
  const from = `${oneMs.toFixed(1)} ms / ${otherMs.toFixed(1)} ms`;
  report(what, oneMs / otherMs, { ...target, from });
}
