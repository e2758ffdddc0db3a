import { css, html, LitElement, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { BoardMarks, Square } from "../../wasm/src/board.ts";
import { axisRoom, emptyBoard } from "./board.ts";
import { emit } from "./tools.ts";

const moves: Partial<Record<string, Square>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

/** Unseen cells that lie over a board, for mouse, touch and keyboard alike. Emits "square", and "digit" with a square. */
@customElement("ql-square-grid")
export class SquareGrid extends LitElement {
  static override styles = css`
    [role="grid"] {
      position: absolute;
      inset: 0 0 ${axisRoom}em ${axisRoom}em;
      display: flex;
      flex-direction: column-reverse;
    }
    [role="row"] {
      display: flex;
      flex: 1;
    }
    [role="gridcell"] {
      flex: 1;
      outline-offset: -3px;
      cursor: pointer;
      touch-action: manipulation;
    }
    [role="gridcell"]:focus-visible {
      outline: 3px solid var(--ql-accent);
    }
    @media (hover: hover) {
      [role="gridcell"]:hover {
        box-shadow: inset 0 0 0 2px var(--ql-accent);
      }
    }
  `;

  @property({ attribute: false }) marks: BoardMarks = emptyBoard;
  @property({ attribute: false }) marked: readonly Square[] = [];
  /** What else is to be said of some squares. */
  @property({ attribute: false }) notes: readonly (readonly [Square, string])[] = [];
  @property({ attribute: false }) base = 1;
  /** What Enter or Space does. */
  @property() action = "places a queen, or takes it away";
  /** The square that Tab comes to. */
  @property({ attribute: false }) cursor: Square = [0, 0];

  protected override render(): TemplateResult {
    const { n, queens, attacked, attacks } = this.marks;
    const states = new Map([
      ...attacked.map((square) => [square.join(), ", attacked"] as const),
      ...queens.map((square) => [square.join(), ", queen"] as const),
      ...attacks.flat().map((square) => [square.join(), ", queen under attack"] as const),
      ...this.notes.map(([square, note]) => [square.join(), `, ${note}`] as const),
    ]);
    const marked = new Set(this.marked.map(String));
    const numbers = Array.from({ length: n }, (_, index) => index);
    const cursor = this.inside(this.cursor).join();
    const cell = (square: Square): TemplateResult =>
      html`<div
        role="gridcell"
        tabindex=${square.join() === cursor ? 0 : -1}
        aria-label="Column ${square[0] + this.base}, row ${square[1] + this.base}${states.get(square.join())}${marked.has(square.join()) ? ", marked" : ""}"
        @click=${() => emit(this, "square", (this.cursor = square))}
      ></div>`;
    return html`<div
      role="grid"
      aria-label="Squares. Enter or Space ${this.action}."
      @keydown=${(event: KeyboardEvent) => this.pressed(event)}
    >
      ${numbers.map((row) => html`<div role="row">${numbers.map((column) => cell([column, row]))}</div>`)}
    </div>`;
  }

  private inside([column, row]: Square): Square {
    const clamp = (index: number): number => Math.max(0, Math.min(index, this.marks.n - 1));
    return [clamp(column), clamp(row)];
  }

  private pressed(event: KeyboardEvent): void {
    const [column, row] = this.inside(this.cursor);
    const move = moves[event.key];
    if (/^[1-9]$/.test(event.key)) emit(this, "digit", [[column, row], Number(event.key)]);
    if (event.altKey || (!move && event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    if (!move) {
      emit(this, "square", [column, row]);
      return;
    }
    this.cursor = this.inside([column + move[0], row + move[1]]);
    void this.updateComplete.then(() =>
      this.renderRoot.querySelector<HTMLElement>('[tabindex="0"]')?.focus(),
    );
  }
}
