import createModule from "../generated/search.js";
import type { BoardMarks, Square } from "./board.ts";
import type { Inspected, Inspector, Landmark, NodeKind, PseudocodeLine } from "./inspector.ts";
import { instantiate } from "./module.ts";
import { type Refusal, refused, type Result, succeeded } from "./result.ts";
import {
  advanceInSlices,
  type Budget,
  commonInspector,
  commonMethods,
  type Run,
  type RunBindings,
} from "./run.ts";
import { entriesOf } from "./settings.ts";
import type { TreeInspector } from "./tree-map.ts";

export interface SearchCounts {
  /** Nodes selected, a selected goal included. */
  readonly explored: number;
  /** Roots, and successors that were not dropped. */
  readonly generated: number;
  readonly fringe: number;
  readonly maxFringe: number;
  /** Successors that graph search dropped. */
  readonly duplicates: number;
  readonly passes: number;
  /** Nodes generated at each depth. */
  readonly nodesPerDepth: readonly number[];
  readonly solutions: number;
  readonly distinctSolutions: number;
}

export interface SearchSummary {
  readonly status: "running" | "solved" | "cutoff" | "exhausted" | "limit" | "stopped";
  /** The setting that ended the search, when the status is "limit". */
  readonly limit: "max-generated" | "max-memory" | null;
  readonly counts: SearchCounts;
  /** Of the first solution. */
  readonly pathCost: number | null;
  /** With costs and up to 12 queens: the cheapest of all solutions, and its rows from 0. */
  readonly leastCost: number | null;
  readonly cheapestSolution: readonly number[] | null;
  /** What the status means, and what to try next. */
  readonly explanation: string;
  /** What the counts were counted under. */
  readonly conventions: string;
}

/** One step of a search. */
export interface SearchFrame {
  /** 0 is the empty board before the first step. */
  readonly step: number;
  readonly nodeId: number;
  readonly pathCost: number;
  /** The node that this step selected. */
  readonly board: BoardMarks;
  /** Where each successor's new queen stands. A dropped duplicate has no id. */
  readonly successors: readonly {
    readonly square: Square;
    readonly id: number | null;
    readonly heuristic?: number;
  }[];
  /** Whether this step found a solution. */
  readonly goal: boolean;
  readonly counts: SearchCounts;
  /** This step's lines of the trace, counted from 0. */
  readonly firstLine: number;
  readonly lineCount: number;
  readonly sentence: string;
  /** In greedy search and A*, the node's h. */
  readonly heuristic?: number;
}

export interface SearchRun extends Run<SearchSummary, SearchFrame> {
  /** Without a budget, runs to the end. */
  advance(budget?: Budget): void;
  /** The listed solutions, each as its rows from 0. */
  solutions(first?: number, count?: number): number[][];
}

export interface SearchNode {
  /** Of the step that selected it. One that waits has its own board, line and sentence. */
  readonly frame: SearchFrame;
  readonly kind: NodeKind;
  readonly waits: boolean;
  /** The ids from the root to it, and the squares that a queen went to on the way. */
  readonly path: readonly number[];
  readonly moves: readonly Square[];
  /** The column that its successors put their queen in, if the formulation has one. */
  readonly nextColumn: number | null;
  /** Such as "5 = 2 + 3". */
  readonly priority: string;
  /** In an informed search, the f of each successor. */
  readonly successorF: readonly number[];
  /** With costs: how its g and h add up. */
  readonly sums: string;
  /** With costs: the squares that its h is the sum of. */
  readonly guessed: readonly Square[];
  /** If its h is known to be too high. */
  readonly overestimate: string;
}

export interface FringeEntry {
  readonly id: number;
  readonly queens: readonly Square[];
  readonly priority: string;
}

/** What the page needs to know of the strategy's row. */
export interface StrategyCaptions {
  readonly fringe: string;
  /** Such as "f = g + h", if the fringe shows one. */
  readonly priority: string;
  readonly depthFirst: boolean;
  readonly informed: boolean;
  readonly deepens: boolean;
}

interface NodeFinder extends TreeInspector {
  nodeAt(step: number): SearchNode;
  /** Null if it has not been generated yet. */
  node(id: number): SearchNode | null;
  idOf(landmark: Landmark, number: number): number | null;
  /** In the order of their turns. */
  fringe(count: number): FringeEntry[];
  /** The last nodes of a fringe whose oldest node is next. */
  backOfFringe(count: number): FringeEntry[];
  /** Column by column, each from row 0. Without costs there are none. */
  costs(): number[];
  /** A node on the way to the cheapest solution at which h overestimates. */
  misjudgedNode(): number | null;
  strategy(): StrategyCaptions;
  /** With the lines that this step went through. */
  pseudocode(step: number): PseudocodeLine[];
}

export type SearchInspector = Inspector & NodeFinder;

interface Bindings extends RunBindings<SearchSummary, SearchFrame>, NodeFinder {
  start(settings: [string, string][]): Refusal | null;
  advance(work: number, steps: number): void;
  solutions(first: number, count: number): Uint8Array;
  mark(queens: readonly Square[], n: number): BoardMarks;
}

async function newInstance(code: WebAssembly.Module): Promise<Bindings> {
  return (await instantiate(createModule, code)) as Bindings;
}

function readSolutions(rows: Uint8Array, n: number): number[][] {
  return Array.from({ length: rows.length / n }, (_, index) => [
    ...rows.subarray(index * n, (index + 1) * n),
  ]);
}

export async function startSearchWith(
  code: WebAssembly.Module,
  given: object,
): Promise<Result<Inspected<SearchRun, SearchInspector>>> {
  const bindings = await newInstance(code);
  const error = bindings.start(entriesOf(given));
  if (error) return refused(error);
  const common = commonMethods(bindings);
  return succeeded({
    run: {
      ...common,
      advance: (budget = {}) => {
        advanceInSlices(bindings, budget, (work, steps) => bindings.advance(work, steps));
      },
      solutions: (first = 0, count = Infinity) =>
        readSolutions(bindings.solutions(first, count), Number(common.settings.n)),
    },
    inspector: { ...bindings, ...commonInspector(bindings) },
  });
}

export async function markBoard(
  code: WebAssembly.Module,
  queens: readonly Square[],
  n: number,
): Promise<BoardMarks> {
  return (await newInstance(code)).mark(queens, n);
}
