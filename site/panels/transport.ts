import { css, html, LitElement, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { speedSetting } from "../state/display-settings.ts";
import type { Motion } from "../state/player.ts";
import { options } from "./settings-form.ts";
import { common } from "./styles.ts";
import { button, emit } from "./tools.ts";

type Command = "run" | "play" | "pause" | "step" | "stepOver" | "stop" | "reset";
export type CommandEvent<Without = never> = CustomEvent<Exclude<Command, Without>>;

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
        min-width: 2em;
        padding: 0 0.45em;
      }
      select {
        width: 4.4em;
        padding: 0 0 0 0.2em;
      }
      button.play {
        min-width: 5em;
      }
    `,
  ];

  @property() motion: Motion = "still";
  @property() stage: "blocked" | "fresh" | "under-way" | "over" = "fresh";
  @property() speed = speedSetting.defaultValue;

  /** The buttons to show. Play turns into Pause. */
  @property({ attribute: false }) commands: readonly Command[] = [
    "run",
    "play",
    "step",
    "stop",
    "reset",
  ];

  private button(command: Command): TemplateResult {
    const moving = this.motion !== "still";
    const ready = this.stage !== "blocked";
    const canStep = ready && this.stage !== "over";
    const shown = command === "play" && moving ? "pause" : command;
    const [label, enabled, hint] = (
      {
        run: ["Run", ready && this.motion !== "running", "To the end, at full speed"],
        play: ["Play", ready, "Step by step, at the chosen speed"],
        pause: ["Pause", true, ""],
        step: ["Step", canStep, ""],
        stepOver: ["Over", canStep, "Step over: on to this goal's own Exit or Fail"],
        stop: [
          "Stop",
          moving || this.stage === "under-way",
          "Stop: end the run, and keep its counts",
        ],
        reset: ["Reset", moving || (ready && this.stage !== "fresh"), "Reset: back to the start"],
      } as const
    )[shown];
    const crowded = this.commands.includes("stepOver");
    return button(label, () => emit(this, "command", shown), {
      icon: shown,
      iconOnly: crowded && (command === "stop" || command === "reset"),
      classes: command === "run" ? "primary" : command,
      single: command === "run",
      enabled,
      hint,
    });
  }

  protected override render(): TemplateResult {
    return html`<div role="group" aria-label="Controls">
      ${this.commands.map((command) => this.button(command))}
      <select
        aria-label="Speed of Play, in steps a second"
        title="Speed of Play, in steps a second"
        @change=${({ target }: { target: HTMLSelectElement }) =>
          emit(this, "edit", { name: speedSetting.name, text: target.value })}
      >
        ${options(speedSetting.choices, this.speed)}
      </select>
    </div>`;
  }
}
