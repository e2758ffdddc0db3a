import { css } from "lit";

/** What every panel and view shares. */
export const common = css`
  :host {
    display: block;
    min-width: 0;
  }
  * {
    box-sizing: border-box;
  }
  h2,
  h3,
  p,
  dl,
  dd,
  figure {
    margin: 0;
  }
  [hidden] {
    display: none !important;
  }
  h2 {
    font-size: 1.1em;
    font-weight: 650;
  }
  code,
  .mono {
    font-family: var(--ql-mono);
    font-size: 0.9em;
  }
  .note code {
    font-size: 1em;
  }
  ::placeholder {
    color: var(--ql-muted);
    opacity: 1;
  }
  a {
    color: var(--ql-accent);
  }
  :focus-visible {
    outline: 2px solid var(--ql-accent);
    outline-offset: 2px;
  }
  button,
  select,
  textarea,
  input[type="text"] {
    min-height: 2.25em;
    padding: 0 0.6em;
    border: 1px solid var(--ql-control-line);
    border-radius: 0.4em;
    background: var(--ql-surface);
    color: inherit;
    font: inherit;
  }
  button {
    display: inline-flex;
    gap: 0.35em;
    align-items: center;
    justify-content: center;
    padding: 0 0.75em;
    font-weight: 550;
    cursor: pointer;
  }
  textarea {
    display: block;
    width: 100%;
    padding: 0.4em 0.6em;
    font-family: var(--ql-mono);
    font-size: 0.875em;
    resize: vertical;
  }
  input[type="checkbox"],
  input[type="radio"] {
    flex: none;
    width: 1.15em;
    height: 1.15em;
    margin: 0.25em 0;
    accent-color: var(--ql-accent);
  }
  label.check {
    display: flex;
    gap: 0.5em;
    align-items: center;
    min-height: 24px;
  }
  label.listed {
    min-height: 2.2em;
    white-space: nowrap;
  }
  button.quiet {
    padding: 0 0.55em;
    border-color: transparent;
    background: none;
    color: var(--ql-muted);
    font-weight: 500;
  }
  button[aria-pressed="true"] {
    border-color: var(--ql-accent);
    background: var(--ql-accent-wash);
    color: var(--ql-accent);
  }
  .tabs {
    display: flex;
    gap: 0 1.1em;
    margin-right: auto;
  }
  .tabs button {
    min-height: 2em;
    padding: 0;
    border: solid transparent;
    border-width: 2px 0;
    border-radius: 0;
    background: none !important;
    color: var(--ql-muted);
    font-weight: 500;
    white-space: nowrap;
  }
  .tabs button:is([aria-pressed="true"], [aria-current="true"], :hover) {
    color: var(--ql-text);
  }
  .tabs button:is([aria-pressed="true"], [aria-current="true"]) {
    border-color: transparent transparent var(--ql-accent);
  }
  button:hover {
    background: var(--ql-accent-wash);
  }
  button.primary {
    border-color: var(--ql-accent);
    background: var(--ql-accent);
    color: var(--ql-on-accent);
  }
  button.small {
    min-width: 2em;
    min-height: 2em;
    padding: 0 0.55em;
    font-size: 0.875em;
  }
  button[aria-disabled="true"],
  :disabled {
    opacity: 0.45;
    cursor: default;
  }
  button[aria-disabled="true"]:not(.primary, .quiet) {
    background: var(--ql-surface);
  }
  button svg {
    flex: none;
    width: 0.8em;
    height: 0.8em;
    fill: currentColor;
  }
  .heading {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 0.4em;
    align-items: center;
    min-height: 1.75em;
  }
  .heading h2,
  .heading .grows {
    margin-right: auto;
  }
  .note {
    color: var(--ql-muted);
    font-size: 0.875em;
    line-height: 1.3;
  }
  .error,
  .notice {
    padding: 0.5em 0.7em;
    border-radius: 0.4em;
    background: var(--ql-bad-wash);
    color: var(--ql-bad);
    overflow-wrap: anywhere;
  }
  .notice {
    background: var(--ql-warn-wash);
    color: var(--ql-warn);
  }
  .notice:empty {
    position: absolute;
    padding: 0;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375em;
    align-items: center;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
`;

/** A setting within a sentence: its text, with an unseen field over it that is as large. */
export const pillStyles = css`
  .pill,
  ql-menu.pills::part(button) {
    position: relative;
    display: inline-flex;
    gap: 0.35em;
    align-items: center;
    max-width: 100%;
    min-height: 2em;
    padding: 0 0.55em;
    border: 0;
    border-radius: 0.45em;
    background: var(--ql-accent-wash);
    color: var(--ql-accent);
    font-weight: 600;
  }
  .pill > span {
    min-width: 0.9em;
    overflow: hidden;
    white-space: pre;
  }
  .pill.choice::after {
    border: 0.27em solid transparent;
    border-top: 0.32em solid;
    border-bottom: 0;
    content: "";
  }
  .pill:not(.choice) > span {
    visibility: hidden;
  }
  .pill :is(select, input[type="text"]) {
    position: absolute;
    inset: 0;
    width: 100%;
    min-height: 0;
    padding: 0;
    border: 0;
    outline: none;
    opacity: 1;
    background: none;
    text-align: center;
  }
  .pill.choice select:is(select) {
    opacity: 0;
    background: var(--ql-surface);
    color: var(--ql-text);
    font-weight: 400;
    text-align: left;
    cursor: pointer;
    appearance: none;
  }
  .pill:has(:focus-visible) {
    outline: 2px solid var(--ql-accent);
  }
  .pill:has([aria-invalid="true"]) {
    background: var(--ql-bad-wash);
    color: var(--ql-bad);
  }
  .pill:has(:disabled) {
    padding: 0 0.1em;
    background: none;
    color: inherit;
  }
  .pill:has(:disabled)::after {
    content: none;
  }
`;

/** For the introduction under a view. */
export const guide = css`
  :host {
    padding: 2.5em var(--gutter) 2em;
    border-top: 1px solid var(--ql-line);
  }
  h2 {
    margin-bottom: 0.6em;
    font-size: 1.4em;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19em, 100%), 1fr));
    gap: 1.25em 2.5em;
    margin-top: 0.6em;
  }
  .columns > div {
    display: grid;
    gap: 0.6em;
    align-content: start;
  }
  h3 {
    font-size: 1.1em;
  }
  dt {
    font-weight: 650;
  }
`;
