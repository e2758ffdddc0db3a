import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { PrologScene } from "../../../wasm/src/prolog-inspector.ts";
import type { PrologBinding } from "../../../wasm/src/prolog.ts";
import { common } from "../../panels/styles.ts";
import { withCommas } from "../../base/numbers.ts";

/** So that a line breaks after a comma, and not inside `.(1,2)`. */
function pieces(term: string): TemplateResult[] {
  return term.split(/(?<=\),|\d,(?=\d+[,\]]))/).map((piece) => html`<span>${piece}</span>`);
}

/** What the constraints have done in a step, its bindings and domains, and its goal stack. */
@customElement("ql-proof-panel")
export class ProofPanel extends LitElement {
  static override styles = [
    common,
    css`
      :host {
        --line: 1.25em;
        container-type: size;
      }
      .box {
        height: 100%;
        height: round(down, 100cqh, var(--line));
        overflow: auto;
        outline-offset: 0;
        scrollbar-width: thin;
      }
      .note {
        line-height: calc(var(--line) / 0.875);
      }
      dl,
      ol,
      ul {
        margin: 0;
        padding: 0;
        font-family: var(--ql-mono);
        font-size: 0.875em;
        line-height: calc(var(--line) / 0.875);
        list-style: none;
      }
      dl,
      .domains {
        display: flex;
        flex-wrap: wrap;
        gap: 0 1.3em;
      }
      .removals {
        font-family: inherit;
      }
      .removals code {
        font-size: 1em;
      }
      dl + dl,
      .removals + div,
      .domains,
      ol:has(li) {
        box-shadow: 0 -1px var(--ql-line);
      }
      dl div {
        display: flex;
        gap: 0.5em;
        overflow-wrap: anywhere;
      }
      dt {
        flex: none;
        color: var(--ql-accent);
        font-weight: 600;
      }
      dd span {
        display: inline-block;
      }
      i {
        color: var(--ql-muted);
      }
      .blamed dt,
      .blamed i {
        color: var(--ql-bad);
        font-weight: 700;
      }
      ol li {
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      ol li:first-child {
        font-weight: 700;
      }
      li span {
        display: inline-block;
        min-width: 1.5em;
        margin-right: 0.5em;
        color: var(--ql-muted);
        text-align: right;
      }
    `,
  ];

  @property({ attribute: false }) scene: PrologScene | undefined;
  @property({ attribute: false }) unbound: readonly string[] = [];

  protected override render(): TemplateResult {
    const { frame, domains = [] } = this.scene ?? {};
    const { stack = [], bindings = [], queryBindings = [], clause } = frame ?? {};
    const further = (stack.at(-1)?.depth ?? 1) - 1;
    return html`<div class="box" role="group" aria-label="Bindings and goals" tabindex="0">
      ${this.removals()}
      <div role="group" aria-label="Bindings">
        ${clause?.source === "program" && bindings.length > 0 ? html`<p class="note">Of the caller, in line ${clause.line}:</p>` : nothing}
        ${this.list(bindings, this.unbound)} ${this.list(queryBindings, clause ? [] : this.unbound)}
      </div>
      ${
        domains.length > 0
          ? html`<ul class="domains" aria-label="Domains">
              ${domains.map((domain) => html`<li>${domain}</li>`)}
            </ul>`
          : nothing
      }
      <div role="group" aria-label="Goal stack">
        <ol>
          ${stack.map(({ depth, goal }) => html`<li title=${goal}><span>${depth}</span>${goal}</li>`)}
        </ol>
        ${!frame?.step ? html`<p class="note">The current goal comes here, above those that wait for it.</p>` : nothing}
        ${further > 0 ? html`<p class="note">and ${withCommas(further)} more</p>` : nothing}
      </div>
    </div>`;
  }

  /** The narration has room for two. */
  private removals(): TemplateResult | typeof nothing {
    const { removals = [], furtherRemovals = 0 } = this.scene ?? {};
    if (removals.length <= 2) return nothing;
    return html`<ul class="removals" aria-label="Removals">
      ${removals.map(({ constraint, effect }) => html`<li><code>${constraint}</code> ${effect}</li>`)}
      ${furtherRemovals > 0 ? html`<li>and ${withCommas(furtherRemovals)} more</li>` : nothing}
    </ul>`;
  }

  private list(
    bindings: readonly PrologBinding[],
    blamed: readonly string[],
  ): TemplateResult | typeof nothing {
    if (bindings.length === 0) return nothing;
    return html`<dl>
      ${bindings.map(
        ({ name, value, unbound }) =>
          html`<div class=${blamed.includes(name) ? "blamed" : ""}>
            <dt>${name}</dt>
            <dd>
              ${value === name ? "" : ["= ", pieces(value), " "]}${unbound ? html`<i>unbound</i>` : nothing}
            </dd>
          </div>`,
      )}
    </dl>`;
  }
}
