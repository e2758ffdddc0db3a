import { css, html, LitElement, svg, type SVGTemplateResult, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { candidate, crossPath, shapeStyles, squarePath } from "./board-shapes.ts";

const meanings = {
  attacked: [
    "attacked",
    svg`<path class="wash" d=${squarePath(0, 0)} />
      <path class="cross" transform="translate(-75 -75) scale(2.5)" d=${crossPath(0, 0)} />`,
  ],
  successor: ["successor", candidate(0, 0, 0)],
  dropped: ["duplicate", candidate(0, 0, null)],
  attack: ["attack", svg`<path class="attack" transform="scale(2)" d="M5 45L45 5" />`],
} satisfies Record<string, [string, SVGTemplateResult]>;

export type Meaning = keyof typeof meanings;

@customElement("ql-board-legend")
export class BoardLegend extends LitElement {
  static override styles = [
    shapeStyles,
    css`
      :host {
        display: flex;
        flex-wrap: wrap;
        gap: 0.1em 1em;
        justify-content: center;
        color: var(--ql-muted);
        font-size: 0.85em;
      }
      svg {
        width: 1.2em;
        height: 1.2em;
        margin-right: 0.3em;
        vertical-align: -0.25em;
      }
      .ring {
        stroke-width: 10;
      }
    `,
  ];

  @property({ attribute: false }) shows: readonly Meaning[] = [];

  protected override render(): TemplateResult[] {
    return this.shows.map((meaning) => {
      const [words, shape] = meanings[meaning];
      return html`<span
        ><svg viewBox="0 0 100 100" aria-hidden="true">${shape}</svg>${words}</span
      >`;
    });
  }
}
