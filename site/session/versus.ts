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
}

export interface Versus {
  /** Those that step beside the first. */
  readonly rivals: readonly string[];
  /** Why one that was named is left out. */
  readonly problem: string;
}

/** The first is among them. */
export function comparable(field: Field, texts: SettingTexts): Setting["choices"] {
  return field.setting.choices.filter(({ value }) => !field.obstacle(value, texts));
}

export function labelIn({ setting }: Field, name: string | undefined): string {
  return setting.choices.find(({ value }) => value === name)?.label ?? "";
}

export function readVersus(field: Field, texts: SettingTexts): Versus {
  const rivals: string[] = [];
  let problem = "";
  for (const name of new Set(listIn(texts.versus))) {
    const label = labelIn(field, name);
    const obstacle = field.obstacle(name, texts);
    if (name === shownValue(field.setting, texts)) continue;
    if (!label) {
      const known = field.setting.choices.map(({ value }) => value).join(", ");
      problem = `versus cannot name "${name.slice(0, 40)}", so that is left out. It takes ${known}.`;
    } else if (obstacle) {
      problem = `${label} ${obstacle}, so it is left out.`;
    } else if (rivals.length === mostRivals) {
      problem = `versus takes two at most, so ${name} is left out.`;
    } else {
      rivals.push(name);
    }
  }
  return { rivals, problem };
}
