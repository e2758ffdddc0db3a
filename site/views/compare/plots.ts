import { css, html, nothing, type TemplateResult } from "lit";
import { withCommas } from "../../base/numbers.ts";
import "../../panels/line-plot.ts";
import type { Series } from "../../panels/line-plot.ts";

const colours = ["--ql-accent", "--second-series", "--third-series", "--ql-muted"];
/** So that lines differ without their colour, and show through each other where they coincide. */
const dashes = [[], [7, 4], [2, 4], [11, 4, 2, 4], [4, 7], [14, 5]];

export const plotStyles = css`
  .key {
    width: 2.2em;
    height: 0.7em;
    margin-right: 0.4em;
  }
  .plots {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(max(22em, 40%), 100%), 1fr));
    gap: 1.6em 3em;
  }
  .bars {
    display: grid;
    grid-template-columns: auto minmax(3em, 1fr) auto;
    gap: 0.25em 0.6em;
    align-items: center;
    font-size: 0.9em;
    font-variant-numeric: tabular-nums;
  }
  .bars i {
    min-width: 1px;
    height: 0.9em;
    border-radius: 0 0.2em 0.2em 0;
    forced-color-adjust: none;
  }
  .bars b {
    font-weight: 500;
    text-align: right;
  }
  .keys {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
  }
`;

/** A search or a method. Its place among the others gives it one look in every plot. */
export interface Entrant {
  readonly label: string;
  readonly place: number;
}

function lookOf({ place }: Entrant): Pick<Series, "colour" | "dash"> {
  return {
    colour: colours[place % colours.length] ?? "",
    dash: dashes[place % dashes.length] ?? [],
  };
}

export function keyOf(entrant: Entrant): TemplateResult {
  const { colour, dash } = lookOf(entrant);
  return html`<svg
      class="key"
      viewBox="0 0 33 10"
      aria-hidden="true"
      .style=${`stroke: var(${colour})`}
    >
      <path d="M0 5H33" stroke-width="2.5" stroke-dasharray=${dash.join(" ") || "none"} /></svg
    >${entrant.label}`;
}

export function bars<E extends Entrant>(
  title: string,
  entrants: readonly E[],
  measure: (entrant: E) => { value: number; isCutShort?: boolean },
): TemplateResult {
  const rows = entrants.map((entrant) => ({ entrant, ...measure(entrant) }));
  const most = Math.max(1, ...rows.map(({ value }) => value));
  return html`<section class="stacked" aria-label=${title}>
    <h2>${title}</h2>
    <div class="bars">
      ${rows.map(
        ({ entrant, value, isCutShort }) =>
          html`<span>${entrant.label}</span
            ><i
              .style=${`width: ${(100 * value) / most}%; background: var(${lookOf(entrant).colour})`}
            ></i
            ><b>${isCutShort ? "≥ " : ""}${withCommas(value)}</b>`,
      )}
    </div>
  </section>`;
}

export function lines<E extends Entrant>(
  title: string,
  entrants: readonly E[],
  { across, xs, linear = false }: { across: string; xs: readonly number[]; linear?: boolean },
  valueOf: (entrant: E, x: number) => number | undefined,
): TemplateResult {
  const series = entrants.map((entrant) => ({
    ...lookOf(entrant),
    label: entrant.label,
    // A logarithmic scale has no place for 0.
    values: xs
      .map((x) => valueOf(entrant, x) ?? null)
      .map((value) => (value === 0 && !linear ? null : value)),
  }));
  return html`<section class="stacked" aria-label=${title}>
    <div class="heading">
      <h2>${title}</h2>
      ${linear ? nothing : html`<span class="note">logarithmic</span>`}
    </div>
    <p class="keys note">${entrants.map((one) => html`<span>${keyOf(one)}</span>`)}</p>
    <ql-line-plot
      ?linear=${linear}
      name=${title}
      across=${across}
      .xs=${xs}
      .series=${series}
    ></ql-line-plot>
  </section>`;
}
