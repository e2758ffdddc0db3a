import type { ReactiveController, ReactiveElement } from "lit";
import { isOn } from "../base/setting-texts.ts";

/**
 * The attribute `present` lays a view out for the back row. A browser gives the whole screen only
 * for a click or a key, so only the button and the key ask for that too.
 */
export class Presenter implements ReactiveController {
  private hasScreen = false;

  private readonly screenChanged = (): void => {
    const had = this.hasScreen;
    this.hasScreen = this.element.matches(":fullscreen");
    // The browser keeps Escape to itself while it gives the whole screen.
    if (had && !this.hasScreen) this.element.removeAttribute("present");
  };

  constructor(private readonly element: ReactiveElement) {
    element.addController(this);
  }

  get isOn(): boolean {
    return isOn(this.element.getAttribute("present") ?? undefined, "present");
  }

  toggle(): void {
    // A phone's browser may have no such method, and a frame may refuse. The layout still changes.
    const element: Partial<Element> = this.element;
    // What has the focus is about to go, and a clicker's keys must still be heard.
    this.element.shadowRoot?.querySelector<HTMLElement>(".frame")?.focus({ preventScroll: true });
    if (this.isOn) {
      this.element.removeAttribute("present");
      if (this.hasScreen) void document.exitFullscreen();
    } else {
      this.element.setAttribute("present", "");
      element.requestFullscreen?.().catch(() => undefined);
    }
  }

  hostConnected(): void {
    this.element.addEventListener("fullscreenchange", this.screenChanged);
  }

  hostDisconnected(): void {
    this.element.removeEventListener("fullscreenchange", this.screenChanged);
    this.hasScreen = false;
  }
}
