import { html, type TemplateResult } from "lit";
import "../../panels/map/map-panel.ts";
import type { PickEvent, WalkEvent, ZoomEvent } from "../../panels/map/map-panel.ts";
import type { SearchSession } from "./search-session.ts";

/** The tree of one of the session's searches. */
export function searchMap(session: SearchSession, index: number, isPlain: boolean): TemplateResult {
  const { snapshot } = session.player;
  const lane = snapshot?.lanes[index];
  const isSelected = index === 0 && snapshot && snapshot.selected !== null;
  const landmarks = lane && {
    currentKind: lane.current.kind,
    selectedDepth: isSelected ? snapshot.node.moves.length : undefined,
  };
  return html`<ql-tree-map
    class="fills"
    label=${snapshot?.lanes.length === 1 ? "Search tree" : `Tree of ${session.labelOf(lane)}`}
    ?plain=${isPlain}
    .read=${session.mapReader(index)}
    .version=${snapshot}
    .window=${session.window}
    .n=${lane?.current.frame.board.n ?? 8}
    .landmarks=${landmarks}
    @pick=${({ detail }: PickEvent) => session.pick(detail)}
    @walk=${({ detail }: WalkEvent) => session.walk(detail.view, detail.way)}
    @zoom=${({ detail }: ZoomEvent) => session.zoom(index, detail)}
  ></ql-tree-map>`;
}
