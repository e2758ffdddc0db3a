import { html, nothing, type TemplateResult } from "lit";
import type { Square } from "../../../wasm/src/board.ts";
import type { SearchNode } from "../../../wasm/src/search.ts";
import { withCommas } from "../../base/numbers.ts";
import { isOn } from "../../base/setting-texts.ts";
import type { Candidate } from "../../panels/board-shapes.ts";
import { emptyBoard, type Label } from "../../panels/board.ts";
import { button } from "../../panels/tools.ts";
import type { SearchSnapshot } from "../../session/engines/search-worker.ts";
import type { SearchSession } from "./search-session.ts";

function prices({ frame: { successors }, successorF }: SearchNode): Label[] {
  const least = Math.min(...successorF.filter((_, index) => successors[index]?.id !== null));
  return successorF.flatMap((f, index): Label[] => {
    const { square, id } = successors[index] ?? {};
    if (!square) return [];
    if (id === null) return [{ square, text: `(${f})`, kind: "plain" }];
    return [{ square, text: `${f}`, kind: f === least ? "best" : "plain" }];
  });
}

/** A successor's square selects it, and a queen the ancestor that placed it. */
function pick(session: SearchSession, node: SearchNode, square: Square): void {
  const isIt = (other: Square): boolean => other.join() === square.join();
  const isStillThere = node.frame.board.queens.some(isIt);
  const placing = isStillThere ? node.moves.map(isIt).lastIndexOf(true) : -1;
  const key =
    placing >= 0
      ? node.path[placing + 1]
      : node.frame.successors.find((one) => isIt(one.square))?.id;
  if (typeof key === "number") void session.choose({ key });
}

/** A node's board, with this step's question: where may the next queen go? */
export function searchBoard(
  session: SearchSession,
  node: SearchNode | undefined,
  bare = false,
): TemplateResult {
  const { board = emptyBoard, successors = [] } = node?.frame ?? {};
  const isExpanded = node && !node.waits && node.kind !== "cut-off";
  const column = isExpanded ? node.nextColumn : null;
  const tried = new Set(successors.map(({ square }) => square.join()));
  const attacked = isOn(session.texts.attacked, "attacked")
    ? board.attacked
    : board.attacked.filter((square) => square[0] === column || tried.has(square.join()));
  const labels = node ? prices(node) : [];
  const candidates = successors.map(({ square, id }): Candidate => ({
    square,
    // A board full of ids would hide its queens.
    id: successors.length > board.n ? null : id,
    kind: id === null ? "duplicate" : "fringe",
  }));
  return html`<ql-board
    ?pickable=${!bare}
    ?bare=${bare}
    ?solved=${node?.kind === "goal"}
    .marks=${{ ...board, attacked }}
    .column=${column}
    .candidates=${labels.length > 0 ? [] : candidates}
    .labels=${labels}
    @square=${({ detail }: CustomEvent<Square>) => node && !bare && pick(session, node, detail)}
  ></ql-board>`;
}

/** The solution on show, or else the first, with the way to the others. */
export function solutionPager(
  session: SearchSession,
  { summary, settings, solution }: SearchSnapshot,
): TemplateResult | typeof nothing {
  if (!solution) return nothing;
  const { index, rows } = solution;
  const found = summary.counts.solutions;
  const listed = Math.max(index + 1, Math.min(found, Number(settings["max-solutions"] ?? 1)));
  const turn = (label: string, icon: "previous" | "next", by: number): TemplateResult =>
    button(label, () => void session.choose({ solution: (index + by + listed) % listed }), {
      icon,
      iconOnly: true,
      classes: "small quiet",
      hint: label,
    });
  const which = listed > 1 ? ` ${withCommas(index + 1)} of ${withCommas(listed)}` : "";
  return html`<div class="solution caption">
    ${listed > 1 ? turn("Previous solution", "previous", -1) : nothing}
    <p class="note" title="Its rows, from 0">Solution${which}: <code>${rows.join(" ")}</code></p>
    ${listed > 1 ? turn("Next solution", "next", 1) : nothing}
  </div>`;
}
