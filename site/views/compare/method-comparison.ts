import { table } from "../../../wasm/generated/solve-settings.ts";
import type { Refusal } from "../../../wasm/src/result.ts";
import type { SettingTexts } from "../../../wasm/src/settings.ts";
import type { ExperimentSummary, SolveSummary } from "../../../wasm/src/solve.ts";
import { applying } from "../../base/setting-texts.ts";
import { type Pace, runToTheEnd } from "../../session/engines/run-to-the-end.ts";
import { isLocal, repeat, type SolveClient } from "../../session/engines/solve-client.ts";

/** A constraint search is run once, and a local search many times. */
export interface MethodMeasurement {
  readonly summary?: SolveSummary;
  readonly repeated?: ExperimentSummary;
}

export interface MethodResult {
  readonly method: { readonly value: string; readonly label: string };
  /** By N, as for a search. */
  readonly results: Map<number, MethodMeasurement>;
}

const mostSteps = "20000000";

export async function measureMethod(
  worker: SolveClient,
  result: MethodResult,
  texts: SettingTexts,
  pace: Pace,
): Promise<Refusal | null> {
  const settings = applying(table, { ...texts, method: result.method.value });
  if (!isLocal(settings)) {
    const { value, error } = await runToTheEnd(
      worker,
      { ...settings, "max-steps": mostSteps },
      pace,
    );
    if (value?.finished) result.results.set(Number(value.settings.n), { summary: value.summary });
    return error;
  }
  const { value, error } = await worker.call((remote) => remote.start(settings));
  if (value)
    await repeat(worker, settings, pace, (repeated) =>
      result.results.set(Number(value.settings.n), { repeated }),
    );
  return error;
}
