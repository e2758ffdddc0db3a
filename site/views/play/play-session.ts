import codeUrl from "../../../wasm/generated/board.wasm?url";
import type { Square } from "../../../wasm/src/board.ts";
import type { Examined, Written } from "../../../wasm/src/positions.ts";
import type { Refusal } from "../../../wasm/src/result.ts";
import type { SettingTexts } from "../../../wasm/src/settings.ts";
import { findHint, type Hint } from "./hint.ts";
import type { Hints, PositionWorker } from "./position-worker.ts";
import newWorker from "./position-worker.ts?worker&inline";
import { type Outcome, Session } from "../../session/session.ts";
import { isOn } from "../../base/setting-texts.ts";
import { readCount } from "../../base/numbers.ts";
import { Closed, engineFailure, WorkerClient } from "../../platform/worker-client.ts";

export const largestBoard = 32;
export const largestBrowsed = 12;

interface Position {
  readonly n: number;
  readonly queens: readonly Square[];
}

export interface Solution {
  readonly rows: readonly number[];
  /** Its family under symmetry, from 0. */
  readonly family: number;
  readonly familySize: number;
}

export class PlaySession extends Session {
  position: Position = { n: 8, queens: [] };
  examined: (Examined & { written: Written[] }) | undefined;
  /** For `position`'s N, sorted. Undefined where there are too many. */
  solutions: readonly Solution[] | undefined;
  /** What came of reading the latest text. */
  reading: { readonly message: string; readonly wrong: boolean } | undefined;

  /** For the position on the board, once it has been asked for. */
  hint: Hint | undefined;
  /** The position is still in `texts`. It will replace whatever is put on the board meanwhile. */
  loading = true;

  private readonly worker = new WorkerClient<PositionWorker>(newWorker, codeUrl);
  private readonly past: Position[] = [];
  private readonly future: Position[] = [];
  private failure: Refusal | null = null;
  private solutionsN = 0;
  private latestLoad = 0;
  private work = Promise.resolve();

  override get error(): Refusal | null {
    return this.failure ?? this.displayError;
  }

