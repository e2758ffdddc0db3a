import { table } from "../../../wasm/generated/search-settings.ts";
import type { BoardMarks, Square } from "../../../wasm/src/board.ts";
import type { Result } from "../../../wasm/src/result.ts";
import type { SettingTexts } from "../../../wasm/src/settings.ts";
import type { MapPoint, MapView } from "../../../wasm/src/tree-map.ts";
import { needsFullBoard, withFittingHeuristics } from "../../base/dependent-settings.ts";
import { attackedSetting, displayValue, traceSetting } from "../../base/display-settings.ts";
import { hasUseFor, settingNamed } from "../../base/setting-texts.ts";
import { searchWorker } from "../../session/engines/search-client.ts";
import type { Lane, SearchSnapshot } from "../../session/engines/search-worker.ts";
import { GameSession } from "../../session/game-session.ts";
import type { Choice } from "../../session/run-worker.ts";
import type { SessionHost } from "../../session/session.ts";
import { type Field, labelIn } from "../../session/versus.ts";

export const almostSolution = [7, 3, 6, 2, 5, 1, 4, 0];

/** All search one tree, so an informed strategy cannot join where it has nothing to go by. */
const strategies: Field = {
  setting: settingNamed(table, "strategy"),
  obstacle: (strategy, texts) =>
    needsFullBoard(table, { ...texts, strategy }) &&
    texts.formulation?.trim().toLowerCase() !== "complete"
      ? "search needs the complete formulation, or costs"
      : undefined,
  variant: (texts) =>
    hasUseFor("heuristic", table, texts)
      ? settingNamed(withFittingHeuristics(table, texts), "heuristic")
      : undefined,
};

export class SearchSession extends GameSession<SearchSnapshot> {
  /** For the introduction. */
  example: BoardMarks | undefined;
  editsCosts = false;
  private missed: SearchSnapshot | undefined;
  private savedRun = 0;

  constructor(
    host: SessionHost,
    private readonly worker = searchWorker(),
  ) {
    super(host, table, strategies, worker);
  }

  get traceTo(): string {
    return displayValue(traceSetting, this.texts);
  }

  /** The selected node stands in for one that has not been reached. */
  get hasMissed(): boolean {
    return this.missed !== undefined && this.missed === this.player.snapshot;
  }

  /** The selected node, if the student could expand it next. */
  get waitingSelection(): number | undefined {
    const { node, selected, finished } = this.player.snapshot ?? {};
    return node?.waits && node.kind !== "duplicate" && !finished
      ? (selected ?? undefined)
      : undefined;
  }

  /** With its heuristic, if that is what tells it from another lane, or if it stands alone. */
  labelOf({ settings }: Lane): string {
    const { lanes = [] } = this.player.snapshot ?? {};
    const twins = lanes.filter((one) => one.settings.strategy === settings.strategy).length;
    const heuristic =
      twins > 1 || lanes.length === 1 ? labelIn(strategies, settings.heuristic, settings) : "";
    return labelIn(strategies, settings.strategy) + (heuristic && `, ${heuristic.toLowerCase()}`);
  }

  override link(): SettingTexts {
    return { ...super.link(), ...this.chosen([traceSetting, attackedSetting]) };
  }

  /** Selects a node, or picks it if it waits and the student is choosing. */
  async touch(choice: Choice): Promise<void> {
    const id =
      this.game &&
      (await this.inTurn(() => this.worker.call((remote) => remote.waitingNode(choice))));
    await (typeof id === "number" ? this.pick([id]) : this.choose(choice));
  }

  override async pointAt(choice: { view: MapView; at: MapPoint }): Promise<void> {
    await this.touch(choice);
    const { snapshot } = this.player;
    const depth = choice.view.window.top.length + choice.at.level;
    this.missed = snapshot && snapshot.node.moves.length < depth ? snapshot : undefined;
    this.changed();
  }

  override stepBy(steps: number): Promise<unknown> {
    const id = this.waitingSelection;
    return this.game && steps === 1 && id !== undefined ? this.pick([id]) : super.stepBy(steps);
  }

  /** The student takes over, if they have not yet. */
  expandSelection(): void {
    const id = this.waitingSelection;
    if (id === undefined || (!this.game && this.locks("manual"))) return;
    if (!this.game) this.edit("manual", "beat");
    void this.pick([id]);
  }

  /** Without a cost, the square gets the next dearer one. */
  setCost([column, row]: Square, cost?: number): void {
    const { costs = [], node } = this.player.snapshot ?? {};
    const n = node?.frame.board.n ?? 0;
    const written = this.texts.costs ?? "";
    // The run may not have caught up with the edit before.
    const digits = RegExp(`^(\\d{${n}}/){${n}}$`).test(`${written}/`)
      ? written.split("/").map((line) => Array.from(line, Number))
      : Array.from({ length: n }, (_, line) => costs.filter((_, at) => at % n === n - 1 - line));
    const line = digits[n - 1 - row] ?? [];
    line[column] = cost ?? ((line[column] ?? 0) % 9) + 1;
    this.edit("costs", digits.map((one) => one.join("")).join("/"));
  }

  saveTrace(): void {
    const { n, strategy, formulation } = this.player.snapshot?.settings ?? {};
    void this.trace.save(`${["queens", n, strategy, formulation].join("-")}.txt`);
  }

  protected override async start(settings: SettingTexts): Promise<Result<SearchSnapshot>> {
    const queens = almostSolution.map((row, column) => [column, row] as const);
    this.example ??= await this.worker.call((remote) => remote.mark(queens, queens.length));
    return super.start(settings);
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
}
