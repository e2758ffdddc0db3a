import { hierarchy, cluster } from "d3-hierarchy";
import { css, html, LitElement, nothing, svg, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import type { SmallTree, TreeMoment, TreeNode } from "../../../wasm/src/homework.ts";
import { littleBoard, queen, shapeStyles } from "../../panels/board-shapes.ts";
import { kindStyles } from "../../panels/node-kinds.ts";
import { common } from "../../panels/styles.ts";
import { emit } from "../../panels/tools.ts";

const crown = html`<svg class="crown" viewBox="8 8 84 84" aria-hidden="true">
  ${queen(0, 0, "")}
</svg>`;
const kindWords: Partial<Record<string, string>> = {
  explored: "explored",
  goal: "explored",
  fringe: "in the fringe",
};

/** For each node, from 0 to 1. Every leaf gets the same width. */
function placesAcross(nodes: readonly TreeNode[]): number[] {
  const childrenOf = (index: number): number[] =>
    nodes.flatMap(({ parent }, child) => (parent === index ? child : []));
  const places: number[] = [];
  cluster<number>()
    .separation(() => 1)(hierarchy(0, childrenOf))
    .each(({ data, x }) => (places[data] = x));
  return places;
}

/** A question's whole tree. Emits "node" with the name of one that is chosen. */
@customElement("ql-question-tree")
export class QuestionTree extends LitElement {
  static override styles = [
    common,
    shapeStyles,
    kindStyles,
    css`
      :host {
        container-type: inline-size;
      }
      .tree {
        --tile: 2.9em;
        --pitch: clamp(3.9em, (var(--ql-height, 100vh) - 27em) / 5, 5.4em);
        position: relative;
        height: calc(var(--pitch) * var(--levels) + var(--tile) + 0.4em);
        margin: 0.4em 1.4em 0.3em 0;
      }
      .tree.priced {
        --pitch: clamp(4.5em, (var(--ql-height, 100vh) - 27em) / 5, 5.4em);
      }
      .edges {
        position: absolute;
        top: calc(var(--tile) / 2);
        width: 100%;
        height: calc(var(--pitch) * var(--levels));
        overflow: visible;
      }
      line {
        stroke: var(--ql-control-line);
        stroke-width: 1.5;
      }
      .node,
      .cost {
        position: absolute;
        top: calc(var(--pitch) * var(--depth));
        left: calc(var(--x) * 100%);
      }
      .node {
        width: var(--tile);
        height: var(--tile);
        min-height: 0;
        margin-left: calc(var(--tile) / -2);
        padding: 0.3em;
        border: 0;
        border-radius: 0.4em;
        background: var(--fill);
        color: inherit;
      }
      button.node:is(:hover, [aria-pressed]) {
        background: var(--fill);
        color: inherit;
      }
      .node.current {
        box-shadow:
          0 0 0 2px var(--ql-surface),
          0 0 0 5px var(--ql-path);
      }
      button.node:hover {
        outline: 3px solid var(--ql-accent);
      }
      button.node:focus-visible {
        outline: 3px dashed var(--ql-accent);
      }
      .node .board {
        display: block;
        width: 100%;
        height: 100%;
      }
      .words {
        position: absolute;
        top: 0;
        left: calc(100% + 0.45em);
        border-radius: 0.3em;
        background: var(--ql-surface);
        display: grid;
        justify-items: start;
        font-weight: 700;
        line-height: 1.3;
        white-space: nowrap;
      }
      .h,
      .cost span {
        border-radius: 0.3em;
        background: var(--ql-surface);
        font-size: 0.875em;
        font-weight: 500;
      }
      .h {
        color: var(--ql-muted);
      }
      .cost {
        margin-top: calc(var(--tile) / 2);
        line-height: 1;
        translate: -50% -50%;
      }
      .cost span {
        padding: 0 0.2em;
        font-weight: 650;
      }
      .node .crown,
      .turn {
        position: absolute;
        width: 1.35em;
        height: 1.35em;
        border-radius: 1em;
      }
      svg.crown {
        padding: 0.15em;
        border-radius: 1em;
        background: var(--ql-goal);
        fill: var(--ql-on-accent);
      }
      .node .crown {
        bottom: -0.45em;
        left: -0.45em;
      }
      .turn {
        top: -0.7em;
        left: 0.05em;
        translate: -50%;
        width: auto;
        min-width: 1.5em;
        height: 1.5em;
        padding: 0 0.25em;
        background: var(--ql-accent);
        color: var(--ql-on-accent);
        font-size: 0.875em;
        line-height: 1.5;
        text-align: center;
        white-space: nowrap;
      }
      .legend {
        display: flex;
        flex-wrap: wrap;
        gap: 0.1em 1em;
        margin-top: 0.5em;
      }
      .legend .crown {
        width: 1.2em;
        vertical-align: -0.25em;
      }
      /* A phone has the room for a letter, and not for a board beside it. */
      @container (width < 36em) {
        .tree {
          --tile: 2.2em;
          --pitch: 3.1em;
          margin-right: 0;
        }
        .tree.priced {
          --tile: 2.7em;
          --pitch: 4.1em;
        }
        .node .board,
        .why {
          display: none;
        }
        .words {
          position: static;
          width: 100%;
          height: 100%;
          place-content: center;
          justify-items: center;
          border-radius: 0.25em;
          background: color-mix(in srgb, var(--fill) 30%, var(--ql-surface));
          line-height: 1.05;
        }
        .node {
          padding: 0.15em;
        }
        .h {
          background: none;
          color: inherit;
        }
        .node.current {
          box-shadow: 0 0 0 3px var(--ql-path);
        }
        .node .crown {
          bottom: -0.75em;
        }
      }
    `,
  ];

  @property({ attribute: false }) tree!: SmallTree;
  @property({ attribute: false }) moment!: TreeMoment;
  /** The names of those that can be chosen. */
  @property({ attribute: false }) offered: readonly string[] = [];
  @property({ attribute: false }) chosen: readonly string[] = [];
  /** The order of `chosen` matters. */
  @property({ attribute: false }) inTurn = false;

  protected override render(): TemplateResult {
    const { nodes, hasCosts, n } = this.tree;
    const across = placesAcross(nodes);
    const edges = nodes.flatMap(({ parent, queens: { length: depth }, cost }, index) =>
      parent === null ? [] : { from: across[parent] ?? 0, to: across[index] ?? 0, depth, cost },
    );
    const { kinds } = this.moment;
    const swatch = (kind: "explored" | "fringe"): unknown =>
      kinds.includes(kind) ? html`<span class="swatch ${kind}">${kindWords[kind]}</span>` : nothing;
    return html`<div
        class="tree ${hasCosts ? "priced" : ""}"
        .style=${`--levels: ${n}`}
        role="group"
        aria-label="The whole tree, from left to right"
      >
        <svg class="edges" aria-hidden="true">
          ${edges.map(({ from, to, depth }) => svg`<line x1="${from * 100}%" x2="${to * 100}%" y1="${((depth - 1) * 100) / n}%" y2="${(depth * 100) / n}%" />`)}
        </svg>
        ${edges.map(({ from, to, depth, cost }) => (hasCosts ? html`<div class="cost" aria-hidden="true" .style=${`--x: ${(from + to) / 2}; --depth: ${depth - 0.5}`}><span>${cost}</span></div>` : nothing))}
        ${nodes.map((node, index) => this.node(node, index, across[index] ?? 0))}
      </div>
      <p class="legend note">
        ${swatch("explored")}${swatch("fringe")}<span>${crown} a solution</span>
        ${hasCosts ? html`<span>on a line: the action's cost</span>` : nothing}
        <span class="why">Some safe moves are left out, to keep the tree small.</span>
      </p>`;
  }

  private node(node: TreeNode, index: number, x: number): TemplateResult {
    const { name, queens, h, isGoal } = node;
    const { n, hasCosts } = this.tree;
    const kind = this.moment.kinds[index] ?? "unreached";
    const turns = this.chosen.flatMap((one, turn) => (one === name ? turn + 1 : []));
    const current = this.moment.current.includes(index);
    const classes = classMap({ node: true, [kind]: true, current });
    const place = `--x: ${x}; --depth: ${queens.length}`;
    const face = html`<svg class="board" viewBox="0 0 100 100" aria-hidden="true">
        ${littleBoard(n, queens, 100)}
      </svg>
      <span class="words">${name} ${hasCosts ? html`<span class="h">h ${h}</span>` : nothing}</span>
      ${isGoal ? crown : nothing}
      ${turns.length > 0 ? html`<span class="turn">${this.inTurn ? turns.join() : "●"}</span>` : nothing}`;
    const label = this.description(node, kind, current);
    return this.offered.includes(name)
      ? html`<button
          class=${classes}
          .style=${place}
          aria-label=${label}
          aria-pressed=${turns.length > 0}
          @click=${() => emit(this, "node", name)}
        >
          ${face}
        </button>`
      : html`<div class=${classes} .style=${place} role="img" aria-label=${label}>${face}</div>`;
  }

  private description(node: TreeNode, kind: string, isRinged: boolean): string {
    const { nodes, hasCosts } = this.tree;
    const parent = nodes[node.parent ?? -1];
    const words = [
      `Node ${node.name}`,
      hasCosts && `h ${node.h}`,
      parent ? `child of ${parent.name}` : "the root",
      hasCosts && parent && `at the cost ${node.cost}`,
      node.isGoal && "a solution",
      kindWords[kind],
      isRinged && "in a ring",
    ];
    return words.filter(Boolean).join(", ");
  }
}
