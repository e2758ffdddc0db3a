import { html, type LitElement, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { table } from "../../../wasm/generated/solve-settings.ts";
import type { Arc } from "../../../wasm/src/solve.ts";
import { withCommas } from "../../base/numbers.ts";
import { kindStyles } from "../../panels/node-kinds.ts";
import { statusBadge, statusStyles } from "../../panels/status.ts";
import { common, pillStyles } from "../../panels/styles.ts";
import { summaryStyles } from "../../panels/summary.ts";
import { button } from "../../panels/tools.ts";
import type { Command } from "../../panels/transport.ts";
import { isLocal } from "../../session/engines/solve-client.ts";
import type { SolveSnapshot } from "../../session/engines/solve-worker.ts";
import type { SessionHost } from "../../session/session.ts";
import { labelIn } from "../../session/versus.ts";
import { laneStyles, legendStyles } from "../lanes.ts";
import { queensBlank } from "../phrases.ts";
import { RunView, type Tab } from "../run-view.ts";
import { layout, type Part } from "../session-view.ts";
import { stageStyles } from "../stage-styles.ts";
import { gameBar, narrationInGame, takingPartMenu, takingPartStyles } from "../taking-part.ts";
import "./arc-queue.ts";
import { landscapeStyles } from "./landscape.ts";
import "./large-board.ts";
import { solveBoard, solveBoardStyles } from "./solve-board.ts";
import { experimentFigures, resultOf, solveFigures, treeLegend } from "./solve-counts.ts";
import { solveLayout } from "./solve-layout.ts";
import { solveLanes, solveMap, solveStandings } from "./solve-pictures.ts";
import { largestDrawn, SolveSession } from "./solve-session.ts";
import { codeTab, costsTab, membersTab, movesTab, solutionsTab, wholeRows } from "./solve-tabs.ts";
import { domainTable, tableStyles } from "./tables.ts";

const settingNames = table.map(({ name }) => name);
/** A larger board keeps no marks, so each look at its trace would take as long as the run. */
const largestTraced = 100_000;

@customElement("ql-solve-view")
export class SolveView extends RunView {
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
    tableStyles,
    solveBoardStyles,
    landscapeStyles,
    solveLayout,
  ];

  private wasPicking = false;
  private askedForAnArc = false;

  constructor(override readonly session: SolveSession) {
    super();
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const { snapshot } = session.player;
    const race =
      snapshot && snapshot.lanes.length > 1 ? (): unknown => this.race(snapshot) : undefined;
    const hasArcs = snapshot?.settings.arcs === "true" && !race;
    return this.stage({
      settings: this.settings({
        table,
        phrase: [
          { name: "method" },
          queensBlank(session.texts),
          { name: "seed", before: "from seed" },
        ],
        submit: () => session.run(),
        shy: settingNames,
        needed: session.forRivalsOnly,
        last: takingPartMenu(session),
      }),
      banner: gameBar(session, session.part === "local" ? "Steps" : "Assignments", resultOf),
      scene: race ?? (() => this.scene(snapshot)),
      above: race ?? (() => [this.board(snapshot), snapshot && this.arcQueue(snapshot)]),
      below: () =>
        race ? nothing : [this.summary(snapshot), snapshot && this.tabs(this.phoneTabs(snapshot))],
      narration: snapshot && (race ? solveStandings(session, snapshot) : this.narration(snapshot)),
      commands: ["back", "step", ...(hasArcs ? (["skip"] as const) : []), "play", "run"],
      primary: "step",
      numberName: "",
    });
  }

  protected override willUpdate(): void {
    this.wasPicking =
      this.renderRoot.querySelector(":is(ql-square-grid, ql-arc-queue):focus-within") !== null;
  }

  /** The focus follows the question from the board to the queue, and back. */
  protected override updated(): void {
    super.updated();
    const { isForAnArc = false } = this.session.player.snapshot?.prompt ?? {};
    const picker = this.renderRoot.querySelector<LitElement>(
      isForAnArc ? "ql-arc-queue" : "ql-square-grid",
    );
    if (this.wasPicking && isForAnArc !== this.askedForAnArc)
      void picker?.updateComplete.then(() =>
        picker.renderRoot.querySelector<HTMLElement>("[tabindex='0']")?.focus(),
      );
    this.askedForAnArc = isForAnArc;
  }

  protected override command(command: Command): void {
    if (command === "skip") void this.session.run({ change: true });
    else super.command(command);
  }

  private race(snapshot: SolveSnapshot): TemplateResult {
    const lanes = solveLanes(this.session, snapshot);
    const legend = this.hasTree(snapshot) ? treeLegend(true) : nothing;
    return html`${
        this.narrow
          ? [lanes, legend]
          : html`<div class="race column">
              <div class="lanes">${lanes}</div>
              ${legend}
            </div>`
      } <span class="unseen">${statusBadge(this.session.status)}</span>`;
  }

  private scene(snapshot: SolveSnapshot | undefined): TemplateResult {
    const { session, presents } = this;
    const orders = ["mrv", "lcv"].filter((name) => snapshot?.settings[name] === "true");
    const title = [
      labelIn(session.field, snapshot?.settings.method),
      ...orders.map((name) => name.toUpperCase()),
    ].join(" + ");
    const pair = (classes: string, ...groups: Tab[][]): TemplateResult =>
      html`<div
        class="pair ${classes}"
        .style=${`--lines: ${Math.max(7, snapshot?.scene.pseudocode.length ?? 0)}`}
      >
        ${groups.map((tabs) => this.tabs(tabs))}
      </div>`;
    const main = (shown: SolveSnapshot): unknown => {
      const [code, texts, members] = [codeTab(shown), this.texts(shown), membersTab(shown)];
      const [costs, around] = [costsTab(shown), movesTab(shown)];
      if (members.length > 0)
        return [pair("", members), presents ? nothing : pair("texts", code, [...costs, ...texts])];
      return [
        isLocal(shown.settings)
          ? pair("", costs, around)
          : [this.tree(shown), this.arcQueue(shown)],
        presents
          ? pair(
              "",
              texts.filter(({ name }) => name === "solutions"),
            )
          : pair("texts", code, texts),
      ];
    };
    return html`<div class="aside column">
        ${presents ? html`<h2 class="title">${title}</h2>` : nothing} ${this.board(snapshot)}
      </div>
      <div class="main column">${this.summary(snapshot)} ${snapshot && main(snapshot)}</div>`;
  }

  private phoneTabs(snapshot: SolveSnapshot): Tab[] {
    const tree = { name: "tree", label: "Tree", content: () => this.tree(snapshot) };
    const costs = costsTab(snapshot).map((tab) => ({
      ...tab,
      label: "Cost",
      tools: undefined,
      content: () => [tab.content(), movesTab(snapshot)[0]?.content()],
    }));
    return [
      ...(this.hasTree(snapshot) ? [tree] : []),
      ...membersTab(snapshot),
      ...costs,
      ...this.texts(snapshot),
      ...codeTab(snapshot),
    ];
  }

  private narration({
    frame,
    finished,
    summary,
    selected,
    progress,
    prompt,
  }: SolveSnapshot): unknown {
    const { session } = this;
    const step = withCommas(frame.step);
    if (selected !== null && selected !== progress.steps) {
      const goThere = button(`Go to step ${step}`, () => void session.goTo(selected), {
        classes: "small",
        hint: "Escape shows the current step again",
      });
      return html`<b>In step ${step}:</b> ${frame.sentence}
        ${session.shows("controls") ? goThere : nothing}`;
    }
    // The step's own sentence has told of a plain solution.
    const isNews =
      finished &&
      summary.explanation !== frame.sentence &&
      summary.explanation !== "Found a solution.";
    const told = html`${frame.step > 0 ? html`<b>Step ${step}.</b>` : nothing} ${frame.sentence}
    ${isNews ? html`<b class="outcome">${summary.explanation}</b>` : nothing}`;
    const lastWord = session.game === "beat" && prompt.text ? "You can still move on." : "";
    return narrationInGame(
      session,
      told,
      finished ? lastWord : prompt.text || "There is no choice now: press Step.",
    );
  }

  private board(snapshot: SolveSnapshot | undefined): Part {
    const { session } = this;
    if (!session.shows("board")) return nothing;
    if (!snapshot) return html`<div class="board-room fills"><ql-board></ql-board></div>`;
    const { frame, scene } = snapshot;
    if (frame.board.n > largestDrawn) {
      return html`<div class="board-room fills">
        <ql-large-board
          .read=${session.readRows}
          .version=${snapshot}
          .n=${frame.board.n}
        ></ql-large-board>
      </div>`;
    }
    const counting = scene.base > 0 ? " Rows count from 1, as typed." : "";
    return html`${solveBoard(session, snapshot, this.presents)}
    ${this.presents ? nothing : html`<p class="caption note">${scene.legend}${counting}</p>`}`;
  }

  private hasTree({ settings, frame }: SolveSnapshot): boolean {
    return !isLocal(settings) && frame.board.n <= largestDrawn && this.session.shows("tree");
  }

  private tree(snapshot: SolveSnapshot): unknown {
    if (!this.hasTree(snapshot)) return nothing;
    return [
      treeLegend(snapshot.method.looksAhead),
      solveMap(this.session, snapshot, 0, this.presents),
    ];
  }

  private arcQueue({ settings, scene, frame, selected }: SolveSnapshot): Part {
    const { session } = this;
    if (settings.arcs !== "true" || !session.shows("details")) return nothing;
    return html`<ql-arc-queue
      .scene=${scene}
      .n=${frame.board.n}
      ?pickable=${session.game !== undefined && selected === null}
      @pick=${({ detail }: CustomEvent<Arc>) => session.pick(detail)}
    ></ql-arc-queue>`;
  }

  /** The panels that share the place beside the algorithm. */
  private texts(snapshot: SolveSnapshot): Tab[] {
    const { session } = this;
    const { frame, scene, settings } = snapshot;
    const trace = {
      name: "trace",
      label: "Trace",
      tools: () => this.traceTools(() => session.saveTrace()),
      content: () =>
        this.traceWindow(
          isLocal(settings)
            ? "Each step adds a line."
            : "A line for each assignment, removal, dead end and backtrack.",
          { first: scene.firstLine, count: scene.lineCount },
          session.trace.lines,
        ),
    };
    const domains = {
      name: "details",
      label: "Domains",
      content: () => wholeRows(domainTable(snapshot)),
    };
    const hasDomains = snapshot.method.looksAhead && frame.board.n <= largestDrawn;
    return [
      ...(settings.all === "true" ? [solutionsTab(session, snapshot)] : []),
      ...(frame.board.n <= largestTraced ? [trace] : []),
      ...(hasDomains ? [domains] : []),
    ];
  }

  private summary(snapshot: SolveSnapshot | undefined): Part {
    const { session } = this;
    const isUntold = snapshot?.finished && !session.shows("sentence");
    return this.panel(
      "summary",
      () =>
        html`${this.counts(solveFigures(snapshot?.lanes[0], this.presents && snapshot?.settings.arcs === "true"), this.timeAndStatus())}
        ${isUntold ? html`<p>${snapshot.summary.explanation}</p>` : nothing}
        ${experimentFigures(session)}`,
    );
  }
}

export function create(host: SessionHost): SolveView {
  return new SolveView(new SolveSession(host));
}
