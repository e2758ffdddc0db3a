import { css } from "lit";

export const codeLayout = css`
  .stage:not(:has(.lanes)) footer :is(ql-transport, ql-timeline) {
    display: none;
  }
  .desk:has(~ .main > *) {
    flex: 0 0 min(36em, 43%);
  }
  .desk ql-program-editor {
    flex: 3 1 0;
    min-height: 8em;
  }
  .desk .tabbed {
    flex: 0 1 auto;
    min-height: 6em;
    max-height: 45%;
  }
  .task {
    display: grid;
    gap: 0.7em;
    align-content: start;
    max-width: 40em;
  }
  .main > .task {
    padding-top: 0.2em;
    font-size: 1.05em;
  }
  .task h2 {
    font-size: 1.4em;
  }
  .tabbed .task h2 {
    display: none;
  }
  .task code {
    padding: 0 0.2em;
    border-radius: 0.25em;
    background: var(--ql-sunken);
  }
  pre {
    margin: 0;
    font-family: var(--ql-mono);
    font-size: 0.875em;
  }
  .status.right {
    background: var(--ql-good-wash);
    color: var(--ql-good);
  }
  .total {
    font-variant-numeric: tabular-nums;
  }
  .trial {
    justify-content: space-between;
  }
  .lanes {
    display: flex;
    gap: 1.4em;
  }
  .lane .title {
    font-size: 1.2em;
    overflow-wrap: anywhere;
  }
  .lane > .title {
    text-align: center;
  }
  .astray .title,
  .mistake {
    color: var(--ql-bad);
  }
  .sound .title {
    color: var(--ql-good);
  }
  .head ql-board {
    width: clamp(5em, var(--screen) * 0.2, 10em);
  }
  progress {
    width: 12em;
    margin-left: 0.6em;
    accent-color: var(--ql-accent);
    vertical-align: middle;
  }
  .run-program {
    min-width: 5.5em;
  }

  .narrow.stage:has(.fills) {
    min-height: 0 !important;
  }
  .narrow ql-program-editor {
    flex: none;
    height: 17em;
  }
  .narrow .lanes {
    gap: 0.8em;
  }
  .narrow .below:has(.fills) {
    height: 26em;
  }
  .narrow .head {
    flex-direction: column-reverse;
    gap: 0.3em;
    align-items: start;
  }
  .narrow .head ql-board {
    width: 8em;
  }
  .narrow .tabbed {
    flex: none;
  }
  .narrow:not(:has(.lanes)) .sentence {
    min-height: 2.5em;
  }
  .presents .desk:has(~ .main > *) {
    flex-basis: 36%;
  }
`;
