import { html, nothing, type TemplateResult } from "lit";
import { counted, withCommas } from "../../base/numbers.ts";
import { figure } from "../../panels/summary.ts";
import type { Lane, SearchSnapshot } from "../../session/engines/search-worker.ts";
import { missesTheCheapest, searchBoard } from "./search-board.ts";
import { mainFigures } from "./search-counts.ts";
import { searchFringe } from "./search-fringe.ts";
import { searchMap } from "./search-map.ts";
import type { SearchSession } from "./search-session.ts";
import { laneSection } from "../lanes.ts";

/** Each search with its board, its counts, its tree and its fringe. */
export function lanes(session: SearchSession, { lanes }: SearchSnapshot): TemplateResult[] {
  return lanes.map((lane, index) =>
    laneSection(session, {
      label: session.labelOf(lane),
      hasWon: lane.summary.status === "solved" && !missesTheCheapest(lane.summary),
      board: searchBoard(session, lane.current, true),
      figures: [
        mainFigures(lane, true),
        lane.settings.costs
          ? figure("Path cost", lane.summary.pathCost ?? lane.current.frame.pathCost)
          : nothing,
      ],
      picture: [
        session.shows("tree") ? searchMap(session, index, true) : nothing,
        session.shows("fringe") ? searchFringe(session, index) : nothing,
      ],
    }),
  );
}

function standing(
  { summary: { status, counts, pathCost, leastCost }, current }: Lane,
  step: number,
): string {
  const when = counts.explored < step ? ` at step ${withCommas(counts.explored)}` : "";
  const priced = pathCost === leastCost ? "the cheapest solution" : "a dearer solution";
  const one = leastCost === null ? "a solution" : priced;
  const found = counts.solutions === 1 ? one : counted(counts.solutions, "solution");
  if (status === "solved") return when ? `found ${found}${when}` : `has found ${found}`;
  if (status === "limit") return `was abandoned at a limit${when}`;
  if (status === "cutoff" || status === "exhausted") return `ended without a solution${when}`;
  const place = { goal: "a solution", "dead-end": "a dead end" }[current.kind as string];
  return `is at ${place ? `${place} at ` : ""}depth ${withCommas(current.moves.length)}`;
}

export function standings(
  session: SearchSession,
  snapshot: SearchSnapshot,
): TemplateResult | string {
  const { steps } = snapshot.progress;
  if (steps === 0) return "All search the same tree, and differ only in which node is next.";
  const isNews = ({ summary: { status, counts } }: Lane): boolean =>
    status === "solved" && counts.explored === steps;
  const told = (lane: Lane): string => `${session.labelOf(lane)} ${standing(lane, steps)}. `;
  const { lanes } = snapshot;
  return html`<b>Step ${withCommas(steps)}. ${lanes.filter(isNews).map(told)}</b>
    ${lanes.filter((lane) => !isNews(lane)).map(told)}`;
}
