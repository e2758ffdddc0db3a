// An answer while it is made, as it is stored, and in few characters.
import type { Square } from "../../../wasm/src/board.ts";
import type { Question } from "../../../wasm/src/homework.ts";

/** The words of an answer that has not been checked. */
export type Draft = readonly string[];

export function squareName([column, row]: Square): string {
  return `(${column},${row})`;
}

/** When an option, a node or a square is chosen, or a number typed. */
export function draftWith({ form, slots }: Question, draft: Draft, word: string): Draft {
  if (form === "one" || form === "number") return [word];
  if (form === "in-turn") return [...draft.slice(0, slots.length - 1), word];
  return draft.includes(word) ? draft.filter((one) => one !== word) : [...draft, word];
}

export function isComplete({ form, slots }: Question, draft: Draft): boolean {
  if (form === "number") return /^\s*\d{1,6}\s*$/.test(draft[0] ?? "");
  return form === "squares" || draft.length >= Math.max(slots.length, 1);
}

export function answerOf({ form }: Question, draft: Draft): string {
  return (form === "in-turn" ? draft : [...draft].sort()).join(" ").trim() || "none";
}

export function wordsOf({ form }: Question, answer: string): Draft {
  return form === "one" ? [answer] : answer.split(" ").filter((word) => word !== "none");
}

/** What the words of a short answer stand for. Other answers are short as they are. */
function vocabulary({ form, options, board: { n } }: Question): string[] | undefined {
  if (form === "one") return options.map(({ value }) => value);
  if (form !== "squares") return undefined;
  return Array.from({ length: n * n }, (_, index) =>
    squareName([Math.floor(index / n), index % n]),
  );
}

/** A platform may have only 4,096 characters for 50 answers. So a choice is a bit of one number. */
export function shortened(question: Question, answer: string): string {
  const words = wordsOf(question, answer);
  const bits = vocabulary(question)?.map((word) => Number(words.includes(word)));
  return bits ? BigInt(`0b${bits.reverse().join("")}`).toString(16) : answer;
}

export function restored(question: Question, short: string): string {
  const all = vocabulary(question);
  if (!all || !/^[\da-f]+$/.test(short)) return short;
  const bits = BigInt(`0x${short}`);
  return answerOf(
    question,
    all.filter((_, index) => (bits >> BigInt(index)) & 1n),
  );
}
