import { html, type TemplateResult } from "lit";
import { python } from "../platform/python/python.ts";

/** While Python is being loaded, which happens once. */
export function pythonProgress(): TemplateResult | undefined {
  const { loading } = python;
  if (loading === undefined) return undefined;
  return loading < 0.99
    ? html`<label
        >Loading Python, with its standard library. <progress value=${loading}></progress
      ></label>`
    : html`<label>Starting Python, with its standard library. <progress></progress></label>`;
}
