#include "solve/constraints/constraint_search.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>

namespace queens::detail {
namespace {

std::uint32_t distance(std::uint32_t one, std::uint32_t other) {
  return one > other ? one - other : other - one;
}

Rows in_order(std::uint32_t n, ValueOrder order) {
  Rows numbers(n);
  for (std::uint32_t turn = 0; turn < n; ++turn) {
    const std::uint32_t from_middle = turn % 2 == 0 ? n / 2 + turn / 2 : n / 2 - 1 - turn / 2;
    const std::uint32_t straight = order == ValueOrder::descending ? n - 1 - turn : turn;
    numbers[turn] = order == ValueOrder::middle_out ? from_middle : straight;
  }
  return numbers;
}

/// Columns go from left to right, unless the rows go from the middle.
ValueOrder column_order(ValueOrder row_order) {
  return row_order == ValueOrder::middle_out ? ValueOrder::middle_out : ValueOrder::ascending;
}

}  // namespace

ConstraintSearch::ConstraintSearch(const SolvePlan& plan, Inference inference, Pace pace)
    : Solver(plan),
      inference_(inference),
      pace_(pace),
      mrv_(plan.values.flag("mrv")),
      lcv_(plan.values.flag("lcv")),
      all_(plan.values.flag("all")),
      domains_(plan.n),
      row_order_(in_order(plan.n, plan.order)),
      free_(in_order(plan.n, column_order(plan.order))) {
  place_given();
}

/// Each given queen is a level with no row left to try.
void ConstraintSearch::place_given() {
  if (count_attacking_pairs(plan().given) > 0) return end(SolveStatus::impossible);
  for (const Square queen : plan().given) {
    const auto column = std::find(free_.begin(), free_.end(), queen.column);
    levels_.push_back({.column = *column, .row = static_cast<std::uint32_t>(queen.row)});
    free_.erase(column);
    if (pace_ == Pace::at_once) note_attacks(levels_.back());
  }
  bool possible = true;
  for (const std::uint32_t column : free_) {
    if (!looks_ahead() || domains_.size(column) > 0) continue;
    possible = false;
    empty_column_ = column;
  }
  if (pace_ == Pace::arc_by_arc) {
    queue_first_arcs();
  } else if (!possible || (inference_ == Inference::arc_consistency && !ac3())) {
    event_ = Event::wiped_out;
    end(SolveStatus::impossible);
  }
  if (free_.empty()) {
    record_solution();
    end(SolveStatus::solved);
  }
  removals_before_step_ = domains_.removals();
}

bool ConstraintSearch::step() {
  removals_before_step_ = domains_.removals();
  arcs_.empty() ? assign_or_backtrack() : revise_next_arc();
  count_lines((looks_ahead() ? domains_.removals() - removals_before_step_ : 0) +
              (event_ == Event::wiped_out ? 1 : 0));
  return true;
}

/// Places the next queen, or finds that its column has no row left and goes back.
void ConstraintSearch::assign_or_backtrack() {
  const Pick* const pick = picked();
  Level& level = enter_level(pick == nullptr ? std::nullopt : std::optional(pick->first));
  if (pick != nullptr) bring_forward(level, pick->second.value());
  if (!next_consistent_row(level)) {
    ++tally().backtracks;
    return close_level();
  }
  ++tally().assignments;
  event_ = infer(level) ? Event::assigned : Event::wiped_out;
  if (free_.empty()) record_solution();
}

ConstraintSearch::Level& ConstraintSearch::enter_level(std::optional<std::uint32_t> column) {
  if (opens_a_level()) {
    open_level(column ? place_of(*column) : select_unassigned_column());
  } else {
    domains_.undo_to(removals_before_step_ = levels_.back().removals);
  }
  return levels_.back();
}

std::uint32_t ConstraintSearch::place_of(std::uint32_t column) const {
  return static_cast<std::uint32_t>(std::find(free_.begin(), free_.end(), column) - free_.begin());
}

std::uint32_t ConstraintSearch::select_unassigned_column() const {
  std::uint32_t best = 0;
  std::uint32_t fewest = domains_.size(free_[0]);
  for (std::uint32_t place = 1; mrv_ && place < free_.size(); ++place) {
    const std::uint32_t size = domains_.size(free_[place]);
    best = size < fewest ? place : best;
    fewest = std::min(size, fewest);
  }
  return best;
}

void ConstraintSearch::open_level(std::uint32_t place) {
  const std::uint32_t column = free_[place];
  free_.erase(free_.begin() + static_cast<std::ptrdiff_t>(place));
  const std::uint32_t first = levels_.empty() ? 0 : levels_.back().end;
  if (candidates_.size() < first + plan().n) candidates_.resize(first + plan().n);
  // Plain backtracking has not looked ahead, so it has to try the attacked rows too.
  const std::uint32_t tries_all = looks_ahead() ? 0 : 1;
  std::uint32_t end = first;
  for (const std::uint32_t row : row_order_) {
    candidates_[end] = static_cast<std::uint16_t>(row);
    end += tries_all | (domains_.has(column, row) ? 1 : 0);
  }
  levels_.push_back({column, place, domains_.removals(), first, end, first});
  if (lcv_) sort_by_least_constraint(levels_.back());
}

void ConstraintSearch::close_level() {
  const Level level = closed_ = levels_.back();
  levels_.pop_back();
  free_.insert(free_.begin() + static_cast<std::ptrdiff_t>(level.place), level.column);
  empty_column_ = level.column;
  event_ = Event::backtracked;
  if (levels_.size() == plan().given.size()) {
    end(counts().solutions > 0 ? SolveStatus::solved : SolveStatus::impossible);
  }
}

std::uint32_t ConstraintSearch::would_remove(std::uint32_t column, std::uint32_t row) const {
  std::uint32_t squares = 0;
  for (const std::uint32_t other : free_)
    squares += other == column ? 0 : domains_.count_attacked(other, row, distance(column, other));
  return squares;
}

void ConstraintSearch::sort_by_least_constraint(const Level& level) {
  const auto first = candidates_.begin() + static_cast<std::ptrdiff_t>(level.next);
  const auto last = candidates_.begin() + static_cast<std::ptrdiff_t>(level.end);
  Rows removes(plan().n);
  for (auto row = first; row != last; ++row) removes[*row] = would_remove(level.column, *row);
  std::stable_sort(first, last,
                   [&](auto one, auto other) { return removes[one] < removes[other]; });
  charge(free_.size() * (level.end - level.next) / 4);
}

/// To the place of the row that would be next, so that the same tests fail before it.
void ConstraintSearch::bring_forward(const Level& level, std::uint32_t row) {
  const auto last = candidates_.begin() + static_cast<std::ptrdiff_t>(level.end);
  const auto due = std::find_if(candidates_.begin() + static_cast<std::ptrdiff_t>(level.next), last,
                                [&](std::uint32_t one) { return domains_.has(level.column, one); });
  const auto chosen = std::find(due, last, row);
  std::rotate(due, chosen, chosen + 1);
}

bool ConstraintSearch::next_consistent_row(Level& level) {
  while (level.next < level.end) {
    level.row = candidates_[level.next++];
    if (looks_ahead()) return true;
    // It is tested against the queens in the order of their placing, up to the first that attacks.
    const Domains::LevelNumber attacker = domains_.blame(level.column, level.row);
    tally().checks += (attacker == 0 ? levels_.size() : attacker) - 1;
    if (attacker == 0) return true;
  }
  return false;
}

bool ConstraintSearch::infer(const Level queen) {
  charge(free_.size());
  if (pace_ == Pace::arc_by_arc) {
    queue_arcs_into(queen.column);
    return true;
  }
  switch (inference_) {
    case Inference::forward_checking: return forward_check(queen);
    case Inference::arc_consistency: return forward_check(queen) && ac3();
    case Inference::none: break;
  }
  note_attacks(queen);
  return true;
}

/// Removes the squares that the queen attacks from the domain of each free column.
bool ConstraintSearch::forward_check(const Level queen) {
  const Domains::LevelNumber culprit = blame();
  // NOLINTNEXTLINE(readability-use-anyofallof): the loop is there for its removals.
  for (const std::uint32_t column : free_) {
    tally().checks += domains_.size(column);
    domains_.remove_attacked(column, queen.row, distance(column, queen.column), culprit);
    if (domains_.size(column) == 0) {
      empty_column_ = column;
      return false;
    }
  }
  return true;
}

/// Like forward checking, but it counts no checks and concludes nothing. Plain backtracking reads
/// the results of its tests from the domains, and the orders of columns and rows go by them.
void ConstraintSearch::note_attacks(const Level queen) {
  const Domains::LevelNumber culprit = blame();
  for (const std::uint32_t column : free_) {
    domains_.remove_attacked(column, queen.row, distance(column, queen.column), culprit);
  }
}

/// AC-3, in which a column in the queue stands for all the arcs that lead to it. A square attacks
/// at most three of a column, so only one that is down to three rows can leave a square
/// unsupported.
bool ConstraintSearch::ac3() {
  const auto is_narrow = [&](std::uint32_t column) { return domains_.size(column) <= 3; };
  Rows queue;
  std::copy_if(free_.begin(), free_.end(), std::back_inserter(queue), is_narrow);
  Rows rows;
  for (std::size_t head = 0; head < queue.size();) {
    const std::uint32_t other = queue[head++];
    rows.clear();
    std::copy_if(row_order_.begin(), row_order_.end(), std::back_inserter(rows),
                 [&](std::uint32_t row) { return domains_.has(other, row); });
    for (const std::uint32_t column : free_) {
      if (column == other || !revise(column, other, rows)) continue;
      empty_column_ = column;
      if (domains_.size(column) == 0) return false;
      const auto waiting = queue.begin() + static_cast<std::ptrdiff_t>(head);
      if (is_narrow(column) && std::find(waiting, queue.end(), column) == queue.end()) {
        queue.push_back(column);
      }
    }
  }
  return true;
}

bool ConstraintSearch::revise(std::uint32_t column, std::uint32_t other, const Rows& others) {
  const std::uint32_t before = domains_.size(column);
  for (std::uint32_t row = 0; row < plan().n; ++row) {
    if (domains_.has(column, row) && !is_supported(square_at(column, row), other, others))
      remove_unsupported(column, row, other, blame());
  }
  charge(1 + plan().n / 4);
  return domains_.size(column) < before;
}

bool ConstraintSearch::is_supported(Square square, std::uint32_t other, const Rows& others) {
  return std::any_of(others.begin(), others.end(), [&](std::uint32_t other_row) {
    ++tally().checks;
    return !attacks(square, square_at(other, other_row));
  });
}

void ConstraintSearch::remove_unsupported(std::uint32_t column, std::uint32_t row,
                                          std::uint32_t other, Domains::LevelNumber culprit) {
  if (lacks_support_in_.size() <= domains_.removals())
    lacks_support_in_.resize(domains_.removals() + plan().n);
  lacks_support_in_[domains_.removals()] = static_cast<std::uint16_t>(other);
  domains_.remove(column, row, culprit);
}

bool ConstraintSearch::assume(Square queen) {
  const auto column = static_cast<std::uint32_t>(queen.column);
  levels_.push_back({.column = column,
                     .place = place_of(column),
                     .removals = domains_.removals(),
                     .row = static_cast<std::uint32_t>(queen.row)});
  std::erase(free_, column);
  return infer(levels_.back());
}

void ConstraintSearch::retract() {
  const Level level = levels_.back();
  levels_.pop_back();
  domains_.undo_to(level.removals);
  free_.insert(free_.begin() + static_cast<std::ptrdiff_t>(level.place), level.column);
}

const ConstraintSearch::Level* ConstraintSearch::level_of(std::uint32_t column) const {
  const auto level = std::find_if(levels_.begin(), levels_.end(),
                                  [&](const Level& one) { return one.column == column; });
  return level == levels_.end() ? nullptr : &*level;
}

Rows ConstraintSearch::domain(std::uint32_t column) const {
  const Level* const level = level_of(column);
  Rows rows = level == nullptr ? row_order_ : Rows{level->row};
  std::erase_if(rows, [&](std::uint32_t row) { return !domains_.has(column, row); });
  return rows;
}

void ConstraintSearch::record_solution() {
  event_ = Event::solved;
  list_solution();
  if (!all_) end(SolveStatus::solved);
}

std::uint16_t* ConstraintSearch::list_solution() {
  const std::uint64_t index = tally().solutions++;
  const std::size_t first = listed_->size();
  // In a replay, the list has this solution already.
  if (index >= most_listed || index * plan().n != first) return nullptr;
  listed_->resize(first + plan().n);
  std::uint16_t* const rows = &(*listed_)[first];
  for (const Level& level : levels_) rows[level.column] = static_cast<std::uint16_t>(level.row);
  return rows;
}

}  // namespace queens::detail
