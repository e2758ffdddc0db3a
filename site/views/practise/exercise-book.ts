import { table } from "../../../wasm/generated/homework-settings.ts";
import type { Exercise } from "../../../wasm/src/homework.ts";
import type { SettingTexts } from "../../../wasm/src/settings.ts";
import { suitStrategy } from "../../base/dependent-settings.ts";
import { applies, shownValue } from "../../base/setting-texts.ts";
import { asText, browserStore, fingerprint } from "../../platform/storage.ts";

export interface Student {
  readonly name?: string;
  /** The one that was typed last, for an exercise that has not been begun. */
  readonly seed?: string;
}

/** One variant of an exercise, with what it was set from. */
export interface Paper {
  readonly exercise: Exercise;
  readonly settings: SettingTexts;
  /** The one that the link or the attribute gave, or else empty. */
  readonly program: string;
  /** From 1, among the elements of one page that set the same exercise. */
  readonly copy: number;
}

export const usualSeed = table.find(({ name }) => name === "seed")?.defaultValue ?? "";

const studentKey = "queens-lab:student";
const answersPrefix = "queens-lab:exercise:";

/** How many of the elements with these attributes set the exercise that `texts` do. */
export function copiesAmong(elements: readonly SettingTexts[], texts: SettingTexts): number {
  const exerciseIn = (given: SettingTexts): string => {
    const suited = suitStrategy(table, {}, given);
    const rows = table.filter((row) => applies(row, table, suited));
    return JSON.stringify([given.program, rows.map((row) => shownValue(row, suited).trim())]);
  };
  return elements.filter((given) => exerciseIn(given) === exerciseIn(texts)).length;
}

/** Keeps a student's answers to each variant of each exercise, and their seed for it. It is version 1. */
export class ExerciseBook {
  /** By key: answers that a frame's host keeps. The browser's own stay as they are. */
  private readonly hosted = new Map<string, readonly string[]>();

  get student(): Student {
    const { name, seed } = browserStore.get(studentKey);
    return { name: asText(name), seed: asText(seed) };
  }

  remember(change: Student): void {
    write(studentKey, { ...this.student, ...change });
  }

  /** Whether the answers outlast the page. */
  keeps(paper: Paper): boolean {
    return browserStore.keeps(answersKey(paper));
  }

  isHosted(paper: Paper): boolean {
    return this.hosted.has(answersKey(paper));
  }

  takeFromHost(paper: Paper, answers: readonly string[]): void {
    this.hosted.set(answersKey(paper), answers);
  }

  answers(paper: Paper, seed = seedOf(paper)): string[] {
    const key = answersKey(paper, seed);
    const answers = this.hosted.get(key) ?? browserStore.get(key).answers;
    return Array.isArray(answers)
      ? answers.slice(0, paper.exercise.questions.length).map(String)
      : [];
  }

  record(paper: Paper, answers: readonly string[], seedIsOwn: boolean): void {
    if (this.isHosted(paper)) this.takeFromHost(paper, answers);
    else write(answersKey(paper), { answers, seedWasGiven: !seedIsOwn });
  }

  /** The default exercise has answers, and no mixed paper has. */
  get isAtTheDefault(): boolean {
    const keys = browserStore.keys(answersPrefix);
    const has = (start: string): boolean =>
      keys.some((key) => key.startsWith(answersPrefix + start));
    return has('{"seed":') && !has('{"exercise":"mixed"');
  }

  /** Leaving their seeds aside. */
  isSameExercise(one: Paper, other: Paper): boolean {
    return seedKey(one) === seedKey(other);
  }

  chooseSeed(paper: Paper, seed: string): void {
    write(seedKey(paper), { seed });
    this.remember({ seed });
  }

  /** The one that was typed for this exercise, or else one that it has been answered under. */
  seedFor(paper: Paper): string {
    const latest = this.student.seed ?? usualSeed;
    const answered = this.answeredSeeds(paper).filter(
      (seed) => !browserStore.get(answersKey(paper, seed)).seedWasGiven,
    );
    const begun = answered.includes(plain(latest)) ? latest : answered[0];
    return asText(browserStore.get(seedKey(paper)).seed) ?? begun ?? latest;
  }

  /** Those that this exercise has answers for, beside the paper's. */
  otherSeeds(paper: Paper): string[] {
    return this.answeredSeeds(paper).filter((seed) => seed !== seedOf(paper));
  }

  /** The one with the most answers is first. */
  private answeredSeeds(paper: Paper): string[] {
    const count = (seed: string): number => this.answers(paper, seed).length;
    const seeds = browserStore.keys(answersPrefix).flatMap((key) => {
      const seed = JSON.parse(/"seed":("(?:[^"\\]|\\.)*")/.exec(key)?.[1] ?? '""') as string;
      return key === answersKey(paper, seed) && count(seed) > 0 ? [seed] : [];
    });
    return seeds.sort((one, other) => count(other) - count(one));
  }
}

function write(key: string, record: object): void {
  browserStore.set(key, { version: 1, ...record });
}

function plain(seed: string): string {
  return seed.trim().toLowerCase();
}

export function seedOf({ exercise }: Paper): string {
  return plain(exercise.settings.seed ?? "");
}

function answersKey(paper: Paper, seed = seedOf(paper)): string {
  return answersPrefix + nameOf(paper, seed);
}

/** A short name for the paper's exercise, whatever its seed. */
export function exerciseMark(paper: Paper): string {
  return fingerprint(nameOf(paper, undefined));
}

function seedKey(paper: Paper): string {
  return `queens-lab:seed:${nameOf(paper, undefined)}`;
}

/** Of the settings that differ from their defaults, so that a new setting changes no key. */
function nameOf(
  { exercise: { settings }, program, copy }: Paper,
  seed: string | undefined,
): string {
  const differing = table.filter(
    ({ name, defaultValue }) => (settings[name] ?? defaultValue) !== defaultValue,
  );
  const names = [...new Set(["seed", ...differing.map(({ name }) => name)])].sort();
  const text = JSON.stringify({ ...settings, seed }, names);
  return `${text}:${fingerprint(program)}${copy > 1 ? `:${copy}` : ""}`;
}
