import { table } from "../../wasm/generated/prolog-settings.ts";
import codeUrl from "../../wasm/generated/prolog.wasm?url";
import type { PrologFrame, Until } from "../../wasm/src/prolog.ts";
import type { Refusal } from "../../wasm/src/result.ts";
import type { SettingTexts } from "../../wasm/src/settings.ts";
import { checkDisplaySettings, displayValue, speedSetting } from "./display-settings.ts";
import { Player } from "./player.ts";
import { Desk } from "./prolog-desk.ts";
import type { Effort, PrologSnapshot, PrologWorker } from "./prolog-worker.ts";
import newWorker from "./prolog-worker.ts?worker&inline";
import { changedNames, isOn, pick, withChanges } from "./setting-texts.ts";
import { type SessionHost, TraceSource } from "./trace-source.ts";
import { WorkerClient } from "./worker-client.ts";

export const reversedQuery = "solution(S), template(S).";
export const examples = table.find(({ name }) => name === "example")?.choices ?? [];

/** A pause in typing, after which the text is read again. */
const typingMs = 350;

/** All that the Prolog view shows and can ask for, without any DOM. */
export class PrologSession {
  readonly player: Player<PrologSnapshot, Until>;
  readonly trace: TraceSource;
  readonly desk = new Desk();
  texts: SettingTexts = {};
  /** An earlier answer that is on show in place of the latest step. */
  chosen: PrologFrame | undefined;
  efforts: { n: string; byExample: Partial<Record<string, Effort>> } = { n: "", byExample: {} };

  private readonly worker = new WorkerClient<PrologWorker>(newWorker, codeUrl);
  private given: SettingTexts | undefined;
  private typing: ReturnType<typeof setTimeout> | undefined;
  private exampleText = "";
  private programQuery = "";

  constructor(private readonly host: SessionHost) {
    const { example, n } = this.desk.choice;
    if (example && n) this.texts = { example, n };
    this.player = new Player(
      {
        start: () => this.start(),
        advance: (steps, until) => {
          this.chosen = undefined;
          return this.worker.call((remote) => remote.advance(steps, until));
        },
        stop: () => this.worker.call((remote) => remote.stop()),
      },
      {
        changed: () => host.changed(),
        ended: (snapshot, motion) => {
          const last = snapshot.answers.at(-1);
          const solved = snapshot.summary.status === "solved";
          if (last && solved && motion === "running") void this.showStep(last.step);
        },
      },
    );
    this.trace = new TraceSource(this.worker, this.player, host);
  }

  get example(): string {
    return this.texts.example?.trim().toLowerCase() ?? "template";
  }

  get edited(): boolean {
    return this.desk.draft(this.example).program !== undefined;
  }

  get program(): string {
    return this.desk.draft(this.example).program ?? this.exampleText;
  }

  /** What the student has typed, or else the program's own. */
  get query(): string {
    return this.typedQuery ?? this.programQuery;
  }

  get error(): Refusal | null {
    return this.player.error ?? checkDisplaySettings(this.texts);
  }

  /** Takes what has changed in the attributes, and leaves the student's other edits alone. */
  open(given: SettingTexts): void {
    const changed = changedNames(this.given ?? {}, given);
    const restarts = !this.given || changed.some((name) => table.some((row) => row.name === name));
    this.given = given;
    this.setTexts(withChanges(this.texts, changed, given));
    if (restarts) this.reset();
    if ((restarts || changed.includes("run")) && isOn(given.run)) {
      this.player.run({ answer: !isOn(given.all) });
    }
  }

  edit(name: string, text: string): void {
    if (name === "spy") {
      this.filter(text);
      return;
    }
    this.setTexts({ ...this.texts, [name]: text });
    if (name === "example") this.setTexts(withChanges(this.texts, ["query", "spy"], {}));
    if (name !== speedSetting.name) this.reset();
  }

  editProgram(program: string): void {
    this.desk.edit(this.example, { program: program === this.exampleText ? undefined : program });
    this.resetAfterTyping();
  }

  editQuery(query: string): void {
    this.setTexts(withChanges(this.texts, ["query"], {}));
    this.desk.edit(this.example, { query });
    this.resetAfterTyping();
  }

