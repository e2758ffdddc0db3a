import { css } from "lit";

export const prologLayout = css`
  :host {
    --row: clamp(32em, var(--ql-height, 100vh) - 10.8em, 62em);
  }
  .program,
  .middle,
  .results {
    flex: 1 1 22em;
  }
  .program select {
    flex: 1;
    min-width: 0;
  }
  .program .heading label {
    display: flex;
    gap: 0.35em;
    align-items: center;
    font-weight: 600;
  }
  .program .heading input {
    width: 3em;
    font-weight: 400;
  }
  .origin p {
    flex: 1 1 9em;
  }
  .origin button {
    flex: none;
  }
  ql-program-editor {
    flex: 1 0 20em;
  }
  .problems {
    display: grid;
    flex: none;
    gap: 0.25em;
    max-height: 7em;
    overflow: auto;
  }
  .problems button {
    display: block;
    min-height: 24px;
    padding: 0.3em 0.6em;
    border: 0;
    background: var(--ql-warn-wash);
    color: var(--ql-warn);
    font-size: 0.85em;
    font-weight: 400;
    overflow-wrap: anywhere;
    text-align: left;
  }
  .problems button.error {
    background: var(--ql-bad-wash);
    color: var(--ql-bad);
  }
  .program .buttons button {
    flex: auto;
    padding: 0 0.3em;
    font-size: 0.95em;
  }
  .query {
    flex: 1;
    min-width: 0;
    font-family: var(--ql-mono) !important;
  }
  .stage ql-board {
    width: min(100%, var(--row) - 4.2em);
    margin: auto 0;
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
  }
  .results .card {
    padding-block: 0.5em;
  }
  ql-answers-panel {
    flex: 0.85 1 11em;
  }
  ql-proof-panel {
    flex: 1.1 1 auto;
    height: 16em;
  }
  .trace {
    flex: 1.15 1 auto;
    gap: 0.3em;
  }
  .trace input {
    min-height: 2em;
    font-size: 0.875em;
  }
  @container (min-width: 70em) {
    .main {
      flex-wrap: nowrap;
      height: var(--row);
    }
    ql-program-editor {
      flex-basis: 5em;
    }
    .results .card {
      flex-basis: 0;
      height: auto;
      min-height: 0;
    }
    .sentence .goal {
      max-width: 50%;
    }
  }
`;
