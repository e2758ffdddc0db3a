import { table } from "../../../wasm/generated/homework-settings.ts";
import type { Feedback } from "../../../wasm/src/homework.ts";
import { type Refusal, type Result, succeeded } from "../../../wasm/src/result.ts";
import type { SettingTexts } from "../../../wasm/src/settings.ts";
import { answerOf, type Draft } from "./answers.ts";
import { HostedWork } from "./hosted-work.ts";
import { home } from "../../platform/link.ts";
import { copiesAmong, ExerciseBook, type Paper, usualSeed } from "./exercise-book.ts";
import { homeworkClient } from "../../session/engines/homework-client.ts";
import { type Outcome, Session, type SessionHost } from "../../session/session.ts";
import { applying, hasUseFor, withChanges, withTexts } from "../../base/setting-texts.ts";
import { watchStorage } from "../../platform/storage.ts";
import { Closed, engineFailure } from "../../platform/worker-client.ts";

export { table };

/** An exercise, as far as the student has come. */
export interface Sheet extends Paper {
  readonly answers: readonly string[];
  /** They follow the answers a moment later. */
  readonly marks: readonly Feedback[];
}

/** The same for two sheets with the same questions and answers. */
export function workIn({ exercise, program, answers }: Sheet): string {
  return JSON.stringify([exercise.settings, program, answers]);
}

export class PractiseSession extends Session {
  readonly book = new ExerciseBook();
  sheet: Sheet | undefined;
  /** The question on show. Past the last, the result is. */
  index = 0;
  draft: Draft = [];

  private readonly worker = homeworkClient();
  private readonly hosted = home.isFramed ? new HostedWork(() => this.watch && this.load()) : null;
  private failure: Refusal | null = null;
  /** The student's. It is no part of `texts`, which hold only a seed that came with the exercise. */
  private own: { seed?: string; isNew?: boolean } = {};
  private loads = { asked: 0, done: 0 };
  private watch: AbortController | undefined;
  private work = Promise.resolve();

  constructor(host: SessionHost) {
    super(host, table);
  }

  override get error(): Refusal | null {
    return this.failure ?? this.displayError;
  }

  override get pending(): boolean {
    return this.loads.done < this.loads.asked;
  }

  get seed(): string | undefined {
    return this.texts.seed ?? this.own.seed;
  }

  get isMixed(): boolean {
    return this.texts.exercise?.trim().toLowerCase() === "mixed";
  }

  /** It follows one long run, whose settings it takes. */
  get isDrill(): boolean {
    return hasUseFor("n", table, this.texts);
  }

  /** A learning platform records the score. */
  get isForAGrade(): boolean {
    return this.hosted?.isFinal ?? false;
  }

  /** The answers are this browser's, and may be those of whoever sat here before. */
  get isUnsent(): boolean {
    return this.hosted?.holdsAnswers === false && Boolean(this.sheet?.marks.length);
  }

  /** Or a whole class would answer the variant of the default seed. */
  get waitsForSeed(): boolean {
    const isAsked = this.locks("exercise") && !this.locks("seed") && this.shows("settings");
    const hasOne = this.own.isNew ?? this.book.student.seed !== undefined;
    return isAsked && !hasOne && !this.sheet?.answers.length && !this.isDrill;
  }

  get score(): number {
    return this.sheet?.marks.filter(({ right }) => right).length ?? 0;
  }

  override get outcome(): Outcome | undefined {
    if (!this.sheet) return this.failure ? { status: "ready", step: 0, counts: null } : undefined;
    if (this.pending) return { status: "not ready", step: 0, counts: null };
    const [answered, questions] = [this.sheet.marks.length, this.sheet.exercise.questions.length];
    const status = answered === questions ? "finished" : "asking";
    return { status, step: answered, counts: { score: this.score, answered, questions } };
  }

  override get personal(): readonly string[] {
    return this.seedIsOwn && "seed" in this.link() ? ["seed"] : [];
  }

  /** "*" leaves the seed to the student, unless the exercise names one or a host has answers for one. */
  override locks(name: string): boolean {
    return super.locks(name) && !(name === "seed" && this.seedIsOwn && !this.hosted?.holdsAnswers);
  }

  override link(): SettingTexts {
    const program = this.program();
    const chosen = this.chosen(table, withTexts(this.texts, { seed: this.seed }));
    // Without `questions`, a mixed paper has one of each kind, and not the usual number.
    const kept = withChanges(
      {},
      this.isMixed ? ["questions", "activity"] : ["activity"],
      this.texts,
    );
    return { ...applying(table, chosen), ...kept, ...(program && { program }) };
  }

  /** Homework opens on a mixed paper, unless a link has set an exercise up, or one has been begun. */
  override openWith(offered: SettingTexts, given: SettingTexts): void {
    const isSetUp = ["exercise", "questions", "views", "lock"].some((name) => name in given);
    super.openWith(
      isSetUp || this.book.isAtTheDefault ? offered : { ...offered, exercise: "mixed" },
      given,
    );
  }

  override idle(): Promise<unknown> {
    return this.work;
  }

  override sleep(): void {
    this.watch?.abort();
    this.watch = undefined;
    this.worker.sleep();
  }

  override wake(): void {
    this.worker.wake();
    this.load();
  }

  choose(draft: Draft): void {
    this.draft = draft;
    this.changed();
  }

  show(index: number): void {
    this.index = index;
    this.choose([]);
  }

