import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { startProlog } from "../../dist/api.js";
import { command, readData, sha256 } from "../support/reference.js";

async function finished(program, settings) {
  const { value: run, error } = await startProlog(program, settings);
  expect(error).toBeNull();
  run.advance();
  return run;
}

test("the template program has the lecture's answers and ports", async () => {
  const { value: run } = await startProlog(null, { all: true });
  expect(run.advance({}, { answer: true })).toBe(true);
  expect(run.summary().counts).toMatchObject({
    calls: 9048,
    exits: 9553,
    redos: 9387,
    fails: 8882,
  });
  run.advance();
  expect(run.summary().counts).toMatchObject({ calls: 164_738, exits: 174_787, answers: 92 });
  const rows = ({ step }) =>
    run
      .frame(step)
      .board.queens.map(([, row]) => row + 1)
      .join(" ");
  expect([0, 1, 91].map((index) => rows(run.answers(index, 1)[0]))).toEqual([
    "4 2 7 3 6 8 5 1",
    "5 2 4 7 3 8 6 1",
    "5 7 2 6 3 1 4 8",
  ]);
});

test("constraints place 100 queens within the default budget, and an answer tells what is left", async () => {
  const run = await finished(null, { example: "clpfd", n: 100 });
  const rows = JSON.parse(run.answers()[0].bindings[0].value);
  for (const slope of [-1, 0, 1]) {
    expect(new Set(rows.map((row, column) => row + slope * column)).size).toBe(100);
  }
  const open = await finished(":- use_module(library(clpfd)).", { query: "X #> 3" });
  expect(open.answers()[0].constraints).toEqual(["X in 4..sup"]);
});

const programs = readdirSync(new URL("../data/prolog/", import.meta.url));

test.each([...programs.map((name) => [`prolog/${name}`, "go(X)"]), ["builtin_goals.pl", "main"]])(
  "%s runs exactly as it does natively",
  async (name, query) => {
    const native = (...options) =>
      execFileSync(command, ["prolog", "-", "--query", query, "--all", ...options], {
        input: readData(name),
        maxBuffer: 1 << 28,
        stdio: ["pipe", "pipe", "ignore"],
      });
    const run = await finished(readData(name), { query, all: true });
    const { calls, redos, inferences } = run.summary().counts;
    expect(JSON.parse(native("--json"))).toMatchObject({
      calls,
      redos,
      inferences,
      output: run.output(),
    });
    expect(sha256(run.trace())).toBe(sha256(native("--trace", "-")));
  },
);

test.each([
  ["p :- p, q. q.", "p", "error", /p\/0 has used up the memory budget of 256 MiB/],
  ["", "X = f(X)", "solved", /Found an answer/],
  ["", "numlist(1, 1000000, L), length(L, N)", "solved", /Found an answer/],
  [`p(${"[".repeat(100_000)}${"]".repeat(100_000)}).`, "p(X)", "unreadable", /nested more than/],
  [`p(${"f(".repeat(397)}a${")".repeat(397)}).`, "p(X)", "solved", /Found an answer/],
])(
  "case %# of the extremes ends in an answer or a clear error",
  async (program, query, status, words) => {
    const run = await finished(program, { query });
    expect(run.summary()).toMatchObject({ status, explanation: expect.stringMatching(words) });
  },
);

test("a bad setting is refused by name", async () => {
  const { error } = await startProlog("p.", { query: "p", "max-inferences": -1 });
  expect(error).toMatchObject({ code: "bad-value", place: "max-inferences" });
});
