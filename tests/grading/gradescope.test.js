// With QUEENS_ROOT, the scripts run as they are in that root file system, which they change.
// Otherwise they run here, without installing anything.
import { execFile, execFileSync } from "node:child_process";
import {
  chmodSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { gradeByCommand } from "../support/classes.js";
import { command } from "../support/reference.js";
import { altered } from "../support/submissions.js";

const execute = promisify(execFile);
const root = process.env.QUEENS_ROOT;

function runner(home) {
  if (root) {
    const env = { PATH: "/usr/sbin:/usr/bin:/sbin:/bin" };
    return (script) => execute("chroot", [root, join("/autograder", script)], { env });
  }
  writeFileSync(join(home, "apt-get"), "#!/bin/sh\n", { mode: 0o755 });
  // The system's Python, as another user cannot run one that lies in a home folder.
  const PATH = `${home}:/usr/bin:${process.env.PATH}`;
  // With the one option that ./dev adds to the preset, ccache has nearly every object already.
  const CMAKE_TOOLCHAIN_FILE = join(home, "as-dev.cmake");
  writeFileSync(CMAKE_TOOLCHAIN_FILE, 'set(QUEENS_WARNINGS_AS_ERRORS ON CACHE BOOL "")\n');
  const env = {
    ...process.env,
    PATH,
    CMAKE_TOOLCHAIN_FILE,
    AUTOGRADER: home,
    CCACHE_BASEDIR: home,
  };
  return (script) => execute(join(home, script), { env });
}

test("the autograder builds its judge, and gives the command's marks", async () => {
  const home = root ? join(root, "autograder") : mkdtempSync(join(tmpdir(), "queens-grader-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  for (const name of ["results", "submission"]) mkdirSync(join(home, name), { recursive: true });
  const settings = ["--assignment", "ucs", "--points", "20"];
  execFileSync(command, ["assignment", ...settings, "--gradescope", join(home, "grader.zip")]);
  execFileSync("unzip", ["-q", "grader.zip", "-d", "source"], { cwd: home });
  cpSync(join(home, "source/run_autograder"), join(home, "run_autograder"));
  const run = runner(home);
  await run("source/setup.sh");

  const results = async () => {
    await run("run_autograder");
    return JSON.parse(readFileSync(join(home, "results/results.json"), "utf8"));
  };
  expect(await results()).toMatchObject({
    score: 0,
    tests: { 0: { output: "No file has been handed in." } },
  });
  const file = join(home, "submission/ucs.py");
  writeFileSync(file, altered("ucs/heap.py", "(cost, cost,", "(cost + problem.h(child), cost,"));
  chmodSync(file, 0o600);
  writeFileSync(join(home, "submission/README.md"), "My notes");
  expect(await results()).toEqual(JSON.parse(await gradeByCommand(...settings, "--json", file)));
  expect(await results()).toMatchObject({ score: 12, max_score: 20 });
}, 1_200_000);
