import { html, nothing, type TemplateResult } from "lit";
import { python } from "../platform/python/python.ts";

/** While Python is being loaded, which happens once. */
export function pythonProgress(): TemplateResult | undefined {
  const { loading } = python;
  if (loading === undefined) return undefined;
  const hasArrived = loading > 0.99;
  return html`${hasArrived ? "Starting" : "Loading"} Python, with its standard library.
    <progress aria-label="Python" value=${hasArrived ? nothing : loading}></progress>`;
}
