import createModule from "../generated/solve.js";
import type { BoardMarks, Square } from "./board.ts";
import type { Inspected, Inspector, NodeKind, PseudocodeLine } from "./inspector.ts";
import { instantiate } from "./module.ts";
import { type Refusal, refused, type Result, succeeded } from "./result.ts";
import {
  advanceByWork,
  advanceInSlices,
  type Budget,
  commonInspector,
  readTrace,
  type RunBindings,
  type Stepper,
  stepperMethods,
} from "./run.ts";
import { entriesOf } from "./settings.ts";
import type { MapWindow, TreeInspector } from "./tree-map.ts";

export interface SolveSummary {
  readonly status: "running" | "solved" | "impossible" | "local-optimum" | "limit" | "stopped";
  /** Those that a method does not have stay 0. */
  readonly counts: {
    readonly steps: number;
    readonly solutions: number;
    readonly assignments: number;
    readonly checks: number;
    readonly backtracks: number;
    readonly sideways: number;
    readonly restarts: number;
    readonly revisions: number;
  };
  /** In local search: the attacking pairs of its best board. */
  readonly cost: number | null;
  readonly explanation: string;
}

/** A board of a beam or a population. */
export interface SolveMember {
  readonly rows: readonly number[];
  readonly cost: number;
  readonly fitness: number;
  /** Among the frame's `earlier`. The first gives the columns before `cut`. */
  readonly parents: readonly number[];
  readonly cut: number;
  /** The column that has mutated or moved. */
  readonly changed: number | null;
}

/** One step. A board larger than 32 gets no marks. */
export interface SolveFrame {
  readonly step: number;
  readonly board: BoardMarks;
  /** The squares that this step is about. */
  readonly focus: readonly Square[];
  /**
   * In local search, the cost after a move to each square; `special` marks the cheapest. In
   * constraint search, the column of the queen that removed it; `special` is by arc consistency.
   */
  readonly numbers: readonly {
    readonly square: Square;
    readonly value: number;
    readonly special: boolean;
  }[];
  readonly members: readonly SolveMember[];
  /** The members before this step. */
  readonly earlier: readonly SolveMember[];
  /** So far. Of a long run, at most 1,025 evenly spaced ones. */
  readonly costs: readonly { readonly step: number; readonly cost: number }[];
  readonly sentence: string;
}

export interface SolveRun extends Stepper<SolveSummary, SolveFrame> {
  /** Without a budget, runs to the end. */
  advance(budget?: Budget): void;
  /** Of the first 10,000, each as its rows from 0. */
  solutions(first?: number, count?: number): Int32Array[];
  /** The board as it stands, with -1 for a column without a queen. */
  rows(): Int32Array;
}

/** A value with its 95% confidence interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

export interface ExperimentSummary {
  readonly runs: number;
  readonly successes: number;
  /** From 0 to 1. */
  readonly successRate: Estimate | null;
  /** Means. Each takes two runs of its kind. */
  readonly stepsWhenSolved: Estimate | null;
  readonly stepsWhenUnsolved: Estimate | null;
}

export interface Experiment {
  /** Without a budget, runs to the end. */
  advance(budget?: Pick<Budget, "work">): void;
  finished(): boolean;
  summary(): ExperimentSummary;
}

/** What the page needs to know of the method's row. */
export interface MethodCaptions {
  /** It keeps domains, and so prunes its tree. */
  readonly looksAhead: boolean;
  /** If it keeps several. Those that breed have two parents, and are judged by their fitness. */
  readonly boards: { readonly title: string; readonly breed: boolean } | null;
}

/** From the column that may lose rows, to the one that has to support them. */
export type Arc = readonly [from: number, to: number];

export interface SolveNote {
  readonly square: Square;
  readonly mark:
    | "left"
    | "tried"
    | "removed"
    | "lost"
    | "failed"
    | "best"
    | "better"
    | "level"
    | "worse"
    | "refused";
  readonly text: string;
}

/** For the page alone: see lib/solve/solve_inspector.hpp. */
export interface SolveScene {
  readonly base: number;
  readonly notes: readonly SolveNote[];
  readonly legend: string;
  readonly focus: readonly Square[];
  readonly attacks: BoardMarks["attacks"];
  readonly columns: readonly number[];
  readonly rowsLeft: readonly (number | null)[];
  readonly nextColumn: number | null;
  readonly kind: NodeKind;
  readonly depth: number;
  readonly revised: Arc | null;
  readonly queue: readonly Arc[];
  readonly queueLength: number;
  readonly movesByCost: readonly number[];
  readonly landscape: string;
  readonly temperature: string;
  readonly pseudocode: readonly PseudocodeLine[];
  readonly firstLine: number;
  readonly lineCount: number;
}

/** What can be picked for the next step. Without a text, nothing can. */
export interface Prompt {
  readonly text: string;
  readonly isForAnArc: boolean;
}

interface SceneFinder extends TreeInspector {
  method(): MethodCaptions;
  countAsTyped(): void;
  scene(step: number): SolveScene;
  prompt(): Prompt;
  /** Of the trace, up to the step on show. */
  lines(): number;
  stepBeside(step: number, way: "up" | "down" | "left" | "right"): number | null;
  windowOfTheWork(): MapWindow;
}

export interface SolveInspector extends Inspector, SceneFinder {
  trace(firstLine: number, count: number): string;
}

interface Bindings extends RunBindings<SolveSummary, SolveFrame>, SceneFinder {
  start(settings: [string, string][]): Refusal | null;
  advance(work: number, steps: number): void;
  solutions(first: number, count: number): Int32Array[];
  rows(): Int32Array;
  startExperiment(settings: [string, string][]): Refusal | null;
  advanceExperiment(work: number): boolean;
  experimentSummary(): ExperimentSummary;
}

export async function startSolveWith(
  code: WebAssembly.Module,
  given: object,
): Promise<Result<Inspected<SolveRun, SolveInspector>>> {
  const bindings = (await instantiate(createModule, code)) as Bindings;
  const error = bindings.start(entriesOf(given));
  if (error) return refused(error);
  const run: SolveRun = {
    ...stepperMethods(bindings),
    advance: (budget = {}) => {
      advanceInSlices(bindings, budget, (work, steps) => bindings.advance(work, steps));
    },
    solutions: (first = 0, count = Infinity) => bindings.solutions(first, count),
    rows: () => bindings.rows(),
  };
  const trace = (first: number, count: number): string => readTrace(bindings, first, count);
  return succeeded({ run, inspector: { ...bindings, ...commonInspector(bindings), trace } });
}

export async function startExperimentWith(
  code: WebAssembly.Module,
  given: object,
): Promise<Result<Experiment>> {
  const bindings = (await instantiate(createModule, code)) as Bindings;
  const error = bindings.startExperiment(entriesOf(given));
  if (error) return refused(error);
  let finished = false;
  return succeeded({
    advance: (budget = {}) =>
      advanceByWork(
        budget,
        () => finished,
        (work) => (finished = bindings.advanceExperiment(work)),
      ),
    finished: () => finished,
    summary: () => bindings.experimentSummary(),
  });
}
