import { gradedAssignments } from "../../../wasm/generated/graded-assignments.ts";
import { table as wholeTable } from "../../../wasm/generated/grading-settings.ts";
import codeUrl from "../../../wasm/generated/grading.wasm?url";
import type { ClassResult } from "../../../wasm/src/grading.ts";
import type { Refusal } from "../../../wasm/src/result.ts";
import type { Setting, SettingTexts } from "../../../wasm/src/settings.ts";
import { pick, unfitNames, without } from "../../base/setting-texts.ts";
import { python } from "../../platform/python/python.ts";
import { WorkerClient } from "../../platform/worker-client.ts";
import { withoutWhatWasFitted } from "../../session/grading/assignment-settings.ts";
import { gradingFailure } from "../../session/grading/attempt.ts";
import { handover, takeOver } from "../../session/grading/handover.ts";
import { isAssignmentFile, readAssignment } from "../../session/grading/saved-files.ts";
import { type Outcome, Session, type SessionHost } from "../../session/session.ts";
import { listFiles } from "./class-files.ts";
import type { ClassWorker } from "./class-worker.ts";
import newWorker from "./class-worker.ts?worker&inline";
import { Marking, type Row } from "./marking.ts";

export const table: readonly Setting[] = wholeTable
  .filter(({ name }) => name !== "n")
  .map((row) => ({
    ...row,
    choices: row.choices.filter(({ value }) => gradedAssignments.includes(value)),
  }));

export class ClassSession extends Session {
  files: readonly File[] = [];
  result: ClassResult | undefined;
  private marking: Marking | undefined;
  private running: AbortController | undefined;
  private settled: Promise<unknown> = Promise.resolve();
  private failure: Refusal | null = null;
  private readonly worker = new WorkerClient<ClassWorker>(newWorker, codeUrl);
  /** The settings that the rows are of. */
  private gradedBy = "";

  constructor(host: SessionHost) {
    super(host, table);
  }

  get rows(): readonly Row[] {
    return this.marking?.rows ?? [];
  }

  get isRunning(): boolean {
    return this.running !== undefined && this.files.length > 0;
  }

  get canReplay(): boolean {
    return this.host.offers("code");
  }

  override get error(): Refusal | null {
    return this.failure ?? this.displayError;
  }

  override get outcome(): Outcome {
    const graded = this.rows.filter(({ marks }) => marks).length;
    return {
      status: this.isRunning ? "running" : this.result ? "finished" : "ready",
      step: 0,
      counts: this.marking ? { students: this.rows.length, graded } : null,
    };
  }

  override link(): SettingTexts {
    return this.chosen(table);
  }

  override idle(): Promise<unknown> {
    return this.settled;
  }

  /** Grading goes on while the instructor looks at a replay. */
  override sleep(): void {
    if (!this.running) this.worker.close();
  }

  override wake(): void {
    // Back at the same settings, `opened` is not called.
    const files = takeOver("files");
    if (files) void this.receive(files);
  }

  /** An assignment's file among them sets the task. */
  async receive(files: readonly File[]): Promise<void> {
    const settings = files.find(isAssignmentFile);
    const others = files.filter((file) => file !== settings);
    if (settings) {
      const bytes = new Uint8Array(await settings.slice(0, 2 ** 16).arrayBuffer());
      const text = await this.worker.call((remote) => remote.textOf(settings.name, bytes));
      const { value, error } = text.error ? text : readAssignment(text.value);
      if (error) {
        this.tell(error.message);
        return;
      }
      for (const { name } of table) if (!this.locks(name)) this.set({ [name]: value[name] });
    }
    if (others.length > 0) this.files = others;
    this.grade();
  }

  grade(): void {
    this.stop();
    const running = (this.running = new AbortController());
    [this.marking, this.result, this.failure, this.notice] = [undefined, undefined, null, ""];
    this.gradedBy = JSON.stringify(pick(table, this.texts));
    python.addEventListener("change", () => this.changed(), { signal: running.signal });
    this.settled = this.work(running.signal)
      .catch((cause: unknown) => {
        if (!running.signal.aborted) this.failure = gradingFailure(cause);
      })
      .finally(() => this.running === running && this.stop());
    this.changed();
  }

  /** The worker goes too, as Prolog programs run there. */
  stop(): void {
    if (this.isRunning) this.worker.close();
    this.running?.abort();
    this.running = undefined;
    this.changed();
  }

  /** Runs one student's program again, in Your code. */
  async replay({ name, file }: Row): Promise<void> {
    try {
      handover.program = file && { content: await file.read(), title: name };
      this.host.go({ view: "code" }, pick(table, this.texts));
    } catch (cause) {
      this.tell((cause as Error).message);
    }
  }

  protected override opened(): void {
    const files = takeOver("files");
    if (!files) {
      this.edited();
      return;
    }
    // Your code has tasks that give no grade.
    this.texts = without(this.texts, unfitNames(table, this.texts));
    void this.receive(files);
  }

  protected override edited(name = ""): void {
    if (name === "assignment")
      this.texts = withoutWhatWasFitted(this.texts, (one) => this.locks(one));
    if (this.gradedBy !== JSON.stringify(pick(table, this.texts))) this.grade();
  }

  private async work(signal: AbortSignal): Promise<void> {
    const { error } = await this.worker.call((remote) => remote.setTask(pick(table, this.texts)));
    signal.throwIfAborted();
    this.failure = error;
    if (error || this.files.length === 0) return;
    const files = await listFiles(this.files).catch((cause: unknown) => cause as Error);
    signal.throwIfAborted();
    if (files instanceof Error) {
      this.failure = { code: "unreadable", place: "", message: files.message };
      return;
    }
    this.marking = new Marking(this.worker, signal, () => this.changed());
    this.result = await this.marking.mark(files);
    this.dispatchEvent(new Event("finish"));
  }
}
