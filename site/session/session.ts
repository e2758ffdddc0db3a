import type { Refusal } from "../../wasm/src/result.ts";
import type { Setting, SettingTexts } from "../../wasm/src/settings.ts";
import { checkDisplaySettings, listIn } from "../base/display-settings.ts";
import { sleep } from "../platform/sleep.ts";
import { asText, frameNumber, tabStore } from "../platform/storage.ts";
import { presetNames, suitHeuristic, suitStrategy } from "../base/dependent-settings.ts";
import {
  changedNames,
  shownValue,
  unfitNames,
  withChanges,
  without,
  withTexts,
} from "../base/setting-texts.ts";

/** A view, and the part of it that is a chapter of the course. */
export interface Destination {
  readonly view: string;
  readonly part?: string;
}

/** What a session needs of the element around it. */
export interface SessionHost {
  /** It has a choice for each view. */
  readonly viewSetting: Setting;
  /** Whether nobody can see the element, leaving aside whether its tab is in front. */
  hidden(): boolean;
  /** Tells this element's stored edits from those of the others on its page. */
  storageSuffix(): string;
  /** The attributes of each element before this one on its page that opens with this view. */
  earlierElements(view: string): SettingTexts[];
  /** The reader has changed these settings, so no other view is to take them from the attributes. */
  overrule(names: readonly string[]): void;
  /** Whether the reader may go to this view. */
  offers(view: string): boolean;
  /** Takes the reader there. With settings, they are shown playing. */
  go(destination: Destination, settings?: SettingTexts): void;
}

export interface Outcome {
  readonly status: string;
  readonly step: number;
  readonly counts: object | null;
}

/**
 * All that one view shows and can ask for, without any DOM. It dispatches "change", "finish" when
 * its work has come to an end, and "score" when an exercise has one.
 */
export abstract class Session extends EventTarget {
  /**
   * What the form shows, and any more that a view needs to come back as it is. A setting that stops
   * applying keeps its text, for when it does again.
   */
  texts: SettingTexts = {};
  /** About something that was asked for and could not be done. */
  notice = "";
  private given: SettingTexts | undefined;
  private readonly scratchKey: string;

  constructor(
    protected readonly host: SessionHost,
    protected readonly table: readonly Setting[] = [],
  ) {
    super();
    this.scratchKey = `queens-lab:scratch:${frameNumber()}${host.storageSuffix()}`;
  }

  abstract get error(): Refusal | null;
  /** Undefined until there is something on screen. */
  abstract get outcome(): Outcome | undefined;
  /** The attributes that would show again what is on screen. */
  abstract link(): SettingTexts;
  /** Resolves when what has been asked for so far is done. */
  abstract idle(): Promise<unknown>;
  /** Frees the worker, and keeps the place. */
  abstract sleep(): void;
  abstract wake(): void;

  /** The settings have changed, and `error` is still about those before. */
  get pending(): boolean {
    return false;
  }

  /** About a setting that is not used as it stands. */
  get warning(): string {
    return "";
  }

  /** For a view that is two chapters: the one that is on screen. */
  get part(): string | undefined {
    return undefined;
  }

  turnToPart?(part: string): void;

  /** The names in `link` that are the reader's own affair, and not to be passed on unasked. */
  get personal(): readonly string[] {
    return [];
  }

  /** What brings this reader back to here. Unlike `link`, it never lags behind a worker. */
  bookmark(): SettingTexts {
    return without(this.texts, ["view", "run", "present"]);
  }

  /** Takes what has changed in the attributes, and leaves the student's other edits alone. */
  open(given: SettingTexts): void {
    const first = this.given === undefined;
    const names = changedNames(this.given ?? {}, given);
    this.given = given;
    if (!first && names.length === 0) return;
    this.texts = this.textsWith(names, given);
    this.opened(names, first);
    this.changed();
  }

