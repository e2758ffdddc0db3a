import { expose } from "comlink";
import type { Inspected } from "../../../wasm/src/inspector.ts";
import { type Result, succeeded } from "../../../wasm/src/result.ts";
import type { SettingTexts } from "../../../wasm/src/settings.ts";
import {
  type Experiment,
  type ExperimentSummary,
  type MethodCaptions,
  type Prompt,
  type SolveFrame,
  type SolveInspector,
  type SolveRun,
  type SolveScene,
  type SolveSummary,
  startExperimentWith,
  startSolveWith,
} from "../../../wasm/src/solve.ts";
import { type MapWindow, wholeTree } from "../../../wasm/src/tree-map.ts";
import type { Way } from "../../base/motion.ts";
import { type Choice, type RunSnapshot, sliceMs, type Until } from "../run-worker.ts";
import { LaneWorker } from "./lane-worker.ts";

type Solving = Inspected<SolveRun, SolveInspector>;

export interface Moment {
  readonly frame: SolveFrame;
  readonly scene: SolveScene;
}

/** One of the runs that stand side by side, as of the step on show or else its own last. */
export interface SolveLane extends Moment {
  readonly settings: SettingTexts;
  readonly summary: SolveSummary;
}

/** All but `lanes` is about the first run. The key of a selection is a step, and the moment is its own. */
export interface SolveSnapshot extends RunSnapshot<SolveSummary>, Moment {
  readonly lanes: readonly [SolveLane, ...SolveLane[]];
  readonly method: MethodCaptions;
  readonly prompt: Prompt;
  /** The part of the tree in which all the work is done. */
  readonly window: MapWindow;
}

export interface ExperimentProgress extends ExperimentSummary {
  readonly finished: boolean;
}

function momentOf({ run, inspector }: Solving, step = Infinity): Moment {
  return { frame: run.frame(step), scene: inspector.scene(step) };
}

function laneOf(solving: Solving): SolveLane {
  return { ...momentOf(solving), settings: solving.run.settings, summary: solving.run.summary() };
}

export class SolveWorker extends LaneWorker<SolveSnapshot, SolveRun, SolveInspector> {
  private window = wholeTree;
  private experiment: Experiment | null = null;

  rows(): Int32Array {
    return this.run.rows();
  }

  solutions(count: number, first = 0): Int32Array[] {
    return this.run.solutions(first, count);
  }

  override trace(firstLine: number, count: number): string {
    return this.inspector.trace(firstLine, count);
  }

  override beside(way: Way): number | null {
    return this.inspector.stepBeside(this.selected ?? Infinity, way);
  }

  /** It goes on beside the run, for one slice of time. With settings, it begins afresh. */
  async advanceExperiment(settings?: SettingTexts): Promise<ExperimentProgress | null> {
    if (settings) this.experiment = (await startExperimentWith(this.code, settings)).value;
    const { experiment } = this;
    const start = performance.now();
    while (experiment?.finished() === false && performance.now() - start < sliceMs) {
      experiment.advance({ work: 1 << 15 });
    }
    return experiment && { ...experiment.summary(), finished: experiment.finished() };
  }

  protected override async startOne(settings: SettingTexts): Promise<Result<Solving>> {
    const started = await startSolveWith(this.code, settings);
    if (started.error) return started;
    const { run, inspector } = started.value;
    inspector.countAsTyped();
    const progress = (): ReturnType<SolveRun["progress"]> => ({
      ...run.progress(),
      lines: inspector.lines(),
    });
    return succeeded({ run: { ...run, progress }, inspector });
  }

  protected override lookAhead(): void {
    this.run.advance({ work: this.lanes.length > 1 ? 1 << 17 : 1 << 19 });
  }

  protected override lookedAhead(): void {
    const windows = this.lanes.map(({ inspector }) => inspector.windowOfTheWork());
    const areAlike = new Set(windows.map((window) => JSON.stringify(window))).size === 1;
    this.window = (areAlike ? windows[0] : undefined) ?? wholeTree;
  }

  protected override advanceUntil(steps: number, until: Until): boolean {
    if (!until.change) return super.advanceUntil(steps, until);
    return this.slice(steps, () => {
      this.run.advance({ steps: 1 });
      const { revised, lineCount, queueLength } = this.inspector.scene(Infinity);
      return revised === null || lineCount > 1 || queueLength === 0;
    });
  }

  protected override currentKey(): number {
    return Infinity;
  }

  protected override keyOf(choice: Choice): number | null {
    const { inspector } = this;
    if (this.lanes.length > 1) return null;
    if ("line" in choice) return inspector.stepOf("line", choice.line);
    if ("solution" in choice) return inspector.stepOf("solution", choice.solution + 1);
    if ("at" in choice) return inspector.idAt(choice.view, choice.at.level, choice.at.x);
    return choice.key !== null && choice.key <= this.run.progress().steps ? choice.key : null;
  }

  protected override snapshot(paused: boolean): SolveSnapshot {
    const { inspector, selected, window } = this;
    const [first, ...rivals] = this.lanes;
    const lanes = [laneOf(first), ...rivals.map(laneOf)] as const;
    const common = {
      ...this.common(paused),
      method: inspector.method(),
      prompt: inspector.prompt(),
    };
    const { frame, scene } = selected === null ? lanes[0] : momentOf(first, selected);
    return { ...common, lanes, window, frame, scene };
  }
}

expose(new SolveWorker());
