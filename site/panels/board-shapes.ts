import { css, nothing, svg, type SVGTemplateResult } from "lit";
import type { Square } from "../../wasm/src/board.ts";

/** The side of a square, in the drawing's own units. */
export const unit = 100;

/** A square that a step has tried. One without an id was dropped. */
export interface Candidate {
  readonly square: Square;
  readonly id: number | null;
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
    stroke-width: 4;
    stroke-linecap: round;
    opacity: 0.75;
  }
  .focused {
    fill: var(--ql-accent-wash);
    stroke: var(--ql-accent);
    stroke-width: 5;
  }
  .queen {
    fill: var(--ql-queen);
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
  .attacked .ring {
    fill: var(--ql-bad-wash);
  }
  .attacked .id {
    fill: var(--ql-bad);
  }
  .ring.open {
    fill: none;
  }
  .ring.dropped {
    stroke: var(--ql-muted);
    stroke-dasharray: 10 9;
  }
  text {
    text-anchor: middle;
    dominant-baseline: central;
  }
  .id {
    fill: var(--ql-accent);
    font-weight: 650;
  }
  .label text {
    fill: var(--ql-text);
  }
  .label .wash {
    opacity: 0.22;
  }
  .label.best text {
    fill: var(--ql-accent);
    font-weight: 700;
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
    ([column, row]) => `M${column * unit + 12} ${(n - row) * unit - 50}a38 38 0 1 1 0 .1z`,
  );
  return svg`<g transform="scale(${side / (n * unit)})">
    <rect class="light" width=${n * unit} height=${n * unit} />
    <path class="dark" d=${n <= 16 ? darkSquares(n) : ""} />
    <path class="queen" d=${dots.join("")} />
  </g>`;
}

export function crossPath(x: number, y: number): string {
  return `M${x + 42} ${y + 42}l16 16m0-16l-16 16`;
}

export function queen(x: number, y: number): SVGTemplateResult {
  return svg`<g class="queen" transform="translate(${x} ${y})">
    <path d="M28 70L16 33l21 18 13-29 13 29 21-18-12 37z" />
    <circle cx="16" cy="30" r="6" /><circle cx="50" cy="19" r="6" /><circle cx="84" cy="30" r="6" />
    <rect x="25" y="75" width="50" height="9" rx="4" />
  </g>`;
}

export function label(x: number, y: number, kind: string, text: string): SVGTemplateResult {
  return svg`<g class="label ${kind}" transform="translate(${x + 50} ${y + 50})">
    ${kind === "best" ? svg`<circle class="ring" r="38" />` : nothing}
    ${kind === "removed" ? svg`<path class="wash" d=${squarePath(-50, -50)} />` : nothing}
    <text font-size=${Math.min(40, 120 / Math.max(text.length, 1))}>${text}</text>
  </g>`;
}

/** An id that would be too small to read is left to the trace. */
export function candidate(
  x: number,
  y: number,
  id: number | null,
  { digits = 0, attacked = false } = {},
): SVGTemplateResult {
  const label = id === null || String(id).length > digits ? "" : String(id);
  return svg`<g class="candidate ${attacked ? "attacked" : ""}" transform="translate(${x + 50} ${y + 50})">
    <circle class="ring ${id === null ? "dropped" : ""} ${label ? "" : "open"}" r="36" />
    <text class="id" font-size=${Math.min(34, 92 / Math.max(label.length, 1))}>${label}</text>
  </g>`;
}
