import type { Inspector, Landmark } from "./inspector.ts";
import type { SettingTexts } from "./settings.ts";

/** How far one call may go: it returns when either allowance is spent. */
export interface Budget {
  /** Roughly proportional to time. Use it to stay responsive. */
  readonly work?: number;
  /** Exact. Use it to animate. */
  readonly steps?: number;
}

/** How far a run has come. */
export interface Progress {
  readonly steps: number;
  /** Of the trace. */
  readonly lines: number;
}

/** What every run has. None needs freeing. */
export interface Stepper<Summary, Frame> {
  /** Every setting that applies, defaults included, in its standard spelling. */
  readonly settings: SettingTexts;
  /** Ends a run that is still going, with the status "stopped". */
  stop(): void;
  finished(): boolean;
  progress(): Progress;
  summary(): Summary;
  /** Any step so far; by default the latest. */
  frame(step?: number): Frame;
}

/** One that has a trace. */
export interface Run<Summary, Frame> extends Stepper<Summary, Frame> {
  /** Any lines so far, counted from 0. Read a long trace in pieces. */
  trace(firstLine?: number, count?: number): string;
}

export interface RunBindings<Summary, Frame> {
  settings(): SettingTexts;
  stop(): void;
  finished(): boolean;
  progress(): Progress;
  summary(): Summary;
  frame(step: number): Frame;
  trace(first: number, count: number): Uint8Array;
  furthest(): Progress;
  moveTo(step: number): void;
  stepOf(landmark: Landmark, number: number): number | null;
  advanceToDeadEnd(work: number, steps: number): boolean;
}

const slice = 1 << 16;

export const decoder = new TextDecoder();

export function readTrace(
  bindings: RunBindings<unknown, unknown>,
  first: number,
  count: number,
): string {
  // In pieces, so that the module's own memory stays small however much is asked for.
  const piece = 1 << 14;
  const end = Math.min(first + count, bindings.furthest().lines);
  let text = "";
  for (let line = first; line < end; line += piece) {
    text += decoder.decode(bindings.trace(line, Math.min(piece, end - line)));
  }
  return text;
}

export function stepperMethods<S, F>(bindings: RunBindings<S, F>): Stepper<S, F> {
  return {
    settings: bindings.settings(),
    stop: () => bindings.stop(),
    finished: () => bindings.finished(),
    progress: () => bindings.progress(),
    summary: () => bindings.summary(),
    frame: (step = Infinity) => bindings.frame(step),
  };
}

export function commonMethods<S, F>(bindings: RunBindings<S, F>): Run<S, F> {
  return {
    ...stepperMethods(bindings),
    trace: (first = 0, count = Infinity) => readTrace(bindings, Math.max(0, first), count),
  };
}

export function commonInspector(bindings: RunBindings<unknown, unknown>): Inspector {
  return {
    furthest: () => bindings.furthest(),
    moveTo: (step) => bindings.moveTo(step),
    stepOf: (landmark, number) => bindings.stepOf(landmark, number),
    advanceToDeadEnd: (budget) =>
      advanceInSlices(bindings, budget, (work, steps) => bindings.advanceToDeadEnd(work, steps)),
  };
}

/**
 * Browsers swap in optimised code only between calls, so even a run to the end goes in slices.
 * Returns whether a slice has asked for a pause, by returning true.
 */
export function advanceInSlices(
  bindings: RunBindings<unknown, unknown>,
  { work = Infinity, steps = Infinity }: Budget,
  advance: (work: number, steps: number) => unknown,
): boolean {
  const lastStep = bindings.progress().steps + Math.floor(steps);
  for (let left = work; left >= 1 && !bindings.finished(); left -= slice) {
    const stepsLeft = lastStep - bindings.progress().steps;
    if (!(stepsLeft > 0)) break;
    if (advance(Math.min(left, slice), stepsLeft) === true) return true;
  }
  return false;
}

/** The same for a run without steps. */
export function advanceByWork(
  { work = Infinity }: Pick<Budget, "work">,
  finished: () => boolean,
  advance: (work: number) => unknown,
): void {
  for (let left = work; left >= 1 && !finished(); left -= slice) advance(Math.min(left, slice));
}
