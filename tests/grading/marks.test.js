// Real programs under a real Python: the command's, and the page's.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { giveFiles, gradeByCommand, named, zipOf } from "../support/classes.js";
import { downloaded, press, useSite } from "../support/site.js";
import { altered, program, submissions } from "../support/submissions.js";

const open = useSite();
const folder = mkdtempSync(join(tmpdir(), "queens-marks-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** Resolves to the zip's path, and the command's result for each student. */
async function byCommand(assignment, contents) {
  const path = join(folder, `${assignment}.zip`);
  writeFileSync(path, await zipOf(Object.fromEntries(contents)));
  const { files } = JSON.parse(await gradeByCommand("--assignment", assignment, "--json", path));
  return { path, files, results: Object.fromEntries(files.map((one) => [one.student, one])) };
}

async function expectSameInPage(page, assignment, given, files) {
  await page
    .locator("queens-lab")
    .evaluate((lab, assignment) => lab.show({ view: "class", assignment }), assignment);
  await giveFiles(page, given);
  const rows = await page
    .locator("tbody tr")
    .evaluateAll((rows) =>
      rows.map(({ cells }) => [...cells].slice(0, 3).map((cell) => cell.textContent.trim())),
    );
  expect(rows).toEqual(files.map(({ student, score, mistake }) => [student, `${score}`, mistake]));
}

test("right programs earn all marks, and each slip loses some for its reason", async () => {
  const page = await open("?view=class");
  const choices = await page
    .getByLabel("Assignment")
    .locator("option")
    .evaluateAll((all) => all.map(({ value }) => value));
  expect(Object.keys(submissions)).toEqual(choices);
  for (const [assignment, programs] of Object.entries(submissions)) {
    const { files, results } = await byCommand(
      assignment,
      programs.map(({ name, text }) => [name, text]),
    );
    for (const { name, score, mistake = "" } of programs)
      expect(results[name], `${assignment} ${name}`).toMatchObject({ score, mistake });
    // Each takes most of a second in the page, so it gets one right program and two or three slips.
    const some = programs
      .filter((_, index) => index % 3 === 0)
      .map(({ name, text }) => named(name, text));
    await expectSameInPage(
      page,
      assignment,
      some,
      files.filter(({ student }) => some.some(({ name }) => name === student)),
    );
  }
}, 300_000);

test("bad input gets its reason, and harms no other result", async () => {
  const right = program("bfs/queue.py");
  const beginning = (lines) => altered("bfs/queue.py", "    fringe =", `${lines}\n    fringe =`);
  const inner = await zipOf({
    "src/notes.py": "x = 1",
    "src/hw.py": right,
    "__MACOSX/._hw.py": "?",
  });
  const damaged = await zipOf({ "bfs.py": right }, { level: 0 });
  damaged.write("popleft", damaged.indexOf("popleft") + 1);
  // prettier-ignore
  const cases = [
    ["Zoë Müller", "bfs.py", Buffer.from(`\uFEFF${right.replaceAll("\n", "\r\n")}`, "utf16le"), 100, ""],
    ["=1+1", "my work.txt", right, 100, ""],
    ["Zipped", "work.zip", inner, 100, ""],
    ["Talker", "bfs.py", beginning("    import time; time.sleep(60); print('♛' * 10**6)"), 100, ""],
    ["Syntax", "bfs.py", right.replace("fringe:", "fringe"), 0, /SyntaxError.*line 6/],
    ["Name", "bfs.py", right.replace("def search", "def bfs"), 0, /no function search. It defines bfs/],
    ["Input", "bfs.py", `${right}n = int(input())`, 0, /input\(\).*__main__.*line 13/],
    ["Exit", "bfs.py", beginning("    exit(1)"), 0, /sys.exit/],
    ["Killer", "bfs.py", beginning("    if problem.n == 3: __import__('os')._exit(0)"), 90, /Python ended/],
    ["Module", "bfs.py", `import numpy\n${right}`, 0, /numpy.*standard library/],
    ["Windows", "bfs.py", `import tkinter\n${right}`, 0, /No module named 'tkinter'/],
    ["Loop", "bfs.py", beginning("    while True:\n        try: 1 / 0\n        except: pass"), 0, /endless loop/],
    ["Output", "bfs.py", beginning("    while True: print('x' * 10**5)"), 0, /endless loop/],
    ["Memory", "bfs.py", beginning("    all = []\n    while problem.n == 3: all.append(bytes(10**8))"), 90, /512 MiB/],
    ["Recursion", "bfs.py", beginning("    search(problem)"), 0, /1,000 calls/],
    ["Notebook", "bfs.ipynb", JSON.stringify({ cells: [{ cell_type: "code", source: right }] }), 0, /notebook/],
    ["Java", "Bfs.java", "import java.util.*;\nclass Bfs {}", 0, /type .java/],
    ["Trace", "out.txt", "[]\n[0]\n[1]\n[2]\n[3]\n[0, 2]\n", 0, /is a trace/],
    ["Deep", "work.zip", await zipOf({ "again.zip": inner }), 0, /two other zips/],
    ["Damaged", "work.zip", damaged, 0, /damaged/],
    ["Large", "work.zip", await zipOf({ "bfs.py": Buffer.alloc(17 << 20, " ") }), 0, /too large/],
  ];
  const files = cases.map(([name, file, content], id) => [
    `${name}_${id}_assignsubmission_file/${file}`,
    content,
  ]);
  const page = await open("?view=class");
  const { path, files: graded, results } = await byCommand("bfs", files);
  await expectSameInPage(page, "bfs", path, graded);
  for (const [name, , , score, reason] of cases) {
    expect(results[name].score, name).toBe(score);
    expect(results[name].tests.map(({ output }) => output).join(""), name).toMatch(reason);
  }
  const worksheet = `${await downloaded(page, () => press(page, "CSV for Moodle"))}`;
  expect(worksheet).toContain("\r\nParticipant 1,'=1+1,100,,\r\n");
  expect(worksheet).toContain("\r\nParticipant 0,Zoë Müller,100,,\r\n");
}, 120_000);
