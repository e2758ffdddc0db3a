import { css } from "lit";

export const shellStyles = css`
  :host([hidden]) {
    display: none;
  }
  .frame > * {
    --gutter: clamp(0.7em, 1.5cqw, 1.5em);
    /* The height that is left for a view. */
    --screen: var(--ql-height, 100vh);
  }
  header {
    display: flex;
    gap: 0 1.2em;
    align-items: center;
    padding: 0 var(--gutter);
  }
  header.filled {
    height: 2.9em;
    border-bottom: 1px solid var(--ql-line);
  }
  header.filled ~ * {
    --screen: calc(var(--ql-height, 100vh) - 2.9em);
  }
  .sharing {
    display: flex;
    margin-left: auto;
    margin-right: -0.55em;
  }
  .sharing ql-menu {
    --menu-width: 40em;
  }
  .pages {
    flex-wrap: wrap;
    padding: 0.7em var(--gutter) 0;
    background: var(--ql-surface);
    font-size: 1.1em;
  }
  header.filled ~ .pages ~ * {
    --screen: calc(var(--ql-height, 100vh) - 5.9em);
  }
  .frame > p:not(:empty) {
    margin: 0.5em var(--gutter);
  }
  .leave {
    position: absolute;
    right: 0.3em;
    bottom: 1.2em;
    z-index: 1;
    min-height: 1.6em;
  }
  @container (width < 30em) {
    header {
      gap: 0 0.5em;
    }
  }
`;
