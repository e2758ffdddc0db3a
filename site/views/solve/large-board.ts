import { css, html, LitElement, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { Reader } from "../../panels/reader.ts";
import { common } from "../../panels/styles.ts";
import { button } from "../../panels/tools.ts";
import { clamp, Viewport, zoomStep } from "../../panels/viewport.ts";
import { sleep } from "../../platform/sleep.ts";
import { withCommas } from "../../base/numbers.ts";

/** A board too large for squares, as a plot with a dot for each queen. */
@customElement("ql-large-board")
export class LargeBoard extends LitElement {
  static override styles = [
    common,
    css`
      :host {
        display: grid;
        gap: 0.35em;
      }
      canvas {
        width: 100%;
        aspect-ratio: 1;
        background: var(--ql-light-square);
        color: var(--ql-queen);
        cursor: grab;
      }
      canvas:focus {
        touch-action: none;
      }
      .heading {
        flex-wrap: nowrap;
      }
    `,
  ];

  @property({ attribute: false }) read!: () => Promise<Int32Array>;
  /** The rows are read again whenever this changes. */
  @property({ attribute: false }) version: object | undefined;
  @property({ attribute: false }) n = 0;
  @state() private range = "";
  @query("canvas") private canvas!: HTMLCanvasElement;

  private rows: Int32Array = new Int32Array();
  private viewport: Viewport | undefined;
  private readonly reader = new Reader(this);
  private frame = 0;

  protected override render(): TemplateResult {
    const zoom = (label: string, icon: "plus" | "minus", factor: number): TemplateResult =>
      button(label, () => this.viewport?.zoomBy(factor), {
        icon,
        iconOnly: true,
        classes: "small",
        hint: label,
      });
    return html`<canvas
        role="img"
        tabindex="0"
        aria-label="A plot of the queens on a board of ${withCommas(this.n)}. Plus and minus zoom, and Shift with an arrow pans."
        @keydown=${(event: KeyboardEvent) => this.viewport?.press(event)}
      ></canvas>
      <div class="heading">
        <p class="note grows">${this.range}</p>
        ${zoom("Zoom out", "minus", zoomStep ** -4)} ${zoom("Zoom in", "plus", zoomStep ** 4)}
        ${button("Fit", () => this.viewport?.moveTo({ x: 0, y: 0, k: 1 }), { classes: "small" })}
      </div>`;
  }

  protected override updated(changes: PropertyValues<this>): void {
    this.viewport ??= new Viewport(this.canvas, [1, 200_000], () => this.drawSoon());
    if (changes.has("n")) this.viewport.moveTo({ x: 0, y: 0, k: 1 });
    void this.reader.keepUp([this.version], async () => {
      this.rows = await this.read();
      this.drawSoon();
      // Drawing many queens takes a while too.
      await sleep(this.n / 12_000);
    });
  }

  private drawSoon(): void {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.draw());
  }

  private draw(): void {
    const { canvas, rows, viewport, n } = this;
    const context = canvas.getContext("2d");
    const side = canvas.clientWidth;
    if (!context || !viewport || side === 0 || rows.length !== n) return;
    const { x, y, k } = viewport.transform;
    const inside = {
      x: clamp(x, side * (1 - k), 0),
      y: clamp(y, side * (1 - k), 0),
      k: Math.min(k, n / 4),
    };
    if (inside.x !== x || inside.y !== y || inside.k !== k) {
      viewport.moveTo(inside);
      return;
    }
    const pixels = (canvas.width = canvas.height = Math.round(side * devicePixelRatio));
    const span = n / k;
    const left = (-x / side) * span;
    const top = n + (y / side) * span;
    const cell = pixels / span;
    const dots: number[] = [];
    for (let column = Math.floor(left); column < Math.min(left + span, n); column++) {
      const row = rows[column] ?? -1;
      if (row >= 0 && row < top && row + 1 > top - span)
        dots.push((column + 0.5 - left) * cell, (top - row - 0.5) * cell);
    }
    if (dots.length > 20_000) this.shade(context, dots, pixels);
    else this.dot(context, dots, Math.max(0.4 * cell, 1.3 * devicePixelRatio));
    const between = (low: number): string =>
      `${withCommas(Math.max(0, Math.floor(low)))} to ${withCommas(Math.min(n, Math.ceil(low + span)) - 1)}`;
    this.range = `Columns ${between(left)}, rows ${between(top - span)}: ${withCommas(dots.length / 2)} queens`;
  }

  private dot(context: CanvasRenderingContext2D, dots: readonly number[], radius: number): void {
    context.fillStyle = getComputedStyle(this.canvas).color;
    for (let index = 0; index < dots.length; index += 2) {
      const [x = 0, y = 0] = dots.slice(index, index + 2);
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.fill();
    }
  }

  /** With more queens than could be told apart, a pixel is the darker the more it holds. */
  private shade(context: CanvasRenderingContext2D, dots: readonly number[], pixels: number): void {
    const image = context.createImageData(pixels, pixels);
    const weight = Math.min(255, (200 * pixels ** 2) / dots.length);
    for (let index = 0; index < dots.length; index += 2) {
      const alpha =
        4 * (Math.floor(dots[index + 1] ?? 0) * pixels + Math.floor(dots[index] ?? 0)) + 3;
      image.data[alpha] = (image.data[alpha] ?? 0) + weight;
    }
    context.putImageData(image, 0, 0);
    context.globalCompositeOperation = "source-in";
    context.fillStyle = getComputedStyle(this.canvas).color;
    context.fillRect(0, 0, pixels, pixels);
  }
}
