// Answers each kind of question from what a student sees of it, and from nothing else.
import { execFileSync } from "node:child_process";

const range = (count) => Array.from({ length: count }, (_, index) => index);
const attack = ([a, b], [c, d]) => a === c || b === d || Math.abs(a - c) === Math.abs(b - d);
const named = (squares) => squares.map((square) => `(${square})`).join(" ") || "none";
const same = (one, other) => String(one) === String(other);
const pairsAmong = (queens) =>
  queens.flatMap((one, index) => queens.slice(0, index).filter((other) => attack(one, other)))
    .length;

const childrenOf = (tree, node) => tree.filter(({ parent }) => tree[parent] === node);
const isGoal = ({ queens }) => queens.length === 5;
const gOf = (tree, node) => (node.parent === null ? 0 : node.cost + gOf(tree, tree[node.parent]));

/** The steps of the strategy that these words name: each with its node and the fringe after it. */
function search(tree, words, limit = /limit 2\)/.test(words) ? 2 : Infinity) {
  if (/^Iterative/.test(words))
    return range(6).flatMap((pass) =>
      search(tree, "Depth", pass).map((step) => ({ ...step, pass })),
    );
  const f = {
    Un: (node) => gOf(tree, node),
    Gr: (node) => node.h,
    "A*": (node) => gOf(tree, node) + node.h,
  }[words.slice(0, 2)];
  const steps = [];
  for (let fringe = [tree[0]]; fringe.length > 0;) {
    const node = fringe.shift();
    if (f && fringe.length > 0 && f(fringe[0]) === f(node)) throw new Error("It has a tie.");
    const children = node.queens.length < limit ? childrenOf(tree, node) : [];
    if (/from the right/.test(words)) children.reverse();
    fringe = /^Depth/i.test(words) ? [...children, ...fringe] : [...fringe, ...children];
    if (f) fringe.sort((one, other) => f(one) - f(other));
    steps.push({ node, fringe: [...fringe] });
    if (isGoal(node)) break;
  }
  return steps;
}

const names = (nodes) => nodes.map(({ name }) => name).join(" ");

/** The steps after the one that the situation names. */
function goOn({ tree, situation }) {
  const [, name, pass] = /just \w+ (\w)(?:, in the pass with the limit (\d))?/.exec(situation);
  const steps = search(tree, situation);
  return steps.slice(steps.findIndex((one) => one.node.name === name && same(one.pass, pass)));
}

function nextFour(question) {
  return names(
    goOn(question)
      .slice(1, 5)
      .map(({ node }) => node),
  );
}

/** It fails unless exactly one passes. */
function theOption({ options, labels }, test) {
  const passing = options.filter((value, index) => test(labels[index], value));
  return passing.length === 1 ? passing[0] : `${passing.length} options`;
}

function trueCost(tree, node) {
  const costs = childrenOf(tree, node).map((child) => child.cost + trueCost(tree, child));
  return isGoal(node) ? 0 : Math.min(...costs);
}

const rowsLeft = ({ n, removed }, column) =>
  range(n)
    .map((row) => [column, row])
    .filter((square) => !removed.some((gone) => same(gone, square)));

/** Byrd's boxes, for a rule that calls only facts. */
function traceOf(program) {
  const lines = [];
  const facts = (name) =>
    [...program.matchAll(new RegExp(`^${name}\\((.*)\\)\\.`, "gm"))].map(([, text]) =>
      text.replace(" ", ""),
    );
  const box = (name, called, answers, next) => {
    lines.push(`Call: ${name}(${called})`);
    for (const answer of answers) {
      lines.push(`Exit: ${name}(${answer})`);
      next(answer);
      lines.push(`Redo: ${name}(${answer})`);
    }
    lines.push(`Fail: ${name}(${called})`);
  };
  lines.push("Call: pair(A,B)");
  box("left", "A", facts("left"), (a) =>
    box("right", "B", facts("right"), (b) => {
      const matching = facts("safe").filter((fact) => fact === `${a},${b}`);
      box("safe", `${a},${b}`, matching, () => lines.push(`Exit: pair(${a},${b})`));
    }),
  );
  return lines;
}

const each = (answer) => (questions) => questions.map(answer);

