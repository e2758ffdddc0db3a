import type { SettingTexts } from "../../wasm/src/settings.ts";
import { withChanges, without, withTexts } from "../base/setting-texts.ts";
import type { Destination, Session, SessionHost } from "../session/session.ts";
import type { SessionView } from "../views/session-view.ts";
import { viewNamed } from "./views.ts";

/** A view, and what brings its reader back to one place in it. It holds none of their work. */
export type Bookmark = SettingTexts & { readonly view: string };

/** What brings all of an element's views back. */
export interface Memory {
  /** The attributes, without those that the reader has overruled. */
  readonly offered: SettingTexts;
  /** By view. */
  readonly bookmarks: Readonly<Record<string, SettingTexts>>;
}

/** An element's views. Those that are not in front are asleep, and come back as they were left. */
export class OpenViews {
  private readonly views = new Map<string, SessionView>();
  /** Where a view is to go when it next comes to the front. */
  private destinations = new Map<string, SettingTexts>();
  private offered: SettingTexts = {};
  private followed: (Destination & { n: string | undefined }) | undefined;

  constructor(
    private readonly host: Omit<SessionHost, "overrule">,
    private readonly made: (session: Session) => void,
  ) {}

  get memory(): Memory {
    const open = [...this.views].map(([name, { session }]) => [name, session.bookmark()] as const);
    return {
      offered: this.offered,
      bookmarks: Object.fromEntries([...open, ...this.destinations]),
    };
  }

  bookmarkOf(view: string): Bookmark {
    return { view, ...without(this.memory.bookmarks[view] ?? {}, viewNamed(view).work) };
  }

  reset({ offered, bookmarks }: Memory): void {
    this.views.clear();
    this.destinations = new Map(Object.entries(bookmarks));
    [this.offered, this.followed] = [offered, undefined];
  }

  /** Attributes have been set or removed. */
  offer(changes: Readonly<Record<string, string | undefined>>): void {
    this.offered = withTexts(this.offered, changes);
  }

  sendTo(view: string, bookmark: SettingTexts): void {
    const now = this.memory.bookmarks[view] ?? {};
    this.destinations.set(view, withChanges(bookmark, viewNamed(view).work, now));
  }

  /** The reader goes to a view from one with these settings. If it is new, it takes their N. */
  follow(destination: Destination, { n }: SettingTexts): void {
    this.followed = { ...destination, n: n === "8" ? undefined : n };
  }

  async load(name: string): Promise<SessionView> {
    const known = this.views.get(name);
    if (known) return known;
    const { load, panels } = viewNamed(name);
    const overrule = (names: readonly string[]): void => {
      this.offered = without(this.offered, names);
    };
    const view = Object.assign((await load()).create({ ...this.host, overrule }), { panels });
    this.made(view.session);
    return view;
  }

  /** For a view that comes to the front. */
  enter(name: string, view: SessionView, given: SettingTexts): void {
    const { session } = view;
    const { followed } = this;
    const [isKnown, destination] = [this.views.has(name), this.destinations.get(name)];
    this.views.set(name, view);
    this.destinations.delete(name);
    this.followed = undefined;
    if (isKnown) session.wake();
    if (destination) session.openAt(destination, given);
    else if (isKnown || followed?.view !== name) session.open(given);
    else session.openWith(withTexts(this.offered, { n: followed.n }), given);
    if (followed?.view === name && followed.part) session.turnToPart?.(followed.part);
  }
}
