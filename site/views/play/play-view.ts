import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, query } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Square } from "../../../wasm/src/board.ts";
import type { Written } from "../../../wasm/src/positions.ts";
import { emptyBoard } from "../../panels/board.ts";
import "../../panels/copy-button.ts";
import { options } from "../../panels/setting-fields.ts";
import "../../panels/square-grid.ts";
import { common } from "../../panels/styles.ts";
import { button, type FieldEvent } from "../../panels/tools.ts";
import { largestBoard, PlaySession, type Solution } from "./play-session.ts";
import type { SessionHost } from "../../session/session.ts";
import { counted, withCommas } from "../../base/numbers.ts";
import { layout, SessionView } from "../session-view.ts";
import "./solution-gallery.ts";

const sizes = Array.from({ length: largestBoard }, (_, index) => {
  const n = String(index + 1);
  return { value: n, label: `${n} by ${n}`, help: "" };
});

@customElement("ql-play-view")
export class PlayView extends SessionView {
  static override styles = [
    common,
    layout,
    css`
      :host {
        --row: clamp(30em, var(--screen) - 2.4em, 64em);
      }
      .stage {
        flex: 1.6 1 28em;
      }
      .notations,
      ql-solution-gallery {
        flex: 1 1 19em;
      }
      .board {
        position: relative;
        align-self: center;
        width: min(100%, var(--row) - 7em);
      }
      .sentence {
        min-height: 2.8em;
      }
      .sentence.solved b {
        color: var(--ql-good);
      }
      .notations h2:not(:first-child) {
        margin-top: 0.5em;
      }
      .written {
        display: grid;
        grid-template-columns: auto minmax(0, 1fr) auto;
        gap: 0.25em 0.6em;
        align-items: center;
      }
      .written code {
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      .written .refused {
        grid-column: span 2;
      }
      .written > span {
        font-weight: 600;
      }
      @container (min-width: 70em) {
        .main {
          height: var(--row);
        }
        .main > * {
          max-height: 100%;
          margin: -0.25em;
          padding: 0.25em;
          overflow: auto;
        }
      }
    `,
  ];

  @query("textarea") private field!: HTMLTextAreaElement;
  @query(".base") private base!: HTMLSelectElement;
  @query(".keeps") private keepsSize!: HTMLInputElement;

  constructor(override readonly session: PlaySession) {
    super();
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const n = session.examined?.n ?? 8;
    return html`<div class="page">
      ${this.messages()}
      <div class="row main" @keydown=${(event: KeyboardEvent) => this.pressed(event)}>
        ${this.panel("board", () => this.board())}
        ${this.panel("notations", () => this.notations())}
        ${this.panel(
          "solutions",
          () =>
            html`<ql-solution-gallery
              .n=${n}
              .solutions=${session.examined ? session.solutions : undefined}
              .current=${this.solutionOnBoard()}
              .distinct=${session.distinct}
              @choose=${({ detail }: CustomEvent<Square[]>) => session.put({ n, queens: detail })}
              @distinct=${({ detail }: CustomEvent<boolean>) => session.edit("distinct", String(detail))}
            ></ql-solution-gallery>`,
        )}
      </div>
    </div>`;
  }

  private solutionOnBoard(): Solution | undefined {
    const { examined, solutions } = this.session;
    const queens = examined?.solution ? examined.board?.queens : undefined;
    return (
      queens && solutions?.find(({ rows }) => queens.every(([column, row]) => rows[column] === row))
    );
  }

  private board(): TemplateResult {
    const { session } = this;
    const { examined, position } = session;
    const marks = examined?.board ?? emptyBoard;
    return html`<section class="stage stacked" aria-label="Board">
      ${this.panel(
        "controls",
        () =>
          html`<div class="buttons">
            <select
              aria-label="Size of the board"
              ?disabled=${session.locks("n") || session.loading}
              @change=${({ target }: FieldEvent) => session.edit("n", target.value)}
            >
              ${options(sizes, String(position.n))}
            </select>
            ${button("Undo", () => session.undo(), { enabled: session.canUndo, hint: "Ctrl-Z" })}
            ${button("Redo", () => session.redo(), { enabled: session.canRedo, hint: "Ctrl-Shift-Z" })}
            ${button("Clear", () => session.put({ n: position.n, queens: [] }), { enabled: position.queens.length > 0 })}
            ${button("Hint", () => void session.askForHint(), {
              hint: "Search for the solutions that keep these queens",
            })}
          </div>`,
      )}
      <div class="board">
        <ql-board
          aria-hidden="true"
          .base=${1}
          .marks=${marks}
          .focused=${session.hint?.square ? [session.hint.square] : []}
        ></ql-board>
        <ql-square-grid
          ?inert=${session.loading}
          .marks=${marks}
          @square=${({ detail }: CustomEvent<Square>) => session.toggle(detail)}
        ></ql-square-grid>
      </div>
      <p
        class="sentence ${examined?.solution ? "solved" : ""}"
        aria-live="polite"
        aria-atomic="true"
      >
        ${this.sentence()}
      </p>
    </section>`;
  }

