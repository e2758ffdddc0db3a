import { css, nothing, svg, type SVGTemplateResult } from "lit";
import type { NodeKind } from "../../../wasm/src/inspector.ts";
import { withCommas } from "../../base/numbers.ts";
import { foldText, type Layout, nodeHeight, type Placed, widthOf } from "./sld-layout.ts";

export const treeStyles = css`
  text {
    fill: var(--ql-text);
    font-family: var(--ql-mono);
    font-size: 13.2px;
    text-anchor: middle;
    dominant-baseline: central;
  }
  .edges,
  .fold path {
    fill: none;
    stroke: var(--ql-control-line);
    stroke-linejoin: round;
  }
  .edges.path {
    stroke: var(--ql-path);
    stroke-width: 2.5;
  }
  .fold path {
    fill: var(--ql-explored);
    stroke: none;
  }
  .fold text,
  text.on-edge {
    fill: var(--ql-muted);
  }
  .box {
    fill: var(--ql-surface);
  }
  .tint {
    fill: var(--fill, var(--ql-unreached));
    fill-opacity: 0.25;
    stroke: var(--fill, none);
    stroke-width: 1.5;
  }
  .error {
    --fill: var(--ql-dead-end);
  }
  .sign {
    fill: none;
    stroke: var(--fill);
    stroke-width: 2;
    stroke-linecap: round;
  }
  .goal .sign {
    fill: var(--fill);
    stroke: none;
  }
  .halo {
    fill: none;
    stroke: var(--ql-path);
    stroke-width: 2.5;
  }
`;

/** Under a node, so that no kind is told by its colour alone. */
const signs: Partial<Record<NodeKind, string>> = {
  "dead-end": "M-3.5 -3.5l7 7m0-7l-7 7",
  goal: "M0 -6.5l1.9 4.3 4.6.4-3.5 3.1 1 4.6-4-2.4-4 2.4 1-4.6-3.5-3.1 4.6-.4z",
  error: "M0 -4v4m0 4v.1",
};

export function edgePath({ nodes }: Layout, wanted: (placed: Placed) => boolean): string {
  const edge = ({ node, x, y }: Placed): string => {
    const above = nodes[node.parent ?? -1];
    return above ? `M${above.x} ${above.y + nodeHeight / 2}L${x} ${y - nodeHeight / 2}` : "";
  };
  return nodes.filter(wanted).map(edge).join("");
}

export function describe({ node }: Placed): string {
  const { kind, number, hidden, hiddenGoals, label, edge, unifier, parent } = node;
  if (kind === "more")
    return `${withCommas(hidden)} more ${parent === null ? "levels" : "siblings"}`;
  const below = `${withCommas(hidden)} nodes below, of which ${withCommas(hiddenGoals)} are goals`;
  return [
    number !== null && `Call ${number}`,
    label,
    edge && `by ${edge}`,
    unifier && `with ${unifier}`,
    kind.replace("-", " "),
    hidden > 0 && below,
  ]
    .filter(Boolean)
    .join(", ");
}

/** Around (0, 0). */
export function nodeShape(
  { node, text, edgeText, width, fold, y }: Placed,
  isFocus: boolean,
): unknown {
  const half = nodeHeight / 2;
  const base = Math.min((fold?.y ?? 0) - y - 6, half + 22);
  const box = (kind: string, grown = 0): SVGTemplateResult =>
    svg`<rect class=${kind} x=${-width / 2 - grown} y=${-half - grown} width=${width + 2 * grown} height=${nodeHeight + 2 * grown} rx=${4 + grown} />`;
  const sign = signs[node.kind];
  return [
    fold &&
      svg`<g class="fold"><path d="M0 ${half}L9 ${base}H-9z" /><text y=${base + 9}>${foldText(node)}</text></g>`,
    isFocus ? box("halo", 3.5) : nothing,
    box("box"),
    box("tint"),
    sign && svg`<path class="sign" transform="translate(0 ${half + 10})" d=${sign} />`,
    svg`<text>${text}</text>`,
    edgeText &&
      svg`<g transform="translate(0 ${-half - 17})">
        <rect class="box" x=${-widthOf(edgeText) / 2} y="-8" width=${widthOf(edgeText)} height="16" />
        <text class="on-edge">${edgeText}</text>
      </g>`,
  ];
}