/** One run of SWI-Prolog lists each question's X. */
function inSwi(goal, empty) {
  return (questions) => {
    const input = questions.map(
      ({ program }, index) =>
        `${program.replace(/\b(p|q|r|rows)\(/g, `$1${index}(`)}
        :- findall(X, (${goal(index)}), Xs), atomic_list_concat(Xs, ' ', Text), writeln(Text).\n`,
    );
    const words = ["-q", "-g", "load_files(all, [stream(user_input)])", "-t", "halt"];
    const printed = execFileSync("swipl", words, { input: input.join(""), encoding: "utf8" });
    return printed
      .split("\n")
      .slice(0, -1)
      .map((line) => line.replace(/\|: /g, "") || empty);
  };
}

/** By kind. Each takes a list of questions. */
export const references = {
  attacks: each(({ queens }) => String(pairsAmong(queens))),
  branching: each(({ n, queens, situation }) => {
    if (/any empty square/.test(situation)) return String(n * n - queens.length);
    const isAllowed = (row) =>
      !/unattacked/.test(situation) ||
      queens.every((queen) => !attack(queen, [queens.length, row]));
    return String(range(n).filter(isAllowed).length);
  }),
  "next-nodes": each(nextFour),
  "best-first": each(nextFour),
  fringe: each((question) => names(goOn(question)[0].fringe)),
  "which-strategy": each((question) => {
    const drawn = (kind) => question.tree.filter(({ drawn_as }) => drawn_as === kind);
    const explored = drawn("explored");
    return theOption(question, (label) => {
      const steps = search(question.tree, label).slice(0, explored.length);
      const isAlike = (nodes, others) =>
        nodes.length === others.length && nodes.every((node) => others.includes(node));
      const selected = steps.map(({ node }) => node);
      return isAlike(selected, explored) && isAlike(steps.at(-1).fringe, drawn("fringe"));
    });
  }),
  "node-count": each(({ tree, situation }) => String(search(tree, situation).length)),
  "least-memory": each((question) => {
    const need = (label) =>
      Math.max(...search(question.tree, label).map(({ fringe }) => fringe.length));
    const least = Math.min(...question.labels.map(need));
    return theOption(question, (label) => need(label) === least && label.includes(` ${least} `));
  }),
  "find-the-slip": each(({ tree, situation, labels, options }) => {
    const steps = search(tree, /traced (.*?)\./.exec(situation)[1]);
    const isWrong = (label, index) =>
      label !==
      `${index + 1}. Explore ${steps[index].node.name}. Fringe: ${names(steps[index].fringe)}`;
    return options[labels.slice(0, -1).findIndex(isWrong)] ?? "none";
  }),
  "repeated-states": each(({ n, queens, boards }) => {
    const empty = (board) =>
      range(n * n)
        .map((index) => [Math.floor(index / n), index % n])
        .filter((square) => !board.some((queen) => same(queen, square)));
    const after = (board, square) => [...board, square].map(String).sort().join(" ");
    const seen = boards.flatMap((board) => empty(board).map((square) => after(board, square)));
    return named(empty(queens).filter((square) => seen.includes(after(queens, square))));
  }),
  "which-solution": each(({ tree, slots }) =>
    names(slots.map((label) => search(tree, label).at(-1).node)),
  ),
  admissible: each(
    ({ tree }) => names(tree.filter((node) => node.h > trueCost(tree, node))) || "none",
  ),
  mrv: each((question) => {
    const left = (column) =>
      range(question.n).filter((row) =>
        question.queens.every((queen) => !attack(queen, [Number(column), row])),
      ).length;
    const least = Math.min(...question.options.map(left));
    return theOption(question, (_, column) => left(column) === least);
  }),
  revise: each((question) => {
    const [from, to] = question.situation.match(/\d+(?= to|\.$)/g).map(Number);
    const lacksSupport = (square) => rowsLeft(question, to).every((other) => attack(square, other));
    return named(rowsLeft(question, from).filter(lacksSupport));
  }),
  "local-optimum": each(({ n, queens }) => {
    const moved = (column, row) =>
      queens.map((queen) => (queen[0] === column ? [column, row] : queen));
    const costs = queens.flatMap(([column, own]) =>
      range(n).flatMap((row) => (row === own ? [] : pairsAmong(moved(column, row)))),
    );
    const gain = pairsAmong(queens) - Math.min(...costs);
    return gain > 0 ? "slope" : gain === 0 ? "plateau" : "local-optimum";
  }),
  "next-port": each(({ program, lines }) => {
    const trace = traceOf(program);
    const sequels = trace.filter((_, index) => same(trace.slice(0, index).slice(-6), lines));
    return [...new Set(sequels)].join(" or ");
  }),
  query: inSwi((index) => `r${index}(X)`, "false"),
  domains: inSwi((index) => `rows${index}(_, B, _), fd_dom(B, D), X in D, indomain(X)`, "none"),
};
