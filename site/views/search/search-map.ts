import type { TemplateResult } from "lit";
import { laneMap } from "../lane-map.ts";
import type { SearchSession } from "./search-session.ts";

export function searchMap(session: SearchSession, index: number, isPlain: boolean): TemplateResult {
  const { snapshot } = session.player;
  const lane = snapshot?.lanes[index];
  const isSelected = index === 0 && snapshot && snapshot.selected !== null;
  return laneMap(session, {
    index,
    isPlain,
    label:
      snapshot?.lanes.length === 1 ? "Search tree" : `Tree of ${lane && session.labelOf(lane)}`,
    n: lane?.current.frame.board.n ?? 8,
    landmarks: lane && {
      currentKind: lane.current.kind,
      selectedDepth: isSelected ? snapshot.node.moves.length : undefined,
    },
    enter: () => session.expandSelection(),
  });
}
