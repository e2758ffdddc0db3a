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
import { applies, applying, without, withTexts } from "../base/setting-texts.ts";
import type { WorkerClient } from "../platform/worker-client.ts";
import type { LaneWorker } from "./engines/lane-worker.ts";
import { RunSession } from "./run-session.ts";
import type { RunSnapshot } from "./run-worker.ts";
import type { SessionHost } from "./session.ts";
import { type Field, labelIn, readVersus, textsOf, type Versus } from "./versus.ts";

/** A run with a tree, and other algorithms that may step beside it. */
export abstract class LaneSession<S extends RunSnapshot = RunSnapshot> extends RunSession<S> {
  /** Lanes have one tree, and so share it. */
  window = wholeTree;
  private asking = Promise.resolve();

  constructor(
    host: SessionHost,
    table: readonly Setting[],
    readonly field: Field,
    protected readonly lanes: WorkerClient<LaneWorker>,
  ) {
    super(host, table, lanes);
  }

  get versus(): Versus {
    return readVersus(this.field, this.texts);
  }

  /** The settings that a rival has a use for, and the first lane has not. */
  get forRivalsOnly(): Setting[] {
    const { table, texts } = this;
    return table.filter(
      (row) =>
        !applies(row, table, texts) &&
        this.versus.rivals.some((rival) => applies(row, table, textsOf(this.field, rival, texts))),
    );
  }

  override get warning(): string {
    return super.warning || this.versus.problem;
  }

  override link(): SettingTexts {
    const own = this.chosen([...this.sent, ...this.forRivalsOnly]);
    return withTexts(
      { ...own, ...super.link() },
      { versus: this.versus.rivals.join() || undefined },
    );
  }

  /** Another view's rivals mean nothing here. */
  override openWith(offered: SettingTexts, given: SettingTexts): void {
    const versus = listIn(offered.versus)?.filter((name) => labelIn(this.field, name, offered));
    super.openWith(
      withTexts(offered, { versus: versus?.length ? versus.join() : undefined }),
      given,
    );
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
  protected windowFor(snapshot: (S & { window?: MapWindow }) | null): MapWindow {
    return snapshot?.window ?? wholeTree;
  }

  protected override async start(settings: SettingTexts): Promise<Result<S>> {
    const own = without(
      settings,
      this.forRivalsOnly.map(({ name }) => name),
    );
    const rivals = this.versus.rivals.map((rival) => this.settingsOf(rival, settings));
    const started = (await this.lanes.call((remote) => remote.start(own, rivals))) as Result<S>;
    this.lookAt(this.windowFor(started.value));
    return started;
  }

  protected override isSetting(name: string): boolean {
    return name === "versus" || super.isSetting(name);
  }

  /** One at a time, as each goes on from the one before. A failure is the player's to report. */
  protected inTurn<T>(ask: () => Promise<T>): Promise<T | undefined> {
    const answer = this.asking.then(() => this.readRun(ask)).catch(() => undefined);
    this.asking = answer.then(() => this.changed());
    return answer;
  }

  protected lookAt(window: MapWindow): void {
    if (JSON.stringify(window) !== JSON.stringify(this.window)) this.window = window;
  }

  /** What has been left out of the first lane's settings, as it does not fit, is left out for all. */
  protected settingsOf(rival: string, sent: SettingTexts): SettingTexts {
    const { table, texts } = this;
    const misfits = Object.keys(applying(table, texts)).filter((name) => !(name in sent));
    return without(applying(table, textsOf(this.field, rival, texts)), [...misfits, "picks"]);
  }
}
