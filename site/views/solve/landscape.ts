import { css, html, type TemplateResult } from "lit";
import type { SolveScene } from "../../../wasm/src/solve.ts";
import { counted } from "../../base/numbers.ts";

export const landscapeStyles = css`
  .histogram {
    display: flex;
    gap: 2px;
    min-height: 3.6em;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  .histogram > div {
    display: grid;
    flex: 1 1 0;
    grid-template-rows: minmax(0, 1fr) auto;
    min-width: 0;
    max-width: 4em;
  }
  .histogram .room {
    display: flex;
    flex-direction: column;
    justify-content: end;
    padding-top: 1.3em;
    border-bottom: 1px solid var(--ql-control-line);
  }
  .histogram i {
    position: relative;
    flex: none;
    border-radius: 0.2em 0.2em 0 0;
    background: var(--ql-line);
    font-style: normal;
    forced-color-adjust: none;
  }
  .histogram i span {
    position: absolute;
    inset: auto 0 100%;
  }
  .histogram .better i {
    background: var(--ql-accent);
  }
  .histogram .level i {
    background: var(--ql-control-line);
  }
  .histogram .level > span {
    border-radius: 0 0 0.3em 0.3em;
    background: var(--ql-path);
    color: var(--ql-surface);
    font-weight: 650;
  }
  .histogram > div > span {
    min-height: 1.3em;
  }
  .landscape {
    min-height: 2.6em;
    line-height: 1.3;
  }
`;

/** Up to here, each bar has the room for its numbers. */
const mostNumbered = 14;

/** How many moves lead to each cost, around the board's own. */
export function landscape(
  { movesByCost, landscape: words }: SolveScene,
  cost: number,
): TemplateResult {
  const least = Math.max(
    0,
    Math.min(
      cost - 1,
      movesByCost.findIndex((moves) => moves > 0),
    ),
  );
  const bars = movesByCost.slice(least);
  const most = Math.max(1, ...bars);
  const isNumbered = bars.length <= mostNumbered;
  const bar = (moves: number, place: number): TemplateResult => {
    const own = least + place;
    return html`<div
      class=${own < cost ? "better" : own === cost ? "level" : ""}
      title="${counted(moves, "move")} to the cost ${own}"
    >
      <div class="room">
        <i .style=${`height: ${(100 * moves) / most}%`}><span>${isNumbered ? moves : ""}</span></i>
      </div>
      <span>${isNumbered ? own : ""}</span>
    </div>`;
  };
  const [kind, ...rest] = words.split(/(?<=:)/);
  return html`<div class="histogram note fills" aria-hidden="true">${bars.map(bar)}</div>
    <p class="landscape"><b>${kind}</b>${rest}</p>`;
}
