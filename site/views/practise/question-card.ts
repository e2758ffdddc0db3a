import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { BoardMarks, Square } from "../../../wasm/src/board.ts";
import type { Feedback, Option, Question } from "../../../wasm/src/homework.ts";
import type { Label } from "../../panels/board.ts";
import "../../panels/board.ts";
import { littleBoard, shapeStyles } from "../../panels/board-shapes.ts";
import "../../panels/square-grid.ts";
import { common } from "../../panels/styles.ts";
import { emit } from "../../panels/tools.ts";
import { squareName } from "./practise-session.ts";

/** One question, and the answer that is being made to it. Emits "choose" and "submit". */
@customElement("ql-question")
export class QuestionCard extends LitElement {
  static override styles = [
    common,
    shapeStyles,
    css`
      :host {
        display: flex;
        flex-wrap: wrap;
        gap: 0.8em 1.2em;
        align-items: start;
      }
      .board {
        position: relative;
        flex: 0 1 clamp(16em, var(--ql-height, 100vh) - 23em, 36em);
      }
      .answer {
        display: grid;
        flex: 1 1 17em;
        gap: 0.7em;
        min-width: 0;
      }
      .options {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(14.5em, 100%), 1fr));
        gap: 0.4em;
      }
      .options.lines {
        grid-template-columns: minmax(0, 1fr);
      }
      label {
        display: flex;
        gap: 0.6em;
        align-items: center;
        padding: 0.35em 0.6em;
        border: 1px solid var(--ql-line);
        border-radius: 0.4em;
        overflow-wrap: anywhere;
        cursor: pointer;
      }
      label:has(:checked) {
        border-color: var(--ql-accent);
        background: var(--ql-accent-wash);
      }
      label.key:has(input) {
        border-color: var(--ql-good);
        background: var(--ql-good-wash);
      }
      label.missed:has(input) {
        border-color: var(--ql-bad);
        background: var(--ql-bad-wash);
      }
      label svg {
        flex: none;
        width: 5.2em;
      }
      label .note {
        display: block;
      }
      pre {
        position: relative;
        max-height: 13em;
        margin: 0;
        padding: 0.5em 0.6em;
        overflow: auto;
        border-radius: 0.4em;
        background: var(--ql-sunken);
        font: 0.875em / 1.45 var(--ql-mono);
      }
      pre.program {
        flex: 1 1 24em;
        min-width: 0;
        max-height: 32em;
      }
      mark {
        background: var(--ql-accent-wash);
        color: var(--ql-accent);
        font-weight: 650;
      }
    `,
  ];

  @property({ attribute: false }) question!: Question;
  @property({ attribute: false }) program = "";
  @property({ attribute: false }) chosen: readonly string[] = [];
  @property({ attribute: false }) feedback: Feedback | undefined;

  protected override render(): TemplateResult {
    const { lines, options, programLine, prompt } = this.question;
    const listing = (
      name: string,
      texts: readonly string[],
      marked: number | null,
    ): TemplateResult =>
      html`<pre class=${name} role="region" aria-label="The ${name}" tabindex="0">
${texts.map((text, index) =>
          index + 1 === marked ? html`<mark>${text}</mark>${"\n"}` : `${text}\n`,
        )}</pre>`;
    const programLines = this.program.trimEnd().split("\n");
    const numbered = programLines.map((text, index) => `${String(index + 1).padStart(2)}  ${text}`);
    return html`${this.program ? listing("program", numbered, programLine) : this.board()}
      <div class="answer">
        ${lines.length > 0 ? listing("trace", lines, lines.length) : nothing}
        ${
          options.length > 0
            ? html`<div
                class="options ${this.program ? "lines" : ""}"
                role="radiogroup"
                aria-label=${prompt}
                @keydown=${({ key }: KeyboardEvent) => key === "Enter" && emit(this, "submit")}
              >
                ${options.map((option) => this.option(option))}
              </div>`
            : html`<p class="note">${this.legend()}</p>`
        }
        <slot></slot>
      </div>`;
  }

  protected override updated(changes: PropertyValues<this>): void {
    if (!changes.has("question")) return;
    for (const mark of this.renderRoot.querySelectorAll("mark")) {
      mark.parentElement?.scrollTo({ top: mark.offsetTop - mark.parentElement.clientHeight / 2 });
    }
  }

  private legend(): string {
    if (this.feedback)
      return "✓ is right, + was left out, and ✗ on red does not belong. A thin cross is an attacked square.";
    const marked = [...this.chosen].sort().join(" ") || "none";
    return `Choose a square to mark it, and again to clear it. With the keyboard, use the arrows and Space. Marked, as (column,row): ${marked}.`;
  }

  private option({ value, label, note, queens }: Option): TemplateResult {
    const { feedback } = this;
    const isChosen = this.chosen.includes(value);
    let verdict = "";
    if (feedback && isChosen) verdict = "missed";
    if (feedback?.key === value) verdict = "key";
    const rows = queens?.map(squareName).join(" ");
    return html`<label class=${verdict}>
      <input
        type="radio"
        name="option"
        .checked=${live(isChosen)}
        @change=${() => (feedback ? this.requestUpdate() : emit(this, "choose", [value]))}
      />
      ${queens ? html`<svg viewBox="0 0 100 100" role="img" aria-label="Queens on ${rows}">${littleBoard(this.question.board.n, queens, 100)}</svg>` : nothing}
      <span
        >${queens ? html`<b>${label}</b>` : html`<code>${label}</code>`}
        ${{ key: "✓", missed: "✗" }[verdict]}<span class="note">${note}</span></span
      >
    </label>`;
  }

  private board(): TemplateResult {
    const { board, focus, removed, options } = this.question;
    const asksSquares = options.length === 0;
    const labels = asksSquares ? this.labels() : [];
    // The attacked squares would give the answer away, and say nothing of which node is next.
    // Afterwards, those in the columns of the answer explain it.
    const shows = focus.length === 0 && asksSquares && this.feedback;
    const asked = new Set(labels.map(({ square }) => square[0]));
    const attacked = board.attacked.filter(([column]) => asked.size === 0 || asked.has(column));
    const marks: BoardMarks = { ...board, attacked: shows ? attacked : removed };
    const toggle = ({ detail }: CustomEvent<Square>): void => {
      const others = this.chosen.filter((name) => name !== squareName(detail));
      if (!this.feedback)
        emit(
          this,
          "choose",
          others.length < this.chosen.length ? others : [...others, squareName(detail)],
        );
    };
    return html`<div class="board">
      <ql-board
        aria-hidden=${asksSquares}
        .marks=${marks}
        .focused=${focus}
        .labels=${labels}
      ></ql-board>
      ${
        asksSquares
          ? html`<ql-square-grid
              action="marks a square, or clears it"
              .base=${0}
              .marks=${marks}
              .marked=${labels.filter(({ text }) => text !== "+").map(({ square }) => square)}
              @square=${toggle}
            ></ql-square-grid>`
          : nothing
      }
    </div>`;
  }

  private labels(): Label[] {
    const { n } = this.question.board;
    const key = this.feedback?.keySquares.map(squareName);
    return Array.from({ length: n * n }, (_, index): Square => [
      Math.floor(index / n),
      index % n,
    ]).flatMap((square): Label[] => {
      const isChosen = this.chosen.includes(squareName(square));
      if (key?.includes(squareName(square)))
        return [{ square, kind: "best", text: isChosen ? "✓" : "+" }];
      if (!isChosen) return [];
      return [key ? { square, kind: "removed", text: "✗" } : { square, kind: "best", text: "●" }];
    });
  }
}
