import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { PseudocodeLine } from "../../wasm/src/inspector.ts";
import { withCommas } from "../base/numbers.ts";
import { common } from "./styles.ts";

/** The algorithm for these very settings, as the engine reports it. */
@customElement("ql-pseudocode")
export class Pseudocode extends LitElement {
  static override styles = [
    common,
    css`
      ol {
        margin: 0;
        padding: 0;
        font-size: 0.93em;
        list-style: none;
      }
      li {
        position: relative;
        padding: 0.1em 0.2em 0.1em calc(1.7em + var(--indent) * 0.8em);
        border-left: 3px solid transparent;
        color: var(--ql-muted);
        line-height: 1.25;
        text-indent: -0.6em;
      }
      .ran {
        border-color: var(--ql-accent);
        color: var(--ql-text);
      }
      [aria-current="step"] {
        background: var(--ql-accent-wash);
        font-weight: 650;
      }
      [aria-current="step"]::before {
        position: absolute;
        top: 0.35em;
        left: 0.25em;
        border: 0.35em solid transparent;
        border-left: 0.5em solid var(--ql-accent);
        content: "";
      }
    `,
  ];

  @property({ attribute: false }) code:
    { step: number; lines: readonly PseudocodeLine[] } | undefined;

  protected override render(): TemplateResult {
    const { step = 0, lines = [] } = this.code ?? {};
    return html`<ol
      title="A bar marks the lines that step ${withCommas(step)} went through, and an arrow its last."
    >
      ${lines.map(
        (line) =>
          html`<li
            class=${line.ran ? "ran" : ""}
            aria-level=${line.indent + 1}
            aria-current=${line.ranLast ? "step" : "false"}
            .style=${`--indent: ${line.indent}`}
          >
            <span>${line.text}</span
            >${line.ran ? html`<i class="unseen">, carried out</i>` : nothing}
          </li>`,
      )}
    </ol>`;
  }
}
