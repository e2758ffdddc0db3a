import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { table } from "../../../wasm/generated/search-settings.ts";
import type { SettingTexts } from "../../../wasm/src/settings.ts";
import { presetNames } from "../../base/dependent-settings.ts";
import { attackedSetting, enlargedSetting, traceSetting } from "../../base/display-settings.ts";
import { withCommas } from "../../base/numbers.ts";
import { withChanges } from "../../base/setting-texts.ts";
import { kindStyles } from "../../panels/node-kinds.ts";
import "../../panels/pseudocode.ts";
import { statusBadge, statusStyles } from "../../panels/status.ts";
import { common, pillStyles } from "../../panels/styles.ts";
import { summaryStyles } from "../../panels/summary.ts";
import { button } from "../../panels/tools.ts";
import type { SearchSnapshot } from "../../session/engines/search-worker.ts";
import type { SessionHost } from "../../session/session.ts";
import { laneStyles, legendStyles } from "../lanes.ts";
import { formulationBlank, queensBlank } from "../phrases.ts";
import { RunView, type Tab } from "../run-view.ts";
import { layout, type Part } from "../session-view.ts";
import { stageStyles } from "../stage-styles.ts";
import { gameBar, narrationInGame, takingPartMenu, takingPartStyles } from "../taking-part.ts";
import "./introduction.ts";
import { costEditor, searchBoard } from "./search-board.ts";
import { searchCaption, solutionPager } from "./search-caption.ts";
import { furtherCounts, legend, mainFigures, resultOf } from "./search-counts.ts";
import { searchFringe } from "./search-fringe.ts";
import { searchLayout } from "./search-layout.ts";
import { searchMap } from "./search-map.ts";
import { SearchSession } from "./search-session.ts";
import { lanes, standings } from "./side-by-side.ts";

const formTable = [...table, traceSetting, attackedSetting, enlargedSetting];

@customElement("ql-search-view")
export class SearchView extends RunView {
  static override styles = [
    common,
    layout,
    pillStyles,
    kindStyles,
    statusStyles,
    summaryStyles,
    stageStyles,
    laneStyles,
    legendStyles,
    takingPartStyles,
    searchLayout,
  ];

  constructor(override readonly session: SearchSession) {
    super();
  }

  private get snapshot(): SearchSnapshot | undefined {
    return this.session.player.snapshot;
  }

  /** Only three short counts leave it the room. */
  private get legendJoinsCounts(): boolean {
    const { narrow, presents, snapshot } = this;
    const { n = "8", formulation = "safe-rows" } = snapshot?.settings ?? {};
    const isSmall = Number(n) <= (formulation === "safe-rows" ? 9 : 4);
    return !narrow && !presents && isSmall && mainFigures(snapshot?.lanes[0], false).length === 3;
  }

  private get prompt(): string {
    const { finished, selected } = this.snapshot ?? {};
    return finished || selected !== null ? "" : "Which waiting node is next?";
  }

  protected override render(): TemplateResult {
    const { session, snapshot } = this;
    const isRace = snapshot && snapshot.lanes.length > 1;
    const race = (): unknown =>
      isRace && [
        lanes(session, snapshot),
        html`<span class="unseen">${statusBadge(session.status)}</span>`,
      ];
    return html`${this.stage({
      settings: this.sentence(),
      banner: gameBar(session, "Explored", (summary) =>
        resultOf(summary, Boolean(snapshot?.settings.costs)),
      ),
      scene: isRace ? race : () => this.scene(),
      above: isRace ? race : () => [this.board(), session.game && this.fringe()],
      below: isRace ? () => nothing : () => [this.mainCounts(), this.tabs(this.phoneTabs())],
      narration: isRace
        ? standings(session, snapshot)
        : narrationInGame(session, this.narration(), this.prompt),
      commands: ["back", "step", "play", "run"],
      primary: "step",
      numberName: isRace ? "" : session.nodeName,
    })}
    ${
      session.shows("introduction") && !this.presents
        ? html`<ql-search-introduction .example=${session.example}></ql-search-introduction>`
        : nothing
    }`;
  }

  protected override derived(): SettingTexts {
    return withChanges({}, [...presetNames, "n"], this.snapshot?.settings ?? {});
  }

  private sentence(): Part {
    const { session } = this;
    return this.settings({
      table: formTable,
      phrase: [
        { name: "strategy", after: "search" },
        queensBlank(session.texts),
        formulationBlank,
        { name: "heuristic", before: "guided by" },
      ],
      submit: () => session.run(),
      shy: ["heuristic", "seed", "start", "max-solutions", "dfs-next"],
      needed: session.forRivalsOnly,
      last: takingPartMenu(session),
    });
  }

  private scene(): TemplateResult {
    const { session, presents, enlarged } = this;
    const tabs = presents || enlarged ? nothing : this.tabs(this.textTabs());
    const hasPicture = session.shows("tree") || session.shows("fringe");
    return html`<div
        class="aside column ${enlarged && !presents ? "enlarged" : ""}"
        .style=${`--n: ${this.snapshot?.node.frame.board.n ?? 8}`}
      >
        ${presents ? html`<h2 class="title">${this.snapshot && session.labelOf(this.snapshot.lanes[0])}</h2>` : nothing}
        ${this.board()} ${hasPicture ? tabs : nothing} ${presents ? this.mainCounts() : nothing}
      </div>
      <div class="main column">
        ${presents ? nothing : this.mainCounts()}
        ${this.legendJoinsCounts ? nothing : this.panel("tree", () => legend)}
        ${hasPicture ? this.picture() : tabs}
      </div>`;
  }

