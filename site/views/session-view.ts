import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import type { Setting, SettingTexts } from "../../wasm/src/settings.ts";
import { presetNames, withFittingHeuristics } from "../base/dependent-settings.ts";
import { applies, shownValue } from "../base/setting-texts.ts";
import type { Drawing } from "../panels/picture.ts";
import type { EditEvent, Form } from "../panels/setting-fields.ts";
import "../panels/settings-sentence.ts";
import type { Phrase } from "../panels/settings-sentence.ts";
import { Size } from "../panels/size.ts";
import type { Session, SessionHost } from "../session/session.ts";

export type Part = TemplateResult | typeof nothing;

/** What the element loads for a view. */
export interface ViewModule {
  create(host: SessionHost): SessionView;
}

/** How a view's settings are set out. */
export interface SettingsLayout {
  readonly table: readonly Setting[];
  readonly phrase: Phrase;
  /** What Enter in a field does. */
  readonly submit: () => unknown;
  /** Options leaves these out, rather than disables them, while they do not apply. */
  readonly shy?: readonly string[];
  /** These apply whatever the table says. */
  readonly needed?: readonly Setting[];
  /** It ends the line. */
  readonly last?: Part;
}

/** In ems. With less, there is no room for two columns. */
export const narrowestStage = 46;

export const layout = css`
  :host {
    background: var(--ql-surface);
  }
  /* For a view that is read from the top down. */
  .page {
    display: flex;
    flex-direction: column;
    gap: 1.6em;
    padding: 0.8em var(--gutter) 1.5em;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 1.6em 2.5em;
  }
  .row:not(:has(*)) {
    display: none;
  }
  .stacked {
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    min-width: 0;
  }
`;

/** Shows one session, and draws itself again whenever that changes. */
export abstract class SessionView extends LitElement {
  abstract readonly session: Session;

  /** Those that an embed of it would have. The element takes them from the view's row. */
  panels: readonly string[] = [];
  /** It is laid out for the back row. */
  @property({ attribute: false }) presents = false;

  private readonly size = new Size(this);
  private drawnAt = 0;
  private lateDraw: ReturnType<typeof setTimeout> | undefined;

  /** At full speed the figures are a blur, and drawing each would only slow the run down. */
  private readonly redraw = (): void => {
    clearTimeout(this.lateDraw);
    const rest = this.drawnAt + 120 - performance.now();
    if (this.session.outcome?.status === "running" && rest > 0) {
      this.lateDraw = setTimeout(this.redraw, rest);
      return;
    }
    this.drawnAt = performance.now();
    this.requestUpdate();
  };

  /** What can be exported, by name. */
  drawings(): [string, Element & Drawing][] {
    const selectors = { board: "ql-board", tree: "ql-tree-map, ql-sld-tree" };
    return Object.entries(selectors).flatMap(([name, selector]) => {
      const element = this.renderRoot.querySelector<Element & Drawing>(selector);
      return element && "drawing" in element ? [[name, element]] : [];
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.session.addEventListener("change", this.redraw);
    this.requestUpdate();
  }

  /** As on a phone. */
  protected get narrow(): boolean {
    return !this.presents && this.size.isNarrowerThan(narrowestStage);
  }

  protected panel(name: string, render: () => Part): Part {
    return this.session.shows(name) ? render() : nothing;
  }

  /** They show whichever panels are left out. */
  protected messages(): TemplateResult {
    return html`${this.error()}${this.notice()}`;
  }

  protected error(): Part {
    const { error } = this.session;
    return error ? html`<p class="error" role="alert">${error.message}</p>` : nothing;
  }

  protected notice(): TemplateResult {
    const isEmpty = !["introduction", ...this.panels].some((name) => this.session.shows(name));
    const notice = isEmpty
      ? `panels names none that this view has: ${this.panels.join(", ")}.`
      : this.session.notice || this.session.warning;
    return html`<p class="notice" role="status">${notice}</p>`;
  }

  /** Settings that the library has worked out from others. */
  protected derived(): SettingTexts {
    return {};
  }

  /** The panel `settings`. */
  protected settings({
    table: whole,
    phrase,
    submit,
    shy = [],
    needed = [],
    last,
  }: SettingsLayout): Part {
    const { session } = this;
    const { error, texts } = session;
    // The board shows a student's picks as they are made. Afterwards they are a chip, to be removed.
    const showsPicks = "picks" in texts && !("manual" in texts);
    const table = withFittingHeuristics(whole, texts).filter(
      ({ name }) => name !== "picks" || showsPicks,
    );
    const isWrong = ({ name }: Setting): boolean => error?.place === name;
    // A preset changes these defaults, so even the usual value is a choice.
    const overrides = ({ name }: Setting): boolean =>
      Boolean(texts.preset) && presetNames.includes(name) && name in texts;
    const form: Form = {
      table,
      error,
      texts: { ...this.derived(), ...texts },
      applies: (row) => applies(row, table, texts) || needed.some(({ name }) => name === row.name),
      offers: (row) => form.applies(row) || isWrong(row) || !shy.includes(row.name),
      differs: (row) =>
        isWrong(row) ||
        (form.applies(row) && (shownValue(row, texts) !== row.defaultValue || overrides(row))),
      locks: ({ name }) => session.locks(name),
    };
    return this.panel(
      "settings",
      () =>
        html`<ql-settings
          class=${this.narrow ? "narrow" : ""}
          role="group"
          aria-label="Settings"
          .form=${form}
          .phrase=${phrase}
          @edit=${({ detail }: EditEvent) => session.edit(detail.name, detail.text)}
          @submit=${submit}
          >${last}</ql-settings
        >`,
    );
  }
}
