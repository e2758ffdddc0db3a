import { html, nothing, type TemplateResult } from "lit";
import type { TraceSource } from "../state/trace-source.ts";
import { button, withCommas } from "./tools.ts";

/** The heading of a view's trace, with its length and Save. */
export function traceHeading(trace: TraceSource, lines: number, save: () => void): TemplateResult {
  return html`<div class="heading">
      <h2>Trace</h2>
      <span class="note">${withCommas(lines)} ${lines === 1 ? "line" : "lines"}</span>
      ${button(trace.saving ? "Saving" : "Save", save, {
        icon: "save",
        classes: "small",
        enabled: lines > 0 && !trace.saving,
        hint: "Download the trace so far as a text file",
      })}
    </div>
    ${trace.error ? html`<p class="error" role="alert">${trace.error.message}</p>` : nothing}`;
}
