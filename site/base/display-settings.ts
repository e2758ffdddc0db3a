import type { Refusal } from "../../wasm/src/result.ts";
import type { Setting, SettingTexts } from "../../wasm/src/settings.ts";
import { isOff, isOn } from "./setting-texts.ts";

export function choiceSetting(
  name: string,
  label: string,
  defaultValue: string,
  choices: [value: string, label: string, help: string][],
): Setting {
  return {
    name,
    label,
    help: "",
    kind: "choice",
    defaultValue,
    choices: choices.map(([value, label, help]) => ({ value, label, help })),
    minimum: 0,
    maximum: 0,
    appliesWhen: null,
    common: true,
  };
}

const traceChoice = choiceSetting("trace", "Trace to", "window", [
  ["window", "Window", "The trace is shown as the search goes."],
  ["file", "Text file", "The trace is downloaded when the search ends."],
  ["both", "Window and file", "The trace is shown, and downloaded at the end."],
  ["none", "Nowhere", "Only the summary is shown."],
]);

export const traceSetting: Setting = { ...traceChoice, common: false };

export const speedSetting = choiceSetting(
  "speed",
  "Speed",
  "2",
  [1, 2, 5, 20, 100, 1000].map((speed) => [`${speed}`, `${speed}/s`, ""]),
);

const themeSetting = choiceSetting("theme", "Theme", "auto", [
  ["auto", "", ""],
  ["light", "", ""],
  ["dark", "", ""],
]);

/** Which of the panels that share a place is in front. "main" is whichever comes first. */
export const tabSetting = choiceSetting(
  "tab",
  "Tab",
  "main",
  ["main", "code", "tree", "trace", "summary", "stack", "plots", "details", "solutions"].map(
    (name) => [name, "", ""],
  ),
);

function flagSetting(name: string, label: string, help: string): Setting {
  return { ...choiceSetting(name, label, "false", []), help, kind: "flag", common: false };
}

export const enlargedSetting = flagSetting(
  "enlarged",
  "Enlarge the tree",
  "It takes the room of the trace and the fringe.",
);

export const attackedSetting = flagSetting(
  "attacked",
  "Show all attacked squares",
  "Otherwise the board marks those of the next column.",
);

/** The words of an attribute that holds a list. Undefined if it is not there. */
export function listIn(text: string | undefined): string[] | undefined {
  return text?.toLowerCase().match(/[^\s,]+/g) ?? (text === undefined ? undefined : []);
}

/** How a run is shown. They change no result, so the library does not know them. */
export const displaySettings = [traceSetting, speedSetting, themeSetting, tabSetting];

function spelling(setting: Setting, given: SettingTexts): string {
  return given[setting.name]?.trim().toLowerCase() ?? setting.defaultValue;
}

function isAllowed(setting: Setting, given: SettingTexts): boolean {
  return setting.choices.some(({ value }) => value === spelling(setting, given));
}

export function displayValue(setting: Setting, given: SettingTexts): string {
  return isAllowed(setting, given) ? spelling(setting, given) : setting.defaultValue;
}

export function checkDisplaySettings(given: SettingTexts, viewSetting: Setting): Refusal | null {
  if (!isOn(given.run, "run") && !isOff(given.run)) {
    return { code: "bad-value", place: "run", message: "run must be true or false." };
  }
  const wrong = [viewSetting, ...displaySettings].find((setting) => !isAllowed(setting, given));
  if (!wrong) return null;
  const allowed = wrong.choices.map(({ value }) => value).join(", ");
  return {
    code: "bad-value",
    place: wrong.name,
    message: `${wrong.name} must be one of ${allowed}. It is ${wrong.defaultValue} for now.`,
  };
}
