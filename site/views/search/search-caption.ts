// The line below a search's board.
import { html, nothing, type TemplateResult } from "lit";
import { withCommas } from "../../base/numbers.ts";
import { button } from "../../panels/tools.ts";
import type { SearchSnapshot } from "../../session/engines/search-worker.ts";
import type { Part } from "../session-view.ts";
import { missesTheCheapest } from "./search-board.ts";
import type { SearchSession } from "./search-session.ts";

export function searchCaption(session: SearchSession, presents: boolean): Part {
  const { snapshot } = session.player;
  if (!snapshot) return html`<p class="caption"></p>`;
  const { settings, solution, node, costs } = snapshot;
  const mayEdit = !presents && session.shows("settings") && !session.locks("costs");
  const hasMany = settings.all === "true" && solution && !session.editsCosts;
  if (costs.length > 0 && !hasMany) return costsCaption(session, snapshot, mayEdit);
  if (solution && !presents) return solutionPager(session, snapshot);
  if (node.overestimate)
    return html`<p class="caption note overestimate">
      h = ${node.frame.heuristic} ${node.overestimate}
    </p>`;
  if (settings.strategy === "ucs" && settings.formulation !== "complete" && mayEdit) {
    return html`<p class="caption note">
      Every square costs 1
      ${button("Add costs", () => session.edit("costs", "random"), { classes: "small" })}
    </p>`;
  }
  const { informed, priority } = snapshot.lanes[0].strategy;
  if (presents && !informed) return nothing;
  const isGraph = settings.graph === "true";
  const priced = `${priority} after a move there${isGraph ? ", (duplicate)" : ""}`;
  const ringed =
    settings.formulation === "safe-rows"
      ? ""
      : `; ringed, attacked${isGraph ? "; grey, a duplicate" : ""}`;
  const dotted = node.frame.successors.length > 0 ? `A dot is a successor${ringed}` : "";
  return html`<p class="caption note">${informed ? priced : dotted}</p>`;
}

function costsCaption(
  session: SearchSession,
  { node, summary }: SearchSnapshot,
  mayEdit: boolean,
): TemplateResult {
  const toggle = (): void => {
    session.editsCosts = !session.editsCosts;
    session.changed();
  };
  const sums = html`${node.sums}
    <span class="overestimate">${node.overestimate}</span>
    ${missesTheCheapest(summary) ? html`<span class="framed">framed: cost ${summary.leastCost}</span>` : nothing}`;
  return html`<div class="caption costs">
    <p class="note">
      ${session.editsCosts ? "Click a square for the next cost, or type a digit." : sums}
    </p>
    ${mayEdit ? button("Edit costs", toggle, { classes: "small quiet", pressed: session.editsCosts }) : nothing}
  </div>`;
}

/** The solution on show, or else the first, with the way to the others. */
export function solutionPager(
  session: SearchSession,
  { summary, settings, solution }: SearchSnapshot,
): TemplateResult | typeof nothing {
  if (!solution) return nothing;
  const { index, rows } = solution;
  const found = summary.counts.solutions;
  const listed = Math.max(index + 1, Math.min(found, Number(settings["max-solutions"] ?? 1)));
  const turn = (label: string, icon: "previous" | "next", by: number): TemplateResult =>
    button(label, () => void session.choose({ solution: (index + by + listed) % listed }), {
      icon,
      iconOnly: true,
      classes: "small quiet",
      hint: label,
    });
  const which = listed > 1 ? ` ${withCommas(index + 1)} of ${withCommas(listed)}` : "";
  return html`<div class="solution caption">
    ${listed > 1 ? turn("Previous solution", "previous", -1) : nothing}
    <p class="note" title="Its rows, from 0">Solution${which}: <code>${rows.join(" ")}</code></p>
    ${listed > 1 ? turn("Next solution", "next", 1) : nothing}
  </div>`;
}
