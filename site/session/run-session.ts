import type { Refusal, Result } from "../../wasm/src/result.ts";
import type { Setting, SettingTexts } from "../../wasm/src/settings.ts";
import {
  displayValue,
  enlargedSetting,
  speedSetting,
  tabSetting,
} from "../base/display-settings.ts";
import { beginning, type Place, Player } from "./player.ts";
import type { Choice, RunEngine, RunSnapshot, Until } from "./run-worker.ts";
import { type Outcome, Session, type SessionHost } from "./session.ts";
import { applies, isOn, pick, without, withTexts } from "../base/setting-texts.ts";
import { readCount, withCommas } from "../base/numbers.ts";
import { TraceSource } from "./trace-source.ts";
import { Closed, type WorkerClient } from "../platform/worker-client.ts";

/** What each of these settings was typed to fit. It gives way when that changes. */
const yielding = new Map([
  ["start", "the other settings"],
  ["given", "the other settings"],
  ["costs", "the other settings"],
  ["picks", "the other settings"],
  ["arcs", "a board of this size"],
  ["spy", "the program"],
]);

/** A session whose subject is one run with a timeline. */
export abstract class RunSession<S extends RunSnapshot = RunSnapshot> extends Session {
  readonly player: Player<S>;
  readonly trace: TraceSource;
  /** What the timeline's field calls a node. */
  readonly nodeName: string = "node";
  /** These go to the library even if they do not fit, so that it says what is wrong. */
  protected justSet: readonly string[] = [];
  /** The setting that is left out of the run. */
  private misfit: Setting | undefined;
  /** The generation of the worker that holds the run. */
  private holder: number | undefined;
  /** The line that the selection was made on, if it was made in the trace. */
  private line: { number: number; snapshot: S | undefined } | undefined;

  constructor(
    host: SessionHost,
    table: readonly Setting[],
    private readonly client: WorkerClient<RunEngine>,
  ) {
    super(host, table);
    const ask = (request: Parameters<typeof client.call<Promise<RunSnapshot>>>[0]): Promise<S> =>
      client.call(request) as Promise<S>;
    this.player = new Player(
      {
        start: async () => {
          const started = await this.startWithWhatFits();
          if (started.value) this.holder = client.generation;
          return started;
        },
        advance: (steps, until) => ask((remote) => remote.advance(steps, until)),
        moveTo: (step) => ask((remote) => remote.moveTo(step)),
        choose: (choice) => ask((remote) => remote.choose(choice)),
        stop: () => ask((remote) => remote.stop()),
      },
      {
        changed: () => this.changed(),
        choiceAtEnd: (snapshot) => this.choiceAtEnd?.(snapshot),
        momentOf: (snapshot) => this.momentOf?.(snapshot),
        ended: (broughtBack) => {
          this.dispatchEvent(new Event("finish"));
          if (!broughtBack) this.ended?.();
        },
        // A long Run is left alone in a tab behind others: that is where people put it to wait.
        hidden: (motion) => host.hidden() || (motion === "playing" && document.hidden),
      },
    );
    this.trace = new TraceSource(
      (first, count) => this.readRun(() => client.call((remote) => remote.trace(first, count))),
      this.player,
      () => this.changed(),
    );
  }

  override get error(): Refusal | null {
    return this.player.error ?? this.displayError;
  }

  override get pending(): boolean {
    return this.player.pending;
  }

  override get warning(): string {
    if (!this.misfit) return "";
    const { name, label } = this.misfit;
    return `This run leaves out “${label}”, which does not fit ${yielding.get(name)}.`;
  }

  get status(): string {
    const { snapshot } = this;
    const { motion } = this.player;
    if (snapshot?.finished) return snapshot.summary.status;
    if (motion !== "still") return motion;
    if (!snapshot) return "not ready";
    return snapshot.progress.steps === 0 ? "ready" : "paused";
  }

  override get outcome(): Outcome {
    const { snapshot } = this;
    const step = snapshot?.progress.steps ?? 0;
    return { status: this.status, step, counts: snapshot?.summary.counts ?? null };
  }

  /** How far the timeline reaches. */
  get extent(): Pick<RunSnapshot, "furthestStep" | "endIsKnown"> | undefined {
    return this.player.snapshot;
  }

  get chosenLine(): number | undefined {
    return this.line?.snapshot === this.player.snapshot ? this.line?.number : undefined;
  }

  override link(): SettingTexts {
    return this.withPlace(this.chosen([speedSetting, tabSetting, enlargedSetting]));
  }

  override bookmark(): SettingTexts {
    return this.withPlace(super.bookmark());
  }

  override idle(): Promise<unknown> {
    return this.player.idle();
  }

  override sleep(): void {
    this.player.forget(this.player.place);
    this.client.sleep();
  }

  override wake(): void {
    this.client.wake();
    void this.player.restart(this.player.place);
  }

  run(until?: Until): Promise<unknown> {
    return this.afresh().run(until);
  }

  play(): Promise<unknown> {
    return this.afresh().play();
  }

  reset(place = beginning): Promise<boolean> {
    // Reading the past of a very large run can take as long as the run did.
    if (this.client.stuck) this.client.close();
    return this.afresh().restart(place);
  }

  stepBy(steps: number): Promise<unknown> {
    return this.afresh().stepBy(steps);
  }

