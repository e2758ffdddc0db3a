import type { ReactiveController, ReactiveElement } from "lit";

/** Whether an element can be seen: it may be scrolled away, or on a slide that is not shown. */
export class Visibility implements ReactiveController {
  connected = false;
  private inViewport = true;
  private readonly observer = new IntersectionObserver((entries) => {
    this.inViewport = entries.at(-1)?.isIntersecting ?? true;
  });

  constructor(private readonly element: ReactiveElement) {
    element.addController(this);
  }

  get hidden(): boolean {
    // Safari has had this only since 17.4.
    const element: Partial<Element> = this.element;
    const painted = element.checkVisibility?.({ checkOpacity: true, checkVisibilityCSS: true });
    return !this.inViewport || painted === false;
  }

  hostConnected(): void {
    this.connected = true;
    this.observer.observe(this.element);
  }

  hostDisconnected(): void {
    this.connected = false;
    this.observer.disconnect();
  }
}