  /** Only the first answer to a question counts. */
  answer(): void {
    const { sheet } = this;
    const question = sheet?.exercise.questions[this.index];
    if (!sheet || !question || this.pending || this.followOthers()) return;
    const answer = answerOf(question, this.draft);
    if (sheet.answers.length === this.index) this.record(sheet, [...sheet.answers, answer]);
    // It has been stored, but the engine failed before it was marked.
    else if (this.failure) this.take(sheet, sheet.answers);
  }

  send(): void {
    if (this.sheet) this.report(this.sheet);
    this.changed();
  }

  startAgain(): void {
    if (this.sheet) this.record(this.sheet, []);
  }

  /** The format of `queens mark`. Later versions must go on reading version 1. */
  handIn(): string {
    const { exercise, program, answers } = this.sheet ?? {};
    const file = {
      format: "queens-lab-hand-in",
      version: 1,
      name: this.book.student.name ?? "",
      settings: exercise?.settings,
      ...(program && { program }),
      answers,
      score: this.score,
    };
    return `${JSON.stringify(file, null, 2)}\n`;
  }

  protected override opened(): void {
    this.load();
  }

  protected override edited(name: string): void {
    if (name === "seed") {
      this.own = { seed: this.texts.seed, isNew: true };
      this.set({ seed: undefined });
    }
    this.load();
  }

  private get seedIsOwn(): boolean {
    return this.texts.seed === undefined;
  }

  private program(): string {
    return this.texts.exercise?.trim().toLowerCase() === "prolog" ? (this.texts.program ?? "") : "";
  }

  private load(): void {
    if (!this.watch)
      watchStorage(() => this.followOthers(), (this.watch = new AbortController()).signal);
    const request = ++this.loads.asked;
    const isWanted = (): boolean => request === this.loads.asked;
    this.enqueue(async () => {
      try {
        if (isWanted()) await this.openExercise(isWanted);
      } finally {
        this.loads.done = request;
      }
    });
  }

  private async openExercise(isWanted: () => boolean): Promise<void> {
    const { book, sheet: before } = this;
    const seed = this.seed ?? book.student.seed;
    let { value: paper, error } = await this.setPaper(seed);
    if (!isWanted()) return;
    // Only the library can say which exercise this is, and so which seed the student has for it.
    if (paper && this.seedIsOwn) {
      if (this.own.isNew && seed !== undefined) book.chooseSeed(paper, seed);
      const stays = this.own.seed !== undefined && before && book.isSameExercise(before, paper);
      this.own = { seed: this.hosted?.seedFor(paper) ?? (stays ? seed : book.seedFor(paper)) };
      if (this.own.seed !== (seed ?? usualSeed))
        ({ value: paper, error } = await this.setPaper(this.own.seed));
    }
    if (!isWanted()) return;
    const answers = paper && this.hosted?.take(paper);
    if (paper && answers) book.takeFromHost(paper, answers);
    const sheet = paper ? await this.marked(paper, book.answers(paper)) : undefined;
    if (sheet && answers && this.hosted?.hasReported) this.report(sheet);
    if (!isWanted()) return;
    [this.sheet, this.failure] = [sheet, error];
    if (!sheet) return;
    if (!before || workIn(before) !== workIn(sheet))
      [this.index, this.draft] = [sheet.marks.length, []];
    this.index = Math.min(this.index, sheet.marks.length);
    if (sheet.marks.length > 0) this.dispatchEvent(new Event("score"));
  }

  private async setPaper(seed: string | undefined): Promise<Result<Paper>> {
    const [settings, program] = [applying(table, withTexts(this.texts, { seed })), this.program()];
    const copy = 1 + copiesAmong(this.host.earlierElements("practise"), this.texts);
    const set = await this.worker.call((remote) => remote.setExercise(settings, program));
    return set.error ? set : succeeded({ exercise: set.value, settings, program, copy });
  }

  private async marked(paper: Paper, answers: readonly string[]): Promise<Sheet> {
    const marks = await this.worker.call((remote) =>
      remote.mark(paper.settings, paper.program, answers),
    );
    return { ...paper, answers, marks };
  }

  /** Returns whether the stored answers have been changed from elsewhere. */
  private followOthers(): boolean {
    const { sheet } = this;
    if (!sheet || this.pending) return false;
    const answers = this.book.answers(sheet);
    if (JSON.stringify(answers) === JSON.stringify(sheet.answers)) return false;
    this.notice =
      "This exercise is also open in another tab or frame. These are its answers from there.";
    this.take(sheet, answers);
    return true;
  }

  private record(sheet: Sheet, answers: readonly string[]): void {
    this.notice = "";
    this.book.record(sheet, answers, this.seedIsOwn);
    this.take(sheet, answers);
  }

  private take(sheet: Sheet, answers: readonly string[]): void {
    this.sheet = { ...sheet, answers };
    this.enqueue(async () => {
      const marked = await this.marked(sheet, answers);
      this.report(marked);
      if (this.sheet?.answers !== answers) return;
      [this.sheet, this.failure] = [marked, null];
      if (this.index > answers.length) [this.index, this.draft] = [answers.length, []];
      this.dispatchEvent(new Event("score"));
      if (this.outcome?.status === "finished") this.dispatchEvent(new Event("finish"));
    });
  }

  private report(sheet: Sheet): void {
    const right = sheet.marks.filter((mark) => mark.right).length;
    this.hosted?.report(this.texts.activity?.trim() || "queens-lab", sheet, sheet.answers, right);
  }

  private enqueue(task: () => Promise<void>): void {
    this.work = this.work
      .then(task)
      .catch((cause: unknown) => {
        if (!(cause instanceof Closed)) this.failure = engineFailure(cause);
      })
      .then(() => this.changed());
  }
}
