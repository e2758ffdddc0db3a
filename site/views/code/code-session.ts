import { table } from "../../../wasm/generated/grading-settings.ts";
import codeUrl from "../../../wasm/generated/grading.wasm?url";
import type { Attempt, Task } from "../../../wasm/src/grading.ts";
import { refused, type Refusal, type Result, succeeded } from "../../../wasm/src/result.ts";
import type { SettingTexts } from "../../../wasm/src/settings.ts";
import {
  type MapPoint,
  type MapView,
  type TreeMap,
  wholeTree,
  type Zoom,
} from "../../../wasm/src/tree-map.ts";
import type { Way } from "../../base/motion.ts";
import { without } from "../../base/setting-texts.ts";
import { python } from "../../platform/python/python.ts";
import { Closed, WorkerClient } from "../../platform/worker-client.ts";
import { Desk, nameFor, type Version } from "../../session/desk.ts";
import { withoutWhatWasFitted } from "../../session/grading/assignment-settings.ts";
import { carryOut, gradingFailure } from "../../session/grading/attempt.ts";
import { handover, takeOver } from "../../session/grading/handover.ts";
import { isAssignmentFile, readAssignment } from "../../session/grading/saved-files.ts";
import { RunSession } from "../../session/run-session.ts";
import type { Destination, Outcome, SessionHost } from "../../session/session.ts";
import type { CodeSnapshot, CodeWorker, Report } from "./code-worker.ts";
import newWorker from "./code-worker.ts?worker&inline";

/** The judge takes a longer trace, but the browser's storage would not. */
const largestText = 2 ** 20;

/** A program runs only through `runProgram`, which no link or attribute calls. */
export class CodeSession extends RunSession<CodeSnapshot> {
  readonly desk: Desk;
  task: Task | undefined;
  report: Report | null = null;
  window = wholeTree;
  /** Whose program this is, if it comes from a class. */
  author: { text: string; title: string } | undefined;

  private latest: { attempt: Attempt; number: number; trial?: number } | undefined;
  private attempts = 0;
  private running: AbortController | undefined;
  private settled: Promise<unknown> = Promise.resolve();
  private failure: Refusal | null = null;

  constructor(
    host: SessionHost,
    private readonly worker = new WorkerClient<CodeWorker>(newWorker, codeUrl),
  ) {
    super(host, table, worker);
    this.desk = new Desk("queens-lab:code", host.storageSuffix());
  }

  get isRunning(): boolean {
    return this.running !== undefined;
  }

  /** The program came with a link, an attribute or a class. It leaves the student's own alone. */
  get lent(): string | undefined {
    return this.author?.text ?? (this.texts.program === "" ? undefined : this.texts.program);
  }

  /** What has been typed over the starter file, or over the given program. */
  get typed(): string | undefined {
    return this.desk.draft(this.draftName).program;
  }

  get program(): string {
    return this.typed ?? this.lent ?? this.task?.starter ?? "";
  }

  /** Whether the report is of the text that is in the editor. */
  get isFresh(): boolean {
    return this.report !== null && this.latest?.attempt.content === this.program;
  }

  get otherVersions(): Version[] {
    return this.desk.versions(this.draftName, { program: this.program });
  }

  override get error(): Refusal | null {
    return super.error ?? this.failure;
  }

  override get outcome(): Outcome {
    const { marks } = this.report ?? {};
    const counts = marks ? { score: Number(marks.score), maxScore: Number(marks.maxScore) } : null;
    return { ...super.outcome, counts, ...(this.running && { status: "running" }) };
  }

  override get personal(): readonly string[] {
    return this.typed === undefined && !this.author ? [] : ["program"];
  }

  /** Without a step, as a link does not run its program. */
  override link(): SettingTexts {
    const program = this.typed ?? this.lent;
    return { assignment: this.assignment, ...this.chosen(this.sent), ...(program && { program }) };
  }

