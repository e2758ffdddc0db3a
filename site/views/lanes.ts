import { css, html, nothing, type TemplateResult } from "lit";
import type { Session } from "../session/session.ts";

/** One of the runs that stand side by side. */
export interface LaneContent {
  readonly label: string;
  readonly hasWon: boolean;
  readonly board: unknown;
  readonly figures: unknown;
  readonly picture: unknown;
}

export function laneSection(
  session: Session,
  { label, hasWon, board, figures, picture }: LaneContent,
): TemplateResult {
  return html`<section class="lane column ${hasWon ? "won" : ""}" aria-label=${label}>
    <div class="head">
      ${session.shows("board") ? board : nothing}
      <div>
        <h2 class="title">${label}</h2>
        ${session.shows("summary") ? html`<div class="counts"><dl>${figures}</dl></div>` : nothing}
      </div>
    </div>
    ${picture}
  </section>`;
}

export const laneStyles = css`
  .head {
    display: flex;
    flex: none;
    gap: 1em;
    align-items: center;
  }
  .head ql-board {
    flex: none;
    width: clamp(5em, var(--screen) * 0.21, 11em);
  }
  .head .title {
    font-size: 1.4em;
    line-height: 1.15;
  }
  .won .title::after {
    color: var(--ql-good);
    content: " ★" / "";
  }
  .won .title {
    color: var(--ql-good);
  }
  .head dl {
    flex-direction: column;
    margin-top: 0.2em;
    line-height: 1.4em;
  }
  .presents .head .title {
    font-size: 1.6em;
  }
  .presents:has(.lane ~ .lane ~ .lane) .head .title {
    font-size: 1.1em;
  }
  .narrow .lane {
    flex: 1 1 0;
    min-height: 11em;
  }
  .narrow .head .counts {
    flex-direction: column;
  }
  .narrow .head ql-board {
    width: 4.6em;
  }
  .narrow .head .title {
    font-size: 1.1em;
  }
  .narrow .lane ql-fringe {
    display: none;
  }
`;

/** For the key to a tree's colours. */
export const legendStyles = css`
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
  }
  /* As many keys as have room on the line. */
  .counts .legend {
    flex: 1 1 0;
    min-width: 0;
    height: 2em;
    margin-left: -1em;
    overflow: hidden;
    line-height: 2em;
  }
  :not(.counts) > .legend > :first-child {
    display: none;
  }
  .main > .legend {
    justify-content: end;
  }
  .twofold::before {
    background: linear-gradient(
      135deg,
      color-mix(in srgb, var(--fill) 35%, transparent) 50%,
      var(--fill) 0
    );
  }
  .counts .legend span {
    height: 2em;
  }
  .counts:has(.legend) dl {
    flex: 0 1 auto;
  }
`;
