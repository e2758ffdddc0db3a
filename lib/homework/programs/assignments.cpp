#include "homework/programs/assignments.hpp"

#include <string>

#include "homework/programs/search_order.hpp"

namespace queens::detail::grading {
namespace {

constexpr std::string_view search_starter = R"(def search(problem):
    """Return a goal state, or None if there is none.

    problem.initial                the empty board, ()
    problem.actions(state)         the next safe rows
    problem.result(state, action)  with one queen more
    problem.goal_test(state)       is it a solution?
    """
    raise NotImplementedError
)";

constexpr std::string_view starter_with_costs = R"(import heapq


def search(problem):
    """Return a cheapest goal state, or else None.

    problem.initial                the empty board, ()
    problem.actions(state)         the next safe rows
    problem.result(state, action)  with one queen more
    problem.goal_test(state)       is it a solution?
    problem.path_cost(c, state, action, next_state)
                                   c plus the step's cost
    problem.h(state)               a guess at the rest
    """
    raise NotImplementedError
)";

AssignmentRow search_assignment(std::string_view name, std::string_view label,
                                std::string_view task, const OrderRule& rule) {
  const bool has_costs = !rule.measure.empty();
  std::vector<Criterion> rubric{{"Finds a solution by searching", has_costs ? 30U : 40U, false},
                                {"Expands states in the right order", has_costs ? 40U : 50U, true},
                                {"Returns None for N = 3", 10, false}};
  if (has_costs) rubric.push_back({"The solution is a cheapest", 20, true});
  return {.name = name,
          .label = label,
          .help = "Write search(problem).",
          .is_prolog = false,
          .is_practice = false,
          .function = "search",
          .task = task,
          .starter = has_costs ? starter_with_costs : search_starter,
          .sizes = "4, 5, 6, 8",
          .least_size = 4,
          .rubric = rubric,
          .judge = search_judge(),
          .rule = &rule};
}

