import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { FringeEntry } from "../../wasm/src/search.ts";
import { counted, shortCount, withCommas } from "../base/numbers.ts";
import { littleBoard, shapeStyles } from "./board-shapes.ts";
import { Size } from "./size.ts";
import { common } from "./styles.ts";
import { emit, wayOf } from "./tools.ts";

export interface Fringe {
  readonly name: string;
  readonly n: number;
  readonly length: number;
  /** Nodes come in where they go out. */
  readonly isStack: boolean;
  /** What it is ordered by, such as "f = g + h". */
  readonly priority: string;
  /** The order of their turns would give the next one away. */
  readonly isByAge: boolean;
  /** Its whole front can be scrolled to. */
  readonly scrolls: boolean;
  /** In the order of their turns. The back may overlap the front. */
  readonly front: readonly FringeEntry[];
  readonly back: readonly FringeEntry[];
  /** The node that has just gone out. */
  readonly taken?: FringeEntry;
  readonly selected?: FringeEntry;
}

/** In ems. */
const sizes = { board: 3.2, least: 1.6, gap: 0.45, name: 6.6, plainName: 4.2, digit: 0.66 };

/** Boards shrink to let so many show, as fewer would not tell a queue from a stack. */
const fewestSlots = 6;

/** The waiting nodes as a row of boards, the next one first. Emits "choose" with an id. */
@customElement("ql-fringe")
export class FringeStrip extends LitElement {
  static override styles = [
    common,
    shapeStyles,
    css`
      :host {
        display: block;
        flex: none;
      }
      .strip {
        display: flex;
        height: calc(var(--board) + 0.7em + 1.05em * var(--lines));
      }
      .name {
        display: grid;
        flex: none;
        align-content: center;
        height: calc(var(--board) + 0.6em);
        line-height: 1.2;
      }
      .name b {
        font-variant-numeric: tabular-nums;
      }
      .lane {
        position: relative;
        flex: 1;
        overflow: clip;
      }
      .scrolls {
        overflow: auto hidden;
        scrollbar-width: thin;
      }
      .roomy {
        box-sizing: content-box;
        padding-bottom: 0.6em;
      }
      .roomy .lane {
        margin-bottom: -0.6em;
      }
      /* A queue is a pipe, and a stack a well. */
      .walls {
        height: calc(var(--board) + 0.6em);
        border: solid var(--ql-control-line);
        border-width: 2px 0;
        transition: width var(--beat, 0s);
      }
      .walls.closed {
        border-right-width: 4px;
        border-radius: 0 0.6em 0.6em 0;
      }
      .slot {
        position: absolute;
        top: 0.3em;
        left: 0;
        display: grid;
        gap: 0;
        justify-items: center;
        min-height: 0;
        padding: 0;
        border: 0;
        background: none !important;
        outline-offset: -2px;
        font-weight: 400;
        line-height: 1;
        transition:
          translate var(--beat, 0s) ease-out,
          opacity var(--beat, 0s);
      }
      button.slot {
        animation: join var(--beat, 0s) ease-out;
      }
      .slot svg {
        width: var(--board);
        height: var(--board);
        margin-bottom: 0.35em;
        padding: calc(var(--board) / 16);
        border-radius: 0.35em;
        background: var(--ql-waiting);
      }
      .slot[aria-current="true"] svg {
        outline: 2.5px dashed var(--ql-accent);
      }
      .slot .note {
        color: inherit;
        line-height: 1.2;
        white-space: nowrap;
      }
      .price {
        font-weight: 650;
      }
      .between {
        align-content: center;
        height: var(--board);
      }
      .taken {
        opacity: 0;
        pointer-events: none;
        animation: none !important;
      }
      @keyframes join {
        from {
          opacity: 0;
          transform: translateX(var(--from));
        }
      }
    `,
  ];

  @property({ attribute: false }) fringe: Fringe | undefined;

  /** With no words but its name and length. */
  @property({ type: Boolean }) plain = false;

  private readonly size = new Size(this);
  private hadFocus = false;

