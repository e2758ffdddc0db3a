import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Question } from "../../../wasm/src/homework.ts";
import type { SettingTexts } from "../../../wasm/src/settings.ts";
import "../../panels/copy-button.ts";
import "../../panels/download-hint.ts";
import { common } from "../../panels/styles.ts";
import { button, type FieldEvent } from "../../panels/tools.ts";
import { download } from "../../platform/files.ts";
import { PractiseSession, type Sheet, table, workIn } from "./practise-session.ts";
import type { SessionHost } from "../../session/session.ts";
import { queensBlank } from "../phrases.ts";
import { layout, type Part, SessionView } from "../session-view.ts";
import "./question-card.ts";

const conditional = table.filter(({ appliesWhen }) => appliesWhen).map(({ name }) => name);

@customElement("ql-practise-view")
export class PractiseView extends SessionView {
  static override styles = [
    common,
    layout,
    css`
      .prompt {
        outline: none;
        font-size: 1.1em;
        overflow-wrap: anywhere;
      }
      .title,
      .seeds button {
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
      }
      .page {
        gap: 0.9em;
      }
      .hand-in {
        padding-top: 0.8em;
        border-top: 1px solid var(--ql-line);
      }
      .answered {
        margin-right: auto;
      }
      .name {
        flex: 1 1 12em;
        max-width: 24em;
      }
      .name input {
        flex: 1;
        min-width: 0;
      }
    `,
  ];

  /** The answers that Start again has asked about. */
  @state() private doomed: string | undefined;

  constructor(override readonly session: PractiseSession) {
    super();
  }

  protected override render(): TemplateResult {
    const { sheet } = this.session;
    return html`<div class="page">
      ${this.sentence()} ${this.messages()}
      ${sheet ? this.panel("question", () => this.sheet(sheet)) : nothing}
      ${sheet ? this.panel("summary", () => this.handIn(sheet)) : nothing}
    </div>`;
  }

  protected override derived(): SettingTexts {
    const { seed } = this.session;
    return seed === undefined ? {} : { seed };
  }

  /** A student who may change nothing else is shown the seed alone. */
  private sentence(): Part {
    const { session } = this;
    const ownProgram = session.sheet?.program ? ["example", "n"] : [];
    const offered = table.filter(
      ({ name }) => name === "seed" || !(session.locks(name) || ownProgram.includes(name)),
    );
    return this.settings({
      table: offered,
      phrase: [
        {
          name: "exercise",
          before: "Questions on",
          labels: { search: "the steps", prolog: "Prolog" },
        },
        { name: "strategy", before: "of", after: "search" },
        { name: "example", before: "with the example" },
        queensBlank(session.texts),
        { name: "seed", before: "with the seed" },
      ],
      submit: () => this.focusPrompt(),
      shy: conditional,
    });
  }

  private sheet(sheet: Sheet): TemplateResult {
    const { index, score } = this.session;
    const { questions, title } = sheet.exercise;
    const question = questions[index];
    return html`<section class="stacked" aria-label="Question">
      <div class="heading">
        <h2>${question ? `Question ${index + 1} of ${questions.length}` : "Result"}</h2>
        <div class="buttons marks" role="group" aria-label="Questions">
          ${questions.map((_, number) => this.shortcut(sheet, number))}
        </div>
      </div>
      <p class="note title">${title}</p>
      <p class="prompt" tabindex="-1">
        ${question ? html`${question.situation} <b>${question.prompt}</b>` : html`<b>You have ${score} of ${questions.length} right.</b> Choose a number above to see a question again.`}
      </p>
      ${question ? this.question(sheet, question) : this.again(sheet)}
    </section>`;
  }

  /** It asks in the page, as a sandbox allows no dialogue. */
  private again(sheet: Sheet): TemplateResult {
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

  /** The student's answers to other variants of this exercise. */
  private otherSeeds(sheet: Sheet): Part {
    const { session } = this;
    const others = session.book.otherSeeds(sheet);
    if (others.length === 0 || session.locks("seed")) return nothing;
    return html`<div class="buttons seeds" role="group" aria-label="Other seeds">
      <span class="note">You also have answers for</span>
      ${others.map((seed) => button(`Seed ${seed}`, () => session.edit("seed", seed), { classes: "small" }))}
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
    const { session } = this;
    const { index, draft } = session;
    const [answer, feedback] = [answers[index], marks[index]];
    const hasOptions = question.options.length > 0;
    const given = hasOptions ? [answer ?? ""] : (answer?.split(" ") ?? []);
    const isReady = feedback !== undefined || !hasOptions || draft.length > 0;
    const goOn = (): void => {
      if (feedback) this.show(index + 1);
      else if (isReady) session.answer();
    };
    let action =
      hasOptions || draft.length > 0 ? "Check the answer" : "Check with no square marked";
    if (feedback)
      action = index + 1 < exercise.questions.length ? "Next question" : "See the result";
    const verdict = feedback?.right ? "right" : "wrong";
    return html`<ql-question
      .question=${question}
      .program=${exercise.program}
      .chosen=${feedback ? given : draft}
      .feedback=${feedback}
      @choose=${({ detail }: CustomEvent<string[]>) => session.choose(detail)}
      @submit=${goOn}
    >
      <div class="buttons">
        ${button(action, goOn, { classes: feedback || hasOptions || draft.length > 0 ? "primary" : "", enabled: isReady, single: true })}
      </div>
      <p class="feedback ${feedback ? verdict : ""}" role="status">
        ${feedback ? html`<b>${feedback.right ? "Right." : "Not right."}</b> ${feedback.reason}` : nothing}
      </p>
    </ql-question>`;
  }

  private handIn(sheet: Sheet): TemplateResult {
    const { exercise, marks } = sheet;
    const { session } = this;
    const { book } = session;
    const save = (): void => {
      const seed = exercise.settings.seed?.trim().replace(/[^\w-]+/g, "-");
      download(
        new Blob([session.handIn()], { type: "application/json" }),
        `queens-hand-in-${seed}.json`,
      );
    };
    return html`<section class="hand-in stacked" aria-label="Hand-in">
      <div class="buttons">
        <b class="score">Score: ${session.score} of ${exercise.questions.length}</b>
        <span class="note answered">${marks.length} answered. The first answer counts.</span>
        <label class="check name"
          >Your name
          <input
            type="text"
            maxlength="200"
            .value=${book.student.name ?? ""}
            @input=${({ target }: FieldEvent) => book.remember({ name: target.value })}
          />
        </label>
        <ql-download-hint
          >${button("Save the hand-in", save, { icon: "save", classes: "small" })}</ql-download-hint
        >
        <ql-copy what="the hand-in" .text=${() => session.handIn()}></ql-copy>
      </div>
      ${this.otherSeeds(sheet)}
      <p class="note">
        ${book.keeps(sheet) ? "This browser keeps your answers." : "This page cannot store your answers, so a reload may clear them."}
        A static page cannot keep answers secret: anyone can work them out with Queens Lab itself,
        or edit a hand-in file.
      </p>
    </section>`;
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
