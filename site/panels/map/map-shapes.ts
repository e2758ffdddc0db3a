import { css, nothing, svg, type SVGTemplateResult } from "lit";
import type { NodeKind } from "../../../wasm/src/inspector.ts";
import type { MapNode, MapPlace, TreeMap } from "../../../wasm/src/tree-map.ts";
import { littleBoard } from "../board-shapes.ts";

/** A map, and the room that it is drawn in. All lengths are in pixels. */
export interface Canvas {
  readonly map: TreeMap;
  readonly n: number;
  readonly width: number;
  readonly levelHeight: number;
  readonly type: number;
  /** Bands show no boards. */
  readonly isPlain: boolean;
}

export const mapStyles = css`
  text {
    fill: var(--ql-text);
  }
  .depths text,
  .limit text {
    fill: var(--ql-muted);
  }
  .limit text,
  .above {
    stroke: var(--ql-surface);
    stroke-linejoin: round;
    stroke-width: 0.45em;
    paint-order: stroke;
  }
  /* So that a stretch of many nodes is not taken for one. */
  .crowds {
    stroke: var(--ql-surface);
    stroke-dasharray: 1 2;
    opacity: 0.45;
  }
  .end {
    text-anchor: end;
  }
  .start {
    text-anchor: start;
  }
  .limit path,
  .edge {
    fill: none;
    stroke: var(--ql-control-line);
    stroke-width: 1.5;
  }
  .limit path {
    stroke-dasharray: 6 4;
  }
  .edge.unreached {
    stroke: var(--ql-line);
  }
  .edge.path {
    stroke: var(--ql-path);
    stroke-width: 3.5;
  }
  .current,
  .chosen {
    fill: none;
    stroke: var(--ql-path);
    stroke-width: 2.5;
  }
  .chosen {
    stroke: var(--ql-accent);
    stroke-dasharray: 5 3;
  }
  .chosen.under {
    stroke: var(--ql-surface);
    stroke-width: 5;
    stroke-dasharray: none;
  }
  /* These fills are light, or dark, in every theme. */
  :is(.on-fringe, .on-explored) {
    fill: #14161d;
  }
  :is(.on-dead-end, .on-goal) {
    fill: #fff;
  }
  .on-path {
    fill: var(--ql-surface);
  }
  text.dead-end {
    fill: var(--ql-bad);
  }
  text.goal {
    fill: var(--ql-good);
  }
  .node text {
    font-weight: 600;
  }
  .node.reached {
    animation: arrive var(--beat, 0s) ease-out;
  }
  @keyframes arrive {
    from {
      opacity: 0.2;
      translate: 0 -0.6em;
    }
  }
`;

/** So that no kind is told by its colour alone. */
const captions: Partial<Record<NodeKind, [words: string, sign: string]>> = {
  "dead-end": ["dead end", "✕"],
  goal: ["solution", "★"],
  "cut-off": ["cut off", "⊥"],
  duplicate: ["duplicate", "="],
};

export function isReached({ kind }: MapNode): boolean {
  return !["unreached", "unreached-goal", "pruned"].includes(kind);
}

function rounded(x: number, y: number, width: number, height: number, most: number): string {
  const r = width > 3 * most ? most : 0;
  if (r === 0) return `M${x} ${y}h${width}v${height}h${-width}z`;
  const [across, down] = [width - 2 * r, height - 2 * r];
  return `M${x + r} ${y}h${across}q${r} 0 ${r} ${r}v${down}q0 ${r} ${-r} ${r}h${-across}q${-r} 0 ${-r} ${-r}v${-down}q0 ${-r} ${r} ${-r}z`;
}

function chosenMark(outline: string): SVGTemplateResult {
  return svg`<path class="chosen under" d=${outline} /><path class="chosen" d=${outline} />`;
}

