import type { CountExplanation, TraceReport } from "../../../wasm/src/homework.ts";
import { type Refusal, refused, type Result } from "../../../wasm/src/result.ts";
import type { SettingTexts } from "../../../wasm/src/settings.ts";
import { homeworkClient } from "../../session/engines/homework-client.ts";
import { handover } from "../../session/grading/handover.ts";
import { type Outcome, Session, type SessionHost } from "../../session/session.ts";
import { Closed, engineFailure } from "../../platform/worker-client.ts";
import { assignment, tableFor } from "./check-settings.ts";

const sliceBytes = 1 << 19;

/** A piece of work with a worker of its own. Beginning it again ends the one before. */
class Task<T> {
  readonly worker = homeworkClient();
  result: Result<T> | undefined;
  running = false;
  done = Promise.resolve();
  private turn = 0;

  constructor(private readonly ended: () => void) {}

  begin(work: (isWanted: () => boolean) => Promise<Result<T>>): void {
    this.clear();
    this.running = true;
    const { turn } = this;
    this.done = work(() => turn === this.turn)
      .catch((cause: unknown) => refused(engineFailure(cause)))
      .then((result) => {
        if (turn !== this.turn) return;
        this.clear();
        this.result = result;
        this.ended();
      });
  }

  clear(): void {
    this.worker.close();
    this.turn += 1;
    [this.result, this.running] = [undefined, false];
  }
}

export class CheckSession extends Session {
  readonly check = new Task<TraceReport>(() => this.checked());
  readonly count = new Task<CountExplanation>(() => this.finished());
  /** A file, or text that was typed or pasted. */
  trace: Blob | undefined;
  bytesRead = 0;
  private explainedFor = "";

  constructor(host: SessionHost) {
    super(host, tableFor({}));
    const kept = this.scratch("trace");
    if (kept) this.trace = new Blob([kept]);
  }

  override get error(): Refusal | null {
    const error = this.check.result?.error;
    return error?.place ? error : this.displayError;
  }

  override get outcome(): Outcome {
    const report = this.check.result?.value;
    const busy = this.check.running || this.count.running;
    return {
      status: busy ? "running" : (report?.verdict ?? "ready"),
      step: 0,
      counts: report ? { states: report.states, mistakes: report.mistakes.length } : null,
    };
  }

  /** That of the counts: as it is set, or else that of the trace. */
  get n(): string {
    return assignment(this.texts).n ?? String(this.check.result?.value?.n ?? 8);
  }

  override link(): SettingTexts {
    const { numbers } = this.texts;
    // A link does not hold the trace, so its counts need their N.
    return { ...this.chosen(tableFor(this.texts)), ...(numbers && { n: this.n, numbers }) };
  }

  override idle(): Promise<unknown> {
    return Promise.all([this.check.done, this.count.done]);
  }

  override sleep(): void {
    for (const task of [this.check, this.count]) if (task.running) task.clear();
  }

  override wake(): void {
    if (!this.check.result) this.checkTrace(this.trace);
    if (!this.count.result && this.texts.numbers) this.explain();
  }

  checkTrace(trace: Blob | undefined): void {
    [this.trace, this.bytesRead] = [trace, 0];
    if (trace) this.check.begin((isWanted) => this.read(trace, isWanted));
    else this.check.clear();
    this.changed();
  }

  explain(): void {
    const { n } = this;
    const { numbers = "" } = this.texts;
    this.explainedFor = n;
    this.count.begin(() => this.count.worker.call((remote) => remote.explain(n, numbers)));
    this.changed();
  }

  /** Your code takes a trace as it finds it, so it can stand in only where nothing else is set. */
  get canReplay(): boolean {
    const isPlain = Object.keys(this.link()).every((name) => name === "n" || name === "numbers");
    const isShort = (this.trace?.size ?? Infinity) <= 2 ** 20;
    return isPlain && isShort && this.host.offers("code") && Boolean(this.check.result?.value);
  }

  async replay(): Promise<void> {
    const { n } = assignment(this.texts);
    const content = new Uint8Array((await this.trace?.arrayBuffer()) ?? []);
    handover.program = { content, title: "Your trace" };
    this.host.go({ view: "code" }, { assignment: "any", ...(n && { n }) });
  }

  stop(task: Task<unknown>): void {
    task.clear();
    this.changed();
  }

  protected override opened(): void {
    this.checkTrace(this.trace);
    if (this.texts.numbers) this.explain();
  }

  protected override edited(name: string): void {
    // Where "Work it out" stops being a choice, the default takes its place.
    if (this.texts[name] === "") this.set({ [name]: undefined });
    if (name === "n" || name === "numbers") this.count.clear();
    if (name !== "numbers") this.checkTrace(this.trace);
  }

  private checked(): void {
    if ((this.count.running || this.count.result) && this.explainedFor !== this.n) this.explain();
    this.finished();
  }

  private finished(): void {
    this.dispatchEvent(new Event("finish"));
    this.changed();
  }

  private async read(trace: Blob, isWanted: () => boolean): Promise<Result<TraceReport>> {
    const { worker } = this.check;
    const settings = assignment(this.texts);
    const started = await worker.call((remote) => remote.startCheck(settings, trace.size));
    if (started.error) return started;
    for (let more = true, offset = 0; more && offset < trace.size; offset += sliceBytes) {
      const bytes = await trace
        .slice(offset, offset + sliceBytes)
        .arrayBuffer()
        .catch(() => undefined);
      if (!isWanted()) throw new Closed();
      if (!bytes) {
        const message =
          "It cannot be read. It may be a folder, or have changed since it was chosen.";
        return refused({ code: "unreadable", place: "", message });
      }
      more = await worker.call((remote) => remote.readTrace(bytes));
      this.bytesRead = offset;
      this.changed();
    }
    return worker.call((remote) => remote.finishCheck());
  }
}
