import { css, html, LitElement, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { Setting } from "../../wasm/src/settings.ts";
import { shownValue } from "../base/setting-texts.ts";
import { choiceField, flagField, type Form, isIdle, textField } from "./setting-fields.ts";
import { common } from "./styles.ts";

/** Some settings, each with its help. Emits "edit", and "submit" for Enter in a field. */
@customElement("ql-settings-form")
export class SettingsForm extends LitElement {
  static override styles = [
    common,
    css`
      :host {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(19em, 100%), 1fr));
        gap: 0.7em 1.8em;
      }
      .field {
        display: grid;
        gap: 0.1em;
        align-content: start;
      }
      label {
        display: flex;
        gap: 0.5em;
        align-items: center;
        min-height: 2em;
        font-weight: 600;
      }
      label:not(.flag) {
        justify-content: space-between;
      }
      input[type="text"],
      select {
        flex: none;
        min-height: 2em;
        max-width: 68%;
        font-weight: 400;
      }
      .integer input {
        width: 6em;
      }
      [aria-invalid="true"] {
        border-color: var(--ql-bad);
        box-shadow: 0 0 0 1px var(--ql-bad);
      }
      .idle label {
        color: var(--ql-muted);
      }
      .note code {
        padding: 0 0.3em;
        border-radius: 0.2em;
        background: var(--ql-sunken);
        white-space: nowrap;
      }
      .error {
        font-size: 0.875em;
      }
    `,
  ];

  @property({ attribute: false }) form!: Form;
  @property({ attribute: false }) settings: readonly Setting[] = [];

  protected override render(): unknown {
    const rank = (setting: Setting): number =>
      isIdle(this.form, setting) ? 2 : Number(!setting.common);
    return repeat(
      [...this.settings].sort((one, other) => rank(one) - rank(other)),
      ({ name }) => name,
      (setting) => this.field(setting),
    );
  }

  private field(setting: Setting): TemplateResult {
    const { form } = this;
    const { name, label, kind } = setting;
    const fault = form.error?.place === name ? form.error.message : undefined;
    const idle = isIdle(form, setting);
    const value = shownValue(setting, form.texts);
    const help = setting.choices.find((choice) => choice.value === value)?.help ?? setting.help;
    const line = idle
      ? setting.appliesWhen?.reason
      : `${help}${form.locks(setting) ? " It is fixed here." : ""}`;
    const control = { flag: flagField, choice: choiceField, integer: textField, text: textField }[
      kind
    ](this, form, setting);
    return html`<div class="field ${idle ? "idle" : ""}">
      <label class=${kind}>${kind === "flag" ? [control, label] : [label, control]}</label>
      <p id="${name}-help" class=${fault ? "error" : "note"}>
        ${fault ?? html`${line} <code title="Its name in a link">${name}</code>`}
      </p>
    </div>`;
  }
}
