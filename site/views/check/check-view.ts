import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, query } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { CountSource, PassedOver, TraceReport } from "../../../wasm/src/homework.ts";
import { withCommas } from "../../base/numbers.ts";
import { statusBadge, statusStyles } from "../../panels/status.ts";
import { common } from "../../panels/styles.ts";
import "../../panels/tab-link.ts";
import { button, type FieldEvent } from "../../panels/tools.ts";
import { CheckSession } from "./check-session.ts";
import { tableFor } from "./check-settings.ts";
import { home } from "../../platform/link.ts";
import type { SessionHost } from "../../session/session.ts";
import { formulationBlank, queensBlank } from "../phrases.ts";
import { layout, SessionView } from "../session-view.ts";
import "./trace-report.ts";

/** A browser takes seconds to lay out more in a field. */
const longestShown = 200_000;

const placeholder = `current state: 0: <State (0qs): 0 0 0 0>>
successor state: 1: <State (1qs): 3 0 0 0>

or one explored state on each line,
such as [7, 3] or (7, 3, -1, -1)`;

@customElement("ql-check-view")
export class CheckView extends SessionView {
  static override styles = [
    common,
    layout,
    statusStyles,
    css`
      .checking {
        flex: 2 1 34em;
      }
      .explaining {
        flex: 1 1 20em;
      }
      summary {
        cursor: pointer;
      }
      details p {
        margin: 0.25em 0 0 1.1em;
      }
      details,
      .verdict,
      .buttons .note {
        overflow-wrap: anywhere;
      }
      .verdict .note {
        display: block;
        margin-top: 0.3em;
      }
      /* The verdict is that of a file, and what was pasted waits. */
      .set-aside {
        color: var(--ql-muted);
        background: var(--ql-sunken);
      }
      .numbers {
        flex: 1 1 14em;
      }
      .numbers input {
        flex: 1;
        min-width: 0;
      }
      ul {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(21em, 100%), 1fr));
        gap: 0.5em;
        margin: 0;
        padding: 0;
        list-style: none;
      }
      li {
        padding: 0.5em 0.7em;
        border-radius: 0.4em;
        background: var(--ql-sunken);
      }
      h3 {
        font-size: 1em;
      }
    `,
  ];

  @query("textarea") private field!: HTMLTextAreaElement;
  @query("[type=file]") private picker!: HTMLInputElement;

  constructor(override readonly session: CheckSession) {
    super();
  }

  protected override render(): TemplateResult {
    return html`<div class="page">
      ${this.settings({
        table: tableFor(this.session.texts),
        phrase: [
          { name: "strategy", before: "The task was", labels: { "": "any" }, after: "search" },
          { ...queensBlank(this.session.texts), placeholder: "N" },
          {
            ...formulationBlank,
            labels: { ...formulationBlank.labels, "": "formulated as in the trace" },
          },
        ],
        submit: () => this.checkAgain(),
        shy: ["heuristic", "seed", "start", "depth-limit"],
      })}
      ${this.messages()}
      <div class="row">
        ${this.panel("trace", () => this.trace())} ${this.panel("numbers", () => this.numbers())}
      </div>
    </div>`;
  }

  private trace(): TemplateResult {
    const { session } = this;
    const { trace, check, bytesRead } = session;
    const { value: report, error } = check.result ?? {};
    const share = Math.floor((100 * bytesRead) / Math.max(trace?.size ?? 0, 1));
    return html`<section
      class="checking stacked"
      aria-label="Check a trace"
      @dragover=${(event: DragEvent) => event.preventDefault()}
      @drop=${(event: DragEvent) => this.received(event, event.dataTransfer)}
    >
      <div class="heading"><h2>Check a trace</h2></div>
      <p>Paste what your program printed, or drop its file here. It stays on this computer.</p>
      <textarea
        class=${trace instanceof File ? "set-aside" : ""}
        rows="8"
        wrap="off"
        aria-label="Your trace"
        autocapitalize="off"
        spellcheck="false"
        placeholder=${placeholder}
        .value=${live(session.scratch("trace"))}
        @paste=${(event: ClipboardEvent) => this.received(event, event.clipboardData)}
        @input=${({ inputType }: InputEvent) => this.typed(inputType)}
      ></textarea>
      <div class="buttons">
        ${check.running ? button("Stop", () => session.stop(check), { icon: "stop" }) : button("Check the trace", () => (this.field.value ? this.checkField() : this.checkAgain()), { classes: "primary" })}
        ${button("Open a file", () => this.picker.click())}
        ${session.canReplay ? button("Replay it", () => void session.replay()) : nothing}
        <input type="file" hidden @change=${() => this.picked()} />
        <span class="note"
          >${trace instanceof File ? `File: ${trace.name}` : nothing}
          ${check.running ? `Checking: ${share}%` : nothing}</span
        >
      </div>
      <p class="verdict ${error && !error.place ? "error" : ""}" role="status">
        ${report ? verdict(report) : nothing} ${error && !error.place ? error.message : nothing}
      </p>
      ${report?.mistakes.length ? html`<ql-trace-report .report=${report}></ql-trace-report>` : nothing}
      ${report?.passedOver.length ? passedOver(report.passedOver) : nothing}
    </section>`;
  }

