import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Arc, SolveScene } from "../../../wasm/src/solve.ts";
import { counted, withCommas } from "../../base/numbers.ts";
import { Size } from "../../panels/size.ts";
import { common } from "../../panels/styles.ts";
import { emit, wayOf } from "../../panels/tools.ts";

/** In ems. */
const sizes = { name: 6.6, arc: 3.5, longArc: 4.7, gap: 0.25 };

/** AC-3's queue, the next arc first, after the one that has just been revised. Emits "pick". */
@customElement("ql-arc-queue")
export class ArcQueue extends LitElement {
  static override styles = [
    common,
    css`
      :host {
        display: flex;
        flex: none;
        gap: ${sizes.gap}em;
        align-items: center;
        font-variant-numeric: tabular-nums;
        white-space: nowrap;
      }
      .name {
        flex: none;
        width: ${sizes.name}em;
        line-height: 1.15;
      }
      .name span {
        display: block;
      }
      .pipe {
        display: flex;
        flex: 1;
        gap: ${sizes.gap}em;
        align-items: center;
        min-width: 0;
        height: 2.5em;
        border: solid var(--ql-control-line);
        border-width: 2px 0;
      }
      .arc {
        display: inline-flex;
        flex: none;
        align-items: center;
        justify-content: center;
        width: var(--arc);
        min-height: 1.8em;
        padding: 0;
        border: 0;
        border-radius: 0.35em;
        background: var(--ql-waiting);
        /* What waits is light in every theme. */
        color: #1d2130;
        font-weight: 550;
      }
      button.arc:hover {
        background: var(--ql-waiting);
        box-shadow: 0 0 0 2px var(--ql-accent);
      }
      .revised {
        background: var(--ql-path);
        color: var(--ql-surface);
      }
      .revised:empty {
        visibility: hidden;
      }
    `,
  ];

  @property({ attribute: false }) scene: SolveScene | undefined;
  @property({ attribute: false }) n = 8;
  @property({ type: Boolean }) pickable = false;

  private readonly size = new Size(this);

  protected override render(): TemplateResult {
    const { queue = [], queueLength = 0, revised, base = 0 } = this.scene ?? {};
    const width = this.n + base > 10 ? sizes.longArc : sizes.arc;
    const slots =
      Math.floor((this.size.width / this.size.em - sizes.name) / (width + sizes.gap)) - 1;
    const shown = queue.slice(0, Math.max(1, queueLength > slots ? slots - 1 : slots));
    const named = ([from, to]: Arc): string => `${from + base}→${to + base}`;
    const waiting = (arc: Arc, place: number): TemplateResult =>
      this.pickable
        ? html`<button
            class="arc"
            tabindex=${place === 0 ? 0 : -1}
            @click=${() => emit(this, "pick", arc)}
          >
            ${named(arc)}
          </button>`
        : html`<span class="arc">${named(arc)}</span>`;
    const style = `--arc: ${width}em`;
    return html`<p class="name">
        <b>Arc queue</b><span class="note">of ${withCommas(queueLength)}</span>
      </p>
      <span
        class="arc revised"
        title="Just revised"
        .style=${style}
        .textContent=${revised ? named(revised) : ""}
      ></span>
      <div
        class="pipe"
        role="group"
        aria-label="Queue of ${counted(queueLength, "arc")}, the next one first"
        .style=${style}
        @keydown=${(event: KeyboardEvent) => this.pressed(event)}
      >
        ${shown.map(waiting)}
        ${queueLength > shown.length ? html`<span class="note">+${withCommas(queueLength - shown.length)}</span>` : nothing}
      </div>`;
  }

  private pressed(event: KeyboardEvent): void {
    const way = wayOf(event);
    if (!way) return;
    event.preventDefault();
    const buttons = [...this.renderRoot.querySelectorAll("button")];
    const place = buttons.findIndex((one) => one === event.target);
    buttons[place + (way === "up" || way === "left" ? -1 : 1)]?.focus();
  }
}
