import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { startExperiment, startSearch, startSolve } from "../../dist/api.js";
import { command, sha256 } from "../support/reference.js";

function native(subcommand, settings, ...more) {
  const words = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
  return execFileSync(command, [subcommand, ...words, ...more], {
    maxBuffer: 1e8,
    stdio: ["ignore", "pipe", "ignore"],
  });
}

test.each([
  { method: "hill-climbing", n: 20, sideways: 30, restarts: 20 },
  { method: "annealing", n: 16, temperature: 300 },
  { method: "beam", n: 14, "beam-width": 7, sideways: 9 },
  { method: "genetic", n: 9, "max-steps": 400 },
  { method: "min-conflicts", n: 50_000 },
  { method: "min-conflicts", start: "11111111" },
])("the same seed gives the same run natively and here: %o", async (settings) => {
  for (const seed of [1, 2, 987_654_321_012]) {
    const { value: run } = await startSolve({ ...settings, seed });
    run.advance();
    const json = JSON.parse(native("solve", { ...settings, seed }, "--json"));
    const { status, counts } = run.summary();
    expect([status, counts.steps, counts.sideways]).toEqual([
      json.status,
      json.steps,
      json.sideways,
    ]);
    expect([...run.rows()]).toEqual(json.solution ?? json.board);
  }
});

test("seeded runs stay what they were when they were released", async () => {
  const { value: run } = await startSolve({ method: "hill-climbing", seed: 1 });
  expect([...run.rows()].join("")).toBe("52371431");
  const steps = [];
  for (const method of ["hill-climbing", "annealing", "beam", "genetic", "min-conflicts"]) {
    const { value: one } = await startSolve({ method, seed: 7 });
    one.advance();
    steps.push(`${one.progress().steps} ${one.rows().join("")}`);
  }
  expect(steps).toEqual([
    "5 31475206",
    "1164 52470316",
    "3 60713524",
    "1567 35716024",
    "16 36415027",
  ]);
});

test("min-conflicts takes the million queens that the manual promises here, and no more", async () => {
  const start = (n) => startSolve({ method: "min-conflicts", n });
  expect((await start(1_000_000)).error).toBeNull();
  expect((await start(1_000_001)).error.message).toContain("1,000,000");
});

test("an experiment and an informed search agree with the command too", async () => {
  const settings = { method: "hill-climbing", sideways: 100, runs: 2000 };
  const { value: experiment } = await startExperiment(settings);
  experiment.advance();
  const json = JSON.parse(native("solve", settings, "--json"));
  expect(experiment.summary().successRate.value).toBe(json.success_rate);
  expect(experiment.summary().stepsWhenSolved.high).toBeCloseTo(
    json.mean_steps_solved_interval[1],
    9,
  );

  const informed = { strategy: "astar", heuristic: "admissible", n: 6, seed: 5, graph: true };
  const { value: run } = await startSearch(informed);
  run.advance();
  expect(run.summary().status).toBe("solved");
  expect(sha256(run.trace())).toBe(sha256(native("search", informed, "--trace", "-")));
});

test("random costs and picks give the same search natively and here", async () => {
  const settings = {
    strategy: "astar",
    heuristic: "average",
    costs: "random",
    seed: 2,
    n: 9,
    picks: "2:4",
  };
  const { value: run } = await startSearch(settings);
  run.advance();
  const json = JSON.parse(native("search", settings, "--json"));
  expect(run.summary()).toMatchObject({
    pathCost: json.path_cost,
    leastCost: json.least_cost,
    cheapestSolution: json.cheapest_solution,
  });
  expect(json.least_cost).toBeLessThan(json.path_cost);
  expect(run.trace()).toBe(String(native("search", settings, "--trace", "-")));
});
