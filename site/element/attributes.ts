import { table as prologSettings } from "../../wasm/generated/prolog-settings.ts";
import { table as searchSettings } from "../../wasm/generated/search-settings.ts";
import { displaySettings } from "../state/display-settings.ts";

/** The element's attributes. A link's parameters have the same names. */
export const attributeNames: readonly string[] = [
  ...new Set([...searchSettings, ...prologSettings, ...displaySettings].map(({ name }) => name)),
  "run",
];