  override get outcome(): Outcome | undefined {
    if (!this.examined) return undefined;
    const { solution, attackingPairs, board } = this.examined;
    const counts = { queens: board?.queens.length, attackingPairs };
    return { status: solution ? "solved" : "unsolved", step: 0, counts };
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  get distinct(): boolean {
    return isOn(this.texts.distinct, "distinct");
  }

  override link(): SettingTexts {
    const { n = 8, board, written = [] } = this.examined ?? {};
    const text = (wanted: string): string | null | undefined =>
      written.find(({ notation }) => notation.value === wanted)?.text.value;
    const position = board?.queens.length ? (text("squares") ?? text("prolog")) : undefined;
    return { n: String(n), ...(position && { position }), ...(this.distinct && { distinct: "" }) };
  }

  override bookmark(): SettingTexts {
    if (this.loading) return super.bookmark();
    const { n, queens } = this.position;
    const pairs = queens.map(([column, row]) => `${column + 1}/${row + 1}`).join();
    return { ...super.bookmark(), n: String(n), position: pairs && `[${pairs}]` };
  }

  override idle(): Promise<unknown> {
    return this.work;
  }

  override sleep(): void {
    this.latestLoad += 1;
    this.worker.sleep();
  }

  override wake(): void {
    this.worker.wake();
    this.work = this.loading ? this.load() : this.examine();
  }

  toggle([column, row]: Square): void {
    const { n, queens } = this.position;
    const others = queens.filter((queen) => queen[0] !== column || queen[1] !== row);
    this.put({ n, queens: others.length < queens.length ? others : [...queens, [column, row]] });
  }

  put(position: Position): void {
    this.past.push(this.position);
    this.future.length = 0;
    this.show(position);
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  async askForHint(): Promise<void> {
    await this.work;
    const { position } = this;
    const { attackingPairs, solution } = this.examined ?? {};
    if (attackingPairs || solution) {
      const message = solution
        ? "This is a solution already. Take some queens away, and ask again."
        : "No solution keeps queens that attack each other. Take one of those away.";
      this.hint = { message, square: undefined };
      this.changed();
      return;
    }
    const given = this.link().position ?? "";
    const wanted = (): boolean => this.position === position && !this.host.hidden();
    this.hint = { message: "Searching.", square: undefined };
    this.changed();
    const hint = await this.ask(() => findHint(position.n, position.queens, given, wanted));
    if (this.position === position) this.hint = hint;
    this.changed();
  }

  /** Puts a position in any notation on the board. */
  async read(text: string, hints: Hints): Promise<void> {
    await this.work;
    const found = await this.parse(text, hints);
    if (found) this.put(found.position);
    if (found) this.reading = { message: found.note, wrong: false };
    this.changed();
  }

  protected override opened(names: readonly string[], first: boolean): void {
    if (first || names.includes("n") || names.includes("position")) this.work = this.load();
  }

  protected override edited(name: string): void {
    if (name !== "n") return;
    const n = Number(this.texts.n);
    this.put({ n, queens: this.position.queens.filter((queen) => Math.max(...queen) < n) });
  }

  private async load(): Promise<void> {
    const { n: size, position: text = "" } = this.texts;
    const request = ++this.latestLoad;
    this.loading = true;
    let n = readCount(size ?? "") ?? undefined;
    if (size !== undefined && (!n || n > largestBoard)) {
      this.notice = `n must be a whole number from 1 to ${largestBoard}. It is left out.`;
      n = undefined;
    }
    const found = text.trim() === "" ? undefined : await this.parse(text, { n });
    if (request !== this.latestLoad) return;
    if (!found && this.reading) this.notice = `The position is left out. ${this.reading.message}`;
    if (found?.note) this.notice = found.note;
    this.position = found?.position ?? { n: n ?? 8, queens: [] };
    this.reading = this.hint = undefined;
    this.loading = false;
    await this.examine();
  }

  private async parse(
    text: string,
    hints: Hints,
  ): Promise<{ position: Position; note: string } | undefined> {
    const read = await this.ask(() => this.worker.call((remote) => remote.read(text, hints)));
    if (!read) return undefined;
    if (read.value?.board) return { position: read.value.board, note: read.value.note };
    this.reading = read.error
      ? { message: read.error.message, wrong: true }
      : {
          message: `${read.value.verdict} Its board of ${read.value.n} is too large to draw.`,
          wrong: false,
        };
    return undefined;
  }

  private travel(from: Position[], to: Position[]): void {
    const position = from.pop();
    if (!position) return;
    to.push(this.position);
    this.show(position);
  }

  private show(position: Position): void {
    this.notice = "";
    this.position = position;
    this.hint = undefined;
    this.reading = undefined;
    this.work = this.examine();
  }

  private async examine(): Promise<void> {
    const { n, queens } = this.position;
    await this.ask(async () => {
      const examined = await this.worker.call((remote) => remote.examine(queens, n));
      const solutions = n === this.solutionsN ? this.solutions : await this.listSolutions(n);
      if (queens !== this.position.queens) return;
      [this.examined, this.solutions, this.solutionsN] = [examined, solutions, n];
      if (examined.solution) this.dispatchEvent(new Event("finish"));
    });
    this.changed();
  }

  private async listSolutions(n: number): Promise<Solution[] | undefined> {
    if (n > largestBrowsed) return undefined;
    const numbers = await this.worker.call((remote) => remote.solutions(n));
    return Array.from({ length: numbers.length / (n + 2) }, (_, index) => {
      const record = [...numbers.subarray(index * (n + 2), (index + 1) * (n + 2))];
      const [family = 0, familySize = 0] = record.splice(n);
      return { rows: record, family, familySize };
    });
  }

  private async ask<T>(request: () => Promise<T>): Promise<T | undefined> {
    try {
      const answer = await request();
      this.failure = null;
      return answer;
    } catch (cause) {
      if (!(cause instanceof Closed)) this.failure = engineFailure(cause);
      return undefined;
    }
  }
}
