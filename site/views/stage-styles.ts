import { css } from "lit";

/** A run's screen: the settings, a scene that takes what is left, and the narration with the buttons. */
export const stageStyles = css`
  .stage {
    display: flex;
    flex-direction: column;
  }
  .stage:has(.fills) {
    --partial: max(30em, var(--screen) - 5.5em);
    height: clamp(30em, var(--screen), max(50em, 62cqw));
  }
  /* A picture without its settings and texts leaves their room to the page or slide around it. */
  .stage:has(.fills):not(.narrow, .presents, :has(.top > *, .tabbed)) {
    max-height: var(--partial);
  }
  /* A board alone needs no more. */
  .stage:has(.fills):not(.narrow, .presents, :has(.fills:not(.board-room))) {
    max-height: min(38em, var(--partial));
  }
  @media (prefers-reduced-motion: no-preference) {
    .stage.glides {
      --beat: 0.22s;
    }
  }
  .top {
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    padding: 0.5em var(--gutter) 0;
  }
  /* What is left of the run before, or an empty board. */
  .blocked .board-room {
    opacity: 0.3;
  }
  .scene {
    display: flex;
    flex: 1;
    gap: 1.4em;
    min-height: 0;
    padding: 0.45em var(--gutter) 0.35em;
  }
  .column,
  .tabbed {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: 0.3em;
    min-width: 0;
    min-height: 0;
  }
  :is(.top, .scene, .column):not(:has(:not(.column))) {
    display: none;
  }
  .fills {
    flex: 1 1 0;
    min-height: 0;
  }
  .heading {
    flex: none;
  }
  .scrolls {
    overflow: auto;
    outline-offset: 0;
  }

  /* The board is the largest square that its room has. */
  .board-room {
    display: grid;
    justify-content: center;
    container-type: size;
  }
  .board-room > * {
    width: min(100cqw, 100cqh);
  }
  /* With a grid of squares over it. */
  .overlaid {
    position: relative;
    align-self: start;
  }
  .caption {
    display: flex;
    flex: none;
    gap: 0.3em;
    align-items: center;
    justify-content: center;
    min-height: 24px;
    text-align: center;
  }

  footer {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em 1.2em;
    align-items: center;
    padding: 0.35em var(--gutter) 0.5em;
    border-top: 1px solid var(--ql-line);
    background: var(--ql-surface);
  }
  footer:not(:has(.sentence, ql-transport, .notice:not(:empty))) {
    padding: 0;
    border: 0;
  }
  footer > :is(.sentence, .notice) {
    flex: 1 1 100%;
    min-width: 0;
  }
  /* Two lines are kept free, so that a longer sentence moves nothing. */
  .sentence {
    align-content: center;
    min-height: 2.5em;
    font-size: 1.1em;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .sentence button {
    min-height: 24px;
    margin: -0.3em 0 -0.3em 0.3em;
  }
  ql-timeline {
    flex: 1 1 17em;
  }

  /* The board takes what the first screen has left, apart from a glimpse of what lies below. */
  .narrow.stage:has(.fills) {
    height: auto;
  }
  .narrow.stage:has(.above .fills) {
    --first: min(var(--screen), 100cqw + 21em);
    min-height: var(--first);
  }
  .narrow.stage:has(.above .fills):has(.below .fills) {
    min-height: calc(var(--first) - 4.5em + 32em);
  }
  .narrow .scene {
    flex: none;
    flex-direction: column;
    gap: 0.3em;
  }
  .narrow .above:has(.fills) {
    flex: 1 0 auto;
  }
  .narrow .above > .board-room {
    min-height: 12em;
  }
  .narrow .below:has(.fills) {
    height: 32em;
  }
  /* It stays in sight while the panels below are read. */
  .narrow footer {
    position: sticky;
    top: 0;
    z-index: 2;
    border-top: 0;
    border-bottom: 1px solid var(--ql-line);
  }
  .narrow .sentence {
    min-height: 5em;
    font-size: 1em;
  }
  .narrow ql-transport {
    flex: 1 1 100%;
  }
  .narrow .tabbed {
    flex-basis: auto;
  }
  .narrow .counts {
    flex-wrap: wrap;
    line-height: 1.5em;
  }
  .narrow .counts dl {
    display: contents;
  }
  .narrow .tabs {
    gap: 0 0.9em;
  }

  .presents.stage {
    height: max(24em, var(--screen));
  }
  .presents .scene {
    gap: 1.1em;
    padding-top: 0.6em;
  }
  .presents .title {
    font-size: 1.75em;
    line-height: 1.15;
  }
  /* The button that leaves Present stands in this corner. */
  .presents footer {
    padding-right: 2.4em;
  }
  .presents .sentence {
    flex-basis: 12em;
    font-size: 1.2em;
  }
  /* Three lines in the room of two. */
  .presents .sentence[data-long] span {
    display: block;
    font-size: calc(0.875em / 1.2);
    line-height: 1.14;
  }
`;
