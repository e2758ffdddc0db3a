import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Feedback, Question } from "../../../wasm/src/homework.ts";
import type { SettingTexts } from "../../../wasm/src/settings.ts";
import { withTexts } from "../../base/setting-texts.ts";
import { common } from "../../panels/styles.ts";
import { button } from "../../panels/tools.ts";
import { PractiseSession, type Sheet, table, workIn } from "./practise-session.ts";
import type { SessionHost } from "../../session/session.ts";
import { queensBlank } from "../phrases.ts";
import { layout, type Part, SessionView } from "../session-view.ts";
import { isComplete, wordsOf, type Draft } from "./answers.ts";
import { handIn, handInStyles } from "./hand-in.ts";
import "./question-card.ts";
import { runFrame } from "./run-frame.ts";
import { topicMenu } from "./topic-menu.ts";

const conditional = table.filter(({ appliesWhen }) => appliesWhen).map(({ name }) => name);

@customElement("ql-practise-view")
export class PractiseView extends SessionView {
  static override styles = [
    common,
    layout,
    handInStyles,
    css`
      .prompt {
        outline: none;
        font-size: 1.1em;
        overflow-wrap: anywhere;
      }
      .title {
        overflow-wrap: anywhere;
      }
      .marks .right,
      .feedback.right {
        background: var(--ql-good-wash);
        color: var(--ql-good);
      }
      .marks .wrong,
      .feedback.wrong {
        background: var(--ql-bad-wash);
        color: var(--ql-bad);
      }
      .marks [aria-pressed="true"] {
        box-shadow: 0 0 0 1px var(--ql-accent);
      }
      .feedback:is(.right, .wrong) {
        padding: 0.5em 0.7em;
        border-radius: 0.4em;
        overflow-wrap: anywhere;
        scroll-margin: 0.5em;
      }
      .feedback p + p {
        margin-top: 0.3em;
      }
      queens-lab {
        --ql-font-size: 1em;
        --ql-height: 40em;
        margin: 0.5em calc(-1 * var(--gutter)) 0;
        border-top: 1px solid var(--ql-line);
      }
      queens-lab[views="prolog"] {
        --ql-height: 25em;
      }
      queens-lab[panels="board"] {
        --ql-height: min(32em, 120vw);
      }
      .page {
        gap: 0.9em;
      }
    `,
  ];

  /** The answers that Start again has asked about. */
  @state() private doomed: string | undefined;

  /** The run that has been opened, for as long as its feedback is on show. */
  @state() private opened: { feedback: Feedback; lab: HTMLElement } | undefined;

  constructor(override readonly session: PractiseSession) {
    super();
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const sheet = session.waitsForSeed ? undefined : session.sheet;
    return html`<div class="page">
      ${this.sentence()} ${this.messages()}
      ${session.waitsForSeed ? html`<p class="note">It picks your variant of the questions, which then appear here.</p>` : nothing}
      ${session.isUnsent ? html`<p class="notice">This browser has answers that your course has not. If they are yours: ${button("Send them", () => session.send(), { classes: "small" })}</p>` : nothing}
      ${sheet ? this.panel("question", () => this.sheet(sheet)) : nothing}
      ${sheet ? this.panel("summary", () => handIn(session, sheet)) : nothing}
    </div>`;
  }

  protected override derived(): SettingTexts {
    const { seed, sheet, isMixed, waitsForSeed } = this.session;
    const questions = isMixed ? sheet?.exercise.settings.questions : undefined;
    return withTexts({}, { seed: waitsForSeed ? "" : seed, questions });
  }

  /** It leaves out what is locked. A student who may change nothing else is shown the seed alone. */
  private sentence(): Part {
    const { session } = this;
    const hidden = ["topics", ...(session.sheet?.program ? ["example", "n"] : [])];
    const offered = table.filter(({ name }) => !session.locks(name) && !hidden.includes(name));
    if (offered.length === 0) return nothing;
    const seedWords =
      offered.length > 1 ? "with the seed" : "Type your student number as the seed:";
    return this.settings({
      table: offered,
      phrase: [
        {
          name: "questions",
          after: session.sheet?.exercise.questions.length === 1 ? "question" : "questions",
        },
        {
          name: "exercise",
          before: "on",
          labels: {
            mixed: "a mix",
            search: "the steps",
            selection: "the next node",
            successors: "successors",
            "forward-checking": "forward checking",
            prolog: "Prolog",
            "next-port": "Prolog's next step",
            query: "Prolog's answers",
          },
        },
        ...(session.isMixed && !session.locks("topics") ? ["of", topicMenu(session)] : []),
        { name: "strategy", before: "of", after: "search" },
        { name: "example", before: "with the example" },
        queensBlank(session.texts),
        { name: "seed", before: seedWords, placeholder: " ".repeat(16) },
      ],
      submit: () => this.focusPrompt(),
      shy: conditional,
    });
  }

