import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { PrologDiagnostic, PrologFrame } from "../../../wasm/src/prolog.ts";
import type { SettingTexts } from "../../../wasm/src/settings.ts";
import { emptyBoard } from "../../panels/board.ts";
import { type EditEvent, options } from "../../panels/settings-form.ts";
import { common } from "../../panels/styles.ts";
import { button, download } from "../../panels/tools.ts";
import { traceHeading } from "../../panels/trace-heading.ts";
import "../../panels/trace-window.ts";
import "../../panels/transport.ts";
import type { CommandEvent } from "../../panels/transport.ts";
import { displayValue, speedSetting } from "../../state/display-settings.ts";
import { examples, PrologSession, reversedQuery } from "../../state/prolog-session.ts";
import type { PrologSnapshot } from "../../state/prolog-worker.ts";
import "./answers-panel.ts";
import "./program-editor.ts";
import type { ProgramEditor } from "./program-editor.ts";
import "./prolog-guide.ts";
import { layout } from "./prolog-layout.ts";
import "./proof-panel.ts";

const ports: Partial<Record<PrologFrame["event"], string>> = {
  call: "Call",
  exit: "Exit",
  redo: "Redo",
  fail: "Fail",
};
const nothingToList: readonly never[] = [];

type FieldEvent = Event & { target: HTMLInputElement };

@customElement("ql-prolog-view")
export class PrologView extends LitElement {
  static override styles = [common, layout];

  /** The element's attributes. */
  @property({ attribute: false }) given: SettingTexts = {};
  @query("ql-program-editor") private editor!: ProgramEditor;
  @query(".query") private queryBox!: HTMLInputElement;