  private typed(inputType: string): void {
    this.session.keepScratch("trace", this.field.value);
    if (inputType === "insertFromPaste") this.checkField();
    else this.session.checkTrace(undefined);
  }

  private checkField(): void {
    this.session.checkTrace(new Blob([this.field.value]));
  }

  private checkAgain(): void {
    if (this.session.trace) this.session.checkTrace(this.session.trace);
    else if (this.session.shows("trace")) this.checkField();
  }

  private picked(): void {
    const file = this.picker.files?.[0];
    if (file) this.session.checkTrace(file);
    // So that the same file can be chosen again, once it has been corrected.
    this.picker.value = "";
  }

  private received(event: Event, data: DataTransfer | null): void {
    const text = data?.getData("text/plain") ?? "";
    const [file, another] = data?.files ?? [];
    const taken = text.length > longestShown ? new File([text], "The pasted text") : file;
    // A word processor copies a picture of the text along with it.
    if (!taken || (taken.type.startsWith("image/") && text)) return;
    event.preventDefault();
    this.session.notice = another
      ? "Only the first file is checked. The command queens check-trace takes a whole folder or zip."
      : "";
    this.session.checkTrace(taken);
  }

  private numbers(): TemplateResult {
    const { session } = this;
    const { count } = session;
    const { value, error } = count.result ?? {};
    return html`<section class="explaining stacked" aria-label="Explain a count">
      <div class="heading"><h2>Explain a count</h2></div>
      <p>
        Do your numbers differ from a book's, or from ours? Find the settings and the ways of
        counting that produce them.
      </p>
      <div class="buttons">
        <label class="check numbers"
          >Counts for N = ${session.n}
          <input
            type="text"
            placeholder="1665 2056"
            autocomplete="off"
            aria-invalid=${Boolean(error)}
            .value=${session.texts.numbers ?? ""}
            @input=${({ target }: FieldEvent) => session.edit("numbers", target.value)}
            @keydown=${({ key }: KeyboardEvent) => key === "Enter" && session.explain()}
          />
        </label>
        ${button(count.running ? "Stop" : "Explain", () => (count.running ? session.stop(count) : session.explain()))}
      </div>
      <p class=${error ? "error" : ""} role="status">
        ${count.running ? "Trying the searches." : (error?.message ?? value?.explanation)}
      </p>
      ${
        value?.sources.length
          ? html`<ul>
              ${value.sources.map(source)}
            </ul>`
          : nothing
      }
    </section>`;
  }
}

/** The first sentence is the finding, and the rest says how the trace was read. */
function verdict({ verdict, explanation }: TraceReport): TemplateResult {
  const [finding = ""] = /^.*?\.(?= [A-Z]|$)/su.exec(explanation) ?? [];
  return html`${statusBadge(verdict)} ${finding}<span class="note"
      >${explanation.slice(finding.length)}</span
    >`;
}

function passedOver(kinds: readonly PassedOver[]): TemplateResult {
  const lines = kinds.reduce((sum, { count }) => sum + count, 0);
  const kind = ({ line, text, count }: PassedOver): TemplateResult =>
    html`<p>
      Line ${withCommas(line)}: <code>${text}</code>
      ${count > 1 ? `and ${withCommas(count - 1)} more` : nothing}
    </p>`;
  return html`<details class="note">
    <summary>${withCommas(lines)} ${lines === 1 ? "line was" : "lines were"} passed over</summary>
    ${kinds.map(kind)}
  </details>`;
}

function source({
  title,
  settings,
  solveSettings,
  matches,
  programs,
}: CountSource): TemplateResult {
  const run = solveSettings.length > 0 ? [["view", "solve"], ...solveSettings] : settings;
  const address = home.page && run.length > 0 && `${home.page}?${new URLSearchParams(run)}&run`;
  return html`<li>
    <h3>${title}</h3>
    ${matches.map(({ number, ways }) => html`<p><b>${number}</b>: ${ways.join("; or ")}</p>`)}
    <p class="note">
      ${programs.length > 0 ? `As in ${programs.join(" and ")}.` : nothing}
      ${address ? html`<ql-tab-link href=${address} label="Run it" what=${title}></ql-tab-link>` : nothing}
    </p>
  </li>`;
}

export function create(host: SessionHost): CheckView {
  return new CheckView(new CheckSession(host));
}