  override bookmark(): SettingTexts {
    return this.report ? super.bookmark() : without(super.bookmark(), ["step"]);
  }

  override idle(): Promise<unknown> {
    return this.settled.then(() => super.idle());
  }

  override sleep(): void {
    this.running?.abort();
    this.running = undefined;
    super.sleep();
  }

  /** A view that sends the reader here asks to play, and may have handed over a program. */
  override play(): Promise<unknown> {
    const { content, title = "" } = takeOver("program") ?? {};
    if (content) this.settled = this.borrow(new File([content], title));
    return content || this.running ? this.idle() : super.play();
  }

  runProgram(): void {
    this.running?.abort();
    const running = (this.running = new AbortController());
    [this.failure, this.notice] = [null, ""];
    python.addEventListener("change", () => this.changed(), { signal: running.signal });
    this.settled = this.grade(running.signal)
      .catch((cause: unknown) => {
        if (!running.signal.aborted) this.failure = gradingFailure(cause);
      })
      .finally(() => {
        if (this.running === running) this.running = undefined;
        running.abort();
        this.changed();
      });
    this.changed();
  }

  /** The worker goes too, as a Prolog program runs there. */
  stopProgram(): void {
    this.sleep();
    this.settled = Promise.resolve();
    this.wake();
    this.tell("The program was stopped.");
  }

  async showTrial(trial: number | undefined): Promise<void> {
    if (this.latest) this.latest = { ...this.latest, trial };
    if (!(await this.reset())) return;
    const { mistakeStep, steps = 0 } = this.report?.replay ?? {};
    await this.player.goTo(mistakeStep ?? steps);
  }

  editProgram(text: string): void {
    const program = text === (this.lent ?? this.task?.starter) ? undefined : text;
    this.desk.edit(this.draftName, { program }, { program: this.program });
    this.changed();
  }

  /** Puts the student's text aside for this one. The empty version is the original text. */
  take(version: Version, end: "first" | "last" = "first"): void {
    this.desk.swap(this.draftName, version, end);
    this.forget();
  }

  /** Back from a given program to the student's own. */
  giveBack(): void {
    this.author = undefined;
    this.set({ program: undefined });
    this.host.overrule(["program"]);
    this.forget();
  }

  /** An assignment's file sets the task, a class goes to its own view, and a program is opened. */
  async receive(files: readonly File[]): Promise<void> {
    const others = files.filter(
      (file) => !isAssignmentFile(file) && !/^(task\.md|queens_lab\.py)$/.test(file.name),
    );
    const settings = files.find(isAssignmentFile);
    const [file, another] = others;
    const isClass = another !== undefined || /\.zip$/i.test(file?.name ?? "");
    if (isClass && this.host.offers("class")) {
      handover.files = [...files];
      this.host.go({ view: "class" }, this.settingsSent);
      return;
    }
    if (settings && !(await this.takeAssignment(settings))) return;
    const program = file && (await this.textOf(file));
    if (program === undefined) return;
    if (this.lent !== undefined) this.giveBack();
    if (/\.pl$/i.test(file?.name ?? "") && !this.task?.isProlog && !this.locks("assignment"))
      this.edit("assignment", "prolog");
    this.take({ program });
    if (another) this.tell(`Only the first file is opened: ${file?.name}.`);
  }

  canGoTo(view: string): boolean {
    return this.host.offers(view);
  }

  goToView(destination: Destination, settings?: SettingTexts): void {
    this.host.go(destination, settings);
  }

  mapReader(lane: number): (view: MapView) => Promise<TreeMap> {
    return async (view) => {
      const map = await this.readRun(() => this.worker.call((remote) => remote.map(lane, view)));
      if (!map) throw new Closed();
      return map;
    };
  }

