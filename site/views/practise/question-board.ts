import { html, nothing, type TemplateResult } from "lit";
import type { BoardMarks, Square } from "../../../wasm/src/board.ts";
import type { Feedback, Question } from "../../../wasm/src/homework.ts";
import type { Label } from "../../panels/board.ts";
import "../../panels/board.ts";
import { littleBoard } from "../../panels/board-shapes.ts";
import "../../panels/square-grid.ts";
import { squareName } from "./answers.ts";

function markedSquares(n: number, chosen: readonly string[], feedback?: Feedback): Label[] {
  const key = feedback?.keySquares.map(squareName);
  return Array.from({ length: n * n }, (_, index): Square => [
    Math.floor(index / n),
    index % n,
  ]).flatMap((square): Label[] => {
    const isChosen = chosen.includes(squareName(square));
    if (key?.includes(squareName(square)))
      return [{ square, kind: "best", text: isChosen ? "✓" : "+" }];
    if (!isChosen) return [];
    return [key ? { square, kind: "lost", text: "✗" } : { square, kind: "best", text: "●" }];
  });
}

export function smallBoard(n: number, queens: readonly Square[]): TemplateResult {
  const label = `Queens on ${queens.map(squareName).join(" ")}`;
  return html`<svg viewBox="0 0 100 100" role="img" aria-label=${label}>
    ${littleBoard(n, queens, 100)}
  </svg>`;
}

/** Before the answer they would give it away. Afterwards, those in its columns explain it. */
export function crossesAttacked({ board, focus, removed, form }: Question): boolean {
  return form === "squares" && focus.length + removed.length === 0 && board.attacked.length > 0;
}

export function questionBoard(
  question: Question,
  chosen: readonly string[],
  feedback: Feedback | undefined,
  choose: (name: string) => void,
): TemplateResult {
  const { board, focus, removed, columns, numbers, form } = question;
  const asksSquares = form === "squares";
  const labels = asksSquares
    ? markedSquares(board.n, chosen, feedback)
    : numbers.map(({ square, value }): Label => ({ square, kind: "plain", text: `${value}` }));
  const shows = feedback && crossesAttacked(question);
  const asked = new Set(labels.map(({ square }) => square[0]));
  const attacked = board.attacked.filter(([column]) => asked.size === 0 || asked.has(column));
  const marks: BoardMarks = { ...board, attacked: shows ? attacked : removed };
  return html`<div class="board">
    <ql-board
      aria-hidden=${asksSquares}
      .marks=${marks}
      .focused=${focus}
      .columns=${columns}
      .labels=${labels}
      .stressed=${numbers.length > 0}
    ></ql-board>
    ${
      asksSquares
        ? html`<ql-square-grid
            action="marks a square, or clears it"
            .base=${0}
            .marks=${marks}
            .marked=${labels.filter(({ text }) => text !== "+").map(({ square }) => square)}
            @square=${({ detail }: CustomEvent<Square>) => choose(squareName(detail))}
          ></ql-square-grid>`
        : nothing
    }
    <p class="unseen">
      ${numbers.map(({ square, value }) => `${squareName(square)}: ${value}. `)}
      ${asksSquares ? nothing : removed.map((square) => `${squareName(square)} is crossed out. `)}
    </p>
  </div>`;
}
