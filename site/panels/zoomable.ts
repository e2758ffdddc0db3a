// The gestures are loaded when a pointer first comes near, as they weigh a tenth of the first load.
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";

/** A point p is drawn at k p + (x, y). */
export interface Transform {
  readonly x: number;
  readonly y: number;
  readonly k: number;
}

/** Wheel, drag and pinch. Returns a function that tells it of a transform from elsewhere. */
export function listenForGestures(
  surface: HTMLElement | SVGElement,
  scales: [least: number, most: number],
  moved: (transform: Transform) => void,
): (transform: Transform) => void {
  const behaviour = zoom<Element, unknown>()
    .scaleExtent(scales)
    .clickDistance(4)
    .extent(() => [
      [0, 0],
      [surface.clientWidth, surface.clientHeight],
    ])
    .filter((event: MouseEvent | TouchEvent) => {
      // Whoever only passes by is scrolling the page.
      const passes = !surface.matches(":focus") && !event.ctrlKey;
      if ("touches" in event) return !passes || event.touches.length > 1;
      return event.type === "wheel" ? !passes : event.type !== "dblclick" && event.button === 0;
    })
    .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<Element, unknown>) => {
      if (sourceEvent) moved(transform);
    });
  const selection = select<Element, unknown>(surface).call(behaviour);
  return ({ x, y, k }) => selection.property("__zoom", zoomIdentity.translate(x, y).scale(k));
}
