import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import type { Setting, SettingTexts } from "../../wasm/src/settings.ts";
import type { Drawing } from "../panels/picture.ts";
import type { EditEvent } from "../panels/settings-form.ts";
import "../panels/settings-form.ts";
import type { Session, SessionHost } from "../session/session.ts";

export type Part = TemplateResult | typeof nothing;

/** What the element loads for a view. */
export interface ViewModule {
  create(host: SessionHost): SessionView;
}

/** Panels stand in columns, and columns side by side as far as they fit. Any may be left out. */
export const layout = css`
  :host,
  .column {
    display: flex;
    flex-direction: column;
    gap: 0.6em;
    min-width: 0;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em;
  }
  :is(.row, .column):not(:has(.card)) {
    display: none;
  }
  .column > .card:only-child {
    flex-grow: 1;
  }
  .stacked {
    display: flex;
    flex-direction: column;
    gap: 0.45em;
  }
  .tabs {
    display: flex;
    gap: 0.25em;
    margin-right: auto;
  }
  .tabs button:not([aria-pressed="true"]) {
    border-color: var(--ql-line);
  }
`;

/** For a view that has its settings beside its results. */
export const sideBySide = css`
  .side {
    flex: 1 1 17em;
  }
  .results {
    flex: 99 1 34em;
  }
`;

/** Shows one session, and draws itself again whenever that changes. */
export abstract class SessionView extends LitElement {
  abstract readonly session: Session;

  /** Those that an embed of it would have. The element takes them from the view's row. */
  panels: readonly string[] = [];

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

  protected panel(name: string, render: () => TemplateResult): Part {
    return this.session.shows(name) ? render() : nothing;
  }

  /** They show whichever panels are left out. */
  protected messages(): TemplateResult {
    const { error } = this.session;
    const isEmpty = !["introduction", ...this.panels].some((name) => this.session.shows(name));
    const notice = isEmpty
      ? `panels names none that this view has: ${this.panels.join(", ")}.`
      : this.session.notice || this.session.warning;
    return html`${error ? html`<p class="error" role="alert">${error.message}</p>` : nothing}
      <p class="notice" role="status">${notice}</p>`;
  }

  /** For a view that has its settings beside its results. */
  protected settingsCard(title: string, content: TemplateResult): Part {
    return this.panel(
      "settings",
      () =>
        html`<section class="side card stacked" aria-label="Settings">
          <div class="heading"><h2>${title}</h2></div>
          ${content}
        </section>`,
    );
  }

  /** Settings that the library has worked out from others. */
  protected derived(): SettingTexts {
    return {};
  }

  protected form(
    table: readonly Setting[],
    submit: () => unknown,
    shy: readonly string[] = [],
  ): TemplateResult {
    const { session } = this;
    return html`<ql-settings-form
      .table=${table}
      .texts=${{ ...this.derived(), ...session.texts }}
      .shy=${shy}
      .locked=${table.map(({ name }) => name).filter((name) => session.locks(name))}
      .error=${session.error}
      @edit=${({ detail }: EditEvent) => session.edit(detail.name, detail.text)}
      @submit=${submit}
    ></ql-settings-form>`;
  }
}
