import { table } from "../../../wasm/generated/prolog-settings.ts";
import codeUrl from "../../../wasm/generated/prolog.wasm?url";
import type { FoldedTree } from "../../../wasm/src/folded-tree.ts";
import type { Result } from "../../../wasm/src/result.ts";
import type { SettingTexts } from "../../../wasm/src/settings.ts";
import { beginning } from "../../session/player.ts";
import { Desk, type KeptVersion, nameFor, type Version } from "../../session/desk.ts";
import type { Effort, PrologSnapshot, PrologWorker } from "./prolog-worker.ts";
import newWorker from "./prolog-worker.ts?worker&inline";
import { RunSession } from "../../session/run-session.ts";
import type { Choice } from "../../session/run-worker.ts";
import type { SessionHost } from "../../session/session.ts";
import { isOn, without } from "../../base/setting-texts.ts";
import { WorkerClient } from "../../platform/worker-client.ts";

export const examples = table.find(({ name }) => name === "example")?.choices ?? [];

/** A pause in typing, after which the text is read again. */
const typingMs = 350;

export class PrologSession extends RunSession<PrologSnapshot> {
  override readonly nodeName = "Call";
  readonly desk: Desk;
  efforts: { n: string; byExample: Partial<Record<string, Effort>> } = { n: "", byExample: {} };

  private typing: ReturnType<typeof setTimeout> | undefined;
  private plain = { example: "", n: "", text: "" };
  private programQuery = "";

  constructor(
    host: SessionHost,
    private readonly worker = new WorkerClient<PrologWorker>(newWorker, codeUrl),
  ) {
    super(host, table, worker);
    this.desk = new Desk("queens-lab:prolog", host.storageSuffix());
  }

  get example(): string {
    return this.texts.example?.trim().toLowerCase() ?? "template";
  }

  /** The program came with a link or an attribute. It leaves the student's stored one alone. */
  get borrowed(): boolean {
    return this.texts.program !== undefined || this.locks("program");
  }

  /** The edits to what is on screen. */
  get draft(): Version {
    return this.locks("program") ? {} : this.desk.draft(this.draftName);
  }

  /** Undefined for an example as it is. */
  get ownProgram(): string | undefined {
    return this.draft.program ?? (this.texts.program === "" ? undefined : this.texts.program);
  }

  get program(): string {
    return this.ownProgram ?? this.plain.text;
  }

  /** What the student has typed, or else the program's own. */
  get query(): string {
    return this.typedQuery ?? this.programQuery;
  }

  /** The run is over, and no earlier answer than its last is on show. */
  get hasNoMoreAnswers(): boolean {
    const { snapshot, stage, pending } = this.player;
    if (!snapshot?.finished || snapshot.stopped || pending) return false;
    return stage === "over" || snapshot.shownAnswer === snapshot.summary.counts.answers - 1;
  }

  /** The run has ended without an answer, and the narration says why. */
  get narratesFailure(): boolean {
    const { summary, scene } = this.player.snapshot ?? {};
    return summary?.status === "failed" && scene?.frame.event === "end" && this.shows("sentence");
  }

  get isReversed(): boolean {
    return this.texts["reversed-query"] !== undefined;
  }

  /** What else has been typed over this example, or this link's program. The latest is first. */
  get otherVersions(): Version[] {
    return this.locks("program") ? [] : this.desk.versions(this.draftName, this.onScreen);
  }

  /** All that has been typed in this browser, and is not on screen. */
  get allVersions(): KeptVersion[] {
    return this.locks("program") ? [] : this.desk.allVersions(this.onScreen);
  }

  override link(): SettingTexts {
    const { typedQuery, ownProgram, example } = this;
    return {
      ...this.chosen(this.sent.filter(({ name }) => name !== "all")),
      example,
      n: this.texts.n ?? "8",
      ...(typedQuery && { query: typedQuery }),
      ...(ownProgram !== undefined && { program: ownProgram || "\n" }),
      ...super.link(),
    };
  }

