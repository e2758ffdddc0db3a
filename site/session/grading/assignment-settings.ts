import type { SettingTexts } from "../../../wasm/src/settings.ts";
import { without } from "../../base/setting-texts.ts";

/** For another assignment. Sizes and a list of points were made for the one before. */
export function withoutWhatWasFitted(
  texts: SettingTexts,
  locks: (name: string) => boolean,
): SettingTexts {
  const isList = /\d\D*[\s,;]\D*\d/.test(texts.points ?? "");
  return without(
    texts,
    ["sizes", ...(isList ? ["points"] : [])].filter((name) => !locks(name)),
  );
}
