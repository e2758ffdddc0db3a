// The programs of bench/prolog, natively against SWI-Prolog and GNU Prolog.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { medians, reportRatio, root } from "./tools.js";

/** Each with the answer to `run(X)`. */
const classics = {
  "naive-reverse": "30",
  "queens-by-select": "2680",
  takeuchi: "7",
  quicksort: "1",
  zebra: "japanese",
  primes: "95",
};

/** @param {string} path */
const fromRoot = (path) => fileURLToPath(new URL(path, root));

/** @param {Buffer} output */
const printed = (output) => /^result\((\w+),(.*)\)$/m.exec(String(output)).slice(1);

/** Each takes a file and a goal, and gives the value of X and the milliseconds of that goal alone. */
const systems = {
  native(file, goal) {
    const options = ["prolog", file, "--query", goal, "--json"];
    const result = JSON.parse(execFileSync(fromRoot("build/release/queens"), options));
    return [result.answers[0].X, result.elapsed_ms];
  },

  swipl(file, goal) {
    const timed = `get_time(A), ${goal}, get_time(B), Ms is (B - A) * 1000, writeln(result(X, Ms))`;
    return printed(execFileSync("swipl", ["-O", "-q", "-g", timed, "-t", "halt", file]));
  },

  gprolog(file, goal) {
    const timed = `real_time(A), ${goal}, real_time(B), Ms is B - A, write(result(X, Ms)), nl, halt`;
    return printed(
      execFileSync("gprolog", ["--consult-file", file, "--entry-goal", timed], { input: "" }),
    );
  },
};

/**
 * @param {keyof typeof systems} system
 * @param {string} program
 * @param {string} expected
 */
function time(system, program, expected, goal = "run(X)") {
  const [value, ms] = systems[system](fromRoot(`bench/prolog/${program}.pl`), goal);
  if (value !== expected) throw new Error(`${system} answers ${value} for ${program}`);
  return Number(ms);
}

async function measureClassics() {
  for (const [program, answer] of Object.entries(classics)) {
    const ms = await medians(7, async () => ({
      native: time("native", program, answer),
      swipl: time("swipl", program, answer),
    }));
    reportRatio(`${program}: swipl -O / native`, ms.swipl, ms.native, { atLeast: 1 });
  }
}

async function measureConstraints() {
  const ms = await medians(3, async () => ({
    native: time("native", "constraints", "2680"),
    swipl: time("swipl", "constraints", "2680"),
    gprolog: time("gprolog", "constraints-gnu", "2680"),
  }));
  reportRatio("CLP(FD), N = 11: swipl -O / native", ms.swipl, ms.native, { atLeast: 20 });
  reportRatio("CLP(FD), N = 11: swipl -O / GNU Prolog", ms.swipl, ms.gprolog);
}

async function measureFacts() {
  const facts = (system, count) => time(system, "facts", String(count), `run(${count}, X)`);
  const ms = await medians(7, async () => ({
    native: facts("native", 40_000),
    swipl: facts("swipl", 40_000),
    tenfold: facts("native", 400_000),
  }));
  reportRatio("40,000 facts: native / swipl -O", ms.native, ms.swipl, { atMost: 2 });
  reportRatio("400,000 facts / 40,000 facts", ms.tenfold, ms.native, { atMost: 15 });
}

export async function measurePrograms() {
  await measureClassics();
  await measureConstraints();
  await measureFacts();
}
