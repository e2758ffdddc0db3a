import type { Contestant } from "../../state/compare-session.ts";

/** A row for each search at each N. Every cell comes from the library, and none from a user. */
export function toCsv(contestants: readonly Contestant[], deepest: number): string {
  const depths = Array.from({ length: deepest + 1 }, (_, depth) => depth);
  const header = [
    ...["n", "strategy", "formulation", "status", "explored", "generated", "max_fringe"],
    ...["duplicates", "solutions", "elapsed_ms", "conventions"],
    ...depths.map((depth) => `nodes_at_depth_${depth}`),
  ];
  const rows = contestants.flatMap(({ strategy, formulation, results }) =>
    [...results]
      .sort(([one], [other]) => one - other)
      .map(([n, { summary, elapsedMs }]) => {
        const { explored, generated, maxFringe, duplicates, solutions } = summary.counts;
        return [
          ...[n, strategy.value, formulation.value, summary.status, explored, generated, maxFringe],
          ...[duplicates, solutions, elapsedMs.toFixed(1), `"${summary.conventions}"`],
          ...depths.map((depth) => summary.counts.nodesPerDepth[depth] ?? 0),
        ];
      }),
  );
  return [header, ...rows].map((cells) => `${cells.join()}\r\n`).join("");
}
