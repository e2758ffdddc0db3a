import { html, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import type { PrologDiagnostic, PrologFrame } from "../../../wasm/src/prolog.ts";
import { withCommas } from "../../base/numbers.ts";
import { statusStyles } from "../../panels/status.ts";
import { common, pillStyles } from "../../panels/styles.ts";
import { summaryStyles, tally } from "../../panels/summary.ts";
import { button, type FieldEvent } from "../../panels/tools.ts";
import type { Command } from "../../panels/transport.ts";
import type { SessionHost } from "../../session/session.ts";
import { RunView, type Tab } from "../run-view.ts";
import { layout } from "../session-view.ts";
import { stageStyles } from "../stage-styles.ts";
import { answers, portCounts } from "./answers.ts";
import "../../panels/editor/program-editor.ts";
import type { ProgramEditor } from "../../panels/editor/program-editor.ts";
import { prolog } from "../../panels/editor/prolog-language.ts";
import { asking, feeding, origin, reverseButton, unreadable } from "./program-panel.ts";
import { boardNote, prologBoard } from "./prolog-board.ts";
import "./prolog-guide.ts";
import { prologLayout } from "./prolog-layout.ts";
import { PrologSession } from "./prolog-session.ts";
import type { PrologSnapshot } from "./prolog-worker.ts";
import "./proof-panel.ts";
import "./sld-panel.ts";

const ports: Partial<Record<PrologFrame["event"], string>> = {
  call: "Call",
  exit: "Exit",
  redo: "Redo",
  fail: "Fail",
};
const problemsAtATime = 3;
const nothingToList: readonly never[] = [];

@customElement("ql-prolog-view")
export class PrologView extends RunView {
  static override styles = [
    common,
    layout,
    pillStyles,
    statusStyles,
    summaryStyles,
    stageStyles,
    prologLayout,
  ];

  @state() private problemPage = 0;
  @query("ql-program-editor") private editor!: ProgramEditor | null;
  @query(".query") private queryBox!: HTMLInputElement | null;

  private get frame(): PrologFrame | undefined {
    return this.session.player.snapshot?.scene.frame;
  }

  /** The run, if its places are those of the text in the editor. */
  private get matching(): PrologSnapshot | undefined {
    const { snapshot } = this.session.player;
    return snapshot?.program === this.session.program ? snapshot : undefined;
  }

  /** Of a text that cannot be read. A narration tells it, as that is always in sight. */
  private get firstError(): PrologDiagnostic | undefined {
    const { status, diagnostics } = this.session.player.snapshot?.summary ?? {};
    return status === "unreadable" && this.session.shows("sentence") ? diagnostics?.[0] : undefined;
  }

  private get unbound(): readonly string[] {
    const blamed = this.frame?.event === "error" && this.session.player.snapshot?.summary.error;
    return blamed ? blamed.unbound : nothingToList;
  }

  constructor(override readonly session: PrologSession) {
    super();
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const { efforts, player } = session;
    const [program, board, tree, summary, stack, trace] = this.allTabs();
    // The query has the buttons that run it. Without it, they join the others.
    const asks = session.shows("program") && !this.presents;
    const runs = !asks || player.motion === "running";
    return html`${this.stage({
      settings: this.panel("program", () => asking(session)),
      scene: () => {
        if (this.enlarged) return this.tabs([tree]);
        const middle = html`<div class="middle column">
          ${this.tabs([board, tree])} ${this.presents ? this.totals() : nothing}
          ${this.tabs([stack])}
        </div>`;
        const results = (): TemplateResult =>
          html`<div class="results column">${this.tabs([summary])} ${this.tabs([trace])}</div>`;
        return html`${this.tabs([program])} ${middle} ${this.presents ? nothing : results()}`;
      },
      above: () => this.panel("board", () => prologBoard(session)),
      below: () => this.tabs([program, summary, stack, tree, trace]),
      narration: this.narration(),
      commands: ["back", "step", "stepOver", "play", ...(runs ? (["run"] as const) : [])],
      primary: asks ? undefined : "step",
      numberName: session.nodeName,
    })}
    ${
      session.shows("introduction") && !this.presents
        ? html`<ql-prolog-guide .n=${efforts.n} .efforts=${efforts.byExample}></ql-prolog-guide>`
        : nothing
    }`;
  }

  protected override command(command: Command): void {
    if (command === "stepOver") void this.session.stepOver();
    else super.command(command);
  }

  private allTabs(): [Tab, Tab, Tab, Tab, Tab, Tab] {
    const { session, narrow, presents } = this;
    const count = session.player.snapshot?.summary.counts.answers;
    const proof = (): TemplateResult =>
      html`<ql-proof-panel
        class="fills"
        .scene=${session.player.snapshot?.scene}
        .unbound=${this.unbound}
      ></ql-proof-panel>`;
    return [
      {
        name: "program",
        label: "Program",
        content: () => this.program(),
        tools: () => (presents ? nothing : reverseButton(session)),
      },
      {
        name: "board",
        label: "Board",
        content: () => prologBoard(session),
        tools: () => boardNote(session, presents),
      },
      { name: "tree", label: narrow ? "Tree" : "SLD tree", content: () => this.tree() },
      {
        name: "summary",
        label: count && !narrow ? `Answers (${withCommas(count)})` : "Answers",
        content: () => [answers(session), this.counts(portCounts(session), this.scope())],
        tools: () => this.timeAndStatus(),
      },
      { name: "stack", label: narrow ? "Proof" : "Bindings and goals", content: proof },
      {
        name: "trace",
        label: "Trace",
        content: () => this.trace(),
        tools: () => [
          this.spy(),
          this.traceTools(() => void session.trace.save("queens-prolog.txt")),
        ],
      },
    ];
  }

  /** A selected moment shows on the board, while the counts stay as far as the run has come. */
  private scope(): unknown {
    const { moment, snapshot } = this.session.player;
    return snapshot && moment < snapshot.progress.steps
      ? html`<span class="note">in all</span>`
      : nothing;
  }

  /** In Present, the answers are only counted. The board and the bindings show each. */
  private totals(): unknown {
    const { answers: found = 0, calls = 0 } = this.session.player.snapshot?.summary.counts ?? {};
    const figures = [tally("call", calls), tally("answer", found)];
    return this.panel("summary", () => this.counts(figures, this.timeAndStatus()));
  }

  private program(): TemplateResult {
    const { session } = this;
    const isBlank = session.ownProgram === undefined && session.program === "";
    return html`<ql-program-editor
        class="fills"
        .language=${prolog}
        .text=${session.program}
        .readOnly=${session.locks("program") || isBlank}
        .onShow=${this.presents}
        .diagnostics=${this.matching?.summary.diagnostics ?? nothingToList}
        .frame=${this.matching && this.frame}
        .unbound=${this.unbound}
        @edit=${({ detail }: CustomEvent<string>) => session.editProgram(detail)}
        @submit=${() => session.nextAnswer()}
      ></ql-program-editor>
      ${this.presents ? nothing : [this.problems(), unreadable(session), feeding(session), origin(session)]}`;
  }

  /** A few at a time and each in full, so that the program keeps its room. */
  private problems(): TemplateResult {
    const { diagnostics = nothingToList } = this.session.player.snapshot?.summary ?? {};
    const all = diagnostics.slice(this.firstError ? 1 : 0);
    const pages = Math.ceil(all.length / problemsAtATime);
    const first = (this.problemPage % Math.max(pages, 1)) * problemsAtATime;
    const shown = all.slice(first, first + problemsAtATime);
    const more = `${first + 1} to ${first + shown.length} of ${all.length} messages: show the next`;
    return html`${shown.map((one) => this.problem(one))}
    ${pages > 1 ? button(more, () => (this.problemPage += 1), { classes: "small quiet" }) : nothing}`;
  }

  private problem({ severity, place, message }: PrologDiagnostic): TemplateResult {
    const inQuery = place.source === "query";
    const show = (): void => {
      if (!inQuery) {
        this.editor?.goTo(place);
        return;
      }
      this.queryBox?.focus();
      this.queryBox?.setSelectionRange(place.column - 1, place.endColumn - 1);
    };
    return html`<button class="problem ${severity}" @click=${show}>
      <b
        >${severity === "error" ? "Error" : "Warning"},
        ${inQuery ? "query" : `line ${place.line}`}:</b
      >
      ${message}
    </button>`;
  }

  private tree(): TemplateResult {
    const { session, enlarged } = this;
    const { snapshot, motion, runNumber } = session.player;
    return html`<ql-sld-tree
      class="fills"
      .read=${session.readTree}
      .version=${snapshot}
      .runNumber=${runNumber}
      .hurried=${motion === "running"}
      @choose=${({ detail }: CustomEvent<number>) => session.choose({ key: detail })}
    >
      ${
        this.narrow
          ? nothing
          : button("Enlarge", () => session.edit("enlarged", String(!enlarged)), {
              classes: "small",
              pressed: enlarged,
              hint: "Give the tree the room of the other panels",
            })
      }
    </ql-sld-tree>`;
  }

  private narration(): TemplateResult {
    const { frame, firstError } = this;
    if (firstError) return html`<span role="alert">${this.problem(firstError)}</span>`;
    const { snapshot } = this.session.player;
    const fault = snapshot?.selected === null && snapshot.summary.error;
    if (fault) {
      const term = frame?.event === "error" ? html`<code>${fault.term}</code>` : nothing;
      return html`<span class="error" role="alert">${fault.message} ${term}</span>`;
    }
    if (this.session.narratesFailure) return html`${snapshot?.summary.explanation}`;
    const port = frame && ports[frame.event];
    return html`${port ? html`<code class="goal"><b>${port}:</b> ${frame.stack[0]?.goal}</code>` : nothing}
    ${frame?.sentence}
    ${frame?.step === 0 && !this.presents ? "Press Step to follow the proof, or Next answer." : ""}`;
  }

  private spy(): TemplateResult {
    const { session } = this;
    return html`<input
      class="spy"
      type="text"
      aria-label="Only these predicates"
      title="Only these predicates, such as no_attack/2"
      autocapitalize="off"
      spellcheck="false"
      placeholder="Only these predicates"
      ?disabled=${session.locks("spy")}
      .value=${session.texts.spy ?? ""}
      @change=${({ target }: FieldEvent) => session.edit("spy", target.value)}
    />`;
  }

  private trace(): TemplateResult {
    const { session, frame } = this;
    // At full speed the lines are a blur, and reading them would slow a large proof down.
    const still = session.player.motion !== "running";
    // An answer or an error has no line of its own, so the window marks what led to it.
    const first = frame && still ? Math.max(0, frame.firstLine + frame.lineCount - 1) : 0;
    return this.traceWindow(
      still ? "Each port adds a line." : "Running.",
      { first, count: still && frame?.step ? 1 : 0 },
      still ? session.trace.lines : 0,
    );
  }
}

export function create(host: SessionHost): PrologView {
  return new PrologView(new PrologSession(host));
}
