import type { Square } from "../../../wasm/src/board.ts";
import type { HandTurn } from "../../../wasm/src/hand-search.ts";
import type { Refusal } from "../../../wasm/src/result.ts";
import type { SettingTexts } from "../../../wasm/src/settings.ts";
import type { MapPoint, MapView, TreeMap } from "../../../wasm/src/tree-map.ts";
import { without } from "../../base/setting-texts.ts";
import { Closed, engineFailure } from "../../platform/worker-client.ts";
import { searchWorker } from "../../session/engines/search-client.ts";
import type { HandMove } from "../../session/engines/search-worker.ts";
import { type Destination, type Outcome, Session } from "../../session/session.ts";

export const queens = 4;

/** A visitor's own search. The game is a function of their moves, so those are all that is kept. A link holds its picks. */
export class StartSession extends Session {
  turn: HandTurn | undefined;

  private readonly worker = searchWorker();
  /** Those that the game was opened with, before the moves. */
  private picks = "";
  private moves: readonly HandMove[] = [];
  private failure: Refusal | null = null;
  private work = Promise.resolve();

  override get error(): Refusal | null {
    return this.failure ?? this.displayError;
  }

  override get outcome(): Outcome {
    const { isSolved, tried = 0 } = this.turn ?? {};
    const status = this.turn ? (isSolved ? "solved" : "unsolved") : "not ready";
    return { status, step: tried, counts: null };
  }

  override link(): SettingTexts {
    return this.texts.picks ? { picks: this.texts.picks } : {};
  }

  override idle(): Promise<unknown> {
    return this.work;
  }

  override sleep(): void {
    this.worker.sleep();
  }

  override wake(): void {
    this.worker.wake();
    this.play();
  }

  readonly readMap = (view: MapView): Promise<TreeMap> => {
    return this.work.then(() => this.worker.call((remote) => remote.handMap(view)));
  };

  choose(square: Square): void {
    this.play({ square });
  }

  takeBack(): void {
    this.play({ back: true });
  }

  returnTo(view: MapView, at: MapPoint): void {
    this.play({ view, at });
  }

  offers(view: string): boolean {
    return this.host.offers(view);
  }

  go(destination: Destination): void {
    this.host.go(destination);
  }

  /** The computer does as the visitor has done. */
  watchASearch(): void {
    this.host.go({ view: "search" }, { strategy: "dfs", n: String(queens), speed: "1" });
  }

  /** Another view's picks mean nothing here. */
  override openWith(offered: SettingTexts, given: SettingTexts): void {
    super.openWith(without(offered, ["picks"]), given);
  }

  protected override opened(names: readonly string[], first: boolean): void {
    if (first || names.includes("picks")) [this.picks, this.moves] = [this.texts.picks ?? "", []];
    this.play();
  }

  protected override edited(): void {
    // It has no settings.
  }

  private play(...more: HandMove[]): void {
    const moves = (this.moves = [...this.moves, ...more]);
    const { picks } = this;
    this.work = this.work.then(async () => {
      try {
        const wasSolved = this.turn?.isSolved;
        const { value: turn, error } = await this.worker.call((remote) =>
          remote.playByHand(queens, picks, moves),
        );
        if (error) {
          [this.picks, this.notice] = ["", `${error.message} They are left out.`];
          this.play();
          return;
        }
        [this.turn, this.failure] = [turn, null];
        this.set({ picks: turn.picks || undefined });
        if (turn.isSolved && !wasSolved) this.dispatchEvent(new Event("finish"));
      } catch (cause) {
        if (!(cause instanceof Closed)) this.failure = engineFailure(cause);
      }
      this.changed();
    });
  }
}
