import { table } from "../../../wasm/generated/search-settings.ts";
import type { SettingTexts } from "../../../wasm/src/settings.ts";
import { isInformed } from "../../base/dependent-settings.ts";
import { listIn } from "../../base/display-settings.ts";

export const strategies = table.find(({ name }) => name === "strategy")?.choices ?? [];
export const mostRivals = 2;

export interface Versus {
  /** The strategies that step beside the first. */
  readonly rivals: readonly string[];
  /** Why one that was named is left out. */
  readonly problem: string;
}

export function firstStrategy(texts: SettingTexts): string {
  return texts.strategy?.trim().toLowerCase() ?? "bfs";
}

/** All search one tree, so an informed strategy cannot join where it has nothing to go by. */
export function canJoin(strategy: string, texts: SettingTexts): boolean {
  return !isInformed(table, strategy) || texts.formulation?.trim().toLowerCase() === "complete";
}

export function readVersus(texts: SettingTexts): Versus {
  const rivals: string[] = [];
  let problem = "";
  for (const name of new Set(listIn(texts.versus))) {
    const label = strategies.find(({ value }) => value === name)?.label;
    if (name === firstStrategy(texts)) continue;
    if (!label) {
      const known = strategies.map(({ value }) => value).join(", ");
      problem = `versus cannot name "${name.slice(0, 40)}", so that is left out. It takes ${known}.`;
    } else if (!canJoin(name, texts)) {
      problem = `${label} search needs the complete formulation, so it is left out.`;
    } else if (rivals.length === mostRivals) {
      problem = `versus takes two strategies at most, so ${name} is left out.`;
    } else {
      rivals.push(name);
    }
  }
  return { rivals, problem };
}
