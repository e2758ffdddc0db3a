// For the page alone.
import createModule from "../generated/board.js";
import type { BoardMarks, Square } from "./board.ts";
import { instantiate } from "./module.ts";
import type { Result } from "./result.ts";

export interface Examined {
  readonly n: number;
  /** Null for a board that is too large to draw. */
  readonly board: BoardMarks | null;
  readonly attackingPairs: number;
  readonly solution: boolean;
  readonly verdict: string;
  /** What the reader had to assume. */
  readonly note: string;
}

export interface Written {
  readonly notation: { readonly value: string; readonly label: string };
  readonly text: Result<string>;
}

export interface Positions {
  examine(queens: readonly Square[], n: number): Examined;
  /** What is negative is left to the text. */
  read(text: string, n: number, base: number): Result<Examined>;
  /** In every notation. */
  write(queens: readonly Square[], n: number): Written[];
  /** For each, sorted: its n rows, its family under symmetry, and that family's size. */
  solutions(n: number): Int32Array;
}

export async function loadPositions(code: WebAssembly.Module): Promise<Positions> {
  return (await instantiate(createModule, code)) as Positions;
}
