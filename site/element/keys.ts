import { RunSession } from "../session/run-session.ts";
import type { Session } from "../session/session.ts";
import type { Presenter } from "./presenter.ts";

/** A presenter's clicker sends the one pair or the other. */
const steps: Partial<Record<string, number>> = {
  ArrowRight: 1,
  ArrowLeft: -1,
  PageDown: 1,
  PageUp: -1,
};

/** Whether the field that has the focus has a use of its own for this key. */
function isTaken(event: KeyboardEvent): boolean {
  const [field] = event.composedPath();
  if (!(field instanceof HTMLElement) || event.key === "Escape") return false;
  if (field.isContentEditable || field.matches("textarea")) return true;
  if (event.key === " ") return field.matches("button, input, select");
  // A clicker must not change a setting, or leap along the timeline, just as that has the focus.
  if (steps[event.key]) return field.matches("input[type=text]") && event.key.startsWith("Arrow");
  return field.matches("input[type=text], select");
}

function actionFor(key: string, session: RunSession, presenter: Presenter): (() => unknown) | null {
  const { player } = session;
  const step = steps[key];
  if (step) return () => session.stepBy(step);
  if (key === "Escape" && player.place.selected !== null)
    return () => session.choose({ key: null });
  if (key.toLowerCase() === "p" || (key === "Escape" && presenter.isOn))
    return () => presenter.toggle();
  // Elsewhere these scroll the page.
  if (!presenter.isOn) return null;
  if (key === " ") return () => (player.motion === "still" ? session.play() : player.pause());
  if (key === "Home") return () => session.goTo(0);
  return key === "End" && player.stage !== "over" ? () => session.run() : null;
}

/** The keys that work anywhere in a view. Returns whether this was one. */
export function pressKey(
  event: KeyboardEvent,
  session: Session | undefined,
  presenter: Presenter,
): boolean {
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!(session instanceof RunSession) || modified || event.defaultPrevented) return false;
  const action = isTaken(event) ? null : actionFor(event.key, session as RunSession, presenter);
  if (!action) return false;
  event.preventDefault();
  action();
  return true;
}
