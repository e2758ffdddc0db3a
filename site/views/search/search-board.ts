import { html, type TemplateResult } from "lit";
import type { Square } from "../../../wasm/src/board.ts";
import type { SearchNode, SearchSummary } from "../../../wasm/src/search.ts";
import { isOn } from "../../base/setting-texts.ts";
import type { Candidate } from "../../panels/board-shapes.ts";
import { emptyBoard, type Label } from "../../panels/board.ts";
import "../../panels/square-grid.ts";
import type { SearchSnapshot } from "../../session/engines/search-worker.ts";
import type { SearchSession } from "./search-session.ts";

function prices(
  { frame: { successors }, successorF }: SearchNode,
  marksTheLeast: boolean,
): Label[] {
  const least = Math.min(...successorF.filter((_, index) => successors[index]?.id !== null));
  return successorF.flatMap((f, index): Label[] => {
    const { square, id } = successors[index] ?? {};
    if (!square) return [];
    if (id === null) return [{ square, text: `(${f})`, kind: "plain" }];
    return [{ square, text: `${f}`, kind: f === least && marksTheLeast ? "best" : "plain" }];
  });
}

function costLabels(costs: readonly number[], n: number): Label[] {
  return costs.map((cost, at) => ({
    square: [Math.floor(at / n), at % n],
    text: `${cost}`,
    kind: "plain",
  }));
}

export function missesTheCheapest({ pathCost, leastCost }: SearchSummary): boolean {
  return (pathCost ?? 0) > (leastCost ?? Infinity);
}

/** A successor's square selects it, and a queen the ancestor that placed it. */
function touch(session: SearchSession, node: SearchNode, square: Square): void {
  const isIt = (other: Square): boolean => other.join() === square.join();
  const isStillThere = node.frame.board.queens.some(isIt);
  const placing = isStillThere ? node.moves.map(isIt).lastIndexOf(true) : -1;
  const key =
    placing >= 0
      ? node.path[placing + 1]
      : node.frame.successors.find((one) => isIt(one.square))?.id;
  if (typeof key === "number") void session.touch({ key });
}

/** A node's board, with this step's question: where may the next queen go? */
export function searchBoard(
  session: SearchSession,
  node: SearchNode | undefined,
  bare = false,
): TemplateResult {
  const { costs = [], summary } = session.player.snapshot ?? {};
  const { board = emptyBoard, successors = [] } = node?.frame ?? {};
  const isExpanded = node && !node.waits && node.kind !== "cut-off";
  const column = isExpanded ? node.nextColumn : null;
  const tried = new Set(successors.map(({ square }) => square.join()));
  const attacked = isOn(session.texts.attacked, "attacked")
    ? board.attacked
    : board.attacked.filter((square) => square[0] === column || tried.has(square.join()));
  // A board full of ids would hide its queens.
  const numberOn = ([x, y]: Square, id: number | null): number | null =>
    costs[x * board.n + y] ?? (successors.length > board.n ? null : id);
  const candidates = successors.map(({ square, id }): Candidate => ({
    square,
    id: numberOn(square, id),
    kind: id === null ? "duplicate" : "fringe",
  }));
  const taken = new Set(board.queens.map(String));
  const counted = new Set(node?.guessed.map(String));
  const crossed = new Set((counted.size > 0 ? board.attacked : attacked).map(String));
  const kindOf = (square: string): Label["kind"] => {
    if (counted.has(square)) return "best";
    return crossed.has(square) && board.queens.length < board.n ? "removed" : "cost";
  };
  const costsShown = costLabels(costs, board.n)
    .filter(({ square }) => !taken.has(square.join()) && !tried.has(square.join()))
    .map((one): Label => ({ ...one, kind: kindOf(one.square.join()) }));
  const fs = node && costs.length === 0 ? prices(node, session.game !== "be") : [];
  const cheapest = !bare && summary && missesTheCheapest(summary) ? summary.cheapestSolution : null;
  return html`<ql-board
    ?pickable=${!bare}
    ?bare=${bare}
    ?solved=${node?.kind === "goal"}
    .marks=${{ ...board, attacked }}
    .columns=${column === null ? [] : [column]}
    .candidates=${fs.length > 0 ? [] : candidates}
    .labels=${[...fs, ...costsShown]}
    .focused=${cheapest?.map((row, at) => [at, row]) ?? []}
    @square=${({ detail }: CustomEvent<Square>) => node && !bare && touch(session, node, detail)}
  ></ql-board>`;
}

/** The costs alone, each to be changed. */
export function costEditor(
  session: SearchSession,
  { costs, node }: SearchSnapshot,
): TemplateResult {
  const marks = { ...emptyBoard, n: node.frame.board.n };
  const labels = costLabels(costs, marks.n);
  return html`<div class="overlaid">
    <ql-board aria-hidden="true" .marks=${marks} .labels=${labels}></ql-board>
    <ql-square-grid
      action="raises a cost, and a digit sets it"
      .base=${0}
      .marks=${marks}
      .notes=${labels.map(({ square, text }) => [square, `cost ${text}`])}
      @square=${({ detail }: CustomEvent<Square>) => session.setCost(detail)}
      @digit=${({ detail }: CustomEvent<[Square, number]>) => session.setCost(...detail)}
    ></ql-square-grid>
  </div>`;
}
