import { expose } from "comlink";
import type { BoardMarks } from "../../wasm/src/board.ts";
import type { Progress } from "../../wasm/src/module.ts";
import { type Result, succeeded } from "../../wasm/src/result.ts";
import {
  rowMarker,
  type SearchFrame,
  type SearchRun,
  type SearchSummary,
  startSearchWith,
} from "../../wasm/src/search.ts";
import type { SettingTexts } from "../../wasm/src/settings.ts";
import { advanceSlice, traceAsBlob } from "./worker-tools.ts";

export interface SearchSnapshot {
  readonly settings: SettingTexts;
  readonly finished: boolean;
  readonly progress: Progress;
  readonly summary: SearchSummary;
  readonly frame: SearchFrame;
  /** Time spent searching, without pauses. */
  readonly elapsedMs: number;
}

/** Holds one search. The page asks for every slice, so to stop it only has to stop asking. */
export class SearchWorker {
  private code!: WebAssembly.Module;
  private run!: SearchRun;
  private elapsedMs = 0;
  markRows!: (rows: readonly number[]) => BoardMarks;

  async load(bytes: ArrayBuffer): Promise<void> {
    this.code = await WebAssembly.compile(bytes);
    this.markRows = await rowMarker(this.code);
  }

  async start(settings: SettingTexts): Promise<Result<SearchSnapshot>> {
    const started = await startSearchWith(this.code, settings);
    if (started.error) return started;
    this.run = started.value;
    this.elapsedMs = 0;
    return succeeded(this.snapshot());
  }

  advance(steps: number): SearchSnapshot {
    this.elapsedMs += advanceSlice(this.run, steps);
    return this.snapshot();
  }

  stop(): SearchSnapshot {
    this.run.stop();
    return this.snapshot();
  }

  trace(firstLine: number, count: number): string {
    return this.run.trace(firstLine, count);
  }

  traceFile(): Promise<Result<Blob>> {
    return traceAsBlob(this.run);
  }

  solution(index: number): readonly number[] | undefined {
    return this.run.solutions(index, 1)[0];
  }

  private snapshot(): SearchSnapshot {
    const { run, elapsedMs } = this;
    return {
      settings: run.settings,
      finished: run.finished(),
      progress: run.progress(),
      frame: run.frame(),
      summary: run.summary(),
      elapsedMs,
    };
  }
}

expose(new SearchWorker());
