// For the page alone: see lib/replay/inspector.hpp.
import type { Budget, Progress } from "./run.ts";

export type Landmark = "node" | "solution" | "line";

export type NodeKind =
  | "explored"
  | "fringe"
  | "dead-end"
  | "cut-off"
  | "duplicate"
  | "goal"
  | "error"
  | "unreached"
  | "unreached-goal"
  | "pruned"
  | "more";

export interface Inspector {
  furthest(): Progress;
  moveTo(step: number): void;
  stepOf(landmark: Landmark, number: number): number | null;
  advanceToDeadEnd(budget: Budget): boolean;
}

export interface PseudocodeLine {
  readonly indent: number;
  readonly text: string;
  readonly ran: boolean;
  readonly ranLast: boolean;
}

/** What the algorithm makes of a student's pick for the next step. */
export interface PickVerdict {
  readonly isPossible: boolean;
  readonly isRight: boolean;
  readonly reason: string;
}

export interface Inspected<R, I = Inspector> {
  readonly run: R;
  readonly inspector: I;
}
