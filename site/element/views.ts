import { create } from "../views/search/search-view.ts";
import type { ViewModule } from "../views/session-view.ts";

/** Only search loads at first. */
export function loadView(name: string): Promise<ViewModule> {
  if (name === "solve") return import("../views/solve/solve-view.ts");
  if (name === "prolog") return import("../views/prolog/prolog-view.ts");
  if (name === "compare") return import("../views/compare/compare-view.ts");
  if (name === "count") return import("../views/count/count-view.ts");
  if (name === "play") return import("../views/play/play-view.ts");
  if (name === "practise") return import("../views/practise/practise-view.ts");
  if (name === "check") return import("../views/check/check-view.ts");
  return Promise.resolve({ create });
}