std::vector<AssignmentRow> all_assignments() {
  const std::vector<Criterion> rubric_of_solutions{{"Every answer is a solution", 30, false},
                                                   {"No solution is missing", 40, false},
                                                   {"No solution comes twice", 20, false},
                                                   {"None where there is none", 10, false}};
  std::vector<Criterion> rubric_of_prolog = rubric_of_solutions;
  rubric_of_prolog[1].points = 30;
  rubric_of_prolog.push_back({"It ends after the last answer", 10, false});
  return {
      search_assignment("bfs", "Breadth-first search",
                        "Write `search(problem)` as a breadth-first search: expand every state of "
                        "one depth before any of the next.",
                        breadth_first),
      search_assignment("dfs", "Depth-first search",
                        "Write `search(problem)` as a depth-first search: always expand a deepest "
                        "state that is waiting. Use a stack, or recursion.",
                        depth_first),
      search_assignment("ids", "Iterative deepening",
                        "Write `search(problem)` as iterative deepening: search depth-first with "
                        "the depth limits 0, 1, 2 and so on, each time from the empty board. It "
                        "must also end where there is no solution: a pass that its limit has not "
                        "cut off has seen every state.",
                        iterative_deepening),
      search_assignment("ucs", "Uniform-cost search",
                        "Each square has a cost. Write `search(problem)` as a uniform-cost search: "
                        "always expand a waiting state whose path is cheapest, and return a "
                        "cheapest solution.",
                        uniform_cost),
      search_assignment("astar", "A*",
                        "Each square has a cost. Write `search(problem)` as A*: always expand a "
                        "waiting state with the least sum of its path's cost and `problem.h`, and "
                        "return a cheapest solution.",
                        a_star),
      {.name = "backtracking",
       .label = "Backtracking",
       .help = "Write solutions(n).",
       .is_prolog = false,
       .is_practice = false,
       .function = "solutions",
       .task = "Write `solutions(n)`, which gives every way to place n queens so that none attacks "
               "another. Place them column by column, and go back when a column has no safe row.\n"
               "Return a list, or be a generator. A solution is a list with the row of each "
               "column's queen, from 0, such as `[1, 3, 0, 2]`. Their order is free.",
       .starter = R"(def solutions(n):
    """Return or yield each solution, as a list of rows."""
    raise NotImplementedError
)",
       .sizes = "1-8",
       .least_size = 1,
       .rubric = rubric_of_solutions,
       .judge = solutions_judge(),
       .rule = nullptr},
      {.name = "forward-checking",
       .label = "Forward checking",
       .help = "Write prune(domains, column, row).",
       .is_prolog = false,
       .is_practice = false,
       .function = "prune",
       .task = "`domains` is a list with a set for each column: the rows, from 0, that its queen "
               "may still take. Write `prune(domains, column, row)` for a new queen on that "
               "square.\n"
               "Return new domains, in which every other column, left or right, has lost just the "
               "rows that she attacks. A set may become empty. Leave `domains` as it is, because a "
               "search needs it when it backtracks. Her own column is not checked.",
       .starter = R"(def prune(domains, column, row):
    """Return new domains, without the attacked rows."""
    raise NotImplementedError
)",
       .sizes = "4, 5, 8",
       .least_size = 4,
       .rubric = {{"The attacked rows have gone", 50, true},
                  {"All other rows stay", 30, true},
                  {"The argument is unchanged", 20, true}},
       .judge = pruning_judge(),
       .rule = nullptr},
      {.name = "hill-climbing",
       .label = "Hill climbing",
       .help = "Write attacking_pairs(rows) and climb(rows).",
       .is_prolog = false,
       .is_practice = false,
       .function = "climb",
       .task =
           "A board is a list with the row of each column's queen, from 0. Write "
           "`attacking_pairs(rows)`, the number of pairs that share a row or a diagonal. A "
           "queen between them makes no difference.\n"
           "Then write `climb(rows)`. It moves one queen within its column, to where the fewest "
           "pairs are left, and repeats that until no move lowers the number. Any of the best "
           "moves will do. Return the list of boards that it visits, with the start first.",
       .starter = R"(def attacking_pairs(rows):
    """Return how many pairs of queens attack each other."""
    raise NotImplementedError


def climb(rows):
    """Return the boards visited, the start first."""
    raise NotImplementedError
)",
       .sizes = "4, 5, 8",
       .least_size = 4,
       .rubric = {{"Counts the attacking pairs", 30, true},
                  {"Begins with the start", 10, true},
                  {"Each move is a best one, and improves", 35, true},
                  {"Stops only where no move improves", 25, true}},
       .judge = climbing_judge(),
       .rule = nullptr},
      {.name = "prolog",
       .label = "N queens in Prolog",
       .help = "Write queens(N, Qs).",
       .is_prolog = true,
       .is_practice = false,
       .function = "queens",
       .task =
           "Write `queens(N, Qs)` in Prolog. For a given N, its answers are the ways to place N "
           "queens so that none attacks another: each of them once, and then it fails.\n"
           "`Qs` is a list with the row of each column's queen, from 1, such as "
           "`[2, 4, 1, 3]`. You may use library(clpfd).",
       .starter = R"(% Qs has the row of each column's queen, from 1.
queens(N, Qs) :-
    length(Qs, N),
    fail.  % Replace this.
)",
       .sizes = "1-8",
       .least_size = 1,
       .rubric = rubric_of_prolog,
       .judge = solutions_judge(),
       .rule = nullptr},
      {.name = "heuristic",
       .label = "A heuristic for A*",
       .help = "Write h(state, problem), and see where it overestimates.",
       .is_prolog = false,
       .is_practice = true,
       .function = "h",
       .task =
           "Each square has a cost, and A* looks for the cheapest solution. Write "
           "`h(state, problem)`, a guess at what the queens that are still to be placed will "
           "cost.\n"
           "If it never guesses too much, A* is sure to find a cheapest solution. The closer it "
           "comes, the fewer states A* expands.",
       .starter = R"(def h(state, problem):
    """Guess the cost that is still to come.

    state                       the rows so far
    problem.n                   the size of the board
    problem.costs[column][row]  from 1 to 9
    """
    return 5 * (problem.n - len(state))
)",
       .sizes = "4, 5, 6",
       .least_size = 4,
       .rubric = {{"Never overestimates", 60, true}, {"Saves A* some work", 40, false}},
       .judge = heuristic_judge(),
       .rule = nullptr},
      {.name = "any",
       .label = "Any program or trace",
       .help = "What it prints is checked as a trace.",
       .is_prolog = false,
       .is_practice = true,
       .function = "",
       .task = "Run any Python program that prints its search of N queens, with one explored state "
               "on each line, such as `[7, 3]`. Or paste what a program in another language has "
               "printed.\n"
               "The trace checker works out which search it is, and finds the first mistake.",
       .starter = R"(n = 4
fringe = [[]]
while fringe:
    rows = fringe.pop(0)
    print(rows)
    if len(rows) == n:
        break
    for row in range(n):
        if row not in rows:  # What about the diagonals?
            fringe.append(rows + [row])
)",
       .sizes = "",
       .least_size = 1,
       .rubric = {},
       .judge = std::nullopt,
       .rule = nullptr},
  };
}

}  // namespace

std::span<const AssignmentRow> assignments() {
  static const std::vector<AssignmentRow> rows = all_assignments();
  return rows;
}

}  // namespace queens::detail::grading
