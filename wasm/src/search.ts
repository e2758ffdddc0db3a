import createModule from "../generated/search.js";
import type { BoardMarks, Square } from "./board.ts";
import type { Inspected, Inspector, Landmark, NodeKind } from "./inspector.ts";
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
import type { MapView, MapWindow, TreeMap, Zoom } from "./tree-map.ts";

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
  /** Only an informed search has these: such as "5 = 2 + 3", and the f of each successor. */
  readonly priority: string;
  readonly successorF: readonly number[];
}

export interface FringeEntry {
  readonly id: number;
  readonly queens: readonly Square[];
  readonly priority: string;
}

/** What the page needs to know of the strategy's row. */
export interface StrategyCaptions {
  readonly fringe: string;
  /** In an informed search, such as "f = g + h". */
  readonly priority: string;
  readonly depthFirst: boolean;
  readonly informed: boolean;
  readonly deepens: boolean;
}

export interface PseudocodeLine {
  readonly indent: number;
  readonly text: string;
  readonly ran: boolean;
  readonly ranLast: boolean;
}

interface NodeFinder {
  nodeAt(step: number): SearchNode;
  /** Null if it has not been generated yet. */
  node(id: number): SearchNode | null;
  idOf(landmark: Landmark, number: number): number | null;
  /** In the order of their turns. */
  fringe(count: number): FringeEntry[];
  /** The last nodes of a fringe whose oldest node is next. */
  backOfFringe(count: number): FringeEntry[];
  map(view: MapView, selected: number | null): TreeMap;
  /** The node at this place on the map, or else the nearest above it that has an id. */
  idAt(view: MapView, level: number, x: number): number;
  zoom(view: MapView, way: Zoom, id: number): MapWindow;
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
    inspector: {
      ...commonInspector(bindings),
      nodeAt: (step) => bindings.nodeAt(step),
      node: (id) => bindings.node(id),
      idOf: (landmark, number) => bindings.idOf(landmark, number),
      fringe: (count) => bindings.fringe(count),
      backOfFringe: (count) => bindings.backOfFringe(count),
      map: (view, selected) => bindings.map(view, selected),
      idAt: (view, level, x) => bindings.idAt(view, level, x),
      zoom: (view, way, id) => bindings.zoom(view, way, id),
      strategy: () => bindings.strategy(),
      pseudocode: (step) => bindings.pseudocode(step),
    },
  });
}

export async function markBoard(
  code: WebAssembly.Module,
  queens: readonly Square[],
  n: number,
): Promise<BoardMarks> {
  return (await newInstance(code)).mark(queens, n);
}
