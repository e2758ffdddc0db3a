// The element's public types. They import nothing, so that users need none of its libraries.

/** What is on screen. */
export interface LabState {
  readonly view: string;
  /** The attributes that would show it again. */
  readonly settings: Readonly<Record<string, string>>;
  readonly status: string;
  readonly step: number;
  /** Those of the view's run, as the JavaScript API names them. */
  readonly counts: object | null;
  /** Why the settings cannot be run. */
  readonly error: string | null;
}

/** Each method waits for the view to load, and resolves when its motion has ended. */
export interface LabMethods {
  finish(): Promise<LabState>;
  play(): Promise<LabState>;
  pause(): Promise<LabState>;
  stop(): Promise<LabState>;
  reset(): Promise<LabState>;
  next(): Promise<LabState>;
  back(): Promise<LabState>;
  goTo(step: number): Promise<LabState>;
  select(node: number | null): Promise<LabState>;
  /** Replaces all that is on screen. `views`, `panels`, `buttons`, `lock`, `theme` and `present` stay unless named. */
  show(settings: Readonly<Record<string, string | number | boolean>>): Promise<LabState>;
}

export interface QueensLabElement extends HTMLElement, LabMethods {
  /** Undefined until the view has loaded. */
  readonly state: LabState | undefined;
}

declare global {
  interface HTMLElementTagNameMap {
    "queens-lab": QueensLabElement;
  }
  interface GlobalEventHandlersEventMap {
    "queens-change": CustomEvent<LabState>;
    "queens-finish": CustomEvent<LabState>;
    "queens-score": CustomEvent<LabState>;
  }
}
