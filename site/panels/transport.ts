import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { speedSetting } from "../base/display-settings.ts";
import type { Motion, Stage } from "../base/motion.ts";
import { options } from "./setting-fields.ts";
import { common } from "./styles.ts";
import { button, emit, type FieldEvent } from "./tools.ts";

export type Command = "run" | "play" | "pause" | "back" | "step" | "stepOver" | "skip" | "stop";

/** The buttons that move a run. Emits "command", and "speed". */
@customElement("ql-transport")
export class Transport extends LitElement {
  static override styles = [
    common,
    css`
      .buttons {
        flex-wrap: nowrap;
      }
      button,
      select {
        flex: auto;
        white-space: nowrap;
      }
      select {
        flex: none;
        padding: 0 0 0 0.2em;
        border-color: transparent;
        color: var(--ql-muted);
      }
      /* A button keeps its width when its word changes. */
      .play:not(.icon) {
        min-width: 6.2em;
      }
      .run:not(.icon) {
        min-width: 8.2em;
      }
      :host(.narrow) button {
        min-width: min-content;
        min-height: 2.75em;
        padding: 0 0.3em;
        line-height: 1.1;
        white-space: normal;
      }
      :host(.narrow) svg {
        display: none;
      }
    `,
  ];

  @property() motion: Motion = "still";
  @property() stage: Stage = "fresh";
  @property({ attribute: false }) atStart = true;
  @property() speed = speedSetting.defaultValue;
  @property({ attribute: false }) speedLocked = false;
  /** Play turns into Pause, and "run" into Stop. */
  @property({ attribute: false }) commands: readonly Command[] = [];
  @property({ attribute: false }) primary: Command | undefined;
  @property({ attribute: false }) iconsOnly = false;

  protected override render(): TemplateResult {
    return html`<div class="buttons">
      ${this.commands.map((command) => this.button(command))}
      ${
        this.speedLocked
          ? nothing
          : html`<select
              aria-label="Speed of Play, in steps a second"
              title="Speed of Play, in steps a second"
              @change=${({ target }: FieldEvent) => emit(this, "speed", target.value)}
            >
              ${options(speedSetting.choices, this.speed)}
            </select>`
      }
    </div>`;
  }

  private button(command: Command): TemplateResult {
    const { motion, stage, iconsOnly } = this;
    const ready = stage !== "blocked";
    const goesOn = ready && stage !== "over";
    let shown = command;
    if (command === "play" && motion !== "still") shown = "pause";
    if (command === "run" && motion === "running") shown = "stop";
    const face = shown === "play" && stage === "over" && !this.atStart ? "again" : shown;
    const [label, enabled, hint] = (
      {
        run: ["To the end", goesOn, "On to the end, at full speed"],
        play: ["Play", goesOn, "Step by step, by itself"],
        again: ["Replay", true, "Play again from the start"],
        pause: ["Pause", true, "Pause"],
        back: ["Back", ready && !this.atStart, "One step back (left arrow, Page Up)"],
        step: ["Step", goesOn, "One step on (right arrow, Page Down)"],
        stepOver: ["Over", goesOn, "Step over: on to this goal's own Exit or Fail"],
        skip: ["Skip", goesOn, "On to the next arc that removes a row, or the queue's end"],
        stop: ["Stop", true, "Stop here, with the counts so far"],
      } as const
    )[face];
    return button(label, () => emit(this, "command", shown), {
      icon: face === "skip" ? "stepOver" : face,
      iconOnly: iconsOnly,
      classes: `${command} ${command === this.primary ? "primary" : ""} ${iconsOnly ? "icon" : ""}`,
      single: command === "run",
      enabled,
      hint,
    });
  }
}
