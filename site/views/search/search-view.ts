import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { table } from "../../../wasm/generated/search-settings.ts";
import type { Square } from "../../../wasm/src/board.ts";
import type { SettingTexts } from "../../../wasm/src/settings.ts";
import { emptyBoard, type Label } from "../../panels/board.ts";
import "../../panels/board-legend.ts";
import type { Meaning } from "../../panels/board-legend.ts";
import { common } from "../../panels/styles.ts";
import { traceSetting } from "../../base/display-settings.ts";
import { SearchSession } from "./search-session.ts";
import type { SessionHost } from "../../session/session.ts";
import { presetNames } from "../../base/dependent-settings.ts";
import { withChanges } from "../../base/setting-texts.ts";
import { withCommas } from "../../base/numbers.ts";
import { runLayout, RunView, threeColumns } from "../run-view.ts";
import { layout, type Part } from "../session-view.ts";
import { searchFringe } from "./search-fringe.ts";
import { searchMap } from "./search-map.ts";
import "./introduction.ts";
import "./pseudocode.ts";
import "./search-summary.ts";

const formTable = [...table, traceSetting];
const commands = ["run", "play", "back", "step", "stop", "reset"] as const;

@customElement("ql-search-view")
export class SearchView extends RunView {
  static override styles = [
    common,
    layout,
    runLayout,
    threeColumns,
    css`
      .stage ql-board {
        width: min(100%, var(--row) - 3.2em);
      }
      ql-tree-map {
        flex: 1.3 1 22em;
      }
      .lower {
        flex: 1 1 100%;
      }
      .trace {
        flex: 3 1 22em;
      }
      ql-fringe {
        flex: 1 1 100%;
      }
      @container (min-width: 70em) {
        .lower {
          flex: 1 1 0;
          flex-wrap: nowrap;
          min-height: 0;
        }
        ql-tree-map {
          flex: 1.7 1 0;
        }
        ql-tree-map,
        ql-fringe,
        .trace {
          min-height: 0;
        }
      }
    `,
  ];

  constructor(override readonly session: SearchSession) {
    super();
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const { snapshot } = session.player;
    return html`${this.bar(commands, session.nodeName, this.sentence())} ${this.messages()}
      <div class="row main">
        ${this.enlarged ? nothing : this.side()} ${this.panel("board", () => this.board())}
        <div class="column wide">
          ${this.panel("tree", () => searchMap(session, 0))}
          <div class="row lower">
            ${this.besideTree("trace", () => this.trace())}
            ${this.besideTree("fringe", () => searchFringe(session, 0))}
          </div>
        </div>
      </div>
      ${this.panel(
        "summary",
        () =>
          html`<ql-search-summary
            class="card"
            role="group"
            aria-label="Summary"
            .snapshot=${snapshot}
            .status=${session.status}
            @choose=${({ detail }: CustomEvent<number>) => session.choose({ solution: detail })}
          ></ql-search-summary>`,
      )}
      ${this.panel(
        "introduction",
        () =>
          html`<ql-search-introduction
            class="card"
            .example=${session.example}
          ></ql-search-introduction>`,
      )}`;
  }

  private sentence(): TemplateResult | string {
    const { snapshot } = this.session.player;
    if (!snapshot) return "";
    const { frame, kind, waits } = snapshot.node;
    if (snapshot.progress.steps === 0) {
      const hint = this.session.shows("controls")
        ? " Press Step to explore it, or Run for the answer."
        : "";
      return frame.sentence + hint;
    }
    const solution = kind === "goal" && snapshot.solution && snapshot.settings.all === "true";
    const title = solution ? `Solution ${withCommas(snapshot.solution.index + 1)}. ` : "";
    if (snapshot.selected === null) {
      return html`<b>${title}Step ${withCommas(frame.step)}.</b> ${frame.sentence}`;
    }
    return html`<b>${title}${waits ? "" : `In step ${withCommas(frame.step)}:`}</b>
      ${frame.sentence} ${this.selectionButtons(frame.step)}`;
  }

  private side(): Part {
    const { session } = this;
    const { front, heading } = this.tabs(["settings", "Settings"], ["code", "Algorithm"]);
    if (!front) return nothing;
    return html`<section
      class="side card stacked"
      aria-label=${front === "code" ? "Algorithm" : "Settings"}
    >
      <div class="heading">${heading}</div>
      ${
        front === "code"
          ? html`<ql-pseudocode tabindex="0" .snapshot=${session.player.snapshot}></ql-pseudocode>`
          : this.form(formTable, () => session.run(), ["heuristic", "seed", "start"])
      }
    </section>`;
  }

  protected override derived(): SettingTexts {
    return withChanges({}, presetNames, this.session.player.snapshot?.settings ?? {});
  }

  private board(): TemplateResult {
    const { snapshot } = this.session.player;
    const successors = snapshot?.node.frame.successors ?? [];
    const informed = snapshot?.lanes[0].strategy.informed;
    const legend: Meaning[] = ["attacked", "successor", "attack"];
    if (snapshot?.settings.graph === "true") legend.push("dropped");
    return html`<section class="stage card stacked" aria-label="Board">
      <ql-board
        pickable
        .marks=${snapshot?.node.frame.board ?? emptyBoard}
        .candidates=${informed ? [] : successors}
        .labels=${informed ? this.prices() : []}
        @square=${({ detail }: CustomEvent<Square>) => this.pick(detail)}
      ></ql-board>
      ${
        informed
          ? html`<p class="note">
              A square has the ${snapshot.lanes[0].strategy.priority} of the successor whose queen
              has moved there. In brackets: a duplicate.
            </p>`
          : html`<ql-board-legend .shows=${legend}></ql-board-legend>`
      }
    </section>`;
  }

  private prices(): Label[] {
    const { frame, successorF = [] } = this.session.player.snapshot?.node ?? {};
    const successors = frame?.successors ?? [];
    const least = Math.min(...successorF.filter((_, index) => successors[index]?.id !== null));
    return successors.map(({ square, id }, index) => {
      const f = successorF[index] ?? 0;
      return id === null
        ? { square, text: `(${f})`, kind: "plain" }
        : { square, text: `${f}`, kind: f === least ? "best" : "plain" };
    });
  }

  /** A ring is a successor, and a queen is the ancestor that placed it. */
  private pick(square: Square): void {
    const node = this.session.player.snapshot?.node;
    if (!node) return;
    const isIt = (other: Square): boolean => other.join() === square.join();
    const moves = this.session.player.snapshot?.settings.formulation === "complete";
    const placing = moves ? -1 : node.moves.findIndex(isIt);
    const key =
      placing >= 0
        ? node.path[placing + 1]
        : node.frame.successors.find((one) => isIt(one.square))?.id;
    if (typeof key === "number") void this.session.choose({ key });
  }

  private trace(): TemplateResult {
    const { session } = this;
    const { traceTo } = session;
    const frame = session.player.snapshot?.node.frame;
    const elsewhere =
      traceTo === "file" ? "The trace is downloaded when the search ends." : "The trace is off.";
    return html`<section class="trace card stacked" aria-label="Trace">
      ${this.traceHeading(() => session.saveTrace())}
      ${
        traceTo === "window" || traceTo === "both"
          ? this.traceWindow(
              "Each step adds a line for the node selected, and one for each successor.",
              { first: frame?.firstLine ?? 0, count: frame?.lineCount ?? 0 },
              session.trace.lines,
            )
          : html`<p class="note">${elsewhere}</p>`
      }
    </section>`;
  }
}

export function create(host: SessionHost): SearchView {
  return new SearchView(new SearchSession(host));
}
