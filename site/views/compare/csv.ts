import type { Contestant } from "./compare-session.ts";
import type { MethodResult } from "./method-comparison.ts";

/** A row for each search at each N. Every cell comes from the library, and none from a user. */
export function toCsv(contestants: readonly Contestant[], deepest: number): string {
  const depths = Array.from({ length: deepest + 1 }, (_, depth) => depth);
  const hasCosts = contestants.some(({ results }) => [...results.values()][0]?.settings.costs);
  const header = [
    ...["n", "strategy", "formulation", "status", "explored", "generated", "max_fringe"],
    ...["duplicates", "solutions", "elapsed_ms", "conventions", "depth_limit", "max_generated"],
    ...(hasCosts ? ["path_cost", "least_cost"] : []),
    ...depths.map((depth) => `nodes_at_depth_${depth}`),
  ];
  const rows = contestants.flatMap(({ strategy, formulation, results }) =>
    [...results]
      .sort(([one], [other]) => one - other)
      .map(([n, { summary, elapsedMs, settings }]) => {
        const { explored, generated, maxFringe, duplicates, solutions } = summary.counts;
        return [
          ...[n, strategy.value, formulation.value, summary.status, explored, generated, maxFringe],
          ...[duplicates, solutions, elapsedMs.toFixed(1), `"${summary.conventions}"`],
          ...[settings["depth-limit"], settings["max-generated"]],
          ...(hasCosts ? [summary.pathCost, summary.leastCost] : []),
          ...depths.map((depth) => summary.counts.nodesPerDepth[depth] ?? 0),
        ];
      }),
  );
  return lines([header, ...rows]);
}

export function methodsToCsv(results: readonly MethodResult[], n: number): string {
  const interval = (name: string): string[] => [name, `${name}_low`, `${name}_high`];
  const header = [
    ...["n", "method", "status", "steps", "assignments", "checks", "backtracks", "runs"],
    ...["success_rate", "mean_steps_solved", "mean_steps_unsolved"].flatMap(interval),
  ];
  const rows = results.map(({ method, results }) => {
    const { summary: once, repeated } = results.get(n) ?? {};
    const { steps, assignments, checks, backtracks } = once?.counts ?? {};
    const estimates = [
      repeated?.successRate,
      repeated?.stepsWhenSolved,
      repeated?.stepsWhenUnsolved,
    ];
    return [
      ...[n, method.value, once?.status, steps, assignments, checks, backtracks, repeated?.runs],
      ...estimates.flatMap((one) =>
        [one?.value, one?.low, one?.high].map((value) => value?.toFixed(4)),
      ),
    ];
  });
  return lines([header, ...rows]);
}

/** Without the byte order mark, Excel reads UTF-8 in the system's old code page. */
export function csvFile(csv: string): Blob {
  return new Blob(["\uFEFF", csv], { type: "text/csv" });
}

function lines(rows: readonly (readonly unknown[])[]): string {
  return rows.map((cells) => `${cells.join()}\r\n`).join("");
}
