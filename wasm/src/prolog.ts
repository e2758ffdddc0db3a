import createModule from "../generated/prolog.js";
import type { BoardMarks, Square } from "./board.ts";
import type { Inspected } from "./inspector.ts";
import { instantiate } from "./module.ts";
import type { PrologDetails, PrologInspector } from "./prolog-inspector.ts";
import { type Refusal, refused, type Result, succeeded } from "./result.ts";
import {
  advanceInSlices,
  type Budget,
  commonInspector,
  commonMethods,
  decoder,
  type Run,
  type RunBindings,
} from "./run.ts";
import { entriesOf } from "./settings.ts";

/** Lines and characters count from 1, and the end is just past the last character. */
export interface SourcePlace {
  readonly source: "program" | "query";
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

export interface PrologDiagnostic {
  readonly severity: "error" | "warning";
  readonly code: string;
  readonly place: SourcePlace;
  readonly message: string;
}

export interface PrologBinding {
  readonly name: string;
  /** As writeq/1 prints it. */
  readonly value: string;
  readonly unbound: boolean;
}

export interface PrologAnswer {
  readonly bindings: readonly PrologBinding[];
  /** The goals that still hold of its variables, such as `X in 1..3`. */
  readonly constraints: readonly string[];
  /** The step whose frame shows it. */
  readonly step: number;
}

export interface PrologSummary {
  readonly status: "running" | "solved" | "failed" | "halted" | "error" | "unreadable" | "stopped";
  readonly counts: {
    readonly calls: number;
    readonly exits: number;
    readonly redos: number;
    readonly fails: number;
    readonly answers: number;
    /** The calls, and the work that the trace does not show. */
    readonly inferences: number;
  };
  readonly error: {
    readonly term: string;
    readonly message: string;
    readonly place: SourcePlace | null;
    /** The variables to blame, by their names at `place`. */
    readonly unbound: readonly string[];
  } | null;
  /** The errors first. */
  readonly diagnostics: readonly PrologDiagnostic[];
  readonly explanation: string;
}

/** One step of a Prolog run: a port, an answer, or the end. */
export interface PrologFrame {
  readonly step: number;
  readonly event: "none" | "call" | "exit" | "redo" | "fail" | "answer" | "end" | "error";
  /** The current goal first, then its callers. Of a deep stack, only the nearest. */
  readonly stack: readonly { readonly depth: number; readonly goal: string }[];
  /** Where the current goal is written. */
  readonly goal: SourcePlace | null;
  /** The clause that it is written in. */
  readonly clause: SourcePlace | null;
  /** At Exit and Redo, the clause that proved it. */
  readonly matched: SourcePlace | null;
  /** Of the variables of `clause`. */
  readonly bindings: readonly PrologBinding[];
  readonly queryBindings: readonly PrologBinding[];
  readonly board: BoardMarks;
  /** The program's own number for the first row and column. */
  readonly base: number;
  /** The two queens that the current clause is comparing, or none. */
  readonly compared: readonly Square[];
  readonly firstLine: number;
  readonly lineCount: number;
  readonly sentence: string;
}

/** Where `advance` pauses before its budget is spent. */
export interface Until {
  readonly answer?: boolean;
  /** At the next port that is this deep or less, or at an answer. That steps over a goal. */
  readonly depth?: number;
}

export interface PrologRun extends Run<PrologSummary, PrologFrame> {
  /** As they were read, which is what places refer to. */
  readonly program: string;
  readonly query: string;
  /** Without a budget, runs to the end. Returns whether it has paused for `until`. */
  advance(budget?: Budget, until?: Until): boolean;
  answers(first?: number, count?: number): PrologAnswer[];
  /** What the program has written, or the last so many bytes of it. */
  output(lastBytes?: number): string;
}

interface Bindings extends RunBindings<PrologSummary, PrologFrame>, PrologDetails {
  start(program: string | null, settings: [string, string][]): Refusal | null;
  program(): string;
  query(): string;
  advance(work: number, steps: number, untilAnswer: boolean, untilDepth: number): boolean;
  answers(first: number, count: number): PrologAnswer[];
  output(): Uint8Array;
}

export async function startPrologWith(
  code: WebAssembly.Module,
  program: string | null,
  given: object,
): Promise<Result<Inspected<PrologRun, PrologInspector>>> {
  const bindings = (await instantiate(createModule, code)) as Bindings;
  const error = bindings.start(program, entriesOf(given));
  if (error) return refused(error);
  const run: PrologRun = {
    ...commonMethods(bindings),
    program: bindings.program(),
    query: bindings.query(),
    advance: (budget = {}, { answer = false, depth = 0 } = {}) =>
      advanceInSlices(bindings, budget, (work, steps) =>
        bindings.advance(work, steps, answer, Math.max(0, Math.min(depth, 2 ** 31))),
      ),
    answers: (first = 0, count = Infinity) => bindings.answers(first, count),
    output: (lastBytes = Infinity) => {
      const bytes = bindings.output();
      return decoder.decode(bytes.subarray(Math.max(0, bytes.length - lastBytes)));
    },
  };
  const inspector: PrologInspector = {
    ...commonInspector(bindings),
    reversedQuery: () => bindings.reversedQuery(),
    tree: (selected) => bindings.tree(selected),
    scene: (step) => bindings.scene(step),
    traits: () => bindings.traits(),
    answerLine: (index, longest) => bindings.answerLine(index, longest),
  };
  return succeeded({ run, inspector });
}
