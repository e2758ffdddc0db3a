import { table } from "../../wasm/generated/search-settings.ts";
import codeUrl from "../../wasm/generated/search.wasm?url";
import type { BoardMarks } from "../../wasm/src/board.ts";
import type { Refusal } from "../../wasm/src/result.ts";
import type { SettingTexts } from "../../wasm/src/settings.ts";
import {
  checkDisplaySettings,
  displayValue,
  speedSetting,
  traceSetting,
} from "./display-settings.ts";
import { type Motion, Player } from "./player.ts";
import type { SearchSnapshot, SearchWorker } from "./search-worker.ts";
import newWorker from "./search-worker.ts?worker&inline";
import { applies, isOn, pick } from "./setting-texts.ts";
import { WorkerClient } from "./worker-client.ts";

export interface ChosenSolution {
  readonly index: number;
  readonly rows: readonly number[];
  readonly board: BoardMarks;
}

export interface SessionHost {
  changed(): void;
  download(file: Blob, name: string): void;
}

/** All that the search view shows and can ask for, without any DOM. */
export class SearchSession {
  readonly player: Player<SearchSnapshot>;
  /** What the form shows. A setting that stops applying keeps its text, for when it does again. */
  texts: SettingTexts = {};
  solution: ChosenSolution | undefined;
  /** Whether the board shows the chosen solution rather than the latest step. */
  showsSolution = false;
  saving = false;
  saveError: Refusal | null = null;

  private readonly worker = new WorkerClient<SearchWorker>(newWorker, codeUrl);
  private sent: SettingTexts = {};

  constructor(private readonly host: SessionHost) {
    this.player = new Player(
      {
        start: () => {
          this.solution = undefined;
          this.showsSolution = false;
          this.saveError = null;
          return this.worker.call((remote) => remote.start(this.sent));
        },
        advance: async (steps) => {
          const snapshot = await this.worker.call((remote) => remote.advance(steps));
          this.showsSolution = false;
          if (!this.solution && snapshot.summary.counts.solutions > 0) await this.readSolution(0);
          return snapshot;
        },
        stop: () => this.worker.call((remote) => remote.stop()),
      },
      { changed: () => host.changed(), ended: (_, motion) => this.ended(motion) },
    );
  }

  get traceTo(): string {
    return displayValue(traceSetting, this.texts);
  }

  get error(): Refusal | null {
    return this.player.error ?? checkDisplaySettings(this.texts);
  }

  /** From a link or attributes: all of it is sent, so that a setting out of place is reported. */
  open(given: SettingTexts): void {
    this.setTexts(given);
    this.restart(pick(table, given));
    if (isOn(given.run)) this.player.run();
  }

  edit(name: string, text: string): void {
    this.setTexts({ ...this.texts, [name]: text });
    if (!table.some((setting) => setting.name === name)) return;
    const applicable = table.filter((setting) => applies(setting, table, this.texts));
    this.restart(pick(applicable, this.texts));
  }

  close(): void {
    this.player.forget();
    this.worker.close();
  }

  readTrace(firstLine: number, count: number): Promise<string> {
    return this.worker.call((remote) => remote.trace(firstLine, count));
  }

  markRows(rows: readonly number[]): Promise<BoardMarks> {
    return this.worker.call((remote) => remote.markRows(rows));
  }

  async showSolution(index: number): Promise<void> {
    await this.readSolution(index);
    this.showsSolution = this.solution !== undefined;
    this.host.changed();
  }

  async saveTrace(): Promise<void> {
    const settings = this.player.snapshot?.settings;
    if (!settings) return;
    const name = ["queens", settings.n, settings.strategy, settings.formulation].join("-");
    this.saving = true;
    this.host.changed();
    try {
      const { value, error } = await this.worker.call((remote) => remote.traceFile());
      this.saveError = error;
      if (value) this.host.download(value, `${name}.txt`);
    } catch (cause) {
      const message = `The trace could not be saved: ${String(cause)}`;
      this.saveError = { code: "engine-failed", place: "trace", message };
    }
    this.saving = false;
    this.host.changed();
  }

  private setTexts(texts: SettingTexts): void {
    this.texts = texts;
    this.player.stepsPerSecond = Number(displayValue(speedSetting, texts));
    this.host.changed();
  }

  private restart(settings: SettingTexts): void {
    this.sent = settings;
    this.player.reset();
  }

  private async readSolution(index: number): Promise<void> {
    const run = this.player.runNumber;
    const rows = await this.worker.call((remote) => remote.solution(index));
    const board = rows && (await this.markRows(rows));
    if (rows && board && run === this.player.runNumber) this.solution = { index, rows, board };
  }

  private ended(motion: Motion): void {
    // Whoever pressed Run wants the answer; whoever watched the steps wants to see the last one.
    this.showsSolution = motion === "running" && this.solution !== undefined;
    if (this.traceTo === "file" || this.traceTo === "both") void this.saveTrace();
  }
}