  /** To the step at which the lane takes that node. */
  async goToNodeAt(lane: number, view: MapView, to: MapPoint | Way): Promise<void> {
    const step = await this.ask((remote) => remote.stepTo(lane, view, to));
    if (typeof step === "number") await this.goTo(step);
  }

  async zoom(
    lane: number,
    { view, way, at }: { view: MapView; way: Zoom | "whole"; at?: MapPoint },
  ): Promise<void> {
    const window =
      way === "whole" ? wholeTree : await this.ask((remote) => remote.zoom(lane, view, way, at));
    this.window = window ?? this.window;
    this.changed();
  }

  protected override async start(settings: SettingTexts): Promise<Result<CodeSnapshot>> {
    const { latest } = this;
    const { value, error } = await this.worker.call((remote) => remote.open(settings, latest));
    this.task = value?.task ?? (this.task?.name === this.assignment ? this.task : undefined);
    [this.report, this.window] = [value?.report ?? null, wholeTree];
    return value ? succeeded(value.snapshot) : refused(error);
  }

  protected override opened(names: readonly string[], first: boolean): void {
    const isOther = names.some((name) => name === "program" || this.isSetting(name));
    if (first || isOther) {
      this.author = undefined;
      this.drop();
    }
    if (!this.latest) this.set({ step: undefined, selected: undefined });
    super.opened(names, first || isOther);
  }

  protected override edited(name: string): void {
    if (name === "assignment")
      this.texts = withoutWhatWasFitted(this.texts, (one) => this.locks(one));
    if (this.isSetting(name)) this.drop();
    super.edited(name);
  }

  private get assignment(): string {
    return this.texts.assignment?.trim().toLowerCase() ?? table[0]?.defaultValue ?? "";
  }

  private get draftName(): string {
    return this.lent === undefined ? this.assignment : nameFor(this.lent);
  }

  private async borrow(file: File): Promise<void> {
    const text = await this.textOf(file);
    if (text === undefined) return;
    this.author = { text, title: file.name };
    this.take({});
    this.runProgram();
    await this.settled;
  }

  private async grade(signal: AbortSignal): Promise<void> {
    await this.reset();
    await this.player.idle();
    signal.throwIfAborted();
    if (this.player.error) return;
    const number = ++this.attempts;
    const attempt = await carryOut(
      { name: "", content: this.program, runs: [] },
      (soFar) => this.worker.call((remote) => remote.nextJob(soFar, number)),
      signal,
    );
    this.latest = { attempt, number };
    await this.showTrial(undefined);
    this.dispatchEvent(new Event("finish"));
  }

  /** The report is of another task, or of another program. */
  private drop(): void {
    this.running?.abort();
    [this.running, this.latest, this.report, this.failure] = [undefined, undefined, null, null];
  }

  private forget(): void {
    this.drop();
    void this.reset();
  }

  /** A failure is the player's to report. */
  private ask<T>(
    request: Parameters<typeof this.worker.call<Promise<T>>>[0],
  ): Promise<T | undefined> {
    return this.readRun(() => this.worker.call(request)).catch(() => undefined);
  }

  private async textOf(file: File): Promise<string | undefined> {
    let problem = `${file.name} has more than 1 MiB. A longer trace can go to Check.`;
    if (file.size <= largestText) {
      const bytes = await file.arrayBuffer().catch(() => undefined);
      const read = bytes && (await this.worker.call((remote) => remote.textOf(file.name, bytes)));
      if (read && !read.error) return read.value;
      problem = read?.error.message ?? `${file.name} cannot be read. It may be a folder.`;
    }
    this.tell(problem);
    return undefined;
  }

  private async takeAssignment(file: File): Promise<boolean> {
    const text = await this.textOf(file);
    const { value, error } =
      text === undefined ? { value: null, error: null } : readAssignment(text);
    if (error) this.tell(error.message);
    if (!value) return false;
    for (const { name } of table) if (!this.locks(name)) this.edit(name, value[name]);
    await this.player.idle();
    return true;
  }
}
