import type { Inspected, Inspector, PickVerdict } from "../../../wasm/src/inspector.ts";
import { type Result, succeeded } from "../../../wasm/src/result.ts";
import type { SettingTexts } from "../../../wasm/src/settings.ts";
import type {
  MapPoint,
  MapView,
  MapWindow,
  TreeInspector,
  TreeMap,
  Zoom,
} from "../../../wasm/src/tree-map.ts";
import type { Way } from "../../base/motion.ts";
import {
  type AnyRun,
  type RunSnapshot,
  RunWorker,
  solutionsOf,
  type Until,
} from "../run-worker.ts";
import { inLockstep } from "./lockstep.ts";

/** Enough for a student's count to stand beside, and over in a moment. */
const workOfARival = 1 << 21;

/** Holds a run whose tree is drawn, and any that step beside it. Each is a lane. */
export abstract class LaneWorker<
  S extends RunSnapshot = RunSnapshot,
  R extends AnyRun = AnyRun,
  I extends Inspector & TreeInspector = Inspector & TreeInspector,
> extends RunWorker<S, R, I> {
  protected lanes!: [Inspected<R, I>, ...Inspected<R, I>[]];

  async start(
    settings: SettingTexts,
    rivalSettings: readonly SettingTexts[] = [],
  ): Promise<Result<S>> {
    const first = await this.startOne(settings);
    if (first.error) return first;
    const rivals: Inspected<R, I>[] = [];
    for (const theirs of rivalSettings) {
      const rival = await this.startOne(theirs);
      if (rival.error) return rival;
      rivals.push(rival.value);
    }
    this.lanes = [first.value, ...rivals];
    return succeeded(this.adopt(inLockstep(first.value, rivals), () => this.lookAhead()));
  }

  /** Of a run that is not shown. It is still running if it takes long. */
  async outcomeOf(settings: SettingTexts): Promise<S["summary"] | undefined> {
    const { run } = (await this.startOne(settings)).value ?? {};
    run?.advance({ work: workOfARival });
    return run?.summary();
  }

  judge(pick: readonly number[]): PickVerdict {
    return this.inspector.judge(pick);
  }

  map(lane: number, view: MapView): TreeMap {
    return this.laneAt(lane).inspector.map(view, this.selected);
  }

  /** Towards the node at a point, or else the one on show. */
  zoom(index: number, view: MapView, way: Zoom, at?: MapPoint): MapWindow {
    const lane = this.laneAt(index);
    const key = at ? lane.inspector.idAt(view, at.level, at.x) : this.selected;
    return lane.inspector.zoom(view, way, key ?? this.currentKey(lane));
  }

  /** The key of the parent, the first child or a sibling of the node on show. */
  abstract beside(way: Way): number | null;

  protected abstract startOne(settings: SettingTexts): Promise<Result<Inspected<R, I>>>;
  protected abstract lookAhead(): void;
  protected abstract currentKey(lane: Inspected<R, I>): number;

  /** Side by side, it pauses at the next solution of any lane. */
  protected override advanceUntil(steps: number, until: Until): boolean {
    if (!until.solution || this.lanes.length === 1) return super.advanceUntil(steps, until);
    const found = this.lanes.map(({ run }) => solutionsOf(run));
    super.advanceUntil(steps, {});
    const step = Math.min(
      ...this.lanes.map(
        ({ inspector }, lane) => inspector.stepOf("solution", (found[lane] ?? 0) + 1) ?? Infinity,
      ),
    );
    if (step < Infinity) this.inspector.moveTo(step);
    return step < Infinity;
  }

  /** A panel may still ask about a lane of the run before. */
  private laneAt(index: number): Inspected<R, I> {
    return this.lanes[index] ?? this.lanes[0];
  }
}
