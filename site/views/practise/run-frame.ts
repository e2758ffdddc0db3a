import type { Showing } from "../../../wasm/src/homework.ts";

/** By view: what explains a question there. */
const panels: Partial<Record<string, string>> = {
  search: "controls sentence board tree fringe",
  solve: "controls sentence board details",
  prolog: "controls sentence trace",
};

/**
 * A lab of its own for a question's run. So the student keeps their place, and it works in a paper
 * that offers no other view.
 */
export function runFrame({ settings, step }: Showing, theme: string | undefined): HTMLElement {
  const { view = "", ...own } = Object.fromEntries(settings);
  const lab = document.createElement("queens-lab");
  const frame = {
    views: view,
    panels: own.panels ?? panels[view] ?? "",
    buttons: "back step",
    lock: "*",
    theme: theme ?? "auto",
  };
  for (const [name, text] of Object.entries({ ...own, ...frame, step: `${step}` }))
    lab.setAttribute(name, text);
  // The host would take these for the paper's own.
  for (const type of ["queens-change", "queens-finish"])
    lab.addEventListener(type, (event) => event.stopPropagation());
  return lab;
}
