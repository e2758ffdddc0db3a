import { css } from "lit";

/** The one meaning of each colour. A shape of one of these classes takes its `--fill`. */
export const kindStyles = css`
  .explored,
  .cut-off {
    --fill: var(--ql-explored);
  }
  .fringe {
    --fill: var(--ql-waiting);
  }
  .path {
    --fill: var(--ql-path);
  }
  .goal,
  .unreached-goal {
    --fill: var(--ql-goal);
  }
  .dead-end {
    --fill: var(--ql-dead-end);
  }
  .unreached {
    --fill: var(--ql-unreached);
  }
  /* A ghost of what a search without inference explores. */
  .pruned {
    --fill: color-mix(in srgb, var(--ql-explored) 20%, var(--ql-surface));
  }
  .duplicate {
    --fill: var(--ql-control-line);
  }
  .tile {
    fill: var(--fill);
  }
  .tile.pruned {
    stroke: var(--ql-explored);
    stroke-dasharray: 2 2;
  }
  .swatch.pruned::before {
    outline: 1px dashed var(--ql-explored);
    outline-offset: -1px;
  }
  .tile.unreached-goal {
    opacity: 0.35;
  }
  .swatch::before {
    display: inline-block;
    width: 0.8em;
    height: 0.8em;
    margin-right: 0.35em;
    border-radius: 0.2em;
    background: var(--fill);
    vertical-align: -0.05em;
    content: "";
    forced-color-adjust: none;
  }
`;