  /** Swaps the student's text for the example's, and back. */
  restoreOrResume(): void {
    const { program, query, asideProgram, asideQuery } = this.desk.draft(this.example);
    this.desk.edit(
      this.example,
      this.edited
        ? { program: undefined, query: undefined, asideProgram: program, asideQuery: query }
        : {
            program: asideProgram,
            query: asideQuery,
            asideProgram: undefined,
            asideQuery: undefined,
          },
    );
    this.borrowQuery(undefined);
  }

  /** Goes to the template program if need be, and leaves the student's own query as it is. */
  runReversed(): void {
    const hasTemplate = (): boolean =>
      this.edited ? /^\s*template\s*\(/m.test(this.program) : this.example === "template";
    if (!hasTemplate()) this.edit("example", "template");
    if (!hasTemplate()) this.restoreOrResume();
    this.borrowQuery(reversedQuery);
    this.player.run({ answer: true });
  }

  /** A query for now, which is not stored. */
  borrowQuery(query: string | undefined): void {
    this.setTexts(withChanges(this.texts, ["query"], query === undefined ? {} : { query }));
    this.reset();
  }

  stepOver(): void {
    const frame = this.player.snapshot?.frame;
    const depth = frame?.stack[0]?.depth;
    const entering = frame?.event === "call" || frame?.event === "redo";
    if (entering && depth) this.player.run({ depth });
    else this.player.step();
  }

  reset(): void {
    // Reading the trace of a very large proof can take as long as the run did.
    if (this.worker.stuck) this.close();
    this.player.reset();
  }

  close(): void {
    clearTimeout(this.typing);
    this.player.forget();
    this.worker.close();
    this.efforts = { n: "", byExample: {} };
  }

  async showStep(step: number): Promise<void> {
    const { runNumber } = this.player;
    // If the worker has failed, the player says so at its next request.
    const frame = await this.worker.call((remote) => remote.frame(step)).catch(() => undefined);
    if (runNumber === this.player.runNumber) this.chosen = frame;
    this.host.changed();
  }

  private get typedQuery(): string | undefined {
    return this.texts.query ?? this.desk.draft(this.example).query;
  }

  private setTexts(texts: SettingTexts): void {
    this.texts = texts;
    this.player.stepsPerSecond = Number(displayValue(speedSetting, texts));
    this.host.changed();
  }

  /** The filter numbers the trace's lines, so the run starts again and comes back to its step. */
  private filter(spy: string): void {
    this.setTexts({ ...this.texts, spy });
    this.player.restartAndReturn();
  }

  private resetAfterTyping(): void {
    this.player.forget();
    clearTimeout(this.typing);
    this.typing = setTimeout(() => this.reset(), typingMs);
  }

  private async start(): ReturnType<PrologWorker["start"]> {
    clearTimeout(this.typing);
    this.chosen = undefined;
    // Every run could give all answers: the buttons decide where it pauses.
    const { example = "template", n = "8", ...others } = pick(table, this.texts);
    const settings = { ...others, all: "true", query: this.typedQuery ?? "" };
    const { program } = this.desk.draft(this.example);

    const plain = await this.worker.call((remote) => remote.exampleText(example, n));
    if (plain.error) return plain;
    this.exampleText = plain.value;
    this.desk.choose(this.example, n);
    void this.measure(n);
    const started = await this.worker.call((remote) =>
      program === undefined
        ? remote.start(null, { ...settings, example, n })
        : remote.start(program, settings),
    );
    if (started.value && !settings.query) this.programQuery = started.value.query;
    return started;
  }

  private async measure(n: string): Promise<void> {
    if (this.efforts.n === n) return;
    const efforts: typeof this.efforts = (this.efforts = { n, byExample: {} });
    for (const { value: example } of examples) {
      if (this.efforts !== efforts) return;
      const effort = await this.worker
        .call((remote) => remote.measure(example, n))
        .catch(() => null);
      if (effort) efforts.byExample = { ...efforts.byExample, [example]: effort };
      this.host.changed();
    }
  }
}
