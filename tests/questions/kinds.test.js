import { execFileSync } from "node:child_process";
import { beforeAll, describe, expect, test } from "vitest";
import { command } from "../support/reference.js";
import { references } from "./reference.js";

const seeds = 200;
let asked;

beforeAll(() => {
  asked = Array.from({ length: seeds }, (_, student) => {
    const words = ["exercise", "--exercise", "mixed", "--seed", `s${1000 + student}`, "--json"];
    return JSON.parse(execFileSync(command, words)).questions;
  }).flat();
});

const byText = (one, other) => one.localeCompare(other, "en", { numeric: true });
const byLength = (one, other) => one.length - other.length;
const numbersIn = (text) => (text.match(/\d+/g) ?? []).map(Number);

/** What there is to choose from, as it is worded on screen. */
function choicesOf({ form, options, labels, n, situation, removed = [] }) {
  if (form === "number") return [];
  if (form !== "squares") return options.map((value, index) => ({ value, label: labels[index] }));
  const column = /from column (\d)/.exec(situation)?.[1];
  return Array.from({ length: n * n }, (_, index) => [Math.floor(index / n), index % n])
    .filter(
      (square) =>
        !column ||
        (`${square[0]}` === column && !removed.some((gone) => `${gone}` === `${square}`)),
    )
    .map((square) => ({ value: `(${square})`, label: `(${square})` }));
}

const inOrder = (choices, compare) =>
  choices.toSorted((one, other) => compare(one.label, other.label));

/** Each puts the choices in an order, and its answer is the first few. */
const orders = {
  first: (choices) => choices,
  last: (choices) => choices.toReversed(),
  least: (choices) => inOrder(choices, byText),
  greatest: (choices) => inOrder(choices, byText).reverse(),
  shortest: (choices) => inOrder(choices, byLength),
  longest: (choices) => inOrder(choices, (one, other) => byLength(other, one)),
  "largest h": (choices, { tree }) => {
    const h = ({ value }) => tree?.find(({ name }) => name === value)?.h ?? 0;
    return choices.toSorted((one, other) => h(other) - h(one));
  },
};

const blindRules = {
  ...Object.fromEntries(
    Object.entries(orders).map(([name, order]) => [
      name,
      (question) =>
        order(choicesOf(question), question)
          .slice(0, question.slots?.length ?? 1)
          .map(({ value }) => value)
          .join(" "),
    ]),
  ),
  "the last number plus one": ({ situation, lines = [], n }) =>
    String((numbersIn([situation, ...lines].join(" ")).at(-1) ?? n) + 1),
  none: () => "none",
  "the number of nodes, or N": ({ tree, n }) => String(tree?.length ?? n),
};

/** Of a guess among the options or their sets. A typed number is taken for one of five. */
function chanceOf(question) {
  const count = choicesOf(question).length;
  if (question.form === "number") return 1 / 5;
  if (question.form === "one") return 1 / count;
  return question.form === "in-turn" ? count ** -question.slots.length : 2 ** -count;
}

const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
const plain = ({ form }, answer) => (form === "some" ? answer.split(" ").sort().join(" ") : answer);

test("a mixed paper has one question of each kind", () => {
  expect(asked.map(({ kind }) => kind).sort()).toEqual(
    Object.keys(references)
      .flatMap((kind) => Array(seeds).fill(kind))
      .sort(),
  );
});

describe.each(Object.keys(references))("%s", (kind) => {
  const ofKind = () => asked.filter((question) => question.kind === kind);

  test("has the answers of an independent reference", () => {
    const questions = ofKind();
    expect(questions.filter(({ reason }) => /\d{4}/.test(reason))).toEqual([]);
    const expected = references[kind](questions);
    expect(questions.map((one) => plain(one, one.answer))).toEqual(
      questions.map((one, index) => plain(one, expected[index])),
    );
  });

  test("has variants enough for a class, and no blind rule does well on them", () => {
    const questions = ofKind();
    const chance = mean(questions.map(chanceOf));
    const rates = Object.entries(blindRules).map(([name, rule]) => [
      name,
      mean(questions.map((one) => Number(rule(one) === one.answer))),
    ]);
    const shown = ({ situation, queens, tree, program, lines, removed, boards }) =>
      JSON.stringify([situation, queens, tree, program, lines, removed, boards]);
    const variants = new Set(questions.map(shown)).size;
    // Three standard deviations of 200 guesses are about 0.09.
    expect(rates.filter(([, rate]) => rate > chance + 0.1)).toEqual([]);
    expect(variants).toBeGreaterThanOrEqual(120);
  });
});
