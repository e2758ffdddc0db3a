// The public JavaScript API. It works in a page, in a worker and in Node.
import type { Settings as SearchSettings } from "../generated/search-settings.ts";
import searchUrl from "../generated/search.wasm?url";
import { fetchCode } from "./module.ts";
import type { Result } from "./result.ts";
import { type SearchRun, startSearchWith } from "./search.ts";
import type { SettingTexts } from "./settings.ts";

export { table as searchSettings } from "../generated/search-settings.ts";
export type { BoardMarks, Square } from "./board.ts";
export type { Budget, Progress } from "./module.ts";
export type { Refusal, Result } from "./result.ts";
export type { SearchCounts, SearchFrame, SearchRun, SearchSummary } from "./search.ts";
export type { Setting, SettingTexts } from "./settings.ts";
export type { SearchSettings };

let searchCode: Promise<WebAssembly.Module> | undefined;

/** Checks the settings, and gives a search that has not taken a step yet. */
export async function startSearch(
  settings: SearchSettings | SettingTexts = {},
): Promise<Result<SearchRun>> {
  searchCode ??= fetchCode(searchUrl).then((bytes) => WebAssembly.compile(bytes));
  return startSearchWith(await searchCode, settings);
}
