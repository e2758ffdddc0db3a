import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Feedback, Option, Question, SmallTree } from "../../../wasm/src/homework.ts";
import { shapeStyles } from "../../panels/board-shapes.ts";
import { common } from "../../panels/styles.ts";
import { button, emit, type FieldEvent } from "../../panels/tools.ts";
import { type Draft, draftWith, isComplete, wordsOf } from "./answers.ts";
import { cardStyles } from "./card-styles.ts";
import { crossesAttacked, questionBoard, smallBoard } from "./question-board.ts";
import "./question-tree.ts";

function listing(name: string, texts: readonly string[], marked: number | null): TemplateResult {
  return html`<pre class=${name} role="region" aria-label="The ${name}" tabindex="0">
${texts.map((text, index) =>
      index + 1 === marked ? html`<mark>${text}</mark>${"\n"}` : `${text}\n`,
    )}</pre>`;
}

/** One question, and the answer that is being made to it. Emits "choose" and "submit". */
@customElement("ql-question")
export class QuestionCard extends LitElement {
  static override styles = [common, shapeStyles, cardStyles];

  @property({ attribute: false }) question!: Question;
  @property({ attribute: false }) chosen: Draft = [];
  @property({ attribute: false }) feedback: Feedback | undefined;
  /** Of the run on the question's tree, once the reader has moved it. */
  @state() private step: number | undefined;

  protected override willUpdate(changes: PropertyValues<this>): void {
    if (changes.has("question") || changes.has("feedback")) this.step = undefined;
  }

  protected override render(): TemplateResult {
    const { lines } = this.question;
    const submit = ({ key }: KeyboardEvent): unknown => key === "Enter" && emit(this, "submit");
    return html`${this.figure()}
      <div class="answer">
        ${lines.length > 0 ? listing("trace", lines, lines.length) : nothing} ${this.field(submit)}
        <slot></slot>
      </div>`;
  }

  protected override updated(changes: PropertyValues<this>): void {
    if (!changes.has("question")) return;
    for (const mark of this.renderRoot.querySelectorAll("mark")) {
      mark.parentElement?.scrollTo({ top: mark.offsetTop - mark.parentElement.clientHeight / 2 });
    }
  }

  private readonly choose = (word: string): void => {
    if (this.feedback) this.requestUpdate();
    else emit(this, "choose", draftWith(this.question, this.chosen, word));
  };

  private figure(): TemplateResult {
    const { tree, program, programLine } = this.question;
    if (tree) return this.tree(tree);
    if (!program) return this.boards();
    const lines = program.trimEnd().split("\n");
    const numbered = lines.map((text, index) => `${String(index + 1).padStart(2)}  ${text}`);
    return listing("program", numbered, programLine);
  }

  private boards(): TemplateResult {
    const { otherBoards, board } = this.question;
    const own = questionBoard(this.question, this.chosen, this.feedback, this.choose);
    if (otherBoards.length === 0) return own;
    return html`<div class="gallery">
      <div class="others">
        ${otherBoards.map((queens, index) => html`<div class="note">${smallBoard(board.n, queens)}${index + 1}</div>`)}
      </div>
      ${own}
    </div>`;
  }

  /** Once it is answered, the tree shows the run, which can be stepped. */
  private tree(tree: SmallTree): TemplateResult {
    const { form, options, moment } = this.question;
    const { moments = [], step: first = 0 } = this.feedback?.run ?? {};
    const step = this.step ?? first;
    const shown = moments[step];
    const isOnTree = form === "some" || form === "in-turn";
    const move = (label: string, icon: "back" | "step", by: number): TemplateResult =>
      button(label, () => (this.step = step + by), {
        icon,
        classes: "small",
        enabled: step + by in moments,
      });
    return html`<div class="tree">
      <ql-question-tree
        .tree=${tree}
        .moment=${shown ?? moment}
        .offered=${isOnTree && !this.feedback ? options.map(({ value }) => value) : []}
        .chosen=${isOnTree ? this.chosen : []}
        .inTurn=${form === "in-turn"}
        @node=${({ detail }: CustomEvent<string>) => this.choose(detail)}
      ></ql-question-tree>
      ${
        shown
          ? html`<div class="run" role="group" aria-label="The run">
              <div class="buttons">${move("Back", "back", -1)}${move("Step", "step", 1)}</div>
              <p aria-live="polite">${shown.sentence}</p>
            </div>`
          : nothing
      }
    </div>`;
  }

