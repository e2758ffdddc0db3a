/** How a run is moving, and how far it has come. */
export type Motion = "still" | "playing" | "running";
export type Stage = "blocked" | "fresh" | "under-way" | "over";

/** Where to take a selection in a tree. */
export type Way = "up" | "down" | "left" | "right";
