import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { ClassResult, Gradebook } from "../../../wasm/src/grading.ts";
import { counted, withCommas } from "../../base/numbers.ts";
import "../../panels/copy-button.ts";
import "../../panels/download-hint.ts";
import { fileButton, takesDrops } from "../../panels/file-input.ts";
import "../../panels/marks.ts";
import { common } from "../../panels/styles.ts";
import { button } from "../../panels/tools.ts";
import { download } from "../../platform/files.ts";
import { hasPython } from "../../platform/python/download.ts";
import { withoutPython } from "../../platform/python/python.ts";
import type { SessionHost } from "../../session/session.ts";
import { pythonProgress } from "../python-progress.ts";
import { layout, type Part, SessionView } from "../session-view.ts";
import { ClassSession, table } from "./class-session.ts";
import type { Row } from "./marking.ts";

const platforms = {
  moodle: ["CSV for Moodle", "In the assignment, choose Upload grading worksheet."],
  canvas: ["CSV for Canvas", "In the gradebook, choose Import."],
  "": ["CSV with all reasons", "For a spreadsheet"],
} as const;

const mostMistakes = 8;

@customElement("ql-class-view")
export class ClassView extends SessionView {
  static override styles = [
    common,
    layout,
    css`
      .page {
        gap: 1.1em;
        min-height: min(30em, var(--screen));
      }
      .invitation {
        display: grid;
        gap: 0.7em;
        justify-items: center;
        padding: 3.5em 1.2em;
        border: 2px dashed var(--ql-line);
        border-radius: 0.8em;
        text-align: center;
      }
      .invitation h2 {
        font-size: 1.4em;
      }
      .invitation p {
        max-width: 36em;
      }
      .bar {
        gap: 0.4em 0.6em;
      }
      .bar h2 {
        font-size: 1.2em;
      }
      progress {
        width: 12em;
        accent-color: var(--ql-accent);
        vertical-align: middle;
      }
      .row {
        flex-wrap: wrap-reverse;
        align-items: flex-end;
      }
      .students {
        flex: 3 1 30em;
      }
      .mistakes {
        flex: 1 1 17em;
        gap: 0.1em;
      }
      .mistakes button {
        justify-content: start;
        min-height: 2em;
        background: linear-gradient(90deg, var(--ql-bad-wash) var(--share), transparent 0)
          border-box;
        color: inherit;
        text-align: left;
      }
      .mistakes b {
        min-width: 1.6em;
        text-align: right;
      }
      table {
        width: 100%;
        border-collapse: collapse;
      }
      th,
      td {
        padding: 0.15em 1.2em 0.15em 0;
        font-weight: 400;
        text-align: left;
        overflow-wrap: anywhere;
      }
      tbody > tr:not(.reasons) {
        height: 2.3em;
        border-top: 1px solid var(--ql-line);
      }
      .score {
        font-variant-numeric: tabular-nums;
        text-align: right;
        white-space: nowrap;
      }
      .full {
        color: var(--ql-good);
      }
      th button.quiet {
        justify-content: start;
        min-width: 7em;
        padding: 0;
        color: inherit;
        text-align: left;
      }
      th button::before {
        color: var(--ql-muted);
        content: "▸" / "";
      }
      th button[aria-expanded="true"]::before {
        content: "▾" / "";
      }
      td:last-child {
        padding-right: 0;
        text-align: right;
        overflow-wrap: normal;
      }
      .reasons td {
        padding: 0.1em 0 0.7em 0.9em;
        text-align: left;
        overflow-wrap: anywhere;
      }
    `,
  ];

  @state() private unfolded: Row["files"] | undefined;
  /** Only the students with this mistake are listed. */
  @state() private mistake: string | undefined;

  constructor(override readonly session: ClassSession) {
    super();
    takesDrops(this, (files) => this.receive(files));
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const hasAnswers = session.rows.some(({ marks }) => marks?.isOfAnswers);
    const assignment = {
      name: "assignment",
      before: "The class wrote",
      labels: { prolog: "N queens in Prolog" },
    };
    return html`<div class="page">
      ${this.settings({ table, phrase: [hasAnswers ? "The class answered questions." : assignment], submit: () => session.grade() })}
      ${this.messages()}
      ${this.panel("summary", () => (session.isRunning || session.rows.length > 0 ? this.results() : this.invitation()))}
    </div>`;
  }

  private receive(files: readonly File[]): void {
    this.mistake = undefined;
    void this.session.receive(files);
  }

  private invitation(): TemplateResult {
    return html`<section class="invitation" aria-label="Submissions">
      <h2>Drop the class's submissions here</h2>
      <p>
        Take the zip of all submissions from Moodle or Canvas, as it is. Single files and folders
        work too, as do traces and the hand-ins of an exercise.
      </p>
      ${fileButton("Choose files", (files) => this.receive(files), { classes: "primary" })}
      <p class="note">
        Nothing is uploaded.
        ${hasPython() ? "The programs run in a sandbox in this browser, with Python's standard library only." : withoutPython}
      </p>
    </section>`;
  }