  protected override render(): TemplateResult | typeof nothing {
    const { fringe } = this;
    if (!fringe) return nothing;
    const { name, length, isStack, isByAge, scrolls, priority, taken } = fringe;
    const ends = isStack ? "in and out ⇆" : "next out ←";
    const order = isByAge ? "oldest first" : priority ? `by ${priority}` : ends;
    const { plain } = this;
    const shortName = plain || this.size.isNarrowerThan(36) ? name.replace(/ .*/, "") : name;
    const captions = [taken ?? [], fringe.front, fringe.back]
      .flat()
      .map((one) => this.caption(one));
    const longest = Math.max(0, ...captions.flat().map(({ length }) => length));
    const nameWidth = Math.max(plain ? sizes.plainName : sizes.name, shortName.length * 0.63);
    const room = this.size.width / this.size.em - nameWidth - sizes.gap;
    const fitting = Math.max(sizes.least, room / fewestSlots - sizes.gap - 0.01);
    const board = plain ? Math.min(sizes.board, fitting) : sizes.board;
    const pitch = Math.max(board, sizes.digit * longest) + sizes.gap;
    const slots = arrange(fringe, scrolls ? Infinity : Math.max(2, Math.floor(room / pitch)));
    const at = (index: number): string =>
      `width: ${pitch - sizes.gap}em; translate: ${index * pitch + sizes.gap / 2}em; --from: ${isStack ? -3 : 3}em`;
    const between = length - slots.filter(Boolean).length;
    const placed = slots.flatMap((entry, index) => (entry ? { entry, index } : []));
    if (taken && !placed.some(({ entry }) => entry.id === taken.id))
      placed.unshift({ entry: taken, index: -1 });
    const lines = captions[0]?.length ?? 0;
    return html`<div
      class="strip ${scrolls ? "roomy" : ""}"
      .style=${`--board: ${board}em; --lines: ${lines}`}
    >
      <p class="name" .style=${`width: ${nameWidth}em`}>
        <b>${shortName}</b>
        <span class="note">of ${plain ? shortCount(length, 1e4) : withCommas(length)}</span>
        ${plain ? nothing : html`<span class="note" aria-hidden="true">${order}</span>`}
      </p>
      <div
        class="lane ${scrolls ? "scrolls" : ""}"
        role="group"
        aria-label="${name} of ${counted(length, "node")}, the ${isByAge ? "oldest" : "next one"} first"
        @keydown=${(event: KeyboardEvent) => this.pressed(event)}
      >
        <div
          class="walls ${isStack ? "closed" : ""}"
          ?hidden=${isByAge}
          .style=${`${isStack ? "width" : "min-width"}: ${Math.max(slots.length, 0.5) * pitch + sizes.gap}em`}
        ></div>
        ${repeat(
          placed,
          ({ entry }) => entry.id,
          ({ entry, index }) => this.waiting(fringe, entry, index, at(index)),
        )}
        ${
          between > 0
            ? html`<p
                class="slot between"
                title="${withCommas(between)} more"
                .style=${at(slots.indexOf(undefined))}
              >
                <span class="note">+${shortCount(between, 1e4)}</span>
              </p>`
            : nothing
        }
      </div>
    </div>`;
  }

  /** A node that has been picked leaves, and the focus must not go with it. */
  protected override willUpdate(): void {
    this.hadFocus = this.matches(":focus-within");
  }

  protected override updated(): void {
    if (!this.hadFocus || this.renderRoot.querySelector(":focus:not([inert])")) return;
    this.renderRoot.querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll: true });
  }

  /** The lines under a board. */
  private caption({ id, priority }: FringeEntry): string[] {
    const brief = priority.replaceAll(" ", "");
    // Without the room for a sum, there is its total.
    if (this.plain) return /\d+/.exec(brief) ?? [];
    return brief ? [String(id), brief] : [String(id)];
  }

  private waiting(
    { n, selected }: Fringe,
    entry: FringeEntry,
    index: number,
    style: string,
  ): unknown {
    const { id, queens, priority } = entry;
    const where = queens.map((square) => `(${square.join()})`).join(" ") || "none";
    return html`<button
      class="slot ${index < 0 ? "taken" : ""}"
      .style=${style}
      ?inert=${index < 0}
      tabindex=${index === 0 ? 0 : -1}
      data-id=${id}
      title=${priority && `Its priority: ${priority}`}
      aria-label="Node ${id}${priority && `, ${priority}`}. Queens: ${where}"
      aria-current=${id === selected?.id}
      @click=${() => emit(this, "choose", id)}
    >
      <svg viewBox="0 0 1 1">${littleBoard(n, queens, 1)}</svg>
      ${this.caption(entry).map((line, index) => html`<span class="note ${index > 0 ? "price" : ""}">${line}</span>`)}
    </button>`;
  }

  private pressed(event: KeyboardEvent): void {
    const way = wayOf(event);
    if (!way) return;
    event.preventDefault();
    const buttons = [...this.renderRoot.querySelectorAll<HTMLElement>("button:not([inert])")];
    const index = buttons.findIndex((one) => one === event.target);
    buttons[index + (way === "up" || way === "left" ? -1 : 1)]?.focus();
  }
}

/** Who stands in each of so many slots. An undefined one stands for all that have no room. */
function arrange(fringe: Fringe, most: number): (FringeEntry | undefined)[] {
  const { length, back, selected } = fringe;
  const front = fringe.isByAge ? [...fringe.front].sort((a, b) => a.id - b.id) : fringe.front;
  if (length <= Math.min(most, front.length)) return [...front];
  const last = back.slice(back.length - Math.min(back.length, Math.floor((most - 1) / 3)));
  const first = front.slice(0, most - 1 - last.length);
  const isHidden = selected && ![...first, ...last].some(({ id }) => id === selected.id);
  if (!isHidden || first.length < 2) return [...first, undefined, ...last];
  return [...first.slice(0, -1), undefined, selected, ...last];
}
