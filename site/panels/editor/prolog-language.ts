import { StreamLanguage } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { colours } from "./colours.ts";

const tokens: [RegExp, string | null][] = [
  [/^%.*/, "comment"],
  [/^(0'(\\.|''|.)|0x[\da-f]+|\d+(\.\d+)?(e[+-]?\d+)?)/i, "number"],
  [/^('([^'\\]|\\.)*'?|"([^"\\]|\\.)*"?)/, "string"],
  [/^[\p{Lu}_][\p{L}\d_]*/u, "variableName"],
  [/^(is|in|ins|mod|rem|div|not|dynamic)\b/, "keyword"],
  [/^\p{L}[\p{L}\d_]*(?=\()/u, "propertyName"],
  [/^\p{L}[\p{L}\d_]*/u, null],
  [/^(:-|\?-|-?->|\\\+|!|;|#[<=>\\/]+)/, "keyword"],
];

/** Colours only. What the text means, and what is wrong with it, is for the engine to say. */
const language = StreamLanguage.define({
  startState: () => ({ inComment: false }),
  token(stream, state) {
    if (state.inComment || stream.match("/*")) {
      state.inComment = !stream.match(/^.*?\*\//);
      if (state.inComment) stream.skipToEnd();
      return "comment";
    }
    const found = tokens.find(([pattern]) => stream.match(pattern));
    if (!found) stream.next();
    return found?.[1] ?? null;
  },
  languageData: { commentTokens: { line: "%" } },
});

export const prolog: Extension = [language, colours];
