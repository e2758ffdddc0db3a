import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { table } from "../../../wasm/generated/search-settings.ts";
import type { BoardMarks } from "../../../wasm/src/board.ts";
import type { SettingTexts } from "../../../wasm/src/settings.ts";
import { emptyBoard } from "../../panels/board.ts";
import "../../panels/board-legend.ts";
import type { Meaning } from "../../panels/board-legend.ts";
import "../../panels/settings-form.ts";
import type { EditEvent } from "../../panels/settings-form.ts";
import { common } from "../../panels/styles.ts";
import { download, withCommas } from "../../panels/tools.ts";
import { traceHeading } from "../../panels/trace-heading.ts";
import "../../panels/trace-window.ts";
import "../../panels/transport.ts";
import type { CommandEvent } from "../../panels/transport.ts";
import { displayValue, speedSetting, traceSetting } from "../../state/display-settings.ts";
import { SearchSession } from "../../state/search-session.ts";
import { almostSolution } from "./introduction.ts";
import "./search-summary.ts";

const formTable = [...table, traceSetting];

@customElement("ql-search-view")
export class SearchView extends LitElement {
  static override styles = [
    common,
    css`
      .layout {
        display: grid;
        grid-template: "stage" "trace" "summary" "settings" "introduction" / minmax(0, 1fr);
        gap: 0.75em;
        align-items: start;
      }
      @container (min-width: 46em) {
        .layout {
          grid-template:
            "stage results"
            "settings settings"
            "introduction introduction" / minmax(0, 1fr) minmax(0, 1fr);
        }
      }
      @container (min-width: 70em) {
        .layout {
          grid-template:
            "settings stage results"
            "introduction introduction introduction"
            / 17em minmax(0, 1.15fr) minmax(29.5em, 1fr);
        }
      }
      .settings {
        grid-area: settings;
        align-self: stretch;
      }
      .settings .heading {
        margin-bottom: 0.3em;
      }
      .stage {
        display: grid;
        grid-area: stage;
        gap: 0.55em;
        align-content: start;
        align-self: stretch;
      }
      ql-board {
        justify-self: center;
        width: min(100%, max(17em, 100vh - 15.5em));
      }
      .sentence {
        min-height: 2.8em;
      }
      .results {
        display: grid;
        grid-area: results;
        grid-template: auto 1fr / minmax(0, 1fr);
        gap: 0.75em;
        align-self: stretch;
      }
      @container (width < 46em) {
        .results {
          display: contents;
        }
        .trace {
          grid-area: trace;
          height: 15em;
        }
      }
      .trace {
        display: flex;
        flex-direction: column;
        gap: 0.5em;
      }
      ql-trace-window {
        flex: 1 0 10em;
      }
      ql-search-introduction {
        grid-area: introduction;
      }
    `,
  ];

  /** The element's attributes. */
  @property({ attribute: false }) given: SettingTexts = {};
  @state() private example: BoardMarks | undefined;

  private readonly session = new SearchSession({ changed: () => this.requestUpdate(), download });

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) this.session.player.reset();
    // If the worker cannot start, the search says so.
    this.session.markRows(almostSolution).then(
      (marks) => (this.example = marks),
      () => undefined,
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.session.close();
  }

  protected override willUpdate(changes: PropertyValues<this>): void {
    if (changes.has("given") && this.isConnected) this.session.open(this.given);
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const { player } = session;
    return html`<div class="layout">
      <section class="stage card" aria-label="Board">${this.stage()}</section>
      <section class="settings card" aria-label="Settings">
        <div class="heading"><h2>Settings</h2></div>
        <ql-settings-form
          .table=${formTable}
          .texts=${session.texts}
          .error=${session.error}
          @edit=${this.edit}
          @submit=${() => player.run()}
        ></ql-settings-form>
      </section>
      <div class="results">
        <section class="card" aria-label="Summary">
          <ql-search-summary
            .snapshot=${player.snapshot}
            .solution=${session.solution}
            .motion=${player.motion}
            @choose=${({ detail }: CustomEvent<number>) => session.showSolution(detail)}
          ></ql-search-summary>
        </section>
        <section class="trace card" aria-label="Trace">${this.trace()}</section>
      </div>
      <ql-search-introduction class="card" .example=${this.example}></ql-search-introduction>
    </div>`;
  }

  private readonly edit = ({ detail }: EditEvent): void => {
    this.session.edit(detail.name, detail.text);
  };

  private stage(): TemplateResult {
    const { player, error, texts, showsSolution } = this.session;
    const { snapshot } = player;
    const solution = showsSolution ? this.session.solution : undefined;
    const marks = solution?.board ?? snapshot?.frame.board ?? emptyBoard;
    const legend: Meaning[] = ["attacked", "successor", "attack"];
    if (snapshot?.settings.graph === "true") legend.push("dropped");
    return html`
      <ql-transport
        .motion=${player.motion}
        .stage=${player.stage}
        .speed=${displayValue(speedSetting, texts)}
        @command=${({ detail }: CommandEvent<"stepOver">) => player[detail]()}
        @edit=${this.edit}
      ></ql-transport>
      ${error ? html`<p class="error" role="alert">${error.message}</p>` : nothing}
      <ql-board
        .marks=${marks}
        .candidates=${solution ? [] : (snapshot?.frame.successors ?? [])}
      ></ql-board>
      <ql-board-legend .shows=${legend}></ql-board-legend>
      <p class="sentence" aria-live=${player.motion === "still" ? "polite" : "off"}>
        ${this.sentence()}
      </p>
    `;
  }

  private showsLatestStep(): boolean {
    const { showsSolution, player } = this.session;
    return !showsSolution || player.snapshot?.settings.all !== "true";
  }

  private sentence(): TemplateResult | string {
    const { player, solution, showsSolution } = this.session;
    const frame = player.snapshot?.frame;
    if (showsSolution && solution) {
      return html`<b>Solution ${withCommas(solution.index + 1)}.</b> No two queens attack each
        other.`;
    }
    if (!frame) return "";
    if (frame.step === 0)
      return `${frame.sentence} Press Step to explore it, or Run for the answer.`;
    return html`<b>Step ${withCommas(frame.step)}.</b> ${frame.sentence}`;
  }

  private trace(): TemplateResult {
    const { player, traceTo, trace } = this.session;
    const lines = player.snapshot?.progress.lines ?? 0;
    const elsewhere =
      traceTo === "file" ? "The trace is downloaded when the search ends." : "The trace is off.";
    return html`
      ${traceHeading(trace, lines, () => this.session.saveTrace())}
      ${
        traceTo === "window" || traceTo === "both"
          ? html`<ql-trace-window
              placeholder="Each step adds a line for the node selected, and one for each successor."
              .read=${trace.read}
              .runNumber=${player.runNumber}
              .lineCount=${lines}
              .markedFirst=${player.snapshot?.frame.firstLine ?? 0}
              .markedCount=${this.showsLatestStep() ? (player.snapshot?.frame.lineCount ?? 0) : 0}
            ></ql-trace-window>`
          : html`<p class="note">${elsewhere}</p>`
      }
    `;
  }
}
