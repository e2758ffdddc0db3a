import { type Extension, type Range, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { PrologFrame, SourcePlace } from "../../../wasm/src/prolog.ts";

/** Where in its text a program is. */
export type Frame = Pick<PrologFrame, "event" | "goal" | "clause" | "matched">;

/** The engine counts characters, and the editor counts UTF-16 units. */
function offsetOf(text: Text, line: number, column: number): number {
  const { from, text: content } = text.line(Math.min(line, text.lines));
  return (
    from +
    Array.from(content)
      .slice(0, column - 1)
      .join("").length
  );
}

export function rangeOf(text: Text, place: SourcePlace): { from: number; to: number } {
  return {
    from: offsetOf(text, place.line, place.column),
    to: offsetOf(text, place.endLine, place.endColumn),
  };
}

function lineMarks(text: Text, place: SourcePlace | null, name: string): Range<Decoration>[] {
  if (place?.source !== "program") return [];
  const count = Math.min(place.endLine, text.lines) - place.line + 1;
  return Array.from({ length: Math.min(count, 200) }, (_, index) =>
    Decoration.line({ class: name }).range(text.line(place.line + index).from),
  );
}

/** The active clause and goal of a frame, and the variables that an error blames. */
export function marksFor(text: Text, frame: Frame, unbound: readonly string[]): DecorationSet {
  const marks = [
    ...lineMarks(text, frame.clause, "active-clause"),
    ...lineMarks(text, frame.matched, "matched-clause"),
  ];
  if (frame.goal?.source === "program") {
    const { from, to } = rangeOf(text, frame.goal);
    marks.push(Decoration.mark({ class: `active-goal ${frame.event}` }).range(from, to));
    for (const { 0: word, index } of text.sliceString(from, to).matchAll(/[\p{L}\d_]+/gu)) {
      if (!unbound.includes(word)) continue;
      marks.push(
        Decoration.mark({ class: "unbound" }).range(from + index, from + index + word.length),
      );
    }
  }
  return Decoration.set(marks, true);
}

export const setMarks = StateEffect.define<DecorationSet>();

/** Marks belong to the text that was run, so an edit clears them. */
export const marks: Extension = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (current, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setMarks))?.value ??
    (docChanged ? Decoration.none : current),
  provide: (field) => EditorView.outerDecorations.from(field),
});
