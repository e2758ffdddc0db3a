import type { Refusal, Result } from "../../wasm/src/result.ts";
import type { Motion, Stage } from "../base/motion.ts";
import { sleep } from "../platform/sleep.ts";
import type { Choice, RunSnapshot, Until } from "./run-worker.ts";
import { Closed, engineFailure } from "../platform/worker-client.ts";

/** The run that a player moves. It lives in a worker. */
export interface Engine<S extends RunSnapshot> {
  start(): Promise<Result<S>>;
  /** For one short slice of time at most. */
  advance(steps: number, until?: Until): Promise<S>;
  moveTo(step: number): Promise<S>;
  choose(choice: Choice): Promise<S>;
  stop(): Promise<S>;
}

/** Where in a run the reader is. */
export interface Place {
  readonly step: number;
  readonly selected: number | null;
}

export const beginning: Place = { step: 0, selected: null };

export interface PlayerEvents<S> {
  changed(): void;
  /** What to select, now that Run has taken the run to its end. */
  choiceAtEnd(snapshot: S): Choice | undefined;
  /** The earlier step that a selection shows, if the run is to go on from there. */
  momentOf(snapshot: S): number | undefined;
  /** The run is at its end, and may only have been brought back to where it was before. */
  ended(broughtBack: boolean): void;
  /** Whether to hold this motion until somebody can see it. */
  hidden(motion: Motion): boolean;
}

type Wanted = () => boolean;

/**
 * Moves any engine's run, without any DOM. Requests take turns, and each new one ends the motion
 * before it. Each resolves when it is over, to whether it was still the latest.
 */
export class Player<S extends RunSnapshot> {
  snapshot: S | undefined;
  error: Refusal | null = null;
  /** A new run has been asked for, so the snapshot and the error are those of the one before. */
  pending = false;
  motion: Motion = "still";
  /** Changes whenever a new run begins. */
  runNumber = 0;
  stepsPerSecond = 1;

  private latestRequest = 0;
  private queue = Promise.resolve(true);
  private stale = true;
  /** Where a restart is going. It outlasts a wrong setting, so that correcting it comes back. */
  private wish: Place | undefined;

  constructor(
    private readonly engine: Engine<S>,
    private readonly events: PlayerEvents<S>,
  ) {}

  get stage(): Stage {
    if (this.error && !this.stale) return "blocked";
    const isAtEnd = this.snapshot?.finished && !this.isStopped && this.moment === this.steps;
    if (isAtEnd && !this.stale) return "over";
    return this.moment > 0 ? "under-way" : "fresh";
  }

  /** The step on show. */
  get moment(): number {
    return (this.snapshot && this.events.momentOf(this.snapshot)) ?? this.steps;
  }

  get place(): Place {
    return this.wish ?? { step: this.steps, selected: this.snapshot?.selected ?? null };
  }

  idle(): Promise<unknown> {
    return this.queue;
  }

  /** A new run, taken to `place`. */
  restart(place = beginning): Promise<boolean> {
    this.stale = this.pending = true;
    this.wish = place;
    return this.request("still", async (wanted) => {
      if (this.wish !== place) return;
      this.stale = true;
      await this.begin();
      await this.advanceTo(place.step, wanted);
      if (place.selected !== null) await this.select({ key: place.selected });
      if (this.wish === place && this.snapshot) this.wish = undefined;
    });
  }

  /**
   * `decide` gets the step on show. It may change what the settings say of later steps, and answer
   * where a new run is to take over. That comes there unseen, and then takes so many steps onwards.
   */
  branch(
    decide: (step: number) => Promise<{ step: number; onwards: number } | undefined>,
  ): Promise<boolean> {
    return this.move("still", async () => {
      await this.resume();
      const turn = this.snapshot && (await decide(this.steps));
      if (!turn) return;
      const { value, error } = await this.engine.start();
      let snapshot = value ?? undefined;
      while (snapshot?.finished === false && snapshot.progress.steps < turn.step)
        snapshot = await this.engine.advance(turn.step - snapshot.progress.steps);
      [this.snapshot, this.error] = [snapshot, error];
      this.runNumber += 1;
      await this.advanceTo(turn.step + turn.onwards, () => true);
    });
  }

  /** For when the run has gone with its worker, or no longer matches what is on screen. */
  forget(place: Place): void {
    this.stale = this.pending = true;
    this.wish = place;
    void this.pause();
  }

  run(until?: Until): Promise<boolean> {
    return this.move("running", async (wanted) => {
      await this.resume();
      if (until?.node === undefined) await this.begin();
      while (wanted() && this.snapshot && (await this.advance(Infinity, until))) {
        await this.waitToBeSeen(wanted);
      }
    });
  }

