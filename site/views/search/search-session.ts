import { table } from "../../../wasm/generated/search-settings.ts";
import type { BoardMarks } from "../../../wasm/src/board.ts";
import type { Result } from "../../../wasm/src/result.ts";
import type { Setting, SettingTexts } from "../../../wasm/src/settings.ts";
import {
  type MapPoint,
  type MapView,
  type TreeMap,
  wholeTree,
  type Zoom,
} from "../../../wasm/src/tree-map.ts";
import { attackedSetting, displayValue, traceSetting } from "../../base/display-settings.ts";
import type { Way } from "../../base/motion.ts";
import { applies, applying, without, withTexts } from "../../base/setting-texts.ts";
import { searchWorker } from "../../session/engines/search-client.ts";
import type { Lane, SearchSnapshot } from "../../session/engines/search-worker.ts";
import { RunSession } from "../../session/run-session.ts";
import type { Choice } from "../../session/run-worker.ts";
import type { SessionHost } from "../../session/session.ts";
import { readVersus, strategies, type Versus } from "./versus.ts";

export const almostSolution = [7, 3, 6, 2, 5, 1, 4, 0];

export class SearchSession extends RunSession<SearchSnapshot> {
  /** For the introduction. */
  example: BoardMarks | undefined;
  /** Searches side by side have one tree, and so share it. */
  window = wholeTree;
  private missed: SearchSnapshot | undefined;
  private savedRun = 0;
  private asking = Promise.resolve();

  constructor(
    host: SessionHost,
    private readonly worker = searchWorker(),
  ) {
    super(host, table, worker);
  }

  get traceTo(): string {
    return displayValue(traceSetting, this.texts);
  }

  get versus(): Versus {
    return readVersus(this.texts);
  }

  /** The settings that a rival has a use for, and the first search has not. */
  get forRivalsOnly(): Setting[] {
    const { texts } = this;
    const { rivals } = this.versus;
    return table.filter(
      (row) =>
        !applies(row, table, texts) &&
        rivals.some((strategy) => applies(row, table, { ...texts, strategy })),
    );
  }

  /** The selected node stands in for one that has not been reached. */
  get hasMissed(): boolean {
    return this.missed !== undefined && this.missed === this.player.snapshot;
  }

  override get warning(): string {
    return super.warning || this.versus.problem;
  }

  override link(): SettingTexts {
    const own = this.chosen([...this.sent, ...this.forRivalsOnly, traceSetting, attackedSetting]);
    return withTexts(
      { ...own, ...super.link() },
      { versus: this.versus.rivals.join() || undefined },
    );
  }

  labelOf(lane: Lane | undefined): string {
    return strategies.find(({ value }) => value === lane?.settings.strategy)?.label ?? "";
  }

  mapReader(lane: number): (view: MapView) => Promise<TreeMap> {
    return (view) => this.readRun(() => this.worker.call((remote) => remote.map(lane, view)));
  }

  async pick(choice: { view: MapView; at: MapPoint }): Promise<void> {
    await this.choose(choice);
    const { snapshot } = this.player;
    const depth = choice.view.window.top.length + choice.at.level;
    this.missed = snapshot && snapshot.node.moves.length < depth ? snapshot : undefined;
    this.changed();
  }

  async zoom(
    lane: number,
    { view, way, at }: { view: MapView; way: Zoom | "whole"; at?: MapPoint },
  ): Promise<void> {
    await this.inTurn(async () => {
      // The panel may not have caught up with the zoom before.
      const latest = { ...view, window: this.window };
      const window =
        way === "whole"
          ? wholeTree
          : await this.worker.call((remote) => remote.zoom(lane, latest, way, at));
      if (JSON.stringify(window) !== JSON.stringify(this.window)) this.window = window;
    });
  }

  /** Selects the parent, the first child or a sibling of the node on show. */
  async walk(view: MapView, way: Way): Promise<void> {
    await this.player.pause();
    const path = this.player.snapshot?.node.path ?? [];
    const [id, parent] = [path.at(-1), path.at(-2)];
    const head = way === "down" ? id : parent;
    if (id === undefined || head === undefined) return;
    const family = await this.inTurn(() => this.worker.call((remote) => remote.childrenOf(head)));
    const turn = family?.indexOf(id) ?? 0;
    const key = {
      up: parent,
      down: family?.[0],
      left: family?.[turn - 1],
      right: family?.[turn + 1],
    }[way];
    if (key === undefined || this.versus.rivals.length > 0) return;
    await this.choose({ key });
    await this.zoom(0, { view, way: "reveal" });
  }

  saveTrace(): void {
    const { n, strategy, formulation } = this.player.snapshot?.settings ?? {};
    void this.trace.save(`${["queens", n, strategy, formulation].join("-")}.txt`);
  }

  protected override async start(settings: SettingTexts): Promise<Result<SearchSnapshot>> {
    const queens = almostSolution.map((row, column) => [column, row] as const);
    this.example ??= await this.worker.call((remote) => remote.mark(queens, queens.length));
    const own = without(
      settings,
      this.forRivalsOnly.map(({ name }) => name),
    );
    // A board that has been left out of the run is left out for all.
    const shared = withTexts(this.texts, { start: settings.start });
    const rivals = this.versus.rivals.map((strategy) => applying(table, { ...shared, strategy }));
    const started = await this.worker.call((remote) => remote.start(own, rivals));
    this.window = wholeTree;
    return started;
  }

  protected override isSetting(name: string): boolean {
    return name === "versus" || super.isSetting(name);
  }

  protected override ended(): void {
    const { runNumber } = this.player;
    if ((this.traceTo === "file" || this.traceTo === "both") && this.savedRun !== runNumber) {
      this.savedRun = runNumber;
      this.saveTrace();
    }
  }

  /** Whoever pressed Run wants the answer. */
  protected override choiceAtEnd({ solution, node, paused }: SearchSnapshot): Choice | undefined {
    const showsFirst = node.kind === "goal" && solution?.index === 0;
    return !paused && solution && !showsFirst ? { solution: 0 } : undefined;
  }

  protected override async showUnvisited(id: number): Promise<boolean> {
    await this.player.choose({ key: id });
    return this.player.snapshot?.selected === id;
  }

  /** One at a time, as each goes on from the one before. A failure is the player's to report. */
  private inTurn<T>(ask: () => Promise<T>): Promise<T | undefined> {
    const answer = this.asking.then(() => this.readRun(ask)).catch(() => undefined);
    this.asking = answer.then(() => this.changed());
    return answer;
  }
}
