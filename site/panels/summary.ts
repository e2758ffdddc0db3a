import { css, html, type TemplateResult } from "lit";
import type { NodeKind } from "../../wasm/src/inspector.ts";
import type { Estimate } from "../../wasm/src/solve.ts";
import { nounFor, withCommas } from "../base/numbers.ts";

export const summaryStyles = css`
  /* The counts that matter now, each with its number first. */
  .counts,
  .counts dl {
    display: flex;
    gap: 0 1.1em;
    align-items: baseline;
    white-space: nowrap;
  }
  .counts {
    flex: none;
    line-height: 1.8em;
  }
  .counts dl {
    flex: 1;
    flex-wrap: wrap;
    min-width: 0;
    font-variant-numeric: tabular-nums;
  }
  .counts dl div {
    display: flex;
    align-items: baseline;
  }
  .counts dt {
    order: 1;
    line-height: inherit;
    text-transform: lowercase;
  }
  .counts dd {
    margin-right: 0.25em;
    font-size: 1.2em;
    font-weight: 650;
  }
  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em 1.6em;
    align-items: end;
    font-variant-numeric: tabular-nums;
  }
  .figures dd {
    font-weight: 600;
  }
`;

/** For a list of the class "figures", or one within "counts". The colour is that of its nodes. */
export function figure(
  name: string,
  value: number | string | null | undefined,
  colour?: NodeKind,
): TemplateResult {
  return html`<div class=${colour ? `swatch ${colour}` : ""}>
    <dt class="note">${name}</dt>
    <dd>${typeof value === "number" ? withCommas(value) : (value ?? "–")}</dd>
  </div>`;
}

/** A figure whose name is a noun that takes an s. */
export function tally(
  noun: string,
  count: number | null | undefined,
  colour?: NodeKind,
): TemplateResult {
  return figure(nounFor(count, noun), count, colour);
}

const oneDecimal = new Intl.NumberFormat("en", {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});

/** Such as "14.2% (13.6 to 14.9)". */
export function estimateText(estimate: Estimate | null | undefined, percent = false): string {
  if (!estimate) return "–";
  const text = (value: number): string => oneDecimal.format(percent ? 100 * value : value);
  return `${text(estimate.value)}${percent ? "%" : ""} (${text(estimate.low)} to ${text(estimate.high)})`;
}
