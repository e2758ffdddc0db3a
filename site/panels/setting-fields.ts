import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Refusal } from "../../wasm/src/result.ts";
import type { Setting, SettingTexts } from "../../wasm/src/settings.ts";
import { withCommas } from "../base/numbers.ts";
import { shownValue } from "../base/setting-texts.ts";
import { emit, type FieldEvent } from "./tools.ts";

/** Without a text, the setting goes back to its default. */
export type EditEvent = CustomEvent<{ name: string; text: string | undefined }>;

/** A table of settings, and how each stands. */
export interface Form {
  readonly table: readonly Setting[];
  readonly texts: SettingTexts;
  readonly error: Refusal | null;
  applies(setting: Setting): boolean;
  /** Whether Options has it. It may be there only to say why it does not apply. */
  offers(setting: Setting): boolean;
  /** Whether it has been given a value that counts, or one that is wrong. */
  differs(setting: Setting): boolean;
  locks(setting: Setting): boolean;
}

function isWrong({ error }: Form, { name }: Setting): boolean {
  return error?.place === name;
}

/** It does not apply. One that is out of place is not idle, or nobody could clear it. */
export function isIdle(form: Form, setting: Setting): boolean {
  return !form.applies(setting) && !isWrong(form, setting);
}

function isDisabled(form: Form, setting: Setting): boolean {
  return form.locks(setting) || isIdle(form, setting);
}

// Each field makes its host emit "edit", and is described by the element "NAME-help".

export function flagField(host: Element, form: Form, setting: Setting): TemplateResult {
  const { name } = setting;
  return html`<input
    type="checkbox"
    aria-describedby="${name}-help"
    aria-invalid=${isWrong(form, setting)}
    ?disabled=${isDisabled(form, setting)}
    .checked=${live(shownValue(setting, form.texts) === "true")}
    @change=${({ target }: FieldEvent) => emit(host, "edit", { name, text: String(target.checked) })}
  />`;
}

/** Enter makes the host emit "submit". */
export function textField(
  host: Element,
  form: Form,
  setting: Setting,
  placeholder = "none",
): TemplateResult {
  const { name, minimum, maximum } = setting;
  const isText = setting.kind === "text";
  // Not type="number": it would hide a mistyped value from the message that names it.
  return html`<input
    type="text"
    inputmode=${isText ? "text" : "numeric"}
    spellcheck="false"
    autocomplete="off"
    placeholder=${setting.defaultValue === "" ? placeholder : nothing}
    title=${isText ? nothing : `${withCommas(minimum)} to ${withCommas(maximum)}`}
    aria-label=${setting.label}
    aria-describedby="${name}-help"
    aria-invalid=${isWrong(form, setting)}
    ?disabled=${isDisabled(form, setting)}
    .value=${live(shownValue(setting, form.texts))}
    @input=${({ target }: FieldEvent) => emit(host, "edit", { name, text: target.value })}
    @keydown=${({ key }: KeyboardEvent) => {
      if (key === "Enter") emit(host, "submit");
    }}
  />`;
}

export function choiceField(host: Element, form: Form, setting: Setting): TemplateResult {
  const { name, choices } = setting;
  const value = shownValue(setting, form.texts);
  const known = choices.some((choice) => choice.value === value);
  return html`<select
    aria-label=${setting.label}
    aria-describedby="${name}-help"
    aria-invalid=${isWrong(form, setting)}
    ?disabled=${isDisabled(form, setting)}
    @change=${({ target }: FieldEvent) => emit(host, "edit", { name, text: target.value })}
  >
    ${known ? nothing : html`<option selected disabled>Choose one</option>`}
    ${options(choices, value)}
  </select>`;
}

export function options(choices: Setting["choices"], chosen: string): TemplateResult[] {
  return choices.map(
    ({ value, label }) =>
      html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`,
  );
}