/** A band for each depth. `end` is the kind of the path's last node, if that is in view. */
export function bands(canvas: Canvas, end: NodeKind | undefined, chosen?: MapPlace): unknown {
  const { map, levelHeight, width } = canvas;
  const height = Math.max(1, Math.floor(levelHeight) - (levelHeight > 14 ? 3 : 1));
  const band = (level: number, left: number, right: number): string =>
    rounded(left, Math.round(level * levelHeight), right - left, height, height > 12 ? 3 : 0);
  const wideEnough = ({ level, left, right }: MapPlace, least: number): string => {
    if (right - left >= least) return band(level, Math.round(left), Math.round(right) - 1);
    const from = Math.max(0, Math.min(Math.round((left + right - least) / 2), width - least));
    return band(level, from, from + least);
  };
  let crowds = "";
  const stretches = Object.entries(map.bands).map(([kind, numbers]) => {
    let path = "";
    for (let at = 0; at < numbers.length; at += 4) {
      const [level = 0, left = 0, right = 0, isCrowd] = numbers.subarray(at, at + 4);
      const top = Math.round(level * levelHeight);
      path += isCrowd ? rounded(left, top, right - left, height, 0) : band(level, left, right);
      if (isCrowd && right - left > 3) crowds += `M${left + 2} ${top + height / 2}H${right - 1}`;
    }
    return svg`<path class="tile ${kind}" d=${path} />`;
  });
  const thinnest = Math.round(canvas.type / 3);
  const last = end === "goal" || end === "dead-end" ? map.path.at(-1) : undefined;
  const way = map.path.filter((place) => place !== last);
  return [
    stretches,
    svg`<path class="crowds" stroke-width=${height} d=${crowds} />`,
    svg`<path class="tile path" d=${way.map((place) => wideEnough(place, thinnest)).join("")} />`,
    last &&
      svg`<path class="tile ${end}" d=${wideEnough(last, 2 * thinnest)} />
      <path class="current" d=${wideEnough(last, 2 * thinnest)} />`,
    nodesInBands(canvas, height),
    chosen && chosenMark(wideEnough(chosen, 2 * thinnest)),
  ];
}

/** The nodes that have the room show their boards or captions, as more and more do on zooming in. */
function nodesInBands({ map, n, levelHeight, type, isPlain }: Canvas, height: number): unknown {
  return map.nodes
    .filter(isReached)
    .map(({ place: { level, left, right }, kind, queens, caption }) => {
      const side = Math.min(height, right - left) - 9;
      const [x, y] = [(left + right - 1) / 2, level * levelHeight + height / 2];
      if (caption && height >= type && right - left > 0.65 * type * caption.length + 4) {
        const ground = map.path[level]?.left === left && kind === "explored" ? "path" : kind;
        return svg`<text class="on-${ground}" x=${x} y=${y}>${caption}</text>`;
      }
      if (isPlain || side < Math.max(26, 4.5 * n)) return nothing;
      return svg`<g transform="translate(${x - side / 2} ${y - side / 2})">${littleBoard(n, queens, side)}</g>`;
    });
}

export function depthLabels({ map, levelHeight, type }: Canvas, x: number): SVGTemplateResult {
  const every = Math.ceil((1.2 * type) / levelHeight);
  const levels = Array.from({ length: map.levels }, (_, level) => level);
  return svg`<g class="depths"><title>Depth</title>${levels
    .filter((level) => level % every === 0)
    .map((level) => svg`<text x=${x} y=${(level + 0.5) * levelHeight}>${map.depth + level}</text>`)}
  </g>`;
}

export function limitLine({ map, levelHeight, width, type }: Canvas): unknown {
  const level = (map.depthLimit ?? Infinity) - map.depth + 1;
  if (level < 1 || level >= map.levels) return nothing;
  const y = Math.round(level * levelHeight) - 1.5;
  return svg`<g class="limit"><path d="M0 ${y}H${width}" />
    <text class="end" x=${width} y=${y + 0.8 * type}>${width > 30 * type ? "depth " : ""}limit ${map.depthLimit}</text></g>`;
}

