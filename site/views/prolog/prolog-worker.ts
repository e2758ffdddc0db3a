import { expose } from "comlink";
import type { FoldedTree } from "../../../wasm/src/folded-tree.ts";
import type {
  ProgramTraits,
  PrologInspector,
  PrologScene,
} from "../../../wasm/src/prolog-inspector.ts";
import { type PrologRun, type PrologSummary, startPrologWith } from "../../../wasm/src/prolog.ts";
import { type Result, succeeded } from "../../../wasm/src/result.ts";
import type { SettingTexts } from "../../../wasm/src/settings.ts";
import { type Choice, type RunSnapshot, RunWorker, type Until } from "../../session/run-worker.ts";

export interface PrologSnapshot extends RunSnapshot<PrologSummary> {
  /** Of the selected step, or else of the one on show. */
  readonly scene: PrologScene;
  readonly traits: ProgramTraits;
  readonly program: string;
  readonly query: string;
  /** The index of the answer that `scene` shows, if it is one. */
  readonly shownAnswer: number | null;
  readonly output: string;
}

/** Inferences. Past `limit`, a count is missing. */
export interface Effort {
  readonly toFirst: number | null;
  readonly toEnd: number | null;
  readonly limit: number;
}

const longestValue = 1000;
const outputShown = 20_000;
const effortLimit = 50_000_000;

/** Lets the messages that are waiting have their turn. */
function breathe(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

export class PrologWorker extends RunWorker<PrologSnapshot, PrologRun, PrologInspector> {
  private measuredN = "";

  async start(program: string | null, settings: SettingTexts): Promise<Result<PrologSnapshot>> {
    const started = await startPrologWith(this.code, program, settings);
    if (started.error) return started;
    // Enough for every answer of the template program.
    const ahead = { work: 180_000, steps: 1 << 20 };
    return succeeded(this.adopt(started.value, () => this.run.advance(ahead)));
  }

  /** A line for each, with its number. */
  answers(first: number, count: number): string {
    const end = Math.min(first + count, this.run.summary().counts.answers);
    let lines = "";
    for (let index = first; index < end; index++) {
      const { text, isWrong } = this.inspector.answerLine(index, longestValue);
      const number = String(index + 1).padStart(String(end).length);
      lines += `${number} ${isWrong ? "(not a solution) " : ""}${text.replaceAll("\n", " ")}\n`;
    }
    return lines;
  }

  tree(): FoldedTree {
    return this.inspector.tree(this.selected);
  }

  reversedQuery(): string | null {
    return this.inspector.reversedQuery();
  }

  async exampleText(example: string, n: string): Promise<Result<string>> {
    const started = await startPrologWith(this.code, null, { example, n });
    return started.error ? started : succeeded(started.value.run.program);
  }

  /** Runs an example beside the student's run. A call for another N abandons it. */
  async measure(example: string, n: string): Promise<Effort | null> {
    this.measuredN = n;
    const settings = { example, n, all: true, "max-inferences": effortLimit };
    const run = (await startPrologWith(this.code, null, settings)).value?.run;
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

  protected override advanceUntil(steps: number, { solution, depth }: Until): boolean {
    const until = { answer: solution, depth };
    // Exit and Redo are no work, but take time when each one has to be looked at.
    const most = depth || this.run.settings.spy ? 1 << 18 : Infinity;
    const paused = this.slice(steps, ({ work, steps: left = most }) =>
      this.run.advance({ work, steps: Math.min(left, most) }, until),
    );
    // A slice may end between two ports, where there is nothing to show.
    const between = steps === Infinity && this.run.frame().event === "none";
    return between ? this.run.advance({ steps: 1, work: 1 << 14 }, until) : paused;
  }

  protected override keyOf(choice: Choice): number | null {
    if ("line" in choice) return this.inspector.stepOf("line", choice.line);
    if ("solution" in choice) return this.run.answers(choice.solution, 1)[0]?.step ?? null;
    return "key" in choice && choice.key !== null && choice.key <= this.run.progress().steps
      ? choice.key
      : null;
  }

  protected override snapshot(paused: boolean): PrologSnapshot {
    const { run } = this;
    const common = this.common(paused);
    const scene = this.inspector.scene(this.selected ?? Infinity);
    const { frame } = scene;
    return {
      ...common,
      program: run.program,
      query: run.query,
      shownAnswer: frame.event === "answer" ? this.answerAt(frame.step, common.summary) : null,
      output: run.output(outputShown),
      scene,
      traits: this.inspector.traits(),
    };
  }

  private answerAt(step: number, { counts }: PrologSummary): number {
    let [low, high] = [1, counts.answers];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if ((this.run.answers(middle - 1, 1)[0]?.step ?? Infinity) < step) low = middle + 1;
      else high = middle;
    }
    return low - 1;
  }
}

expose(new PrologWorker());
