import {
  css,
  html,
  LitElement,
  nothing,
  svg,
  type SVGTemplateResult,
  type TemplateResult,
} from "lit";
import { customElement, property } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { BoardMarks, Square } from "../../wasm/src/board.ts";
import type { SolveNote } from "../../wasm/src/solve.ts";
import {
  type Candidate,
  candidate,
  crossPath,
  darkSquares,
  dot,
  invitation,
  label,
  queen,
  shapeStyles,
  squarePath,
  unit,
} from "./board-shapes.ts";
import { kindStyles } from "./node-kinds.ts";
import type { Drawing } from "./picture.ts";
import { Size } from "./size.ts";
import { emit } from "./tools.ts";

/** The room for the axes, in ems. */
export const axisRoom = 1.4;

/** A number on a square. */
export interface Label {
  readonly square: Square;
  readonly text: string;
  readonly kind: "plain" | "cost" | Exclude<SolveNote["mark"], "left" | "tried">;
}

/** On a larger board, the squares and the crowns would be a blur. */
export const largestDetailed = 32;

export const emptyBoard: BoardMarks = { n: 8, queens: [], attacked: [], attacks: [] };

/** Draws what the library has marked. It knows no rule of the game. Emits "square". */
@customElement("ql-board")
export class Board extends LitElement implements Drawing {
  static override styles = [
    shapeStyles,
    kindStyles,
    css`
      :host {
        display: block;
        aspect-ratio: 1;
      }
      svg {
        display: block;
        width: 100%;
        height: 100%;
      }
      :host([pickable]) :is(.queen, .candidate) {
        cursor: pointer;
        pointer-events: bounding-box;
      }
      .column {
        fill: none;
        stroke: var(--ql-path);
        stroke-width: 2;
        vector-effect: non-scaling-stroke;
      }
      .column + .column {
        stroke-dasharray: 6 4;
      }
      .solved {
        fill: none;
        stroke: var(--ql-goal);
      }
      .queen {
        animation: land var(--beat, 0s) ease-out;
      }
      .candidate {
        animation: appear calc(1.5 * var(--beat, 0s)) ease-in;
      }
      @keyframes land {
        from {
          opacity: 0;
          translate: 0 -45px;
        }
      }
      @keyframes appear {
        from {
          opacity: 0;
        }
      }
    `,
  ];

  @property({ attribute: false }) marks = emptyBoard;
  @property({ attribute: false }) candidates: readonly Candidate[] = [];
  @property({ attribute: false }) labels: readonly Label[] = [];
  /** Squares that are out of the question. */
  @property({ attribute: false }) washed: readonly Square[] = [];
  /** Squares to draw attention to. */
  @property({ attribute: false }) focused: readonly Square[] = [];
  /** The column that this step is about, and perhaps another that it looks to. */
  @property({ attribute: false }) columns: readonly number[] = [];
  /** The number of the first column and row, as the reader counts. */
  @property({ attribute: false }) base = 0;
  @property({ type: Boolean }) solved = false;
  /** The waiting candidates bear a crown. */
  @property({ type: Boolean }) inviting = false;
  /** Its attacks are what this step is about. */
  @property({ type: Boolean }) stressed = false;
  /** Without axes. */
  @property({ type: Boolean }) bare = false;

  private readonly size = new Size(this);

  private readonly named = ([column, row]: Square): string =>
    `(${column + this.base},${row + this.base})`;

  drawing(): ReturnType<Drawing["drawing"]> {
    const root = this.renderRoot.querySelector("svg");
    return root && { root, box: root.viewBox.baseVal, scale: 720 / root.viewBox.baseVal.width };
  }

