import type { Inspected, Inspector } from "../../wasm/src/inspector.ts";
import type { Budget, Progress, Run, Stepper } from "../../wasm/src/run.ts";
import type { SettingTexts } from "../../wasm/src/settings.ts";
import type { MapPoint, MapView } from "../../wasm/src/tree-map.ts";

export interface RunSummary {
  readonly status: string;
  readonly counts: object;
}

/** A run as of the step that is on show. It may have been further. */
export interface RunSnapshot<Summary = RunSummary> {
  readonly settings: SettingTexts;
  readonly finished: boolean;
  /** It has finished only because it was told to, and could go on. */
  readonly stopped: boolean;
  /** The run has come to where it was asked to pause. */
  readonly paused: boolean;
  readonly progress: Progress;
  readonly furthestStep: number;
  /** Whether that is the run's last. */
  readonly endIsKnown: boolean;
  /** The key of the node that is on show in place of the step's own. */
  readonly selected: number | null;
  readonly summary: Summary;
  /** Time spent running, without pauses, up to the furthest step. */
  readonly elapsedMs: number;
}

/** Where a run pauses early. */
export interface Until {
  readonly solution?: boolean;
  readonly deadEnd?: boolean;
  /** Where this node is selected. That may lie behind. */
  readonly node?: number;
  /** Arc by arc, at a step that is more than a revision without effect. */
  readonly change?: boolean;
  /** In Prolog, at a port this deep or less. */
  readonly depth?: number;
}

export type AnyRun = Stepper<RunSummary, unknown> & { advance(budget: Budget): unknown };

/** What to select. */
export type Choice =
  | { key: number | null }
  | { line: number }
  | { solution: number }
  | { view: MapView; at: MapPoint };

/** What a session asks of any worker that holds a run. */
export type RunEngine = Pick<
  RunWorker,
  "load" | "advance" | "moveTo" | "stop" | "choose" | "trace"
>;

/** Short enough for Stop to feel immediate, long enough for the messages to cost little. */
export const sliceMs = 25;

export function solutionsOf(run: AnyRun): number {
  const counts: { solutions?: number } = run.summary().counts;
  return counts.solutions ?? 0;
}

/** Holds one run. The page asks for every slice, so to stop it only has to stop asking. */
export abstract class RunWorker<
  S extends RunSnapshot = RunSnapshot,
  R extends AnyRun = AnyRun,
  I extends Inspector = Inspector,
> {
  protected code!: WebAssembly.Module;
  protected run!: R;
  protected inspector!: I;
  protected selected: number | null = null;
  private elapsedMs = 0;
  private endIsKnown = false;
  private stopped = false;

  async load(bytes: ArrayBuffer): Promise<void> {
    this.code = await WebAssembly.compile(bytes);
  }

  /** For one slice of time, or by `steps` if that is sooner. */
  advance(steps: number, until: Until = {}): S {
    this.selected = null;
    const { node } = until;
    if (node !== undefined) return this.snapshot(this.advanceToLandmark("node", node));
    if (until.deadEnd) {
      return this.snapshot(this.slice(steps, (budget) => this.inspector.advanceToDeadEnd(budget)));
    }
    if (until.solution || until.depth || until.change)
      return this.snapshot(this.advanceUntil(steps, until));
    const lastStep = this.run.progress().steps + steps;
    this.skipTo(lastStep);
    return this.snapshot(this.advanceUntil(lastStep - this.run.progress().steps, {}));
  }

  /** No further than the run has been. */
  moveTo(step: number): S {
    [this.selected, this.stopped] = [null, false];
    this.inspector.moveTo(step);
    return this.snapshot(false);
  }

  stop(): S {
    this.stopped ||= !this.run.finished();
    this.run.stop();
    return this.snapshot(false);
  }

  choose(choice: Choice): S {
    this.selected = this.keyOf(choice);
    return this.snapshot(false);
  }

  trace(firstLine: number, count: number): string {
    const run: Stepper<unknown, unknown> & Partial<Run<unknown, unknown>> = this.run;
    return run.trace?.(firstLine, count) ?? "";
  }

  /** Null if there is no such node yet. */
  protected abstract keyOf(choice: Choice): number | null;
  protected abstract snapshot(paused: boolean): S;
  /** A new run has gone ahead, and is about to be taken back to its start. */
  protected lookedAhead?(): void;

  /** Returns whether the run has paused. */
  protected advanceUntil(steps: number, until: Until): boolean {
    if (!until.solution) return this.slice(steps, (budget) => this.run.advance(budget));
    return this.advanceToLandmark("solution", solutionsOf(this.run) + 1);
  }

  /** Runs ahead for a moment, so that a short run's timeline has its whole length at once. */
  protected adopt({ run, inspector }: Inspected<R, I>, lookAhead: () => void): S {
    this.run = run;
    this.inspector = inspector;
    const start = performance.now();
    lookAhead();
    this.elapsedMs = performance.now() - start;
    this.endIsKnown = run.finished();
    this.lookedAhead?.();
    return this.moveTo(0);
  }

  protected slice(steps: number, advance: (budget: Budget) => unknown): boolean {
    const { run } = this;
    const start = performance.now();
    const furthest = this.inspector.furthest().steps;
    const lastStep = run.progress().steps + steps;
    let paused = false;
    while (!paused && !run.finished() && run.progress().steps < lastStep) {
      paused = advance({ work: 1 << 13, steps: lastStep - run.progress().steps }) === true;
      if (performance.now() - start >= sliceMs) break;
    }
    if (!this.endIsKnown && run.progress().steps >= furthest) {
      this.elapsedMs += performance.now() - start;
    }
    this.endIsKnown ||= run.finished();
    return paused;
  }

  /** Goes past it at full speed, and then back. */
  protected advanceToLandmark(landmark: "node" | "solution", number: number): boolean {
    this.skipTo(Infinity);
    let step = this.inspector.stepOf(landmark, number);
    if (step === null) {
      this.advanceUntil(Infinity, {});
      step = this.inspector.stepOf(landmark, number);
    }
    if (step !== null) this.inspector.moveTo(step);
    return step !== null;
  }

  protected common(paused: boolean): RunSnapshot<ReturnType<R["summary"]>> {
    const { run } = this;
    const progress = run.progress();
    const furthestStep = this.inspector.furthest().steps;
    return {
      settings: run.settings,
      finished: run.finished(),
      stopped: this.stopped,
      paused,
      progress,
      furthestStep,
      endIsKnown: this.endIsKnown,
      selected: this.selected,
      summary: run.summary() as ReturnType<R["summary"]>,
      elapsedMs: this.elapsedMs,
    };
  }

  private skipTo(step: number): void {
    if (this.run.progress().steps < this.inspector.furthest().steps) this.inspector.moveTo(step);
  }
}
