// What shows a whole run: the tree of a constraint search, and the costs of a local one.
import { html, nothing, type TemplateResult } from "lit";
import type { SolveFrame } from "../../../wasm/src/solve.ts";
import { counted, withCommas } from "../../base/numbers.ts";
import "../../panels/line-plot.ts";
import { isLocal } from "../../session/engines/solve-client.ts";
import type { SolveLane, SolveSnapshot } from "../../session/engines/solve-worker.ts";
import { labelIn } from "../../session/versus.ts";
import { laneMap } from "../lane-map.ts";
import { laneSection } from "../lanes.ts";
import { sceneBoard } from "./solve-board.ts";
import { solveFigures } from "./solve-counts.ts";
import type { SolveSession } from "./solve-session.ts";

export function solveMap(
  session: SolveSession,
  snapshot: SolveSnapshot,
  index: number,
  isPlain: boolean,
): TemplateResult {
  const { settings, frame, scene } = snapshot.lanes[index] ?? snapshot.lanes[0];
  return laneMap(session, {
    index,
    isPlain,
    label: `Tree of ${labelIn(session.field, settings.method)}`,
    n: frame.board.n,
    landmarks: {
      currentKind: scene.kind,
      selectedDepth: snapshot.selected === null ? undefined : snapshot.scene.depth,
    },
  });
}

/** On the same scales as the `others`. */
export function costPlot(
  { costs }: SolveFrame,
  name = "Cost over time",
  others: readonly SolveFrame[] = [],
): TemplateResult {
  const all = others.flatMap((frame) => frame.costs);
  return html`<ql-line-plot
    class="fills"
    linear
    name=${name}
    across="Step"
    .reach=${[Math.max(0, ...all.map(({ step }) => step)), Math.max(0, ...all.map(({ cost }) => cost))]}
    .xs=${costs.map(({ step }) => step)}
    .series=${[{ label: "Cost", colour: "--ql-path", dash: [], values: costs.map(({ cost }) => cost) }]}
  ></ql-line-plot>`;
}

export function solveLanes(session: SolveSession, snapshot: SolveSnapshot): TemplateResult[] {
  return snapshot.lanes.map((lane, index) => {
    const label = labelIn(session.field, lane.settings.method);
    const hasWon = lane.summary.status === "solved";
    const local = isLocal(lane.settings);
    const picture = (): TemplateResult =>
      local
        ? costPlot(
            lane.frame,
            `Cost of ${label}`,
            snapshot.lanes.map(({ frame }) => frame),
          )
        : solveMap(session, snapshot, index, true);
    return laneSection(session, {
      label,
      hasWon,
      board: sceneBoard(local ? { ...lane, scene: { ...lane.scene, notes: [] } } : lane, {
        bare: true,
        solved: hasWon,
      }),
      figures: solveFigures(lane, true),
      picture: session.shows(local ? "plots" : "tree") ? picture() : nothing,
    });
  });
}

function standing({ summary: { status, counts, cost }, scene }: SolveLane): string {
  const work =
    cost === null ? counted(counts.assignments, "assignment") : counted(counts.steps, "step");
  const found = counts.solutions === 1 ? "a solution" : counted(counts.solutions, "solution");
  const ends: Partial<Record<typeof status, string>> = {
    solved: `has ${found} after ${work}`,
    impossible: `has proved in ${work} that there is no solution`,
    "local-optimum": `is stuck after ${work}`,
    limit: `has given up after ${work}`,
  };
  if (cost !== null) return ends[status] ?? `has ${counted(cost, "attacking pair")}`;
  return (
    ends[status] ?? `is at ${scene.kind === "dead-end" ? "a dead end at " : ""}depth ${scene.depth}`
  );
}

export function solveStandings(
  session: SolveSession,
  { lanes, progress: { steps }, settings }: SolveSnapshot,
): unknown {
  if (steps === 0) {
    return isLocal(settings)
      ? "Each takes one step at a time, from the same seed."
      : "All search backtracking’s tree. What a method’s inference spares it is pruned, and stays a ghost.";
  }
  const told = (lane: SolveLane): string =>
    `${labelIn(session.field, lane.settings.method)} ${standing(lane)}. `;
  return html`<b>Step ${withCommas(steps)}.</b> ${lanes.map(told)}`;
}
