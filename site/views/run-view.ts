import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import type { SettingTexts } from "../../wasm/src/settings.ts";
import { displayValue, listIn, speedSetting, tabSetting } from "../base/display-settings.ts";
import { counted } from "../base/numbers.ts";
import { isOn } from "../base/setting-texts.ts";
import "../panels/copy-button.ts";
import "../panels/download-hint.ts";
import { statusBadge } from "../panels/status.ts";
import "../panels/timeline.ts";
import type { Jump } from "../panels/timeline.ts";
import { button, formatElapsed } from "../panels/tools.ts";
import "../panels/trace-window.ts";
import "../panels/transport.ts";
import type { Command } from "../panels/transport.ts";
import type { RunSession } from "../session/run-session.ts";
import { type Part, SessionView } from "./session-view.ts";

const beyondCopy =
  "This trace is too long for Copy. Make the run shorter, open Queens Lab outside the course " +
  "page, or use the queens command with --trace.";

/** Above this many steps a second, a step's motion would not be over before the next. */
const fastestGliding = 2;

/** One of several panels that share a place. */
export interface Tab {
  /** The panel's. */
  readonly name: string;
  readonly label: string;
  readonly content: () => unknown;
  /** They stand beside the tabs. */
  readonly tools?: () => unknown;
}

/** What a view puts on the stage. */
export interface Staging {
  readonly settings: Part;
  /** It stands below them, and in Present too. */
  readonly banner?: Part;
  /** For a wide screen, and for Present. */
  readonly scene: () => unknown;
  /** For a narrow one: what stands above the narration, and what below. */
  readonly above: () => unknown;
  readonly below: () => unknown;
  readonly narration: unknown;
  readonly commands: readonly Command[];
  readonly primary?: Command;
  /** What Go to calls a node. Without nodes it is empty. */
  readonly numberName: string;
}

/** What the views of a run share: the stage, with its narration, buttons, tabs and trace. */
export abstract class RunView extends SessionView {
  abstract override readonly session: RunSession;

  private drawn = { step: 0, glides: false };
  private wordyRun: number | undefined;

  /**
   * A long narration gets smaller type, as more room for it would move the whole stage. The run
   * then keeps that type, so that it does not change from step to step.
   */
  protected override updated(): void {
    const sentence = this.presents && this.renderRoot.querySelector(".sentence");
    const { runNumber } = this.session.player;
    if (!sentence) return;
    sentence.toggleAttribute("data-long", this.wordyRun === runNumber);
    if (sentence.clientHeight <= parseFloat(getComputedStyle(sentence).minHeight) + 1) return;
    this.wordyRun = runNumber;
    sentence.toggleAttribute("data-long", true);
  }

  protected override derived(): SettingTexts {
    const settings = Object.entries(this.session.player.snapshot?.settings ?? {});
    return Object.fromEntries(
      settings.filter(([name]) => ["n", "population", "beam-width"].includes(name)),
    );
  }

  protected get enlarged(): boolean {
    const { session } = this;
    return isOn(session.texts.enlarged, "enlarged") && session.shows("tree") && !this.narrow;
  }

  protected command(command: Command): void {
    const { session } = this;
    if (command === "back" || command === "step") void session.stepBy(command === "back" ? -1 : 1);
    else if (command === "pause" || command === "stop") void session.player[command]();
    else if (command !== "stepOver" && command !== "skip") void session[command]();
  }

  protected stage(staging: Staging): TemplateResult {
    const { narrow, presents } = this;
    const blocked = this.session.player.error !== null;
    // Without it, the other panels take its place on a phone, in view with the buttons.
    const hasBoard = this.session.shows("board");
    const classes = { stage: true, narrow, presents, blocked, glides: this.glides() };
    return html`<div class=${classMap(classes)}>
      <div class="top">
        ${presents ? nothing : staging.settings} ${staging.banner} ${this.error()}
      </div>
      <div class="scene above">
        ${narrow ? [staging.above(), hasBoard ? nothing : staging.below()] : staging.scene()}
      </div>
      ${this.footer(staging)}
      ${narrow && hasBoard ? html`<div class="scene below">${staging.below()}</div>` : nothing}
    </div>`;
  }

  /** The counts that matter now, and what follows them on their line. */
  protected counts(figures: unknown, ...more: unknown[]): TemplateResult {
    return html`<div class="counts" role="group" aria-label="Summary">
      <dl>${figures}</dl>
      ${more}
    </div>`;
  }

  protected timeAndStatus(): TemplateResult {
    const { status, player } = this.session;
    const { snapshot, moment } = player;
    if (!snapshot || this.presents || moment === 0) return statusBadge(status);
    const { elapsedMs, furthestStep, progress } = snapshot;
    return html`<span
        class="elapsed note"
        title="The computer's time for ${counted(furthestStep, "step")}"
        >${progress.steps < furthestStep ? "run: " : ""}${formatElapsed(elapsedMs)}</span
      >${statusBadge(status)}`;
  }

