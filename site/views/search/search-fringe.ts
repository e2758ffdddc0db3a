import { html, type TemplateResult } from "lit";
import type { FringeEntry, SearchNode } from "../../../wasm/src/search.ts";
import "../../panels/fringe-strip.ts";
import type { Fringe } from "../../panels/fringe-strip.ts";
import type { SearchSession } from "./search-session.ts";

function entryOf({ frame, priority }: SearchNode): FringeEntry {
  return { id: frame.nodeId, queens: frame.board.queens, priority };
}

/** The fringe of one of the session's searches. */
export function searchFringe(session: SearchSession, index: number): TemplateResult {
  const { snapshot } = session.player;
  const lane = snapshot?.lanes[index];
  const node = snapshot?.selected === null ? undefined : snapshot?.node;
  const isByAge = session.game === "be";
  const fringe: Fringe | undefined = lane && {
    name: isByAge ? "Fringe" : lane.strategy.fringe,
    n: lane.current.frame.board.n,
    length: lane.summary.counts.fringe,
    isStack: !isByAge && lane.strategy.depthFirst,
    priority: lane.strategy.priority,
    isByAge,
    scrolls: session.game !== undefined,
    front: lane.fringe,
    back: lane.backOfFringe,
    taken: entryOf(lane.current),
    selected: node?.waits && node.kind !== "duplicate" ? entryOf(node) : undefined,
  };
  return html`<ql-fringe
    ?plain=${(snapshot?.lanes.length ?? 0) > 1}
    .fringe=${fringe}
    @choose=${({ detail }: CustomEvent<number>) => session.touch({ key: detail })}
  ></ql-fringe>`;
}
