import { css, html, LitElement, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { SettingTexts } from "../../wasm/src/settings.ts";
import "../views/search/search-view.ts";
import { attributeNames } from "./attributes.ts";
import { theme } from "./theme.ts";

/** The public shell: it turns attributes into the settings of a view. */
@customElement("queens-lab")
export class QueensLab extends LitElement {
  static override styles = [
    theme,
    css`
      :host {
        display: block;
        container-type: inline-size;
      }
      :host([hidden]) {
        display: none;
      }
    `,
  ];

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...attributeNames];
  }

  @state() private given: SettingTexts = {};

  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    if (text === old) return;
    const others = Object.entries(this.given).filter(([other]) => other !== name);
    this.given = Object.fromEntries(text === null ? others : [...others, [name, text]]);
  }

  protected override render(): TemplateResult {
    return html`<ql-search-view .given=${this.given}></ql-search-view>`;
  }
}
