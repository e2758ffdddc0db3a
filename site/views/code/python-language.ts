import { indentWithTab } from "@codemirror/commands";
import { StreamLanguage } from "@codemirror/language";
import { python as mode } from "@codemirror/legacy-modes/mode/python";
import type { Extension } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { colours } from "../../panels/editor/colours.ts";

/** In Prolog a variable stands out from the atoms. In Python nearly every word would. */
const styles: Partial<Record<string, string | null>> = {
  variable: null,
  property: null,
  builtin: null,
  self: null,
  def: "propertyName",
};

const language = StreamLanguage.define({
  ...mode,
  token(stream, state) {
    const style = mode.token(stream, state);
    return style !== null && style in styles ? (styles[style] ?? null) : style;
  },
});

/** Tab indents. After Escape it moves on, as it does elsewhere. */
export const pythonLanguage: Extension = [language, colours, keymap.of([indentWithTab])];
