import { table as searchTable } from "../../../wasm/generated/search-settings.ts";
import { table as solveTable } from "../../../wasm/generated/solve-settings.ts";
import type { Refusal } from "../../../wasm/src/result.ts";
import type { SearchSummary } from "../../../wasm/src/search.ts";
import type { Setting, SettingTexts } from "../../../wasm/src/settings.ts";
import { needsFullBoard } from "../../base/dependent-settings.ts";
import { listIn } from "../../base/display-settings.ts";
import { measureMethod, type MethodResult } from "./method-comparison.ts";
import { runToTheEnd } from "../../session/engines/run-to-the-end.ts";
import { searchWorker } from "../../session/engines/search-client.ts";
import { type Outcome, Session, type SessionHost } from "../../session/session.ts";
import { applying, pick, withTexts } from "../../base/setting-texts.ts";
import { solveWorker } from "../../session/engines/solve-client.ts";
import { Closed, engineFailure } from "../../platform/worker-client.ts";

type Option = Setting["choices"][number];

/** A setting of which a comparison takes several values. */
export interface Axis {
  readonly name: string;
  readonly label: string;
  readonly choices: readonly Option[];
  readonly standard: string;
}

function axis(name: string, label: string, setting: string, standard: string): Axis {
  const choices =
    [...searchTable, ...solveTable].find((row) => row.name === setting)?.choices ?? [];
  return { name, label, choices, standard };
}

export const axes = [
  axis("strategies", "Strategies", "strategy", "bfs,dfs,ids"),
  axis("formulations", "Formulations", "formulation", "safe-rows"),
  axis("methods", "Constraint and local search", "method", ""),
] as const;

const standards: SettingTexts = { "max-generated": "5000000", runs: "100" };
const forMethods = solveTable.filter(({ name }) =>
  ["mrv", "lcv", "sideways", "restarts", "runs"].includes(name),
);

/** What all the contestants share. Each takes those that apply to it. */
export const table: readonly Setting[] = [...searchTable, ...forMethods]
  .filter(
    ({ name }) => !["strategy", "formulation", "max-solutions", "start", "picks"].includes(name),
  )
  .map((row) => ({
    ...row,
    appliesWhen: null,
    common: ["n", "all", "costs"].includes(row.name),
    defaultValue: standards[row.name] ?? row.defaultValue,
  }));

export interface Measurement {
  readonly summary: SearchSummary;
  readonly elapsedMs: number;
  readonly settings: SettingTexts;
}

export interface Contestant {
  readonly strategy: Option;
  readonly formulation: Option;
  /** By N. Past the first that meets a limit, other than the unsolvable 2 and 3, only the chosen N is tried. */
  readonly results: Map<number, Measurement>;
}

/** A board of a million is no reason for a million more runs. */
export function smallerSizes(n: number): number[] {
  return Array.from({ length: Math.min(n - 1, 32) }, (_, index) => index + 1);
}

export class CompareSession extends Session {
  contestants: readonly Contestant[] = [];
  methods: readonly MethodResult[] = [];
  n = 0;
  status: "running" | "finished" | "stopped" = "running";

  private readonly worker = searchWorker();
  private readonly solver = solveWorker();
  private failure: Refusal | null = null;
  private work = Promise.resolve();

  constructor(host: SessionHost) {
    super(host, table);
  }

  /** The deepest level that any search has reached. */
  get deepest(): number {
    const results = this.contestants.flatMap(({ results }) => [...results.values()]);
    return Math.max(
      Math.min(this.n, 32),
      ...results.map(({ summary }) => summary.counts.nodesPerDepth.length - 1),
    );
  }

  override get error(): Refusal | null {
    return this.failure ?? this.displayError;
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
    return {
      ...Object.fromEntries(lists.filter(([name, list]) => list !== "" || name !== "methods")),
      ...this.chosen(table),
    };
  }

  override idle(): Promise<unknown> {
    return this.work;
  }

  override sleep(): void {
    this.worker.sleep();
    this.solver.sleep();
    if (this.status === "running") this.contestants = [];
  }

  override wake(): void {
    this.worker.wake();
    this.solver.wake();
    if (this.status === "running") this.begin();
  }

  picked({ name, choices, standard }: Axis): Option[] {
    const names = listIn(this.texts[name] ?? standard) ?? [];
    return choices.filter(({ value }) => names.includes(value));
  }

  stop(): void {
    this.closeWorkers();
    this.status = "stopped";
    this.changed();
  }

  begin(): void {
    // That ends the comparison before, and frees its memory.
    this.closeWorkers();
    const [strategies, formulations] = [this.picked(axes[0]), this.picked(axes[1])];
    // Without costs, an informed strategy has only one formulation, whichever are chosen.
    const contestants = axes[1].choices.flatMap((formulation) =>
      strategies
        .filter(({ value }) =>
          needsFullBoard(searchTable, { ...this.texts, strategy: value })
            ? formulation.value === "complete"
            : formulations.includes(formulation),
        )
        .map((strategy) => ({ strategy, formulation, results: new Map() })),
    );
    this.methods = this.picked(axes[2]).map((method) => ({ method, results: new Map() }));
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

  private closeWorkers(): void {
    this.worker.close();
    this.solver.close();
  }

  private end(failure: Refusal | null): void {
    this.failure = failure;
    this.status = failure ? "stopped" : "finished";
    this.closeWorkers();
    if (!failure) this.dispatchEvent(new Event("finish"));
    this.changed();
  }

  /** The chosen N comes first, and then the smaller ones for the plots. */
  private async measureAll(contestants: readonly Contestant[]): Promise<void> {
    const { methods } = this;
    // Costs may bring their own N.
    let n = this.texts.n;
    for (const one of [...contestants, ...methods]) {
      const refusal = await this.measure(one, n);
      if (refusal) {
        this.end(refusal);
        return;
      }
      this.n = [...one.results.keys()][0] ?? 0;
      n = String(this.n);
      this.changed();
    }
    for (const one of [...contestants, ...methods]) {
      for (const size of smallerSizes(this.n)) {
        await this.measure(one, String(size));
        if (size >= 4 && one.results.get(size)?.summary?.status === "limit") break;
      }
      this.changed();
    }
    this.end(null);
  }

  private async measure(
    one: Contestant | MethodResult,
    n: string | undefined,
  ): Promise<Refusal | null> {
    const { contestants } = this;
    const pace = (): Promise<boolean> => this.pace(contestants);
    const shared = withTexts({ ...standards, ...pick(table, this.texts) }, { n });
    if ("method" in one) return measureMethod(this.solver, one, shared, pace);
    const all = { ...shared, strategy: one.strategy.value, formulation: one.formulation.value };
    const { value: snapshot, error } = await runToTheEnd(
      this.worker,
      applying(searchTable, all),
      pace,
    );
    if (error) return error;
    const { summary, elapsedMs, settings } = snapshot;
    one.results.set(Number(settings.n), { summary, elapsedMs, settings });
    return null;
  }

  private async pace(contestants: readonly Contestant[]): Promise<boolean> {
    if (await this.whenSeen(() => this.status === "running" && this.contestants === contestants))
      return true;
    throw new Closed();
  }
}
