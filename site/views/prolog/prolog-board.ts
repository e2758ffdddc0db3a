import { html, nothing, type TemplateResult } from "lit";
import { table } from "../../../wasm/generated/prolog-settings.ts";
import type { PrologScene } from "../../../wasm/src/prolog-inspector.ts";
import { emptyBoard, largestDetailed } from "../../panels/board.ts";
import type { Part } from "../session-view.ts";
import type { PrologSession } from "./prolog-session.ts";
import type { PrologSnapshot } from "./prolog-worker.ts";

const largest = table.find(({ name }) => name === "n")?.maximum ?? 0;

function hasNoBoard({ scene, traits, summary }: PrologSnapshot): boolean {
  const isBlank = scene.frame.board.queens.length === 0;
  return isBlank && !traits.isAboutQueens && summary.status !== "unreadable";
}

function sceneBoard({ frame, left, ruledOut, removed, isSolution }: PrologScene): TemplateResult {
  const detailed = frame.board.n <= largestDetailed;
  return html`<ql-board
    ?solved=${isSolution}
    stressed
    .base=${frame.base}
    .marks=${{ ...frame.board, attacked: [] }}
    .candidates=${detailed ? left.map((square) => ({ square, kind: "fringe" })) : []}
    .washed=${ruledOut}
    .labels=${detailed ? removed.map((square) => ({ square, kind: "lost", text: "✕" })) : []}
    .focused=${frame.compared}
  ></ql-board>`;
}

/** The queens of the step on show, and under constraints the rows that each column has left. */
export function prologBoard({ player: { snapshot }, texts }: PrologSession): TemplateResult {
  if (snapshot && hasNoBoard(snapshot)) {
    return html`<p class="fills no-board note">There are no queens to draw.</p>`;
  }
  const blank = { ...emptyBoard, n: Math.min(Number(texts.n) || 8, largest) };
  return html`<div class="board-room fills">
    ${snapshot?.scene.frame.step ? sceneBoard(snapshot.scene) : html`<ql-board .base=${1} .marks=${blank}></ql-board>`}
  </div>`;
}

/** How to read it. */
export function boardNote({ player: { snapshot } }: PrologSession, presents: boolean): Part {
  if (!snapshot || hasNoBoard(snapshot)) return nothing;
  const { frame, left } = snapshot.scene;
  const dots = left.length > 0 && frame.board.n <= largestDetailed;
  if (presents && !dots) return nothing;
  return html`<span class="note">${dots ? "dots: rows left" : `counted from ${frame.base}`}</span>`;
}
