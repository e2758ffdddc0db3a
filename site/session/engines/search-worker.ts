import { expose } from "comlink";
import type { BoardMarks, Square } from "../../../wasm/src/board.ts";
import { type HandSearch, type HandTurn, startByHand } from "../../../wasm/src/hand-search.ts";
import type { Inspected, PseudocodeLine } from "../../../wasm/src/inspector.ts";
import { type Result, succeeded } from "../../../wasm/src/result.ts";
import {
  type FringeEntry,
  markBoard,
  type SearchInspector,
  type SearchNode,
  type SearchRun,
  type SearchSummary,
  startSearchWith,
  type StrategyCaptions,
} from "../../../wasm/src/search.ts";
import type { SettingTexts } from "../../../wasm/src/settings.ts";
import type { MapPoint, MapView, TreeMap } from "../../../wasm/src/tree-map.ts";
import type { Way } from "../../base/motion.ts";
import type { Choice, RunSnapshot } from "../run-worker.ts";
import { LaneWorker } from "./lane-worker.ts";

type Search = Inspected<SearchRun, SearchInspector>;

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
  /** Column by column, each from row 0. */
  readonly costs: readonly number[];
  /** A node on the way to the cheapest solution, at which h overestimates. */
  readonly misjudged: number | null;
}

/** In a search by hand: a square, the last queen, or a node of the tree. */
export type HandMove = { square: Square } | { back: true } | { view: MapView; at: MapPoint };

function laneOf({ run, inspector }: Search): Lane {
  const summary = run.summary();
  return {
    settings: run.settings,
    strategy: inspector.strategy(),
    summary,
    // A student who chooses should have all of a small one to choose from.
    fringe: inspector.fringe(summary.counts.fringe > 60 ? 24 : 60),
    backOfFringe: inspector.backOfFringe(3),
    current: inspector.nodeAt(Infinity),
  };
}

export class SearchWorker extends LaneWorker<SearchSnapshot, SearchRun, SearchInspector> {
  private byHand: { game: HandSearch; moves: number } | undefined;

  mark(queens: readonly Square[], n: number): Promise<BoardMarks> {
    return markBoard(this.code, queens, n);
  }

  /** It goes on with the moves that it has not made yet. Without any, it begins afresh after `picks`. */
  async playByHand(
    n: number,
    picks: string,
    moves: readonly HandMove[],
  ): Promise<Result<HandTurn>> {
    if (!this.byHand || moves.length === 0) {
      const started = await startByHand(this.code, n, picks);
      if (started.error) return started;
      this.byHand = { game: started.value, moves: 0 };
    }
    const { game, moves: made } = this.byHand;
    for (const move of moves.slice(made)) {
      const square = "square" in move ? move.square : game.handTurn().board.queens.at(-1);
      if ("at" in move) game.returnByHand(game.handIdAt(move.view, move.at.level, move.at.x));
      else if (square) game.chooseByHand(...square);
    }
    this.byHand = { game, moves: moves.length };
    return succeeded(game.handTurn());
  }

  handMap(view: MapView): TreeMap {
    if (!this.byHand) throw new Error("no game has begun");
    return this.byHand.game.handMap(view);
  }

  /** The id of the node that this would select, if that waits in the fringe. */
  waitingNode(choice: Choice): number | null {
    const id = this.keyOf(choice);
    return id !== null && this.inspector.node(id)?.waits && !this.run.finished() ? id : null;
  }

  override beside(way: Way): number | null {
    const { inspector, selected } = this;
    const { path } =
      (selected === null ? null : inspector.node(selected)) ?? inspector.nodeAt(Infinity);
    const [id = 0, parent] = [path.at(-1), path.at(-2)];
    const head = way === "down" ? id : parent;
    const successors = head === undefined ? [] : (inspector.node(head)?.frame.successors ?? []);
    const family = successors.flatMap((successor) => successor.id ?? []);
    const turn = family.indexOf(id);
    return (
      { up: parent, down: family[0], left: family[turn - 1], right: family[turn + 1] }[way] ?? null
    );
  }

  protected override startOne(settings: SettingTexts): Promise<Result<Search>> {
    return startSearchWith(this.code, settings);
  }

  protected override lookAhead(): void {
    this.run.advance({ work: 1 << 17 });
  }

  protected override currentKey({ inspector }: Search): number {
    return inspector.nodeAt(Infinity).frame.nodeId;
  }

  protected override keyOf(choice: Choice): number | null {
    const { inspector } = this;
    if (this.lanes.length > 1) return null;
    if ("line" in choice) return inspector.idOf("line", choice.line);
    if ("solution" in choice) return inspector.idOf("solution", choice.solution + 1);
    if ("at" in choice) return inspector.idAt(choice.view, choice.at.level, choice.at.x);
    return choice.key !== null && inspector.node(choice.key) ? choice.key : null;
  }

  protected override snapshot(paused: boolean): SearchSnapshot {
    const { inspector, selected } = this;
    const common = this.common(paused);
    const [first, ...rivals] = this.lanes;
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
      costs: inspector.costs(),
      misjudged: inspector.misjudgedNode(),
    };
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
