import type { Result } from "../../wasm/src/result.ts";
import type { Setting, SettingTexts } from "../../wasm/src/settings.ts";
import {
  type MapPoint,
  type MapView,
  type MapWindow,
  type TreeMap,
  wholeTree,
  type Zoom,
} from "../../wasm/src/tree-map.ts";
import { listIn } from "../base/display-settings.ts";
import type { Way } from "../base/motion.ts";
import { applies, applying, hasUseFor, without, withTexts } from "../base/setting-texts.ts";
import type { WorkerClient } from "../platform/worker-client.ts";
import type { LaneWorker } from "./engines/lane-worker.ts";
import { type Game, gameIn, picksUpTo, stepsPicked } from "./picks.ts";
import { RunSession } from "./run-session.ts";
import type { RunSnapshot } from "./run-worker.ts";
import type { SessionHost } from "./session.ts";
import { comparable, type Field, labelIn, readVersus, type Versus } from "./versus.ts";

/** How an algorithm fares by itself, where the student is trying to beat it. */
export interface Par<S extends RunSnapshot> {
  readonly label: string;
  readonly summary: S["summary"];
}

/** A run with a tree. Other algorithms may step beside it, or the student may choose its steps. */
export abstract class LaneSession<S extends RunSnapshot = RunSnapshot> extends RunSession<S> {
  /** Lanes have one tree, and so share it. */
  window = wholeTree;
  pars: readonly Par<S>[] = [];
  /** The picks that were not the algorithm's, since the game began. */
  mistakes = 0;

  private refused: { reason: string; snapshot: S | undefined } | undefined;
  private parsFor = "";
  private isBranching = false;
  private asking = Promise.resolve();

  constructor(
    host: SessionHost,
    table: readonly Setting[],
    readonly field: Field,
    private readonly lanes: WorkerClient<LaneWorker>,
  ) {
    super(host, table, lanes);
  }

  get versus(): Versus {
    const versus = readVersus(this.field, this.texts);
    if (!this.game || versus.rivals.length === 0) return versus;
    return {
      rivals: [],
      problem: "While you choose, nothing steps beside you, so versus is left out.",
    };
  }

  get canBePlayed(): boolean {
    return hasUseFor("picks", this.table, this.texts);
  }

  get game(): Game | undefined {
    return this.canBePlayed ? gameIn(this.texts) : undefined;
  }

  /** The steps so far that the student has picked. */
  get picked(): number[] {
    return stepsPicked(this.player.snapshot?.settings.picks, this.player.moment);
  }

  /** Why the latest pick was not taken, until the run moves. */
  get objection(): string | undefined {
    return this.refused?.snapshot === this.player.snapshot ? this.refused?.reason : undefined;
  }

  /** The settings that a rival has a use for, and the first lane has not. */
  get forRivalsOnly(): Setting[] {
    const { table, texts } = this;
    return table.filter(
      (row) =>
        !applies(row, table, texts) &&
        this.versus.rivals.some((rival) => applies(row, table, this.textsOf(rival))),
    );
  }

  override get warning(): string {
    const isIdle = gameIn(this.texts) && !this.canBePlayed;
    return (
      super.warning ||
      this.versus.problem ||
      (isIdle
        ? "There is no choosing in this run: that takes a method of single moves, one run, and N up to 32."
        : "")
    );
  }

  override link(): SettingTexts {
    const own = this.chosen([...this.sent, ...this.forRivalsOnly]);
    return withTexts(
      { ...own, ...super.link() },
      { versus: this.versus.rivals.join() || undefined, manual: this.game },
    );
  }

  /** Another view's picks and rivals mean nothing here. */
  override openWith(offered: SettingTexts, given: SettingTexts): void {
    const versus = listIn(offered.versus)?.filter((name) => labelIn(this.field, name));
    super.openWith(
      withTexts(offered, { picks: undefined, versus: versus?.length ? versus.join() : undefined }),
      given,
    );
  }

  /** Picks are made for one run, so they go with its settings. */
  override edit(name: string, text: string | undefined): void {
    if (this.isSetting(name) || name === "manual") this.mistakes = 0;
    if (name === "manual" && text && this.texts.versus) super.edit("versus", undefined);
    if (name === "versus") this.set({ manual: undefined });
    if (this.isSetting(name)) this.set({ picks: undefined });
    super.edit(name, text);
  }

  /** For the next step: a node's id, a square or an arc. */
  pick(numbers: readonly number[]): Promise<unknown> {
    return this.player.branch(async (step) => {
      const { isPossible, isRight, reason } = await this.lanes.call((remote) =>
        remote.judge(numbers),
      );
      if (isRight || (isPossible && this.game !== "be")) return this.branchAt(step, numbers);
      this.mistakes += 1;
      this.object(reason);
      return undefined;
    });
  }

  /** Goes back to before the latest pick, and forgets it. */
  undo(): Promise<unknown> {
    return this.player.branch(() => {
      const step = this.picked.at(-1);
      return Promise.resolve(step === undefined ? undefined : this.branchAt(step - 1));
    });
  }

