import { css, html, nothing, type TemplateResult } from "lit";
import type { Square } from "../../../wasm/src/board.ts";
import type { SolveNote } from "../../../wasm/src/solve.ts";
import type { Candidate } from "../../panels/board-shapes.ts";
import { axisRoom, type Label } from "../../panels/board.ts";
import "../../panels/square-grid.ts";
import type { Moment, SolveSnapshot } from "../../session/engines/solve-worker.ts";
import type { SolveSession } from "./solve-session.ts";

export const solveBoardStyles = css`
  .scored.board-room > * {
    width: min(100cqw, 100cqh - 1.6em);
  }
  .scores {
    display: flex;
    height: 1.6em;
    padding-left: ${axisRoom}em;
    font-variant-numeric: tabular-nums;
  }
  .scores span {
    flex: 1 1 0;
    align-content: center;
    min-width: 0;
    margin-bottom: 2px;
    border-radius: 0.3em;
    font-size: 0.875em;
    font-weight: 600;
    text-align: center;
  }
  .scores .next {
    background: var(--ql-accent);
    color: var(--ql-on-accent);
  }
`;

/** For a screen reader. */
function inWords({ mark, text }: SolveNote): string {
  const words = {
    left: text && `left, would remove ${text}`,
    tried: "tried",
    removed: "removed",
    lost: "removed just now",
    failed: "attacked",
  }[mark as string];
  return words === "" ? "left" : (words ?? text);
}

/** With `hides`, nothing gives away what the method will choose. Without `blames`, a removed square has no number. */
export function sceneBoard(
  { frame, scene }: Moment,
  { bare = false, hides = false, blames = false, solved = false } = {},
): TemplateResult {
  const candidates: Candidate[] = [];
  const labels: Label[] = [];
  for (const { square, mark, text } of scene.notes) {
    const isScored = text && !bare && (hides || square[0] === scene.nextColumn);
    if (mark === "left")
      candidates.push({ square, kind: "fringe", id: isScored ? Number(text) : null });
    else if (mark === "tried") candidates.push({ square, kind: "explored" });
    else if (mark === "failed" || (mark === "lost" && !blames))
      labels.push({ square, kind: mark, text: "✕" });
    else if (mark === "removed" && !blames) labels.push({ square, kind: mark, text: "" });
    else labels.push({ square, kind: hides && mark === "best" ? "better" : mark, text });
  }
  const attacks = [...frame.board.attacks, ...scene.attacks];
  return html`<ql-board
    ?bare=${bare}
    ?solved=${solved}
    ?stressed=${scene.attacks.length > 0}
    .marks=${{ ...frame.board, attacked: [], attacks }}
    .base=${scene.base}
    .columns=${scene.columns}
    .candidates=${candidates}
    .labels=${labels}
    .focused=${scene.focus}
  ></ql-board>`;
}

/** The board of the step on show, with MRV's scores above it, and squares to pick in a game. */
export function solveBoard(
  session: SolveSession,
  snapshot: SolveSnapshot,
  presents: boolean,
): TemplateResult {
  const { frame, scene, prompt, selected, settings } = snapshot;
  const { game } = session;
  const mrv = settings.mrv === "true";
  // They would be taken for scores, and in Present nothing explains them.
  const blames = !presents && settings.lcv !== "true";
  const hides = game === "be";
  const solved = frame.board.queens.length === frame.board.n && frame.board.attacks.length === 0;
  const score = (rows: number | null, column: number): TemplateResult =>
    html`<span class=${column === scene.nextColumn && !hides ? "next" : ""}>${rows}</span>`;
  const pick = ({ detail }: CustomEvent<Square>): unknown =>
    selected === null
      ? session.pickSquare(detail, prompt.isForAnArc)
      : session.choose({ key: null });
  return html`<div class="board-room fills ${mrv ? "scored" : ""}">
    <div>
      ${mrv ? html`<p class="scores" title="The rows that each column has left">${scene.rowsLeft.map(score)}</p>` : nothing}
      <div class="overlaid">
        ${sceneBoard(snapshot, { hides, blames, solved })}
        ${
          game && !(hides && snapshot.finished)
            ? html`<ql-square-grid
                action="picks it"
                .base=${scene.base}
                .marks=${{ ...frame.board, attacked: [] }}
                .notes=${scene.notes.map((note) => [note.square, inWords(note)])}
                @square=${pick}
              ></ql-square-grid>`
            : nothing
        }
      </div>
    </div>
  </div>`;
}
