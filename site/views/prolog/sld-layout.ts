import { stratify, tree as tidyTree } from "d3-hierarchy";
import type { FoldedTree, TreeNode } from "../../../wasm/src/folded-tree.ts";
import { shortCount, withCommas } from "../../base/numbers.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The point is the node's centre. */
export interface Placed extends Point {
  readonly node: TreeNode;
  readonly index: number;
  readonly depth: number;
  readonly text: string;
  readonly width: number;
  /** The tip of the triangle that stands for its folded subtree. */
  readonly fold: Point | undefined;
}

export interface Layout {
  /** In the order of the tree's nodes. */
  readonly nodes: readonly Placed[];
  readonly box: { x: number; y: number; width: number; height: number };
}

const longestGoals = 28;
/** Of the monospaced type that nodes are labelled in. */
const letterWidth = 8;
export const nodeHeight = 22;
const levelHeight = 48;

export function foldText({ hidden, hiddenGoals }: TreeNode): string {
  return shortCount(hidden) + (hiddenGoals > 0 ? ` ★${shortCount(hiddenGoals)}` : "");
}

function textOf(node: TreeNode): string {
  if (node.kind === "more") {
    return node.parent === null
      ? `${withCommas(node.hidden)} levels up`
      : `+${shortCount(node.hidden)}`;
  }
  const { label } = node;
  return label.length > longestGoals ? `${label.slice(0, longestGoals - 1)}…` : label;
}

interface Slot {
  readonly index: number;
  readonly parent: number | null;
  readonly width: number;
}

export function layOut(tree: FoldedTree): Layout {
  const sized = tree.nodes.map((node, index) => {
    const text = textOf(node);
    const width = Math.max(20, text.length * letterWidth + 9);
    return { node, index, parent: node.parent, text, width };
  });
  // A folded subtree takes a place on the level below, as a child would.
  const folds = sized
    .filter(({ node }) => node.hidden > 0 && node.kind !== "more")
    .map(({ node, index }, count) => ({
      index: sized.length + count,
      parent: index,
      width: Math.max(20, foldText(node).length * letterWidth),
    }));

  const root = stratify<Slot>()
    .id(({ index }) => String(index))
    .parentId(({ parent }) => parent?.toString())([...sized, ...folds]);
  const gap = 9;
  const points = tidyTree<Slot>()
    .nodeSize([1, levelHeight])
    .separation(
      (a, b) => (a.data.width + b.data.width) / 2 + gap * (a.parent === b.parent ? 1 : 2),
    )(root)
    .descendants()
    .sort((a, b) => a.data.index - b.data.index);

  // A proof is deep and its nodes are wide, so its latest branch runs straight down.
  const spine = [];
  for (let point = points[0]; point; point = point.children?.at(-1)) spine.push(point);
  for (const point of spine) point.x = Math.max(...spine.map(({ x }) => x));

  const nodes = sized.map(({ node, index, text, width }) => {
    const { x = 0, y = 0, depth = 0, children } = points[index] ?? {};
    const fold = children?.find(({ data }) => data.index >= sized.length);
    return { node, index, depth, text, width, x, y, fold };
  });
  const margin = 26;
  const left = Math.min(...points.map(({ x, data }) => x - data.width / 2)) - 12;
  const right = Math.max(...points.map(({ x, data }) => x + data.width / 2)) + 12;
  const bottom = Math.max(...points.map(({ y }) => y));
  return { nodes, box: { x: left, y: -margin, width: right - left, height: bottom + 2 * margin } };
}
