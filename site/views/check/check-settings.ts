// A setting that is left open has a choice of its own, so that one form never means two things.
import { table as searchTable } from "../../../wasm/generated/search-settings.ts";
import type { Setting, SettingTexts } from "../../../wasm/src/settings.ts";
import { presetNames } from "../../base/dependent-settings.ts";
import { applying, without } from "../../base/setting-texts.ts";

function leftOpen(row: Setting, label: string, help: string): Setting {
  return { ...row, defaultValue: "", choices: [{ value: "", label, help }, ...row.choices] };
}

function forChecking(row: Setting, texts: SettingTexts): Setting {
  if (row.name === "strategy") {
    const choices = row.choices.map((one) => ({ ...one, help: "Any other strategy is wrong." }));
    return leftOpen({ ...row, choices }, "Work it out", "Any strategy passes, and is named.");
  }
  // To insist on a strategy is to insist on its formulation too.
  if (row.name === "formulation" && !texts.strategy?.trim()) {
    return leftOpen(row, "Work it out", "Safe rows, unless the trace shows another.");
  }
  if (row.name === "n" || row.name === "seed") {
    const what = row.name === "n" ? "it" : "the initial state";
    return { ...row, defaultValue: "", help: `Left empty, ${what} comes from the trace.` };
  }
  if (presetNames.includes(row.name) && texts.preset) {
    return leftOpen(row, "As the preset", row.help);
  }
  return row.name === "preset" ? { ...row, common: true } : row;
}

/** The search that was set. */
export function tableFor(texts: SettingTexts): Setting[] {
  return searchTable
    .filter(({ name }) => name !== "max-solutions" && name !== "picks")
    .map((row) => forChecking(row, texts));
}

/** As the checker takes them. What is left open is left out. */
export function assignment(texts: SettingTexts): SettingTexts {
  const table = tableFor(texts);
  const isOpen = ({ name, defaultValue }: Setting): boolean =>
    defaultValue === "" && !texts[name]?.trim();
  const open = table.filter(isOpen).map(({ name }) => name);
  return { ...without(applying(table, texts), open), insist: String(!open.includes("strategy")) };
}
