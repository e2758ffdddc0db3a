#include "support/plain_search.hpp"

#include <algorithm>
#include <cstdlib>
#include <exception>
#include <set>
#include <stdexcept>

#include "textbook/best_first_search.hpp"
#include "textbook/breadth_first_search.hpp"
#include "textbook/iterative_deepening_search.hpp"
#include "textbook/queens.hpp"

namespace plain {
namespace {

namespace textbook = queens::textbook;

/// A board, with the id that it gets if the search keeps it.
struct Numbered {
  Board board;
  std::uint64_t id = 0;

  bool operator<(const Numbered& other) const { return board < other.board; }
};

std::vector<int> rows_of(const Board& board) {
  std::vector<int> rows;
  for (const auto& square : board) rows.push_back(square.second);
  return rows;
}

/// The textbook's searches end only at a selected goal. Every other end is thrown through them.
struct Ended : std::exception {};

/// Any of the four formulations. A search tests each node that it selects, so the goal test is
/// where a selection is written down.
struct WatchedProblem {
  using State = Numbered;
  using Action = Board;  ///< The board that it leads to.

  Numbered initial_state() const { return {settings.start, out.generated}; }
  Numbered result(const Numbered& /*state*/, const Board& next) const {
    return {next, out.generated};
  }
  int action_cost(const Numbered& state, const Board& next) const {
    return settings.costs.empty() ? 1 : cost_of(next, settings) - cost_of(state.board, settings);
  }
  bool is_terminal(const Numbered& state) const { return !moves_queens() && is_full(state.board); }

  std::vector<Board> actions(const Numbered& state) const {
    const Board& board = state.board;
    const bool anywhere = moves_queens() || settings.formulation == "any-square";
    const int first = anywhere ? 0 : static_cast<int>(board.size()) * settings.n;
    const int end = anywhere ? settings.n * settings.n : first + settings.n;
    std::vector<Board> all;
    for (int index = first; index < end && !is_terminal(state); ++index) {
      const int turn = index % settings.n;
      const std::pair square(index / settings.n, settings.ascending ? turn : settings.n - 1 - turn);
      if (std::count(board.begin(), board.end(), square) > 0) continue;
      Board next = board;
      if (moves_queens()) next.erase(next.begin() + square.first);
      next.insert(std::upper_bound(next.begin(), next.end(), square), square);
      if (settings.formulation != "safe-rows" || is_peaceful(next)) all.push_back(next);
    }
    return all;
  }

  bool is_goal(const Numbered& state) const {
    ++out.explored;
    --out.fringe;
    if (settings.graph) waiting.erase(state.board);
    out.selected.push_back(state.board);
    out.trace += "current state: " + show(state) + ">\n";
    return !settings.test_on_generation && ends_the_search(state.board);
  }

  void note_generated(const textbook::Node<Numbered>& node) const {
    if (out.generated == settings.max_generated) {
      out.status = "limit";
      throw Ended();
    }
    ++out.generated;
    ++(settings.graph && !waiting.insert(node.state.board).second ? out.replaced : out.fringe);
    out.max_fringe = std::max(out.max_fringe, out.fringe);
    const auto depth = static_cast<std::size_t>(node.depth);
    out.per_depth.resize(std::max(out.per_depth.size(), depth + 1));
    ++out.per_depth[depth];
    if (node.parent) out.trace += "successor state: " + show(node.state) + "\n";
    if (settings.test_on_generation && ends_the_search(node.state.board)) throw Ended();
  }

  bool ends_the_search(const Board& board) const {
    if (!is_full(board) || !is_peaceful(board)) return false;
    out.solutions.push_back(rows_of(board));
    return !settings.all;
  }

  std::string show(const Numbered& state) const {
    const bool squares = settings.formulation == "any-square";
    std::string text =
        std::to_string(state.id) + ": <State (" + std::to_string(state.board.size()) + "qs):";
    for (const auto& [column, row] : state.board) {
      text += squares ? " (" + std::to_string(column) + "," + std::to_string(row) + ")"
                      : " " + std::to_string(row);
    }
    for (auto column = static_cast<int>(state.board.size()); !squares && column < settings.n;
         ++column) {
      text += " 0";
    }
    return text + ">";
  }

  bool moves_queens() const { return settings.formulation == "complete"; }
  bool is_full(const Board& board) const { return static_cast<int>(board.size()) == settings.n; }

