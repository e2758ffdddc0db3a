import { css, html, LitElement, nothing, type PropertyValues, svg, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import type { FoldedTree } from "../../../wasm/src/folded-tree.ts";
import type { Way } from "../../base/motion.ts";
import { counted } from "../../base/numbers.ts";
import { kindStyles } from "../../panels/node-kinds.ts";
import type { Drawing } from "../../panels/picture.ts";
import { Reader } from "../../panels/reader.ts";
import { common } from "../../panels/styles.ts";
import { button, emit, wayOf } from "../../panels/tools.ts";
import { zoomStep } from "../../panels/viewport.ts";
import { Camera } from "./sld-camera.ts";
import { type Layout, layOut, type Placed } from "./sld-layout.ts";
import { describe, edgePath, nodeShape, treeStyles } from "./sld-shapes.ts";

/** An SLD tree, folded around the proof. Emits "choose" with a step. The slot lies in its heading. */
@customElement("ql-sld-tree")
export class SldPanel extends LitElement implements Drawing {
  static override styles = [
    common,
    kindStyles,
    treeStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        gap: 0.3em;
      }
      .area {
        position: relative;
        flex: 1;
        min-height: 3em;
      }
      .behind .content {
        opacity: 0.4;
      }
      .view {
        position: absolute;
        width: 100%;
        height: 100%;
        border-radius: 0.4em;
        outline: none;
        cursor: grab;
        user-select: none;
      }
      .view:focus-visible {
        outline: 2px solid var(--ql-accent);
      }
      .view:focus {
        touch-action: none;
      }
      [role="treeitem"] {
        cursor: pointer;
        pointer-events: bounding-box;
      }
    `,
  ];

  @property({ attribute: false }) read!: () => Promise<FoldedTree>;
  /** The tree is read again whenever this changes. */
  @property({ attribute: false }) version: object | undefined;
  @property({ attribute: false }) runNumber = 0;
  /** The run is at full speed. Reading the tree then would hold it up, and keep Stop waiting. */
  @property({ attribute: false }) hurried = false;

  @state() private shown: { tree: FoldedTree; layout: Layout } | undefined;
  @query(".view") private view!: SVGSVGElement;
  @query(".content") private content!: SVGGElement;

  private camera: Camera | undefined;
  private readonly reader = new Reader(this);
  private readonly resizing = new ResizeObserver(() => {
    if (this.shown) this.show(this.shown.tree);
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizing.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizing.disconnect();
  }

  drawing(): ReturnType<Drawing["drawing"]> {
    return this.shown ? { root: this.content, box: this.shown.layout.box, scale: 1.5 } : null;
  }

  private get focused(): Placed | undefined {
    return this.shown?.layout.nodes[this.shown.tree.focus ?? -1];
  }

  protected override render(): TemplateResult {
    const { tree, layout } = this.shown ?? {};
    const zoomButton = (label: string, icon: "plus" | "minus", factor: number): TemplateResult =>
      button(label, () => this.camera?.zoomBy(factor, this.focused), {
        icon,
        iconOnly: true,
        classes: "small",
        hint: label,
      });
    return html`<div class="heading">
        <span class="note grows">${counted(tree?.size ?? 0, "node")}</span>
        ${zoomButton("Zoom out", "minus", 1 / zoomStep)} ${zoomButton("Zoom in", "plus", zoomStep)}
        ${button("Fit", () => layout && this.camera?.fit(layout), { classes: "small", hint: "Keep the whole tree in view" })}
        <slot></slot>
      </div>
      <div class="area ${this.hurried ? "behind" : ""}">
        <svg
          class="view"
          role="tree"
          tabindex="0"
          aria-label="SLD tree"
          aria-description="Shift with an arrow selects a node. Plus and minus zoom."
          aria-busy=${!layout}
          aria-activedescendant=${this.focused ? `node-${this.focused.index}` : nothing}
          @keydown=${(event: KeyboardEvent) => this.pressed(event)}
        >
          <g class="content">${layout && this.shapes(layout)}</g>
        </svg>
      </div>
      ${tree?.note ? html`<p class="notice note">${tree.note}</p>` : nothing}`;
  }

  private shapes(layout: Layout): TemplateResult {
    return svg`<path class="edges" d=${edgePath(layout, ({ node }) => !node.onPath)} />
      <path class="edges path" d=${edgePath(layout, ({ node }) => node.onPath)} />
      ${layout.nodes.map((placed) => {
        const { node, index, depth, x, y } = placed;
        return svg`<g
          id="node-${index}"
          class=${node.kind}
          role="treeitem"
          aria-level=${depth + 1}
          aria-selected=${placed === this.focused}
          transform="translate(${x} ${y})"
          @click=${() => emit(this, "choose", node.key)}
        >
          <title>${describe(placed)}</title>
          ${nodeShape(placed, placed === this.focused)}
        </g>`;
      })}`;
  }

  protected override updated(changes: PropertyValues): void {
    this.camera ??= new Camera(this.view, this.content);
    if (changes.has("runNumber")) this.camera.release();
    if (changes.has("shown")) {
      const before = changes.get("shown") as typeof this.shown;
      const { key, kind } = this.focused?.node ?? {};
      this.follow(before?.layout.nodes.find(({ node }) => node.key === key && node.kind === kind));
    }
    const { version, runNumber } = this;
    if (!version || this.hurried) return;
    void this.reader.keepUp([version], async () => {
      const tree = await this.read();
      if (runNumber === this.runNumber) this.show(tree);
    });
  }

  private show(tree: FoldedTree): void {
    this.shown = { tree, layout: layOut(tree, this.camera?.room ?? 0) };
  }

  private follow(before?: Placed): void {
    if (this.shown) this.camera?.follow(this.shown.layout, this.focused, before);
  }

  private pressed(event: KeyboardEvent): void {
    const way = event.altKey || event.metaKey ? undefined : wayOf(event);
    if (!way) {
      this.camera?.press(event, this.focused);
      return;
    }
    event.preventDefault();
    const next = this.neighbour(way);
    if (next) emit(this, "choose", next.node.key);
  }

  private neighbour(way: Way): Placed | undefined {
    const { focused } = this;
    const nodes = this.shown?.layout.nodes ?? [];
    if (!focused) return undefined;
    if (way === "up") return nodes[focused.node.parent ?? -1];
    if (way === "down") return nodes.find(({ node }) => node.parent === focused.index);
    const level = nodes.filter(({ depth }) => depth === focused.depth);
    return level[level.indexOf(focused) + (way === "left" ? -1 : 1)];
  }
}
