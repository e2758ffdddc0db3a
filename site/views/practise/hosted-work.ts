import { askHost, type HostReply, reportToHost } from "../../platform/splice.ts";
import { asRecord, asText } from "../../platform/storage.ts";
import { restored, shortened } from "./answers.ts";
import { exerciseMark, type Paper, seedOf } from "./exercise-book.ts";

/** A paper's answers, as the site around a frame keeps them. It is version 1. */
export class HostedWork {
  private reply: HostReply | undefined;
  private isNews = false;
  private hasAnswers = false;
  /** Before the host's reply, that has replaced whatever the host had. */
  hasReported = false;

  constructor(heard: () => void) {
    askHost((reply) => {
      [this.reply, this.isNews] = [reply, true];
      heard();
    });
  }

  /** The host's record is the only one, and is for a grade. */
  get isFinal(): boolean {
    return this.reply?.isFinal ?? false;
  }

  /** Undefined if the host keeps no state. */
  get holdsAnswers(): boolean | undefined {
    return this.reply && this.hasAnswers;
  }

  /** That of the host's answers to this exercise, until they have been taken. */
  seedFor(paper: Paper): string | undefined {
    const { exercise, seed } = asRecord(this.reply?.state);
    return this.isNews && exercise === exerciseMark(paper) ? asText(seed) : undefined;
  }

  /** Once, after the host has replied: its answers to this paper, if it is the one to keep them. */
  take(paper: Paper): string[] | undefined {
    const { isNews, isFinal } = this;
    const shorts = this.seedFor(paper) === seedOf(paper) && asRecord(this.reply?.state).answers;
    this.isNews = false;
    if (!Array.isArray(shorts)) return isNews && isFinal ? [] : undefined;
    this.hasAnswers = shorts.length > 0;
    return paper.exercise.questions
      .slice(0, shorts.length)
      .map((question, index) => restored(question, String(shorts[index])));
  }

  report(activity: string, paper: Paper, answers: readonly string[], right: number): void {
    const { questions } = paper.exercise;
    [this.hasReported, this.hasAnswers] = [true, answers.length > 0];
    reportToHost(activity, right / questions.length, {
      version: 1,
      exercise: exerciseMark(paper),
      seed: seedOf(paper),
      answers: questions.flatMap((question, index) => {
        const answer = answers[index];
        return answer === undefined ? [] : shortened(question, answer);
      }),
      finished: answers.length === questions.length,
    });
  }
}
