import { css, html, LitElement, type TemplateResult, unsafeCSS } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import uPlot from "uplot";
import plotStyles from "uplot/dist/uPlot.min.css?inline";
import { common } from "./styles.ts";
import { withCommas } from "../base/numbers.ts";

const wholeSteps = Array.from({ length: 15 }, (_, power) =>
  [1, 2, 5].map((digit) => digit * 10 ** power),
).flat();

export interface Series {
  readonly label: string;
  /** The name of a custom property. */
  readonly colour: string;
  readonly dash: readonly number[];
  readonly values: readonly (number | null)[];
}

/** Counts, on a logarithmic scale unless it is `linear`, with the same numbers as a table. */
@customElement("ql-line-plot")
export class LinePlot extends LitElement {
  static override styles = [
    common,
    unsafeCSS(plotStyles),
    css`
      :host {
        display: flex;
        flex-direction: column;
      }
      .plot {
        flex: 1 0 auto;
        height: var(--plot-height, 15em);
        contain: size;
      }
      summary {
        min-height: 24px;
        color: var(--ql-accent);
        cursor: pointer;
      }
      .numbers {
        overflow: auto;
      }
      table {
        border-collapse: collapse;
        font-size: 0.875em;
        font-variant-numeric: tabular-nums;
      }
      th,
      td {
        padding: 0.15em 0.5em;
        border-bottom: 1px solid var(--ql-line);
        text-align: right;
      }
    `,
  ];

  @property() name = "";
  @property() across = "";
  @property({ attribute: false }) xs: readonly number[] = [];
  @property({ attribute: false }) series: readonly Series[] = [];
  @property({ type: Boolean }) linear = false;
  /** A linear plot goes at least this far across and up. */
  @property({ attribute: false }) reach: readonly [number, number] = [0, 0];
  @state() private listed = false;
  @query(".plot") private area!: HTMLElement;

  private plot: uPlot | undefined;
  private readonly redraw = (): void => this.requestUpdate();
  private readonly resizing = new ResizeObserver(this.redraw);
  /** A canvas does not follow the theme by itself. */
  private readonly scheme = matchMedia("(prefers-color-scheme: dark)");

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizing.observe(this);
    this.scheme.addEventListener("change", this.redraw);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizing.disconnect();
    this.scheme.removeEventListener("change", this.redraw);
    this.plot?.destroy();
    this.plot = undefined;
  }

  protected override render(): TemplateResult {
    return html`<div
        class="plot"
        role="img"
        aria-label="${this.name}. Its numbers follow as a table."
      ></div>
      <details
        @toggle=${({ target }: { target: HTMLDetailsElement }) => (this.listed = target.open)}
      >
        <summary class="note">The numbers</summary>
        <div class="numbers" role="group" aria-label=${this.name} tabindex="0">
          <table>
            <tr>
              <th scope="col">${this.across}</th>
              ${this.series.map(({ label }) => html`<th scope="col">${label}</th>`)}
            </tr>
            ${(this.listed ? this.xs : []).map(
              (x, index) =>
                html`<tr>
                  <th scope="row">${x}</th>
                  ${this.series.map(({ values }) => html`<td>${typeof values[index] === "number" ? withCommas(values[index]) : "–"}</td>`)}
                </tr>`,
            )}
          </table>
        </div>
      </details>`;
  }

  protected override updated(): void {
    this.plot?.destroy();
    this.plot = undefined;
    if (!this.isConnected || this.area.clientWidth === 0 || this.series.length === 0) return;
    const style = getComputedStyle(this);
    const colour = (name: string): string => style.getPropertyValue(name);
    const type = parseFloat(style.fontSize) * 0.9;
    const font = `${Math.round(type)}px ${style.fontFamily}`;
    const line = { stroke: colour("--ql-line"), width: 1 };
    const axis = {
      stroke: colour("--ql-muted"),
      font,
      labelFont: font,
      grid: line,
      ticks: { show: false },
    };
    const isPower = (value: number): boolean =>
      this.linear ? Number.isInteger(value) : /^10*$/.test(String(value));
    const powers = (_: uPlot, values: number[]): (number | null)[] =>
      values.map((value) => (isPower(value) ? value : null));
    this.plot = new uPlot(
      {
        width: this.area.clientWidth,
        height: this.area.clientHeight,
        legend: { show: false },
        cursor: { show: false },
        scales: {
          x: {
            time: false,
            range: (_, least, most) => [
              least,
              Math.max(most, this.reach[0], least + (this.linear ? 5 : 1)),
            ],
          },
          y: this.linear
            ? { range: (_, __, most) => [0, Math.max(1, most, this.reach[1]) * 1.05] }
            : { distr: 3 },
        },
        axes: [
          {
            ...axis,
            label: this.across,
            incrs: wholeSteps,
            space: (this.linear ? 5 : 2) * type,
            size: 2 * type,
            labelSize: 1.4 * type,
          },
          {
            ...axis,
            size: 3.6 * type,
            ...(this.linear && { incrs: wholeSteps }),
            filter: powers,
            grid: { ...line, filter: powers },
            values: (_, values: (number | null)[]) =>
              values.map((value) => value?.toLocaleString("en", { notation: "compact" }) ?? ""),
          },
        ],
        series: [
          {},
          ...this.series.map((one) => ({
            stroke: colour(one.colour),
            width: 2,
            dash: one.dash.map((length) => length * devicePixelRatio),
            points: { show: this.xs.length <= 60, size: 5, fill: colour(one.colour) },
          })),
        ],
      },
      [[...this.xs], ...this.series.map(({ values }) => [...values])],
      this.area,
    );
  }
}
