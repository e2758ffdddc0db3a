import { html, nothing, type TemplateResult } from "lit";
import type { SearchSummary } from "../../../wasm/src/search.ts";
import { withCommas } from "../../base/numbers.ts";
import { figure, tally } from "../../panels/summary.ts";
import type { Lane, SearchSnapshot } from "../../session/engines/search-worker.ts";
import type { Result } from "../taking-part.ts";

/** They are the legend of the tree too. */
export function mainFigures(lane: Lane | undefined, isBrief: boolean): TemplateResult[] {
  const counts = lane?.summary.counts;
  const { all, graph } = lane?.settings ?? {};
  return [
    figure("Explored", counts?.explored, "explored"),
    figure("In the fringe", counts?.fringe, "fringe"),
    !isBrief && figure("Generated", counts?.generated),
    graph === "true" && tally("Duplicate", counts?.duplicates, "duplicate"),
    all === "true" && tally("Solution", counts?.solutions, "goal"),
    !isBrief &&
      lane?.strategy.deepens &&
      figure(counts?.passes === 1 ? "Pass" : "Passes", counts?.passes),
  ].filter((one) => typeof one === "object");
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
  const { summary, finished } = snapshot;
  const { counts, pathCost, leastCost } = summary;
  const depths = counts.nodesPerDepth;
  const listed = depths.slice(0, 40);
  return html`<dl class="figures">
      ${figure("Largest fringe", counts.maxFringe)}
      ${pathCost === null ? nothing : figure("Path cost", pathCost)}
      ${pathCost === null || leastCost === null ? nothing : figure("Least cost", leastCost)}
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

export function resultOf({ counts, status, pathCost }: SearchSummary, hasCosts: boolean): Result {
  return {
    work: counts.explored,
    status,
    ...(hasCosts && pathCost !== null && { cost: pathCost }),
  };
}
