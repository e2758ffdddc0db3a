// For the page alone: see lib/lab/prolog/prolog_inspector.hpp.
import type { Square } from "./board.ts";
import type { FoldedTree } from "./folded-tree.ts";
import type { Inspector } from "./inspector.ts";
import type { PrologFrame } from "./prolog.ts";

export interface PrologScene {
  readonly frame: PrologFrame;
  /** The squares that are in the domains of their columns. */
  readonly left: readonly Square[];
  /** Those that these domains lack. */
  readonly ruledOut: readonly Square[];
  /** Those that this step has taken from them. */
  readonly removed: readonly Square[];
  readonly removals: readonly { readonly constraint: string; readonly effect: string }[];
  readonly furtherRemovals: number;
  /** Such as "Q1 in 1..8". */
  readonly domains: readonly string[];
  readonly isSolution: boolean;
}

export interface ProgramTraits {
  readonly isAboutQueens: boolean;
  readonly readsInput: boolean;
  readonly usesChance: boolean;
  readonly couldSkipUnreadable: boolean;
}

export interface PrologDetails {
  /** The query with its goals in the opposite order. Null unless it reads as two or more. */
  reversedQuery(): string | null;
  tree(selected: number | null): FoldedTree;
  scene(step: number): PrologScene;
  traits(): ProgramTraits;
  /** For an answer that has been found. A wrong one is a board, and no solution. */
  answerLine(index: number, longest: number): { text: string; isWrong: boolean };
}

export interface PrologInspector extends Inspector, PrologDetails {}
