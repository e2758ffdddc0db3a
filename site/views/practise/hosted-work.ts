import { askHost, type HostReply, reportToHost } from "../../platform/splice.ts";
import { asRecord, asText } from "../../platform/storage.ts";
import { restored, shortened } from "./answers.ts";
import { exerciseMark, type Paper, seedOf } from "./exercise-book.ts";

/** A paper's answers, as the site around a frame keeps them. It is version 1. */
export class HostedWork {
  private reply: HostReply | undefined;
  private isNews = false;
  private hasReported = false;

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

  /** That of the host's answers to this exercise, until they have been taken. */
  seedFor(paper: Paper): string | undefined {
    const { exercise, seed } = asRecord(this.reply?.state);
    return this.isNews && exercise === exerciseMark(paper) ? asText(seed) : undefined;
  }

  /** Once, after the host has replied: its answers if it has any, and whether it needs ours. */
  take(paper: Paper): { answers?: string[]; needsReport: boolean } {
    const { questions } = paper.exercise;
    const needsReport = this.isNews;
    const isKnown = this.seedFor(paper) === seedOf(paper);
    const shorts = asRecord(this.reply?.state).answers;
    this.isNews = false;
    if (!isKnown || !Array.isArray(shorts))
      return { needsReport, ...(needsReport && this.isFinal && { answers: [] }) };
    const answers = questions
      .slice(0, shorts.length)
      .map((question, index) => restored(question, String(shorts[index])));
    // An answer that was given before the reply came has replaced the host's state.
    return { answers, needsReport: this.hasReported };
  }

  report(activity: string, paper: Paper, answers: readonly string[], right: number): void {
    const { questions } = paper.exercise;
    this.hasReported = true;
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
