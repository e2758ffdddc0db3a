import { html, nothing, type TemplateResult } from "lit";
import { customElement, query } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { PrologDiagnostic, PrologFrame } from "../../../wasm/src/prolog.ts";
import { emptyBoard } from "../../panels/board.ts";
import { options } from "../../panels/settings-form.ts";
import { common } from "../../panels/styles.ts";
import { button, type FieldEvent } from "../../panels/tools.ts";
import type { Command } from "../../panels/transport.ts";
import { titleOf } from "./prolog-desk.ts";
import { examples, PrologSession } from "./prolog-session.ts";
import type { PrologSnapshot } from "./prolog-worker.ts";
import type { SessionHost } from "../../session/session.ts";
import { runLayout, RunView } from "../run-view.ts";
import { layout, type Part } from "../session-view.ts";
import "./answers-panel.ts";
import "./program-editor.ts";
import type { ProgramEditor } from "./program-editor.ts";
import "./prolog-guide.ts";
import { prologLayout } from "./prolog-layout.ts";
import "./proof-panel.ts";
import "./sld-panel.ts";

const ports: Partial<Record<PrologFrame["event"], string>> = {
  call: "Call",
  exit: "Exit",
  redo: "Redo",
  fail: "Fail",
};
const commands = ["play", "back", "step", "stepOver", "stop", "reset"] as const;
const nothingToList: readonly never[] = [];

@customElement("ql-prolog-view")
export class PrologView extends RunView {
  static override styles = [common, layout, runLayout, prologLayout];

  @query("ql-program-editor") private editor!: ProgramEditor;
  @query(".query") private queryBox!: HTMLInputElement;

