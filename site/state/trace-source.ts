import type { Refusal, Result } from "../../wasm/src/result.ts";

export interface SessionHost {
  changed(): void;
  download(file: Blob, name: string): void;
}

interface TraceWorker {
  trace(firstLine: number, count: number): Promise<string>;
  traceFile(): Promise<Result<Blob>>;
}

/** Reads and saves the trace of a session's run. */
export class TraceSource {
  saving = false;
  private failure: { error: Refusal | null; runNumber: number } | undefined;

  constructor(
    private readonly worker: { call<R>(request: (remote: TraceWorker) => R): Promise<Awaited<R>> },
    private readonly player: { readonly runNumber: number },
    private readonly host: SessionHost,
  ) {}

  /** Why the present run's trace could not be saved. */
  get error(): Refusal | null {
    return this.failure?.runNumber === this.player.runNumber ? this.failure.error : null;
  }

  readonly read = (firstLine: number, count: number): Promise<string> =>
    this.worker.call((remote) => remote.trace(firstLine, count));

  async save(name: string): Promise<void> {
    const { runNumber } = this.player;
    this.saving = true;
    this.host.changed();
    try {
      const { value, error } = await this.worker.call((remote) => remote.traceFile());
      this.failure = { error, runNumber };
      if (value) this.host.download(value, name);
    } catch (cause) {
      const message = `The trace could not be saved: ${String(cause)}`;
      this.failure = { error: { code: "engine-failed", place: "trace", message }, runNumber };
    }
    this.saving = false;
    this.host.changed();
  }
}
