import { stratify, tree as tidyTree } from "d3-hierarchy";
import type { FoldedTree, TreeNode } from "../../../wasm/src/folded-tree.ts";
import { shortCount, withCommas } from "../../base/numbers.ts";
import { clamp } from "../../panels/viewport.ts";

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
  /** On the edge from its parent. */
  readonly edgeText: string;
  readonly width: number;
  /** The tip of the triangle that stands for its folded subtree. */
  readonly fold: Point | undefined;
}

export interface Layout {
  /** In the order of the tree's nodes. */
  readonly nodes: readonly Placed[];
  readonly box: { x: number; y: number; width: number; height: number };
}

/** So many letters of a text are shown, however crowded its level is. */
const leastLetters = 28;
const mostLetters = 100;
/** Of the monospaced type that nodes are labelled in. */
const letterWidth = 8;
export const nodeHeight = 22;
const levelHeight = 60;

export function foldText({ hidden, hiddenGoals }: TreeNode): string {
  return shortCount(hidden) + (hiddenGoals > 0 ? ` ★${shortCount(hiddenGoals)}` : "");
}

/** Between two goals or bindings, unless even the first is too long. */
function cut(text: string, letters: number): string {
  if (text.length <= letters) return text;
  const gap = text.lastIndexOf(", ", letters - 3);
  return `${text.slice(0, gap > 0 ? gap + 2 : letters - 1)}…`;
}

function textOf(node: TreeNode): string {
  if (node.kind === "more") {
    return node.parent === null
      ? `${withCommas(node.hidden)} levels up`
      : `+${shortCount(node.hidden)}`;
  }
  return node.label;
}

/**
 * The letters for each node. The latest branch runs down the middle, so the others of its level
 * share one half of the room.
 */
function lettersFor({ nodes }: FoldedTree, room: number): number[] {
  const levels: number[] = [];
  const counts: number[] = [];
  for (const { parent } of nodes) {
    const level = (levels[parent ?? -1] ?? -1) + 1;
    levels.push(level);
    counts[level] = (counts[level] ?? 0) + 1;
  }
  const share = (count = 1): number => Math.floor(room / letterWidth / (2 * count - 1)) - 5;
  return levels.map((level) => clamp(share(counts[level]), leastLetters, mostLetters));
}

export function widthOf(...texts: string[]): number {
  return Math.max(20, ...texts.map(({ length }) => length * letterWidth + 9));
}

interface Slot {
  readonly index: number;
  readonly parent: number | null;
  readonly width: number;
}

/** `room` is the width that shows without scrolling. */
export function layOut(tree: FoldedTree, room: number): Layout {
  const letters = lettersFor(tree, room);
  const sized = tree.nodes.map((node, index) => {
    const most = letters[index] ?? leastLetters;
    const text = cut(textOf(node), most);
    const edgeText = cut([node.edge, node.unifier].filter(Boolean).join(": "), most);
    return { node, index, parent: node.parent, text, edgeText, width: widthOf(text, edgeText) };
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

  const nodes = sized.map(({ node, index, text, edgeText }) => {
    const { x = 0, y = 0, depth = 0, children } = points[index] ?? {};
    const fold = children?.find(({ data }) => data.index >= sized.length);
    return { node, index, depth, text, edgeText, width: widthOf(text), x, y, fold };
  });
  const margin = 26;
  const left = Math.min(...points.map(({ x, data }) => x - data.width / 2)) - 12;
  const right = Math.max(...points.map(({ x, data }) => x + data.width / 2)) + 12;
  const bottom = Math.max(...points.map(({ y }) => y));
  return { nodes, box: { x: left, y: -margin, width: right - left, height: bottom + 2 * margin } };
}
