// What choosing one setting does to the others.
import { costHeuristics } from "../../wasm/generated/cost-heuristics.ts";
import type { Setting, SettingTexts } from "../../wasm/src/settings.ts";
import { hasUseFor, withTexts } from "./setting-texts.ts";

/** The settings that a preset chooses. */
export const presetNames = ["order", "goal-test", "dfs-next"];

export function hasCosts({ costs }: SettingTexts): boolean {
  return Boolean(costs?.trim());
}

/** Without costs, a strategy that has a heuristic takes the complete formulation. */
export function needsFullBoard(table: readonly Setting[], texts: SettingTexts): boolean {
  return !hasCosts(texts) && hasUseFor("heuristic", table, { strategy: texts.strategy ?? "" });
}

/** With only those heuristics that fit a search with costs, or one without. */
export function withFittingHeuristics(table: readonly Setting[], texts: SettingTexts): Setting[] {
  return table.map((row) => {
    if (row.name !== "heuristic") return row;
    const choices = row.choices.filter(
      ({ value }) => costHeuristics.includes(value) === hasCosts(texts),
    );
    return { ...row, choices, defaultValue: choices[0]?.value ?? "" };
  });
}

/** A heuristic for costs means nothing without them, and the other way round. */
export function suitHeuristic(before: SettingTexts, after: SettingTexts): SettingTexts {
  return hasCosts(before) === hasCosts(after) ? after : withTexts(after, { heuristic: undefined });
}

/**
 * An informed strategy borrows the complete formulation. The next one gets back the formulation
 * from before it, or else `usual`.
 */
export function suitStrategy(
  table: readonly Setting[],
  before: SettingTexts,
  after: SettingTexts,
  usual?: string,
): SettingTexts {
  if (!table.some(({ name }) => name === "formulation")) return after;
  const hasBorrowed = needsFullBoard(table, before);
  if (!needsFullBoard(table, after)) {
    if (!hasBorrowed || after.formulation !== "complete") return after;
    const formulation = after["formulation-before"] ?? usual;
    return withTexts(after, { formulation, "formulation-before": undefined });
  }
  if (hasBorrowed && after.strategy === before.strategy && after.formulation !== undefined)
    return after;
  return withTexts(after, {
    formulation: "complete",
    ...(!hasBorrowed && { "formulation-before": before.formulation }),
  });
}
