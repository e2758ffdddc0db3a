import { css } from "lit";

/** The colours and type that every view inherits. */
export const theme = css`
  :host {
    --ql-surface: #fff;
    --ql-sunken: #f3f2ee;
    --ql-text: #1d2130;
    --ql-muted: #596072;
    --ql-line: #dddcd6;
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
    --ql-dark-square: #d5ccb6;
    --ql-queen: #1d2130;
    --ql-mono: ui-monospace, "Cascadia Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;

    color: var(--ql-text);
    color-scheme: light dark;
    font:
      0.9375rem / 1.4 system-ui,
      sans-serif;
    text-align: start;
  }

  @media (prefers-color-scheme: dark) {
    :host {
      --ql-surface: #1d202a;
      --ql-sunken: #171921;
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
    }
  }
`;
