import type { ReactiveController, ReactiveElement } from "lit";

/** An element's size in pixels. The element is drawn again when it changes. */
export class Size implements ReactiveController {
  width = 0;
  height = 0;
  /** The size of its type. */
  em = 15;
  // Drawing at once could change the size again, which browsers report as an error.
  private readonly observer = new ResizeObserver(() => requestAnimationFrame(() => this.measure()));

  constructor(
    private readonly host: ReactiveElement,
    private readonly measured: () => Element = () => host,
  ) {
    host.addController(this);
  }

  /** That of small print, below which no text is drawn. */
  get smallType(): number {
    return this.em * 0.875;
  }

  isNarrowerThan(ems: number): boolean {
    return this.width > 0 && this.width < ems * this.em;
  }

  hostConnected(): void {
    this.observer.observe(this.host);
  }

  hostDisconnected(): void {
    this.observer.disconnect();
  }

  hostUpdate(): void {
    if (this.width === 0) this.measure();
  }

  hostUpdated(): void {
    if (this.height === 0) this.measure();
  }

  private measure(): void {
    const { clientWidth: width, clientHeight: height } = this.host;
    const em = parseFloat(getComputedStyle(this.measured()).fontSize) || this.em;
    if (width === this.width && height === this.height && em === this.em) return;
    Object.assign(this, { width, height, em });
    this.host.requestUpdate();
  }
}
