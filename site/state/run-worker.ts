import type { Budget, Progress } from "../../wasm/src/module.ts";
import { refused, type Result, succeeded } from "../../wasm/src/result.ts";

interface Run {
  advance(budget: Budget): void;
  finished(): boolean;
  progress(): Progress;
  trace(firstLine: number, count: number): string;
}

/** Short enough for Stop to feel immediate, long enough for the messages to cost little. */
const sliceMs = 25;

const largestTraceMiB = 256;

/** Advances for one slice of time, or by `steps` if that is sooner. Returns the time taken. */
export function advanceSlice(run: Run, steps: number): number {
  const start = performance.now();
  const lastStep = run.progress().steps + steps;
  do {
    run.advance({ work: 1 << 14, steps: lastStep - run.progress().steps });
  } while (
    !run.finished() &&
    run.progress().steps < lastStep &&
    performance.now() - start < sliceMs
  );
  return performance.now() - start;
}

/** The whole trace so far, or a refusal: never a part of it. */
export async function traceAsBlob(run: Run): Promise<Result<Blob>> {
  const piece = 1 << 14;
  const { lines } = run.progress();
  const shortestLine = run.trace(0, 1).length;
  const pieces: Blob[] = [];
  let bytes = 0;
  for (let line = 0; line < lines; line += piece) {
    if (bytes + (lines - line) * shortestLine > largestTraceMiB * 2 ** 20) {
      return refused({
        code: "too-large",
        place: "trace",
        message:
          `These ${lines.toLocaleString("en")} lines take more than the ${largestTraceMiB} MiB ` +
          "that the page can save. Make the run shorter, or use the queens command with --trace.",
      });
    }
    const blob = new Blob([run.trace(line, Math.min(piece, lines - line))]);
    pieces.push(blob);
    bytes += blob.size;
    // Lets Stop and the trace window have their turn.
    await new Promise((resolve) => setTimeout(resolve));
  }
  return succeeded(new Blob(pieces, { type: "text/plain" }));
}
