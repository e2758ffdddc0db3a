import type { Attempt, PythonJob } from "../../../wasm/src/grading.ts";
import type { Refusal } from "../../../wasm/src/result.ts";
import { python, PythonFailure } from "../../platform/python/python.ts";
import { engineFailure } from "../../platform/worker-client.ts";

/** Runs in Python whatever the judge asks for, until it asks for no more. */
export async function carryOut(
  attempt: Attempt,
  nextJob: (attempt: Attempt) => Promise<PythonJob | null>,
  signal: AbortSignal,
): Promise<Attempt> {
  for (let job = await nextJob(attempt); job; job = await nextJob(attempt))
    attempt = { ...attempt, runs: [...attempt.runs, await python.run(job, signal)] };
  signal.throwIfAborted();
  return attempt;
}

export function gradingFailure(cause: unknown): Refusal {
  if (!(cause instanceof PythonFailure)) return engineFailure(cause);
  return { code: "no-python", place: "", message: cause.message };
}