  private sentence(): TemplateResult | string {
    const { examined, solutions = [] } = this.session;
    if (!examined) return "";
    if (this.session.hint) return html`<b>Hint.</b> ${this.session.hint.message}`;
    const placed = examined.board?.queens.length ?? 0;
    if (placed === 0)
      return `Place ${counted(examined.n, "queen")} so that no two attack each other. Choose a square to put a queen there, and again to take it away. Rows and columns count from 1 here.`;
    if (placed < examined.n && examined.attackingPairs === 0) {
      const safe = examined.n ** 2 - placed - (examined.board?.attacked.length ?? 0);
      return html`<b>${placed} of ${examined.n} queens, and no attack.</b> A cross marks an attacked
        square. Safe squares left: ${safe}.`;
    }
    const solution = this.solutionOnBoard();
    const which =
      solution &&
      `It is number ${withCommas(solutions.indexOf(solution) + 1)} of ${withCommas(solutions.length)}. Turned and mirrored, it makes ${solution.familySize} of them.`;
    return html`<b>${examined.verdict}</b> ${which}`;
  }

  private notations(): TemplateResult {
    const { session } = this;
    const { reading } = session;
    const read = (): void =>
      void session.read(this.field.value, {
        n: this.keepsSize.checked ? session.position.n : undefined,
        base: this.base.value === "" ? undefined : Number(this.base.value),
      });
    return html`<section class="notations stacked" aria-label="Notations">
      <h2>Type or paste</h2>
      <textarea
        rows="4"
        aria-label="A position, in any notation"
        aria-describedby="reading"
        aria-invalid=${reading?.wrong ?? false}
        autocapitalize="off"
        spellcheck="false"
        placeholder="7 3 0 2 5 1 6 4, or a4 b2 c7, a Prolog answer, FEN, a line of a trace, a grid"
        .value=${live(session.scratch("position"))}
        @input=${({ inputType }: InputEvent) => {
          session.keepScratch("position", this.field.value);
          if (inputType === "insertFromPaste") read();
        }}
        @keydown=${({ key, ctrlKey, metaKey }: KeyboardEvent) => key === "Enter" && (ctrlKey || metaKey) && read()}
      ></textarea>
      <div class="buttons">
        ${button("Put on the board", read, { classes: "primary", hint: "Ctrl-Enter" })}
        <select class="base" aria-label="What rows count from">
          <option value="">Rows from 0 or 1</option>
          <option value="0">Rows from 0</option>
          <option value="1">Rows from 1</option>
        </select>
        <label class="check"
          ><input
            class="keeps"
            type="checkbox"
            ?checked=${session.locks("n")}
            ?disabled=${session.locks("n")}
          />Keep the size</label
        >
      </div>
      <p id="reading" class=${reading?.wrong ? "error" : "note"} role="status">
        ${reading?.message}
      </p>
      ${
        session.position.queens.length > 0
          ? html`<h2>Copy out</h2>
              <div class="written">
                ${session.examined?.written.map((one) => this.written(one))}
              </div>`
          : nothing
      }
    </section>`;
  }

  private written({ notation, text }: Written): TemplateResult {
    const { value, error } = text;
    return html`<span class="note">${notation.label}</span>
      ${error ? html`<p class="note refused">${error.message.replace("This notation", "It")}</p>` : nothing}
      ${value === null ? nothing : html`<code title=${value}>${value.replace(/\n/g, " ⏎ ")}</code><ql-copy what="as ${notation.label}" .text=${() => value}></ql-copy>`}`;
  }

  private pressed(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const isHistoryKey = (event.ctrlKey || event.metaKey) && (key === "z" || key === "y");
    if (!isHistoryKey || event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) this.session.redo();
    else this.session.undo();
  }
}

export function create(host: SessionHost): PlayView {
  return new PlayView(new PlaySession(host));
}
