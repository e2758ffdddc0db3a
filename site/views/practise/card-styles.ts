import { css } from "lit";

export const cardStyles = css`
  :host {
    display: flex;
    flex-wrap: wrap;
    gap: 0.8em 2em;
    align-items: start;
  }
  .board {
    position: relative;
    flex: 0 1 clamp(16em, var(--ql-height, 100vh) - 24em, 36em);
  }
  .tree {
    flex: 3 1 37em;
    min-width: 0;
    max-width: 52em;
  }
  .run {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 0.8em;
    align-items: start;
    min-height: 2.8em;
    margin-top: 0.5em;
  }
  .run p {
    flex: 1 1 20em;
  }
  .answer {
    display: grid;
    flex: 1 1 19em;
    gap: 0.7em;
    min-width: 0;
    max-width: 46em;
  }
  .options,
  .slots {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
    margin: 0;
    padding: 0;
  }
  .options.boards {
    grid-template-columns: repeat(auto-fill, minmax(min(14.5em, 100%), 1fr));
  }
  .brief {
    display: flex;
    flex-wrap: wrap;
  }
  .options.mono {
    font-size: 1em;
  }
  .options label,
  .slots li {
    display: flex;
    gap: 0.6em;
    align-items: center;
    padding: 0.35em 0.6em;
    border: 1px solid var(--ql-line);
    border-radius: 0.4em;
    overflow-wrap: anywhere;
  }
  .options label {
    cursor: pointer;
  }
  .slots li {
    justify-content: space-between;
  }
  .slots.brief li {
    flex: 1;
    flex-direction: column;
    gap: 0;
    padding-inline: 0;
  }
  .slots s {
    font-weight: 400;
  }
  .slots b {
    white-space: nowrap;
  }
  .options label:has(:checked),
  .slots .next {
    border-color: var(--ql-accent);
    background: var(--ql-accent-wash);
  }
  .options label.key:has(input),
  .slots .key {
    border-color: var(--ql-good);
    background: var(--ql-good-wash);
  }
  .options label.missed:has(input),
  .slots .missed {
    border-color: var(--ql-bad);
    background: var(--ql-bad-wash);
  }
  label svg {
    flex: none;
    width: 5.2em;
  }
  label .note {
    display: block;
  }
  .gallery {
    flex: 0 1 32em;
  }
  .gallery .board {
    width: min(62%, 19em);
    margin: 0.4em auto 0;
  }
  .others {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 6em));
    gap: 0.5em;
    text-align: center;
  }
  .others svg {
    outline: 1px solid var(--ql-control-line);
    display: block;
  }
  pre {
    position: relative;
    max-height: 13em;
    margin: 0;
    padding: 0.5em 0.6em;
    overflow: auto;
    border-radius: 0.4em;
    background: var(--ql-sunken);
    font: 0.875em / 1.45 var(--ql-mono);
  }
  pre.program {
    flex: 1 1 24em;
    min-width: 0;
    max-width: 46em;
    max-height: 32em;
  }
  mark {
    background: var(--ql-accent-wash);
    color: var(--ql-accent);
    font-weight: 650;
  }
`;
