import { html, nothing, type TemplateResult } from "lit";
import type { LaneFrame, Replay } from "../../../wasm/src/grading.ts";
import "../../panels/board.ts";
import type { Label } from "../../panels/board.ts";
import "../../panels/fringe-strip.ts";
import type { Fringe } from "../../panels/fringe-strip.ts";
import "../../panels/map/map-panel.ts";
import type { PickEvent, WalkEvent, ZoomEvent } from "../../panels/map/map-panel.ts";
import { figure } from "../../panels/summary.ts";
import type { CodeSession } from "./code-session.ts";

function labelsOf({ n, costs }: Replay, { board, removed }: LaneFrame): Label[] {
  const taken = new Set(board.queens.map(String));
  const prices = costs.flatMap((row, top) =>
    row.map((cost, column): Label => ({
      square: [column, n - 1 - top],
      text: `${cost}`,
      kind: "plain",
    })),
  );
  const gone = removed.map((square): Label => ({ square, text: "×", kind: "plain" }));
  return [...prices, ...gone].filter(({ square }) => !taken.has(String(square)));
}

function boardOf(replay: Replay, frame: LaneFrame): TemplateResult {
  return html`<ql-board
    ?solved=${frame.kind === "goal"}
    .base=${replay.base}
    .marks=${{ ...frame.board, attacked: [] }}
    .labels=${labelsOf(replay, frame)}
    .washed=${frame.removed}
    .focused=${frame.focus}
  ></ql-board>`;
}

function treeOf(
  session: CodeSession,
  replay: Replay,
  lane: number,
  frame: LaneFrame,
): TemplateResult {
  return html`<ql-tree-map
    class="fills"
    label=${lane === 0 ? "Your tree" : "The right tree"}
    .read=${session.mapReader(lane)}
    .version=${session.player.snapshot}
    .window=${session.window}
    .n=${replay.n}
    .landmarks=${{ currentKind: frame.kind }}
    @pick=${({ detail }: PickEvent) => session.goToNodeAt(lane, detail.view, detail.at)}
    @walk=${({ detail }: WalkEvent) => session.goToNodeAt(lane, detail.view, detail.way)}
    @zoom=${({ detail }: ZoomEvent) => session.zoom(lane, detail)}
  ></ql-tree-map>`;
}

function fringeOf({ n }: Replay, { waiting, front }: LaneFrame): TemplateResult {
  const fringe: Fringe = {
    name: "Fringe",
    n,
    length: waiting,
    isStack: false,
    priority: "",
    isByAge: false,
    scrolls: false,
    front,
    back: [],
  };
  return html`<ql-fringe plain .fringe=${fringe}></ql-fringe>`;
}

/** The student's run, and beside it the right one. They part at the mistake. */
export function replayLanes(session: CodeSession, replay: Replay, owner: string): TemplateResult {
  const { lanes = [], progress } = session.player.snapshot ?? {};
  const haveParted = (progress?.steps ?? 0) >= (replay.mistakeStep ?? Infinity);
  const rightTitle = session.task?.name === "heuristic" ? "With cheapest-safe" : "A right one";
  const lane = (frame: LaneFrame, index: number): TemplateResult => {
    const title = index === 0 ? owner : rightTitle;
    const verdict = haveParted ? ["astray", "sound"][index] : "";
    const board = session.shows("board") ? boardOf(replay, frame) : nothing;
    if (!replay.hasTree) {
      return html`<section class="lane column ${verdict}" aria-label=${title}>
        <h2 class="title">${title}</h2>
        <div class="board-room fills">${board}</div>
      </section>`;
    }
    return html`<section class="lane column ${verdict}" aria-label=${title}>
      <div class="head">
        ${board}
        <div>
          <h2 class="title">${title}</h2>
          <div class="counts">
            <dl>
              ${figure("Expanded", frame.expanded, "explored")}
              ${figure("In the fringe", frame.waiting, "fringe")}
            </dl>
          </div>
        </div>
      </div>
      ${session.shows("tree") ? treeOf(session, replay, index, frame) : nothing}
      ${session.shows("fringe") ? fringeOf(replay, frame) : nothing}
    </section>`;
  };
  return html`<div class="lanes fills">${lanes.map(lane)}</div>`;
}