  protected override render(): TemplateResult {
    const { n, queens, attacked, attacks } = this.marks;
    const { em, smallType, width } = this.size;
    const side = n * unit;
    const detailed = n <= largestDetailed;
    const room = this.bare ? 0 : axisRoom * em;
    // Text keeps its size on the screen, whatever that of a square is.
    const pixel = side / Math.max((width || 24 * em) - room, em);
    const [margin, type] = [room * pixel, smallType * pixel];
    // With every queen placed, the attacked squares would only hide the position.
    const crossed = queens.length < n ? attacked : [];
    const attackedNames = new Set(attacked.map(this.named));
    const covered = new Set(
      [...this.candidates, ...this.labels].map(({ square }) => this.named(square)),
    );
    const crosses = crossed.filter((square) => !covered.has(this.named(square)));
    return html`<svg
      viewBox="${-margin} 0 ${side + margin} ${side + margin}"
      role="img"
      aria-label=${this.description()}
      @click=${(event: MouseEvent) => this.clicked(event)}
    >
      <rect class="light" width=${side} height=${side} />
      <path class="dark" d=${detailed ? darkSquares(n) : ""} />
      <path
        class="cross"
        d=${crosses.map((square) => crossPath(...this.corner(square))).join("")}
      />
      <path class="wash" d=${this.squares(this.washed)} />
      <path class="focused" d=${this.squares(this.focused)} />
      ${this.columns.map((column) => svg`<rect class="column" x=${column * unit + pixel} y=${pixel} width=${unit - 2 * pixel} height=${side - 2 * pixel} rx="6" />`)}
      ${this.solved && detailed ? svg`<rect class="solved" stroke-width=${5 * pixel} x=${2.5 * pixel} y=${2.5 * pixel} width=${side - 5 * pixel} height=${side - 5 * pixel} />` : nothing}
      ${this.bare ? nothing : this.axes(margin, type)}
      ${repeat(
        this.candidates,
        ({ square, id }) => [square, id].join(),
        (one) =>
          this.inviting && one.kind === "fringe"
            ? invitation(...this.corner(one.square))
            : candidate(
                ...this.corner(one.square),
                one,
                type,
                attackedNames.has(this.named(one.square)),
              ),
      )}
      <g opacity=${this.labels.length === 0 ? 1 : this.stressed ? 0.6 : 0.4}>
        ${attacks.map(([one, other]) => this.attack(one, other))}
      </g>
      ${this.labels.map((one) => label(...this.corner(one.square), one.kind, one.text, type))}
      ${repeat(queens, String, (square) => (detailed ? queen(...this.corner(square)) : dot(...this.corner(square), 2.5 * pixel)))}
    </svg>`;
  }

  private corner([column, row]: Square): [number, number] {
    return [column * unit, (this.marks.n - 1 - row) * unit];
  }

  private squares(squares: readonly Square[]): string {
    return squares.map((square) => squarePath(...this.corner(square))).join("");
  }

  private clicked({ clientX, clientY }: MouseEvent): void {
    const { n } = this.marks;
    const area = this.renderRoot.querySelector(".light")?.getBoundingClientRect();
    if (!area) return;
    const column = Math.floor(((clientX - area.left) / area.width) * n);
    emit(this, "square", [column, Math.floor(((area.bottom - clientY) / area.height) * n)]);
  }

  private axes(margin: number, type: number): SVGTemplateResult {
    const { n } = this.marks;
    const every = Math.ceil(((n > 10 ? 1.5 : 1) * type) / unit);
    const labels = Array.from({ length: Math.ceil(n / every) }, (_, count) => {
      const index = count * every;
      const [x, y] = this.corner([index, index]);
      return svg`<text x=${-margin / 2} y=${y + unit / 2}>${index + this.base}</text>
        <text x=${x + unit / 2} y=${n * unit + margin * 0.55}>${index + this.base}</text>`;
    });
    return svg`<g class="axis" font-size=${type}>${labels}</g>`;
  }

  private attack(one: Square, other: Square): SVGTemplateResult {
    const [x1, y1] = this.corner(one);
    const [x2, y2] = this.corner(other);
    return svg`<line class="attack" x1=${x1 + 50} y1=${y1 + 50} x2=${x2 + 50} y2=${y2 + 50} />`;
  }

  private description(): string {
    const { n, queens, attacks } = this.marks;
    const where = `Queens, as (column,row) from ${this.base}: ${queens.map(this.named).join(" ")}.`;
    const pairs = attacks.map(
      ([one, other]) => ` ${this.named(one)} attacks ${this.named(other)}.`,
    );
    return `Board of ${n} by ${n}. ${queens.length > 0 ? where : "No queens."}${pairs.slice(0, 8).join("")}`;
  }
}
