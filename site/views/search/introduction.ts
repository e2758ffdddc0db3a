import { css, html, LitElement, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { BoardMarks } from "../../../wasm/src/board.ts";
import { emptyBoard } from "../../panels/board.ts";
import { common, guide } from "../../panels/styles.ts";
import { almostSolution } from "./search-session.ts";

@customElement("ql-search-introduction")
export class Introduction extends LitElement {
  static override styles = [
    common,
    guide,
    css`
      figure {
        display: grid;
        grid-template-columns: minmax(0, 15em) minmax(8.5em, 1fr);
        gap: 0.8em;
        align-items: center;
      }
      figcaption code {
        white-space: nowrap;
      }
      dd + dt {
        margin-top: 0.5em;
      }
      pre {
        margin: 0;
        padding: 0.6em;
        border-radius: 0.4em;
        background: var(--ql-sunken);
        font-family: var(--ql-mono);
        font-size: 0.875em;
        white-space: pre-wrap;
      }
    `,
  ];

  @property({ attribute: false }) example: BoardMarks | undefined;

  protected override render(): TemplateResult {
    const sample =
      "current state: 11: <State (2qs): 7 3 0 0 0 0 0 0>>\n" +
      "successor state: 59: <State (3qs): 7 3 6 0 0 0 0 0>";
    return html`<h2>Introduction</h2>
      <div class="columns">
        <div>
          <h3>The problem</h3>
          <p>
            Put N queens on a board of N by N so that no two share a row, a column or a diagonal. A
            search begins with the empty board and adds one queen at a time.
          </p>
          <figure>
            <ql-board .marks=${this.example ?? emptyBoard}></ql-board>
            <figcaption class="note">
              Almost a solution. The rows are <code>${almostSolution.join(" ")}</code>, counted from
              0 at the bottom. Only the two queens in the corners attack each other.
            </figcaption>
          </figure>
        </div>
        <div>
          <h3>Four formulations</h3>
          <p>How you state the problem decides how much there is to search.</p>
          <dl>
            <dt>Any square</dt>
            <dd>
              A queen goes on any empty square: 64 choices, then 63, and so on. The same position
              turns up again and again, in another order.
            </dd>
            <dt>Next column</dt>
            <dd>Each column needs one queen, so fill them from the left: 8 choices each time.</dd>
            <dt>Safe rows</dt>
            <dd>
              The same, but never on an attacked square. For 8 queens, the whole tree shrinks from
              19 million states to 2,057.
            </dd>
            <dt>Complete</dt>
            <dd>
              Start from a full board instead, and move one queen at a time. Greedy search and A*
              judge a node by g, the moves so far, and h, a guess at those left: f = g + h. With
              costs on the squares they place queens too, and g is what has been paid.
            </dd>
          </dl>
        </div>
        <div>
          <h3>Reading the tree and the trace</h3>
          <p>
            Nodes wait in the <b>fringe</b>. A step selects one, which is then <b>explored</b>,
            tests it, and <b>generates</b> its successors. The strategy decides which is next.
          </p>
          <p>
            The tree has every board that the formulation allows. A node is as wide as the leaves
            below it, or where those are too many to count, as its siblings.
          </p>
          <pre>${sample}</pre>
          <p>
            Node 11 was selected. It has 2 queens (<code>2qs</code>): in row 7 of column 0, and in
            row 3 of column 1. The zeros after them only fill the line. Its first successor, node
            59, adds a queen in row 6. The any-square formulation lists each queen as
            <code>(column,row)</code>.
          </p>
        </div>
      </div>`;
  }
}
