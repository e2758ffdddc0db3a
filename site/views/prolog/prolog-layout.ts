import { css } from "lit";

export const prologLayout = css`
  .asking {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35em 0.4em;
    align-items: center;
  }
  .asking > :is(.pill, span) {
    font-size: 1.1em;
  }
  .asking .pill {
    max-width: 15em;
  }
  .asking > label {
    display: flex;
    flex: 99 1 16em;
    gap: 0.4em;
    align-items: center;
    margin-left: 0.6em;
  }
  .asking button {
    flex: auto;
  }
  .query {
    flex: 1;
    min-width: 0;
    font-family: var(--ql-mono) !important;
  }
  .query[aria-invalid="true"] {
    border-color: var(--ql-bad);
    outline-color: var(--ql-bad);
  }
  .scene:not(.below) > .program {
    flex: 1.3 1 0;
  }
  .origin button {
    flex: none;
  }
  .origin p {
    flex: 1 1 9em;
  }
  ql-program-editor.fills {
    min-height: 5em;
  }
  .problem {
    display: block;
    flex: none;
    min-height: 24px;
    padding: 0.3em 0.6em;
    border: 0;
    background: var(--ql-warn-wash);
    color: var(--ql-warn);
    font-size: 0.875em;
    font-weight: 400;
    line-height: 1.25;
    overflow-wrap: anywhere;
    text-align: left;
  }
  .problem.error {
    background: var(--ql-bad-wash);
    color: var(--ql-bad);
  }
  .skip {
    flex: none;
    align-self: start;
  }
  .feeding,
  .feeding label {
    display: flex;
    gap: 0.5em;
    align-items: center;
  }
  .feeding .input {
    flex: 1;
  }
  .feeding input {
    flex: auto;
    width: 5em;
    font-family: var(--ql-mono);
  }
  .no-board {
    align-content: center;
    text-align: center;
  }
  .middle {
    flex: 0.85 1 0;
  }
  .middle:has(ql-sld-tree) {
    flex-grow: 1.5;
  }
  .middle > .board {
    flex-grow: 1.35;
  }
  .middle > .tree {
    flex-grow: 2;
  }
  .results {
    flex: 1.67 1 0;
    gap: 0.6em;
  }
  .results > .trace {
    flex-grow: 1.1;
  }
  .sentence .goal {
    display: inline-block;
    max-width: 100%;
    margin-right: 0.4em;
    overflow: hidden;
    text-overflow: ellipsis;
    vertical-align: bottom;
    white-space: nowrap;
  }
  .sentence .error {
    display: block;
    padding: 0.2em 0.5em;
    font-size: 0.91em;
  }
  .sentence .problem {
    width: 100%;
    margin: 0;
  }
  .sentence .error code {
    font-size: 0.9em;
  }
  .spy {
    flex: 1 1 6em;
    min-width: 0;
    margin-left: 0.6em;
    font-size: 0.875em;
  }
  .spy:is(input) {
    min-height: 2em;
    border-color: var(--ql-line);
  }
  .output {
    flex: 1 1 0;
    margin: 0;
    font-family: var(--ql-mono);
    font-size: 0.875em;
  }
  .counts {
    font-size: 1em;
    line-height: 1.4;
  }
  .counts dt {
    text-transform: none;
  }
  .counts dd {
    font-size: 0.93em;
  }
  .counts,
  .counts dl {
    gap: 0 0.8em;
  }
  .narrow .asking > label {
    margin-left: 0;
  }
  .narrow .asking > :is(.pill, span) {
    font-size: 1em;
  }
  .presents .above > .program {
    flex-grow: 1.25;
  }
  .presents .above > .middle {
    flex-grow: 1;
  }
`;
