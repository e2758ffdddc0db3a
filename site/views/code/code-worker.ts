import { expose } from "comlink";
import {
  type Attempt,
  type Findings,
  type Grader,
  type LaneFrame,
  loadGrader,
  type PythonJob,
  type Replay,
  type Task,
} from "../../../wasm/src/grading.ts";
import { refused, type Result, succeeded } from "../../../wasm/src/result.ts";
import { entriesOf, type SettingTexts } from "../../../wasm/src/settings.ts";
import type { MapPoint, MapView, MapWindow, TreeMap, Zoom } from "../../../wasm/src/tree-map.ts";
import type { Way } from "../../base/motion.ts";
import type { RunEngine, RunSnapshot, Until } from "../../session/run-worker.ts";

export interface CodeSnapshot extends RunSnapshot {
  /** The student's, and then the right one if it differs. */
  readonly lanes: readonly LaneFrame[];
}

export interface Report extends Findings {
  readonly trial: number;
  readonly printed: string;
  readonly replay: Replay | null;
}

export interface Opening {
  readonly task: Task;
  /** There is none before the program has been run. */
  readonly report: Report | null;
  readonly snapshot: CodeSnapshot;
}

/** Judges a program, and holds the replay of one of its trials. */
export class CodeWorker implements RunEngine {
  private grader!: Grader;
  private task: { of: string; result: Result<Task> } | undefined;
  private graded: { number: number; findings: Findings } | undefined;
  private replay: Replay | null = null;
  private step = 0;

  async load(code: ArrayBuffer): Promise<void> {
    this.grader = await loadGrader(code);
  }

  textOf(name: string, bytes: ArrayBuffer): Result<string> {
    return this.grader.textOf(name, new Uint8Array(bytes));
  }

  /** The task must have been opened. */
  nextJob({ name, content, runs }: Attempt, number: number): PythonJob | null {
    const job = this.grader.grade(name, content, true, runs);
    this.graded = job ? undefined : { number, findings: this.grader.findings() };
    return job;
  }

  /** Without a trial, it takes the one that shows the main mistake, or else a small board. */
  open(
    settings: SettingTexts,
    run?: { attempt: Attempt; number: number; trial?: number },
  ): Result<Opening> {
    const of = JSON.stringify(settings);
    if (this.task?.of !== of)
      this.task = { of, result: this.grader.setTask(entriesOf(settings), true) };
    const { value: task, error } = this.task.result;
    if (error) return refused(error);
    if (run && run.number !== this.graded?.number) this.nextJob(run.attempt, run.number);
    const findings = run && this.graded?.findings;
    const small = Math.max(
      0,
      task.trials.findIndex(({ n }) => n >= 4),
    );
    const trial = run?.trial ?? findings?.marks.trial ?? small;
    const replay = (this.replay = findings ? this.grader.startReplay(trial) : null);
    const report = findings
      ? { ...findings, trial, replay, printed: this.grader.printed(trial) }
      : null;
    return succeeded({ task, report, snapshot: this.moveTo(0) });
  }

  /** It pauses at the mistake. */
  advance(steps: number, { solution, deadEnd }: Until = {}): CodeSnapshot {
    const { step, replay } = this;
    const kind = solution ? "goal" : "dead-end";
    const pause =
      solution || deadEnd ? replay && this.grader.nextStepWith(kind, step) : replay?.mistakeStep;
    const pauses = typeof pause === "number" && pause > step && pause <= step + steps;
    return { ...this.moveTo(pauses ? pause : step + steps), paused: pauses };
  }

  moveTo(wanted: number): CodeSnapshot {
    const { steps = 0, lanes = 0 } = this.replay ?? {};
    const step = (this.step = Math.max(0, Math.min(wanted, steps)));
    return {
      settings: {},
      finished: step === steps,
      stopped: false,
      paused: false,
      progress: { steps: step, lines: 0 },
      furthestStep: steps,
      endIsKnown: true,
      selected: null,
      summary: { status: this.replay ? "finished" : "ready", counts: {} },
      elapsedMs: 0,
      lanes: Array.from({ length: lanes }, (_, lane) => this.grader.laneFrame(lane, step)),
    };
  }

  /** A replay is over in a moment, and has nothing to select but its steps. */
  stop(): CodeSnapshot {
    return this.moveTo(this.step);
  }

  choose(): CodeSnapshot {
    return this.stop();
  }

  trace(): string {
    return "";
  }

  /** A panel may still ask about a lane of the replay before. */
  map(lane: number, view: MapView): TreeMap | undefined {
    return this.has(lane) ? this.grader.laneMap(lane, this.step, view) : undefined;
  }

  zoom(lane: number, view: MapView, way: Zoom, at?: MapPoint): MapWindow {
    if (!this.has(lane)) return view.window;
    return this.grader.zoom(lane, (at && this.stepTo(lane, view, at)) ?? this.step, view, way);
  }

  /** The step at which the lane takes the node at a point, or a neighbour of the one on show. */
  stepTo(lane: number, view: MapView, to: MapPoint | Way): number | null {
    if (!this.has(lane)) return null;
    if (typeof to === "string") return this.grader.stepBeside(lane, this.step, to);
    return this.grader.stepAt(lane, this.step, view, to.level, to.x);
  }

  private has(lane: number): boolean {
    return lane < (this.replay?.lanes ?? 0);
  }
}

expose(new CodeWorker());
