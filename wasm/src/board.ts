/** Both count from 0, with [0, 0] at the bottom left. */
export type Square = readonly [column: number, row: number];

/** What to draw on a board. */
export interface BoardMarks {
  readonly n: number;
  readonly queens: readonly Square[];
  /** The empty squares that a queen attacks. */
  readonly attacked: readonly Square[];
  /** The pairs of queens that attack each other. */
  readonly attacks: readonly (readonly [Square, Square])[];
}
