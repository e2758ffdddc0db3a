import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";

import { statusBadge, statusStyles } from "../../panels/status.ts";
import { common } from "../../panels/styles.ts";
import { figure, summaryStyles } from "../../panels/summary.ts";
import { button, formatElapsed } from "../../panels/tools.ts";
import type { CountProgress } from "./count-pool.ts";
import { CountSession, ladderN, type Rung, rungs, table } from "./count-session.ts";
import type { SessionHost } from "../../session/session.ts";
import { withCommas } from "../../base/numbers.ts";
import { queensBlank } from "../phrases.ts";
import { layout, SessionView } from "../session-view.ts";

const ideas: Record<Rung, [name: string, idea: string]> = {
  search: [
    "The search",
    "Depth-first, as in the Search view. It has bit sets already, and also ids and a fringe.",
  ],
  plain: [
    "Square by square",
    "Plain backtracking, as one first writes it: each square is tested against each queen.",
  ],
  "bit-sets": [
    "With bit sets",
    "Three words hold the attacked squares, so one instruction tests a whole row.",
  ],
  symmetry: [
    "With symmetry",
    "Turning and mirroring make up to eight solutions of one, so count an eighth, turned the quickest way.",
  ],
  vectors: [
    "With vectors",
    "One instruction works on eight boards, and no branch waits for any of them.",
  ],
  cores: [
    "With all cores",
    "The queens on the four borders cut the work into thousands of separate jobs.",
  ],
};

function times(ratio: number): string {
  return `${ratio < 10 ? ratio.toFixed(1) : withCommas(Math.round(ratio))} ×`;
}

@customElement("ql-count-view")
export class CountView extends SessionView {
  static override styles = [
    common,
    layout,
    statusStyles,
    summaryStyles,
    css`
      progress {
        flex: 1 1 8em;
        accent-color: var(--ql-accent);
      }
      .result {
        flex: 1 1 24em;
        gap: 0.9em;
      }
      .ladder {
        flex: 1.4 1 30em;
      }
      .totals {
        gap: 0.4em 2.5em;
      }
      .totals dd {
        font-size: clamp(1.3em, 5cqw, 2.4em);
        line-height: 1.2;
      }
      .agrees {
        color: var(--ql-good);
      }
      ol {
        margin: 0;
        padding: 0;
        list-style: none;
      }
      li {
        display: flex;
        flex-wrap: wrap;
        gap: 0.2em 1.5em;
        align-items: center;
        padding: 0.4em 0;
        border-top: 1px solid var(--ql-line);
      }
      li > div {
        flex: 1 1 14em;
        font-variant-numeric: tabular-nums;
      }
      li i {
        display: block;
        min-width: 2px;
        height: 0.7em;
        margin-top: 0.15em;
        border-radius: 0 0.2em 0.2em 0;
        background: var(--ql-accent);
        forced-color-adjust: none;
      }
    `,
  ];

  constructor(override readonly session: CountSession) {
    super();
  }

  protected override render(): TemplateResult {
    const { session } = this;
    return html`<div class="page">
      ${this.settings({
        table,
        phrase: [
          queensBlank(session.texts, "Count the solutions for"),
          { name: "technique", before: "by" },
        ],
        submit: () => session.count(),
      })}
      ${this.messages()}
      <div class="row">
        ${this.panel("summary", () => this.result())} ${this.panel("details", () => this.ladder())}
      </div>
    </div>`;
  }

