import { expose } from "comlink";
import {
  type Attempt,
  type ClassResult,
  type Grader,
  loadGrader,
  type Marks,
  type PythonJob,
  type Submission,
  type Task,
} from "../../../wasm/src/grading.ts";
import type { Result } from "../../../wasm/src/result.ts";
import { entriesOf, type SettingTexts } from "../../../wasm/src/settings.ts";
import { asText, asTexts } from "../../platform/storage.ts";
import { readSaved } from "../../session/grading/saved-files.ts";

/** Holds the grades of one class. */
export class ClassWorker {
  private grader!: Grader;

  async load(code: ArrayBuffer): Promise<void> {
    this.grader = await loadGrader(code);
  }

  setTask(settings: SettingTexts): Result<Task> {
    return this.grader.setTask(entriesOf(settings), false);
  }

  begin(paths: readonly string[]): Submission[] {
    return this.grader.beginClass(paths);
  }

  textOf(name: string, bytes: Uint8Array): Result<string> {
    return this.grader.textOf(name, bytes);
  }

  offer(student: number, path: string, bytes: Uint8Array | null): boolean {
    return this.grader.offer(student, path, bytes);
  }

  /** Answers what Python has to do next, or else enters the student's marks. */
  grade(student: number, { name, content, runs }: Attempt): PythonJob | Marks {
    if (typeof content !== "string" && this.grader.isHandIn(content))
      return this.markHandIn(student, name, content);
    return this.grader.grade(name, content, false, runs) ?? this.grader.enterGraded(student);
  }

  excuse(student: number, cause: string): Marks {
    return this.grader.enterUnread(student, cause);
  }

  finish(): ClassResult {
    return this.grader.finishClass();
  }

  private markHandIn(student: number, name: string, bytes: Uint8Array): Marks {
    const text = this.textOf(name, bytes).value ?? "";
    const { value, error } = readSaved(text, "queens-lab-hand-in", "a hand-in file");
    if (error) return this.excuse(student, error.message);
    const { settings, program, answers } = value;
    if (!settings || !Array.isArray(answers) || !answers.every((one) => typeof one === "string"))
      return this.excuse(
        student,
        "The file is damaged: its settings or answers are missing, or are not text.",
      );
    return this.grader.enterHandIn(
      student,
      entriesOf(asTexts(settings)),
      asText(program) ?? "",
      asText(value.name) ?? "",
      answers,
    );
  }
}

expose(new ClassWorker());
