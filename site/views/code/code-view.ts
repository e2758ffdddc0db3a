import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { table } from "../../../wasm/generated/grading-settings.ts";
import type { Task } from "../../../wasm/src/grading.ts";
import { withCommas } from "../../base/numbers.ts";
import "../../panels/editor/program-editor.ts";
import { prolog } from "../../panels/editor/prolog-language.ts";
import { fileButton, takesDrops } from "../../panels/file-input.ts";
import "../../panels/marks.ts";
import { kindStyles } from "../../panels/node-kinds.ts";
import { options } from "../../panels/setting-fields.ts";
import { statusBadge, statusStyles } from "../../panels/status.ts";
import { common, pillStyles } from "../../panels/styles.ts";
import { summaryStyles } from "../../panels/summary.ts";
import { button, type FieldEvent } from "../../panels/tools.ts";
import { download } from "../../platform/files.ts";
import { hasPython } from "../../platform/python/download.ts";
import { withoutPython } from "../../platform/python/python.ts";
import type { SessionHost } from "../../session/session.ts";
import { laneStyles } from "../lanes.ts";
import { pythonProgress } from "../python-progress.ts";
import { RunView } from "../run-view.ts";
import { layout, type Part } from "../session-view.ts";
import { stageStyles } from "../stage-styles.ts";
import { codeLayout } from "./code-layout.ts";
import { CodeSession } from "./code-session.ts";
import type { Report } from "./code-worker.ts";
import { pythonLanguage } from "./python-language.ts";
import { replayLanes } from "./replay-lanes.ts";
import { frameAt } from "./source-lines.ts";

/** A browser takes seconds to lay out more. */
const longestOutput = 100_000;

