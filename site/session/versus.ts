import type { Setting, SettingTexts } from "../../wasm/src/settings.ts";
import { listIn } from "../base/display-settings.ts";
import { shownValue } from "../base/setting-texts.ts";

export const mostRivals = 2;

/** The algorithms of a view. */
export interface Field {
  /** The setting that chooses one. */
  readonly setting: Setting;
  /** Why this one cannot stand beside that of the settings, if it cannot. It follows its name. */
  obstacle(name: string, texts: SettingTexts): string | undefined;
  /** Another value of this setting makes a rival too, with the same algorithm. */
  variant?(texts: SettingTexts): Setting | undefined;
}

export interface Versus {
  /** Those that step beside the first. */
  readonly rivals: readonly string[];
  /** Why one that was named is left out. */
  readonly problem: string;
}

function choiceIn(
  setting: Setting | undefined,
  name: string | undefined,
): Setting["choices"][number] | undefined {
  return setting?.choices.find(({ value }) => value === name);
}

/** The algorithms that fit the settings. Their own is among them. */
export function comparable(field: Field, texts: SettingTexts): Setting["choices"] {
  return field.setting.choices.filter(({ value }) => !field.obstacle(value, texts));
}

/** All that could step beside the run of these settings. */
export function possibleRivals(field: Field, texts: SettingTexts): Setting["choices"] {
  const variant = field.variant?.(texts);
  const own = [field.setting, variant ?? []].flat().map((row) => shownValue(row, texts));
  return [...comparable(field, texts), ...(variant?.choices ?? [])].filter(
    ({ value }) => !own.includes(value),
  );
}

/** The settings with this algorithm, or this variant of their own. */
export function textsOf(field: Field, rival: string, texts: SettingTexts): SettingTexts {
  const setting = choiceIn(field.setting, rival) ? field.setting : field.variant?.(texts);
  return { ...texts, [setting?.name ?? ""]: rival };
}

/** Of an algorithm or a variant. One that has an abbreviation goes by that. */
export function labelIn(field: Field, name: string | undefined, texts: SettingTexts = {}): string {
  const { label = "" } =
    choiceIn(field.setting, name) ?? choiceIn(field.variant?.(texts), name) ?? {};
  return /\((.*)\)/.exec(label)?.[1] ?? label;
}

export function readVersus(field: Field, texts: SettingTexts): Versus {
  const possible = possibleRivals(field, texts).map(({ value }) => value);
  const rivals: string[] = [];
  let problem = "";
  for (const name of new Set(listIn(texts.versus))) {
    const label = labelIn(field, name, texts);
    const obstacle = choiceIn(field.setting, name) && field.obstacle(name, texts);
    if (!label) {
      problem = `versus cannot name "${name.slice(0, 40)}", so that is left out. Here it takes ${possible.join(", ")}.`;
    } else if (obstacle) {
      problem = `${label} ${obstacle}, so it is left out.`;
    } else if (possible.includes(name) && rivals.length === mostRivals) {
      problem = `versus takes two at most, so ${name} is left out.`;
    } else if (possible.includes(name)) {
      rivals.push(name);
    }
  }
  return { rivals, problem };
}