  private results(): TemplateResult {
    const { rows, result } = this.session;
    const mistake = result?.mistakes.find(({ name }) => name === this.mistake)?.name;
    const outOf = rows.find(({ marks }) => marks)?.marks?.maxScore;
    const listed = rows.filter(
      ({ marks }) => mistake === undefined || marks?.countedMistakes.includes(mistake),
    );
    return html`${this.bar()}
      <div class="row">
        <div class="students">
          <table aria-label="Students">
            <thead class="note">
              <tr>
                <th scope="col">Student</th>
                <th scope="col" class="score">${outOf ? `Of ${outOf}` : "Marks"}</th>
                <th scope="col">Main mistake</th>
                <td></td>
              </tr>
            </thead>
            <tbody>
              ${listed.map((row) => guard([row, this.unfolded === row.files], () => this.student(row)))}
            </tbody>
          </table>
        </div>
        ${result?.mistakes.length ? this.mistakes(result) : nothing}
      </div>`;
  }

  private bar(): TemplateResult {
    const { session } = this;
    const { rows, result, isRunning } = session;
    const scores = rows.flatMap(({ marks }) => (marks ? Number(marks.score) : []));
    const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
    const done = `${withCommas(scores.length)} of ${counted(rows.length, "student")} graded`;
    const progress =
      pythonProgress() ??
      html`<progress aria-label="Graded" max=${rows.length} value=${scores.length}></progress>`;
    const notes =
      result &&
      [result, ...result.gradebooks]
        .map(({ note }) => note)
        .join(" ")
        .trim();
    return html`<div class="heading bar">
        <h2 role=${isRunning ? nothing : "status"}>
          ${result ? `${counted(rows.length, "student")}, with a mean of ${Number(mean.toFixed(1))}` : done}
        </h2>
        ${isRunning ? [progress, button("Stop", () => session.stop(), { icon: "stop" })] : nothing}
        ${isRunning || result ? nothing : button("Start again", () => session.grade())}
        ${result ? this.downloads(result.gradebooks) : nothing}
        ${fileButton("Other files", (files) => this.receive(files), { classes: "quiet" })}
      </div>
      ${notes ? html`<p class="notice">${notes}</p>` : nothing}`;
  }

  private downloads(gradebooks: readonly Gradebook[]): TemplateResult {
    const offer = ({ platform, csv }: Gradebook, index: number): TemplateResult => {
      const [label, hint] = platforms[platform];
      // Without the byte order mark, Excel reads UTF-8 in the system's old code page.
      const file = new Blob([platform ? "" : "\uFEFF", csv], { type: "text/csv" });
      return button(label, () => download(file, `${platform || "queens"}-marks.csv`), {
        icon: "save",
        classes: index === 0 ? "primary" : "",
        hint,
      });
    };
    return html`<ql-download-hint>${gradebooks.map(offer)}</ql-download-hint>
      <ql-copy quiet what="the CSV" .text=${() => gradebooks[0]?.csv}></ql-copy>`;
  }

  private student(row: Row): Part {
    const { name, marks, files, file } = row;
    const isUnfolded = this.unfolded === files;
    const replays = marks && file && !/\.json$/i.test(file.path) && this.session.canReplay;
    const replay = (): void => void this.session.replay(row);
    return html`<tr>
        <th scope="row">
          <button
            class="quiet"
            aria-expanded=${isUnfolded}
            @click=${() => (this.unfolded = isUnfolded ? undefined : files)}
          >
            ${name}
          </button>
          ${marks?.isOfAnswers ? html`<span class="note">${marks.typedName || "No name"}, seed ${marks.seed}, ${counted(marks.lines.length, "question")}</span>` : nothing}
        </th>
        <td class="score ${marks?.mistake === "" ? "full" : ""}">${marks?.score}</td>
        <td>${marks?.mistake}</td>
        <td>
          ${replays ? button("Replay", replay, { classes: "small quiet", hint: `Run ${name}'s file in Your code` }) : nothing}
        </td>
      </tr>
      ${
        isUnfolded && marks
          ? html`<tr class="reasons">
              <td colspan="4">
                <ql-marks .marks=${marks}></ql-marks>
                <p class="note">${file?.path}</p>
              </td>
            </tr>`
          : nothing
      }`;
  }

  private mistakes({ mistakes }: ClassResult): TemplateResult {
    const most = mistakes[0]?.students ?? 1;
    return html`<section class="mistakes stacked" aria-label="The commonest mistakes">
      <h2>The commonest mistakes</h2>
      ${mistakes
        .slice(0, mostMistakes)
        .map(
          ({ name, students }) =>
            html`<button
              class="quiet"
              title="List only these students"
              aria-pressed=${name === this.mistake}
              .style=${`--share: ${(100 * students) / most}%`}
              @click=${() => (this.mistake = name === this.mistake ? undefined : name)}
            >
              <b>${withCommas(students)}</b> ${name}
            </button>`,
        )}
    </section>`;
  }
}

export function create(host: SessionHost): ClassView {
  return new ClassView(new ClassSession(host));
}
