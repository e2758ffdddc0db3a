import { table } from "../../../wasm/generated/solve-settings.ts";
import type { Square } from "../../../wasm/src/board.ts";
import type { Result } from "../../../wasm/src/result.ts";
import type { SettingTexts } from "../../../wasm/src/settings.ts";
import { GameSession } from "../../session/game-session.ts";
import type { Field } from "../../session/versus.ts";
import type { SessionHost } from "../../session/session.ts";
import type { ExperimentProgress, SolveSnapshot } from "../../session/engines/solve-worker.ts";
import { changedNames, settingNamed, withChanges, withTexts } from "../../base/setting-texts.ts";
import { readCount } from "../../base/numbers.ts";
import { isLocal, repeat, solveWorker } from "../../session/engines/solve-client.ts";

/** A larger board is a plot, which no chapter should open with. */
export const largestDrawn = 32;

function isDrawn({ n = "" }: SettingTexts): boolean {
  return (readCount(n) ?? 0) <= largestDrawn;
}

const methods: Field = {
  setting: settingNamed(table, "method"),
  obstacle: (method, texts) => {
    if (isLocal({ method }) !== isLocal(texts)) return "is another kind of search";
    return isDrawn(texts) ? undefined : "has no picture on a board of more than 32";
  },
};

/** Each chapter has its own. */
const settingNames = [...table.map(({ name }) => name), "versus"];
const firstLocal = methods.setting.choices.find(({ value }) => isLocal({ method: value }))?.value;

export class SolveSession extends GameSession<SolveSnapshot> {
  /** The repeats of this run, if `runs` asks for some. */
  experiment: { progress?: ExperimentProgress; going: boolean; of: string } | undefined;
  /** The one that was last selected in the list. */
  private solution: { index: number; step: number | null | undefined } | undefined;

  constructor(
    host: SessionHost,
    private readonly worker = solveWorker(),
  ) {
    super(host, table, methods, worker);
  }

  override get canBePlayed(): boolean {
    return (
      super.canBePlayed && isDrawn(this.texts) && (readCount(this.texts.runs ?? "") ?? 1) === 1
    );
  }

  get chosenSolution(): number | undefined {
    return this.solution?.step === this.player.snapshot?.selected
      ? this.solution?.index
      : undefined;
  }

  override get part(): string {
    return isLocal(this.texts) ? "local" : "constraint";
  }

  /** Each chapter comes back with the settings that it was left with. */
  override turnToPart(part: string): void {
    if (part === this.part) return;
    if (this.locks("method")) {
      this.tell("The method is fixed here.");
      return;
    }
    const { texts } = this;
    const left = withChanges({}, settingNames, texts);
    const fresh = withTexts(
      {},
      {
        n: isDrawn(texts) ? texts.n : undefined,
        method: part === "local" ? firstLocal : undefined,
      },
    );
    const shelved = Object.fromEntries(new URLSearchParams(texts["other-chapter"]));
    const isShelved = "other-chapter" in texts && isLocal(shelved) === (part === "local");
    const open = settingNames.filter((name) => !this.locks(name));
    this.texts = {
      ...withChanges(texts, open, isShelved ? shelved : fresh),
      "other-chapter": new URLSearchParams(left).toString(),
    };
    this.host.overrule(changedNames(texts, this.texts));
    this.edited("method");
    this.changed();
  }

  override sleep(): void {
    if (this.experiment?.going) this.experiment = undefined;
    super.sleep();
  }

  readonly readRows = (): Promise<Int32Array> =>
    this.readRun(() => this.worker.call((remote) => remote.rows()));

  /** As numbered lines. */
  readonly readSolutions = async (first: number, count: number): Promise<string> => {
    const base = this.player.snapshot?.scene.base ?? 0;
    const solutions = await this.readRun(() =>
      this.worker.call((remote) => remote.solutions(count, first)),
    );
    const line = (rows: Int32Array, index: number): string =>
      `${String(first + index + 1).padStart(3)}: ${rows.map((row) => row + base).join(" ")}\n`;
    return solutions.map(line).join("");
  };

  async chooseSolution(index: number): Promise<void> {
    await this.choose({ solution: index });
    this.solution = { index, step: this.player.snapshot?.selected };
    this.changed();
  }

  /** An arc is two numbers too, so a square must not be taken for one. */
  async pickSquare(square: Square, isArcDue: boolean): Promise<void> {
    if (isArcDue) this.object("Arcs still wait in the queue. Pick one there, or press Skip.");
    else await this.pick(square);
  }

  saveTrace(): void {
    const { n, method } = this.player.snapshot?.settings ?? {};
    void this.trace.save(`queens-${n}-${method}.txt`);
  }

  stopExperiment(): void {
    if (this.experiment) this.experiment.going = false;
    this.changed();
  }

  protected override async start(settings: SettingTexts): Promise<Result<SolveSnapshot>> {
    const started = await super.start(settings);
    if (Number(started.value?.settings.runs ?? 1) === 1 || this.versus.rivals.length > 0)
      this.experiment = undefined;
    else if (this.experiment?.of !== JSON.stringify(settings)) void this.repeatWith(settings);
    return started;
  }

  private async repeatWith(settings: SettingTexts): Promise<void> {
    const experiment: typeof this.experiment = { going: true, of: JSON.stringify(settings) };
    this.experiment = experiment;
    const pace = (): Promise<boolean> =>
      this.whenSeen(() => this.experiment === experiment && experiment.going);
    // If the worker has failed, the player says so at its next request.
    await repeat(this.worker, settings, pace, (progress) => {
      experiment.progress = progress;
      this.changed();
    }).catch(() => undefined);
    experiment.going = false;
    this.changed();
  }
}
