import { html, nothing, type TemplateResult } from "lit";
import { withCommas } from "../../base/numbers.ts";
import { figure } from "../../panels/summary.ts";
import type { Lane, SearchSnapshot } from "../../session/engines/search-worker.ts";

/** They are the legend of the tree too. */
export function mainFigures(lane: Lane | undefined, isBrief: boolean): unknown[] {
  const counts = lane?.summary.counts;
  const countsSolutions = lane?.settings.all === "true";
  return [
    figure("Explored", counts?.explored, "explored"),
    figure("In the fringe", counts?.fringe, "fringe"),
    isBrief ? nothing : figure("Generated", counts?.generated),
    countsSolutions
      ? figure(counts?.solutions === 1 ? "Solution" : "Solutions", counts?.solutions, "goal")
      : nothing,
  ];
}

/** The colours that no count explains. */
export const legend = html`<p class="legend note" aria-hidden="true">
  <span>&ZeroWidthSpace;</span>
  <span class="swatch unreached">not reached</span>
  <span class="swatch goal twofold" title="A pale one has not been reached">solution</span>
  <span class="swatch dead-end">dead end</span>
  <span class="swatch path">path</span>
</p>`;

/** All the other counts, as far as they say anything of this search. */
export function furtherCounts(snapshot: SearchSnapshot): TemplateResult {
  const { summary, settings, finished, lanes } = snapshot;
  const { counts, pathCost } = summary;
  const depths = counts.nodesPerDepth;
  const listed = depths.slice(0, 40);
  return html`<dl class="figures">
      ${figure("Largest fringe", counts.maxFringe)}
      ${settings.graph === "true" ? figure("Duplicates", counts.duplicates) : nothing}
      ${lanes[0].strategy.deepens ? figure("Passes", counts.passes) : nothing}
      ${pathCost === null ? nothing : figure("Path cost", pathCost)}
    </dl>
    <p class="note">
      Nodes per depth
      ${listed.map((nodes, depth) => html`<span class="depth">${depth}: <b>${withCommas(nodes)}</b></span>`)}
      ${depths.length > listed.length ? `and on to depth ${withCommas(depths.length - 1)}` : nothing}
    </p>
    ${legend}
    <p class="note">Conventions: ${summary.conventions}.</p>
    ${finished ? html`<p class="note">${summary.explanation}</p>` : nothing}`;
}