  override sleep(): void {
    clearTimeout(this.typing);
    this.efforts = { n: "", byExample: {} };
    super.sleep();
  }

  override play(): Promise<unknown> {
    this.notice = "";
    return this.player.play({ solution: true });
  }

  readonly readTree = (): Promise<FoldedTree> =>
    this.readRun(() => this.worker.call((remote) => remote.tree()));

  readonly readAnswers = (first: number, count: number): Promise<string> =>
    this.readRun(() => this.worker.call((remote) => remote.answers(first, count)));

  /** After the last, it begins again. */
  async nextAnswer(): Promise<void> {
    if (this.hasNoMoreAnswers) void this.reset();
    await this.run({ solution: true });
  }

  editProgram(text: string): void {
    const { program: given = "" } = this.texts;
    const program = text === (given || this.plain.text) ? undefined : text;
    this.desk.edit(this.draftName, { program }, this.onScreen);
    this.resetAfterTyping();
  }

  editQuery(query: string): void {
    this.desk.edit(this.draftName, { query }, { query: this.typedQuery });
    this.set({ query: this.borrowed ? query : undefined, "reversed-query": undefined });
    this.host.overrule(["query"]);
    this.resetAfterTyping();
  }

  /** Puts the student's text aside for this one. The empty version is the original text. */
  take(version: Version): void {
    this.desk.swap(this.draftName, version, "first");
    this.afterSwap(version);
  }

  /** One of `allVersions`. It goes back to its example, as it may hold only a query for that. */
  takeKept({ name, version }: KeptVersion): void {
    if (name !== this.example && examples.some(({ value }) => value === name))
      this.edit("example", name);
    this.take(version);
  }

  /** Goes round the other versions. */
  resume(): void {
    const [latest = {}] = this.otherVersions;
    this.desk.swap(this.draftName, latest, "last");
    this.afterSwap(latest);
  }

  /** From a borrowed program to the student's own. */
  giveBack(): void {
    this.set({ program: undefined });
    this.afterSwap({});
  }

  /** Runs the query with its goals in the opposite order. What was typed stays as it is. */
  async runReversed(): Promise<void> {
    let reversed = await this.reversedQuery();
    // The introduction asks for this, whichever example happens to be open.
    const isUntouched = this.ownProgram === undefined && !this.typedQuery;
    if (reversed === null && isUntouched && !this.locks("example") && !this.locks("program")) {
      this.edit("example", "template");
      reversed = await this.reversedQuery();
    }
    if (reversed === null) {
      this.tell(
        "There is nothing to reverse. That takes a query of several goals, with commas between them.",
      );
    } else if (reversed !== undefined) {
      this.set({ "reversed-query": reversed });
      void this.reset();
      await this.run({ solution: true });
    }
  }

  unreverse(): void {
    this.set({ "reversed-query": undefined });
    void this.reset();
  }

  async stepOver(): Promise<void> {
    // The goal to step over is the one that the steps still on their way lead to.
    if (!(await this.player.pause())) return;
    const frame = this.player.snapshot?.scene.frame;
    const depth = frame?.stack[0]?.depth;
    const entering = frame?.event === "call" || frame?.event === "redo";
    await (entering && depth ? this.run({ depth }) : this.stepBy(1));
  }

  protected override isSetting(name: string): boolean {
    return name === "program" || super.isSetting(name);
  }

  protected override opened(names: readonly string[], first: boolean): void {
    if (first) {
      const choice = this.borrowed ? {} : this.desk.choice;
      this.texts = { example: "template", n: "8", ...choice, ...this.texts };
    }
    if (names.some((name) => this.isSetting(name))) this.set({ "reversed-query": undefined });
    if (names.includes("program")) this.borrow();
    super.opened(names, first);
  }

