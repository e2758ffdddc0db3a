import { table as countTable } from "../../../wasm/generated/count-settings.ts";
import type { Refusal } from "../../../wasm/src/result.ts";
import type { Setting, SettingTexts } from "../../../wasm/src/settings.ts";
import { cores, CountPool, type CountProgress, mostWorkers } from "./count-pool.ts";
import { runToTheEnd } from "../../session/engines/run-to-the-end.ts";
import { searchWorker } from "../../session/engines/search-client.ts";
import { type Outcome, Session, type SessionHost } from "../../session/session.ts";
import { isOn, pick } from "../../base/setting-texts.ts";
import { readCount } from "../../base/numbers.ts";
import { Closed, engineFailure } from "../../platform/worker-client.ts";

/** Shards are for the command, which can merge them. */
export const table: readonly Setting[] = countTable
  .filter(({ name }) => name !== "shard")
  .map((row) =>
    row.name === "threads"
      ? {
          ...row,
          help: `At most ${mostWorkers} are used. Left empty, a large board gets one for each core.`,
        }
      : row,
  );

/** Up to here a count takes a moment, so it needs no button. */
const largestUnasked = 13;
/** Large enough to time the fastest rung, and small enough to wait for the slowest. */
export const ladderN = 15;

/** The search is there to compare with. Of the others, each adds one idea to the one before. */
export const rungs = ["search", "plain", "bit-sets", "symmetry", "vectors", "cores"] as const;
export type Rung = (typeof rungs)[number];

export interface Timing {
  /** Null if only a part was counted, and the time is an estimate. */
  readonly total: string | null;
  readonly elapsedMs: number;
  readonly workers: number;
}

export class CountSession extends Session {
  progress: CountProgress | undefined;
  status: "ready" | "running" | "finished" | "stopped" = "ready";
  timings: Partial<Record<Rung, Timing>> = {};
  /** The rung that is being timed. Only one thing runs at a time, or the times would mean nothing. */
  timing: Rung | undefined;

  private readonly pool = new CountPool();
  private readonly searcher = searchWorker();
  private failure: Refusal | null = null;
  private turn = 0;
  private work = Promise.resolve();

  constructor(host: SessionHost) {
    super(host, table);
  }

  override get error(): Refusal | null {
    return this.failure ?? this.displayError;
  }

  override get outcome(): Outcome {
    return {
      status: this.status,
      step: Math.floor(this.progress?.jobsDone ?? 0),
      counts: this.progress?.counts ?? null,
    };
  }

  override link(): SettingTexts {
    return this.chosen(table);
  }

  override idle(): Promise<unknown> {
    return this.work;
  }

  override sleep(): void {
    this.stop();
    this.closeWorkers();
  }

  override wake(): void {
    if (this.status !== "finished" && this.isSmall) this.count();
  }

  count(): void {
    if (this.status === "running") return;
    this.begin(async (pace) => {
      [this.status, this.progress] = ["running", undefined];
      const { value, error } = await this.pool.count(pick(table, this.texts), pace, (progress) => {
        this.progress = progress;
        this.changed();
      });
      await pace();
      [this.status, this.progress, this.failure] = [
        error ? "ready" : "finished",
        value ?? undefined,
        error,
      ];
      if (value) this.dispatchEvent(new Event("finish"));
    });
  }

  measure(): void {
    this.begin(async (pace) => {
      this.timings = {};
      for (const rung of rungs) {
        this.timing = rung;
        this.changed();
        const timing = await (rung === "search"
          ? this.timeSearch(pace)
          : this.timeCount(rung, pace));
        this.timings = { ...this.timings, [rung]: timing };
      }
      this.timing = undefined;
    });
  }

  stop(): void {
    if (this.status === "running" || this.timing) this.closeWorkers();
    if (this.status === "running") this.status = "stopped";
    this.timing = undefined;
    this.turn += 1;
    this.changed();
  }

  protected override opened(names: readonly string[], first: boolean): void {
    if (first || names.some((name) => name === "run" || table.some((row) => row.name === name))) {
      this.edited();
      if (isOn(this.texts.run, "run") && !this.isSmall) this.count();
    }
  }

  protected override edited(): void {
    this.stop();
    [this.status, this.progress, this.failure] = ["ready", undefined, null];
    this.prepare();
  }

  private get isSmall(): boolean {
    return (readCount(this.texts.n ?? "8") ?? Infinity) <= largestUnasked;
  }

  /** Counts a small board, and for a large one only checks the settings. */
  private prepare(): void {
    if (this.isSmall) {
      this.count();
      return;
    }
    this.begin(async (pace) => {
      const { error } = await this.pool.start(pick(table, this.texts));
      await pace();
      this.failure = error;
    });
  }

  private closeWorkers(): void {
    this.pool.close();
    this.searcher.close();
  }

  private begin(task: (pace: () => Promise<void>) => Promise<void>): void {
    this.stop();
    this.failure = null;
    const { turn } = this;
    const pace = async (): Promise<void> => {
      if (!(await this.whenSeen(() => turn === this.turn))) throw new Closed();
    };
    this.work = task(pace)
      .catch((cause: unknown) => {
        if (turn !== this.turn) return;
        this.stop();
        this.failure = engineFailure(cause);
      })
      .then(() => this.changed());
    this.changed();
  }

  private async timeSearch(pace: () => Promise<void>): Promise<Timing> {
    const settings = { strategy: "dfs", n: String(ladderN), all: "", "max-solutions": "1" };
    const { value: snapshot, error } = await runToTheEnd(this.searcher, settings, () =>
      pace().then(() => true),
    );
    if (error) throw new Error(error.message);
    this.searcher.close();
    return {
      total: String(snapshot.summary.counts.solutions),
      elapsedMs: snapshot.elapsedMs,
      workers: 1,
    };
  }

  /** The best of several, if it is short: a browser optimises the code as it runs. */
  private async timeCount(rung: Rung, pace: () => Promise<void>): Promise<Timing> {
    const parts = rung === "plain" ? 16 : 1;
    const settings = {
      n: String(ladderN),
      technique: rung === "cores" ? "vectors" : rung,
      threads: String(rung === "cores" ? cores() : 1),
      shard: `1/${parts}`,
    };
    let [best, spent] = [Infinity, 0];
    for (;;) {
      const { value, error } = await this.pool.count(settings, pace, () => undefined);
      if (error) throw new Error(error.message);
      best = Math.min(best, value.elapsedMs);
      spent += value.elapsedMs + 20;
      const total = parts === 1 ? value.counts.total : null;
      if (spent > 700) return { total, elapsedMs: best * parts, workers: value.workers };
    }
  }
}
