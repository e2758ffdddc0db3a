import { css, html, LitElement, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { common } from "./styles.ts";
import { emit } from "./tools.ts";

/** Browsers cap an element's height, so past this the scrollbar is scaled. */
const longestScroll = 4_000_000;

/**
 * A window on a trace, or any list of lines, of any length. It holds only the lines in view, and asks for others. Emits
 * "choose" with the number of a line.
 */
@customElement("ql-trace-window")
export class TraceWindow extends LitElement {
  static override styles = [
    common,
    css`
      :host {
        position: relative;
      }
      .scroller {
        position: absolute;
        inset: 0;
        overflow: auto;
        overflow-anchor: none;
        scrollbar-width: thin;
        outline-offset: 0;
        font-family: var(--ql-mono);
        font-size: 0.875em;
        line-height: var(--line-height);
      }
      .lines {
        position: sticky;
        top: 0;
        width: max-content;
        min-width: 100%;
        height: 100%;
        overflow: hidden;
      }
      .line {
        height: var(--line-height);
        padding: 0 0.1em 0 0.2em;
        color: var(--ql-muted);
        border-left: 3px solid transparent;
        white-space: pre;
        cursor: pointer;
      }
      .line:hover {
        border-color: var(--ql-control-line);
      }
      .line.marked {
        border-color: var(--ql-accent);
        background: var(--ql-accent-wash);
        color: var(--ql-text);
      }
      .note {
        position: absolute;
        inset: 0.4em 0;
        pointer-events: none;
      }
    `,
  ];

  @property({ attribute: false }) read!: (firstLine: number, count: number) => Promise<string>;
  /** Lines already read are valid for as long as this stays the same. */
  @property({ attribute: false }) runNumber = 0;
  @property({ attribute: false }) lineCount = 0;
  /** The lines of the step on the board. The window follows them. */
  @property({ attribute: false }) markedFirst = 0;
  @property({ attribute: false }) markedCount = 0;
  /** Whether it follows them even from where its reader has scrolled to. */
  @property({ attribute: false }) insistent = false;
  @property() placeholder = "";
  @property() label = "Lines of the trace";

  @state() private first = 0;
  @state() private visible = 1;
  @state() private lineHeight = 20;
  @state() private shown: { first: number; lines: readonly string[] } = { first: 0, lines: [] };
  @query(".scroller") private scroller!: HTMLElement;

  private asked = "";
  private following = true;
  private pointedAt = false;
  private reading = false;
  private ownScrollTop = 0;
  private wheelRemainder = 0;
  private readonly resizing = new ResizeObserver(() => {
    this.lineHeight = Math.round(parseFloat(getComputedStyle(this).fontSize) * 1.2);
    this.visible = Math.max(1, Math.floor(this.scroller.clientHeight / this.lineHeight));
  });

  override connectedCallback(): void {
    super.connectedCallback();
    void this.updateComplete.then(() => this.resizing.observe(this.scroller));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizing.disconnect();
  }

  private get lastFirst(): number {
    return Math.max(0, this.lineCount - this.visible);
  }

  private get scrollRange(): number {
    return Math.min(this.lastFirst * this.lineHeight, longestScroll);
  }

  protected override willUpdate(changes: PropertyValues): void {
    if (changes.has("runNumber")) {
      this.shown = { first: 0, lines: [] };
      this.following = true;
    }
    const end = this.markedFirst + Math.max(this.markedCount, 1);
    const hasMoved = ["markedFirst", "markedCount", "lineCount"].some((name) => changes.has(name));
    if (hasMoved || changes.has("visible")) {
      const nearest = Math.min(this.markedFirst, Math.max(this.first, end - this.visible));
      // A scrollbar that comes or goes is no reason to interrupt a reader.
      this.following ||= this.insistent && hasMoved;
      this.moveTo(this.following ? nearest : this.first);
    } else if (changes.has("first")) {
      // Whoever scrolls away is reading. Coming back, or to the end, follows the run again.
      const inView = this.markedFirst < this.first + this.visible && end >= this.first;
      this.following = inView || this.first === this.lastFirst;
    }
  }

  protected override render(): TemplateResult {
    const lines = this.shown.lines.map((text, index) => {
      const offset = this.shown.first + index - this.markedFirst;
      const marked = offset >= 0 && offset < this.markedCount;
      return html`<div
        class="line ${marked ? "marked" : ""}"
        @click=${() => this.choose(this.shown.first + index)}
        .textContent=${text}
      ></div>`;
    });
    return html`<div
        class="scroller"
        role="group"
        aria-label=${this.label}
        aria-description="Shift with the up and down arrows selects a line."
        tabindex="0"
        .style=${`--line-height: ${this.lineHeight}px`}
        @pointerdown=${() => (this.pointedAt = true)}
        @blur=${() => (this.pointedAt = false)}
        @scroll=${() => this.scrolled()}
        @wheel=${(event: WheelEvent) => this.wheeled(event)}
        @keydown=${(event: KeyboardEvent) => this.pressed(event)}
      >
        <div class="lines">${lines}</div>
        <div .style=${`height: ${this.scrollRange}px`}></div>
      </div>
      <p class="note">${this.lineCount === 0 ? this.placeholder : ""}</p>`;
  }

  protected override updated(): void {
    if (this.lineAtScrollTop() !== this.first) {
      this.scroller.scrollTop = (this.first / this.lastFirst) * this.scrollRange;
      this.ownScrollTop = this.scroller.scrollTop;
    }
    void this.fetchLines();
  }

  private lineAtScrollTop(): number {
    const { scrollTop } = this.scroller;
    // A zoomed page may stop a fraction of a pixel short of the end.
    if (scrollTop >= this.scrollRange - 1) return this.lastFirst;
    return Math.max(0, Math.round((scrollTop / this.scrollRange) * this.lastFirst));
  }

  private moveTo(first: number): void {
    this.first = Math.max(0, Math.min(first, this.lastFirst));
  }

  private scrolled(): void {
    if (this.scroller.scrollTop === this.ownScrollTop) return;
    this.ownScrollTop = this.scroller.scrollTop;
    this.moveTo(this.lineAtScrollTop());
  }

  /** On a scaled scrollbar, the browser's own small moves would skip lines. */
  private wheeled(event: WheelEvent): void {
    const sideways = Math.abs(event.deltaX) > Math.abs(event.deltaY);
    if (this.scrollRange < longestScroll || sideways || event.ctrlKey) return;
    const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    const lines = this.wheelRemainder + event.deltaY / (inPixels ? this.lineHeight : 1);
    this.wheelRemainder = lines % 1;
    this.moveTo(this.first + Math.trunc(lines));
    event.preventDefault();
  }

  private pressed(event: KeyboardEvent): void {
    const moves: Partial<Record<string, number>> = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -this.visible,
      PageDown: this.visible,
      Home: -Infinity,
      End: Infinity,
    };
    const move = moves[event.key];
    // Whoever has only pointed at a line still means the timeline by a clicker's keys.
    if (move === undefined || (this.pointedAt && event.key.startsWith("Page"))) return;
    this.pointedAt = false;
    event.preventDefault();
    if (!event.shiftKey) {
      this.moveTo(this.first + move);
      return;
    }
    const inView = this.markedFirst >= this.first && this.markedFirst < this.first + this.visible;
    this.choose(inView ? this.markedFirst + move : this.first);
  }

  private choose(line: number): void {
    this.following = true;
    emit(this, "choose", Math.max(0, Math.min(line, this.lineCount - 1)));
  }

  /** One request at a time, for whatever is in view when the one before has come back. */
  private async fetchLines(): Promise<void> {
    const { first, runNumber } = this;
    const count = Math.min(this.visible, this.lineCount - first);
    const wanted = [runNumber, first, count].join();
    if (this.reading || wanted === this.asked) return;
    this.asked = wanted;
    this.reading = true;
    // A failure of the worker is reported where the run is; here it only leaves the window empty.
    const text = count > 0 ? await this.read(first, count).catch(() => "") : "";
    this.reading = false;
    if (runNumber === this.runNumber) this.shown = { first, lines: text.split("\n").slice(0, -1) };
    this.requestUpdate();
  }
}