  protected override edited(name: string): void {
    if (name === "example") {
      this.set({
        query: undefined,
        "reversed-query": undefined,
        spy: undefined,
        input: undefined,
        "skip-unreadable": undefined,
        program: undefined,
      });
    }
    // The filter numbers the trace's lines, so the run starts again and comes back to its place.
    super.edited(name, name === "spy" ? this.player.place : beginning);
  }

  protected override runAtOnce(): void {
    void this.player.run({ solution: !isOn(this.texts.all, "all") });
  }

  protected override momentOf({ selected }: PrologSnapshot): number | undefined {
    return selected ?? undefined;
  }

  protected override choiceAtEnd({ summary }: PrologSnapshot): Choice | undefined {
    return summary.status === "solved" ? { solution: summary.counts.answers - 1 } : undefined;
  }

  protected override async start(given: SettingTexts): Promise<Result<PrologSnapshot>> {
    clearTimeout(this.typing);
    // Every run could give all answers: the buttons decide where it pauses.
    const { example = "template", n = "8", ...others } = given;
    const settings = { ...others, all: "true", query: this.typedQuery ?? "" };
    const program = this.ownProgram;

    if (this.plain.example !== example || this.plain.n !== n) {
      const text = await this.worker.call((remote) => remote.exampleText(example, n));
      if (text.error) return text;
      this.plain = { example, n, text: text.value };
    }
    if (!this.borrowed) this.desk.choose(this.example, n);
    if (this.shows("introduction")) void this.measure(n);
    const startWith = (texts: SettingTexts): Promise<Result<PrologSnapshot>> =>
      this.worker.call((remote) =>
        program === undefined
          ? remote.start(null, { ...texts, example, n })
          : remote.start(program, texts),
      );
    let started = await startWith(settings);
    // An exercise's seed may be a name. That is no concern of a program without random numbers.
    if (started.error?.place === "seed") {
      const unseeded = await startWith(without(settings, ["seed"]));
      if (!unseeded.value?.traits.usesChance) started = unseeded;
    }
    if (started.value && !settings.query) this.programQuery = started.value.query;
    return started;
  }

  private get draftName(): string {
    const { program, n = "8" } = this.texts;
    return this.borrowed
      ? nameFor(program?.length ? program : `${this.example} ${n}`)
      : this.example;
  }

  private get onScreen(): Version {
    const usesDesk = !this.borrowed && !this.locks("query");
    const { program, query } = this.draft;
    return { program, query: this.texts.query ?? (usesDesk ? query : undefined) };
  }

  private get typedQuery(): string | undefined {
    return this.texts["reversed-query"] ?? this.onScreen.query;
  }

  /** A link or an attribute has brought a program. */
  private borrow(): void {
    // If it is just what the student has here, it is the student's own.
    const { program = "", query = "" } = this.desk.draft(this.example);
    if (
      this.texts.program === program &&
      (this.texts.query ?? "") === query &&
      !this.locks("program")
    ) {
      this.set({ program: undefined, query: undefined });
    }
    // Any other shows as it came. Earlier edits to it are one press away.
    if (this.borrowed && this.draft.program !== undefined)
      this.desk.swap(this.draftName, {}, "first");
  }

  private afterSwap({ query }: Version): void {
    if (!this.locks("query"))
      this.set({ query: this.borrowed ? (query ?? this.texts.query) : undefined });
    this.justSet = [];
    this.unreverse();
  }

  /** Null if it has no goals to reverse, and undefined if the run has changed or failed meanwhile. */
  private async reversedQuery(): Promise<string | null | undefined> {
    if (!(await this.reset()) || this.player.error) return undefined;
    return this.worker.call((remote) => remote.reversedQuery()).catch(() => undefined);
  }

  private resetAfterTyping(): void {
    this.justSet = [];
    this.player.forget(beginning);
    clearTimeout(this.typing);
    this.typing = setTimeout(() => void this.reset(), typingMs);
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
      this.changed();
    }
  }
}
