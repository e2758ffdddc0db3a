import { css, html, LitElement, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { common } from "../../panels/styles.ts";
import type { SearchSnapshot } from "../../state/search-worker.ts";

interface Line {
  readonly indent: number;
  readonly text: string;
  /** Whether the step on show has carried it out. */
  readonly ran: boolean;
}

function fringeWords(
  strategy: string,
  onTop: string,
): [container: string, take: string, put: string] {
  if (strategy === "bfs") return ["a queue", "the oldest in the fringe", "add it at the back"];
  if (strategy === "ucs")
    return ["a priority queue", "the cheapest in the fringe", "add it, by its path cost"];
  return ["a stack", "the top of the fringe", `push it, the ${onTop} on top`];
}

/** The algorithm for these very settings. */
function linesFor({ settings, current, summary }: SearchSnapshot): Line[] {
  const { frame, kind, beganPass } = current;
  const { strategy = "bfs" } = settings;
  const deepens = strategy === "ids";
  const stepped = frame.step > 0;
  const early = settings["goal-test"] === "generation";
  const all = settings.all === "true";
  const kept = frame.successors.some(({ id }) => id !== null);
  const expanded = stepped && kind !== "cut-off" && (early || all || kind !== "goal");
  const [container, take, put] = fringeWords(strategy, settings["dfs-next"] ?? "first");
  const onGoal = all ? "record it" : "return it";
  const ranOut = !["running", "stopped", "limit"].includes(summary.status) && (all || !frame.goal);

  const lines: Line[] = [];
  const add = (present: boolean, indent: number, text: string, ran: boolean): void => {
    if (present) lines.push({ indent: indent + (deepens ? 1 : 0), text, ran });
  };
  add(deepens, -1, "for limit ← 0, 1, 2, …", beganPass);
  add(true, 0, `fringe ← ${container} with the empty board`, !stepped || beganPass);
  add(true, 0, "while the fringe is not empty", stepped);
  add(true, 1, `node ← ${take}`, stepped);
  add(!early, 1, "if node is a goal", stepped);
  add(!early, 2, onGoal, frame.goal);
  add(
    deepens || Boolean(settings["depth-limit"]),
    1,
    "if node is at the limit",
    stepped && (early || all || !frame.goal),
  );
  add(deepens || Boolean(settings["depth-limit"]), 2, "cut it off", kind === "cut-off");
  add(true, 1, "for each successor of node", expanded && !(frame.goal && !early));
  add(
    settings.graph === "true",
    2,
    "if it was seen before, drop it",
    frame.successors.some(({ id }) => id === null),
  );
  add(true, 2, put, kept);
  add(early, 2, `if it is a goal, ${onGoal}`, frame.goal);
  add(deepens, 0, "if nothing was cut off, stop", ranOut);
  add(true, deepens ? -1 : 0, all ? "return the solutions" : "return failure", ranOut);
  return lines;
}

@customElement("ql-pseudocode")
export class Pseudocode extends LitElement {
  static override styles = [
    common,
    css`
      ol {
        margin: 0 0 0.6em;
        padding: 0;
        list-style: none;
      }
      li {
        position: relative;
        padding: 0.2em 0.2em 0.2em calc(1.7em + var(--indent) * 0.8em);
        border-left: 3px solid transparent;
        color: var(--ql-muted);
        line-height: 1.25;
        text-indent: -0.6em;
      }
      .ran {
        border-color: var(--ql-accent);
        color: var(--ql-text);
      }
      [aria-current="step"] {
        background: var(--ql-accent-wash);
        font-weight: 650;
      }
      [aria-current="step"]::before {
        position: absolute;
        top: 0.5em;
        left: 0.25em;
        border: 0.35em solid transparent;
        border-left: 0.5em solid var(--ql-accent);
        content: "";
      }
    `,
  ];

  @property({ attribute: false }) snapshot: SearchSnapshot | undefined;

  protected override render(): TemplateResult {
    const lines = this.snapshot ? linesFor(this.snapshot) : [];
    const ran = lines.filter((line) => line.ran);
    const last = this.snapshot?.current.beganPass ? ran[1] : ran.at(-1);
    return html`<ol>
        ${lines.map(
          (line) =>
            html`<li
              class=${line.ran ? "ran" : ""}
              aria-current=${line === last ? "step" : "false"}
              .style=${`--indent: ${line.indent}`}
            >
              ${line.text}
            </li>`,
        )}
      </ol>
      <p class="note">
        A bar marks the lines that this step went through, and an arrow its last.
      </p>`;
  }
}
