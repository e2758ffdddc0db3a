#include "lab/search/hand_search.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "base/words.hpp"
#include "lab/search/search_picks.hpp"

namespace queens::detail {

HandSearch::HandSearch(int n) {
  // With `all`, the player can go on after a goal.
  start({.n = n,
         .formulation = Formulation::safe_rows,
         .order = RowOrder::descending,
         .memory_mib = 0,
         .options = {.strategy = search::Strategy::depth_first, .all = true}});
}

/// The first step, which selects the empty board, is nobody's pick.
void HandSearch::start(SearchPlan plan) {
  run_.emplace(std::move(plan), History::kept);
  const Picks& picks = run_->plan.picks;
  run_->timeline->advance({.steps = picks.empty() ? 1 : picks.rbegin()->first});
}

std::optional<Error> HandSearch::resume(std::string_view picks) {
  Result<Picks> read = read_picks(picks);
  if (!read) return read.error();
  SearchPlan plan = run_->plan;
  plan.picks = *std::move(read);
  if (auto error = check_picks(plan)) return error;
  start(std::move(plan));
  on_board_ = run_->node_at(unlimited).frame.node_id;
  return std::nullopt;
}

std::string HandSearch::picks() const {
  std::string text;
  for (const auto& [step, pick] : run_->plan.picks)
    text += (text.empty() ? "" : ",") + std::to_string(step) + ":" + std::to_string(pick.first);
  return text;
}

void HandSearch::choose(Square square) {
  const SearchNode shown = node(on_board_);
  const auto column = static_cast<std::size_t>(square.column);
  if (column < shown.moves.size() && shown.moves[column] == square)
    return return_to(shown.path[column]);
  refused_ = square;
  if (column > shown.moves.size()) return;
  const SearchNode parent = node(shown.path[column]);
  for (const auto& successor : parent.frame.successors) {
    if (successor.square != square) continue;
    const std::uint64_t id = successor.id.value();
    if (node(id).waits) {
      SearchPlan plan = run_->plan;
      plan.picks[run_->timeline->present().steps + 1] = {static_cast<std::uint32_t>(id)};
      start(std::move(plan));
    }
    return_to(id);
    went_back_ = false;
  }
}

void HandSearch::return_to(std::uint64_t id) {
  const std::optional<SearchNode> target = run_->node(id);
  if (!target || target->waits) return;
  const SearchNode left = node(on_board_);
  has_been_stuck_ = has_been_stuck_ || left.kind == NodeKind::dead_end;
  went_back_ = target->path.size() < left.path.size();
  on_board_ = id;
  refused_.reset();
}

/// `explored` stands for a node with something below it that is still to be tried.
NodeKind HandSearch::outcome_of(std::uint64_t id) {
  const SearchNode found = node(id);
  if (found.kind != NodeKind::explored) return found.kind;
  NodeKind outcome = NodeKind::dead_end;
  for (const auto& successor : found.frame.successors) {
    const NodeKind below = outcome_of(successor.id.value());
    if (below == NodeKind::goal) return below;
    if (below != NodeKind::dead_end) outcome = NodeKind::explored;
  }
  return outcome;
}

HandTurn HandSearch::turn() {
  const SearchNode shown = node(on_board_);
  HandTurn turn{.board = shown.frame.board,
                .next_column = shown.next_column,
                .options = {},
                .is_stuck = outcome_of(on_board_) == NodeKind::dead_end,
                .is_solved = shown.kind == NodeKind::goal,
                .tried = run_->timeline->present().steps - 1,
                .sentence = {}};
  std::erase_if(turn.board.attacked, [&](Square one) { return one.column != turn.next_column; });
  for (const auto& successor : shown.frame.successors)
    turn.options.push_back({successor.square, outcome_of(successor.id.value())});
  if (refused_ && refused_->column <= static_cast<int>(shown.moves.size())) {
    for (const Square queen : shown.moves) {
      if (queen.column < refused_->column && attacks(queen, *refused_))
        turn.board.attacks.emplace_back(queen, *refused_);
    }
  }
  turn.sentence = sentence_for(turn);
  return turn;
}

std::string HandSearch::sentence_for(const HandTurn& turn) const {
  if (!turn.board.attacks.empty())
    return "That square is attacked. A queen attacks along her row and both diagonals.";
  if (refused_) return "Go from the left: the next queen belongs in the marked column.";
  if (turn.is_solved) {
    return "Solved, after trying " + counted(turn.tried, "board") + ". " +
           (has_been_stuck_ ? "Trying, and taking back what fails, is a search."
                            : "You met no dead end. A computer is seldom so lucky.");
  }
  if (turn.options.empty())
    return "No square in the next column is safe. Taking a queen back is called backtracking.";
  if (turn.is_stuck) return "Every safe square here has led to a dead end. Backtrack once more.";
  if (went_back_) return "The tree remembers what you have tried. Choose a square that is left.";
  if (turn.board.queens.empty()) return "Choose any square in the first column.";
  return "The next column has " + counted(turn.options.size(), "safe square") + ".";
}

TreeMap HandSearch::map(const MapView& view) {
  TreeMap map = run_->map(view, on_board_);
  map.path = std::exchange(map.selection, {});
  return map;
}

}  // namespace queens::detail
