import { css } from "lit";

export const shellStyles = css`
  :host([hidden]) {
    display: none;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 1.5em;
    align-items: center;
  }
  header:has(button),
  ql-share,
  .notice:not(:empty) {
    margin-bottom: 0.5em;
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15em;
  }
  nav button {
    padding: 0 0.7em;
    border-color: transparent;
    background: none;
  }
  nav button[aria-current="true"] {
    border-color: var(--ql-accent);
    background: var(--ql-accent-wash);
    color: var(--ql-accent);
  }
  nav a {
    display: grid;
    place-items: center;
    padding: 0 0.7em;
    color: inherit;
    font-weight: 550;
    text-decoration: none;
  }
  .buttons {
    margin-left: auto;
  }
  @container (width < 40em) {
    header {
      gap: 0.3em;
    }
    nav {
      flex: 1 1 100%;
      gap: 0;
      order: 1;
      font-size: 0.85em;
    }
    nav :is(button, a) {
      flex: 1 0 auto;
      min-height: 2.25em;
      white-space: nowrap;
      padding: 0 0.3em;
    }
    .buttons {
      gap: 0.2em;
      font-size: 0.9em;
    }
  }
`;
