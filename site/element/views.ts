import { choiceSetting } from "../base/display-settings.ts";
import { create } from "../views/search/search-view.ts";
import type { ViewModule } from "../views/session-view.ts";

/** All that the element knows of one view. */
interface ViewRow {
  readonly name: string;
  readonly label: string;
  /** Its places in the course. A view with two has a part for each. Without any it lies under More. */
  readonly chapters: readonly { readonly label: string; readonly part?: string }[];
  /** Those that an embed of it would have. */
  readonly panels: readonly string[];
  /** Those that it reads beyond the library's settings. */
  readonly attributes: readonly string[];
  /** The settings that are the reader's work, which Back and Forward leave alone. */
  readonly work: readonly string[];
  /** It is handed out to a class. Locked, it is the student's copy, which has no Share. */
  readonly isPaper?: true;
  readonly load: () => Promise<ViewModule>;
}

/** In the order of the navigation. The first is the default, and only it loads at first. */
export const views: readonly [ViewRow, ...ViewRow[]] = [
  {
    name: "search",
    label: "Search",
    chapters: [{ label: "Search" }],
    panels: [
      "controls",
      "sentence",
      "settings",
      "code",
      "board",
      "tree",
      "trace",
      "fringe",
      "summary",
    ],
    attributes: ["versus", "manual", "attacked"],
    work: [],
    load: () => Promise.resolve({ create }),
  },
  {
    name: "solve",
    label: "Solve",
    chapters: [
      { label: "Constraints", part: "constraint" },
      { label: "Local search", part: "local" },
    ],
    panels: [
      "controls",
      "sentence",
      "settings",
      "board",
      "tree",
      "code",
      "trace",
      "details",
      "solutions",
      "plots",
      "summary",
    ],
    attributes: ["versus", "manual"],
    work: [],
    load: () => import("../views/solve/solve-view.ts"),
  },
  {
    name: "prolog",
    label: "Prolog",
    chapters: [{ label: "Prolog" }],
    panels: ["controls", "sentence", "program", "board", "tree", "summary", "stack", "trace"],
    attributes: ["program"],
    work: [],
    load: () => import("../views/prolog/prolog-view.ts"),
  },
  {
    name: "practise",
    label: "Practise",
    chapters: [{ label: "Homework" }],
    panels: ["settings", "question", "summary"],
    attributes: ["program", "activity"],
    isPaper: true,
    work: [],
    load: () => import("../views/practise/practise-view.ts"),
  },
  {
    name: "code",
    label: "Your code",
    chapters: [{ label: "Homework" }],
    panels: ["settings", "program", "summary", "board", "tree", "fringe", "sentence", "controls"],
    attributes: ["program"],
    work: [],
    load: () => import("../views/code/code-view.ts"),
  },
  {
    name: "check",
    label: "Check",
    chapters: [{ label: "Homework" }],
    panels: ["settings", "trace", "numbers"],
    attributes: ["numbers"],
    work: ["numbers"],
    load: () => import("../views/check/check-view.ts"),
  },
  {
    name: "class",
    label: "Grade a class",
    chapters: [{ label: "Homework" }],
    panels: ["settings", "summary"],
    attributes: [],
    work: [],
    load: () => import("../views/class/class-view.ts"),
  },
  {
    name: "compare",
    label: "Compare",
    chapters: [],
    panels: ["settings", "summary", "plots"],
    attributes: ["strategies", "formulations", "methods"],
    work: [],
    load: () => import("../views/compare/compare-view.ts"),
  },
  {
    name: "count",
    label: "Count",
    chapters: [],
    panels: ["settings", "summary", "details"],
    attributes: [],
    work: [],
    load: () => import("../views/count/count-view.ts"),
  },
  {
    name: "play",
    label: "Play board",
    chapters: [],
    panels: ["controls", "board", "notations", "solutions"],
    attributes: ["position", "distinct"],
    work: ["n", "position"],
    load: () => import("../views/play/play-view.ts"),
  },
  {
    name: "start",
    label: "Four queens by hand",
    chapters: [],
    panels: ["board", "tree", "sentence", "controls"],
    attributes: [],
    work: [],
    load: () => import("../views/start/start-view.ts"),
  },
];

export const viewSetting = choiceSetting(
  "view",
  "View",
  views[0].name,
  views.map(({ name, label }) => [name, label, ""]),
);

export function viewNamed(name: string): ViewRow {
  return views.find((view) => view.name === name) ?? views[0];
}
