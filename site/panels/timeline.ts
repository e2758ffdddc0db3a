import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Stage } from "../base/motion.ts";
import { readCount, withCommas } from "../base/numbers.ts";
import "./menu.ts";
import type { Menu } from "./menu.ts";
import { common } from "./styles.ts";
import { button, emit, type FieldEvent } from "./tools.ts";

interface Extent {
  readonly furthestStep: number;
  /** Whether that is the run's last. */
  readonly endIsKnown: boolean;
}

export type Jump = "start" | "solution" | "deadEnd";

/** The slider and the jumps. Emits "step" and "node" with a number, and "jump". */
@customElement("ql-timeline")
export class Timeline extends LitElement {
  static override styles = [
    common,
    css`
      :host {
        display: flex;
        gap: 0.8em;
        align-items: center;
      }
      [type="range"] {
        flex: 1;
        width: 3em;
        height: 2.25em;
        margin: 0;
        accent-color: var(--ql-accent);
      }
      .place {
        flex: none;
        font-variant-numeric: tabular-nums;
        text-align: right;
        white-space: nowrap;
      }
      label {
        display: flex;
        gap: 1em;
        align-items: center;
        justify-content: space-between;
        padding: 0.2em 0 0.2em 0.6em;
        font-weight: 500;
      }
      label span::first-letter {
        text-transform: uppercase;
      }
      [type="text"] {
        width: 7em;
      }
      :invalid {
        border-color: var(--ql-bad);
      }
    `,
  ];

  @property({ attribute: false }) extent: Extent | undefined;
  @property({ attribute: false }) step = 0;
  @property() stage: Stage = "fresh";
  /** What a node's number is called. Without nodes it is empty. */
  @property() numberName = "node";

  /** The thumb stays under the hand while the worker catches up. */
  @state() private dragged: number | undefined;
  @query("ql-menu") private menu!: Menu;

  protected override render(): TemplateResult {
    const { furthestStep = 0, endIsKnown = true } = this.extent ?? {};
    const total = `${withCommas(furthestStep)}${endIsKnown ? "" : "+"}`;
    const place = `${withCommas(this.step)} of ${total}`;
    const goesOn = this.stage !== "blocked" && this.stage !== "over";
    const jump = (label: string, to: Jump, enabled: boolean): TemplateResult =>
      button(label, () => emit(this, "jump", to), { classes: "item", enabled });
    return html`<input
        type="range"
        aria-label="Timeline"
        aria-valuetext="Step ${place}"
        max=${furthestStep}
        .value=${live(String(this.dragged ?? this.step))}
        @input=${({ target }: FieldEvent) => emit(this, "step", (this.dragged = target.valueAsNumber))}
        @change=${() => (this.dragged = undefined)}
        @pointerup=${() => (this.dragged = undefined)}
      />
      <span
        class="place note"
        title=${endIsKnown ? "" : "The run goes on past this step"}
        .style=${`min-width: ${2 * total.length + 2}ch`}
        >${place}</span
      >
      <ql-menu label="Go to" look="" ?up=${!this.classList.contains("narrow")}>
        ${jump("The beginning", "start", this.stage !== "blocked")}
        ${jump("Next solution", "solution", goesOn)} ${jump("Next dead end", "deadEnd", goesOn)}
        ${this.field("step", "step")}
        ${this.numberName ? this.field(this.numberName, "node") : nothing}
      </ql-menu>`;
  }

  private field(name: string, what: "step" | "node"): TemplateResult {
    const pressed = ({ key, target }: KeyboardEvent & FieldEvent): void => {
      const count = readCount(target.value);
      target.setCustomValidity(key === "Enter" && count === null ? "Type a whole number." : "");
      if (key !== "Enter" || !target.reportValidity()) return;
      emit(this, what, count);
      target.value = "";
      // Not before the key is up, or the menu's button would take it for a press.
      setTimeout(() => this.menu.close());
    };
    return html`<label
      ><span>${name}</span>
      <input
        type="text"
        inputmode="numeric"
        enterkeyhint="go"
        autocomplete="off"
        aria-label="Go to ${name}"
        placeholder="number"
        @keydown=${pressed}
    /></label>`;
  }
}
