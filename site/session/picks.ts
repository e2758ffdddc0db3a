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

export function stepsPicked(picks: string | undefined): number[] {
  return entriesIn(picks).map((entry) => parseInt(entry));
}

export function entryFor(step: number, numbers: readonly number[]): string {
  return `${step}:${numbers.join("-")}`;
}

/** Without those after `step`, and perhaps with an entry for the next. */
export function picksUpTo(picks: string | undefined, step: number, ...next: string[]): string {
  return [...entriesIn(picks).filter((entry) => parseInt(entry) <= step), ...next].join();
}
