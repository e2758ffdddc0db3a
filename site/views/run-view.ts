import { css, html, nothing, type TemplateResult } from "lit";
import type { SettingTexts } from "../../wasm/src/settings.ts";
import "../panels/copy-button.ts";
import "../panels/download-hint.ts";
import "../panels/timeline.ts";
import { button } from "../panels/tools.ts";
import "../panels/trace-window.ts";
import "../panels/transport.ts";
import type { Command } from "../panels/transport.ts";
import { displayValue, speedSetting, tabSetting } from "../base/display-settings.ts";
import type { RunSession } from "../session/run-session.ts";
import { isOn } from "../base/setting-texts.ts";
import { withCommas } from "../base/numbers.ts";
import { type Part, SessionView } from "./session-view.ts";

const beyondCopy =
  "This trace is too long for Copy. Make the run shorter, open Queens Lab outside the course " +
  "page, or use the queens command with --trace.";

export const runLayout = css`
  .bar {
    display: flex;
    flex-wrap: wrap;
    gap: 0.45em 1em;
    align-items: center;
  }
  ql-transport {
    flex: 1 1 auto;
  }
  ql-timeline {
    flex: 99 1 38em;
  }
  .sentence {
    flex: 1 1 100%;
    min-height: 4.2em;
    overflow-wrap: anywhere;
  }
  .sentence button {
    min-height: 24px;
    margin: -0.3em 0 -0.3em 0.3em;
  }
  @container (min-width: 46em) {
    .sentence {
      min-height: 2.8em;
    }
  }
  @container (min-width: 70em) {
    .sentence {
      min-height: 1.4em;
    }
  }
  .trace {
    min-height: 13em;
  }
  ql-trace-window {
    flex: 1;
  }
  ql-sld-tree,
  ql-tree-map {
    min-height: 24em;
  }
  .stage ql-board {
    align-self: center;
  }
`;

/** Settings, board and the rest, side by side where there is room. */
export const threeColumns = css`
  :host {
    --row: clamp(24em, var(--ql-height, 100vh) - 17em, 56em);
  }
  .side {
    flex: 1 1 100%;
    order: 1;
  }
  .stage {
    flex: 1 1 17em;
    justify-content: center;
  }
  .wide {
    display: contents;
  }
  @container (min-width: 70em) {
    .main {
      flex-wrap: nowrap;
      height: var(--row);
    }
    .side {
      flex: 0 1 18em;
      order: 0;
      overflow: auto;
    }
    .side:not(:has(~ .stage, ~ .wide .card)) {
      flex: 1;
    }
    .stage {
      flex: 1 1 20em;
    }
    .stage:has(~ .wide .card) {
      max-width: calc(var(--row) - 1.6em);
    }
    .wide {
      display: flex;
      flex: 1.2 1 36em;
    }
  }
`;

/** What the views of a search and of a proof share: the controls, the tree and the trace. */
export abstract class RunView extends SessionView {
  abstract override readonly session: RunSession;

  protected override derived(): SettingTexts {
    const settings = Object.entries(this.session.player.snapshot?.settings ?? {});
    return Object.fromEntries(
      settings.filter(([name]) => ["n", "population", "beam-width"].includes(name)),
    );
  }

  protected get enlarged(): boolean {
    return isOn(this.session.texts.enlarged, "enlarged") && this.session.shows("tree");
  }

  /** While the tree is enlarged, it keeps only the board beside it. */
  protected besideTree(name: string, render: () => TemplateResult): Part {
    return this.enlarged ? nothing : this.panel(name, render);
  }

  protected command(command: Command): void {
    const { session } = this;
    if (command === "back" || command === "step") void session.stepBy(command === "back" ? -1 : 1);
    else if (command === "pause" || command === "stop") void session.player[command]();
    else if (command !== "stepOver") void session[command]();
  }

