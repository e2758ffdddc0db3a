import type { Frame } from "../../panels/editor/editor-marks.ts";

/** Marks the text of a line, without its indentation. An empty line has none. */
export function frameAt(program: string, line: number, isWrong: boolean): Frame | undefined {
  const text = program.split("\n", line)[line - 1];
  if (!text?.trim()) return undefined;
  const column = text.search(/\S/) + 1;
  const place = {
    source: "program",
    line,
    column,
    endLine: line,
    endColumn: text.length + 1,
  } as const;
  return { event: isWrong ? "error" : "call", goal: place, clause: place, matched: null };
}