  private field(submit: (event: KeyboardEvent) => unknown): TemplateResult {
    const { form, options, prompt, tree, program } = this.question;
    if (form === "in-turn") return this.slots();
    if (form === "number") return this.numberField(submit);
    if (form === "squares") return html`<p class="note">${this.legend()}</p>`;
    if (form === "some" && tree)
      return html`<p>Chosen in the tree: <b>${this.chosen.join(", ") || "nothing yet"}</b></p>`;
    const isBrief = options.every(({ label, queens }) => label.length < 12 && !queens);
    const look = options[0]?.queens ? "boards" : isBrief ? "brief" : "";
    return html`<div
      class="options ${look} ${program ? "mono" : ""}"
      role=${form === "one" ? "radiogroup" : "group"}
      aria-label=${prompt}
      @keydown=${submit}
    >
      ${options.map((option) => this.option(option))}
    </div>`;
  }

  private slots(): TemplateResult {
    const { chosen, feedback, question } = this;
    const key = feedback?.key.split(" ");
    const slot = (label: string, index: number): TemplateResult => {
      const [word, right] = [chosen[index], key?.[index]];
      const verdict = right === word ? "key" : "missed";
      return html`<li class=${key ? verdict : index === chosen.length ? "next" : ""}>
        <span>${label}</span>
        <b
          >${key && right !== word ? html`✗ <s>${word}</s> ${right}` : (word ?? "?")}${key && right === word ? " ✓" : nothing}</b
        >
      </li>`;
    };
    const undo = (): void => emit(this, "choose", chosen.slice(0, -1));
    return html`<ol
        class="slots ${question.slots.join().length < 40 ? "brief" : ""}"
        aria-live="polite"
      >
        ${question.slots.map(slot)}
      </ol>
      ${feedback ? nothing : html`<div class="buttons">${button("Undo", undo, { classes: "small", enabled: chosen.length > 0 })}<span class="note">Choose each in the tree.</span></div>`}`;
  }

  private numberField(submit: (event: KeyboardEvent) => unknown): TemplateResult {
    const text = this.chosen[0] ?? "";
    const isWrong = text.trim() !== "" && !isComplete(this.question, this.chosen);
    return html`<label class="check"
      >Your answer
      <input
        type="text"
        inputmode="numeric"
        autocomplete="off"
        size="6"
        aria-invalid=${isWrong}
        ?readonly=${this.feedback !== undefined}
        .value=${live(text)}
        @input=${({ target }: FieldEvent) => this.choose(target.value)}
        @keydown=${submit}
      /><span class="note" role="status"
        >${isWrong ? "Type a whole number, in digits." : ""}</span
      ></label
    >`;
  }

  private legend(): string {
    if (this.feedback) {
      const crosses = crossesAttacked(this.question) ? " A thin cross is an attacked square." : "";
      return `✓ is right, + was left out, and ✗ on red does not belong.${crosses}`;
    }
    const marked = [...this.chosen].sort().join(" ") || "none";
    return `Choose a square to mark it, and again to clear it. With the keyboard, use the arrows and Space. Marked, as (column,row): ${marked}.`;
  }

  private option({ value, label, note, queens }: Option): TemplateResult {
    const { feedback, question } = this;
    const isChosen = this.chosen.includes(value);
    let verdict = "";
    if (feedback && isChosen) verdict = "missed";
    if (feedback && wordsOf(question, feedback.key).includes(value)) verdict = "key";
    return html`<label class=${verdict}>
      <input
        type=${question.form === "one" ? "radio" : "checkbox"}
        name="option"
        .checked=${live(isChosen)}
        @change=${() => this.choose(value)}
      />
      ${queens ? smallBoard(question.board.n, queens) : nothing}
      <span
        >${queens ? html`<b>${label}</b>` : label} ${{ key: "✓", missed: "✗" }[verdict]}<span
          class="note"
          >${note}</span
        ></span
      >
    </label>`;
  }
}
