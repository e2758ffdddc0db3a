import { asRecord, asText, asTexts, browserStore, fingerprint } from "../platform/storage.ts";

/** What a student has typed over one example, or over a link's program. */
export interface Version {
  readonly program?: string;
  readonly query?: string;
}

/** With the name of the draft that it is in. */
export interface KeptVersion {
  readonly name: string;
  readonly version: Version;
}

interface Draft {
  readonly current: Version;
  /** The latest first. */
  readonly aside: readonly Version[];
}

/** The name of the draft for a program that came with a link or an attribute. */
export function nameFor(program: string): string {
  return `given:${fingerprint(program)}`;
}

/** A few words that tell a version from the program on screen. */
export function titleOf({ program = "", query }: Version, onScreen: string): string {
  const known = new Set(onScreen.split("\n").map((line) => line.trim()));
  const lines = program.match(/\S.*/g)?.map((line) => line.trim()) ?? [];
  const title = lines.find((line) => !known.has(line)) ?? (query ? `?- ${query}` : lines[0]);
  return title?.replace(/^(.{50}).+/su, "$1…") ?? "(empty)";
}

/**
 * Keeps what is typed, with a draft for each example and each link's program. A text leaves the
 * browser's storage only as the page that wrote it types over it. All else is put aside.
 */
export class Desk {
  private readonly key: string;
  /** Each draft as this page shows it. Another tab's edits do not change it under the reader's hands. */
  private readonly shown = new Map<string, Version>();
  /** The drafts whose program has been typed here. */
  private readonly typed = new Set<string>();

  constructor(
    private readonly prefix: string,
    suffix: string,
  ) {
    this.key = prefix + suffix;
  }

  /** Whether the latest change could be stored. */
  get keeps(): boolean {
    return browserStore.keeps(this.key);
  }

  get choice(): { readonly example?: string; readonly n?: string } {
    const { example, n } = browserStore.get(this.key);
    return asTexts({ example, n });
  }

  choose(example: string, n: string): void {
    const { choice } = this;
    if (choice.example !== example || choice.n !== n) this.write({ example, n });
  }

  draft(name: string): Version {
    const version = this.shown.get(name) ?? this.read(name).current;
    this.shown.set(name, version);
    return version;
  }

  /** Those of one draft that hold more than is on screen. */
  versions(name: string, onScreen: Version): Version[] {
    const { current, aside } = this.read(name);
    return distinct([current, ...aside]).filter((version) => !covers(onScreen, version));
  }

  /** The same for every draft, also of the page's other elements. */
  allVersions(onScreen: Version): KeptVersion[] {
    const all = browserStore.keys(this.prefix).flatMap((key) =>
      Object.entries(draftsAt(key)).flatMap(([name, stored]) => {
        const { current, aside } = draftFrom(stored);
        return [current, ...aside].map((version) => ({ name, version }));
      }),
    );
    const kept = distinct(all.map(({ version }) => version));
    return all.filter(({ version }) => kept.includes(version) && !covers(onScreen, version));
  }

  /** For a change that has been typed over `seen`. */
  edit(name: string, change: Version, seen: Version): void {
    const { current, aside } = this.read(name);
    const isProgram = "program" in change;
    const part = isProgram ? "program" : "query";
    // Another tab may still be showing a program that was not typed here.
    const typesOn = current[part] === seen[part] && (!isProgram || this.typed.has(name));
    const displaced = typesOn || current[part] === undefined ? [] : [current];
    if (isProgram) this.typed.add(name);
    this.shown.set(name, { ...this.draft(name), ...change });
    this.put(name, { current: { ...current, ...change }, aside: [...displaced, ...aside] });
  }

  /** What was on screen goes aside, to this end of the line. */
  swap(name: string, next: Version, end: "first" | "last"): void {
    const [shown, { current, aside }] = [this.draft(name), this.read(name)];
    const others = [current, ...aside].filter((one) => !covers(shown, one) && !covers(next, one));
    this.typed.delete(name);
    this.shown.set(name, next);
    this.put(name, {
      current: next,
      aside: end === "first" ? [shown, ...others] : [...others, shown],
    });
  }

  private read(name: string): Draft {
    return draftFrom(draftsAt(this.key)[name]);
  }

  private put(name: string, { current, aside }: Draft): void {
    const earlier = JSON.stringify(distinct(aside));
    this.write({ drafts: { ...draftsAt(this.key), [name]: { ...current, earlier } } });
  }

  private write(change: object): void {
    browserStore.set(this.key, { ...browserStore.get(this.key), ...change, version: 1 });
  }
}

/** Whether one version holds all that the other does. */
function covers(one: Version, { program = one.program, query = one.query }: Version): boolean {
  return program === one.program && query === one.query;
}

/** Without those that are empty, or say no more than an earlier one. */
function distinct(versions: readonly Version[]): Version[] {
  return versions.filter(
    (version, index) => ![{}, ...versions.slice(0, index)].some((one) => covers(one, version)),
  );
}

function draftsAt(key: string): Partial<Record<string, unknown>> {
  return asRecord(browserStore.get(key).drafts);
}

/** Reads the stored form, which is version 1. Earlier releases on the same site read it too. */
function draftFrom(stored: unknown): Draft {
  const { asideProgram, asideQuery, earlier = "[]" } = asTexts(stored);
  const aside = [{ program: asideProgram, query: asideQuery }, ...listIn(earlier)];
  return { current: versionFrom(stored), aside: aside.map(versionFrom) };
}

function versionFrom(stored: unknown): Version {
  const { program, query } = asRecord(stored);
  return { program: asText(program), query: asText(query) };
}

function listIn(json: string): unknown[] {
  try {
    return Object.values(asRecord(JSON.parse(json)));
  } catch {
    return [];
  }
}
