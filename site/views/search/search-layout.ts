import { css } from "lit";

export const searchLayout = css`
  /* As wide as a line of the trace. */
  .aside:has(~ .main > *) {
    flex: 0 0 min(29.3em + 1.6em * max(var(--n) - 8, 0), 42%);
  }
  .aside .board-room {
    flex: 1 1 24em;
    min-height: 9em;
  }
  .aside .tabbed {
    flex: 1 0 auto;
    min-height: 12.2em;
  }
  .aside .tabbed.summary {
    flex-grow: 0;
    max-height: 60%;
    min-height: 0;
  }
  .aside:not(:has(.tabbed)) .board-room {
    flex: 0 1 29.3em;
  }
  .aside.enlarged:has(~ .main > *) {
    flex-basis: min(18em, 25%);
  }
  .presents .aside:has(~ .main > *) {
    flex-basis: 33%;
  }
  .presents .aside .title {
    font-size: 1.4em;
  }
  .presents .aside .board-room {
    flex: 1;
  }
  .presents .aside .counts {
    font-size: 1.15em;
    line-height: 1.45;
  }
  .presents .aside dl {
    flex-direction: column;
  }
  .main > .counts {
    margin-top: -0.2em;
  }
  .scene:not(:has(.fills)) .main {
    gap: 0.6em;
  }
  ql-fringe {
    margin-top: 0.1em;
  }
  .further {
    display: grid;
    gap: 0.4em;
    align-content: start;
  }
  .depth {
    display: inline-block;
    margin-left: 0.5em;
  }
  .depth b,
  .solution code {
    color: var(--ql-text);
    font-weight: 500;
  }
  .costs {
    justify-content: space-between;
    text-align: left;
  }
  .caption button {
    flex: none;
    min-height: 24px;
  }
  .framed {
    padding: 0 0.3em;
    border: 1.5px solid var(--ql-accent);
    background: var(--ql-accent-wash);
    color: var(--ql-text);
    white-space: nowrap;
  }
  .overestimate {
    color: var(--ql-bad);
  }
`;
