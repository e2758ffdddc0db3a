// Grading a class by the command and in the page: its time, and its memory, for two sizes.
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { giveFiles, zipOf } from "../tests/support/classes.js";
import { command } from "../tests/support/reference.js";
import { submissions } from "../tests/support/submissions.js";
import { report } from "./tools.js";

const sizes = [200, 2000];

/** Counting ends four of these, and only the clock the last. */
const endless = [
  "while True: pass",
  "while True: problem.actions(())",
  "while True: print('still looking')",
  "fringe = [()]\n    for state in fringe: fringe.append(state)",
  "sum(__import__('itertools').count())",
].map((body) => ({ text: `def search(problem):\n    ${body}\n`, score: 0 }));

/** Right programs and slips in turn, with one in forty endless. @param {number} size */
function classOf(size) {
  const { bfs } = submissions;
  return Array.from({ length: size }, (_, id) =>
    id % 40 === 20 ? endless[((id - 20) / 40) % 5] : bfs[id % bfs.length],
  );
}

/** In MB, of processes that may have ended. It needs Linux. @param {number[]} processes */
function memoryOf(processes) {
  const kB = (id) => {
    try {
      return Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]);
    } catch {
      return 0;
    }
  };
  return processes.reduce((sum, id) => sum + kB(id), 0) / 1000;
}

/**
 * @param {Promise<number[]>} work gives the marks
 * @param {() => Promise<number[]>} processes
 */
async function watch(work, processes) {
  const start = performance.now();
  let peak = 0;
  const sampler = setInterval(
    async () => (peak = Math.max(peak, memoryOf(await processes()))),
    250,
  );
  const marks = await work.finally(() => clearInterval(sampler));
  return { marks, peak, seconds: (performance.now() - start) / 1000 };
}

/** @param {string} zip */
function byCommand(zip) {
  const run = promisify(execFile)(command, ["grade", "--assignment", "bfs", "--json", zip], {
    maxBuffer: 1e8,
  });
  const marks = run.then(({ stdout }) => JSON.parse(stdout).files.map(({ score }) => score));
  return watch(marks, async () => [run.child.pid]);
}

/**
 * @param {string} zip
 * @param {{ browser: import("playwright-core").Browser, url: string }} site
 */
async function inPage(zip, { browser, url }) {
  const [page, system] = [await browser.newPage(), await browser.newBrowserCDPSession()];
  await page.goto(`${url}?view=class`);
  const marks = giveFiles(page, zip).then(async () =>
    (await page.locator("td.score").allTextContents()).map(Number),
  );
  const processes = async () =>
    (await system.send("SystemInfo.getProcessInfo")).processInfo.map(({ id }) => id);
  return watch(marks, processes).finally(() => page.close());
}

/** @param {Parameters<typeof inPage>[1]} site */
export default async function measure(site) {
  const folder = mkdtempSync(join(tmpdir(), "queens-class-"));
  for (const [title, grade, atMost] of [
    ["The command", byCommand, 120],
    ["The page", inPage, 300],
  ]) {
    const runs = [];
    for (const size of sizes) {
      const [programs, zip] = [classOf(size), join(folder, "class.zip")];
      const files = programs.map(({ text }, id) => [
        `S${1e4 + id}_${id}_assignsubmission_file/bfs.py`,
        text,
      ]);
      writeFileSync(zip, await zipOf(Object.fromEntries(files)));
      runs.push(await grade(zip, site));
      if (`${runs.at(-1).marks}` !== `${programs.map(({ score }) => score)}`)
        throw new Error(`${title} gives wrong marks`);
    }
    const [small, large] = runs;
    report(`${title}: 200 students`, small.seconds, { unit: "s", atMost });
    for (const [what, key, unit, most] of [
      ["time", "seconds", "s", 12],
      ["memory", "peak", "MB", 2],
    ]) {
      const from = `${large[key].toFixed(0)} ${unit} / ${small[key].toFixed(0)} ${unit}`;
      report(`${title}: ${what} for 2,000 / for 200`, large[key] / small[key], {
        atMost: most,
        from,
      });
    }
  }
  rmSync(folder, { recursive: true });
}
