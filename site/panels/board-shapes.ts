import { css, nothing, svg, type SVGTemplateResult } from "lit";
import type { Square } from "../../wasm/src/board.ts";
import type { NodeKind } from "../../wasm/src/inspector.ts";

/** The side of a square, in the drawing's own units. */
export const unit = 100;

/** A square that a node has put a queen on, in the colour of that node. */
export interface Candidate {
  readonly square: Square;
  readonly kind: NodeKind;
  readonly id?: number | null;
}

export const shapeStyles = css`
  .light {
    fill: var(--ql-light-square);
  }
  .dark {
    fill: var(--ql-dark-square);
  }
  .wash {
    fill: var(--ql-bad);
    opacity: 0.13;
  }
  .cross {
    fill: none;
    stroke: var(--ql-bad);
    stroke-width: 5.5;
    stroke-linecap: round;
  }
  .focused {
    fill: var(--ql-accent-wash);
    stroke: var(--ql-accent);
    stroke-width: 5;
  }
  .queen {
    fill: var(--ql-queen);
  }
  .invited g {
    opacity: 0.6;
    transform: translate(34px, 33px) scale(0.32);
  }
  .attack {
    stroke: var(--ql-bad);
    stroke-width: 7;
    stroke-linecap: round;
  }
  .ring {
    fill: var(--ql-accent-wash);
    stroke: var(--ql-accent);
    stroke-width: 5;
  }
  .candidate.attacked circle {
    stroke: var(--ql-bad);
    stroke-width: 5;
  }
  text {
    text-anchor: middle;
    dominant-baseline: central;
  }
  /* What waits is light in every theme. */
  .id,
  .invited g {
    fill: #1d2130;
  }
  .id {
    font-weight: 600;
  }
  .label text {
    fill: var(--ql-text);
  }
  .label .wash {
    opacity: 0.22;
  }
  .label:is(.cost, .worse, .removed) text {
    fill: var(--ql-muted);
  }
  .label.removed .wash {
    opacity: 0.1;
  }
  .label:is(.best, .better) text {
    fill: var(--ql-accent);
    font-weight: 700;
  }
  .label.level text {
    font-weight: 700;
    text-decoration: underline;
  }
  .label:is(.lost, .failed, .refused) text {
    fill: var(--ql-bad);
    font-weight: 700;
  }
  .label.refused .ring {
    fill: var(--ql-bad-wash);
    stroke: var(--ql-bad);
    stroke-dasharray: 12 9;
  }
  .axis {
    fill: var(--ql-muted);
  }
`;

// Each shape fills the square whose top left corner is at (x, y).

export function squarePath(x: number, y: number): string {
  return `M${x} ${y}h${unit}v${unit}h${-unit}z`;
}

const darkPaths = new Map<number, string>();

export function darkSquares(n: number): string {
  let path = darkPaths.get(n) ?? "";
  if (path) return path;
  for (let column = 0; column < n; column++) {
    for (let row = column % 2; row < n; row += 2) {
      path += squarePath(column * unit, (n - 1 - row) * unit);
    }
  }
  darkPaths.set(n, path);
  return path;
}

/** A board too small for crowns. It fills a square of `side`, from (0, 0). */
export function littleBoard(n: number, queens: readonly Square[], side: number): SVGTemplateResult {
  const dots = queens.map(
    ([column, row]) => `M${column * unit + 7} ${(n - row) * unit - 50}a43 43 0 1 1 0 .1z`,
  );
  return svg`<g transform="scale(${side / (n * unit)})">
    <rect class="light" width=${n * unit} height=${n * unit} />
    <path class="dark" opacity="0.6" d=${n <= 16 ? darkSquares(n) : ""} />
    <path class="queen" d=${dots.join("")} />
  </g>`;
}

export function crossPath(x: number, y: number): string {
  return `M${x + 38} ${y + 38}l24 24m0-24l-24 24`;
}

export function queen(x: number, y: number, classes = "queen"): SVGTemplateResult {
  return svg`<g class=${classes} transform="translate(${x} ${y})">
    <path d="M28 70L16 33l21 18 13-29 13 29 21-18-12 37z" />
    <circle cx="16" cy="30" r="6" /><circle cx="50" cy="19" r="6" /><circle cx="84" cy="30" r="6" />
    <rect x="25" y="75" width="50" height="9" rx="4" />
  </g>`;
}

/** A queen on a square that is too small for a crown. */
export function dot(x: number, y: number, radius: number): SVGTemplateResult {
  return svg`<circle class="queen" cx=${x + 50} cy=${y + 50} r=${Math.max(radius, 43)} />`;
}

/** A waiting dot with a small crown. A full one would look as if it were placed. */
export function invitation(x: number, y: number): SVGTemplateResult {
  return svg`<g class="candidate invited" transform="translate(${x} ${y})">
    <circle class="tile fringe" cx="50" cy="50" r="24" />${queen(0, 0, "")}
  </g>`;
}

/** Text in a square is never smaller than `type`. What would not fit is left to the trace. */
function fitted(text: string, type: number, classes = ""): SVGTemplateResult | typeof nothing {
  const size = Math.min(Math.max(34, type), 150 / text.length);
  return size < type ? nothing : svg`<text class=${classes} font-size=${size}>${text}</text>`;
}

export function label(
  x: number,
  y: number,
  kind: string,
  text: string,
  type: number,
): SVGTemplateResult {
  return svg`<g class="label ${kind}" transform="translate(${x + 50} ${y + 50})">
    ${kind === "best" || kind === "refused" ? svg`<circle class="ring" r="42" />` : nothing}
    ${kind === "removed" || kind === "lost" ? svg`<path class="wash" d=${squarePath(-50, -50)} />` : nothing}
    ${type < unit ? fitted(text, type) : nothing}
  </g>`;
}

export function candidate(
  x: number,
  y: number,
  { kind, id }: Candidate,
  type: number,
  attacked: boolean,
): SVGTemplateResult {
  const text = String(id ?? "");
  const needed = Math.max(30, (0.36 * text.length + 0.1) * type);
  const name =
    text && type < 60 && needed < 50
      ? svg`<text class="id" font-size=${Math.max(type, Math.min(34, 100 / text.length))}>${text}</text>`
      : nothing;
  const radius = name === nothing ? 18 : Math.max(needed, Math.min(42, 22 + 7 * text.length));
  return svg`<g class="candidate ${attacked ? "attacked" : ""}" transform="translate(${x + 50} ${y + 50})">
    <circle class="tile ${kind}" r=${radius} />${name}
  </g>`;
}
