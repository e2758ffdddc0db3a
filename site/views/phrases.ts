// The parts that the views' sentences of settings have in common.
import type { SettingTexts } from "../../wasm/src/settings.ts";
import type { Blank } from "../panels/settings-sentence.ts";

export function queensBlank({ n }: SettingTexts, before = "for"): Blank {
  return { name: "n", before, after: n?.trim() === "1" ? "queen" : "queens" };
}

export const formulationBlank: Blank = {
  name: "formulation",
  labels: {
    "safe-rows": "on safe rows",
    "next-column": "in the next column",
    "any-square": "on any square",
    complete: "on a complete board",
  },
};
