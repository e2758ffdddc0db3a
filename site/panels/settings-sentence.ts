import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Setting } from "../../wasm/src/settings.ts";
import { shownValue } from "../base/setting-texts.ts";
import "./menu.ts";
import { choiceField, type Form, textField } from "./setting-fields.ts";
import "./settings-form.ts";
import { common, pillStyles } from "./styles.ts";
import { emit } from "./tools.ts";

/** A setting's place in a sentence. It is left out, with its words, where it does not apply. */
export interface Blank {
  readonly name: string;
  readonly before?: string;
  readonly after?: string;
  /** For choices whose labels would not read well here. */
  readonly labels?: Readonly<Record<string, string>>;
  readonly placeholder?: string;
}

/** A template is a control of the view's own. */
export type Phrase = readonly (string | Blank | TemplateResult)[];

/**
 * The main settings as a sentence, and the rest under Options. Those that differ from their
 * defaults show at its end. Emits "edit" and "submit", as its form does.
 */
@customElement("ql-settings")
export class SettingsSentence extends LitElement {
  static override styles = [
    common,
    pillStyles,
    css`
      :host {
        display: flex;
        flex-wrap: wrap;
        gap: 0.3em 0.4em;
        align-items: center;
        font-size: 1.1em;
      }
      .chip {
        display: inline-flex;
        align-items: center;
        max-width: 100%;
        min-height: 2em;
        padding: 0 0.7em;
        border-radius: 1em;
        background: var(--ql-sunken);
        font-size: 0.82em;
      }
      .chip span {
        max-width: 22em;
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      .chip.wrong {
        background: var(--ql-bad-wash);
        color: var(--ql-bad);
      }
      .chip button {
        min-width: 24px;
        min-height: 24px;
        margin-right: -0.5em;
        padding: 0;
        border-radius: 1em;
        color: inherit;
      }
      :host(:not(.narrow)) ::slotted(*) {
        margin-left: auto;
      }
      .options,
      ::slotted(*) {
        font-size: calc(1em / 1.1);
      }
      .options {
        --menu-width: 46em;
      }
      :host(.narrow),
      :host(.narrow) .options,
      :host(.narrow) ::slotted(*) {
        font-size: 1em;
      }
      :host(.narrow) .chip {
        font-size: 0.875em;
      }
    `,
  ];

  @property({ attribute: false }) form!: Form;
  @property({ attribute: false }) phrase: Phrase = [];

  protected override render(): TemplateResult {
    const { form, phrase } = this;
    const shown = phrase.flatMap((part) =>
      isBlank(part) && this.settingAt(part) ? part.name : [],
    );
    const others = form.table.filter(({ name }) => !shown.includes(name));
    const offered = others.filter((setting) => form.offers(setting));
    const pass = ({ type, detail }: CustomEvent): void => emit(this, type, detail);
    return html`${phrase.map((part) => (isBlank(part) ? this.blank(part) : words(part)))}
      ${others.filter((setting) => form.differs(setting)).map((setting) => this.chip(setting))}
      ${
        offered.length > 0
          ? html`<ql-menu class="options" label="Options">
              <ql-settings-form
                .form=${form}
                .settings=${offered}
                @edit=${pass}
                @submit=${pass}
              ></ql-settings-form>
            </ql-menu>`
          : nothing
      }<slot></slot>`;
  }

  private settingAt({ name }: Blank): Setting | undefined {
    const setting = this.form.table.find((row) => row.name === name);
    return setting && this.form.applies(setting) ? setting : undefined;
  }

  private blank(blank: Blank): unknown {
    const setting = this.settingAt(blank);
    if (!setting) return nothing;
    const { form } = this;
    const value = shownValue(setting, form.texts);
    const choice = setting.choices.find((one) => one.value === value);
    const title = choice?.label ?? "Choose one";
    const label = blank.labels?.[value] ?? (blank.before ? inMidSentence(title) : title);
    const help = `${choice?.help ?? setting.help}${form.locks(setting) ? " It is fixed here." : ""}`;
    const field =
      setting.kind === "choice"
        ? html`<span aria-hidden="true">${label}</span>${choiceField(this, form, setting)}`
        : html`<span aria-hidden="true">${value || blank.placeholder}</span
            >${textField(this, form, setting, blank.placeholder)}`;
    return html`${words(blank.before)}
      <span class="pill ${setting.kind}" title=${help}
        >${field}<span id="${setting.name}-help" hidden>${help}</span></span
      >
      ${words(blank.after)}`;
  }

  private chip(setting: Setting): TemplateResult {
    const { form } = this;
    const { name, label, kind, choices } = setting;
    const value = shownValue(setting, form.texts);
    const shown = choices.find((one) => one.value === value)?.label ?? (value || "none");
    const text = kind === "flag" && value === "true" ? label : `${label}: ${shown}`;
    const remove = (): void => {
      this.renderRoot.querySelector(".options")?.shadowRoot?.querySelector("button")?.focus();
      emit(this, "edit", { name, text: undefined });
    };
    return html`<span class="chip ${form.error?.place === name ? "wrong" : ""}"
      ><span>${text}</span>${
        form.locks(setting)
          ? nothing
          : html`<button
              class="quiet"
              title="Back to the default"
              aria-label="Remove ${text}"
              @click=${remove}
            >
              ×
            </button>`
      }</span
    >`;
  }
}

function inMidSentence(title: string): string {
  return title.replace(/^[A-Z](?=[a-z ])/, (letter) => letter.toLowerCase());
}

function isBlank(part: Phrase[number]): part is Blank {
  return typeof part === "object" && "name" in part;
}

/** Each on its own, so that a line can break between any two. */
function words(part: string | TemplateResult | undefined): unknown {
  return typeof part === "string"
    ? part.split(" ").map((word) => html`<span>${word}</span>`)
    : part;
}
