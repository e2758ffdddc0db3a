import { html, type TemplateResult } from "lit";

/** Tells the parent. The event does not leave the shadow tree. */
export function emit(source: EventTarget, type: string, detail?: unknown): void {
  source.dispatchEvent(new CustomEvent(type, { detail }));
}

export function withCommas(count: number): string {
  return count.toLocaleString("en");
}

export function formatElapsed(milliseconds: number): string {
  if (milliseconds >= 1000) return `${(milliseconds / 1000).toFixed(2)} s`;
  return `${milliseconds.toFixed(milliseconds < 100 ? 1 : 0)} ms`;
}

export function download(file: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  // The browser reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

const icons = {
  run: "M0 1l5 4-5 4zM5 1l5 4-5 4z",
  play: "M1.5 0l8 5-8 5z",
  pause: "M1 0h3v10H1zM6 0h3v10H6z",
  step: "M0 0l7 5-7 5zM7.5 0h2v10h-2z",
  stepOver: "M0 7.5a4.4 4.4 0 0 1 7.7-3.6L9.3 2.3 10 8 4.6 7l1.6-1.6A2.3 2.3 0 0 0 2 7.5z",
  stop: "M1 1h8v8H1z",
  reset: "M10 0L3 5l7 5zM.5 0h2v10h-2z",
  previous: "M7 0L2 5l5 5 1.3-1.3L4.6 5l3.7-3.7z",
  next: "M3 0l5 5-5 5-1.3-1.3L5.4 5 1.7 1.3z",
  save: "M4 0h2v4h2.5L5 7.5 1.5 4H4zM0 8.5h10V10H0z",
};

interface ButtonOptions {
  readonly icon?: keyof typeof icons;
  readonly enabled?: boolean;
  readonly classes?: string;
  /** The label is for screen readers only. */
  readonly iconOnly?: boolean;
  readonly hint?: string;
  /** A double click counts as one. */
  readonly single?: boolean;
}

/** Marked with aria-disabled, as a button that became truly disabled would lose the focus. */
export function button(
  label: string,
  press: () => void,
  {
    icon,
    enabled = true,
    classes = "",
    iconOnly = false,
    hint = "",
    single = false,
  }: ButtonOptions = {},
): TemplateResult {
  const click = ({ detail: clicks }: MouseEvent): void => {
    if (enabled && !(single && clicks > 1)) press();
  };
  return html`<button class=${classes} title=${hint} aria-disabled=${!enabled} @click=${click}>
    ${icon && html`<svg viewBox="0 0 10 10" aria-hidden="true"><path d=${icons[icon]} /></svg>`}
    <span class=${iconOnly ? "unseen" : ""}>${label}</span>
  </button>`;
}
