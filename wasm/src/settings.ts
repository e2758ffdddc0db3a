/** One row of a settings table, as the C++ library describes it. */
export interface Setting {
  readonly name: string;
  readonly label: string;
  readonly help: string;
  readonly kind: "choice" | "integer" | "flag" | "text";
  /** Empty for an integer that may stay unset. */
  readonly defaultValue: string;
  readonly choices: readonly {
    readonly value: string;
    readonly label: string;
    readonly help: string;
  }[];
  readonly minimum: number;
  readonly maximum: number;
  /** The setting means something only when another one has one of these values. */
  readonly appliesWhen: {
    readonly setting: string;
    readonly values: readonly string[];
    readonly reason: string;
    /** If it is not empty, it also does when this second setting has this value. */
    readonly orSetting: string;
    readonly orValue: string;
  } | null;
  readonly common: boolean;
}

/** Settings by name, as a person typed them. The library checks them. */
export type SettingTexts = Readonly<Record<string, string>>;

/** What is null or undefined keeps its default. */
export function entriesOf(settings: object): [string, string][] {
  return Object.entries(settings)
    .filter(([, value]) => value !== null && value !== undefined)
    .map(([name, value]) => [name, String(value)]);
}
