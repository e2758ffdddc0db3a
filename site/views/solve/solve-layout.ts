import { css } from "lit";

export const solveLayout = css`
  .aside:has(~ .main > *) {
    flex: 0 0 min(37%, var(--screen) - 9em);
  }
  .presents .aside:has(~ .main > *) {
    flex-basis: 40%;
  }
  .presents .aside .title {
    font-size: 1.3em;
  }
  .aside .caption {
    align-items: start;
    min-height: 2.6em;
  }
  .main > .counts {
    margin-top: -0.2em;
  }
  .pair {
    display: flex;
    flex: 1 1 0;
    gap: 1.4em;
    min-height: 0;
  }
  .pair:not(:has(*)) {
    display: none;
  }
  /* Room for the longest algorithm. */
  :is(.fills, ql-arc-queue, .pair) + .pair.texts {
    flex: 0 1 calc(2.3em + var(--lines) * 1.35em);
  }
  .presents .pair:has(.solutions) {
    flex-grow: 0.55;
  }
  .board-room > ql-large-board {
    width: min(100cqw, 100cqh - 2.9em);
  }
  ql-line-plot {
    --plot-height: 4em;
    overflow: auto;
  }
  .runs {
    flex: none;
    gap: 0.2em;
  }
  .runs button {
    align-self: start;
  }
  .lanes {
    display: flex;
    flex: 1;
    gap: inherit;
    min-height: 0;
  }
  .race {
    gap: inherit;
  }
  .race > .legend {
    justify-content: center;
    margin-top: -1em;
  }
`;
