import { clamp, Viewport } from "../../panels/viewport.ts";
import type { Layout, Placed, Point } from "./sld-layout.ts";

/** In units of the page's own type size. Below the first, labels would be too small. */
const leastScale = 1;
const mostScale = 1.3;

/** It frames the tree by itself until its reader takes over. */
export class Camera extends Viewport {
  private fitted = false;

  constructor(view: SVGSVGElement, content: SVGGElement) {
    super(view, [0.02, 8], ({ x, y, k }) =>
      content.setAttribute("transform", `translate(${x} ${y}) scale(${k})`),
    );
  }

  /** The width in view, in the layout's units, while the labels have their least size. */
  get room(): number {
    return this.surface.clientWidth / (leastScale * this.type);
  }

  private get type(): number {
    return parseFloat(getComputedStyle(this.surface).fontSize) / 15;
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
    if (!this.steered) this.frame(layout, focus, this.fitted ? 0 : leastScale);
    if (!this.steered || !focus) return;
    const { k, x, y } = this.transform;
    const keep = (offset: number, from: number, to: number, room: number): number =>
      clamp(offset + from * k, Math.min(50, room / 2), Math.max(room - 50, room / 2)) - to * k;
    this.moveTo({
      x: keep(x, (before ?? focus).x, focus.x, this.surface.clientWidth),
      y: keep(y, (before ?? focus).y, focus.y, this.surface.clientHeight),
      k,
    });
  }

  private frame({ box }: Layout, focus: Point | undefined, least: number): void {
    const { clientWidth: width, clientHeight: height } = this.surface;
    if (width === 0) return;
    const { type } = this;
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
    this.moveTo({ x: place(box.x, box.width, width, focus?.x ?? 0), y, k });
  }
}
