import { expose } from "comlink";
import {
  type PrologAnswer,
  type PrologFrame,
  type PrologRun,
  type PrologSummary,
  startPrologWith,
  type Until,
} from "../../wasm/src/prolog.ts";
import { type Result, succeeded } from "../../wasm/src/result.ts";
import type { SettingTexts } from "../../wasm/src/settings.ts";
import { breathe, type RunSnapshot, RunWorker } from "./run-worker.ts";

export interface PrologSnapshot extends RunSnapshot<PrologSummary, PrologFrame> {
  readonly program: string;
  readonly query: string;
  /** The latest, with their values cut to a length that a page can show. */
  readonly answers: readonly PrologAnswer[];
  readonly output: string;
}

/** Inferences. Past `limit`, a count is missing. */
export interface Effort {
  readonly toFirst: number | null;
  readonly toEnd: number | null;
  readonly limit: number;
}

const answersShown = 100;
const longestValue = 1000;
const outputShown = 20_000;
const effortLimit = 50_000_000;

function shortened(answer: PrologAnswer): PrologAnswer {
  const bindings = answer.bindings.map(({ value, ...rest }) => ({
    ...rest,
    value: value.length > longestValue ? `${value.slice(0, longestValue)}...` : value,
  }));
  return { ...answer, bindings };
}

export class PrologWorker extends RunWorker<PrologRun> {
  private answers: PrologAnswer[] = [];
  private answerCount = 0;
  private measuredN = "";

  async start(program: string | null, settings: SettingTexts): Promise<Result<PrologSnapshot>> {
    const started = await startPrologWith(this.code, program, settings);
    if (started.error) return started;
    this.adopt(started.value);
    this.answers = [];
    this.answerCount = 0;
    return succeeded(this.snapshot(false));
  }

  advance(steps: number, until: Until = {}): PrologSnapshot {
    // Exit and Redo are no work, but take time when each one has to be looked at.
    const most = until.depth || this.run.settings.spy ? 1 << 18 : Infinity;
    let paused = this.advanceSlice(steps, ({ work, steps: left = most }) =>
      this.run.advance({ work, steps: Math.min(left, most) }, until),
    );
    // A slice may end between two ports, where there is nothing to show.
    if (steps === Infinity && this.run.frame().event === "none") {
      paused = this.run.advance({ steps: 1, work: 1 << 14 }, until);
    }
    return this.snapshot(paused);
  }

  stop(): PrologSnapshot {
    this.run.stop();
    return this.snapshot(false);
  }

  frame(step: number): PrologFrame {
    return this.run.frame(step);
  }

  async exampleText(example: string, n: string): Promise<Result<string>> {
    const started = await startPrologWith(this.code, null, { example, n });
    return started.error ? started : succeeded(started.value.program);
  }

  /** Runs an example beside the student's run. A call for another N abandons it. */
  async measure(example: string, n: string): Promise<Effort | null> {
    this.measuredN = n;
    const settings = { example, n, all: true, "max-inferences": effortLimit };
    const { value: run } = await startPrologWith(this.code, null, settings);
    let toFirst: number | null = null;
    while (run && !run.finished() && this.measuredN === n) {
      if (run.advance({ work: 1 << 17 }, { answer: toFirst === null })) {
        toFirst = run.summary().counts.inferences;
      }
      await breathe();
    }
    if (!run?.finished()) return null;
    const { error, counts } = run.summary();
    return { toFirst, toEnd: error ? null : counts.inferences, limit: effortLimit };
  }

  private snapshot(paused: boolean): PrologSnapshot {
    const { run } = this;
    const common = this.snapshotOf(run, paused);
    const count = common.summary.counts.answers;
    const fresh = run.answers(Math.max(this.answerCount, count - answersShown)).map(shortened);
    this.answers = [...this.answers, ...fresh].slice(-answersShown);
    this.answerCount = count;
    const { program, query } = run;
    return { ...common, program, query, answers: this.answers, output: run.output(outputShown) };
  }
}

expose(new PrologWorker());
