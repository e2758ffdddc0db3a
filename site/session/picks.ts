// The setting `picks` as a list. What a pick means, and whether it fits, is the library's affair.
import type { SettingTexts } from "../../wasm/src/settings.ts";
import { isOff } from "../base/setting-texts.ts";

/** To be the algorithm is to pick only what it would. To beat it, any pick goes. */
export type Game = "be" | "beat";

export function gameIn({ manual }: SettingTexts): Game | undefined {
  if (isOff(manual)) return undefined;
  return manual?.trim().toLowerCase() === "be" ? "be" : "beat";
}

function entriesIn(picks = ""): string[] {
  return picks.match(/[^\s,]+/g) ?? [];
}

/** Those for the steps up to this one, in order. */
export function stepsPicked(picks: string | undefined, upTo: number): number[] {
  const steps = entriesIn(picks).map((entry) => parseInt(entry));
  return steps.filter((step) => step <= upTo).sort((one, other) => one - other);
}

/** Without those after `step`, and perhaps with one for the next. */
export function picksUpTo(
  picks: string | undefined,
  step: number,
  next?: readonly number[],
): string | undefined {
  const kept = entriesIn(picks).filter((entry) => parseInt(entry) <= step);
  return [...kept, ...(next ? [`${step + 1}:${next.join("-")}`] : [])].join() || undefined;
}
