import { css, html, LitElement, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import { common } from "./styles.ts";
import { emit } from "./tools.ts";

/** A button that unfolds its children. One with the class "item" folds them again. Emits "unfold" and "fold". */
@customElement("ql-menu")
export class Menu extends LitElement {
  static override styles = [
    common,
    css`
      :host {
        position: relative;
        display: inline-flex;
        flex: none;
        max-width: 100%;
      }
      button {
        flex: 1;
      }
      button::after {
        flex: none;
        border: 0.27em solid transparent;
        border-top: 0.32em solid;
        border-bottom: 0;
        content: "";
      }
      .sheet {
        position: absolute;
        top: calc(100% + 0.3em);
        left: 0;
        z-index: 5;
        width: var(--menu-width, max-content);
        max-width: 94cqw;
        max-height: max(18em, var(--ql-height, 100vh) - 8.5em);
        overflow: auto;
        padding: 0.8em;
        border: 1px solid var(--ql-line);
        border-radius: 0.6em;
        background: var(--ql-surface);
        box-shadow: 0 0.5em 1.6em rgb(0 0 0 / 22%);
        color: var(--ql-text);
        font-weight: 400;
      }
      :host([up]) .sheet {
        top: auto;
        bottom: calc(100% + 0.3em);
      }
      ::slotted(.item) {
        display: flex !important;
        align-items: center;
        justify-content: start !important;
        width: 100%;
        min-height: 2.4em !important;
        padding: 0 0.6em !important;
        border: 0 !important;
        border-radius: 0.4em;
        color: var(--ql-text) !important;
        font-weight: 500 !important;
        text-decoration: none;
        white-space: nowrap;
      }
      ::slotted(.item:hover),
      ::slotted(.item[aria-current="true"]) {
        background: var(--ql-accent-wash);
      }
    `,
  ];

  @property() label = "";
  /** The classes of the button. */
  @property() look = "quiet";
  @property({ type: Boolean }) open = false;

  @query("button") private opener!: HTMLElement;
  @query(".sheet") private sheet!: HTMLElement;

  private readonly leave = (event: Event): void => {
    if (!event.composedPath().includes(this)) this.open = false;
  };

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.open = false;
  }

  /** The focus must not be left on something that has gone from sight. */
  close(): void {
    if (this.matches(":focus-within")) this.opener.focus({ preventScroll: true });
    this.open = false;
  }

  protected override render(): TemplateResult {
    const clicked = ({ target }: { target: Element }): void => {
      if (target.closest(".item")) this.close();
    };
    // The sheet takes the focus of a click on its text, which would otherwise leave it.
    return html`<button
        part="button"
        class=${this.look}
        aria-expanded=${this.open}
        @click=${() => (this.open = !this.open)}
        @keydown=${(event: KeyboardEvent) => this.pressed(event)}
      >
        ${this.label}
      </button>
      <div
        class="sheet"
        tabindex="-1"
        ?hidden=${!this.open}
        @click=${clicked}
        @keydown=${(event: KeyboardEvent) => this.pressed(event)}
      >
        <slot></slot>
      </div>`;
  }

  protected override updated(changes: PropertyValues<this>): void {
    if (!changes.has("open")) return;
    // Focus that moves within one shadow tree is not heard outside it.
    for (const root of [document, this.getRootNode()]) {
      for (const type of ["pointerdown", "focusin"])
        root[this.open ? "addEventListener" : "removeEventListener"](type, this.leave, true);
    }
    emit(this, this.open ? "unfold" : "fold");
    if (this.open) this.keepInSight();
  }

  private keepInSight(): void {
    const { sheet } = this;
    sheet.style.left = "0";
    let outermost: Element = sheet;
    for (let root; (root = outermost.getRootNode()) instanceof ShadowRoot;) outermost = root.host;
    const [own, room] = [sheet.getBoundingClientRect(), outermost.getBoundingClientRect()];
    // A slide may be scaled.
    const scale = own.width / sheet.offsetWidth;
    const beyond = Math.min(own.right - room.right + 8, own.left - room.left);
    sheet.style.left = `${-Math.max(0, beyond) / scale}px`;
  }

  private pressed(event: KeyboardEvent): void {
    if (event.key !== "Escape" || !this.open) return;
    event.preventDefault();
    this.close();
  }
}
