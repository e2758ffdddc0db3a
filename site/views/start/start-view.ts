import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { Square } from "../../../wasm/src/board.ts";
import type { MapNode } from "../../../wasm/src/tree-map.ts";
import { emptyBoard } from "../../panels/board.ts";
import { counted } from "../../base/numbers.ts";
import "../../panels/map/map-panel.ts";
import type { PickEvent } from "../../panels/map/map-panel.ts";
import "../../panels/square-grid.ts";
import { common } from "../../panels/styles.ts";
import { button } from "../../panels/tools.ts";
import { home } from "../../platform/link.ts";
import type { Destination, SessionHost } from "../../session/session.ts";
import { layout, type Part, SessionView } from "../session-view.ts";
import { queens, StartSession } from "./start-session.ts";

const chapters: readonly [Destination, title: string, idea: string][] = [
  [{ view: "search" }, "Search", "See the whole tree being searched"],
  [{ view: "solve", part: "constraint" }, "Constraints", "Rule squares out before you try them"],
  [{ view: "solve", part: "local" }, "Local search", "Start with a bad board, and mend it"],
  [{ view: "prolog" }, "Prolog", "State the rules, and step through the proof"],
];

function isTried({ id, kind }: MapNode): boolean {
  return id !== null && kind !== "fringe";
}

/** The first minute: the visitor searches by hand, before any term is used. */
@customElement("ql-start-view")
export class StartView extends SessionView {
  static override styles = [
    common,
    layout,
    css`
      .game {
        --board: clamp(15em, var(--screen) - 15.5em, 38cqw);
        display: grid;
        grid-template:
          "task task" auto
          "board tree" minmax(0, 1fr)
          "board say" auto
          "chapters chapters" auto / auto minmax(0, 1fr);
        gap: 1em 3em;
        padding: 1.3em calc(2 * var(--gutter)) 1em;
      }
      @media (prefers-reduced-motion: no-preference) {
        .game {
          --beat: 0.25s;
        }
      }
      .task {
        grid-area: task;
      }
      h2 {
        font-size: clamp(1.4em, 2.4cqw, 2.2em);
        line-height: 1.15;
        letter-spacing: -0.01em;
      }
      .task p {
        margin-top: 0.25em;
        color: var(--ql-muted);
        font-size: 1.1em;
      }
      .board {
        position: relative;
        grid-area: board;
        align-self: start;
        width: var(--board);
      }
      ql-tree-map {
        grid-area: tree;
        min-height: 17em;
      }
      .say {
        display: flex;
        flex-wrap: wrap;
        grid-area: say;
        gap: 0.5em 1.5em;
        align-items: center;
      }
      .sentence {
        flex: 1 1 14em;
        align-content: center;
        min-height: 2.6em;
        font-size: 1.2em;
        line-height: 1.3;
      }
      .say button {
        min-height: 2.6em;
      }
      .chapters {
        display: grid;
        grid-area: chapters;
        grid-template-columns: repeat(auto-fit, minmax(10em, 1fr));
        gap: 0.6em 1em;
        padding-top: 0.7em;
        border-top: 1px solid var(--ql-line);
      }
      .chapters button {
        display: grid;
        gap: 0.1em;
        place-content: start;
        padding: 0.5em 0.6em;
        border: 0;
        text-align: left;
      }
      .chapters b {
        color: var(--ql-accent);
        font-size: 1.1em;
      }
      .chapters span {
        font-weight: 400;
      }
      .narrow {
        --board: clamp(14em, var(--screen) - 19em, 100%);
        grid-template: "task" "board" "say" "tree" "chapters" / minmax(0, 1fr);
        gap: 0.7em;
        padding: 0.9em var(--gutter);
      }
      .narrow .board {
        justify-self: center;
      }
      .narrow :is(.task p, .sentence) {
        font-size: 1em;
      }
      .narrow .sentence {
        min-height: 3.9em;
      }
      .narrow :is(.buttons, .say button) {
        flex: 1 1 auto;
      }
      .narrow ql-tree-map {
        min-height: 23em;
      }
    `,
  ];

  constructor(override readonly session: StartSession) {
    super();
  }

  protected override render(): TemplateResult {
    return html`${this.messages()}
      <div class="game ${this.narrow ? "narrow" : ""}">
        ${this.panel(
          "introduction",
          () =>
            html`<div class="task">
              <h2>Place four queens so that none attacks another.</h2>
              <p>
                One in each column, from the left. Every move that you try grows the tree.
                ${home.lessons ? html`<a href=${home.lessons}>Or take the course.</a>` : nothing}
              </p>
            </div>`,
        )}
        ${this.panel("board", () => this.board())}
        <div class="say">
          ${this.panel("sentence", () => this.sentence())}
          ${this.panel("controls", () => this.buttons())}
        </div>
        ${this.panel("tree", () => this.tree())} ${this.chapters()}
      </div>`;
  }

  private board(): TemplateResult {
    const { session } = this;
    const {
      board = { ...emptyBoard, n: queens },
      options = [],
      nextColumn = null,
    } = session.turn ?? {};
    return html`<div class="board">
      <ql-board
        aria-hidden="true"
        .marks=${board}
        .columns=${nextColumn === null ? [] : [nextColumn]}
        .candidates=${options}
        inviting
        ?solved=${session.turn?.isSolved}
      ></ql-board>
      <ql-square-grid
        .base=${0}
        .marks=${board}
        @square=${({ detail }: CustomEvent<Square>) => session.choose(detail)}
      ></ql-square-grid>
    </div>`;
  }

  private tree(): TemplateResult {
    const { session } = this;
    return html`<ql-tree-map
      label="The tree of the ${counted(session.turn?.tried ?? 0, "board")} that you have tried"
      .read=${session.readMap}
      .version=${session.turn}
      .n=${queens}
      .only=${isTried}
      @pick=${({ detail }: PickEvent) => session.returnTo(detail.view, detail.at)}
    ></ql-tree-map>`;
  }

  private sentence(): TemplateResult {
    // The two terms that this page introduces.
    const parts = (this.session.turn?.sentence ?? "").split(/\b(backtracking|search)\b/);
    return html`<p class="sentence" aria-live="polite" aria-atomic="true">
      ${parts.map((part, index) => (index % 2 ? html`<b>${part}</b>` : part))}
    </p>`;
  }

  private buttons(): TemplateResult {
    const { session } = this;
    const { isStuck = false, isSolved = false, board } = session.turn ?? {};
    return html`<div class="buttons">
      ${button("Take back", () => session.takeBack(), {
        enabled: Boolean(board?.queens.length),
        classes: isStuck ? "primary" : "",
      })}
      ${session.offers("search") ? button("Watch a search", () => session.watchASearch(), { classes: isSolved ? "primary" : "" }) : nothing}
    </div>`;
  }

  private chapters(): Part {
    const { session } = this;
    const offered = chapters.filter(([{ view }]) => session.offers(view));
    if (offered.length === 0) return nothing;
    return html`<nav class="chapters" aria-label="Chapters">
      ${offered.map(
        ([destination, title, idea]) =>
          html`<button @click=${() => session.go(destination)}>
            <b>${title} →</b> <span class="note">${idea}</span>
          </button>`,
      )}
    </nav>`;
  }
}

export function create(host: SessionHost): StartView {
  return new StartView(new StartSession(host));
}
