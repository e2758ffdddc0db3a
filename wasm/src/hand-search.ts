// For the page alone: see lib/lab/search/hand_search.hpp.
import createModule from "../generated/search.js";
import type { BoardMarks, Square } from "./board.ts";
import type { NodeKind } from "./inspector.ts";
import { instantiate } from "./module.ts";
import { type Refusal, refused, type Result, succeeded } from "./result.ts";
import type { MapView, TreeMap } from "./tree-map.ts";

export interface HandTurn {
  readonly board: BoardMarks;
  readonly nextColumn: number | null;
  /** The safe squares of that column, each with what has come of it. */
  readonly options: readonly { readonly square: Square; readonly kind: NodeKind }[];
  readonly isStuck: boolean;
  readonly isSolved: boolean;
  readonly tried: number;
  /** As the setting of that name has them. */
  readonly picks: string;
  readonly sentence: string;
}

export interface HandSearch {
  chooseByHand(column: number, row: number): void;
  returnByHand(id: number): void;
  handTurn(): HandTurn;
  handMap(view: MapView): TreeMap;
  handIdAt(view: MapView, level: number, x: number): number;
}

export async function startByHand(
  code: WebAssembly.Module,
  n: number,
  picks: string,
): Promise<Result<HandSearch>> {
  const game = (await instantiate(createModule, code)) as HandSearch & {
    startByHand(n: number, picks: string): Refusal | null;
  };
  const error = game.startByHand(n, picks);
  return error ? refused(error) : succeeded(game);
}
