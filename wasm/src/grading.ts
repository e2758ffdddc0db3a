// For the page alone: see lib/homework/programs/grading.hpp.
import createModule from "../generated/grading.js";
import type { BoardMarks, Square } from "./board.ts";
import type { NodeKind } from "./inspector.ts";
import { instantiate } from "./module.ts";
import type { Result } from "./result.ts";
import type { FringeEntry } from "./search.ts";
import type { MapView, MapWindow, TreeMap, Zoom } from "./tree-map.ts";

/** One line of a rubric. Points are as they are printed. */
export interface Mark {
  readonly name: string;
  readonly score: string;
  readonly maxScore: string;
  /** Empty where nothing is lost. */
  readonly reason: string;
  /** Of the program, or 0. */
  readonly line: number;
  readonly trial: number;
}

export interface Marks {
  /** Otherwise they are of a trace or a hand-in. */
  readonly isOfProgram: boolean;
  readonly score: string;
  readonly maxScore: string;
  readonly mistake: string;
  /** Those that the summary of a class counts. */
  readonly countedMistakes: readonly string[];
  readonly isOfAnswers: boolean;
  /** These two are of a hand-in. */
  readonly seed: string;
  readonly typedName: string;
  /** The trial that shows that mistake. */
  readonly trial: number | null;
  readonly lines: readonly Mark[];
}

export interface Task {
  readonly name: string;
  readonly label: string;
  /** A line for each paragraph, with code between backticks. */
  readonly text: string;
  readonly starter: string;
  readonly fileName: string;
  readonly isProlog: boolean;
  readonly rubric: Marks;
  readonly trials: readonly { readonly title: string; readonly n: number }[];
}

export interface PythonJob {
  readonly program: string;
  readonly request: string;
  readonly secondsOfSilence: number;
  readonly seconds: number;
  readonly mostCharacters: number;
  readonly mostMiB: number;
}

export interface PythonRun {
  readonly events: string;
  readonly isLate: boolean;
}

/** A student's file, and what Python has made of it so far. */
export interface Attempt {
  readonly name: string;
  readonly content: Uint8Array | string;
  readonly runs: readonly PythonRun[];
}

export interface Findings {
  readonly marks: Marks;
  readonly hasTrials: boolean;
  /** Of the file, or of what it has printed as a program. */
  readonly trace: { readonly verdict: string; readonly explanation: string } | null;
}

/** What is the same at every step. */
export interface Replay {
  readonly n: number;
  readonly base: number;
  /** By row from the top. */
  readonly costs: readonly (readonly number[])[];
  readonly hasTree: boolean;
  readonly lanes: number;
  readonly steps: number;
  /** Of the student's lane. The right one may have more. */
  readonly ownSteps: number;
  readonly mistakeStep: number | null;
}

export interface LaneFrame {
  readonly board: BoardMarks;
  readonly kind: NodeKind;
  readonly sentence: string;
  readonly line: number;
  readonly removed: readonly Square[];
  readonly focus: readonly Square[];
  readonly expanded: number;
  readonly waiting: number;
  readonly front: readonly FringeEntry[];
}

export interface Submission {
  readonly name: string;
  readonly id: string;
  /** Among the paths. */
  readonly files: readonly number[];
}

export interface Gradebook {
  readonly platform: "moodle" | "canvas" | "";
  readonly csv: string;
  /** On the students that it leaves out. */
  readonly note: string;
}

export interface ClassResult {
  readonly marks: readonly Marks[];
  /** On those who have handed in several programs. */
  readonly note: string;
  readonly mistakes: readonly { readonly name: string; readonly students: number }[];
  readonly gradebooks: readonly Gradebook[];
}

type Entries = [name: string, text: string][];

/** It holds one task, one graded file, one replay and one class at a time. */
export interface Grader {
  setTask(settings: Entries, withPractice: boolean): Result<Task>;
  textOf(name: string, bytes: Uint8Array): Result<string>;
  /** Answers what Python has to do next, or null once the file is graded. */
  grade(
    name: string,
    content: Attempt["content"],
    runsAny: boolean,
    runs: Attempt["runs"],
  ): PythonJob | null;
  findings(): Findings;
  printed(trial: number): string;

  startReplay(trial: number): Replay | null;
  laneFrame(lane: number, step: number): LaneFrame;
  laneMap(lane: number, step: number, view: MapView): TreeMap;
  zoom(lane: number, step: number, view: MapView, way: Zoom): MapWindow;
  stepAt(lane: number, step: number, view: MapView, level: number, x: number): number;
  stepBeside(lane: number, step: number, way: "up" | "down" | "left" | "right"): number | null;
  nextStepWith(kind: "goal" | "dead-end", step: number): number | null;

  beginClass(paths: readonly string[]): Submission[];
  /** Answers whether this is, so far, the student's file that is most likely the work. */
  offer(student: number, path: string, bytes: Uint8Array | null): boolean;
  isHandIn(bytes: Uint8Array): boolean;
  enterGraded(student: number): Marks;
  /** Without a cause, there is no file. */
  enterUnread(student: number, cause: string): Marks;
  enterHandIn(
    student: number,
    settings: Entries,
    program: string,
    typedName: string,
    answers: readonly string[],
  ): Marks;
  finishClass(): ClassResult;
}

export async function loadGrader(code: ArrayBuffer): Promise<Grader> {
  return (await instantiate(createModule, await WebAssembly.compile(code))) as Grader;
}
