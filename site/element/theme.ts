import { css } from "lit";

const dark = css`
  --ql-page: #14161d;
  --ql-surface: #14161d;
  --ql-sunken: #1f222c;
  --ql-text: #e8e9ef;
  --ql-muted: #a6abbb;
  --ql-line: #333747;
  --ql-control-line: #737a90;
  --ql-accent: #a5b1ff;
  --ql-on-accent: #14161d;
  --ql-accent-wash: #2b3157;
  --ql-good: #7fdca6;
  --ql-good-wash: #173626;
  --ql-bad: #ff9d94;
  --ql-bad-wash: #43201f;
  --ql-warn: #f2c66d;
  --ql-warn-wash: #3b2f14;
  --ql-light-square: #4a5064;
  --ql-dark-square: #343949;
  --ql-queen: #f7f4ea;
  --ql-explored: #6f7fd0;
  --ql-waiting: #f6bb45;
  --ql-path: #e9ecff;
  --ql-goal: #22b68d;
  --ql-dead-end: #a8423a;
  --ql-unreached: #30343f;
  --second-series: #f08fd0;
  --third-series: #55c8e8;
  color-scheme: dark;
`;

/** The colours and type that every view inherits. A host's own rule for the element wins. */
export const theme = css`
  :host {
    --ql-page: #fcfbf8;
    --ql-surface: #fcfbf8;
    --ql-sunken: #f1efe9;
    --ql-text: #1d2130;
    --ql-muted: #596072;
    --ql-line: #e0ded7;
    --ql-control-line: #868b99;
    --ql-accent: #3d4fb5;
    --ql-on-accent: #fff;
    --ql-accent-wash: #e6e9fb;
    --ql-good: #17693f;
    --ql-good-wash: #dff3e6;
    --ql-bad: #b3261e;
    --ql-bad-wash: #fbe7e4;
    --ql-warn: #7a4d00;
    --ql-warn-wash: #fcefd2;
    --ql-light-square: #f4efe2;
    --ql-dark-square: #dcd3bd;
    --ql-queen: #1d2130;
    --ql-explored: #8e9ae0;
    --ql-waiting: #f6bb45;
    --ql-path: #222c7c;
    --ql-goal: #0b9170;
    --ql-dead-end: #ad3a32;
    --ql-unreached: #e3e0d8;
    /* For plots, where red and green would read as dead end and goal. */
    --second-series: #b0308a;
    --third-series: #0a84a8;
    --ql-font: system-ui, sans-serif;
    --ql-mono: ui-monospace, "Cascadia Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
    color-scheme: light;
  }
  :host([theme="dark" i]) {
    ${dark}
  }
  @media (prefers-color-scheme: dark) {
    :host(:not([theme="light" i])) {
      ${dark}
    }
  }

  /* Inherited styles cross into a shadow tree, and a slide's type is no fit for this. */
  .reset {
    all: initial;
    display: block;
    color-scheme: inherit;
    direction: ltr;
    visibility: inherit;
  }
  .frame {
    position: relative;
    outline: none;
    background: var(--ql-page);
    color: var(--ql-text);
    container-type: inline-size;
    font: var(--ql-font-size, 0.9375em) / 1.4 var(--ql-font);
  }
  /* For the back row: small print has 20 px at the least. */
  .frame.presents > * {
    font-size: max(23px, min(1.75vw, var(--ql-height, 100vh) * 0.031));
  }
  :host(:fullscreen) .reset {
    --ql-height: 100vh;
    height: 100%;
    background: var(--ql-page);
  }
`;
