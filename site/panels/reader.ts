import type { ReactiveElement } from "lit";
import { sleep } from "../platform/sleep.ts";

/** Keeps a panel supplied with what a worker has to be asked for, one request at a time. */
export class Reader {
  private asked: readonly unknown[] = [];
  private reading = false;

  constructor(private readonly host: ReactiveElement) {}

  /** Call it after each drawing. It reads again whenever one of `causes` has changed. */
  async keepUp(causes: readonly unknown[], read: () => Promise<void>): Promise<void> {
    if (this.reading || causes.every((cause, index) => cause === this.asked[index])) return;
    this.asked = causes;
    this.reading = true;
    const start = performance.now();
    // A failure of the worker is reported where the run is.
    await read().catch(() => undefined);
    // The rest leaves most of the worker's time to the run.
    await sleep(Math.min(2 * (performance.now() - start), 200));
    this.reading = false;
    this.host.requestUpdate();
  }
}
