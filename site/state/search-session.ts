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
import { applies, changedNames, isOn, pick, withChanges } from "./setting-texts.ts";
import { type SessionHost, TraceSource } from "./trace-source.ts";
import { WorkerClient } from "./worker-client.ts";

export interface ChosenSolution {
  readonly index: number;
  readonly rows: readonly number[];
  readonly board: BoardMarks;
}

function isSearchSetting(name: string): boolean {
  return table.some((setting) => setting.name === name);
}

/** All that the search view shows and can ask for, without any DOM. */
export class SearchSession {
  readonly player: Player<SearchSnapshot>;
  readonly trace: TraceSource;
  /** What the form shows. A setting that stops applying keeps its text, for when it does again. */
  texts: SettingTexts = {};
  solution: ChosenSolution | undefined;
  /** Whether the board shows the chosen solution rather than the latest step. */
  showsSolution = false;

  private readonly worker = new WorkerClient<SearchWorker>(newWorker, codeUrl);
  private given: SettingTexts | undefined;
  private sent: SettingTexts = {};

  constructor(private readonly host: SessionHost) {
    this.player = new Player(
      {
        start: () => {
          this.solution = undefined;
          this.showsSolution = false;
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
    this.trace = new TraceSource(this.worker, this.player, host);
  }

  get traceTo(): string {
    return displayValue(traceSetting, this.texts);
  }

  get error(): Refusal | null {
    return this.player.error ?? checkDisplaySettings(this.texts);
  }

  /** Takes what has changed in the attributes, and leaves the student's other edits alone. */
  open(given: SettingTexts): void {
    const before = this.given;
    this.given = given;
    const changed = changedNames(before ?? {}, given);
    this.change(changed, given, before === undefined);
    const restarted = changed.some((name) => name === "run" || isSearchSetting(name));
    if (restarted && isOn(given.run)) this.player.run();
  }

  edit(name: string, text: string): void {
    this.change([name], { [name]: text }, false);
  }

  close(): void {
    this.player.forget();
    this.worker.close();
  }

  markRows(rows: readonly number[]): Promise<BoardMarks> {
    return this.worker.call((remote) => remote.markRows(rows));
  }

  async showSolution(index: number): Promise<void> {
    await this.readSolution(index);
    this.showsSolution = this.solution !== undefined;
    this.host.changed();
  }

  saveTrace(): void {
    const { n, strategy, formulation } = this.player.snapshot?.settings ?? {};
    void this.trace.save(`${["queens", n, strategy, formulation].join("-")}.txt`);
  }

  private change(names: readonly string[], values: SettingTexts, first: boolean): void {
    this.texts = withChanges(this.texts, names, values);
    this.player.stepsPerSecond = Number(displayValue(speedSetting, this.texts));
    this.host.changed();
    if (!first && !names.some(isSearchSetting)) return;
    // What was just set is sent even if it does not apply, so that the library can say so.
    const wanted = table.filter(
      (row) => names.includes(row.name) || applies(row, table, this.texts),
    );
    this.sent = pick(wanted, this.texts);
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
    if (this.traceTo === "file" || this.traceTo === "both") this.saveTrace();
  }
}