  private sheet(sheet: Sheet): TemplateResult {
    const { index, score } = this.session;
    const { questions, title } = sheet.exercise;
    const question = questions[index];
    const shortcuts = html`<div class="buttons marks" role="group" aria-label="Go to a question">
      ${questions.map((_, number) => this.shortcut(sheet, number))}
    </div>`;
    // On a phone, the shortcuts would push the figure out of sight.
    return html`<section class="stacked" aria-label="Question">
      <div class="heading">
        <h2>${question ? `Question ${index + 1} of ${questions.length}` : "Result"}</h2>
        ${this.narrow ? nothing : shortcuts}
      </div>
      ${this.session.isDrill ? html`<p class="note title">${title}</p>` : nothing}
      <p class="prompt" tabindex="-1">
        ${question ? html`${question.situation} <b>${question.prompt}</b>` : html`<b>You have ${score} of ${questions.length} right.</b> Choose a number to see a question again.`}
      </p>
      ${question ? this.question(sheet, question) : this.again(sheet)}
      ${this.narrow ? shortcuts : nothing}
    </section>`;
  }

  /** It asks in the page, as a sandbox allows no dialogue. */
  private again(sheet: Sheet): Part {
    // A paper that has been handed out has shown its answers by now.
    if (this.session.locks("exercise")) return nothing;
    const asks = this.doomed === workIn(sheet);
    const clear = (): void => {
      this.doomed = undefined;
      this.session.startAgain();
      this.focusPrompt();
    };
    // One button asks and declines, so that it keeps the focus and a double click clears nothing.
    return html`<div class="buttons">
      ${button(asks ? "Keep my answers" : "Start again", () => (this.doomed = asks ? undefined : workIn(sheet)), { single: true })}
      ${asks ? button("Clear my answers", clear) : nothing}
      <span class="note" role="status"
        >${asks ? "Starting again clears these answers and the score for good. Another seed gives other questions, and keeps these." : nothing}</span
      >
    </div>`;
  }

  private shortcut({ marks }: Sheet, number: number): TemplateResult {
    const right = marks[number]?.right;
    const [sign, verdict] = right ? [" ✓", "right"] : [" ✗", "wrong"];
    return button(`${number + 1}${right === undefined ? "" : sign}`, () => this.show(number), {
      classes: `small ${right === undefined ? "" : verdict}`,
      enabled: number <= marks.length,
      pressed: number === this.session.index,
    });
  }

  private question({ exercise, answers, marks }: Sheet, question: Question): TemplateResult {
    const { session, opened } = this;
    const { index, draft } = session;
    const [answer, feedback] = [answers[index], marks[index]];
    const isReady = feedback !== undefined || isComplete(question, draft);
    const isBlank = !feedback && question.form === "squares" && draft.length === 0;
    const goOn = (): void => {
      if (feedback) this.show(index + 1);
      else if (isReady) void this.check();
    };
    let action = isBlank ? "Check with no square marked" : "Check the answer";
    if (feedback)
      action = index + 1 < exercise.questions.length ? "Next question" : "See the result";
    const verdict = feedback?.right ? "right" : "wrong";
    return html`<ql-question
        .question=${question}
        .chosen=${feedback ? wordsOf(question, answer ?? "") : draft}
        .feedback=${feedback}
        @choose=${({ detail }: CustomEvent<Draft>) => session.choose(detail)}
        @submit=${goOn}
      >
        <div class="buttons">
          ${button(action, goOn, { classes: isBlank ? "" : "primary", enabled: isReady, single: true })}
          ${feedback?.run.settings.length ? this.runButton(feedback) : nothing}
        </div>
        <div class="feedback ${feedback ? verdict : ""}" role="status">
          ${
            feedback
              ? html`<p>${this.verdict(feedback)}</p>
                  <p>${feedback.reason}</p>`
              : nothing
          }
        </div>
      </ql-question>
      ${opened?.feedback === feedback ? opened?.lab : nothing}`;
  }

  /** Below a tree on a phone, the verdict would be out of sight. */
  private async check(): Promise<void> {
    this.session.answer();
    await this.session.idle();
    requestAnimationFrame(() =>
      this.renderRoot.querySelector(".feedback")?.scrollIntoView({ block: "nearest" }),
    );
  }

  private verdict({ right, misconception }: Feedback): TemplateResult {
    return right
      ? html`<b>Right.</b>`
      : html`<b>Not right.</b> The likely mistake: ${misconception}.`;
  }

  private runButton(feedback: Feedback): TemplateResult {
    const open = (): void => {
      const lab = runFrame(feedback.run, this.session.texts.theme);
      lab.addEventListener(
        "queens-change",
        () => requestAnimationFrame(() => lab.scrollIntoView({ block: "nearest" })),
        { once: true },
      );
      this.opened = { feedback, lab };
    };
    return this.opened?.feedback === feedback
      ? button("Hide the run", () => (this.opened = undefined))
      : button("Show it in the run", open);
  }

  private show(index: number): void {
    this.session.show(index);
    this.focusPrompt();
  }

  private focusPrompt(): void {
    void this.updateComplete.then(() =>
      this.renderRoot.querySelector<HTMLElement>(".prompt")?.focus(),
    );
  }
}

export function create(host: SessionHost): PractiseView {
  return new PractiseView(new PractiseSession(host));
}
