import type { Remote } from "comlink";
import type { ClassResult, Marks } from "../../../wasm/src/grading.ts";
import type { WorkerClient } from "../../platform/worker-client.ts";
import { carryOut } from "../../session/grading/attempt.ts";
import type { ClassFile } from "./class-files.ts";
import type { ClassWorker } from "./class-worker.ts";

export interface Row {
  readonly index: number;
  readonly name: string;
  readonly files: readonly ClassFile[];
  /** The one that was graded. */
  readonly file?: ClassFile;
  readonly marks?: Marks;
}

interface Choice {
  readonly file?: ClassFile;
  /** Its bytes, or why there are none. */
  readonly content: Uint8Array | string;
}

/** As the judge's. A larger file is not even unpacked. */
const largestFile = 16 * 2 ** 20;
const tooLarge = "The file is too large. A program may have 1 MiB, and a trace 16 MiB.";

/** Each takes some 50 MB, and may grow to its limit. */
const interpreters = Math.min(Math.max(navigator.hardwareConcurrency, 1), 4);

async function contentOf(file: ClassFile): Promise<Choice["content"]> {
  if (file.size > largestFile) return tooLarge;
  return file.read().catch((cause: unknown) => (cause as Error).message);
}

/** One pass over a class. It holds only the files that are being graded. */
export class Marking {
  rows: Row[] = [];
  private readonly late: Row[] = [];

  constructor(
    private readonly worker: WorkerClient<ClassWorker>,
    private readonly signal: AbortSignal,
    private readonly progressed: () => void,
  ) {}

  async mark(files: readonly ClassFile[]): Promise<ClassResult> {
    const submissions = await this.call((remote) => remote.begin(files.map(({ path }) => path)));
    const names = submissions.map(({ name }) => name);
    this.rows = submissions.map(({ name, id, files: own }, index) => ({
      index,
      name: names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${id})`,
      files: own.flatMap((at) => files[at] ?? []),
    }));
    this.progressed();
    await this.gradeAll([...this.rows], interpreters);
    // The clock may have run out through another program's doing, or while the computer slept.
    await this.gradeAll(this.late.splice(0), 1);
    const result = await this.call((remote) => remote.finish());
    this.rows = this.rows.map((row) => ({ ...row, marks: result.marks[row.index] }));
    return result;
  }

  private async gradeAll(rows: readonly Row[], atATime: number): Promise<void> {
    const running = new Set<Promise<unknown>>();
    for (const row of rows) {
      const choice = await this.choose(row);
      if (running.size >= atATime) await Promise.race(running);
      const turn: Promise<unknown> = this.grade(row, choice).then(() => running.delete(turn));
      // A failure stays among those that run, and is thrown where they are next awaited.
      turn.catch(() => undefined);
      running.add(turn);
    }
    await Promise.all(running);
  }

  private async choose({ index, files, file: chosen }: Row): Promise<Choice> {
    if (chosen) return { file: chosen, content: await contentOf(chosen) };
    let best: Choice = { content: "" };
    for (const file of files) {
      const content = await contentOf(file);
      const bytes = typeof content === "string" ? null : content;
      if (await this.call((remote) => remote.offer(index, file.path, bytes)))
        best = { file, content };
    }
    return best;
  }

  private async grade(row: Row, { file, content }: Choice): Promise<void> {
    const name = file?.path ?? "";
    const enter = (marks: Marks): null => {
      this.rows[row.index] = { ...row, file, marks };
      this.progressed();
      return null;
    };
    if (typeof content === "string") {
      enter(await this.call((remote) => remote.excuse(row.index, content)));
      return;
    }
    const { runs } = await carryOut(
      { name, content, runs: [] },
      async (attempt) => {
        const answer = await this.call((remote) => remote.grade(row.index, attempt));
        return "request" in answer ? answer : enter(answer);
      },
      this.signal,
    );
    if (runs.some(({ isLate }) => isLate)) this.late.push({ ...row, file });
  }

  private call<R>(request: (remote: Remote<ClassWorker>) => R): Promise<Awaited<R>> {
    this.signal.throwIfAborted();
    return this.worker.call(request);
  }
}