  /** Those of the panels that are shown, one at a time. */
  protected tabs(all: readonly Tab[]): Part {
    const { session } = this;
    const shown = all.filter(({ name }) => session.shows(name));
    const front =
      shown.find(({ name }) => name === displayValue(tabSetting, session.texts)) ?? shown[0];
    if (!front) return nothing;
    const tab = (one: Tab): TemplateResult =>
      button(one.label, () => session.edit("tab", one === all[0] ? "main" : one.name), {
        pressed: one === front,
      });
    return html`<section class="tabbed ${front.name}" aria-label=${front.label}>
      <div class="heading">
        ${shown.length > 1 ? html`<div class="tabs">${shown.map(tab)}</div>` : html`<h2>${front.label}</h2>`}
        ${"buttons" in session.texts ? nothing : front.tools?.()}
      </div>
      ${front.content()}
    </section>`;
  }

  protected traceTools(save: () => void): Part {
    const { trace } = this.session;
    const { lines, saved, error } = trace;
    const saving = (): TemplateResult =>
      saved === undefined
        ? button("Save", save, {
            classes: "small quiet",
            hint: `Save the ${counted(lines, "line")} so far as a text file`,
          })
        : button(`Cancel (${Math.floor(saved * 100)}%)`, () => trace.cancel(), {
            classes: "small",
            single: true,
          });
    const tools = html`<ql-copy quiet what="the trace" .text=${trace.text}></ql-copy>
      <ql-download-hint
        .saving=${saved !== undefined}
        .advice=${trace.canBeCopied ? undefined : beyondCopy}
        >${saving()}</ql-download-hint
      >`;
    return html`${lines > 0 ? tools : nothing}
    ${error ? html`<p class="error note" role="alert">${error}</p>` : nothing}`;
  }

  protected traceWindow(
    placeholder: string,
    marked: { first: number; count: number },
    lines: number,
  ): TemplateResult {
    const { session } = this;
    const { player, chosenLine } = session;
    return html`<ql-trace-window
      class="fills"
      placeholder=${placeholder}
      .read=${session.trace.read}
      .runNumber=${player.runNumber}
      .lineCount=${lines}
      .insistent=${player.motion === "still"}
      .markedFirst=${chosenLine ?? marked.first}
      .markedCount=${chosenLine === undefined ? marked.count : 1}
      @choose=${({ detail }: CustomEvent<number>) => session.choose({ line: detail })}
    ></ql-trace-window>`;
  }

  /** A single step is a motion. A leap, or a step among many, is not. */
  private glides(): boolean {
    const { moment: step, motion, stepsPerSecond } = this.session.player;
    const isSlow = motion === "still" || (motion === "playing" && stepsPerSecond <= fastestGliding);
    if (step !== this.drawn.step)
      this.drawn = { step, glides: isSlow && Math.abs(step - this.drawn.step) === 1 };
    return this.drawn.glides;
  }

  private footer(staging: Staging): TemplateResult {
    const { session } = this;
    const { motion, stepsPerSecond } = session.player;
    const canBeHeard = motion === "still" || (motion === "playing" && stepsPerSecond === 1);
    return html`<footer>
      ${this.notice()}
      <p
        class=${session.shows("sentence") ? "sentence" : "unseen"}
        aria-live=${canBeHeard ? "polite" : "off"}
        aria-atomic="true"
      >
        <span>${staging.narration}</span>
      </p>
      ${this.panel("controls", () => this.controls(staging))}
    </footer>`;
  }

  private controls({ commands, primary, numberName }: Staging): TemplateResult {
    const { session, presents } = this;
    const { player } = session;
    const classes = this.narrow ? "narrow" : "";
    const offers = (name: string): boolean =>
      listIn(session.texts.buttons)?.includes(name === "stepOver" ? "over" : name) ?? true;
    const offered = commands.filter(offers);
    const jump = (to: Jump): unknown => (to === "start" ? session.reset() : session.jump(to));
    return html`<ql-transport
        class=${classes}
        role="group"
        aria-label="Controls"
        .commands=${offered}
        .primary=${!primary || offered.includes(primary) ? primary : offered.at(-1)}
        .iconsOnly=${presents}
        .motion=${player.motion}
        .stage=${player.stage}
        .atStart=${player.moment === 0}
        .speed=${displayValue(speedSetting, session.texts)}
        .speedLocked=${session.locks("speed") || !offers("timeline")}
        @command=${({ detail }: CustomEvent<Command>) => this.command(detail)}
        @speed=${({ detail }: CustomEvent<string>) => session.edit("speed", detail)}
      ></ql-transport>
      ${
        presents || !offers("timeline")
          ? nothing
          : html`<ql-timeline
              class=${classes}
              .extent=${session.extent}
              .step=${player.moment}
              .stage=${player.stage}
              .numberName=${numberName}
              @step=${({ detail }: CustomEvent<number>) => session.goTo(detail)}
              @node=${({ detail }: CustomEvent<number>) => session.goToNode(detail)}
              @jump=${({ detail }: CustomEvent<Jump>) => jump(detail)}
            ></ql-timeline>`
      }`;
  }
}
