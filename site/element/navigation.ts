import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import "../panels/menu.ts";
import { common } from "../panels/styles.ts";
import { emit } from "../panels/tools.ts";
import type { Destination } from "../session/session.ts";
import { type Chapter, isAt } from "./chapters.ts";

/** The chapters in a row, and the rest under More. Emits "go" with a destination. */
@customElement("ql-navigation")
export class Navigation extends LitElement {
  static override styles = [
    common,
    css`
      :host {
        align-self: stretch;
      }
      nav {
        display: flex;
        align-items: center;
        height: 100%;
      }
      nav > .tabs {
        gap: 0 1.4em;
        height: 100%;
        margin: 0 0.85em 0 0.3em;
      }
      nav > .tabs button {
        border-width: 3px 0;
      }
      .current::part(button) {
        color: var(--ql-text);
        font-weight: 600;
      }
    `,
  ];

  @property({ attribute: false }) chapters: readonly Chapter[] = [];
  @property({ attribute: false }) place!: Destination;
  @property({ attribute: false }) lessons: string | undefined;
  /** Everything is in one menu. */
  @property({ attribute: false }) folded = false;

  protected override render(): TemplateResult {
    const { chapters, folded, lessons } = this;
    const current = chapters.find((chapter) => isAt(chapter, this.place));
    const inRow = folded ? [] : chapters.filter(({ isExtra }) => !isExtra);
    const inMenu = chapters.filter((chapter) => !inRow.includes(chapter));
    const entry = (chapter: Chapter, classes: string): TemplateResult =>
      html`<button
        class=${classes}
        aria-current=${chapter === current}
        @click=${() => chapter !== current && emit(this, "go", chapter.pages[0])}
      >
        ${chapter.label}
      </button>`;
    const isInMenu = current && inMenu.includes(current) && current.pages[0].view !== "start";
    return html`<nav aria-label="Views">
      <div class="tabs" ?hidden=${folded}>${inRow.map((chapter) => entry(chapter, ""))}</div>
      ${
        inMenu.length > 0
          ? html`<ql-menu
              class=${isInMenu ? "current" : ""}
              label=${isInMenu ? current.label : folded ? "Chapters" : "More"}
            >
              ${lessons ? html`<a class="item" href=${lessons}>Lessons</a>` : nothing}
              ${inMenu.map((chapter) => entry(chapter, "item"))}
            </ql-menu>`
          : nothing
      }
    </nav>`;
  }
}
