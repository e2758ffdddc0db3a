// For the page alone.
import createModule from "../generated/homework.js";
import type { BoardMarks, Square } from "./board.ts";
import type { NodeKind } from "./inspector.ts";
import { instantiate } from "./module.ts";
import type { Result } from "./result.ts";
import type { SettingTexts } from "./settings.ts";

export interface Mistake {
  readonly kind: string;
  readonly line: number;
  readonly message: string;
  /** As the student wrote it. */
  readonly text: string;
  readonly found: BoardMarks | null;
  readonly expected: BoardMarks | null;
}

/** Lines with the same words that took no part in the verdict, by the first of them. */
export interface PassedOver {
  readonly line: number;
  readonly text: string;
  readonly count: number;
}

export interface TraceReport {
  readonly verdict: "match" | "other-conventions" | "incomplete" | "solutions-only" | "wrong";
  readonly explanation: string;
  readonly n: number;
  readonly states: number;
  /** What the student's rows count from. */
  readonly base: number;
  readonly mistakes: readonly Mistake[];
  readonly passedOver: readonly PassedOver[];
}

export interface CountSource {
  readonly title: string;
  /** For Search, or else for Solve. Arithmetic has neither. */
  readonly settings: [name: string, text: string][];
  readonly solveSettings: [name: string, text: string][];
  readonly matches: readonly { readonly number: string; readonly ways: readonly string[] }[];
  readonly programs: readonly string[];
}

export interface CountExplanation {
  readonly explained: boolean;
  readonly explanation: string;
  readonly sources: readonly CountSource[];
}

export interface Option {
  readonly value: string;
  readonly label: string;
  readonly note: string;
  readonly queens: readonly Square[] | null;
}

export interface TreeNode {
  readonly name: string;
  /** An earlier index. */
  readonly parent: number | null;
  readonly queens: readonly Square[];
  /** Of the action that leads to it. */
  readonly cost: number;
  readonly h: number;
  readonly isGoal: boolean;
}

export interface SmallTree {
  readonly n: number;
  readonly nodes: readonly TreeNode[];
  readonly hasCosts: boolean;
}

/** A small tree, as far as a search has come with it. */
export interface TreeMoment {
  readonly kinds: readonly NodeKind[];
  readonly current: readonly number[];
  readonly sentence: string;
}

/** The run that a question is about: in a view with these settings, or else on its own tree. */
export interface Showing {
  readonly settings: [name: string, text: string][];
  readonly moments: readonly TreeMoment[];
  readonly step: number;
}

export interface Question {
  readonly situation: string;
  readonly prompt: string;
  /** An answer is words with spaces between them, or "none". Only the form "one" has no words. */
  readonly form: "one" | "some" | "in-turn" | "number" | "squares";
  /** What each word of an answer in turn is for. */
  readonly slots: readonly string[];
  readonly board: BoardMarks;
  readonly base: number;
  readonly focus: readonly Square[];
  /** Squares that are out of their domains already. */
  readonly removed: readonly Square[];
  readonly columns: readonly number[];
  readonly numbers: readonly { readonly square: Square; readonly value: number }[];
  readonly otherBoards: readonly (readonly Square[])[];
  readonly tree: SmallTree | null;
  readonly moment: TreeMoment;
  readonly program: string;
  /** The trace so far, for Prolog. */
  readonly lines: readonly string[];
  readonly programLine: number | null;
  readonly options: readonly Option[];
}

export interface Exercise {
  readonly title: string;
  readonly settings: SettingTexts;
  readonly questions: readonly Question[];
}

export interface Feedback {
  readonly right: boolean;
  readonly key: string;
  readonly keySquares: readonly Square[];
  readonly reason: string;
  /** Empty for a right answer. */
  readonly misconception: string;
  /** At the step where the answer goes wrong. */
  readonly run: Showing;
}

/** It holds one check and one exercise at a time. */
export interface Homework {
  startCheck(settings: [string, string][], size: number): Result<true>;
  /** Returns false once the rest can make no difference. */
  readTrace(bytes: Uint8Array): boolean;
  finishCheck(): Result<TraceReport>;
  explain(n: string, numbers: string): Result<CountExplanation>;
  /** With an empty program, a Prolog exercise takes an example. */
  setExercise(settings: [string, string][], program: string): Result<Exercise>;
  mark(index: number, answer: string): Feedback;
}

export async function loadHomework(code: WebAssembly.Module): Promise<Homework> {
  return (await instantiate(createModule, code)) as Homework;
}
