import { settingNames } from "../../wasm/generated/setting-names.ts";
import type { SettingTexts } from "../../wasm/src/settings.ts";
import { displaySettings, displayValue, listIn } from "../base/display-settings.ts";
import { views, viewSetting } from "./views.ts";

/** They frame whatever is shown, and outlast it. */
export const frameNames: readonly string[] = [
  "views",
  "panels",
  "buttons",
  "lock",
  "theme",
  "present",
];

/** They are meant for the view that they came with. */
export const momentNames: readonly string[] = ["run", "step", "selected", "tab", "enlarged"];

/** The element's attributes. A link's parameters have the same names. */
export const attributeNames: readonly string[] = [
  ...new Set([
    ...settingNames,
    "view",
    ...displaySettings.map(({ name }) => name),
    ...views.flatMap(({ attributes }) => attributes),
    ...momentNames,
    ...frameNames,
  ]),
];

export function attributesOf(element: Element): SettingTexts {
  return Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
}

/** The view that these attributes show. */
export function viewNameIn(given: SettingTexts): string {
  const view = given.view ?? listIn(given.views)?.[0];
  return displayValue(viewSetting, view === undefined ? {} : { view });
}

/** What is wrong with the attributes that hold lists. */
export function checkLists(given: SettingTexts): string {
  const lists = {
    views: views.map(({ name }) => name),
    panels: [...views.flatMap(({ panels }) => panels), "introduction", "share"],
    buttons: ["back", "step", "play", "run", "over", "skip", "timeline"],
    lock: [...attributeNames, "*"],
  };
  return Object.entries(lists)
    .flatMap(([name, known]) => {
      const wrong = listIn(given[name])?.find((word) => !known.includes(word));
      return wrong ? `${name} cannot name "${wrong.slice(0, 40)}", so that is left out.` : [];
    })
    .join(" ");
}
