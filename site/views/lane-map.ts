import { html, type TemplateResult } from "lit";
import "../panels/map/map-panel.ts";
import type { Landmarks, PickEvent, WalkEvent, ZoomEvent } from "../panels/map/map-panel.ts";
import type { GameSession } from "../session/game-session.ts";

export interface LaneMap {
  readonly index: number;
  readonly label: string;
  readonly n: number;
  readonly isPlain: boolean;
  readonly landmarks: Landmarks | undefined;
  /** What Enter does. */
  readonly enter?: () => void;
}

/** The tree of one of a session's lanes. */
export function laneMap(
  session: GameSession,
  { index, label, n, isPlain, landmarks, enter }: LaneMap,
): TemplateResult {
  return html`<ql-tree-map
    class="fills"
    label=${label}
    ?blind=${session.game === "beat"}
    ?plain=${isPlain}
    .read=${session.mapReader(index)}
    .version=${session.player.snapshot}
    .window=${session.window}
    .n=${n}
    .landmarks=${landmarks}
    @pick=${({ detail }: PickEvent) => session.pointAt(detail)}
    @walk=${({ detail }: WalkEvent) => session.walk(detail.view, detail.way)}
    @zoom=${({ detail }: ZoomEvent) => session.zoom(index, detail)}
    @enter=${enter}
  ></ql-tree-map>`;
}
