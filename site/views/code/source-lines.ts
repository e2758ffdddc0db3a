import type { SourcePlace } from "../../../wasm/src/prolog.ts";
import type { Frame } from "../../panels/editor/editor-marks.ts";

/** The text of a line, without its indentation. An empty line has none. */
export function placeOf(program: string, line: number): SourcePlace | undefined {
  const text = line > 0 ? program.split("\n", line)[line - 1] : undefined;
  if (!text?.trim()) return undefined;
  const column = text.search(/\S/) + 1;
  return { source: "program", line, column, endLine: line, endColumn: text.length + 1 };
}

export function frameAt(program: string, line: number, isWrong: boolean): Frame | undefined {
  const place = placeOf(program, line);
  return place && { event: isWrong ? "error" : "call", goal: place, clause: place, matched: null };
}
