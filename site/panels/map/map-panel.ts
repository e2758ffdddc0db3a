import { css, html, LitElement, nothing, type PropertyValues, svg, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import type { NodeKind } from "../../../wasm/src/inspector.ts";
import {
  type MapNode,
  type MapPoint,
  type MapView,
  type TreeMap,
  wholeTree,
  type Zoom,
} from "../../../wasm/src/tree-map.ts";
import type { Way } from "../../base/motion.ts";
import { withCommas } from "../../base/numbers.ts";
import { shapeStyles } from "../board-shapes.ts";
import { kindStyles } from "../node-kinds.ts";
import type { Drawing } from "../picture.ts";
import { Reader } from "../reader.ts";
import { Size } from "../size.ts";
import { common } from "../styles.ts";
import { button, emit, wayOf } from "../tools.ts";
import { bands, boards, type Canvas, depthLabels, limitLine, mapStyles } from "./map-shapes.ts";

export type PickEvent = CustomEvent<{ view: MapView; at: MapPoint }>;
export type WalkEvent = CustomEvent<{ view: MapView; way: Way }>;
/** Without a point it is about the selected node, or else the current one. */
export type ZoomEvent = CustomEvent<{ view: MapView; way: Zoom | "whole"; at?: MapPoint }>;

/** What a map does not tell of the two nodes that it marks. */
export interface Landmarks {
  readonly currentKind: NodeKind;
  readonly selectedDepth?: number;
}

const keys = "Shift with an arrow selects a node. Plus and minus zoom.";

/** One turn of a wheel sends many events. */
const wheelRestMs = 300;

function showsCurrent({ depth, path, currentDepth }: TreeMap): boolean {
  return path.length > 0 && currentDepth === depth + path.length - 1;
}

/** A whole tree: little boards if all have room, or else bands. Emits "pick", "walk", "zoom" and "enter". */
@customElement("ql-tree-map")
export class MapPanel extends LitElement implements Drawing {
  static override styles = [
    common,
    shapeStyles,
    kindStyles,
    mapStyles,
    css`
      :host {
        position: relative;
      }
      /* What has not been reached would show the way. */
      :host([blind]) :is(.unreached, .unreached-goal) {
        visibility: hidden;
      }
      .view {
        position: absolute;
        width: 100%;
        height: 100%;
        border-radius: 0.2em;
        outline-offset: 1px;
        font-size: 0.875em;
        cursor: pointer;
        user-select: none;
      }
      .view:not(:focus-visible) {
        outline: none;
      }
      .view:not(:focus-visible) ~ .keys {
        display: none;
      }
      .buttons,
      .aside {
        position: absolute;
        top: 4px;
        right: 5px;
      }
      .buttons button {
        min-width: 26px;
        min-height: 26px;
        padding: 0 0.3em;
        line-height: 1;
      }
      .aside {
        top: auto;
        bottom: 0.5em;
        padding: 0.1em 0.5em;
        border-radius: 0.3em;
        background: var(--ql-surface);
      }
      .sample {
        inset: 4px auto auto;
        pointer-events: none;
      }
      .elsewhere button {
        font-size: 1em;
      }
      .view:focus-visible ~ .elsewhere {
        bottom: 2.2em;
      }
    `,
  ];

  @property({ attribute: false }) read!: (view: MapView) => Promise<TreeMap>;
  /** The map is read again whenever this changes. */
  @property({ attribute: false }) version: object | undefined;
  @property({ attribute: false }) window = wholeTree;
  @property({ attribute: false }) n = 8;
  @property({ attribute: false }) landmarks: Landmarks | undefined;
  /** Until it is zoomed, its bands have only their colours, to be taken in at a glance. */
  @property({ type: Boolean }) plain = false;
  @property() label = "Search tree";
  /** For a visitor who has met no term yet: only these nodes, and no ids. */
  @property({ attribute: false }) only: ((node: MapNode) => boolean) | undefined;

  @state() private shown: { map: TreeMap; view: MapView; n: number; marks?: Landmarks } | undefined;
  @query(".view") private surface!: SVGSVGElement;

  private readonly size = new Size(this);
  private readonly reader = new Reader(this);
  private wheeledAt = -Infinity;

  drawing(): ReturnType<Drawing["drawing"]> {
    const { width, height } = this.size;
    return this.shown ? { root: this.surface, box: { x: 0, y: 0, width, height }, scale: 1 } : null;
  }

  /** The room for the depths. */
  private get gutter(): number {
    const digits = String(this.window.top.length + this.n).length;
    return this.only ? 0 : Math.round((0.65 * digits + 0.7) * this.size.smallType);
  }

  private get canvas(): Canvas | undefined {
    if (!this.shown || !this.version) return undefined;
    const { map, view, n } = this.shown;
    const { height, smallType: type } = this.size;
    return {
      map,
      n,
      width: view.pixels,
      levelHeight: Math.min(height / map.levels, 10 * type),
      type,
      isPlain: this.plain && map.depth === 0,
    };
  }

  protected override render(): TemplateResult {
    const { canvas } = this;
    const asBoards = canvas?.map.allHaveRoom && canvas.levelHeight > 3.2 * canvas.type;
    return html`<svg
        class="view"
        role=${this.only ? "img" : "application"}
        tabindex=${this.only ? nothing : 0}
        aria-label=${this.label}
        aria-description=${this.only ? nothing : keys}
        aria-busy=${!canvas}
        @click=${(event: MouseEvent) => this.tell("pick", { at: this.pointOf(event) })}
        @dblclick=${(event: MouseEvent) => this.tell("zoom", { way: "in", at: this.pointOf(event) })}
        @wheel=${{ handleEvent: (event: WheelEvent) => this.wheeled(event), passive: false }}
        @keydown=${(event: KeyboardEvent) => this.pressed(event)}
      >
        ${canvas && this.picture(canvas, asBoards ?? false)}
      </svg>
      ${this.only ? nothing : this.zoomButtons(asBoards ?? true)} ${this.sample()}
      ${this.elsewhere()}
      <p class="keys aside note" aria-hidden="true">${keys}</p>`;
  }

  protected override updated(changes: PropertyValues): void {
    const before = (changes.get("shown") as typeof this.shown)?.view.window;
    if (before && this.shown && before !== this.shown.view.window) this.glide(before);
    const { version, window, n, landmarks: marks, size } = this;
    const pixels = size.width - this.gutter;
    if (!version || pixels < 1) return;
    const view = { window, pixels, boardPixels: Math.round(this.only ? 1 : 2.4 * size.em) };
    void this.reader.keepUp([version, window, pixels], async () => {
      const map = await this.read(view);
      this.shown = { map, view, n, marks };
    });
  }

  private picture(canvas: Canvas, asBoards: boolean): unknown {
    const { map } = canvas;
    const { currentKind, selectedDepth } = this.shown?.marks ?? {};
    const chosen = map.selection[(selectedDepth ?? -1) - map.depth];
    const { gutter, only } = this;
    return svg`${only ? nothing : depthLabels(canvas, (gutter - 4) / 2)}
      <g transform="translate(${gutter} 0)"><g class="picture">
        ${
          asBoards || only
            ? boards(canvas, only ?? (() => true), !only, chosen)
            : bands(canvas, showsCurrent(map) ? currentKind : undefined, chosen)
        }
        ${limitLine(canvas)}
      </g></g>`;
  }

  private zoomButtons(asBoards: boolean): TemplateResult {
    const { top, count } = this.window;
    const isZoomed = top.length > 0 || count > 0;
    const zoom = (label: string, way: Zoom, icon: "plus" | "minus"): TemplateResult =>
      button(label, () => this.zoomByButton(way), {
        icon,
        iconOnly: isZoomed || this.plain,
        classes: "small",
        hint: label,
        enabled: way === "out" || !asBoards,
      });
    return html`<div class="buttons">
      ${top.length > 1 ? button("Whole tree", () => this.zoomByButton("whole"), { classes: "small" }) : nothing}
      ${isZoomed ? zoom("Zoom out", "out", "minus") : nothing}
      ${isZoomed || !asBoards ? zoom("Zoom in", "in", "plus") : nothing}
    </div>`;
  }

  private sample(): unknown {
    if (!this.shown?.map.isSample || this.plain || this.size.isNarrowerThan(40)) return nothing;
    return html`<p class="sample aside note" .style=${`left: ${this.gutter + 5}px`}>
      A sample: one node for each pixel
    </p>`;
  }

  /** Where the current node is, if that is not in the picture. */
  private elsewhere(): unknown {
    const { map, marks } = this.shown ?? {};
    if (!map || !marks || !this.version) return nothing;
    const { currentDepth: depth } = map;
    if (depth === null || showsCurrent(map)) return nothing;
    const isBelow = map.path.length === map.levels;
    const canShow = marks.selectedDepth === undefined;
    return html`<p class="elsewhere aside note">
      ${isBelow ? `The path goes on to depth ${withCommas(depth)}.` : "The current node is outside this view."}
      ${canShow ? button("Show it", () => this.zoomByButton("reveal"), { classes: "small" }) : nothing}
    </p>`;
  }

  /** The button may be about to go, and the focus must not go with it. */
  private zoomByButton(way: Zoom | "whole"): void {
    if (way !== "in") this.surface.focus({ preventScroll: true });
    this.tell("zoom", { way });
  }

  private glide({ top, count }: MapView["window"]): void {
    const { map, view } = this.shown ?? {};
    if (!map || !view || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const nearer = view.window.top.length - top.length || view.window.count - count;
    const { left = 0, right = view.pixels } = map.selection.at(-1) ?? map.path.at(-1) ?? {};
    const transformOrigin = `${(left + right) / 2}px 0`;
    this.renderRoot.querySelector(".picture")?.animate(
      [
        { transformOrigin, transform: `scaleX(${nearer > 0 ? 0.4 : 2.5})`, opacity: 0.3 },
        { transformOrigin, transform: "none" },
      ],
      { duration: 180, easing: "ease-out" },
    );
  }

  private pointOf({ clientX, clientY }: MouseEvent): MapPoint {
    // A slide may be scaled.
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      this.surface.getScreenCTM()?.inverse(),
    );
    const level = Math.floor(y / (this.canvas?.levelHeight ?? 1));
    return { level: Math.max(0, level), x: x - this.gutter };
  }

  private tell(type: "pick" | "walk" | "zoom", detail: object): void {
    if (this.shown) emit(this, type, { view: this.shown.view, ...detail });
  }

  private wheeled(event: WheelEvent): void {
    // Whoever only passes by is scrolling the page. A pinch on a touchpad comes with Ctrl.
    if (this.only || event.deltaY === 0 || !(event.ctrlKey || this.surface.matches(":focus")))
      return;
    event.preventDefault();
    if (event.timeStamp - this.wheeledAt < wheelRestMs) return;
    this.wheeledAt = event.timeStamp;
    this.tell("zoom", { way: event.deltaY < 0 ? "in" : "out", at: this.pointOf(event) });
  }

  private pressed(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const zoom = ({ "+": "in", "=": "in", "-": "out" } as Partial<Record<string, Zoom>>)[event.key];
    const way = wayOf(event);
    if (zoom) this.tell("zoom", { way: zoom });
    else if (event.key === "Enter") emit(this, "enter");
    else if (way) this.tell("walk", { way });
    else return;
    event.preventDefault();
  }
}
