import { css, html, LitElement, svg, type SVGTemplateResult, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { BoardMarks, Square } from "../../wasm/src/board.ts";
import {
  type Candidate,
  candidate,
  crossPath,
  darkSquares,
  label,
  queen,
  shapeStyles,
  squarePath,
  unit,
} from "./board-shapes.ts";
import type { Drawing } from "./picture.ts";
import { emit } from "./tools.ts";

/** The room for the axes, as a share of the side. */
export const axisShare = 0.055;

/** A number on a square. */
export interface Label {
  readonly square: Square;
  readonly text: string;
  readonly kind: "plain" | "best" | "removed";
}

export const emptyBoard: BoardMarks = { n: 8, queens: [], attacked: [], attacks: [] };

/** Draws what the library has marked. It knows no rule of the game. Emits "square". */
@customElement("ql-board")
export class Board extends LitElement implements Drawing {
  static override styles = [
    shapeStyles,
    css`
      :host {
        display: block;
        aspect-ratio: 1;
        container-type: inline-size;
      }
      @container (max-width: 24em) {
        .axis text {
          font-size: 1.35em;
        }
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
    `,
  ];

  @property({ attribute: false }) marks = emptyBoard;
  @property({ attribute: false }) candidates: readonly Candidate[] = [];

  @property({ attribute: false }) labels: readonly Label[] = [];
  /** Squares to draw attention to. */
  @property({ attribute: false }) focused: readonly Square[] = [];
  /** The number of the first column and row, as the reader counts. */
  @property({ attribute: false }) base = 0;

  private readonly named = ([column, row]: Square): string =>
    `(${column + this.base},${row + this.base})`;

  drawing(): ReturnType<Drawing["drawing"]> {
    const root = this.renderRoot.querySelector("svg");
    return root && { root, box: root.viewBox.baseVal, scale: 720 / root.viewBox.baseVal.width };
  }

  protected override render(): TemplateResult {
    const { n, queens, attacked, attacks } = this.marks;
    const side = n * unit;
    const margin = side * axisShare;
    // With every queen placed, the attacked squares would only hide the position.
    const corners = (queens.length < n ? attacked : []).map((square) => this.corner(square));
    const attackedNames = new Set(attacked.map(this.named));
    return html`<svg
      viewBox="${-margin} 0 ${side + margin} ${side + margin}"
      role="img"
      aria-label=${this.description()}
      @click=${(event: MouseEvent) => this.clicked(event)}
    >
      <rect class="light" width=${side} height=${side} />
      <path class="dark" d=${darkSquares(n)} />
      <path class="wash" d=${corners.map((at) => squarePath(...at)).join("")} />
      <path class="cross" d=${corners.map((at) => crossPath(...at)).join("")} />
      <path
        class="focused"
        d=${this.focused.map((square) => squarePath(...this.corner(square))).join("")}
      />
      ${this.axes(margin)}
      ${this.candidates.map(({ square, id }) =>
        candidate(...this.corner(square), id, {
          digits: Math.floor(40 / n),
          attacked: attackedNames.has(this.named(square)),
        }),
      )}
      <g opacity=${this.labels.length > 0 ? 0.45 : 1}>
        ${attacks.map(([one, other]) => this.attack(one, other))}
      </g>
      ${this.labels.map((one) => label(...this.corner(one.square), one.kind, n <= 20 ? one.text : ""))}
      ${queens.map((square) => queen(...this.corner(square)))}
    </svg>`;
  }

  private corner([column, row]: Square): [number, number] {
    return [column * unit, (this.marks.n - 1 - row) * unit];
  }

  private clicked({ clientX, clientY }: MouseEvent): void {
    const { n } = this.marks;
    const area = this.renderRoot.querySelector(".light")?.getBoundingClientRect();
    if (!area) return;
    const column = Math.floor(((clientX - area.left) / area.width) * n);
    emit(this, "square", [column, Math.floor(((area.bottom - clientY) / area.height) * n)]);
  }

  private axes(margin: number): SVGTemplateResult {
    const { n } = this.marks;
    const labels = Array.from({ length: n }, (_, index) => {
      const [x, y] = this.corner([index, index]);
      return svg`<text x=${-margin / 2} y=${y + unit / 2}>${index + this.base}</text>
        <text x=${x + unit / 2} y=${n * unit + margin / 2}>${index + this.base}</text>`;
    });
    return svg`<g class="axis" font-size=${Math.min(margin * 0.58, unit * 0.6)}>${labels}</g>`;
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