function taskText({ label, text, rubric }: Task): TemplateResult {
  const paragraph = (words: string): TemplateResult =>
    html`<p>
      ${words.split("`").map((part, index) => (index % 2 ? html`<code>${part}</code>` : part))}
    </p>`;
  return html`<section class="task scrolls" tabindex="0" aria-label="The task">
    <h2>${label}</h2>
    ${text.split("\n").map(paragraph)}
    <ql-marks unmarked .marks=${rubric}></ql-marks>
  </section>`;
}

@customElement("ql-code-view")
export class CodeView extends RunView {
  static override styles = [
    common,
    layout,
    pillStyles,
    kindStyles,
    statusStyles,
    summaryStyles,
    stageStyles,
    laneStyles,
    codeLayout,
  ];

  @state() private tab = "Marks";

  constructor(override readonly session: CodeSession) {
    super();
    takesDrops(this, (files) => void session.receive(files));
  }

  protected override render(): TemplateResult {
    const { session, presents } = this;
    const replays = Boolean(session.report?.replay);
    return this.stage({
      settings: this.sentence(),
      scene: () =>
        html`<div class="desk column">
            ${this.program()} ${replays && !presents ? this.texts() : nothing}
          </div>
          <div class="main column">${replays ? this.replay() : this.texts()}</div>`,
      above: () => [this.program(), session.report && this.texts()],
      below: () => (session.report ? this.replay() : this.texts()),
      narration: this.narration(),
      commands: ["back", "step", "play"],
      numberName: "",
    });
  }

  private sentence(): Part {
    return this.settings({
      table,
      phrase: [{ name: "assignment", before: "Write", labels: { prolog: "N queens in Prolog" } }],
      submit: () => this.run(),
      shy: ["sizes", "points", "seed", "n"],
    });
  }

  private run(): void {
    this.tab = "Marks";
    this.session.runProgram();
  }

  private program(): Part {
    const { session, presents } = this;
    const { task, program, isFresh, report, player } = session;
    const line = isFresh ? (player.snapshot?.lanes[0]?.line ?? 0) : 0;
    const isAtMistake = player.moment === report?.replay?.mistakeStep;
    return this.panel(
      "program",
      () =>
        html`${presents ? nothing : this.tools()}
          <ql-program-editor
            class="fills"
            .language=${task?.isProlog ? prolog : pythonLanguage}
            .text=${program}
            .readOnly=${!task}
            .onShow=${presents}
            .frame=${line > 0 ? frameAt(program, line, isAtMistake) : this.frameOfFailure()}
            @edit=${({ detail }: CustomEvent<string>) => session.editProgram(detail)}
            @submit=${() => this.run()}
          ></ql-program-editor>`,
    );
  }

  /** Of a program that has nothing to replay. */
  private frameOfFailure(): ReturnType<typeof frameAt> {
    const { isFresh, report, program } = this.session;
    const line =
      isFresh && !report?.replay ? report?.marks.lines.find((mark) => mark.line)?.line : 0;
    return line ? frameAt(program, line, true) : undefined;
  }

  private tools(): TemplateResult {
    const { session } = this;
    const { typed, lent, task, isRunning, otherVersions } = session;
    const [earlier] = otherVersions;
    const offer = (label: string, press: () => void, hint = ""): TemplateResult =>
      button(label, press, { classes: "small quiet", hint });
    const save = (): void => download(new Blob([session.program]), task?.fileName ?? "program.txt");
    return html`<div class="heading">
      ${
        isRunning
          ? button("Stop", () => session.stopProgram(), { icon: "stop", classes: "run-program" })
          : button("Run", () => this.run(), {
              icon: "play",
              classes: "primary run-program",
              hint: "Run the program (Ctrl-Enter)",
              single: true,
            })
      }
      <span class="grows"></span>
      ${lent === undefined ? nothing : offer("My own program", () => session.giveBack())}
      ${earlier ? offer(typed === undefined ? "Back to my version" : "Earlier version", () => session.take(earlier, "last")) : nothing}
      ${typed === undefined ? nothing : offer("Restore", () => session.take({}), "Go back to the original text. Yours is put aside.")}
      ${fileButton("Open", (files) => void session.receive(files), { classes: "small quiet", hint: "Open a program, a trace or an assignment's file. You can also drop it here." })}
      ${offer("Save", save, "Save it as a file, to hand in")}
    </div>`;
  }

  /** The task, and once the program has run, its marks and what it has printed. */
  private texts(): Part {
    const { task, report } = this.session;
    if (!task || !this.session.shows("summary")) return nothing;
    if (!report) return taskText(task);
    const contents: Record<string, () => unknown> = {
      Marks: () => this.marks(report),
      Task: () => taskText(task),
      ...(report.printed && {
        Output: () =>
          html`<pre class="scrolls" tabindex="0">${report.printed.slice(0, longestOutput)}</pre>`,
      }),
    };
    const front = this.tab in contents ? this.tab : "Marks";
    const { marks, hasTrials, trace } = report;
    const hasScore = marks.isOfProgram && marks.maxScore !== "0" && (hasTrials || !trace);
    return html`<section class="tabbed" aria-label=${front}>
      <div class="heading">
        <div class="tabs">
          ${Object.keys(contents).map((name) => button(name, () => (this.tab = name), { pressed: name === front }))}
        </div>
        ${this.session.isFresh ? nothing : html`<span class="note">Before your last edits:</span>`}
        ${hasScore ? html`<b class="total">${marks.score} of ${marks.maxScore}</b>` : trace && statusBadge(trace.verdict)}
      </div>
      ${contents[front]?.()}
    </section>`;
  }

  private marks({ marks, trace, hasTrials, trial }: Report): TemplateResult {
    const { session } = this;
    const show = ({ detail }: CustomEvent<number>): void => void session.showTrial(detail);
    return html`<div class="scrolls stacked" tabindex="0" role="group" aria-label="Marks">
      ${trace ? html`<p>${marks.isOfProgram ? "In its output: " : ""}${trace.explanation}</p>` : nothing}
      ${marks.isOfProgram ? html`<ql-marks ?replays=${hasTrials} .shown=${trial} .marks=${marks} @show=${show}></ql-marks>` : nothing}
    </div>`;
  }

  private replay(): Part {
    const { session } = this;
    const { report, task, author, program } = session;
    if (!report?.replay || !task) return nothing;
    let owner = report.marks.isOfProgram ? "Your program" : "Your trace";
    if (author?.text === program) owner = author.title;
    return html`${report.hasTrials && !this.presents ? this.trials(task, report.trial) : nothing}
    ${replayLanes(session, report.replay, owner)}`;
  }

  private trials({ trials, isProlog }: Task, shown: number): TemplateResult {
    const { session } = this;
    const choices = trials.map(({ title }, index) => ({
      value: String(index),
      label: title,
      help: "",
    }));
    const inProlog = (): void =>
      session.goToView(
        { view: "prolog" },
        { program: session.program, query: `queens(${trials[shown]?.n}, Qs)` },
      );
    return html`<div class="heading trial">
      <span class="pill choice"
        ><span aria-hidden="true">${trials[shown]?.title}</span>
        <select
          aria-label="Replay of"
          @change=${({ target }: FieldEvent) => session.showTrial(Number(target.value))}
        >
          ${options(choices, String(shown))}
        </select></span
      >
      ${isProlog && session.canGoTo("prolog") ? button("Step through its goals", inProlog, { classes: "small quiet" }) : nothing}
    </div>`;
  }

  private narration(): unknown {
    const { report, player, isRunning, task, lent, typed, desk } = this.session;
    if (isRunning) return pythonProgress() ?? "The program is running.";
    if (!report) {
      if (task && !task.isProlog && !hasPython()) return withoutPython;
      if (typed !== undefined && !desk.keeps)
        return "This browser cannot keep your program. Save it.";
      if (lent !== undefined && typed === undefined)
        return "This program came with the link or page. It runs only when you press Run.";
      return "Write your program or drop its file here, and press Run. It stays in this browser.";
    }
    const { replay, marks, trace } = report;
    const own = player.snapshot?.lanes[0];
    if (!replay || !own) {
      const reason = marks.lines.find((mark) => mark.reason)?.reason ?? trace?.explanation;
      return html`<span class="mistake">${reason}</span>`;
    }
    const step = player.moment;
    if (step === 0) return "This is the start. Step or Play shows what the program did.";
    if (step > replay.ownSteps)
      return html`<b>Step ${withCommas(step)}.</b> The program has ended by now. A right one goes
        on.`;
    const title = `Step ${withCommas(step)}${own.line > 0 ? `, line ${own.line}` : ""}`;
    if (step === replay.mistakeStep)
      return html`<b class="mistake">${title}: the first mistake.</b> ${own.sentence}`;
    const isRight = step === replay.steps && replay.mistakeStep === null;
    return html`<b>${title}.</b> ${own.sentence} ${isRight ? "No step is wrong on this board." : ""}`;
  }
}

export function create(host: SessionHost): CodeView {
  return new CodeView(new CodeSession(host));
}