/** Each node as a little board, joined to its parent. `shows` picks those that are drawn. */
export function boards(
  { map, n, levelHeight, type }: Canvas,
  shows: (node: MapNode) => boolean,
  withIds: boolean,
  chosen?: MapPlace,
): unknown {
  const room = Math.min(...map.nodes.map(({ place }) => place.right - place.left));
  const side = Math.min(room - 6, levelHeight - 1.5 * type - 6, 7 * type);
  const widthOf = (name: string): number => 0.7 * type * name.length + 6;
  // All ids of a tree stand in the same place, or one would be taken for its neighbour's.
  const longest = map.nodes
    .slice(1)
    .map(({ id, caption }) => caption || String(id ?? ""))
    .reduce((one, other) => (other.length > one.length ? other : one), "10");
  const areBeside = (room - side) / 2 > widthOf(longest);
  const rim = Math.max(3, side / 14);
  const corner = ({ level, left, right }: MapPlace): [number, number] => [
    (left + right - side) / 2,
    level * levelHeight + 4,
  ];
  const isAt = (place: MapPlace | undefined, { place: own }: MapNode): boolean =>
    place?.level === own.level && place.left === own.left;
  const isOnPath = (node: MapNode): boolean => isAt(map.path[node.place.level], node);
  const ring = (place: MapPlace): string => {
    const [x, y] = corner(place);
    return rounded(x - 3, y - 3, side + 6, side + 6, rim + 4);
  };

  const edge = (node: MapNode): unknown => {
    const parent = map.nodes[node.parent ?? -1];
    if (!parent) return nothing;
    const [[x1, y1], [x2, y2]] = [corner(parent.place), corner(node.place)];
    const [half, middle] = [side / 2, (y1 + side + y2) / 2];
    const kind = isOnPath(node) ? "path" : isReached(node) ? "" : "unreached";
    return svg`<path class="edge ${kind}"
      d="M${x1 + half} ${y1 + side}C${x1 + half} ${middle} ${x2 + half} ${middle} ${x2 + half} ${y2}" />`;
  };

  const shape = (node: MapNode): SVGTemplateResult => {
    const { kind, place, id, queens, caption } = node;
    const [x, y] = corner(place);
    const fill = isOnPath(node) && kind === "explored" ? "path" : kind;
    const tile = svg`<path class="tile ${fill}" d=${rounded(x, y, side, side, rim + 2)} />`;
    if (!isReached(node)) return svg`<g class="node">${tile}</g>`;
    const width = place.right - place.left;
    // A node's priority says more than its id.
    const name = withIds ? caption || String(id ?? "") : "";
    const isBeside = areBeside || place.level === 0;
    const isAbove = !isBeside && width > widthOf(name);
    const [words, sign] = captions[kind] ?? [];
    return svg`<g class="node reached" data-id=${id ?? nothing}>${tile}
      <g transform="translate(${x + rim} ${y + rim})">${littleBoard(n, queens, side - 2 * rim)}</g>
      ${isBeside ? svg`<text class="start" x=${x + side + 6} y=${y + side / 2}>${name}</text>` : nothing}
      ${isAbove ? svg`<text class="above" x=${x + side / 2} y=${y - 0.5 * type - 3}>${name}</text>` : nothing}
      ${words && svg`<text class=${kind} x=${x + side / 2} y=${y + side + 0.85 * type}>${width > 5.6 * type ? words : sign}</text>`}
    </g>`;
  };

  const last = map.path.at(-1);
  return [
    map.nodes.map((node) => (shows(node) ? edge(node) : nothing)),
    map.nodes.map((node) => (shows(node) ? shape(node) : nothing)),
    last && svg`<path class="current" d=${ring(last)} />`,
    chosen && chosenMark(ring(chosen)),
  ];
}
