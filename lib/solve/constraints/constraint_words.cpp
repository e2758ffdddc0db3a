// How a constraint search describes itself. The algorithm is in constraint_search.cpp.
#include <algorithm>

#include "base/words.hpp"
#include "solve/constraints/constraint_search.hpp"

namespace queens::detail {

std::size_t ConstraintSearch::cells() const {
  return 32 + domains_.cells() + candidates_.size() / 4 + 4 * std::size_t{plan().n};
}

std::vector<int> ConstraintSearch::rows() const {
  std::vector<int> rows(plan().n, -1);
  for (const Square queen : plan().given) rows[static_cast<std::size_t>(queen.column)] = queen.row;
  for (const Level& level : levels_) rows[level.column] = static_cast<int>(level.row);
  return rows;
}

std::vector<int> ConstraintSearch::solution(std::size_t index) const {
  const auto first = listed_->begin() + static_cast<std::ptrdiff_t>(index * plan().n);
  return {first, first + static_cast<std::ptrdiff_t>(plan().n)};
}

void ConstraintSearch::describe(SolveFrame& frame) const {
  frame.sentence = sentence();
  if (plan().n > largest_marked) return;
  // Two given queens in one column have no place in a list of rows.
  if (levels_.empty()) frame.board = mark_board(plan().given, frame.board.n);
  for (const std::uint32_t column : free_) {
    for (std::uint32_t row = 0; row < plan().n; ++row) {
      const Square square = square_at(column, row);
      if (is_at_dead_end() && column == empty_column_) frame.focus.push_back(square);
      // Before any queen, arc consistency can remove squares only on boards of 2 and 3.
      const Domains::LevelNumber level = domains_.blame(column, row);
      if (level < 2) continue;
      const Level& queen = levels_[level - 2U];
      frame.numbers.push_back(
          {square, queen.column, !attacks(square, square_at(queen.column, queen.row))});
    }
  }
  if (event_ == Event::assigned)
    frame.focus = {square_at(levels_.back().column, levels_.back().row)};
}

std::string ConstraintSearch::sentence() const {
  if (counts().steps == 0) {
    if (finished()) return explain();
    return levels_.empty() ? "Each column is a variable, and its rows are its domain."
                           : "The given queens have removed their squares from the domains.";
  }
  const std::string empty = "Column " + std::to_string(empty_column_);
  if (event_ == Event::backtracked) {
    return empty + " has no row left to try" +
           (finished() && levels_.size() == plan().given.size()
                ? ", and there is no queen to move: the search is over."
                : ". Backtrack: the queen of column " + std::to_string(levels_.back().column) +
                      " has to move.");
  }
  const Level& level = levels_.back();
  std::string text = "Placed a queen on " + named(square_at(level.column, level.row));
  if (mrv_) text += ", in a column with the fewest rows left";
  if (lcv_) text += ", on its least constraining untried row";
  if (event_ == Event::solved) return text + ". Every column has one: a solution.";
  if (!looks_ahead()) return text + ". No earlier queen attacks it.";
  text += ". That removes " + counted(domains_.removals() - level.removals, "square");
  return text + (event_ == Event::wiped_out ? ". " + empty + " has none left: a dead end." : ".");
}

std::string ConstraintSearch::explain_impossible() const {
  const Position& given = plan().given;
  if (given.empty()) {
    return "Proved: there is no solution for " + counted(plan().n, "queen") + ".";
  }
  const std::uint64_t pairs = count_attacking_pairs(given);
  if (pairs == 0) return "Proved: no solution keeps the given queens.";
  std::string text = "No solution keeps the given queens. As (column,row) from 0:";
  std::uint64_t listed = 0;
  constexpr std::uint64_t most = 6;
  for (auto one = given.begin(); one != given.end() && listed < most; ++one) {
    for (auto other = one + 1; other != given.end() && listed < most; ++other) {
      if (!attacks(*one, *other)) continue;
      text += (listed++ > 0 ? ", " : " ") + named(*one) + " attacks " + named(*other);
    }
  }
  return text + (pairs > listed ? ", and " + counted(pairs - listed, "more pair") + "." : ".");
}

std::string ConstraintSearch::explain() const {
  const std::string found =
      counted(counts().solutions, plan().given.empty() ? "solution" : "completion");
  if (status() == SolveStatus::impossible) return explain_impossible();
  if (status() == SolveStatus::limit) {
    return "Gave up at the limit of " + counted(counts().steps, "step") + ", with " + found +
           " so far. That proves nothing about the rest.";
  }
  if (!all_)
    return plan().given.empty() ? "Found a solution."
                                : "Found a solution that keeps the given queens.";
  return "Searched everything and found " + found + "." +
         (counts().solutions > most_listed ? " The first 10,000 are listed." : "");
}

}  // namespace queens::detail
