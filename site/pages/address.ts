import type { SettingTexts } from "../../wasm/src/settings.ts";
import { changedNames, without } from "../base/setting-texts.ts";
import { attributeNames, frameNames, momentNames } from "../element/attributes.ts";
import type { Bookmark } from "../element/open-views.ts";
import type { QueensLab } from "../element/queens-lab.ts";
import { readLink, writeLink } from "../platform/link.ts";
import { asStamp, newVisit, readEntry, saveEntry, type Stamp, stampLostInReload } from "./visit.ts";

/** Browsers refuse a page that changes its address too often. */
const restMs = 400;
/** Typing on in one field within this time makes no further entry in the history. */
const typingMs = 2000;

interface Options {
  readonly pushes: boolean;
  /** What an address without any parameter opens, in place of the element's default. */
  readonly bareView: string | undefined;
  mount(): void;
  report(problems: readonly string[]): void;
}

/** The entry of the history that is on screen. */
interface Entry {
  readonly stamp: Stamp;
  /** Undefined until a link's view has loaded. */
  bookmark?: Bookmark;
  /**
   * As long as nothing has changed since a link was opened, what it first showed. Until then the
   * address stays as it was written, and a reload opens that link again.
   */
  link?: { shown?: SettingTexts };
  /** The change that made it. */
  readonly edit?: { readonly names: string; at: number };
}

/**
 * The one owner of the address and the history. An address is read only when a link is opened.
 * From then on it is only written, and Back, Forward and a reload go by bookmarks.
 */
export class Address {
  /** Undefined while a link is being read. */
  private entry: Entry | undefined;
  private arrivals = 0;
  private resting = false;
  private isBehind = false;

  constructor(
    private readonly lab: QueensLab,
    private readonly options: Options,
  ) {}

  follow(): void {
    this.lab.addEventListener("queens-change", () => this.changed());
    addEventListener("popstate", () => void this.arrive());
    addEventListener("pagehide", () => this.save());
    const lost = stampLostInReload();
    if (lost) record("replaceState", lost);
    void this.arrive();
  }

  private async arrive(): Promise<void> {
    const { lab, options } = this;
    const arrival = ++this.arrivals;
    const left = this.entry?.stamp;
    this.save();
    this.entry = undefined;
    const stamp = asStamp(history.state);
    const known = stamp && readEntry(stamp);
    let problems: readonly string[] = [];
    if (known) {
      lab.returnTo(known.bookmark, stamp.visit === left?.visit ? undefined : known.memory);
      this.entry = { stamp, bookmark: known.bookmark };
    } else {
      const link = await readLink(location.href, attributeNames);
      if (arrival !== this.arrivals) return;
      for (const name of frameNames) lab.removeAttribute(name);
      // If the view cannot be shown, the element says so itself.
      const isBare = location.search === "" && Object.keys(link.settings).length === 0;
      const { bareView: view } = options;
      lab.show(isBare && view ? { view } : link.settings).catch(() => undefined);
      this.entry = { stamp: newVisit(), link: {} };
      record("replaceState", this.entry.stamp);
      problems = link.problems;
    }
    if (!lab.isConnected) options.mount();
    options.report(problems);
  }

  private changed(): void {
    const { entry } = this;
    const { bookmark, state } = this.lab;
    if (!entry || !bookmark || !state) return;
    const changes = changedNames(entry.bookmark ?? bookmark, bookmark);
    if (entry.link) {
      const shown = (entry.link.shown ??= state.settings);
      if (changes.length + changedNames(shown, state.settings).length > 0) entry.link = undefined;
    }
    const names = changes
      .filter((name) => !["speed", "picks", ...momentNames].includes(name))
      .join();
    const now = performance.now();
    const typesOn = entry.edit?.names === names && now - entry.edit.at < typingMs;
    if (typesOn && !changes.includes("view")) entry.edit.at = now;
    else if (names !== "" && this.options.pushes && this.push(entry, bookmark, names)) return;
    entry.bookmark = bookmark;
    if (!entry.link) void this.write();
  }

  private push({ stamp: before }: Entry, bookmark: Bookmark, names: string): boolean {
    this.save();
    const stamp = { ...before, entry: before.entry + 1 };
    if (!record("pushState", stamp)) return false;
    this.entry = { stamp, bookmark, edit: { names, at: performance.now() } };
    void this.write();
    return true;
  }

  private save(): void {
    const { stamp, bookmark, link } = this.entry ?? {};
    if (stamp && bookmark && !link) saveEntry(stamp, bookmark, this.lab.memory);
  }

  /** At once, and if there are more changes, again after each rest. */
  private async write(): Promise<void> {
    const { entry, lab } = this;
    const { state, session } = lab;
    this.isBehind = this.resting;
    if (this.resting || !entry || entry.link || !state || !session) return;
    this.resting = true;
    this.save();
    const settings = without(state.settings, session.personal);
    const isBare = state.view === this.options.bareView && Object.keys(settings).length === 1;
    const link = isBare
      ? location.href.replace(/[?#].*/, "")
      : await writeLink(location.href, settings);
    if (entry === this.entry && link !== location.href) record("replaceState", entry.stamp, link);
    setTimeout(() => {
      this.resting = false;
      if (this.isBehind) void this.write();
    }, restMs);
  }
}

/** A sandbox may forbid it, and a browser refuses too many. */
function record(method: "pushState" | "replaceState", stamp: Stamp, link?: string): boolean {
  try {
    history[method](stamp, "", link);
    return true;
  } catch {
    return false;
  }
}