  private readonly session = new PrologSession({ changed: () => this.requestUpdate(), download });

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) this.session.reset();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.session.close();
  }

  protected override willUpdate(changes: PropertyValues<this>): void {
    if (changes.has("given") && this.isConnected) this.session.open(this.given);
  }

  private get frame(): PrologFrame | undefined {
    return this.session.chosen ?? this.session.player.snapshot?.frame;
  }

  /** The run, if its places are those of the text in the editor. */
  private get matching(): PrologSnapshot | undefined {
    const { snapshot } = this.session.player;
    return snapshot?.program === this.session.program ? snapshot : undefined;
  }

  private get unbound(): readonly string[] {
    const blamed = this.frame?.event === "error" && this.session.player.snapshot?.summary.error;
    return blamed ? blamed.unbound : nothingToList;
  }

  protected override render(): TemplateResult {
    const { player, efforts } = this.session;
    return html`<div class="layout">
      <section class="program card" aria-label="Program text">${this.program()}</section>
      <section class="stage card" aria-label="Query and board">${this.stage()}</section>
      <div class="results">
        <ql-answers-panel
          class="card"
          .snapshot=${player.snapshot}
          .motion=${player.motion}
          .shownStep=${this.frame?.step ?? 0}
          @choose=${({ detail }: CustomEvent<number>) => this.session.showStep(detail)}
        ></ql-answers-panel>
        <ql-proof-panel class="card" .frame=${this.frame} .unbound=${this.unbound}></ql-proof-panel>
        <section class="trace card" aria-label="Trace">${this.trace()}</section>
      </div>
      <ql-prolog-guide class="card" .n=${efforts.n} .efforts=${efforts.byExample}></ql-prolog-guide>
    </div>`;
  }

  private readonly nextAnswer = (): void => this.session.player.run({ answer: true });

  private program(): TemplateResult {
    const { session } = this;
    const { edited, desk, example } = session;
    const diagnostics = session.player.snapshot?.summary.diagnostics ?? nothingToList;
    const edit =
      (name: string) =>
      ({ target }: FieldEvent) =>
        session.edit(name, target.value);
    const kept = desk.keeps
      ? "Your edits are kept in this browser."
      : "This browser cannot keep your edits: copy them.";
    return html`
      <div class="heading">
        <h2>Program</h2>
        <select aria-label="Example" @change=${edit("example")}>
          ${options(examples, example)}
        </select>
        <label title=${edited ? "Restore the example to change its size" : "The number of queens"}>
          N
          <input
            type="text"
            inputmode="numeric"
            ?disabled=${edited && session.error?.place !== "n"}
            .value=${live(session.texts.n ?? "8")}
            @input=${edit("n")}
          />
        </label>
      </div>
      <ql-program-editor
        .text=${session.program}
        .diagnostics=${this.matching?.summary.diagnostics ?? nothingToList}
        .frame=${this.matching && this.frame}
        .unbound=${this.unbound}
        @edit=${({ detail }: CustomEvent<string>) => session.editProgram(detail)}
        @submit=${this.nextAnswer}
      ></ql-program-editor>
      ${
        diagnostics.length > 0
          ? html`<div class="problems">${diagnostics.map((one) => this.problem(one))}</div>`
          : nothing
      }
      <div class="heading">
        <p class="note grows">
          ${edited ? kept : examples.find(({ value }) => value === example)?.help}
        </p>
        ${
          edited || desk.draft(example).asideProgram !== undefined
            ? button(edited ? "Restore" : "Back to my version", () => session.restoreOrResume(), {
                classes: "small",
                hint: edited ? "Go back to the example's own text. Yours is put aside." : "",
              })
            : nothing
        }
      </div>
    `;
  }

  private problem({ severity, place, message }: PrologDiagnostic): TemplateResult {
    const inQuery = place.source === "query";
    const show = (): void => {
      if (!inQuery) {
        this.editor.goTo(place);
        return;
      }
      this.queryBox.focus();
      this.queryBox.setSelectionRange(place.column - 1, place.endColumn - 1);
    };
    return html`<button class=${severity} @click=${show}>
      <b
        >${severity === "error" ? "Error" : "Warning"},
        ${inQuery ? "query" : `line ${place.line}`}:</b
      >
      ${message}
    </button>`;
  }

  private stage(): TemplateResult {
    const { session, frame } = this;
    const { player } = session;
    const ready = player.stage !== "blocked" && player.motion !== "running";
    const reversed = session.texts.query === reversedQuery;
    return html`
      <label class="row">
        <code aria-hidden="true">?-</code>
        <input
          class="query"
          type="text"
          aria-label="Query"
          autocapitalize="off"
          autocomplete="off"
          spellcheck="false"
          placeholder=${player.snapshot?.query ?? ""}
          .value=${live(session.query)}
          @input=${({ target }: FieldEvent) => session.editQuery(target.value)}
          @keydown=${({ key }: KeyboardEvent) => {
            if (key === "Enter") this.nextAnswer();
          }}
        />
      </label>
      <div class="row">
        ${button("Next answer", this.nextAnswer, { classes: "primary", enabled: ready })}
        ${button("All answers", () => player.run(), { enabled: ready, single: true })}
        ${
          reversed
            ? button("Original query", () => session.borrowQuery(undefined))
            : button("Reverse the goals", () => session.runReversed(), {
                hint: `Run ${reversedQuery}`,
              })
        }
      </div>
      <ql-transport
        .commands=${["play", "step", "stepOver", "stop", "reset"]}
        .motion=${player.motion}
        .stage=${player.stage}
        .speed=${displayValue(speedSetting, session.texts)}
        @command=${this.command}
        @edit=${({ detail }: EditEvent) => session.edit(detail.name, detail.text)}
      ></ql-transport>
      <ql-board
        .base=${frame?.base ?? 1}
        .marks=${frame ? { ...frame.board, attacked: [] } : emptyBoard}
        .focused=${frame?.compared ?? nothingToList}
      ></ql-board>
      ${this.sentence()}
    `;
  }

  private readonly command = ({ detail }: CommandEvent): void => {
    const { session } = this;
    if (detail === "stepOver" || detail === "reset") session[detail]();
    else if (detail === "play") session.player.play({ answer: true });
    else session.player[detail]();
  };

  private sentence(): TemplateResult {
    const { session, frame } = this;
    const fault = session.chosen ? null : session.player.snapshot?.summary.error;
    const message = session.error?.message ?? fault?.message;
    if (message) {
      const term = frame?.event === "error" ? html`<code>${fault?.term}</code>` : nothing;
      return html`<p class="sentence error" role="alert">${message}${term}</p>`;
    }
    const port = frame && ports[frame.event];
    return html`<p
      class="sentence"
      aria-live=${session.player.motion === "still" ? "polite" : "off"}
    >
      ${port ? html`<code><b>${port}:</b> ${frame.stack[0]?.goal}</code>` : nothing}
      ${frame?.sentence}
      ${frame?.step === 0 ? "Press Step to follow the proof, or Next answer." : ""}
    </p>`;
  }

  private trace(): TemplateResult {
    const { session, frame } = this;
    const { player, trace } = session;
    const lines = player.snapshot?.progress.lines ?? 0;
    // At full speed the lines are a blur, and reading them would slow a large proof down.
    const running = player.motion === "running";
    // An answer or an error has no line of its own, so the window shows what led to it.
    const line = frame && Math.max(0, frame.firstLine + frame.lineCount - 1);
    return html`
      ${traceHeading(trace, lines, () => void trace.save("queens-prolog.txt"))}
      <input
        type="text"
        aria-label="Only these predicates"
        autocapitalize="off"
        spellcheck="false"
        placeholder="Only these predicates, such as no_attack/2"
        .value=${session.texts.spy ?? ""}
        @change=${({ target }: FieldEvent) => session.edit("spy", target.value)}
      />
      <ql-trace-window
        placeholder=${running ? "Running." : "Each port adds a line."}
        .read=${trace.read}
        .runNumber=${player.runNumber}
        .lineCount=${running ? 0 : lines}
        .markedFirst=${running ? 0 : (line ?? 0)}
        .markedCount=${running ? 0 : (frame?.lineCount ?? 0)}
      ></ql-trace-window>
    `;
  }
}
