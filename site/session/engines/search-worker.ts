import { expose } from "comlink";
import type { BoardMarks, Square } from "../../../wasm/src/board.ts";
import { type HandSearch, type HandTurn, startByHand } from "../../../wasm/src/hand-search.ts";
import { type Result, succeeded } from "../../../wasm/src/result.ts";
import {
  type FringeEntry,
  markBoard,
  type PseudocodeLine,
  type SearchInspector,
  type SearchNode,
  type SearchRun,
  type SearchSummary,
  startSearchWith,
  type StrategyCaptions,
} from "../../../wasm/src/search.ts";
import type { SettingTexts } from "../../../wasm/src/settings.ts";
import type { MapPoint, MapView, MapWindow, TreeMap, Zoom } from "../../../wasm/src/tree-map.ts";
import { type Choice, type RunSnapshot, RunWorker, type Until } from "../run-worker.ts";
import { inLockstep, type Search } from "./lockstep.ts";

/** One of the searches that stand side by side, as of the step on show or else its own last. */
export interface Lane {
  readonly settings: SettingTexts;
  readonly strategy: StrategyCaptions;
  readonly summary: SearchSummary;
  readonly current: SearchNode;
  /** Its first nodes, and of a queue also the last. */
  readonly fringe: readonly FringeEntry[];
  readonly backOfFringe: readonly FringeEntry[];
}

/** All but `lanes` is about the first search. */
export interface SearchSnapshot extends RunSnapshot<SearchSummary> {
  readonly lanes: readonly [Lane, ...Lane[]];
  /** The selected node, or else the current one. */
  readonly node: SearchNode;
  /** For the step of `node`, or if that still waits, for the step on show. */
  readonly pseudocode: { readonly step: number; readonly lines: readonly PseudocodeLine[] };
  /** The one that `node` is, or else the first. */
  readonly solution: { readonly index: number; readonly rows: readonly number[] } | null;
}

/** In a search by hand: a square, the last queen, or a node of the tree. */
export type HandMove = { square: Square } | { back: true } | { view: MapView; at: MapPoint };

function laneOf({ run, inspector }: Search): Lane {
  return {
    settings: run.settings,
    strategy: inspector.strategy(),
    summary: run.summary(),
    fringe: inspector.fringe(24),
    backOfFringe: inspector.backOfFringe(3),
    current: inspector.nodeAt(Infinity),
  };
}

export class SearchWorker extends RunWorker<SearchSnapshot, SearchRun, SearchInspector> {
  private searches!: [Search, ...Search[]];
  private byHand: { game: HandSearch; moves: number } | undefined;

  /** The rivals step beside it. */
  async start(
    settings: SettingTexts,
    rivalSettings: readonly SettingTexts[] = [],
  ): Promise<Result<SearchSnapshot>> {
    const first = await startSearchWith(this.code, settings);
    if (first.error) return first;
    const rivals: Search[] = [];
    for (const theirs of rivalSettings) {
      const rival = await startSearchWith(this.code, theirs);
      if (rival.error) return rival;
      rivals.push(rival.value);
    }
    this.searches = [first.value, ...rivals];
    const together = inLockstep(first.value, rivals);
    return succeeded(this.adopt(together, () => this.run.advance({ work: 1 << 17 })));
  }

  mark(queens: readonly Square[], n: number): Promise<BoardMarks> {
    return markBoard(this.code, queens, n);
  }

  /** It goes on with the moves that it has not made yet. */
  async playByHand(n: number, moves: readonly HandMove[]): Promise<HandTurn> {
    const { game, moves: made } = this.byHand ?? {
      game: await startByHand(this.code, n),
      moves: 0,
    };
    for (const move of moves.slice(made)) {
      const square = "square" in move ? move.square : game.handTurn().board.queens.at(-1);
      if ("at" in move) game.returnByHand(game.handIdAt(move.view, move.at.level, move.at.x));
      else if (square) game.chooseByHand(...square);
    }
    this.byHand = { game, moves: moves.length };
    return game.handTurn();
  }

  handMap(view: MapView): TreeMap {
    if (!this.byHand) throw new Error("no game has begun");
    return this.byHand.game.handMap(view);
  }

  map(lane: number, view: MapView): TreeMap {
    return this.inspectorOf(lane).map(view, this.selected);
  }

  /** Towards the node at a point, or else the one on show. */
  zoom(lane: number, view: MapView, way: Zoom, at?: MapPoint): MapWindow {
    const inspector = this.inspectorOf(lane);
    const id = at ? inspector.idAt(view, at.level, at.x) : this.selected;
    return inspector.zoom(view, way, id ?? inspector.nodeAt(Infinity).frame.nodeId);
  }

  /** The ids of a node's children so far. */
  childrenOf(id: number): number[] {
    const node = this.inspector.node(id);
    return (node?.frame.successors ?? []).flatMap((successor) => successor.id ?? []);
  }

  /** Side by side, it pauses at the next solution of any search. */
  protected override advanceUntil(steps: number, until: Until): boolean {
    if (!until.solution || this.searches.length === 1) return super.advanceUntil(steps, until);
    const found = this.searches.map(({ run }) => run.summary().counts.solutions);
    super.advanceUntil(steps, {});
    const step = Math.min(
      ...this.searches.map(
        ({ inspector }, lane) => inspector.stepOf("solution", (found[lane] ?? 0) + 1) ?? Infinity,
      ),
    );
    if (step < Infinity) this.inspector.moveTo(step);
    return step < Infinity;
  }

  protected override keyOf(choice: Choice): number | null {
    const { inspector } = this;
    if (this.searches.length > 1) return null;
    if ("line" in choice) return inspector.idOf("line", choice.line);
    if ("solution" in choice) return inspector.idOf("solution", choice.solution + 1);
    if ("at" in choice) return inspector.idAt(choice.view, choice.at.level, choice.at.x);
    return choice.key !== null && inspector.node(choice.key) ? choice.key : null;
  }

  protected override snapshot(paused: boolean): SearchSnapshot {
    const { inspector, selected } = this;
    const common = this.common(paused);
    const [first, ...rivals] = this.searches;
    const lanes = [laneOf(first), ...rivals.map(laneOf)] as const;
    const { current } = lanes[0];
    const node = (selected === null ? null : inspector.node(selected)) ?? current;
    const { step } = (node.waits ? current : node).frame;
    return {
      ...common,
      lanes,
      pseudocode: { step, lines: inspector.pseudocode(step) },
      node,
      solution: this.solutionOf(node),
    };
  }

  /** A panel may still ask about a lane of the run before. */
  private inspectorOf(lane: number): SearchInspector {
    return (this.searches[lane] ?? this.searches[0]).inspector;
  }

  private solutionOf(node: SearchNode): SearchSnapshot["solution"] {
    if (node.kind !== "goal" && !node.frame.goal) {
      const [rows] = this.run.solutions(0, 1);
      return rows ? { index: 0, rows } : null;
    }
    const index = this.solutionNumber(node) - 1;
    const id = node.kind === "goal" ? null : this.inspector.idOf("solution", index + 1);
    const { queens } = ((id === null ? null : this.inspector.node(id)) ?? node).frame.board;
    return { index, rows: [...queens].sort((a, b) => a[0] - b[0]).map(([, row]) => row) };
  }

  /** A goal that was tested on generation was counted before its own step, in the order of ids. */
  private solutionNumber({ frame, waits }: SearchNode): number {
    if (frame.goal && !waits) return frame.counts.solutions;
    let [low, high] = [1, frame.counts.solutions];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if ((this.inspector.idOf("solution", middle) ?? 0) < frame.nodeId) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

expose(new SearchWorker());
