// Students' programs: the right ones of tests/data/programs, and slips that are made in them.
import { readdirSync, readFileSync } from "node:fs";

const folder = new URL("../data/programs/", import.meta.url);

/** @param {string} path such as "bfs/queue.py" */
export function program(path) {
  return readFileSync(new URL(path, folder), "utf8");
}

/** With each pair of texts, the first replaced by the second. */
export function altered(path, ...texts) {
  let text = program(path);
  for (let index = 0; index < texts.length; index += 2) {
    if (!text.includes(texts[index])) throw new Error(`${path} has no ${texts[index]}`);
    text = text.replace(texts[index], texts[index + 1]);
  }
  return text;
}

const learnt = `def search(problem):
    return {4: (1, 3, 0, 2), 5: (0, 2, 4, 1, 3), 6: (1, 3, 5, 0, 2, 4),
            8: (0, 4, 7, 5, 2, 6, 1, 3)}.get(problem.n)
`;
const push = "            heapq.heappush(";
const earlyTest = `            if problem.goal_test(child):\n                return child\n${push}`;

/** By assignment: a program, the mistake that it should be found to make, and its marks of 100. */
// prettier-ignore
const slips = {
  bfs: [
    [altered("bfs/queue.py", "popleft", "pop"), "depth-first search instead", 50],
    [program("ids/cutoff.py"), "iterative deepening instead", 50],
    [learnt, "an answer that no search found", 0],
    [altered("bfs/queue.py", "return state", "return True"), "returns no state", 60],
    [altered("bfs/queue.py", "while fringe", "while True"), "crashes with IndexError", 90],
    [altered("bfs/queue.py", "(state, action)", "(state, action + 1)"), "expands a board that is no state", 0],
  ],
  dfs: [
    [altered("dfs/stack.py", "pop()", "pop(0)"), "breadth-first search instead", 50],
    [program("ids/stack.py"), "iterative deepening instead", 50],
    [altered("dfs/recursive.py", "if found is not None:", "if True:"), "gives up too soon", 18],
    [altered("dfs/recursive.py", "return found", "break"), "misses the goal", 60],
    [altered("dfs/stack.py", "return None", "return []"), "not None without a solution", 90],
    [altered("dfs/stack.py", "fringe.pop()", "fringe[-1]"), "does not end", 0],
  ],
  ids: [
    [program("dfs/stack.py"), "depth-first search instead", 50],
    [program("bfs/queue.py"), "breadth-first search instead", 50],
    [altered("ids/cutoff.py", "count()", "count(0, 2)"), "the wrong depth limit", 50],
    [altered("ids/cutoff.py", 'found != "cutoff":', 'found not in ("cutoff", None):'), "does not end", 90],
    [altered("ids/stack.py", "range(1, 20)", "range(1, 7)"), "gives up too soon", 82],
    [altered("ids/stack.py", "pop()", "pop(0)"), "expands in the wrong order", 50],
  ],
  ucs: [
    [program("bfs/queue.py"), "breadth-first search instead", 40],
    [program("astar/heap.py"), "A* instead", 60],
    [altered("ucs/heap.py", push, earlyTest), "tests for the goal too early", 80],
    [altered("ucs/heap.py", "path_cost(g,", "path_cost(0,"), "expands in the wrong order", 40],
    [altered("ucs/heap.py", "heapq.heappop(fringe)", "fringe.pop()"), "depth-first search instead", 40],
    [learnt, "an answer that no search found", 0],
  ],
  astar: [
    [program("ucs/heap.py"), "uniform-cost search instead", 60],
    [altered("astar/heap.py", "cost + problem.h", "problem.h"), "greedy search instead", 40],
    [altered("astar/heap.py", "h(child)", "h(state)"), "expands in the wrong order", 40],
    [altered("astar/heap.py", "_, g, state", "g, _, state"), "expands in the wrong order", 40],
    [altered("astar/nodes.py", "__lt__", "less"), "crashes with TypeError", 0],
  ],
  backtracking: [
    [altered("backtracking/shared_list.py", "rows[:]", "rows"), "keeps a list without copying it", 10],
    [altered("backtracking/shared_list.py", "abs(other - row)", "other - row"), "overlooks an attack", 64.29],
    [altered("backtracking/shared_list.py", "range(n)", "range(1, n + 1)"), "rows count from the wrong number", 10],
    [altered("backtracking/shared_list.py", "return found", "return found[:1]"), "misses solutions", 65.71],
    [altered("backtracking/shared_list.py", "rows[:])", "rows[:]); found.append(rows[::-1])"), "a solution twice", 80],
    [altered("backtracking/shared_list.py", "solutions(n)", "solutions(n, found=[])", "found, rows = [], []", "rows = []"), "a solution twice", 97.14],
    [altered("backtracking/shared_list.py", "return found", "return len(found)"), "returns no list", 0],
  ],
  "forward-checking": [
    [altered("forward-checking/copy_first.py", "[set(domain) for domain in domains]", "list(domains)"), "changes its argument", 80],
    [altered("forward-checking/copy_first.py", ", row - distance", ""), "leaves an attacked row", 50],
    [altered("forward-checking/copy_first.py", "other != column", "other > column"), "prunes only to the right", 50],
    [altered("forward-checking/copy_first.py", "row - distance}", "row - distance, row + 1}"), "removes a safe row", 70],
    [altered("forward-checking/copy_first.py", "set(domain)", "set(range(len(domains)))"), "brings rows back", 50],
    [altered("forward-checking/copy_first.py", "return pruned", "return pruned if all(pruned) else None"), "returns no domains", 42.85],
  ],
  "hill-climbing": [
    [altered("hill-climbing/loops.py", "pairs += 1", "pairs += 2"), "counts each pair twice", 70],
    [altered("hill-climbing/loops.py", "rows[a] == rows[b] or ", ""), "miscounts the pairs", 10],
    [altered("hill-climbing/loops.py", "pairs(best)", "pairs(boards[-1])"), "a move that is not a best one", 65],
    [altered("hill-climbing/loops.py", "return boards", "return boards[:2]"), "stops too soon", 75],
    [altered("hill-climbing/loops.py", "return boards", "return boards[1:] or boards"), "leaves out the start", 90],
    [altered("hill-climbing/loops.py", "return boards", "return best"), "returns no list of boards", 30],
  ],
  prolog: [
    [altered("prolog/select.pl", "    Q =\\= P - D,\n", ""), "overlooks an attack", 63.33],
    [altered("prolog/select.pl", "[], Qs).\n\n", "[], Qs), !.\n\n"), "misses solutions", 75],
    [altered("prolog/select.pl", "safe(_, [], _).", "safe(_, [], _).\nsafe(_, [], 1)."), "a solution twice", 80],
    [altered("prolog/select.pl", "numlist(1, N,", "M is N - 1, numlist(0, M,"), "rows count from the wrong number", 10],
    [altered("prolog/select.pl", "place([], Qs, Qs).", "queens(N, Qs) :- queens(N, []).\nplace([], Qs, Qs)."), "does not end", 80],
    [altered("prolog/constraints.pl", ", labeling([ff], Qs)", ""), "an answer that is no list of rows", 15],
  ],
};

/** By assignment, each with its file's `name`, its `text`, its `score`, and a slip's `mistake`. */
export const submissions = Object.fromEntries(
  Object.entries(slips).map(([assignment, wrong]) => {
    const names = readdirSync(new URL(assignment, folder)).filter((name) => /\.p[ly]$/.test(name));
    const right = names.map((name) => ({
      name,
      text: program(`${assignment}/${name}`),
      score: 100,
    }));
    const slipped = wrong.map(([text, mistake, score], index) => {
      return { name: `slip${index}${names[0].slice(-3)}`, text, mistake, score };
    });
    return [assignment, [...right, ...slipped]];
  }),
);
