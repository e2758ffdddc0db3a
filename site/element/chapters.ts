import type { Destination } from "../session/session.ts";
import { views } from "./views.ts";

interface Page extends Destination {
  readonly label: string;
}

/** An entry of the navigation: one view, a part of one, or several that belong together. */
export interface Chapter {
  readonly label: string;
  readonly pages: readonly [Page, ...Page[]];
  /** It lies under More. */
  readonly isExtra: boolean;
}

/** So few need no menu. */
const mostInARow = 5;

/** Of the views with these names, or else of all. One view alone has none. */
export function chaptersOf(names: readonly string[] | undefined, inFront: string): Chapter[] {
  const offered = views.filter(({ name }) => names?.includes(name) ?? true);
  if (offered.every(({ name }) => name === inFront)) return [];
  const chapters: Chapter[] = [];
  for (const { name: view, label, chapters: own } of offered) {
    for (const chapter of own.length > 0 ? own : [{ label, part: undefined }]) {
      const page = { view, part: chapter.part, label };
      const known = chapters.findIndex((one) => one.label === chapter.label);
      const { pages } = chapters[known] ?? {};
      const isExtra = own.length === 0 && offered.length > mostInARow;
      if (pages) chapters[known] = { label: chapter.label, pages: [...pages, page], isExtra };
      else chapters.push({ label: chapter.label, pages: [page], isExtra });
    }
  }
  return chapters;
}

export function isAt({ pages }: Chapter, { view, part }: Destination): boolean {
  return pages.some((page) => page.view === view && page.part === part);
}
