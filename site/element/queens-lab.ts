import { html, LitElement, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { entriesOf, type SettingTexts } from "../../wasm/src/settings.ts";
import "../panels/menu.ts";
import { Size } from "../panels/size.ts";
import { common } from "../panels/styles.ts";
import { button } from "../panels/tools.ts";
import { listIn } from "../base/display-settings.ts";
import { home } from "../platform/link.ts";
import { RunSession } from "../session/run-session.ts";
import type { Destination, Session } from "../session/session.ts";
import { withChanges, withTexts } from "../base/setting-texts.ts";
import { narrowestStage, type SessionView } from "../views/session-view.ts";
import type { LabState, QueensLabElement } from "./api.ts";
import {
  attributeNames,
  attributesOf,
  checkLists,
  frameNames,
  momentNames,
  viewNameIn,
} from "./attributes.ts";
import { type Chapter, chaptersOf, isAt } from "./chapters.ts";
import { pressKey } from "./keys.ts";
import "./navigation.ts";
import { type Bookmark, type Memory, OpenViews } from "./open-views.ts";
import { Presenter } from "./presenter.ts";
import { shellStyles } from "./shell-styles.ts";
import { theme } from "./theme.ts";
import { viewNamed, viewSetting } from "./views.ts";
import { Visibility } from "./visibility.ts";

/**
 * The public shell: it chooses a view, and turns attributes into that view's settings. No method
 * has the name of an attribute, as React and Vue would overwrite it.
 */
export class QueensLab extends LitElement implements QueensLabElement {
  static override styles = [common, theme, shellStyles];

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...attributeNames];
  }

  @state() private given: SettingTexts = {};
  @state() private front: { name: string; view: SessionView } | undefined;
  @state() private failure = "";
  @state() private isSharing = false;

  private readonly views = new OpenViews(
    {
      viewSetting,
      hidden: () => this.visibility.hidden,
      storageSuffix: () => (this.earlier.length > 0 ? `:${this.earlier.length + 1}` : ""),
      earlierElements: (view) =>
        this.earlier.map(attributesOf).filter((given) => viewNameIn(given) === view),
      offers: (view) => listIn(this.given.views)?.includes(view) ?? true,
      go: (destination, settings) => this.go(destination, settings),
    },
    (session) => this.listenTo(session),
  );
  private readonly visibility = new Visibility(this);
  private readonly presenter = new Presenter(this);
  private readonly size: Size = new Size(
    this,
    () => this.renderRoot.querySelector(".frame") ?? this,
  );
  private settling = Promise.resolve();
  private announced = "";
  /** The events that go out with the next announcement. */
  private readonly due = new Set<string>();

  /** This and the next five are for the site's own page. */
  get session(): Session | undefined {
    return this.front?.view.session;
  }

  /** Where the view in front is. */
  get bookmark(): Bookmark | undefined {
    return this.front && this.views.bookmarkOf(this.front.name);
  }

  /** Where all the views are. */
  get memory(): Memory {
    return this.views.memory;
  }

  /** Brings one view to the front and to a bookmark. The others stay, or go to their `memory`. */
  returnTo({ view, ...bookmark }: Bookmark, memory?: Memory): void {
    this.putAway();
    if (memory) {
      this.replaceAttributes(memory.offered, attributeNames);
      this.views.reset(memory);
    }
    this.views.sendTo(view, bookmark);
    this.turnTo(view);
  }

  /** As the reader would by the navigation. With settings, they are shown playing. */
  go(destination: Destination, settings?: SettingTexts): void {
    const { view, part } = destination;
    if (view === this.front?.name) {
      if (part) this.session?.turnToPart?.(part);
      return;
    }
    if (settings) this.views.sendTo(view, withChanges(settings, frameNames, this.given));
    this.views.follow(destination, this.session?.link() ?? this.given);
    this.turnTo(view);
    if (settings) this.play().catch(() => undefined);
  }

  /** Returns whether it was one of the keys that work anywhere in a view. */
  press(event: KeyboardEvent): boolean {
    return pressKey(event, this.session, this.presenter);
  }

  get state(): LabState | undefined {
    const { front, session } = this;
    if (!front || !session?.outcome) return undefined;
    const frame = withChanges({}, frameNames, this.given);
    const settings = { view: front.name, ...session.link(), ...frame };
    return {
      view: front.name,
      settings,
      ...session.outcome,
      error: session.pending ? null : (session.error?.message ?? null),
    };
  }

  finish(): Promise<LabState> {
    return this.drive((session) => session.run());
  }
  play(): Promise<LabState> {
    return this.drive((session) => session.play());
  }
  pause(): Promise<LabState> {
    return this.drive((session) => session.player.pause());
  }
  stop(): Promise<LabState> {
    return this.drive((session) => session.player.stop());
  }
  reset(): Promise<LabState> {
    return this.drive((session) => session.reset());
  }
  next(): Promise<LabState> {
    return this.drive((session) => session.stepBy(1));
  }
  back(): Promise<LabState> {
    return this.drive((session) => session.stepBy(-1));
  }
  goTo(step: number): Promise<LabState> {
    return this.drive((session) => session.goTo(wholeNumber(step)));
  }
  select(node: number | null): Promise<LabState> {
    return this.drive((session) =>
      session.choose({ key: node === null ? null : wholeNumber(node) }),
    );
  }

  async show(settings: object): Promise<LabState> {
    const texts = Object.fromEntries(entriesOf(settings));
    const unknown = Object.keys(texts).find((name) => !attributeNames.includes(name));
    if (unknown !== undefined) throw new RangeError(`There is no setting "${unknown}".`);
    this.putAway();
    const replaced = attributeNames.filter((name) => name in texts || !frameNames.includes(name));
    this.replaceAttributes(texts, replaced);
    this.views.reset({ offered: this.given, bookmarks: {} });
    this.settle();
    await this.loaded().then((session) => session.idle());
    return this.currentState();
  }

  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    if (text === old) return;
    const change = { [name]: text ?? undefined };
    this.given = withTexts(this.given, change);
    this.views.offer(change);
    this.settle();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.settle();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.putAway();
  }

  protected override render(): TemplateResult {
    // A host cannot see that the focus is in a field here, and would take typing for its hotkeys.
    const keep = (event: Event): void => event.stopPropagation();
    const { front, failure, presents } = this;
    if (front) front.view.presents = presents;
    return html`<div class="reset">
      <div
        class="frame ${presents ? "presents" : ""}"
        tabindex="-1"
        @keydown=${(event: KeyboardEvent) => this.pressed(event)}
        @keyup=${keep}
        @keypress=${keep}
      >
        ${presents ? this.leaveButton() : this.header()}
        <p class="notice" role="status">${checkLists(this.given)}</p>
        ${failure ? html`<p class="error" role="alert">${failure}</p>` : nothing}
        ${front?.view ?? (failure ? nothing : html`<p class="note">Loading.</p>`)}
      </div>
    </div>`;
  }

  private get presents(): boolean {
    return this.presenter.isOn && this.canPresent;
  }

  private get canPresent(): boolean {
    return this.session instanceof RunSession && !this.size.isNarrowerThan(narrowestStage);
  }

  private get viewName(): string {
    return viewNameIn(this.given);
  }

  /** The elements before this one on its page. */
  private get earlier(): Element[] {
    const all = [...document.querySelectorAll("queens-lab")];
    return all.slice(0, Math.max(0, all.indexOf(this)));
  }

  private header(): TemplateResult {
    const place = { view: this.viewName, part: this.session?.part };
    const chapters = chaptersOf(listIn(this.given.views), place.view);
    const isHandedOut = viewNamed(place.view).isPaper && listIn(this.given.lock)?.includes("*");
    const shares = !isHandedOut && (listIn(this.given.panels)?.includes("share") ?? true);
    const hasTitle = this.querySelector("[slot=title]:not(.unseen)") !== null;
    const pages = chapters.find((chapter) => isAt(chapter, place))?.pages ?? [];
    return html`<header class=${chapters.length > 0 || shares || hasTitle ? "filled" : ""}>
        <slot name="title"></slot
        >${chapters.length > (pages.length > 1 ? 1 : 0) ? this.navigation(chapters, place) : nothing}
        ${shares ? this.sharing() : nothing}
      </header>
      ${pages.length > 1 ? this.pageTabs(pages) : nothing}`;
  }

  private navigation(chapters: readonly Chapter[], place: Destination): TemplateResult {
    return html`<ql-navigation
      .chapters=${chapters}
      .place=${place}
      .lessons=${this.given.views ? undefined : home.lessons}
      .folded=${this.size.isNarrowerThan(24 + 6.2 * Math.min(chapters.length, 6))}
      @go=${({ detail }: CustomEvent<Destination>) => this.go(detail)}
    ></ql-navigation>`;
  }

  private pageTabs(pages: readonly Chapter["pages"][number][]): TemplateResult {
    return html`<nav class="pages tabs" aria-label="Pages of this chapter">
      ${pages.map(
        (page) =>
          html`<button aria-current=${page.view === this.viewName} @click=${() => this.go(page)}>
            ${page.label}
          </button>`,
      )}
    </nav>`;
  }

  private sharing(): TemplateResult {
    const view = this.front?.view;
    const unfold = (): void => {
      import("./share-panel.ts").then(
        () => (this.isSharing = true),
        () => this.fail(),
      );
    };
    return html`<div class="sharing">
      ${this.canPresent ? button("Present", () => this.presenter.toggle(), { classes: "quiet", hint: "Fill the screen, for a lecture (P)" }) : nothing}
      <ql-menu label="Share" @unfold=${unfold} @fold=${() => (this.isSharing = false)}>
        ${this.isSharing ? html`<ql-share .lab=${this} .view=${view}></ql-share>` : nothing}
      </ql-menu>
    </div>`;
  }

  private leaveButton(): TemplateResult {
    return button("Leave Present", () => this.presenter.toggle(), {
      icon: "close",
      iconOnly: true,
      classes: "leave quiet small",
      hint: "Leave Present (Escape)",
    });
  }

  private pressed(event: KeyboardEvent): void {
    event.stopPropagation();
    if (this.press(event) || event.key !== "Escape" || event.defaultPrevented) return;
    // That gives the keys back to the host, such as a deck of slides.
    (event.composedPath()[0] as HTMLElement).blur();
  }

  private fail(): void {
    this.failure = "A part of Queens Lab could not be loaded. Reload the page.";
  }

  private replaceAttributes(texts: SettingTexts, names: readonly string[]): void {
    for (const name of names) {
      const text = texts[name];
      if (text === undefined) this.removeAttribute(name);
      else this.setAttribute(name, text);
    }
  }

  private turnTo(view: string): void {
    this.replaceAttributes({ view }, [...momentNames, "view"]);
    this.settle();
  }

  private putAway(): void {
    const { session } = this;
    [this.front, this.announced] = [undefined, ""];
    session?.sleep();
  }

  /** Brings the view in line with the attributes, once all those of this moment have been set. */
  private settle(): void {
    this.settling = this.settling
      .then(() => this.bringToFront(this.viewName))
      .catch(() => this.fail());
  }

  private async bringToFront(name: string): Promise<void> {
    if (!this.isConnected) return;
    if (this.front?.name === name) return this.session?.open(this.given);
    this.putAway();
    const view = await this.views.load(name);
    // Whatever has happened meanwhile has asked for a turn of its own.
    if (!this.visibility.connected || name !== this.viewName) return;
    this.views.enter(name, view, this.given);
    this.front = { name, view };
    this.failure = "";
    this.announce();
  }

  private listenTo(session: Session): void {
    let { part } = session;
    session.addEventListener("change", () => {
      if (part !== (part = session.part)) this.requestUpdate();
      this.announce();
    });
    for (const type of ["score", "finish"])
      session.addEventListener(type, () => this.due.add(type));
  }

  private announce(): void {
    const detail = this.state;
    if (!detail) return;
    const text = JSON.stringify(detail);
    const types = [...(text === this.announced ? [] : ["change"]), ...this.due];
    this.announced = text;
    this.due.clear();
    for (const type of types) {
      this.dispatchEvent(
        new CustomEvent(`queens-${type}`, { detail, bubbles: true, composed: true }),
      );
    }
  }

  private async loaded(): Promise<Session> {
    for (let awaited; awaited !== this.settling;) await (awaited = this.settling);
    if (!this.session) throw new Error(this.failure || "The element is not in a document.");
    return this.session;
  }

  private currentState(): LabState {
    const { state } = this;
    if (!state) throw new Error("The view was closed before it had loaded.");
    return state;
  }

  private async drive(action: (session: RunSession) => Promise<unknown>): Promise<LabState> {
    const session = await this.loaded();
    if (!(session instanceof RunSession)) throw new Error("This view has no run to move.");
    await action(session as RunSession);
    return this.currentState();
  }
}

function wholeNumber(value: unknown): number {
  if (typeof value === "number" && Number.isSafeInteger(value) && value >= 0) return value;
  throw new RangeError(`${String(value)} is not a whole number.`);
}
