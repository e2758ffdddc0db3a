import { css, html, LitElement, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { cache } from "lit/directives/cache.js";
import type { SettingTexts } from "../../wasm/src/settings.ts";
import { common } from "../panels/styles.ts";
import { displayValue, viewSetting } from "../state/display-settings.ts";
import { withChanges } from "../state/setting-texts.ts";
import "../views/search/search-view.ts";
import { attributeNames } from "./attributes.ts";
import { theme } from "./theme.ts";

/** The public shell: it chooses a view, and turns attributes into that view's settings. */
@customElement("queens-lab")
export class QueensLab extends LitElement {
  static override styles = [
    common,
    theme,
    css`
      :host {
        container-type: inline-size;
      }
      :host([hidden]) {
        display: none;
      }
      header {
        display: flex;
        flex-wrap: wrap;
        gap: 0.3em 1.5em;
        align-items: center;
        margin-bottom: 0.55em;
      }
      nav {
        display: flex;
        gap: 0.25em;
      }
      nav button {
        padding: 0 0.9em;
        border-color: transparent;
        background: none;
      }
      nav button[aria-current="true"] {
        border-color: var(--ql-accent);
        background: var(--ql-accent-wash);
        color: var(--ql-accent);
      }
    `,
  ];

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...attributeNames];
  }

  @state() private given: SettingTexts = {};
  @state() private prolog: "unasked" | "loading" | "loaded" | "failed" = "unasked";

  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    if (text === old) return;
    this.given = withChanges(this.given, [name], text === null ? {} : { [name]: text });
  }

  protected override willUpdate(): void {
    if (displayValue(viewSetting, this.given) !== "prolog" || this.prolog !== "unasked") return;
    this.prolog = "loading";
    import("../views/prolog/prolog-view.ts").then(
      () => (this.prolog = "loaded"),
      () => (this.prolog = "failed"),
    );
  }

  protected override render(): TemplateResult {
    const view = displayValue(viewSetting, this.given);
    return html`<header>
        <slot name="title"></slot>
        <nav aria-label="Views">
          ${viewSetting.choices.map(
            ({ value, label }) =>
              html`<button aria-current=${value === view} @click=${() => this.choose(value)}>
                ${label}
              </button>`,
          )}
        </nav>
      </header>
      ${cache(view === "prolog" ? this.prologView() : this.searchView())}`;
  }

  private choose(view: string): void {
    // That was meant for the view that the page opened with.
    this.removeAttribute("run");
    this.setAttribute("view", view);
  }

  private searchView(): TemplateResult {
    return html`<ql-search-view .given=${this.given}></ql-search-view>`;
  }

  private prologView(): TemplateResult {
    if (this.prolog === "loaded")
      return html`<ql-prolog-view .given=${this.given}></ql-prolog-view>`;
    return this.prolog === "failed"
      ? html`<p class="error" role="alert">
          The Prolog view could not be loaded. Reload the page.
        </p>`
      : html`<p class="note">Loading.</p>`;
  }
}
