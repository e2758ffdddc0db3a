// What a constraint search says of itself. The algorithm is in constraint_search.cpp.
#include <algorithm>
#include <cstddef>

#include "base/words.hpp"
#include "solve/constraints/constraint_search.hpp"

namespace queens::detail {

std::size_t ConstraintSearch::cells() const {
  return 128 + domains_.cells() + (candidates_.size() + lacks_support_in_.size()) / 4 +
         5 * std::size_t{plan().n} + arcs_.size();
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

/// A step tests rows until one passes, so it began just after the last one that did before.
std::uint32_t ConstraintSearch::first_turn_of_step() const {
  const Level& level = latest_level();
  std::uint32_t turn = event_ == Event::backtracked ? level.end : level.next - 1;
  while (turn > level.first && !domains_.has(level.column, candidates_[turn - 1])) --turn;
  return turn;
}

Rows ConstraintSearch::rows_failed_in_step() const {
  const std::uint32_t end = latest_level().next - (event_ == Event::backtracked ? 0 : 1);
  return {candidates_.begin() + static_cast<std::ptrdiff_t>(first_turn_of_step()),
          candidates_.begin() + static_cast<std::ptrdiff_t>(end)};
}

Position ConstraintSearch::removed_in_step() const {
  Position squares;
  for (auto number = removals_before_step_; looks_ahead() && number < domains_.removals();
       ++number) {
    const auto [column, row] = domains_.removal(number);
    squares.push_back(square_at(column, row));
  }
  return squares;
}

/// Forward checking comes first, and may have found the dead end on its own.
bool ConstraintSearch::has_run_ac3() const {
  return event_ != Event::wiped_out || !attacks(removed_in_step().back(), levels_.back().queen());
}

Rows ConstraintSearch::untried_rows(const Level& level) const {
  Rows rows(candidates_.begin() + static_cast<std::ptrdiff_t>(level.next),
            candidates_.begin() + static_cast<std::ptrdiff_t>(level.end));
  std::erase_if(rows, [&](std::uint32_t row) { return !domains_.has(level.column, row); });
  return rows;
}

std::uint64_t ConstraintSearch::lines_of_step() const {
  if (counts().steps == 0) return 0;
  return 1 + removed_in_step().size() + (event_ == Event::wiped_out ? 1 : 0);
}

void ConstraintSearch::write_trace(std::string& text) const {
  if (event_ == Event::backtracked) {
    text += "backtrack: column " + numbered(closed_.column) + " has no row to try\n";
    return;
  }
  text += has_revised() ? "revise: column " + numbered(revised_.from) + " against " +
                              numbered(revised_.to) + "\n"
                        : "assign: " + named(levels_.back().queen()) + "\n";
  std::uint32_t number = removals_before_step_;
  for (const Square square : removed_in_step()) {
    const bool is_attacked = !has_revised() && attacks(square, levels_.back().queen());
    text += "remove: " + named(square) +
            (is_attacked ? ", attacked\n"
                         : ", no support in column " + numbered(lacks_support_in_[number]) + "\n");
    ++number;
  }
  if (event_ == Event::wiped_out)
    text += "dead end: column " + numbered(empty_column_) + " is empty\n";
}

std::string ConstraintSearch::sentence() const {
  if (counts().steps == 0) {
    if (finished()) return explain();
    if (levels_.empty()) return "Each column is a variable, and its rows are its domain.";
    if (!arcs_.empty()) return "The arcs into the given queens' columns wait in the queue.";
    return looks_ahead() ? "The given queens have removed their squares from the domains."
                         : "The given queens stay where they are.";
  }
  const std::string empty = "Column " + numbered(empty_column_);
  if (event_ != Event::backtracked) {
    return (has_revised() ? tell_revision() : tell_assignment()) +
           (event_ == Event::wiped_out ? " " + empty + " has none left: a dead end." : "");
  }
  const bool has_tried_none = first_turn_of_step() == closed_.first;
  return empty + (has_tried_none ? " has no row that passes its test" : " has no row left to try") +
         (levels_.size() == plan().given.size()
              ? ", and there is no queen to move: the search is over."
              : ". Backtrack: the queen of column " + numbered(levels_.back().column) +
                    " has to move.");
}

std::string ConstraintSearch::tell_assignment() const {
  const Level& level = levels_.back();
  const std::size_t failed = rows_failed_in_step().size();
  const bool is_new = first_turn_of_step() == level.first;
  std::string text = failed > 0 ? counted(failed, "row") + " failed the test. " : "";
  const std::string deed = is_new ? "placed a queen on "
                                  : "moved the queen of column " + numbered(level.column) + " to ";
  text += (was_picked() ? "You " + deed : capitalised(deed)) + named(level.queen());
  if (mrv_ && is_new && !was_picked())
    text +=
        ", in a column with the fewest rows left, " + std::to_string(domains_.size(level.column));
  if (lcv_ && !was_picked()) text += ", on its least constraining untried row";
  if (event_ == Event::solved) return text + ". Every column has one: a solution.";
  if (!looks_ahead()) return text + ". No earlier queen attacks it.";
  if (pace_ == Pace::arc_by_arc)
    return text + ". The queue gets " + counted(arcs_.size(), "arc") + " into her column.";
  const Position removed = removed_in_step();
  const auto unsupported = static_cast<std::uint64_t>(std::count_if(
      removed.begin(), removed.end(), [&](Square one) { return !attacks(one, level.queen()); }));
  return text + ". That removes " + counted(removed.size() - unsupported, "attacked square") +
         (unsupported > 0 ? ", and " + with_commas(unsupported) + " more for lack of support."
                          : ".");
}

std::string ConstraintSearch::tell_revision() const {
  const std::string from = "column " + numbered(revised_.from);
  const std::string to = "column " + numbered(revised_.to);
  const std::string text =
      (was_picked() ? "You revised " : "Revised ") + named_arc(revised_) + ". ";
  std::vector<std::string> rows;
  for (const Square lost : removed_in_step())
    rows.push_back(numbered(static_cast<std::uint32_t>(lost.row)));
  if (rows.empty()) {
    return text + "Every row left in " + from + " has support: a row of " + to +
           " that spares it." +
           (arcs_.empty() ? " The queue is empty, so all arcs are consistent." : "");
  }
  return text + capitalised(from) + (rows.size() == 1 ? " loses row " : " loses rows ") +
         listed({rows.begin(), rows.end()}, "and") + ", which " +
         (level_of(revised_.to) == nullptr ? "every row left in " : "the queen of ") + to +
         " attacks." +
         (event_ == Event::wiped_out ? "" : " The arcs into " + from + " join the queue.");
}

std::string ConstraintSearch::explain_impossible() const {
  const Position& given = plan().given;
  if (given.empty()) {
    return "Proved: there is no solution for " + counted(plan().n, "queen") + ".";
  }
  const std::uint64_t pairs = count_attacking_pairs(given);
  if (pairs == 0) return "Proved: no solution keeps the given queens.";
  std::string text =
      "No solution keeps the given queens. As (column,row) from " + numbered(0) + ":";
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
