import type { Refusal, Result } from "../../wasm/src/result.ts";
import type { RunSnapshot } from "./run-worker.ts";

/** The run that a player moves. It lives in a worker. */
export interface Engine<S extends RunSnapshot, Until> {
  start(): Promise<Result<S>>;
  /** For one short slice of time at most. */
  advance(steps: number, until?: Until): Promise<S>;
  stop(): Promise<S>;
}

export type Motion = "still" | "playing" | "running";

export interface PlayerEvents<S> {
  changed(): void;
  ended(snapshot: S, motion: Motion): void;
}

/**
 * Run, play, pause, step, stop and reset, for any engine and without any DOM. Requests take turns,
 * and each new one ends the motion before it.
 */
export class Player<S extends RunSnapshot, Until = never> {
  snapshot: S | undefined;
  error: Refusal | null = null;
  motion: Motion = "still";
  /** Changes whenever a new run begins. */
  runNumber = 0;
  stepsPerSecond = 1;

  private latestRequest = 0;
  private queue = Promise.resolve();
  private stale = true;
  private stepToReturnTo = 0;

  constructor(
    private readonly engine: Engine<S, Until>,
    private readonly events: PlayerEvents<S>,
  ) {}

  get stage(): "blocked" | "fresh" | "under-way" | "over" {
    if (this.error && !this.stale) return "blocked";
    if (this.snapshot?.finished && !this.stale) return "over";
    return this.snapshot?.progress.steps ? "under-way" : "fresh";
  }

  reset(): void {
    this.stale = true;
    this.stepToReturnTo = 0;
    this.request("still", () => this.begin());
  }

  /** For when the run has gone with its worker, or no longer matches what is on screen. */
  forget(): void {
    this.stale = true;
    this.pause();
  }

  run(until?: Until): void {
    this.request("running", async (wanted) => {
      await this.begin();
      while (wanted() && this.canAdvance()) {
        if (!(await this.advance(Infinity, until))) break;
      }
    });
  }

  play(until?: Until): void {
    this.request("playing", async (wanted) => {
      await this.begin();
      let owed = 1;
      while (wanted() && this.canAdvance()) {
        const before = performance.now();
        if (owed >= 1 && !(await this.advance(Math.floor(owed), until))) break;
        await new Promise((resolve) => setTimeout(resolve, 15));
        // Capped, so that time in a hidden tab is not made up in one leap.
        const seconds = Math.min(performance.now() - before, 100) / 1000;
        owed = (owed % 1) + seconds * this.stepsPerSecond;
      }
    });
  }

  pause(): void {
    this.request("still", () => Promise.resolve());
  }

  step(): void {
    this.request("still", async (wanted) => {
      if (this.stale) await this.begin();
      await this.advanceTo(this.steps + 1, wanted);
    });
  }

  /** For a setting that changes only how a run is shown. */
  restartAndReturn(): void {
    this.request("still", async (wanted) => {
      // A wrong value leaves no run, and correcting it should still come back to the same step.
      if (this.snapshot) this.stepToReturnTo = this.stale ? 0 : this.steps;
      this.stale = true;
      await this.begin();
      await this.advanceTo(this.stepToReturnTo, wanted);
    });
  }

  stop(): void {
    this.request("still", async () => {
      if (this.canAdvance()) this.show(await this.engine.stop());
    });
  }

  private get steps(): number {
    return this.snapshot?.progress.steps ?? 0;
  }

  /** Returns whether there is reason to go on. */
  private async advance(steps: number, until?: Until): Promise<boolean> {
    const snapshot = await this.engine.advance(steps, until);
    this.show(snapshot);
    return !snapshot.paused && !snapshot.finished;
  }

  /** Even one step can take many slices. It then counts as running, so that it can be stopped. */
  private async advanceTo(step: number, wanted: () => boolean): Promise<void> {
    while (this.canAdvance() && this.steps < step) {
      await this.advance(step - this.steps);
      if (!wanted()) break;
      if (this.steps < step) this.motion = "running";
    }
  }

  private canAdvance(): boolean {
    return !this.stale && this.snapshot?.finished === false;
  }

  /** Starts afresh, unless there is a run to go on with. */
  private async begin(): Promise<void> {
    if (this.canAdvance()) return;
    this.stale = false;
    const { value, error } = await this.engine.start();
    this.error = error;
    this.snapshot = value ?? undefined;
    this.runNumber += 1;
    this.events.changed();
  }

  private show(snapshot: S): void {
    this.snapshot = snapshot;
    this.events.changed();
    if (snapshot.finished) this.events.ended(snapshot, this.motion);
  }

  private request(motion: Motion, work: (wanted: () => boolean) => Promise<void>): void {
    const request = ++this.latestRequest;
    const wanted = (): boolean => request === this.latestRequest;
    this.motion = motion;
    this.events.changed();
    this.queue = this.queue
      .then(() => work(wanted))
      .catch((cause: unknown) => this.fail(cause))
      .then(() => {
        if (wanted()) this.motion = "still";
        this.events.changed();
      });
  }

  private fail(cause: unknown): void {
    this.stale = true;
    this.snapshot = undefined;
    const reason = cause instanceof Error ? cause.message : String(cause);
    this.error = {
      code: "engine-failed",
      place: "",
      message: `The engine failed: ${reason}. If memory ran out, lower the memory budget. It starts afresh when you try again.`,
    };
  }
}
