import { table } from "../../wasm/generated/search-settings.ts";
import { displaySettings } from "../state/display-settings.ts";

/** The element's attributes. A link's parameters have the same names. */
export const attributeNames: readonly string[] = [
  ...[...table, ...displaySettings].map((setting) => setting.name),
  "run",
];
