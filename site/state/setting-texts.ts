import type { Setting, SettingTexts } from "../../wasm/src/settings.ts";

/** HTML also switches a flag on by repeating its name. */
export function isOn(text: string | undefined): boolean {
  return text !== undefined && /^\s*(|true|1|yes|on|run|all|graph)\s*$/i.test(text);
}

export function isOff(text: string | undefined): boolean {
  return text === undefined || /^\s*(false|0|no|off)\s*$/i.test(text);
}

/** What a form shows for a setting. */
export function shownValue(setting: Setting, texts: SettingTexts): string {
  const text = texts[setting.name] ?? setting.defaultValue;
  if (setting.kind === "flag") return String(isOn(text));
  return setting.kind === "choice" ? text.trim().toLowerCase() : text;
}

export function applies(setting: Setting, table: readonly Setting[], texts: SettingTexts): boolean {
  const condition = setting.appliesWhen;
  const other = table.find(({ name }) => name === condition?.setting);
  return !condition || !other || condition.values.includes(shownValue(other, texts));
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
