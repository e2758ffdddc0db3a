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
  h2 {
    color: var(--ql-muted);
    font-size: 0.8125em;
    font-weight: 650;
    letter-spacing: 0.05em;
    text-transform: uppercase;
  }
  code,
  .mono {
    font-family: var(--ql-mono);
    font-size: 0.9em;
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
  button[aria-pressed="true"] {
    border-color: var(--ql-accent);
    background: var(--ql-accent-wash);
    color: var(--ql-accent);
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
    font-size: 0.875em;
  }
  button[aria-disabled="true"],
  :disabled {
    opacity: 0.45;
    cursor: default;
  }
  button[aria-disabled="true"]:not(.primary) {
    background: var(--ql-surface);
  }
  button svg {
    flex: none;
    width: 0.8em;
    height: 0.8em;
    fill: currentColor;
  }
  .card {
    min-width: 0;
    padding: 0.7em 0.8em;
    border: 1px solid var(--ql-line);
    border-radius: 0.625em;
    background: var(--ql-surface);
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
    font-size: 0.85em;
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

/** For the introduction under a view. */
export const guide = css`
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