  play(until?: Until): Promise<boolean> {
    return this.move("playing", async (wanted) => {
      await this.resume();
      await this.begin();
      let owed = 1;
      while (wanted() && this.canAdvance()) {
        const before = performance.now();
        if (owed >= 1 && !(await this.advance(Math.floor(owed), until))) break;
        await sleep(15);
        // Capped, so that a slow moment is not made up in one leap.
        const seconds = Math.min(performance.now() - before, 100) / 1000;
        owed = (owed % 1) + seconds * this.stepsPerSecond;
        await this.waitToBeSeen(wanted);
      }
    });
  }

  pause(): Promise<boolean> {
    return this.request("still", () => Promise.resolve());
  }

  stepBy(steps: number): Promise<boolean> {
    return this.move("still", async (wanted) => {
      const step = this.moment + steps;
      if (steps > 0) await this.resume();
      if (steps > 0) await this.advanceTo(step, wanted);
      else if (this.snapshot) this.show(await this.engine.moveTo(step));
    });
  }

  goTo(step: number): Promise<boolean> {
    return this.move("still", async (wanted) => {
      // A drag asks for many steps, and only its latest matters.
      if (!wanted() || !this.snapshot) return;
      this.show(await this.engine.moveTo(step));
      await this.advanceTo(step, wanted);
    });
  }

  choose(choice: Choice): Promise<boolean> {
    return this.request("still", () => this.select(choice));
  }

  stop(): Promise<boolean> {
    // It counts as moving until it has stopped, or the panels' questions would get in first.
    return this.request(this.motion, async (wanted) => {
      if (!this.canAdvance()) return;
      const snapshot = await this.engine.stop();
      if (wanted()) this.motion = "still";
      await this.arrive(snapshot);
    });
  }

  private get steps(): number {
    return this.snapshot?.progress.steps ?? 0;
  }

  private get isStopped(): boolean {
    return this.snapshot?.stopped === true;
  }

  private canAdvance(): boolean {
    return !this.stale && this.snapshot?.finished === false;
  }

  /** Returns whether there is reason to go on. */
  private async advance(steps: number, until?: Until): Promise<boolean> {
    const snapshot = await this.engine.advance(steps, until);
    await this.arrive(snapshot);
    return !snapshot.paused && this.canAdvance();
  }

  /** Even one step can take many slices. It then counts as running, so that it can be stopped. */
  private async advanceTo(step: number, wanted: Wanted): Promise<void> {
    while (this.canAdvance() && this.steps < step) {
      await this.advance(step - this.steps);
      if (!wanted() || !this.canAdvance() || this.steps >= step) break;
      this.motion = "running";
      await this.waitToBeSeen(wanted);
    }
  }

  private async waitToBeSeen(wanted: Wanted): Promise<void> {
    while (wanted() && this.events.hidden(this.motion)) await sleep(100);
  }

  /** Starts afresh, unless there is a run to go on with. */
  private async begin(): Promise<void> {
    if (this.canAdvance()) return;
    [this.stale, this.pending] = [false, true];
    const { value, error } = await this.engine.start();
    this.pending = this.stale;
    this.error = error;
    this.snapshot = value ?? undefined;
    this.runNumber += 1;
    this.events.changed();
  }

  /** Lets the run go on from the step on show, also if it has been stopped there. */
  private async resume(): Promise<void> {
    const { moment, steps } = this;
    if (this.isStopped || moment !== steps) this.show(await this.engine.moveTo(moment));
  }

  private async select(choice: Choice): Promise<void> {
    if (this.snapshot && !this.stale) this.show(await this.engine.choose(choice));
  }

  private async arrive(snapshot: S): Promise<void> {
    const broughtBack = this.wish !== undefined;
    const ranToEnd = snapshot.finished && this.motion === "running" && !broughtBack;
    const choice = ranToEnd ? this.events.choiceAtEnd(snapshot) : undefined;
    this.snapshot = choice ? await this.engine.choose(choice) : snapshot;
    if (snapshot.finished && !this.stale) this.events.ended(broughtBack);
    this.events.changed();
  }

  private show(snapshot: S): void {
    this.snapshot = snapshot;
    this.events.changed();
  }

  /** A request that needs a run, and leaves it somewhere else. */
  private move(motion: Motion, work: (wanted: Wanted) => Promise<void>): Promise<boolean> {
    return this.request(motion, async (wanted) => {
      if (this.stale) await this.begin();
      if (wanted()) this.wish = undefined;
      await work(wanted);
    });
  }

  private request(motion: Motion, work: (wanted: Wanted) => Promise<void>): Promise<boolean> {
    const request = ++this.latestRequest;
    const wanted = (): boolean => request === this.latestRequest;
    this.motion = motion;
    this.events.changed();
    return (this.queue = this.queue
      .then(() => work(wanted))
      .catch((cause: unknown) => this.fail(cause))
      .then(() => {
        if (wanted()) this.motion = "still";
        this.events.changed();
        return wanted();
      }));
  }

  private fail(cause: unknown): void {
    this.stale = true;
    if (cause instanceof Closed) return;
    this.snapshot = undefined;
    this.pending = false;
    this.error = engineFailure(cause);
  }
}
