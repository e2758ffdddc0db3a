#include "solve/local/min_conflicts.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace queens::detail {

MinConflicts::MinConflicts(const SolvePlan& plan, std::uint64_t seed) : LocalSearch(plan, seed) {
  if (!plan.starts.empty()) begin_repairs(plan.starts.front());
}

bool MinConflicts::step() {
  if (board().n() == 0) return place_greedily();
  std::uint32_t column = pick_attacked_column();
  std::uint32_t row = least_attacked_row(column);
  if (const Pick* const pick = picked()) {
    suspect(column = pick->first);
    row = pick->second.value();
  }
  make_move(column, row);
  repaired_ = true;
  if (row != last_move().from && board().cost() == last_move().cost_before) ++tally().sideways;

  columns_in_row_[last_move().from] ^= column;
  if (board().in_row(last_move().from) == 0) empty_rows_.push_back(last_move().from);
  std::erase(empty_rows_, row);
  suspect_attackers(column);
  columns_in_row_[row] ^= column;
  charge(16 + empty_rows_.size());
  take_stock();
  return true;
}

bool MinConflicts::place_greedily() {
  charge(std::min(plan().n, GreedyStart::portion));
  std::optional<Rows> rows = start_.advance(plan().n, random());
  if (!rows) return false;
  begin_repairs(*std::move(rows));
  return true;
}

void MinConflicts::begin_repairs(Rows rows) {
  board() = FullBoard(std::move(rows));
  columns_in_row_.resize(plan().n);
  for (std::uint32_t index = 0; index < plan().n; ++index) {
    if (board().in_row(index) == 0) empty_rows_.push_back(index);
    columns_in_row_[board().rows()[index]] ^= index;
  }
  suspects_ = board().attacked_columns();
  take_stock();
}

std::uint32_t MinConflicts::pick_attacked_column() {
  for (;;) {
    std::uint32_t& column = suspects_[random().below(static_cast<std::uint32_t>(suspects_.size()))];
    if (board().attackers(column) > 0) return column;
    column = suspects_.back();
    suspects_.pop_back();
  }
}

std::uint32_t MinConflicts::conflicts(std::uint32_t column, std::uint32_t row) const {
  return row == board().rows()[column] ? board().attackers(column) : board().on_lines(column, row);
}

/// At random among equals, of which the queen's own row may be one. The two short cuts give each of
/// those the same chance that the look at every row does.
std::uint32_t MinConflicts::least_attacked_row(std::uint32_t column) {
  const auto attackers = [&](std::uint32_t row) { return conflicts(column, row); };
  Rows best;
  const auto one_of_the_best = [&] {
    return best[random().below(static_cast<std::uint32_t>(best.size()))];
  };

  // Only an empty row can be safe.
  for (const std::uint32_t row : empty_rows_) {
    if (attackers(row) == 0) best.push_back(row);
  }
  if (!best.empty()) return one_of_the_best();
  // If none is, one attacker is the least, and on a large board many rows have just one.
  for (std::uint32_t draws = std::min(plan().n, 256U); draws > 0; --draws) {
    if (const std::uint32_t row = random().below(plan().n); attackers(row) == 1) return row;
  }
  for (std::uint32_t row = 0; row < plan().n; ++row) {
    if (!best.empty() && attackers(row) < attackers(best.front())) best.clear();
    if (best.empty() || attackers(row) == attackers(best.front())) best.push_back(row);
  }
  charge(plan().n / 2);
  return one_of_the_best();
}

void MinConflicts::suspect_attackers(std::uint32_t column) {
  const Rows& rows = board().rows();
  const std::uint32_t row = rows[column];
  std::uint32_t left = board().attackers(column);
  if (left == 1 && board().in_row(row) == 2) return suspect(columns_in_row_[row]);
  for (std::uint32_t other = 0; left > 0; ++other) {
    if (!attacks(square_at(column, row), square_at(other, rows[other]))) continue;
    suspect(other);
    --left;
    charge(other / 8);
  }
}

void MinConflicts::suspect(std::uint32_t column) {
  if (std::find(suspects_.begin(), suspects_.end(), column) == suspects_.end()) {
    suspects_.push_back(column);
  }
}

}  // namespace queens::detail
