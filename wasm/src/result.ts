/** Why a request was refused. */
export interface Refusal {
  /** For programs, such as "bad-value". */
  readonly code: string;
  /** What to change, such as a setting's name. */
  readonly place: string;
  /** For people: a whole sentence that names the place. */
  readonly message: string;
}

/** A value, or the error that took its place. */
export type Result<T> =
  { readonly value: T; readonly error: null } | { readonly value: null; readonly error: Refusal };

export function succeeded<T>(value: T): Result<T> {
  return { value, error: null };
}

export function refused(error: Refusal): Result<never> {
  return { value: null, error };
}
