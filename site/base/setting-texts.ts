import { flagWords } from "../../wasm/generated/flag-words.ts";
import type { Setting, SettingTexts } from "../../wasm/src/settings.ts";
import { readCount } from "./numbers.ts";

/** HTML also switches a flag on by repeating its name. */
export function isOn(text: string | undefined, name: string): boolean {
  return ["", name, ...flagWords.on].includes(text?.trim().toLowerCase() ?? "off");
}

export function isOff(text: string | undefined): boolean {
  return text === undefined || flagWords.off.includes(text.trim().toLowerCase());
}

/** What a form shows for a setting. */
export function shownValue(setting: Setting, texts: SettingTexts): string {
  const text = texts[setting.name] ?? setting.defaultValue;
  if (setting.kind === "flag") return String(isOn(text, setting.name));
  return setting.kind === "choice" ? text.trim().toLowerCase() : text;
}

export function applies(setting: Setting, table: readonly Setting[], texts: SettingTexts): boolean {
  const condition = setting.appliesWhen;
  const other = table.find(({ name }) => name === condition?.setting);
  if (!condition || !other) return true;
  if (texts[condition.orSetting]?.trim().toLowerCase() === condition.orValue) return true;
  return condition.values.includes(shownValue(other, applies(other, table, texts) ? texts : {}));
}

export function settingNamed(table: readonly Setting[], name: string): Setting {
  const setting = table.find((row) => row.name === name);
  if (!setting) throw new Error(`there is no setting ${name}`);
  return setting;
}

/** Whether the setting of this name applies. */
export function hasUseFor(name: string, table: readonly Setting[], texts: SettingTexts): boolean {
  return table.some((row) => row.name === name && applies(row, table, texts));
}

/** The texts for those of the table's settings that apply. */
export function applying(table: readonly Setting[], texts: SettingTexts): SettingTexts {
  return pick(
    table.filter((row) => applies(row, table, texts)),
    texts,
  );
}

/** The names that a table knows, but could not use as they are. */
export function unfitNames(table: readonly Setting[], texts: SettingTexts): string[] {
  const fits = (row: Setting): boolean => {
    const value = shownValue(row, texts);
    if (row.kind === "choice") return row.choices.some((choice) => choice.value === value);
    const count = row.kind === "integer" ? readCount(value) : null;
    return count === null || (count >= row.minimum && count <= row.maximum);
  };
  return table.filter((row) => !applies(row, table, texts) || !fits(row)).map(({ name }) => name);
}

/** The texts for these settings alone. */
export function pick(settings: readonly Setting[], texts: SettingTexts): SettingTexts {
  return Object.fromEntries(
    Object.entries(texts).filter(([name]) => settings.some((setting) => setting.name === name)),
  );
}

export function changedNames(before: SettingTexts, after: SettingTexts): string[] {
  return Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name]);
}

/** With the named settings as they are in `values`, or gone if they are not there. */
export function withChanges(
  texts: SettingTexts,
  names: readonly string[],
  values: SettingTexts,
): SettingTexts {
  const kept = Object.entries(texts).filter(([name]) => !names.includes(name));
  const fresh = Object.entries(values).filter(([name]) => names.includes(name));
  return Object.fromEntries([...kept, ...fresh]);
}

export function without(texts: SettingTexts, names: readonly string[]): SettingTexts {
  return withChanges(texts, names, {});
}

/** What is undefined is taken out. */
export function withTexts(
  texts: SettingTexts,
  changes: Readonly<Record<string, string | undefined>>,
): SettingTexts {
  const pairs = Object.entries({ ...texts, ...changes });
  return Object.fromEntries(
    pairs.filter((pair): pair is [string, string] => pair[1] !== undefined),
  );
}
