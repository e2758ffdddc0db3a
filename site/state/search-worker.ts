import { expose } from "comlink";
import type { BoardMarks } from "../../wasm/src/board.ts";
import { type Result, succeeded } from "../../wasm/src/result.ts";
import {
  rowMarker,
  type SearchFrame,
  type SearchRun,
  type SearchSummary,
  startSearchWith,
} from "../../wasm/src/search.ts";
import type { SettingTexts } from "../../wasm/src/settings.ts";
import { type RunSnapshot, RunWorker } from "./run-worker.ts";

export type SearchSnapshot = RunSnapshot<SearchSummary, SearchFrame>;

export class SearchWorker extends RunWorker<SearchRun> {
  markRows!: (rows: readonly number[]) => BoardMarks;

  override async load(bytes: ArrayBuffer): Promise<void> {
    await super.load(bytes);
    this.markRows = await rowMarker(this.code);
  }

  async start(settings: SettingTexts): Promise<Result<SearchSnapshot>> {
    const started = await startSearchWith(this.code, settings);
    if (started.error) return started;
    this.adopt(started.value);
    return succeeded(this.snapshotOf(this.run, false));
  }

  advance(steps: number): SearchSnapshot {
    this.advanceSlice(steps, (budget) => this.run.advance(budget));
    return this.snapshotOf(this.run, false);
  }

  stop(): SearchSnapshot {
    this.run.stop();
    return this.snapshotOf(this.run, false);
  }

  solution(index: number): readonly number[] | undefined {
    return this.run.solutions(index, 1)[0];
  }
}

expose(new SearchWorker());
