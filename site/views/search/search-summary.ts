import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { statusBadge, statusStyles } from "../../panels/status.ts";
import { common } from "../../panels/styles.ts";
import { button, emit, formatElapsed, withCommas } from "../../panels/tools.ts";
import type { Motion } from "../../state/player.ts";
import type { ChosenSolution } from "../../state/search-session.ts";
import type { SearchSnapshot } from "../../state/search-worker.ts";

/** The counts and the solutions. Emits "choose" with the index of a solution to show. */
@customElement("ql-search-summary")
export class SearchSummaryPanel extends LitElement {
  static override styles = [
    common,
    statusStyles,
    css`
      :host {
        display: grid;
        gap: 0.55em;
      }
      dl {
        display: grid;
        grid-template-columns: repeat(3, 1fr);
        gap: 0.4em 0.75em;
        font-variant-numeric: tabular-nums;
      }
      dd {
        font-weight: 600;
        overflow-wrap: anywhere;
      }
      .major dd {
        font-size: 1.35em;
        line-height: 1.2;
      }
      .long .major dd {
        font-size: 1em;
        line-height: 1.62;
      }
      .wide {
        grid-column: 1 / -1;
      }
      .wide dd {
        font-size: 0.9em;
        font-weight: 400;
      }
      .wide span {
        display: inline-block;
        margin-right: 0.7em;
      }
      .wide small {
        margin-right: 0.15em;
        color: var(--ql-muted);
      }
      .solution {
        display: flex;
        gap: 0.3em;
        align-items: center;
        padding: 0.4em 0.6em;
        border-radius: 0.4em;
        background: var(--ql-sunken);
      }
      .solution p {
        flex: 1;
      }
      .solution .note {
        display: block;
      }
      .solution code {
        font-size: 1em;
        font-weight: 600;
      }
    `,
  ];

  @property({ attribute: false }) snapshot: SearchSnapshot | undefined;
  @property({ attribute: false }) solution: ChosenSolution | undefined;
  @property() motion: Motion = "still";

  protected override render(): TemplateResult {
    const snapshot = this.snapshot;
    return html`
      <div class="heading">
        <h2>Summary</h2>
        ${statusBadge(snapshot, this.motion)}
      </div>
      <p role="status" class=${snapshot?.finished ? "" : "unseen"}>
        ${snapshot?.finished ? snapshot.summary.explanation : ""}
      </p>
      ${snapshot && this.solutionPager(snapshot)} ${this.counts(snapshot)}
      <p class="note">${snapshot && `Conventions: ${snapshot.summary.conventions}.`}</p>
    `;
  }

  private counts(snapshot: SearchSnapshot | undefined): TemplateResult {
    const counts = snapshot?.summary.counts;
    const figure = (name: string, value: number | string | undefined, kind = ""): TemplateResult =>
      html`<div class=${kind}>
        <dt class="note">${name}</dt>
        <dd>${typeof value === "number" ? withCommas(value) : (value ?? "–")}</dd>
      </div>`;
    return html`<dl class=${(counts?.generated ?? 0) >= 1e7 ? "long" : ""}>
      ${figure("Explored", counts?.explored, "major")}
      ${figure("Generated", counts?.generated, "major")}
      ${figure("Solutions", counts?.solutions, "major")} ${figure("Fringe now", counts?.fringe)}
      ${figure("Largest fringe", counts?.maxFringe)} ${figure("Duplicates", counts?.duplicates)}
      ${figure("Path cost", snapshot?.summary.pathCost ?? undefined)}
      ${figure("Passes", counts?.passes)}
      ${figure("Elapsed", snapshot && formatElapsed(snapshot.elapsedMs))}
      <div class="wide">
        <dt class="note">Nodes per depth</dt>
        <dd>
          ${counts?.nodesPerDepth.map((nodes, depth) => html`<span><small>${depth}:</small>${withCommas(nodes)}</span>`) ?? "–"}
        </dd>
      </div>
    </dl>`;
  }

  private solutionPager({ summary, settings }: SearchSnapshot): TemplateResult | typeof nothing {
    if (!this.solution) return nothing;
    const { index, rows } = this.solution;
    const listed = Math.min(summary.counts.solutions, Number(settings["max-solutions"] ?? 1));
    const turn = (label: string, icon: "previous" | "next", by: number): TemplateResult =>
      button(label, () => emit(this, "choose", (index + by + listed) % listed), {
        icon,
        iconOnly: true,
        classes: "small",
        hint: label,
      });
    const which = listed > 1 ? ` ${withCommas(index + 1)} of ${withCommas(listed)}` : "";
    return html`<div class="solution">
      <p><span class="note">Solution${which}, rows from 0</span><code>${rows.join(" ")}</code></p>
      ${
        listed > 1
          ? [turn("Previous solution", "previous", -1), turn("Next solution", "next", 1)]
          : nothing
      }
    </div>`;
  }
}