  /** The algorithm goes on from the step on show, and the picks so far stay. */
  async handBack(): Promise<void> {
    super.edit("manual", undefined);
    await this.player.branch((step) => Promise.resolve(this.branchAt(step)));
    if (this.player.stage !== "over") await this.play();
  }

  mapReader(lane: number): (view: MapView) => Promise<TreeMap> {
    return (view) => this.readRun(() => this.lanes.call((remote) => remote.map(lane, view)));
  }

  /** A click on the tree. */
  pointAt(place: { view: MapView; at: MapPoint }): Promise<unknown> {
    return this.choose(place);
  }

  async zoom(
    lane: number,
    { view, way, at }: { view: MapView; way: Zoom | "whole"; at?: MapPoint },
  ): Promise<void> {
    await this.inTurn(async () => {
      // The panel may not have caught up with the zoom before.
      const latest = { ...view, window: this.window };
      this.lookAt(
        way === "whole"
          ? wholeTree
          : await this.lanes.call((remote) => remote.zoom(lane, latest, way, at)),
      );
    });
  }

  /** Selects the parent, the first child or a sibling of the node on show. */
  async walk(view: MapView, way: Way): Promise<void> {
    await this.player.pause();
    if (this.versus.rivals.length > 0) return;
    const key = await this.inTurn(() => this.lanes.call((remote) => remote.beside(way)));
    if (typeof key !== "number") return;
    await this.choose({ key });
    await this.zoom(0, { view, way: "reveal" });
  }

  /** What a new run's tree opens with. */
  protected abstract firstWindow(snapshot: S): MapWindow;

  protected override async start(settings: SettingTexts): Promise<Result<S>> {
    const own = without(
      settings,
      this.forRivalsOnly.map(({ name }) => name),
    );
    const rivals = this.versus.rivals.map((rival) => this.settingsOf(rival, settings));
    const started = (await this.lanes.call((remote) => remote.start(own, rivals))) as Result<S>;
    if (!this.isBranching)
      this.lookAt(started.value && !this.game ? this.firstWindow(started.value) : wholeTree);
    this.isBranching = false;
    void this.findPars(settings);
    return started;
  }

  protected override isSetting(name: string): boolean {
    return name === "versus" || super.isSetting(name);
  }

  protected override opened(names: readonly string[], first: boolean): void {
    const changesLanes = names.includes("manual") && "versus" in this.texts;
    super.opened(changesLanes ? [...names, "versus"] : names, first);
    if (names.includes("manual") && !first) this.edited("manual");
  }

  protected override edited(name: string): void {
    super.edited(name);
    if (name !== "manual" || !this.game) return;
    this.lookAt(wholeTree);
    const { snapshot } = this.player;
    if (snapshot && !this.pending) void this.findPars(this.settingsSent);
  }

  protected object(reason: string): void {
    this.refused = { reason, snapshot: this.player.snapshot };
    this.changed();
  }

  /** One at a time, as each goes on from the one before. A failure is the player's to report. */
  protected inTurn<T>(ask: () => Promise<T>): Promise<T | undefined> {
    const answer = this.asking.then(() => this.readRun(ask)).catch(() => undefined);
    this.asking = answer.then(() => this.changed());
    return answer;
  }

  private lookAt(window: MapWindow): void {
    if (JSON.stringify(window) !== JSON.stringify(this.window)) this.window = window;
  }

  private textsOf(algorithm: string): SettingTexts {
    return { ...this.texts, [this.field.setting.name]: algorithm };
  }

  /** What has been left out of the first lane's settings, as it does not fit, is left out for all. */
  private settingsOf(algorithm: string, sent: SettingTexts): SettingTexts {
    const misfits = Object.keys(applying(this.table, this.texts)).filter((name) => !(name in sent));
    return without(applying(this.table, this.textsOf(algorithm)), [...misfits, "picks"]);
  }

  private branchAt(step: number, next?: readonly number[]): { step: number; onwards: number } {
    this.set({ picks: picksUpTo(this.player.snapshot?.settings.picks, step, next) });
    this.host.overrule(["picks"]);
    [this.notice, this.isBranching] = ["", true];
    return { step, onwards: next ? 1 : 0 };
  }

  private async findPars(sent: SettingTexts): Promise<void> {
    const others = this.game === "beat" ? comparable(this.field, this.texts) : [];
    const all = others.map(({ value, label }) => ({
      label,
      settings: this.settingsOf(value, sent),
    }));
    const key = JSON.stringify(all);
    if (key === this.parsFor) return;
    [this.parsFor, this.pars] = [key, []];
    try {
      for (const { label, settings } of all) {
        const summary = await this.lanes.call((remote) => remote.outcomeOf(settings));
        if (key !== this.parsFor) return;
        if (summary) this.pars = [...this.pars, { label, summary }];
        this.changed();
      }
    } catch {
      // The worker has gone. The next run will ask again.
      this.parsFor = "";
    }
  }
}
