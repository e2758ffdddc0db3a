import { html, nothing, type TemplateResult } from "lit";
import type { SolveSummary } from "../../../wasm/src/solve.ts";
import { estimateText, figure, tally } from "../../panels/summary.ts";
import { button } from "../../panels/tools.ts";
import { isLocal } from "../../session/engines/solve-client.ts";
import type { SolveLane } from "../../session/engines/solve-worker.ts";
import type { Part } from "../session-view.ts";
import type { Result } from "../taking-part.ts";
import type { SolveSession } from "./solve-session.ts";

export function solveFigures(lane: SolveLane | undefined, isBrief = false): TemplateResult[] {
  const { counts, cost } = lane?.summary ?? {};
  const { all, arcs } = lane?.settings ?? {};
  const figures = isLocal(lane?.settings ?? {})
    ? [
        tally("Attacking pair", cost),
        tally("Step", counts?.steps),
        !isBrief && counts?.sideways && figure("Sideways", counts.sideways),
        counts?.restarts && tally("Restart", counts.restarts),
        lane?.scene.temperature && figure("Temperature", lane.scene.temperature),
      ]
    : [
        tally("Assignment", counts?.assignments, "explored"),
        tally("Check", counts?.checks),
        !isBrief && tally("Backtrack", counts?.backtracks),
        arcs === "true" && tally("Revision", counts?.revisions),
        all === "true" && tally("Solution", counts?.solutions, "goal"),
      ];
  return figures.filter((one) => typeof one === "object");
}

/** The colours of the tree that no count explains. */
export function treeLegend(showsGhosts: boolean): TemplateResult {
  return html`<p class="legend note" aria-hidden="true">
    <span>&ZeroWidthSpace;</span>
    ${showsGhosts ? html`<span class="swatch pruned">pruned</span>` : nothing}
    <span class="swatch fringe">left to try</span>
    <span class="swatch unreached">not reached</span>
    <span class="swatch dead-end">dead end</span>
    <span class="swatch goal twofold" title="A pale one has not been reached">solution</span>
  </p>`;
}

export function resultOf({ counts, status, cost }: SolveSummary): Result {
  return { work: cost === null ? counts.assignments : counts.steps, status };
}

export function experimentFigures(session: SolveSession): Part {
  if (!session.experiment) return nothing;
  const { progress, going } = session.experiment;
  return html`<section class="runs stacked" aria-label="Runs" aria-busy=${going}>
    <dl class="figures">
      ${figure("Runs", progress?.runs)}
      ${figure("Success rate", estimateText(progress?.successRate, true))}
      ${figure("Mean steps when solved", estimateText(progress?.stepsWhenSolved))}
      ${figure("Mean steps when not", estimateText(progress?.stepsWhenUnsolved))}
    </dl>
    <p class="note">In brackets: 95% confidence intervals. The board shows the first run.</p>
    ${going ? button("Stop the runs", () => session.stopExperiment(), { classes: "small" }) : nothing}
  </section>`;
}
