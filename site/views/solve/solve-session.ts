import { table } from "../../../wasm/generated/solve-settings.ts";
import type { Result } from "../../../wasm/src/result.ts";
import type { SettingTexts } from "../../../wasm/src/settings.ts";
import { RunSession } from "../../session/run-session.ts";
import type { SessionHost } from "../../session/session.ts";
import type { ExperimentProgress, SolveSnapshot } from "../../session/engines/solve-worker.ts";
import { changedNames, withChanges, withTexts } from "../../base/setting-texts.ts";
import { readCount } from "../../base/numbers.ts";
import { isLocal, repeat, solveWorker } from "../../session/engines/solve-client.ts";

const settingNames = table.map(({ name }) => name);
const methods = table.find(({ name }) => name === "method")?.choices ?? [];
const firstLocal = methods.find(({ value }) => isLocal({ method: value }))?.value;

/** A larger board is a plot, which no chapter should open with. */
export const largestDrawn = 32;

export class SolveSession extends RunSession<SolveSnapshot> {
  /** The repeats of this run, if `runs` asks for some. */
  experiment: { progress?: ExperimentProgress; going: boolean; of: string } | undefined;

  constructor(
    host: SessionHost,
    private readonly worker = solveWorker(),
  ) {
    super(host, table, worker);
  }

  override link(): SettingTexts {
    return { ...this.chosen(this.sent), ...super.link() };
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
    const isSmall = (readCount(texts.n ?? "") ?? 0) <= largestDrawn;
    const fresh = withTexts(
      {},
      { n: isSmall ? texts.n : undefined, method: part === "local" ? firstLocal : undefined },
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

  stopExperiment(): void {
    if (this.experiment) this.experiment.going = false;
    this.changed();
  }

  protected override async start(settings: SettingTexts): Promise<Result<SolveSnapshot>> {
    const started = await this.worker.call((remote) => remote.start(settings));
    if (Number(started.value?.settings.runs ?? 1) === 1) this.experiment = undefined;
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