  private result(): TemplateResult {
    const { session } = this;
    const { progress, status } = session;
    const running = status === "running";
    const soFar = status === "finished" || !progress ? "" : " so far";
    const count = (name: "total" | "unique"): string | undefined =>
      progress && withCommas(BigInt(progress.counts[name]));
    return html`<section class="result stacked" aria-label="Count">
      <div class="heading"><h2>How many solutions are there?</h2></div>
      <div class="buttons">
        ${
          running
            ? button("Stop", () => session.stop(), { icon: "stop", single: true })
            : button("Start counting", () => session.count(), {
                classes: "primary",
                icon: "run",
                single: true,
              })
        }
        <progress
          aria-label="Jobs done"
          .value=${status === "finished" ? 1 : (progress?.jobsDone ?? 0) / Math.max(progress?.jobs ?? 0, 1)}
        ></progress>
        ${statusBadge(status)}
      </div>
      <dl class="figures totals">
        ${figure(`Solutions${soFar}`, count("total"))}
        ${figure(`Distinct${soFar}`, count("unique"))}
      </dl>
      <dl class="figures" ?hidden=${!progress}>
        ${figure("Jobs", progress && `${withCommas(Math.floor(progress.jobsDone))} of ${withCommas(progress.jobs)}`)}
        ${figure("Threads", progress?.workers)}
        ${figure("Elapsed", progress && formatElapsed(progress.elapsedMs))}
        ${running && progress?.timeLeft ? figure("Time left", `about ${progress.timeLeft}`) : nothing}
      </dl>
      <p role="status">
        ${status === "finished" && progress ? this.comparison(progress) : nothing}
        ${status === "stopped" ? "Stopped before the end. The counts are those of the jobs that are done." : nothing}
        ${running && progress?.timeLeft ? "Leaving this view, or changing a setting, ends the count." : nothing}
        ${status === "ready" && !session.error ? "Press Start counting. From about 19 queens on, it is a long wait." : nothing}
      </p>
      <p class="note">
        Distinct solutions differ even when the board is turned or mirrored. Both numbers are
        computed here, and never looked up.
      </p>
    </section>`;
  }

  private comparison({ counts, published, settings }: CountProgress): TemplateResult {
    const agrees = counts.total === published?.total && counts.unique === published.unique;
    const values = [published?.total, published?.unique]
      .map((text) => withCommas(BigInt(text ?? 0)))
      .join(" and ");
    return html`<span class=${agrees ? "agrees" : "error"}
      >The published values for N = ${settings.n} are ${values}:
      ${agrees ? "the same" : "this count is wrong"}.</span
    >`;
  }

  private ladder(): TemplateResult {
    const { session } = this;
    return html`<section class="ladder stacked" aria-label="What each idea buys">
      <div class="heading">
        <h2>What each idea buys</h2>
        ${button(session.timing ? "Stop measuring" : "Measure", () => (session.timing ? session.stop() : session.measure()), { classes: "small", enabled: session.status !== "running" })}
      </div>
      <p>
        Measure counts the solutions for ${ladderN} queens in six ways, on this computer. It takes
        about fifteen seconds. The bars are on a logarithmic scale.
      </p>
      <ol aria-live="polite">
        ${rungs.map((rung, index) => this.rung(rung, index > 1 ? rungs[index - 1] : undefined))}
      </ol>
    </section>`;
  }

  private rung(rung: Rung, before: Rung | undefined): TemplateResult {
    const { timings, timing } = this.session;
    const [name, idea] = ideas[rung];
    const own = timings[rung];
    const [previous, search] = [before && timings[before], timings.search];
    const longest = Math.max(...Object.values(timings).map(({ elapsedMs }) => elapsedMs));
    const gains = Object.entries({ "the one before": previous, "the search": search }).flatMap(
      ([name, other]) =>
        own && other && other !== own
          ? `${times(other.elapsedMs / own.elapsedMs)} the speed of ${name}`
          : [],
    );
    const length = (ms: number): number => Math.log(Math.max(ms / 5, 1));
    return html`<li>
      <div>
        <b>${name}</b>${rung === "cores" && own ? ` (${own.workers})` : nothing}
        <p class="note">${idea}</p>
      </div>
      <div class="timing">
        ${
          own
            ? html`<b>${formatElapsed(own.elapsedMs)}</b>
                <span class="note"
                  >${own.total ? `for ${withCommas(BigInt(own.total))}` : "estimated from a sixteenth of the jobs"}</span
                >
                <i .style=${`width: ${(100 * length(own.elapsedMs)) / length(longest)}%`}></i>
                <p class="note">${gains.join(", and ")}</p>`
            : html`<span class="note">${timing === rung ? "Counting." : "Not measured yet."}</span>`
        }
      </div>
    </li>`;
  }
}

export function create(host: SessionHost): CountView {
  return new CountView(new CountSession(host));
}
