#include "homework/exercises/kinds/kinds.hpp"

#include <array>

#include "queens/board/notation.hpp"

namespace queens::detail {

std::span<const TopicRow> question_topics() {
  static constexpr auto rows = std::to_array<TopicRow>({
      {"puzzle", "The puzzle", "Attacks."},
      {"formulation", "Formulation", "States and actions."},
      {"uninformed", "Breadth and depth", "Breadth-first, depth-first and iterative deepening."},
      {"graph", "Tree and graph", "Repeated states."},
      {"heuristics", "Costs and heuristics", "Uniform-cost search, greedy search and A*."},
      {"constraints", "Constraints", "Minimum remaining values and arc consistency."},
      {"local-search", "Local search", "Hill climbing."},
      {"prolog", "Prolog", "Backtracking, the cut and negation."},
      {"clpfd", "Constraint logic", "Propagation in CLP(FD)."},
  });
  return rows;
}

std::span<const KindRow> question_kinds() {
  static constexpr auto rows = std::to_array<KindRow>({
      {"attacks", "Attacking pairs", "How many pairs of queens attack each other.", "puzzle",
       ask_attacks},
      {"branching", "Branching", "How many successors a formulation gives a state.", "formulation",
       ask_branching},
      {"next-nodes", "Being the algorithm", "The next four nodes of an uninformed search.",
       "uninformed", ask_next_nodes},
      {"fringe", "The fringe", "What the fringe holds now.", "uninformed", ask_fringe},
      {"which-strategy", "Telling strategies apart", "Which strategy drew this tree.", "uninformed",
       ask_which_strategy},
      {"node-count", "Counting nodes", "How many nodes are explored up to a solution.",
       "uninformed", ask_node_count},
      {"least-memory", "Memory", "Which strategy needs the least memory.", "uninformed",
       ask_least_memory},
      {"find-the-slip", "Finding a slip", "Which line of a trace is wrong.", "uninformed",
       ask_find_the_slip},
      {"repeated-states", "Repeated states", "Which successors graph search drops.", "graph",
       ask_repeated_states},
      {"best-first", "Being a best-first search",
       "The next four nodes of uniform-cost search, greedy search or A*.", "heuristics",
       ask_best_first},
      {"which-solution", "Which solution is found", "Which solution each strategy returns.",
       "heuristics", ask_which_solution},
      {"admissible", "Admissibility", "Whether a heuristic is admissible, and where not.",
       "heuristics", ask_admissible},
      {"mrv", "Minimum remaining values", "Which column MRV takes.", "constraints", ask_mrv},
      {"revise", "Revising an arc", "Which rows the revision of an arc removes.", "constraints",
       ask_revise},
      {"local-optimum", "Local optima", "Whether a board is a local optimum.", "local-search",
       ask_local_optimum},
      {"next-port", "Prolog's next step", "What Prolog does next in a small program.", "prolog",
       ask_next_port},
      {"query", "Prolog's answers", "What a query answers.", "prolog", ask_query},
      {"domains", "Propagation", "Which values some constraints leave.", "clpfd", ask_domains},
  });
  return rows;
}

std::string as_setting(const Position& queens, int n) {
  return *write_position(queens, n, Notation::fen);
}

}  // namespace queens::detail