  private picture(): TemplateResult {
    const { session } = this;
    return html`${this.panel("tree", () => searchMap(session, 0, this.presents))}
    ${this.enlarged || (this.narrow && session.game) ? nothing : this.fringe()}`;
  }

  private fringe(): Part {
    return this.panel("fringe", () => searchFringe(this.session, 0));
  }

  private mainCounts(): Part {
    const { session, presents } = this;
    const keys = session.shows("tree") && this.legendJoinsCounts ? legend : nothing;
    return this.panel("summary", () =>
      this.counts(mainFigures(this.snapshot?.lanes[0], presents), keys, this.timeAndStatus()),
    );
  }

  private textTabs(): Tab[] {
    const { session, snapshot } = this;
    const code = (): TemplateResult =>
      html`<ql-pseudocode
        class="scrolls"
        tabindex="0"
        .code=${snapshot?.pseudocode}
      ></ql-pseudocode>`;
    const further = (): TemplateResult =>
      html`<div class="further scrolls" tabindex="0" role="group" aria-label="Further counts">
        ${snapshot && furtherCounts(snapshot)}
        ${snapshot && !session.shows("board") ? solutionPager(session, snapshot) : nothing}
      </div>`;
    return [
      {
        name: "trace",
        label: "Trace",
        content: () => this.trace(),
        tools: () => this.traceTools(() => session.saveTrace()),
      },
      { name: "code", label: "Algorithm", content: code },
      { name: "summary", label: "Counts", content: further },
    ];
  }

  private phoneTabs(): Tab[] {
    // In a game the fringe is beside the board already.
    if (this.session.game && !this.session.shows("tree")) return this.textTabs();
    const [name, label] = this.session.shows("tree") ? ["tree", "Tree"] : ["fringe", "Fringe"];
    const content = (): unknown => [this.panel("tree", () => legend), this.picture()];
    return [{ name, label, content }, ...this.textTabs()];
  }

  private board(): Part {
    const { session, snapshot } = this;
    return this.panel(
      "board",
      () =>
        html`<div class="board-room fills">
            ${session.editsCosts && snapshot?.costs.length ? costEditor(session, snapshot) : searchBoard(session, snapshot?.node)}
          </div>
          ${searchCaption(session, this.presents)}`,
    );
  }

  private narration(): TemplateResult | string {
    const { snapshot } = this;
    if (!snapshot) return "";
    const { frame, kind, waits } = snapshot.node;
    const { finished, summary, settings, solution } = snapshot;
    // The step's own sentence has told of the solution.
    const news = finished && summary.explanation.replace(/^Found a solution\./, "");
    const outcome = news
      ? html` <b class="outcome">${news}</b>${this.misjudgedButton(snapshot)}`
      : "";
    if (snapshot.progress.steps === 0) return html`${frame.sentence}${outcome}`;
    const isNumbered = kind === "goal" && solution && settings.all === "true";
    const title = isNumbered ? `Solution ${withCommas(solution.index + 1)}. ` : "";
    const step = withCommas(frame.step);
    if (snapshot.selected === null) {
      // How a search has failed matters more than its last step.
      if (finished && summary.status !== "solved")
        return html`<b>Step ${step}.</b> <span class="outcome">${summary.explanation}</span>`;
      // What the solution costs matters more than the step that has found it.
      const hasCost = finished && frame.goal && snapshot.costs.length > 0;
      return html`<b>${title}Step ${step}.</b>
        ${hasCost ? "A solution." : frame.sentence}${outcome}`;
    }
    return html`${this.session.hasMissed ? "The search has not come there. Above it:" : nothing}
      <b>${title}${waits ? "" : `In step ${step}:`}</b>
      ${frame.sentence}${kind === "goal" ? outcome : nothing} ${this.selectionButton(frame.step)}`;
  }

  private misjudgedButton({ misjudged: key }: SearchSnapshot): Part {
    if (key === null || !this.session.shows("controls")) return nothing;
    return button("Show it", () => void this.session.choose({ key }), { classes: "small" });
  }

  /** For the end of the sentence about a selected node. */
  private selectionButton(step: number): Part {
    const { session } = this;
    const mayExpand =
      session.waitingSelection !== undefined && (session.game ?? !session.locks("manual"));
    if (mayExpand && session.shows("controls"))
      return button("Expand it", () => session.expandSelection(), {
        classes: "small",
        hint: "You choose the next node",
      });
    const isThere = step === session.player.snapshot?.progress.steps;
    if (!session.shows("controls") || this.presents || isThere) return nothing;
    return button(`Go to step ${withCommas(step)}`, () => void session.goTo(step), {
      classes: "small",
      hint: "Escape shows the current step again",
    });
  }

  private trace(): TemplateResult {
    const { session } = this;
    const { traceTo } = session;
    const frame = this.snapshot?.node.frame;
    if (traceTo === "file")
      return html`<p class="note">The trace is downloaded when the search ends.</p>`;
    if (traceTo === "none") return html`<p class="note">The trace is off.</p>`;
    return this.traceWindow(
      "Each step adds a line for the node selected, and one for each successor.",
      { first: frame?.firstLine ?? 0, count: frame?.lineCount ?? 0 },
      session.trace.lines,
    );
  }
}

export function create(host: SessionHost): SearchView {
  return new SearchView(new SearchSession(host));
}