  /** For the first time, with those of the `offered` settings that suit this view. */
  openWith(offered: SettingTexts, given: SettingTexts): void {
    this.given = given;
    const texts = this.textsWith(Object.keys(offered), offered);
    this.texts = without(texts, unfitNames(this.table, texts));
    this.opened(Object.keys(this.texts), true);
    this.changed();
  }

  /** Goes to a bookmark, whatever the attributes say. */
  openAt(bookmark: SettingTexts, given: SettingTexts): void {
    const isThere = this.given && changedNames(this.bookmark(), bookmark).length === 0;
    this.given = given;
    if (isThere) return;
    [this.texts, this.notice] = [bookmark, ""];
    this.opened([], true);
    this.changed();
  }

  /** Without a text, the setting goes back to its default. */
  edit(name: string, text: string | undefined): void {
    const before = this.texts;
    const preset = name === "preset" ? presetNames.filter((one) => !this.locks(one)) : [];
    const locked = this.locks("formulation") ? this.given?.formulation : undefined;
    this.texts = suitStrategy(
      this.table,
      before,
      suitHeuristic(before, without(withTexts(before, { [name]: text }), preset)),
      locked,
    );
    this.host.overrule(changedNames(before, this.texts));
    this.notice = "";
    this.edited(name);
    this.changed();
  }

  /** Work that is no setting. It lasts as long as the tab, and Back leaves it alone. */
  scratch(name: string): string {
    return asText(tabStore.get(`${this.scratchKey}:${name}`).text) ?? "";
  }

  keepScratch(name: string, text: string): void {
    const key = `${this.scratchKey}:${name}`;
    // If there is no room for it, an older text must not come back in its place.
    tabStore.delete(key);
    tabStore.set(key, { text });
  }

  shows(panel: string): boolean {
    return listIn(this.texts.panels)?.includes(panel) ?? true;
  }

  locks(name: string): boolean {
    return (
      listIn(this.texts.lock)?.some(
        (locked) => locked === name || (locked === "*" && name !== "speed"),
      ) ?? false
    );
  }

  changed(): void {
    this.dispatchEvent(new Event("change"));
  }

  /**
   * `names` are the attributes that have changed, and a bookmark has none. With `first`, all of
   * `texts` is new.
   */
  protected abstract opened(names: readonly string[], first: boolean): void;
  protected abstract edited(name: string): void;

  protected get displayError(): Refusal | null {
    return checkDisplaySettings(this.texts, this.host.viewSetting);
  }

  /** Between two slices of long work: waits while the element is hidden. */
  protected async whenSeen(wanted: () => boolean): Promise<boolean> {
    while (wanted() && this.host.hidden()) await sleep(100);
    return wanted();
  }

  /** What is undefined is taken out. */
  protected set(changes: Readonly<Record<string, string | undefined>>): void {
    this.texts = withTexts(this.texts, changes);
  }

  protected tell(notice: string): void {
    this.notice = notice;
    this.changed();
  }

  /** The settings that differ from their defaults. */
  protected chosen(table: readonly Setting[], texts = this.texts): SettingTexts {
    // A preset changes these defaults, so what was given has to be said.
    const overrides = ({ name }: Setting): boolean =>
      Boolean(texts.preset) && presetNames.includes(name) && name in texts;
    const differs = (row: Setting): boolean =>
      shownValue(row, texts) !== row.defaultValue || overrides(row);
    const text = (row: Setting): string =>
      shownValue(row, texts) === "true" && row.kind === "flag" ? "" : (texts[row.name] ?? "");
    return Object.fromEntries(table.filter(differs).map((row) => [row.name, text(row)]));
  }

  /** A formulation that the attributes name stands, whatever their strategy would take. */
  private textsWith(names: readonly string[], given: SettingTexts): SettingTexts {
    const texts = suitStrategy(this.table, this.texts, withChanges(this.texts, names, given));
    const stands = "formulation" in given && names.includes("strategy");
    return stands ? withChanges(texts, ["formulation"], given) : texts;
  }
}
