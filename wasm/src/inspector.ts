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
  | "more";

export interface Inspector {
  furthest(): Progress;
  moveTo(step: number): void;
  stepOf(landmark: Landmark, number: number): number | null;
  advanceToDeadEnd(budget: Budget): boolean;
}

export interface Inspected<R, I = Inspector> {
  readonly run: R;
  readonly inspector: I;
}
