import type { Progress } from "../../wasm/src/module.ts";
import type { Refusal, Result } from "../../wasm/src/result.ts";

export interface Snapshot {
  readonly finished: boolean;
  readonly progress: Progress;
}

/** The run that a player moves. It lives in a worker. */
export interface Engine<S extends Snapshot> {
  start(): Promise<Result<S>>;
  /** For one short slice of time at most. */
  advance(steps: number): Promise<S>;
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
export class Player<S extends Snapshot> {
  snapshot: S | undefined;
  error: Refusal | null = null;
  motion: Motion = "still";
  /** Changes whenever a new run begins. */
  runNumber = 0;
  stepsPerSecond = 1;

  private latestRequest = 0;
  private queue = Promise.resolve();
  private stale = true;

  constructor(
    private readonly engine: Engine<S>,
    private readonly events: PlayerEvents<S>,
  ) {}

  get stage(): "blocked" | "fresh" | "under-way" | "over" {
    if (this.error && !this.stale) return "blocked";
    if (this.snapshot?.finished) return "over";
    return this.snapshot?.progress.steps ? "under-way" : "fresh";
  }

  reset(): void {
    this.stale = true;
    this.request("still", () => this.begin());
  }

  /** For when the worker has gone, and its run with it. */
  forget(): void {
    this.stale = true;
    this.pause();
  }

  run(): void {
    this.request("running", async (wanted) => {
      await this.begin();
      while (wanted() && this.canAdvance()) this.show(await this.engine.advance(Infinity));
    });
  }

  play(): void {
    this.request("playing", async (wanted) => {
      await this.begin();
      let owed = 1;
      while (wanted() && this.canAdvance()) {
        const before = performance.now();
        if (owed >= 1) this.show(await this.engine.advance(Math.floor(owed)));
        if (!this.canAdvance()) break;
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
    this.request("still", async () => {
      if (this.stale) await this.begin();
      if (this.canAdvance()) this.show(await this.engine.advance(1));
    });
  }

  stop(): void {
    this.request("still", async () => {
      if (this.canAdvance()) this.show(await this.engine.stop());
    });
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
      message: `The engine failed: ${reason}. If memory ran out, lower the memory budget. Run starts it again.`,
    };
  }
}
