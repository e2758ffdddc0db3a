import { table as searchTable } from "../../wasm/generated/search-settings.ts";
import type { Refusal } from "../../wasm/src/result.ts";
import type { SearchSummary } from "../../wasm/src/search.ts";
import type { Setting, SettingTexts } from "../../wasm/src/settings.ts";
import { checkDisplaySettings, listIn } from "./display-settings.ts";
import { sleep } from "./player.ts";
import { searchWorker } from "./search-session.ts";
import { type Outcome, Session } from "./session.ts";
import { applies, pick } from "./setting-texts.ts";
import { Closed, engineFailure } from "./worker-client.ts";

type Option = Setting["choices"][number];

/** A setting of which a comparison takes several values. */
export interface Axis {
  readonly name: string;
  readonly label: string;
  readonly choices: readonly Option[];
  readonly standard: string;
}

function axis(name: string, label: string, setting: string, standard: string): Axis {
  const choices = searchTable.find((row) => row.name === setting)?.choices ?? [];
  return { name, label, choices, standard };
}

export const axes = [
  axis("strategies", "Strategies", "strategy", "bfs,dfs,ids"),
  axis("formulations", "Formulations", "formulation", "safe-rows"),
] as const;

const standardLimit = "5000000";

/** What all the searches share. Each takes those that apply to it. */
export const table: readonly Setting[] = searchTable
  .filter(({ name }) => !["strategy", "formulation", "max-solutions"].includes(name))
  .map((row) => ({
    ...row,
    appliesWhen: null,
    common: ["n", "all", "max-generated"].includes(row.name),
    defaultValue: row.name === "max-generated" ? standardLimit : row.defaultValue,
  }));

export interface Measurement {
  readonly summary: SearchSummary;
  readonly elapsedMs: number;
}

export interface Contestant {
  readonly strategy: Option;
  readonly formulation: Option;
  /** By N. Past the first that meets a limit, only the chosen N is tried. */
  readonly results: Map<number, Measurement>;
}

export class CompareSession extends Session {
  contestants: readonly Contestant[] = [];
  n = 0;
  status: "running" | "finished" | "stopped" = "running";

  private readonly worker = searchWorker();
  private failure: Refusal | null = null;
  private work = Promise.resolve();

  override get error(): Refusal | null {
    return this.failure ?? checkDisplaySettings(this.texts);
  }

  override get outcome(): Outcome {
    return { status: this.status, step: 0, counts: null };
  }

  override link(): SettingTexts {
    const lists = axes.map((one): [string, string] => [
      one.name,
      this.picked(one)
        .map(({ value }) => value)
        .join(),
    ]);
    return { ...Object.fromEntries(lists), ...this.chosen(table) };
  }

  override idle(): Promise<unknown> {
    return this.work;
  }

  override sleep(): void {
    this.worker.sleep();
    if (this.status === "running") this.contestants = [];
  }

  override wake(): void {
    this.worker.wake();
    if (this.status === "running") this.begin();
  }

  picked({ name, choices, standard }: Axis): Option[] {
    const names = listIn(this.texts[name] ?? standard) ?? [];
    return choices.filter(({ value }) => names.includes(value));
  }

  stop(): void {
    this.worker.close();
    this.status = "stopped";
    this.changed();
  }

  begin(): void {
    // That ends the comparison before, and frees its memory.
    this.worker.close();
    const contestants = this.picked(axes[1]).flatMap((formulation) =>
      this.picked(axes[0]).map((strategy) => ({ strategy, formulation, results: new Map() })),
    );
    [this.contestants, this.status, this.failure] = [contestants, "running", null];
    this.changed();
    this.work = this.measureAll(contestants).catch((cause: unknown) => {
      if (!(cause instanceof Closed)) this.end(engineFailure(cause));
    });
  }

  protected override opened(names: readonly string[], first: boolean): void {
    for (const { name, choices } of axes) {
      const values = choices.map(({ value }) => value);
      const wrong = listIn(this.texts[name])?.find((value) => !values.includes(value));
      if (wrong === undefined) continue;
      this.notice = `${name} may name ${values.join(", ")}. "${wrong.slice(0, 40)}" is left out.`;
    }
    const matters = (name: string): boolean => [...table, ...axes].some((row) => row.name === name);
    if (first || names.some(matters)) this.begin();
  }

  protected override edited(): void {
    this.begin();
  }

  private end(failure: Refusal | null): void {
    this.failure = failure;
    this.status = failure ? "stopped" : "finished";
    this.worker.close();
    if (!failure) this.dispatchEvent(new Event("finish"));
    this.changed();
  }

  private async measureAll(contestants: readonly Contestant[]): Promise<void> {
    for (const contestant of contestants) {
      const refusal = await this.measure(contestant, this.texts.n ?? "8");
      if (refusal) {
        this.end(refusal);
        return;
      }
      this.n = [...contestant.results.keys()][0] ?? 0;
      this.changed();
    }
    for (const contestant of contestants) {
      for (
        let n = 1;
        n < this.n && contestant.results.get(n - 1)?.summary.status !== "limit";
        n++
      ) {
        await this.measure(contestant, String(n));
      }
      this.changed();
    }
    this.end(null);
  }

  private async measure(contestant: Contestant, n: string): Promise<Refusal | null> {
    const all = {
      "max-generated": standardLimit,
      ...pick(table, this.texts),
      strategy: contestant.strategy.value,
      formulation: contestant.formulation.value,
      n,
    };
    const settings = pick(
      searchTable.filter((row) => applies(row, searchTable, all)),
      all,
    );
    const started = await this.worker.call((remote) => remote.start(settings));
    if (started.error) return started.error;
    let snapshot = started.value;
    for (let slices = 0; !snapshot.finished; slices++) {
      while (slices > 0 && this.host.hidden() && this.isWanted(contestant)) await sleep(100);
      if (!this.isWanted(contestant)) throw new Closed();
      snapshot = await this.worker.call((remote) => remote.advance(Infinity));
    }
    const { summary, elapsedMs } = snapshot;
    contestant.results.set(Number(snapshot.settings.n), { summary, elapsedMs: elapsedMs ?? 0 });
    return null;
  }

  private isWanted(contestant: Contestant): boolean {
    return this.status === "running" && this.contestants.includes(contestant);
  }
}
