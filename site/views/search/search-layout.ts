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
  .solution button {
    min-height: 24px;
  }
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
    font-size: 1.15em;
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
