import type { Transform } from "./zoomable.ts";

const arrows: Partial<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const zoomStep = 1.4;

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}

/** Zoom and pan on a surface, by gesture, key or call. */
export class Viewport {
  transform: Transform = { x: 0, y: 0, k: 1 };
  /** Its reader has moved it. */
  steered = false;
  private tellGestures: ((transform: Transform) => void) | undefined;

  constructor(
    readonly surface: HTMLElement | SVGElement,
    private readonly scales: [least: number, most: number],
    private readonly draw: (transform: Transform) => void,
  ) {
    const listen = async (): Promise<void> => {
      const { listenForGestures } = await import("./zoomable.ts");
      this.tellGestures ??= listenForGestures(surface, scales, (transform) =>
        this.steerTo(transform),
      );
      this.tellGestures(this.transform);
    };
    // If they cannot be loaded, the buttons and the keys still work.
    surface.addEventListener("pointerenter", () => void listen().catch(() => undefined));
    surface.addEventListener("click", () => surface.focus({ preventScroll: true }));
  }

  moveTo(transform: Transform): void {
    this.transform = transform;
    this.tellGestures?.(transform);
    this.draw(transform);
  }

  /** Around a point of the drawing, or else the middle of the surface. */
  zoomBy(factor: number, around?: { x: number; y: number }): void {
    const { x, y, k } = this.transform;
    const { clientWidth, clientHeight } = this.surface;
    const fixed = around ?? { x: (clientWidth / 2 - x) / k, y: (clientHeight / 2 - y) / k };
    const next = clamp(k * factor, ...this.scales);
    this.steerTo({ x: x + fixed.x * (k - next), y: y + fixed.y * (k - next), k: next });
  }

  /** Plus and minus zoom, and Shift with an arrow pans. Returns whether it was one of those. */
  press(event: KeyboardEvent, around?: { x: number; y: number }): boolean {
    const factor = { "+": zoomStep, "=": zoomStep, "-": 1 / zoomStep }[event.key];
    const arrow = event.shiftKey ? arrows[event.key] : undefined;
    const { x, y, k } = this.transform;
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    if (factor) this.zoomBy(factor, around);
    else if (arrow) this.steerTo({ x: x - 60 * arrow[0], y: y - 60 * arrow[1], k });
    else return false;
    event.preventDefault();
    return true;
  }

  private steerTo(transform: Transform): void {
    this.steered = true;
    this.moveTo(transform);
  }
}
