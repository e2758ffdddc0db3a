import { css } from "lit";

export const layout = css`
  .layout {
    --height: 44em;
    display: grid;
    grid-template: "stage" "program" "results" "guide" / minmax(0, 1fr);
    gap: 0.75em;
  }
  @container (min-width: 46em) {
    .layout {
      grid-template: "program stage" "results results" "guide guide" / minmax(0, 1fr) minmax(
          0,
          1fr
        );
    }
  }
  @container (min-width: 70em) {
    .layout {
      --height: clamp(38em, 100vh - 4.4em, 62em);
      grid-template:
        "program stage results" "guide guide guide" / minmax(0, 1.06fr) minmax(0, 1fr)
        minmax(0, 1fr);
    }
    .stage {
      min-height: var(--height);
    }
  }
  .program,
  .stage,
  .trace {
    display: flex;
    flex-direction: column;
    gap: 0.5em;
  }
  .program {
    grid-area: program;
  }
  .program select {
    flex: 1;
    min-width: 0;
  }
  .program label {
    display: flex;
    gap: 0.35em;
    align-items: center;
    font-weight: 600;
  }
  .program input {
    width: 3em;
    font-weight: 400;
  }
  ql-program-editor {
    flex: 1 0 24em;
  }
  .problems {
    display: grid;
    gap: 0.25em;
    max-height: 9em;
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
  .stage {
    grid-area: stage;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375em;
    align-items: center;
  }
  .row button {
    flex: auto;
    padding: 0 0.45em;
  }
  .query {
    flex: 1;
    min-width: 0;
    font-family: var(--ql-mono) !important;
  }
  ql-board {
    align-self: center;
    width: min(100%, var(--height) - 17.6em);
  }
  .sentence {
    min-height: 4.2em;
    overflow-wrap: anywhere;
  }
  .sentence code {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .sentence.error {
    font-size: 0.93em;
  }
  .results {
    display: grid;
    grid-area: results;
    grid-template: 11.5em 17em minmax(14em, 1fr) / minmax(0, 1fr);
    gap: 0.75em;
  }
  .results .card {
    padding-block: 0.6em;
  }
  @container (min-width: 70em) {
    .results {
      grid-template-rows: minmax(0, 0.85fr) minmax(0, 1.15fr) minmax(0, 1fr);
      contain: size;
    }
  }
  .trace {
    gap: 0.35em;
  }
  .trace input {
    min-height: 2em;
    font-size: 0.875em;
  }
  ql-trace-window {
    flex: 1;
  }
  ql-prolog-guide {
    grid-area: guide;
  }
`;
