import { css, html, LitElement, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { speedSetting } from "../state/display-settings.ts";
import type { Motion } from "../state/player.ts";
import { options } from "./settings-form.ts";
import { common } from "./styles.ts";
import { button, emit } from "./tools.ts";

type Command = "run" | "play" | "pause" | "step" | "stop" | "reset";
export type CommandEvent = CustomEvent<Command>;

/** The buttons that move a run. Emits "command", and "edit" for the speed. */
@customElement("ql-transport")
export class Transport extends LitElement {
  static override styles = [
    common,
    css`
      div {
        display: flex;
        flex-wrap: wrap;
        gap: 0.375em;
      }
      button,
      select {
        flex: auto;
        padding: 0 0.45em;
      }
      .toggle {
        min-width: 5em;
      }
    `,
  ];

  @property() motion: Motion = "still";
  @property() stage: "blocked" | "fresh" | "under-way" | "over" = "fresh";
  @property() speed = speedSetting.defaultValue;

  protected override render(): TemplateResult {
    const moving = this.motion !== "still";
    const ready = this.stage !== "blocked";
    const send = (command: Command) => () => emit(this, "command", command);
    return html`<div role="group" aria-label="Controls">
      ${button("Run", send("run"), {
        icon: "run",
        classes: "primary",
        enabled: ready && this.motion !== "running",
        single: true,
        hint: "To the end, at full speed",
      })}
      ${button(moving ? "Pause" : "Play", send(moving ? "pause" : "play"), {
        icon: moving ? "pause" : "play",
        classes: "toggle",
        enabled: ready,
        hint: moving ? "" : "Step by step, at the chosen speed",
      })}
      ${button("Step", send("step"), { icon: "step", enabled: ready && this.stage !== "over" })}
      ${button("Stop", send("stop"), {
        icon: "stop",
        enabled: moving || this.stage === "under-way",
        hint: "End the run, and keep its counts",
      })}
      ${button("Reset", send("reset"), { icon: "reset", enabled: moving || (ready && this.stage !== "fresh") })}
      <select
        aria-label="Speed of Play, in steps a second"
        title="Speed of Play, in steps a second"
        @change=${({ target }: { target: HTMLSelectElement }) =>
          emit(this, "edit", { name: speedSetting.name, text: target.value })}
      >
        ${options(speedSetting, this.speed)}
      </select>
    </div>`;
  }
}
