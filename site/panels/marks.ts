import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Mark, Marks } from "../../wasm/src/grading.ts";
import { common } from "./styles.ts";
import { button, emit } from "./tools.ts";

/** A rubric, with the reason for each lost mark. Emits "show" with the trial of one. */
@customElement("ql-marks")
export class MarksPanel extends LitElement {
  static override styles = [
    common,
    css`
      ul {
        display: grid;
        gap: 0.15em;
        margin: 0;
        padding: 0;
        list-style: none;
      }
      li {
        display: grid;
        grid-template-columns: 1.3em 1fr auto;
      }
      .sign {
        color: var(--ql-good);
        font-weight: 700;
      }
      .lost .sign {
        color: var(--ql-bad);
      }
      .points {
        padding-left: 0.8em;
        font-variant-numeric: tabular-nums;
        white-space: nowrap;
      }
      :host([unmarked]) {
        max-width: 26em;
        color: var(--ql-muted);
      }
      :host([unmarked]) li {
        grid-template-columns: 1fr auto;
      }
      .note {
        grid-column: 2 / -1;
        margin-bottom: 0.25em;
        overflow-wrap: anywhere;
      }
      button.quiet {
        min-height: 24px;
        margin: -0.3em 0;
        color: var(--ql-accent);
        font-size: 1em;
      }
    `,
  ];

  @property({ attribute: false }) marks!: Marks;
  /** It shows only what there is to earn. */
  @property({ type: Boolean }) unmarked = false;
  /** Each reason has a trial to be shown. */
  @property({ type: Boolean }) replays = false;
  /** The trial that is on show already. */
  @property({ attribute: false }) shown: number | undefined;

  protected override render(): TemplateResult {
    const { lines } = this.marks;
    const isNew = (mark: Mark): boolean =>
      lines.find(({ reason }) => reason === mark.reason) === mark;
    const unmarked = ({ name, maxScore }: Mark): TemplateResult =>
      html`<li>${name}<span class="points">${maxScore}</span></li>`;
    return html`<ul aria-label="Rubric">
      ${lines.map((mark) => (this.unmarked ? unmarked(mark) : this.marked(mark, isNew(mark))))}
    </ul>`;
  }

  private marked(mark: Mark, givesReason: boolean): TemplateResult {
    const { name, score, maxScore, reason, trial } = mark;
    const offers = this.replays && trial !== this.shown;
    const show = button("Show it", () => emit(this, "show", trial), { classes: "quiet" });
    return html`<li class=${reason ? "lost" : ""}>
      <span class="sign" aria-hidden="true">${reason ? "✗" : "✓"}</span>${name}
      <span class="points">${maxScore === "0" ? "" : `${score} of ${maxScore}`}</span>
      ${reason ? html`<p class="note">${givesReason ? [reason, offers ? show : nothing] : "For the same reason."}</p>` : nothing}
    </li>`;
  }
}