  protected bar(commands: readonly Command[], numberName: string, sentence: unknown): Part {
    const { session } = this;
    const { player } = session;
    if (!session.shows("controls") && !session.shows("sentence")) return nothing;
    return html`<section class="bar card" aria-label="Controls">
      ${this.panel(
        "controls",
        () =>
          html`<ql-transport
              .commands=${commands}
              .motion=${player.motion}
              .stage=${player.stage}
              .speed=${displayValue(speedSetting, session.texts)}
              .speedLocked=${session.locks("speed")}
              @command=${({ detail }: CustomEvent<Command>) => this.command(detail)}
              @speed=${({ detail }: CustomEvent<string>) => session.edit("speed", detail)}
            ></ql-transport>
            <ql-timeline
              .snapshot=${player.snapshot}
              .stage=${player.stage}
              .numberName=${numberName}
              @step=${({ detail }: CustomEvent<number>) => session.goTo(detail)}
              @node=${({ detail }: CustomEvent<number>) => session.goToNode(detail)}
              @jump=${({ detail }: CustomEvent<"solution" | "deadEnd">) => session.jump(detail)}
            ></ql-timeline>`,
      )}
      <p
        class=${session.shows("sentence") ? "sentence" : "unseen"}
        aria-live=${player.motion === "still" || (player.motion === "playing" && player.stepsPerSecond === 1) ? "polite" : "off"}
        aria-atomic="true"
      >
        ${sentence}
      </p>
    </section>`;
  }

  /** For the end of the sentence about a selected node. */
  protected selectionButtons(step: number): Part {
    const { session } = this;
    if (!session.shows("controls") || step === session.player.snapshot?.progress.steps)
      return nothing;
    return html`${button(`Go to step ${withCommas(step)}`, () => void session.goTo(step), { classes: "small" })}${button(
      "Deselect",
      () => void session.choose({ key: null }),
      { classes: "small", hint: "Show the current step again (Escape)" },
    )}`;
  }

  /** Two panels that share a place: which is in front, and the heading to give it. */
  protected tabs(
    main: readonly [name: string, label: string],
    other: readonly [name: string, label: string],
  ): { front: string | undefined; heading: TemplateResult } {
    const { session } = this;
    const shown = [main, other].filter(([name]) => session.shows(name));
    const front =
      shown.find(([name]) => name === displayValue(tabSetting, session.texts)) ?? shown[0];
    const tab = (one: typeof main): TemplateResult =>
      button(one[1], () => this.chooseTab(one === main ? "main" : one[0]), {
        classes: "small",
        pressed: one === front,
      });
    const heading =
      shown.length > 1
        ? html`<div class="tabs">${shown.map(tab)}</div>`
        : html`<h2>${front?.[1]}</h2>`;
    return { front: front?.[0], heading };
  }

  /** The tabs are drawn anew with their panel, and the focus must not get lost with the old ones. */
  private chooseTab(name: string): void {
    this.session.edit("tab", name);
    void this.updateComplete.then(() =>
      this.renderRoot.querySelector<HTMLElement>(".tabs [aria-pressed=true]")?.focus(),
    );
  }

  protected traceHeading(save: () => void): TemplateResult {
    const { trace } = this.session;
    const { lines, saved, error } = trace;
    return html`<div class="heading">
        <h2>Trace</h2>
        <span class="note">${withCommas(lines)} ${lines === 1 ? "line" : "lines"}</span>
        <ql-copy what="the trace" .text=${trace.text}></ql-copy>
        <ql-download-hint
          .saving=${saved !== undefined}
          .advice=${trace.canBeCopied ? undefined : beyondCopy}
          >${
            saved === undefined
              ? button("Save", save, {
                  icon: "save",
                  classes: "small",
                  enabled: lines > 0,
                  hint: "Save the trace so far as a text file",
                })
              : button(`Cancel (${Math.floor(saved * 100)}%)`, () => trace.cancel(), {
                  classes: "small",
                  single: true,
                })
          }</ql-download-hint
        >
      </div>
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
}
