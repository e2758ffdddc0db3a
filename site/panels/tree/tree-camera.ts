import { select, type Selection } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import type { Layout, Placed, Point } from "./tree-layout.ts";

/** In units of the page's own type size. Below these, labels cannot be read. */
const leastScales = { board: 0.6, id: 0.8, goals: 1 };
const mostScale = 1.7;

function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}

/** Zoom and pan. It frames the tree by itself until its reader takes over. */
export class Camera {
  private readonly surface: Selection<SVGSVGElement, unknown, null, undefined>;
  private readonly behaviour = zoom<SVGSVGElement, unknown>();
  private steered = false;
  private fitted = false;

  constructor(
    private readonly view: SVGSVGElement,
    content: SVGGElement,
  ) {
    this.behaviour
      .scaleExtent([0.02, 8])
      .duration(0)
      .clickDistance(4)
      .extent(() => [
        [0, 0],
        [view.clientWidth, view.clientHeight],
      ])
      .filter((event: MouseEvent | TouchEvent) => {
        // Whoever only passes by is scrolling the page.
        const passes = !view.matches(":focus") && !event.ctrlKey;
        if ("touches" in event) return !passes || event.touches.length > 1;
        return event.type === "wheel" ? !passes : event.type !== "dblclick" && event.button === 0;
      })
      .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) => {
        if (sourceEvent) this.steered = true;
        content.setAttribute("transform", transform.toString());
      });
    this.surface = select(view).call(this.behaviour);
    // The library keeps the focus from following a press.
    view.addEventListener("click", () => view.focus({ preventScroll: true }));
  }

  zoomBy(factor: number, around: Point | undefined): void {
    this.steered = true;
    const centre = around && zoomTransform(this.view).apply([around.x, around.y]);
    this.behaviour.scaleBy(this.surface, factor, centre);
  }

  panBy(x: number, y: number): void {
    this.steered = true;
    const { k } = zoomTransform(this.view);
    this.behaviour.translateBy(this.surface, x / k, y / k);
  }

  /** Shows the whole tree, however small that makes it. */
  fit(layout: Layout): void {
    this.frame(layout, undefined, 0);
    this.steered = false;
    this.fitted = true;
  }

  release(): void {
    this.steered = this.fitted = false;
  }

  /** Keeps `focus` in view. `before` is where that node was in the layout before this one. */
  follow(layout: Layout, focus: Placed | undefined, before: Point | undefined): void {
    const least = leastScales[layout.look];
    if (!this.steered) {
      this.frame(layout, focus, this.fitted ? 0 : least);
      return;
    }
    if (!focus) return;
    const { k, x, y } = zoomTransform(this.view);
    const keep = (offset: number, from: number, to: number, room: number): number =>
      clamp(offset + from * k, Math.min(50, room / 2), Math.max(room - 50, room / 2)) - to * k;
    this.moveTo(
      keep(x, (before ?? focus).x, focus.x, this.view.clientWidth),
      keep(y, (before ?? focus).y, focus.y, this.view.clientHeight),
      k,
    );
  }

  private frame({ box }: Layout, focus: Point | undefined, least: number): void {
    const { clientWidth: width, clientHeight: height } = this.view;
    if (width === 0) return;
    const type = parseFloat(getComputedStyle(this.view).fontSize) / 15;
    const k = clamp(
      Math.min(width / box.width, height / box.height),
      least * type,
      mostScale * type,
    );
    const place = (start: number, size: number, room: number, centre: number): number =>
      size * k <= room
        ? (room - size * k) / 2 - start * k
        : clamp(room / 2 - centre * k, room - (start + size) * k, -start * k);
    // A tree that has room to grow hangs from the top.
    const y = Math.min(place(box.y, box.height, height, focus?.y ?? 0), -box.y * k);
    this.moveTo(place(box.x, box.width, width, focus?.x ?? 0), y, k);
  }

  private moveTo(x: number, y: number, k: number): void {
    this.behaviour.transform(this.surface, zoomIdentity.translate(x, y).scale(k));
  }
}
