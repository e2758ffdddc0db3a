import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { table } from "../../../wasm/generated/solve-settings.ts";
import { emptyBoard, type Label } from "../../panels/board.ts";
import "../../panels/line-plot.ts";
import { kindStyles } from "../../panels/node-kinds.ts";
import { statusStyles } from "../../panels/status.ts";
import { common } from "../../panels/styles.ts";
import { estimateText, figure, summaryStyles, tally } from "../../panels/summary.ts";
import { button } from "../../panels/tools.ts";
import type { SessionHost } from "../../session/session.ts";
import { counted, withCommas } from "../../base/numbers.ts";
import { largestDrawn, SolveSession } from "./solve-session.ts";
import type { SolveSnapshot } from "../../session/engines/solve-worker.ts";
import { isLocal } from "../../session/engines/solve-client.ts";
import { queensBlank } from "../phrases.ts";
import { RunView, type Tab } from "../run-view.ts";
import { layout, type Part } from "../session-view.ts";
import { stageStyles } from "../stage-styles.ts";
import "./large-board.ts";
import { domainTable, memberTables, tableStyles } from "./tables.ts";

const settingNames = table.map(({ name }) => name);
const methods = table.find(({ name }) => name === "method")?.choices ?? [];

@customElement("ql-solve-view")
export class SolveView extends RunView {
  static override styles = [
    common,
    layout,
    kindStyles,
    statusStyles,
    summaryStyles,
    stageStyles,
    tableStyles,
    css`
      .aside:has(~ .main > *) {
        flex: 0 0 min(44%, var(--screen) - 9em);
      }
      .main {
        gap: 0.6em;
      }
      .board-room > ql-large-board {
        width: min(100cqw, 100cqh - 2.9em);
      }
      .main > .details {
        flex-grow: 1.7;
      }
      ql-line-plot {
        --plot-height: 4em;
        overflow: auto;
      }
      .runs {
        flex: none;
        gap: 0.2em;
      }
      .runs button {
        align-self: start;
      }
    `,
  ];

  constructor(override readonly session: SolveSession) {
    super();
  }

  protected override render(): TemplateResult {
    const { session, presents } = this;
    const { snapshot } = session.player;
    const board = (): Part => this.panel("board", () => this.board(snapshot));
    const summary = (): Part =>
      this.panel("summary", () => html`${this.summary(snapshot)}${this.experiment()}`);
    const tabs = snapshot ? [...this.details(snapshot), ...this.costs(snapshot)] : [];
    const title = methods.find(({ value }) => value === snapshot?.settings.method)?.label;
    return this.stage({
      settings: this.settings({
        table,
        phrase: [
          { name: "method" },
          queensBlank(session.texts),
          { name: "seed", before: "from seed" },
        ],
        submit: () => session.run(),
        shy: settingNames,
      }),
      scene: () =>
        html`<div class="aside column">
            ${presents ? html`<h2 class="title">${title}</h2>` : nothing} ${board()}
          </div>
          <div class="main column">
            ${summary()} ${tabs.slice(0, presents ? 1 : 2).map((tab) => this.tabs([tab]))}
          </div>`,
      above: board,
      below: () => [summary(), this.tabs(tabs)],
      narration: this.narration(),
      commands: ["back", "step", "play", "run"],
      primary: "step",
      numberName: "",
    });
  }

  private narration(): TemplateResult | string {
    const { frame, finished, summary } = this.session.player.snapshot ?? {};
    const step = frame?.step ? html`<b>Step ${withCommas(frame.step)}.</b>` : nothing;
    const outcome = finished ? html`<b class="outcome">${summary?.explanation}</b>` : nothing;
    return html`${step} ${frame?.sentence} ${outcome}`;
  }

  private board(snapshot: SolveSnapshot | undefined): TemplateResult {
    const { board = emptyBoard, numbers = [], focus = [] } = snapshot?.frame ?? {};
    const local = isLocal(snapshot?.settings ?? {});
    const labels = numbers.map(({ square, value, special }): Label => {
      if (local) return { square, text: String(value), kind: special ? "best" : "plain" };
      return { square, text: special ? `(${value})` : String(value), kind: "removed" };
    });
    // The tables of boards count from 1, as the textbook does.
    const base = snapshot?.method.boards ? 1 : 0;
    if (board.n > largestDrawn) {
      return html`<div class="board-room fills">
        <ql-large-board
          .read=${this.session.readRows}
          .version=${snapshot}
          .n=${board.n}
        ></ql-large-board>
      </div>`;
    }
    return html`<div class="board-room fills">
        <ql-board
          .marks=${{ ...board, attacked: [] }}
          .base=${base}
          .labels=${labels}
          .focused=${focus}
        ></ql-board>
      </div>
      <p class="caption note">${snapshot?.method.legend}</p>`;
  }

  private details({ frame, settings, method: { boards } }: SolveSnapshot): Tab[] {
    if (frame.board.n > largestDrawn || (isLocal(settings) && !boards)) return [];
    const content = (): TemplateResult =>
      html`${boards ? html`<p class="note">${boards.breed ? "A bar is the cut, and the marked row has mutated." : "The marked queen has moved."}</p>` : nothing}
        <div class="fills whole-rows">
          <div class="tables scrolls" role="group" aria-label="Table" tabindex="0">
            ${boards ? memberTables(frame, boards.breed) : domainTable(frame)}
          </div>
        </div>`;
    // The table may show only the first few until it is scrolled.
    const tools = (): Part =>
      boards ? html`<span class="note">${counted(frame.members.length, "board")}</span>` : nothing;
    return [{ name: "details", label: boards?.title ?? "Domains", content, tools }];
  }

  private costs({ frame, settings }: SolveSnapshot): Tab[] {
    if (!isLocal(settings)) return [];
    const values = frame.costs.map(({ cost }) => cost);
    const content = (): TemplateResult =>
      html`<ql-line-plot
        class="fills"
        linear
        name="Cost over time"
        across="Step"
        .xs=${frame.costs.map(({ step }) => step)}
        .series=${[{ label: "Cost", colour: "--ql-path", dash: [], values }]}
      ></ql-line-plot>`;
    const unit = `attacking pairs${frame.members.length > 0 ? " of the best board" : ""}`;
    const tools = (): TemplateResult => html`<span class="note">${unit}</span>`;
    return [{ name: "plots", label: "Cost over time", content, tools }];
  }

  private experiment(): Part {
    const { session } = this;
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

  private summary(snapshot: SolveSnapshot | undefined): TemplateResult {
    const { counts, cost } = snapshot?.summary ?? {};
    const figures = isLocal(snapshot?.settings ?? {})
      ? [
          tally("Attacking pair", cost),
          tally("Step", counts?.steps),
          counts?.sideways ? figure("Sideways", counts.sideways) : nothing,
          counts?.restarts ? tally("Restart", counts.restarts) : nothing,
        ]
      : [
          tally("Assignment", counts?.assignments),
          tally("Check", counts?.checks),
          tally("Backtrack", counts?.backtracks),
          snapshot?.settings.all === "true" ? tally("Solution", counts?.solutions) : nothing,
        ];
    const isUntold = snapshot?.finished && !this.session.shows("sentence");
    return html`${this.counts(figures, this.timeAndStatus())}
    ${isUntold ? html`<p>${snapshot.summary.explanation}</p>` : nothing}`;
  }
}

export function create(host: SessionHost): SolveView {
  return new SolveView(new SolveSession(host));
}
