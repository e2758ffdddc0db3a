import { html, nothing, type TemplateResult } from "lit";
import type { Way } from "../base/motion.ts";

/** Tells the parent. The event does not leave the shadow tree. */
export function emit(source: EventTarget, type: string, detail?: unknown): void {
  source.dispatchEvent(new CustomEvent(type, { detail }));
}

/** The event of a field that has been changed. */
export type FieldEvent = Event & { target: HTMLInputElement };

/** Without Shift, left and right are the timeline's, wherever the focus is. */
export function wayOf({ key, shiftKey }: KeyboardEvent): Way | undefined {
  const ways: Partial<Record<string, Way>> = {
    ArrowUp: "up",
    ArrowDown: "down",
    ...(shiftKey && { ArrowLeft: "left", ArrowRight: "right" }),
  };
  return ways[key];
}

export function formatElapsed(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const hours = seconds >= 3600 ? `${Math.floor(seconds / 3600)} h ` : "";
  if (seconds >= 120) return `${hours}${Math.floor(seconds / 60) % 60} min ${seconds % 60} s`;
  if (seconds >= 1) return `${(milliseconds / 1000).toFixed(2)} s`;
  return `${milliseconds.toFixed(milliseconds < 100 ? 1 : 0)} ms`;
}

const icons = {
  run: "M0 1l5 4-5 4zM5 1l5 4-5 4z",
  play: "M1.5 0l8 5-8 5z",
  pause: "M1 0h3v10H1zM6 0h3v10H6z",
  step: "M5 0l5 5-5 5V6.2H0V3.8h5z",
  stepOver: "M0 7.5a4.4 4.4 0 0 1 7.7-3.6L9.3 2.3 10 8 4.6 7l1.6-1.6A2.3 2.3 0 0 0 2 7.5z",
  back: "M5 0 0 5l5 5V6.2h5V3.8H5z",
  stop: "M1 1h8v8H1z",
  again: "M5 1.2V0L1.8 2 5 4V2.8a2.8 2.8 0 1 1-2.8 2.8H.6A4.4 4.4 0 1 0 5 1.2z",
  close: "M1.2 0 5 3.8 8.8 0 10 1.2 6.2 5 10 8.8 8.8 10 5 6.2 1.2 10 0 8.8 3.8 5 0 1.2z",
  plus: "M4 0h2v4h4v2H6v4H4V6H0V4h4z",
  minus: "M0 4h10v2H0z",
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
  /** For one that is switched on and off. */
  readonly pressed?: boolean;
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
    pressed,
  }: ButtonOptions = {},
): TemplateResult {
  const click = ({ detail: clicks }: MouseEvent): void => {
    if (enabled && !(single && clicks > 1)) press();
  };
  return html`<button
    class=${classes}
    title=${hint}
    aria-disabled=${!enabled}
    aria-pressed=${pressed ?? nothing}
    @click=${click}
  >
    ${icon && html`<svg viewBox="0 0 10 10" aria-hidden="true"><path d=${icons[icon]} /></svg>`}
    <span class=${iconOnly ? "unseen" : ""}>${label}</span>
  </button>`;
}