  const Settings& settings;
  Outcome& out;
  std::set<Board>& waiting;  ///< In graph search.
};

/// Tree or graph search, which writes down what it admits.
struct WatchedReached {
  bool admit(const textbook::Node<Numbered>& node,
             textbook::Reopen reopen = textbook::Reopen::never) {
    const bool is_kept = !problem.settings.graph || graph.admit(node, reopen);
    is_kept ? problem.note_generated(node) : static_cast<void>(++problem.out.duplicates);
    return is_kept;
  }

  bool has_cheaper(const textbook::Node<Numbered>& node) const {
    return problem.settings.graph && graph.has_cheaper(node);
  }

  const WatchedProblem& problem;
  textbook::GraphSearch<Numbered> graph;
};

int guess_for_column(Board board, int column, const Settings& settings) {
  if (settings.heuristic == "average") return 5;
  if (settings.heuristic == "cheapest") {
    board.clear();
  } else if (settings.heuristic != "cheapest-safe") {
    throw std::invalid_argument("The heuristic " + settings.heuristic +
                                " is not written out here.");
  }
  int least = 10;
  for (int row = 0; row < settings.n; ++row) {
    const auto spares_it = [&](auto queen) { return is_peaceful({queen, {column, row}}); };
    if (std::all_of(board.begin(), board.end(), spares_it))
      least = std::min(least, cost_of({{column, row}}, settings));
  }
  return least;
}

int queens_that_must_move(const Board& board) {
  std::size_t must_move = 0;
  for (const int slope : {0, 1, -1}) {
    std::set<int> lines;
    for (const auto& [column, row] : board) lines.insert(row + slope * column);
    must_move = std::max(must_move, board.size() - lines.size());
  }
  return static_cast<int>(must_move);
}

/// Returns whether a depth limit has cut it off.
bool run(const WatchedProblem& problem) {
  const Settings& settings = problem.settings;
  const WatchedReached reached{problem, {}};
  const int limit = settings.depth_limit < 0 ? textbook::no_limit : settings.depth_limit;
  const auto next = settings.last_first ? textbook::Next::last : textbook::Next::first;
  const auto h = [&](const Numbered& state) { return heuristic(state.board, settings); };

  const std::string& name = settings.strategy;
  if (name == "dfs") return depth_first_search(problem, reached, limit, next).cutoff;
  if (name == "ids") return iterative_deepening_search(problem, reached, limit, next).cutoff;
  if (name == "bfs") {
    textbook::breadth_first_search(problem, reached);
  } else if (name == "ucs") {
    textbook::uniform_cost_search(problem, reached);
  } else if (name == "greedy") {
    textbook::greedy_search(problem, reached, h);
  } else if (name == "astar") {
    textbook::a_star_search(problem, reached, h);
  } else {
    throw std::invalid_argument("No search of the textbook stands for the strategy " + name + ".");
  }
  return false;
}

}  // namespace

int cost_of(const Board& board, const Settings& settings) {
  int sum = 0;
  for (const auto& [column, row] : board) {
    const int place = (settings.n - 1 - row) * (settings.n + 1) + column;
    sum += settings.costs.at(static_cast<std::size_t>(place)) - '0';
  }
  return sum;
}

int heuristic(const Board& board, const Settings& settings) {
  if (settings.heuristic == "pairs") return textbook::attacking_pairs(rows_of(board));
  if (settings.heuristic == "admissible") return queens_that_must_move(board);
  int sum = 0;
  for (int column = 0; column < settings.n; ++column) {
    const auto is_in_it = [&](auto queen) { return queen.first == column; };
    if (std::none_of(board.begin(), board.end(), is_in_it))
      sum += guess_for_column(board, column, settings);
  }
  return sum;
}

bool is_peaceful(const Board& board) {
  for (auto one = board.begin(); one != board.end(); ++one) {
    for (auto other = board.begin(); other != one; ++other) {
      const int across = std::abs(one->first - other->first);
      const int up = std::abs(one->second - other->second);
      if (*one != *other && (across == 0 || up == 0 || across == up)) return false;
    }
  }
  return true;
}

Outcome search(const Settings& settings) {
  Outcome out;
  std::set<Board> waiting;
  try {
    out.status = run({settings, out, waiting}) ? "cutoff" : "exhausted";
  } catch (const Ended&) {
    if (out.status == "limit") return out;
  }
  if (!out.solutions.empty()) out.status = "solved";
  return out;
}

}  // namespace plain
