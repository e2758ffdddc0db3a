// For the page alone: see lib/replay/tree_folder.hpp.
import type { NodeKind } from "./inspector.ts";

export interface TreeNode {
  readonly kind: NodeKind;
  /** What selects it. */
  readonly key: number;
  readonly number: number | null;
  /** An earlier index. */
  readonly parent: number | null;
  readonly hidden: number;
  readonly hiddenGoals: number;
  readonly onPath: boolean;
  readonly label: string;
  readonly edge: string;
  readonly unifier: string;
}

export interface FoldedTree {
  readonly nodes: readonly TreeNode[];
  readonly focus: number | null;
  /** Before folding. */
  readonly size: number;
  readonly note: string;
}