  private get frame(): PrologFrame | undefined {
    return this.session.player.snapshot?.frame;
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

  constructor(override readonly session: PrologSession) {
    super();
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const { player, efforts } = session;
    return html`${this.bar(commands, session.nodeName, this.sentence())} ${this.messages()}
      <div class="row main">
        ${this.besideTree("program", () => this.program())}
        <div class="column middle">${this.boardOrTree()}</div>
        <div class="column results">
          ${this.besideTree(
            "summary",
            () =>
              html`<ql-answers-panel
                class="card"
                .snapshot=${player.snapshot}
                .status=${session.status}
                .shownStep=${this.frame?.step ?? 0}
                @choose=${({ detail }: CustomEvent<number>) => session.choose({ key: detail })}
              ></ql-answers-panel>`,
          )}
          ${this.besideTree(
            "stack",
            () =>
              html`<ql-proof-panel
                class="card"
                .frame=${this.frame}
                .unbound=${this.unbound}
              ></ql-proof-panel>`,
          )}
          ${this.besideTree("trace", () => this.trace())}
        </div>
      </div>
      ${this.panel(
        "introduction",
        () =>
          html`<ql-prolog-guide
            class="card"
            .n=${efforts.n}
            .efforts=${efforts.byExample}
          ></ql-prolog-guide>`,
      )}`;
  }

  protected override command(command: Command): void {
    if (command === "stepOver") void this.session.stepOver();
    else super.command(command);
  }

  private readonly nextAnswer = (): void => void this.session.run({ solution: true });

  private program(): TemplateResult {
    const { session } = this;
    const own = session.ownProgram !== undefined;
    const diagnostics = session.player.snapshot?.summary.diagnostics ?? nothingToList;
    return html`<section class="program card stacked" aria-label="Program text">
      <div class="heading">
        <h2>Program</h2>
        ${this.menu()}
        <label title=${own ? "This program sets its own size" : "The number of queens"}>
          N
          <input
            type="text"
            inputmode="numeric"
            ?disabled=${session.locks("n") || (own && session.error?.place !== "n")}
            .value=${live(own && session.error?.place !== "n" ? "" : (session.texts.n ?? "8"))}
            @input=${({ target }: FieldEvent) => session.edit("n", target.value)}
          />
        </label>
      </div>
      <ql-program-editor
        .text=${session.program}
        .readOnly=${session.locks("program") || (!own && session.program === "")}
        .diagnostics=${this.matching?.summary.diagnostics ?? nothingToList}
        .frame=${this.matching && this.frame}
        .unbound=${this.unbound}
        @edit=${({ detail }: CustomEvent<string>) => session.editProgram(detail)}
        @submit=${this.nextAnswer}
      ></ql-program-editor>
      ${diagnostics.length > 0 ? html`<div class="problems">${diagnostics.map((one) => this.problem(one))}</div>` : nothing}
      <div class="heading origin">${this.origin()}</div>
      ${this.queryRows()}
    </section>`;
  }

  /** The examples, and below them all that has been typed in this browser. */
  private menu(): TemplateResult {
    const { session } = this;
    const { allVersions, program } = session;
    const choose = ({ target }: FieldEvent): void => {
      const kept = allVersions[Number(target.value)];
      if (kept) session.takeKept(kept);
      else session.edit("example", target.value);
    };
    const kept = allVersions.map(({ name, version }, index) => {
      const origin = examples.find(({ value }) => value === name)?.label ?? "From a link";
      return { value: String(index), label: `${origin}: ${titleOf(version, program)}`, help: "" };
    });
    return html`<select
      aria-label="Example"
      ?disabled=${session.locks("example") || session.locks("program")}
      @change=${choose}
    >
      ${options(examples, session.example)}
      ${kept.length > 0 ? html`<optgroup label="Kept in this browser">${options(kept, "")}</optgroup>` : nothing}
    </select>`;
  }

  /** Whose text this is, and the ways to the others. */
  private origin(): TemplateResult {
    const { session } = this;
    const { desk, example, borrowed, draft } = session;
    const edited = draft.program !== undefined;
    let note = examples.find(({ value }) => value === example)?.help;
    if (session.ownProgram !== undefined) note = "This program came with the link or page.";
    if (edited)
      note = desk.keeps
        ? "Your edits are kept in this browser."
        : "This browser cannot keep your edits: copy them.";
    const hasOwn =
      borrowed && !session.locks("program") && desk.draft(example).program !== undefined;
    const offer = (present: boolean, label: string, press: () => void, hint = ""): Part =>
      present ? button(label, press, { classes: "small", hint }) : nothing;
    return html`<p class="note grows">${note}</p>
      ${offer(edited, "Restore", () => session.take({}), "Go back to the original text. Yours is put aside.")}
      ${offer(session.otherVersions.length > 0, edited ? "Earlier version" : "Back to my version", () => session.resume())}
      ${offer(hasOwn, "My own program", () => session.giveBack())}`;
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

  private queryRows(): TemplateResult {
    const { session } = this;
    const { player } = session;
    const ready = player.stage !== "blocked" && player.motion !== "running";
    const reverse = session.isReversed
      ? button("Original query", () => session.unreverse())
      : button("Reverse the goals", () => void session.runReversed(), {
          hint: "Run the query with its goals in the opposite order",
        });
    return html`<label class="buttons">
        <code aria-hidden="true">?-</code>
        <input
          class="query"
          type="text"
          aria-label="Query"
          autocapitalize="off"
          autocomplete="off"
          spellcheck="false"
          placeholder=${player.snapshot?.query ?? ""}
          ?readonly=${session.locks("query")}
          .value=${live(session.query)}
          @input=${({ target }: FieldEvent) => session.editQuery(target.value)}
          @keydown=${({ key }: KeyboardEvent) => {
            if (key === "Enter") this.nextAnswer();
          }}
        />
      </label>
      <div class="buttons">
        ${button("Next answer", this.nextAnswer, { classes: "primary", enabled: ready })}
        ${button("All answers", () => void session.run(), { enabled: ready, single: true })}
        ${session.locks("query") ? nothing : reverse}
      </div>`;
  }

  private boardOrTree(): Part {
    const { frame, enlarged } = this;
    const { front, heading } = this.tabs(["board", "Board"], ["tree", "SLD tree"]);
    if (enlarged || front === "tree") return html`${enlarged ? nothing : heading}${this.tree()}`;
    if (!front) return nothing;
    return html`<section class="stage card stacked" aria-label="Board">
      <div class="heading">${heading}</div>
      <ql-board
        .base=${frame?.base ?? 1}
        .marks=${frame?.step ? { ...frame.board, attacked: [] } : { ...emptyBoard, n: Math.min(Number(this.session.texts.n) || 8, 32) }}
        .focused=${frame?.compared ?? nothingToList}
      ></ql-board>
    </section>`;
  }

  private tree(): TemplateResult {
    const { session, enlarged } = this;
    const { snapshot, motion, runNumber } = session.player;
    return html`<ql-sld-tree
      class="card"
      .read=${session.readTree}
      .version=${snapshot}
      .runNumber=${runNumber}
      .hurried=${motion === "running"}
      @choose=${({ detail }: CustomEvent<number>) => session.choose({ key: detail })}
    >
      ${button("Enlarge", () => session.edit("enlarged", String(!enlarged)), {
        classes: "small",
        pressed: enlarged,
        hint: "Give the tree the room of the other panels",
      })}
    </ql-sld-tree>`;
  }

  private sentence(): TemplateResult {
    const { frame } = this;
    const { snapshot } = this.session.player;
    const fault = snapshot?.selected === null && snapshot.summary.error;
    if (fault) {
      const term = frame?.event === "error" ? html`<code>${fault.term}</code>` : nothing;
      return html`<span class="error" role="alert">${fault.message} ${term}</span>`;
    }
    const port = frame && ports[frame.event];
    return html`${port ? html`<code class="goal"><b>${port}:</b> ${frame.stack[0]?.goal}</code>` : nothing}
    ${frame?.sentence} ${frame?.step === 0 ? "Press Step to follow the proof, or Next answer." : ""}
    ${frame && snapshot?.selected !== null ? this.selectionButtons(frame.step) : nothing}`;
  }

  private trace(): TemplateResult {
    const { session, frame } = this;
    const { player, trace } = session;
    // At full speed the lines are a blur, and reading them would slow a large proof down.
    const still = player.motion !== "running";
    // An answer or an error has no line of its own, so the window shows what led to it.
    const first = frame && still ? Math.max(0, frame.firstLine + frame.lineCount - 1) : 0;
    return html`<section class="trace card stacked" aria-label="Trace">
      ${this.traceHeading(() => void trace.save("queens-prolog.txt"))}
      <input
        type="text"
        aria-label="Only these predicates"
        autocapitalize="off"
        spellcheck="false"
        placeholder="Only these predicates, such as no_attack/2"
        ?disabled=${session.locks("spy")}
        .value=${session.texts.spy ?? ""}
        @change=${({ target }: FieldEvent) => session.edit("spy", target.value)}
      />
      ${this.traceWindow(
        still ? "Each port adds a line." : "Running.",
        { first, count: still ? (frame?.lineCount ?? 0) : 0 },
        still ? trace.lines : 0,
      )}
    </section>`;
  }
}

export function create(host: SessionHost): PrologView {
  return new PrologView(new PrologSession(host));
}
