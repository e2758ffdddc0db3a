import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";

export const colours: Extension = syntaxHighlighting(
  HighlightStyle.define([
    { tag: tags.comment, color: "var(--ql-muted)" },
    { tag: tags.variableName, color: "var(--ql-accent)" },
    { tag: [tags.number, tags.string], color: "var(--ql-good)" },
    { tag: tags.keyword, color: "var(--ql-warn)", fontWeight: "600" },
    { tag: tags.propertyName, fontWeight: "600" },
  ]),
);
