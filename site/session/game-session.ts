import type { Result } from "../../wasm/src/result.ts";
import type { SettingTexts } from "../../wasm/src/settings.ts";
import { type MapWindow, wholeTree } from "../../wasm/src/tree-map.ts";
import { hasUseFor, without, withTexts } from "../base/setting-texts.ts";
import { LaneSession } from "./lane-session.ts";
import { entryFor, type Game, gameIn, picksUpTo, stepsPicked } from "./picks.ts";
import type { RunSnapshot } from "./run-worker.ts";
import { comparable, type Versus } from "./versus.ts";

/** How an algorithm fares by itself, where the student is trying to beat it. */
export interface Par<S extends RunSnapshot> {
  readonly label: string;
  readonly summary: S["summary"];
}

/** A run in which the student may choose the steps. */
export abstract class GameSession<S extends RunSnapshot = RunSnapshot> extends LaneSession<S> {
  pars: readonly Par<S>[] = [];
  /** Of the picks since this game began. No link holds it, as anyone could write one. */
  score = { right: 0, wrong: 0 };

  private refused: { reason: string; snapshot: S | undefined } | undefined;
  private parsFor = "";
  private isBranching = false;

  get canBePlayed(): boolean {
    return hasUseFor("picks", this.table, this.texts);
  }

  get game(): Game | undefined {
    return this.canBePlayed ? gameIn(this.texts) : undefined;
  }

  /** The step of the last pick, or 0. */
  get lastPicked(): number {
    return Math.max(0, ...stepsPicked(this.picks));
  }

  /** Why the latest pick was not taken, until the run moves. */
  get objection(): string | undefined {
    return this.refused?.snapshot === this.player.snapshot ? this.refused?.reason : undefined;
  }

  /** How far the algorithm would go from here would tell a good pick from a bad one. */
  override get extent(): Pick<RunSnapshot, "furthestStep" | "endIsKnown"> | undefined {
    const { snapshot, moment } = this.player;
    if (this.game !== "beat" || snapshot?.finished) return snapshot;
    return { furthestStep: Math.max(moment, this.lastPicked), endIsKnown: false };
  }

  override get versus(): Versus {
    const versus = super.versus;
    if (!this.game || versus.rivals.length === 0) return versus;
    return { rivals: [], problem: "While you choose, versus is left out." };
  }

  override get warning(): string {
    const isIdle = gameIn(this.texts) && !this.canBePlayed;
    return (
      super.warning ||
      (isIdle ? "You can choose only single moves, in one run, with N up to 32." : "")
    );
  }

  override link(): SettingTexts {
    return withTexts(super.link(), { manual: this.game });
  }

  /** Another view's picks mean nothing here. */
  override openWith(offered: SettingTexts, given: SettingTexts): void {
    super.openWith(without(offered, ["picks"]), given);
  }

  /** Picks are made for one run, so they go with its settings. */
  override edit(name: string, text: string | undefined): void {
    if (this.isSetting(name) || name === "manual") this.score = { right: 0, wrong: 0 };
    if (name === "manual" && text && this.texts.versus) super.edit("versus", undefined);
    if (name === "versus") this.set({ manual: undefined });
    if (this.isSetting(name)) this.set({ picks: undefined });
    super.edit(name, text);
  }

  /** For the next step: a node's id, a square or an arc. */
  pick(numbers: readonly number[]): Promise<unknown> {
    return this.player.branch(async (step) => {
      const { isPossible, isRight, reason } = await this.lanes.call((remote) =>
        remote.judge(numbers),
      );
      // A click on what cannot be picked at all may be a slip of the hand.
      if (isPossible) this.score[isRight ? "right" : "wrong"] += 1;
      if (!isRight && !(isPossible && this.game !== "be")) {
        this.object(reason);
        return undefined;
      }
      const entry = entryFor(step + 1, numbers);
      const isAgain = this.picks?.split(",").includes(entry);
      this.goOnWith(isAgain ? this.picks : picksUpTo(this.picks, step, entry));
      return { step, onwards: 1 };
    });
  }

  /** Forgets the last pick, and goes back to before it. */
  undo(): Promise<unknown> {
    return this.player.branch((step) => {
      const before = Math.max(0, this.lastPicked - 1);
      this.goOnWith(picksUpTo(this.picks, before));
      return Promise.resolve({ step: Math.min(step, before), onwards: 0 });
    });
  }

  /** The algorithm goes on from the step on show, and the picks so far stay. */
  async handBack(): Promise<void> {
    super.edit("manual", undefined);
    await this.player.branch((step) => {
      this.goOnWith(picksUpTo(this.picks, step));
      return Promise.resolve({ step, onwards: 0 });
    });
    if (this.player.stage !== "over") await this.play();
  }

  protected override windowFor(snapshot: S | null): MapWindow {
    if (this.isBranching) return this.window;
    return this.game ? wholeTree : super.windowFor(snapshot);
  }

  protected override async start(settings: SettingTexts): Promise<Result<S>> {
    const started = await super.start(settings);
    this.isBranching = false;
    void this.findPars(settings);
    return started;
  }

  protected override opened(names: readonly string[], first: boolean): void {
    const changesLanes = names.includes("manual") && "versus" in this.texts;
    super.opened(changesLanes ? [...names, "versus"] : names, first);
    if (names.includes("manual") && !first) this.edited("manual");
  }

  protected override edited(name: string): void {
    super.edited(name);
    if (name !== "manual" || !this.game) return;
    this.lookAt(wholeTree);
    if (this.player.snapshot && !this.pending) void this.findPars(this.settingsSent);
  }

  protected object(reason: string): void {
    this.refused = { reason, snapshot: this.player.snapshot };
    this.changed();
  }

  /** Those that the run has. */
  private get picks(): string | undefined {
    return this.player.snapshot?.settings.picks;
  }

  private goOnWith(picks: string | undefined): void {
    this.set({ picks: picks === "" ? undefined : picks });
    this.host.overrule(["picks"]);
    [this.notice, this.isBranching] = ["", true];
  }

  private async findPars(sent: SettingTexts): Promise<void> {
    const others = this.game === "beat" ? comparable(this.field, this.texts) : [];
    const all = others.map(({ value, label }) => ({
      label,
      settings: this.settingsOf(value, sent),
    }));
    const key = JSON.stringify(all);
    if (key === this.parsFor) return;
    [this.parsFor, this.pars] = [key, []];
    try {
      for (const { label, settings } of all) {
        const summary = await this.lanes.call((remote) => remote.outcomeOf(settings));
        if (key !== this.parsFor) return;
        if (summary) this.pars = [...this.pars, { label, summary }];
        this.changed();
      }
    } catch {
      // The worker has gone. The next run will ask again.
      this.parsFor = "";
    }
  }
}
