import { css, html, LitElement, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { common, guide } from "../../panels/styles.ts";
import { withCommas } from "../../base/numbers.ts";
import { examples } from "./prolog-session.ts";
import type { Effort } from "./prolog-worker.ts";

function inferences(effort: Effort | undefined, count: number | null | undefined): string {
  if (!effort) return "…";
  if (typeof count === "number") return withCommas(count);
  return effort.toEnd === null ? `over ${effort.limit / 1e6} million` : "none";
}

@customElement("ql-prolog-guide")
export class PrologGuide extends LitElement {
  static override styles = [
    common,
    guide,
    css`
      code {
        white-space: nowrap;
      }
      table {
        border-collapse: collapse;
        font-variant-numeric: tabular-nums;
      }
      th,
      td {
        padding: 0.3em 0 0.3em 0.6em;
        border-bottom: 1px solid var(--ql-line);
        text-align: right;
      }
      tr > :first-child {
        padding-left: 0;
        text-align: left;
      }
      th {
        font-weight: 600;
      }
      dl {
        display: grid;
        grid-template-columns: auto 1fr;
        gap: 0.3em 0.8em;
      }
    `,
  ];

  @property({ attribute: false }) n = "";
  @property({ attribute: false }) efforts: Partial<Record<string, Effort>> = {};

  protected override render(): TemplateResult {
    return html`<h2>Introduction</h2>
      <div class="columns">
        <div>
          <h3>Four ports</h3>
          <p>Think of each goal as a box. A step goes in or out of one.</p>
          <dl>
            <dt>Call</dt>
            <dd>Prolog begins to prove the goal.</dd>
            <dt>Exit</dt>
            <dd>It is proved, and its variables have values.</dd>
            <dt>Redo</dt>
            <dd>A later goal failed, so Prolog asks for another answer.</dd>
            <dt>Fail</dt>
            <dd>There is none. Its bindings are undone.</dd>
          </dl>
        </div>
        <div>
          <h3>Four programs, one answer</h3>
          <p>The inferences that each example takes for ${this.n} queens, counted just now:</p>
          <table>
            <tr>
              <th scope="col">Example</th>
              <th scope="col">First answer</th>
              <th scope="col">All answers</th>
            </tr>
            ${examples.map(({ value, label }) => {
              const effort = this.efforts[value];
              return html`<tr>
                <th scope="row">${label}</th>
                <td>${inferences(effort, effort?.toFirst)}</td>
                <td>${inferences(effort, effort?.toEnd)}</td>
              </tr>`;
            })}
          </table>
        </div>
        <div>
          <h3>Does the order matter?</h3>
          <p>
            In logic, <code>template(S), solution(S)</code> and
            <code>solution(S), template(S)</code> say the same. Yet Prolog answers only one of them.
            Decide which, and why. Then press <b>Reverse the goals</b>.
          </p>
          <p>The board draws the queens that it finds in the query.</p>
        </div>
      </div>`;
  }
}
