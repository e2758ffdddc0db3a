import type { TemplateResult } from "lit";
import { estimateText } from "../../panels/summary.ts";
import type { MethodMeasurement, MethodResult } from "./method-comparison.ts";
import { resultsTable } from "./results-table.ts";
import { withCommas } from "../../base/numbers.ts";

const columns = ["Method", "Outcome", "Steps", "Assignments", "Checks", "Backtracks"];

function cells({ summary: once, repeated }: MethodMeasurement = {}): string[] {
  if (repeated) {
    const rate = `${estimateText(repeated.successRate, true)} of ${withCommas(repeated.runs)} runs`;
    return [rate, estimateText(repeated.stepsWhenSolved), "–", "–", "–"];
  }
  if (!once) return columns.slice(1).map(() => "–");
  const { steps, assignments, checks, backtracks } = once.counts;
  const atLeast = once.status === "limit" ? "≥\u00a0" : "";
  return [
    once.counts.solutions > 1
      ? `${once.status}: ${withCommas(once.counts.solutions)} solutions`
      : once.status,
    ...[steps, assignments, checks, backtracks].map((count) => atLeast + withCommas(count)),
  ];
}

export function methodTable(results: readonly MethodResult[], n: number): TemplateResult {
  return resultsTable(
    columns,
    results.map((result) => [result.method.label, ...cells(result.results.get(n))]),
  );
}
