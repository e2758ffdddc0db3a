import { css, html, LitElement, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { copyText } from "../platform/files.ts";
import { common } from "./styles.ts";

@customElement("ql-copy")
export class CopyButton extends LitElement {
  static override styles = [
    common,
    css`
      :host {
        flex: none;
      }
      button {
        min-width: 4.2em !important;
      }
    `,
  ];

  /** Undefined is a refusal, which whoever gave it has explained. */
  @property({ attribute: false }) text!: () => string | undefined | Promise<string | undefined>;
  @property() label = "Copy";
  /** What is copied, for a screen reader. */
  @property() what = "";
  @property({ type: Boolean }) quiet = false;
  @state() private outcome = "";

  protected override render(): TemplateResult {
    return html`<button
        class="small ${this.quiet ? "quiet" : ""}"
        aria-label="${this.label} ${this.what}"
        @click=${() => this.copy()}
      >
        ${this.outcome || this.label}
      </button>
      <span class="unseen" role="status">${this.outcome}</span>`;
  }

  private async copy(): Promise<void> {
    const text = await this.text();
    if (text === undefined) return;
    this.outcome = (await copyText(text)) ? "Copied" : "Copying is blocked";
    setTimeout(() => (this.outcome = ""), 2000);
  }
}
