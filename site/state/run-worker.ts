import { refused, type Result, succeeded } from "../../wasm/src/result.ts";
import type { Budget, Progress, Run } from "../../wasm/src/run.ts";
import type { SettingTexts } from "../../wasm/src/settings.ts";

export interface RunSnapshot<Summary = unknown, Frame = unknown> {
  readonly settings: SettingTexts;
  readonly finished: boolean;
  /** The run has come to where it was asked to pause. */
  readonly paused: boolean;
  readonly progress: Progress;
  readonly summary: Summary;
  readonly frame: Frame;
  /** Time spent running, without pauses. */
  readonly elapsedMs: number;
}

/** Short enough for Stop to feel immediate, long enough for the messages to cost little. */
const sliceMs = 25;

const largestTraceMiB = 256;

/** Lets the messages that are waiting have their turn. */
export function breathe(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Holds one run. The page asks for every slice, so to stop it only has to stop asking. */
export class RunWorker<R extends Run<unknown, unknown> = Run<unknown, unknown>> {
  protected code!: WebAssembly.Module;
  protected run!: R;
  private elapsedMs = 0;

  async load(bytes: ArrayBuffer): Promise<void> {
    this.code = await WebAssembly.compile(bytes);
  }

  trace(firstLine: number, count: number): string {
    return this.run.trace(firstLine, count);
  }

  /** The whole trace so far, or a refusal: never a part of it. */
  async traceFile(): Promise<Result<Blob>> {
    const { run } = this;
    const piece = 1 << 14;
    const shortestLine = "Call: (1) a\n".length;
    const { lines } = run.progress();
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
      await breathe();
    }
    return succeeded(new Blob(pieces, { type: "text/plain" }));
  }

  protected adopt(run: R): void {
    this.run = run;
    this.elapsedMs = 0;
  }

  /** For one slice of time, or by `steps` if that is sooner. Returns whether the run has paused. */
  protected advanceSlice(steps: number, advance: (budget: Budget) => unknown): boolean {
    const { run } = this;
    const start = performance.now();
    const lastStep = run.progress().steps + steps;
    let paused: boolean;
    do {
      paused = advance({ work: 1 << 13, steps: lastStep - run.progress().steps }) === true;
    } while (
      !paused &&
      !run.finished() &&
      run.progress().steps < lastStep &&
      performance.now() - start < sliceMs
    );
    this.elapsedMs += performance.now() - start;
    return paused;
  }

  protected snapshotOf<S, F>(run: Run<S, F>, paused: boolean): RunSnapshot<S, F> {
    return {
      settings: run.settings,
      finished: run.finished(),
      paused,
      progress: run.progress(),
      frame: run.frame(),
      summary: run.summary(),
      elapsedMs: this.elapsedMs,
    };
  }
}