  async goTo(step: number): Promise<void> {
    if (await this.afresh().goTo(step)) this.checkArrival({ step, selected: null });
  }

  async choose(choice: Choice): Promise<void> {
    if (!(await this.afresh().choose(choice))) return;
    if ("line" in choice) this.line = { number: choice.line, snapshot: this.player.snapshot };
    if ("key" in choice) this.checkArrival({ step: 0, selected: choice.key });
    this.changed();
  }

  /** To the next one. Without any, the run is left at its end. */
  async jump(what: "solution" | "deadEnd"): Promise<void> {
    if (!(await this.afresh().run({ [what]: true })) || this.player.stage !== "over") return;
    if (this.player.snapshot?.paused) return;
    this.tell(`There is no further ${what === "solution" ? what : "dead end"}.`);
  }

  async goToNode(number: number): Promise<void> {
    const { player } = this;
    const { step } = player.place;
    if (!(await this.afresh().run({ node: number })) || player.stage === "blocked") return;
    if (player.snapshot?.paused) await player.choose({ key: null });
    else if (!(await this.showUnvisited?.(number))) {
      await player.goTo(step);
      this.tell(`This run has no ${this.nodeName} ${withCommas(number)}.`);
    }
  }

  protected abstract start(settings: SettingTexts): Promise<Result<S>>;
  /** What to select when Run has come to the end. */
  protected choiceAtEnd?(snapshot: S): Choice | undefined;
  /** The earlier step that a selection shows, if the run is to go on from there. */
  protected momentOf?(snapshot: S): number | undefined;
  /** The run has gone on to its end, and was not just put there by a link or the history. */
  protected ended?(): void;
  /** Selects a node that the run has made and never visited. Returns whether there is one. */
  protected showUnvisited?(number: number): Promise<boolean>;

  /** The settings that the run has. */
  protected get sent(): readonly Setting[] {
    return this.offered.filter((row) => row !== this.misfit);
  }

  protected get settingsSent(): SettingTexts {
    return pick(this.sent, this.texts);
  }

  /** A panel may still ask about a run that has gone with its worker. The next one would fail. */
  protected readRun<T>(read: () => Promise<T>): Promise<T> {
    const isHeld = this.holder === this.client.generation;
    return isHeld ? read() : Promise.reject(new Closed("The run has been closed."));
  }

  /** What the attribute `run` does. */
  protected runAtOnce(): void {
    void this.player.run();
  }

  protected isSetting(name: string): boolean {
    return this.table.some((row) => row.name === name);
  }

  protected override opened(names: readonly string[], first: boolean): void {
    this.takeSpeed();
    const { player, texts } = this;
    const restarts = first || names.some((name) => this.isSetting(name));
    const moves = ["step", "selected"].some(
      (name) => name in texts && (first || names.includes(name)),
    );
    if (restarts) this.justSet = names;
    if (restarts || moves) {
      const place = moves ? this.placeAskedFor() : beginning;
      void player.restart(place).then((latest) => latest && this.checkArrival(place));
    }
    if ((restarts || names.includes("run")) && isOn(texts.run, "run")) this.runAtOnce();
  }

  protected override edited(name: string, place = beginning): void {
    this.takeSpeed();
    if (!this.isSetting(name)) return;
    this.justSet = [name];
    void this.reset(place);
  }

  /** Of the run that the settings describe, and never of the one before. */
  private get snapshot(): S | undefined {
    return this.pending ? undefined : this.player.snapshot;
  }

  private get offered(): readonly Setting[] {
    const { table, texts, justSet } = this;
    return table.filter((row) => justSet.includes(row.name) || applies(row, table, texts));
  }

  private async startWithWhatFits(): Promise<Result<S>> {
    const settings = pick(this.offered, this.texts);
    const mayYield = this.table.filter(
      ({ name }) => yielding.has(name) && !this.justSet.includes(name),
    );
    const started = await this.start(settings);
    this.misfit = mayYield.find(({ name }) => name === started.error?.place);
    if (!this.misfit) return started;
    this.host.overrule([this.misfit.name]);
    return this.start(without(settings, [this.misfit.name]));
  }

  private withPlace(texts: SettingTexts): SettingTexts {
    const { step, selected } = this.player.place;
    return withTexts(texts, {
      step: step > 0 ? String(step) : undefined,
      selected: selected?.toString(),
    });
  }

  private takeSpeed(): void {
    this.player.stepsPerSecond = Number(displayValue(speedSetting, this.texts));
  }

  private afresh(): Player<S> {
    this.notice = "";
    return this.player;
  }

  private placeAskedFor(): Place {
    const read = (name: string): number | null => {
      const text = this.texts[name];
      const count = text === undefined ? null : readCount(text);
      if (text !== undefined && count === null) {
        this.notice = `${name} must be a whole number, not "${text.slice(0, 40)}". It is left out.`;
      }
      return count;
    };
    return { step: read("step") ?? 0, selected: read("selected") };
  }

  private checkArrival({ step, selected }: Place): void {
    const { snapshot } = this.player;
    if (!snapshot) return;
    const { steps } = snapshot.progress;
    if (steps < step) this.tell(`This run ends at step ${withCommas(steps)}.`);
    else if (selected !== null && snapshot.selected !== selected) {
      this.tell(`At this step there is no node ${withCommas(selected)} to select.`);
    }
  }
}
