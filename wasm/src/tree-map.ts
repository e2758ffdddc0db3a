// For the page alone: see lib/replay/tree_map.hpp.
import type { Square } from "./board.ts";
import type { NodeKind, PickVerdict } from "./inspector.ts";

/** The part of a tree that fills the picture. */
export interface MapWindow {
  readonly top: readonly number[];
  readonly first: number;
  readonly count: number;
}

export const wholeTree: MapWindow = { top: [], first: 0, count: 0 };

export interface MapView {
  readonly window: MapWindow;
  readonly pixels: number;
  /** A node this wide has the room for a board. */
  readonly boardPixels: number;
}

export type Zoom = "in" | "out" | "reveal";

/** In pixels. Levels count from the window's top. */
export interface MapPlace {
  readonly level: number;
  readonly left: number;
  readonly right: number;
}

export interface MapPoint {
  readonly level: number;
  readonly x: number;
}

export interface MapNode {
  readonly place: MapPlace;
  readonly kind: NodeKind;
  /** An earlier index. */
  readonly parent: number | null;
  readonly id: number | null;
  readonly queens: readonly Square[];
  /** Such as its f. It may be empty. */
  readonly caption: string;
}

export interface TreeMap {
  /** Of the window's top. */
  readonly depth: number;
  readonly levels: number;
  /** Stretches of whole pixels, each as its level, left and right, and 1 if it is many nodes. */
  readonly bands: Partial<Record<NodeKind, Int32Array>>;
  /** Those with the room for a board. */
  readonly nodes: readonly MapNode[];
  readonly allHaveRoom: boolean;
  /** Some nodes have no pixel, and another stands for them. */
  readonly isSample: boolean;
  /** To the node of the step on show and to the selected one, as far as they are in view. */
  readonly path: readonly MapPlace[];
  readonly selection: readonly MapPlace[];
  /** Where the path ends, in view or not. There is none before the first step. */
  readonly currentDepth: number | null;
  readonly depthLimit: number | null;
}

/** Of a run whose whole tree is drawn. A key names a node: by its id, or by the step that made it. */
export interface TreeInspector {
  map(view: MapView, selected: number | null): TreeMap;
  /** The node at this place on the map, or else the nearest above it that has a key. */
  idAt(view: MapView, level: number, x: number): number;
  zoom(view: MapView, way: Zoom, key: number): MapWindow;
  /** A node's id, a square, or an arc. */
  judge(pick: readonly number[]): PickVerdict;
}
