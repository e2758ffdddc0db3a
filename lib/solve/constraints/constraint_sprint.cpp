// Speed only: nothing here is needed to understand the search, or changes any result.
#include <array>

#include "base/bit_set.hpp"
#include "solve/constraints/constraint_search.hpp"

namespace queens::detail {
namespace {

constexpr std::uint32_t most_columns = 8;

/// A free column. Bit k of `rows` is the row that is tried k-th.
struct Column {
  std::uint32_t number;
  std::uint32_t rows;
  std::uint32_t size;
};

/// Forward checking over the last few columns, with each domain as the bits of a word.
struct Subtree {
  using Columns = std::array<Column, most_columns>;

  /// With the number of columns known to the compiler, every loop here unrolls.
  template <std::uint32_t count>
  void search(const Columns& columns) {
    std::uint32_t place = 0;
    for (std::uint32_t other = 1; mrv && other < count; ++other) {
      place = columns[other].size < columns[place].size ? other : place;
    }
    const Column chosen = columns[place];
    for (const std::uint8_t turn : BitSet<std::uint8_t>{chosen.rows}) {
      ++counts.assignments;
      work += count;
      turns[chosen.number] = turn;
      if constexpr (count == 1) {
        found.push_back(turns);
      } else if (Columns next; forward_check<count - 1>(columns, place, turn, next)) {
        search<count - 1>(next);
      }
    }
    ++counts.backtracks;
    ++work;
  }

  template <std::uint32_t count>
  bool forward_check(const Columns& columns, std::uint32_t place, std::uint8_t turn,
                     Columns& next) {
    const std::uint32_t from = columns[place].number;
    const std::uint32_t queen = 1U << turn;
    // All ones until a column is left empty, which spares a branch for each.
    std::uint32_t alive = ~0U;
    std::uint32_t checks = 0;
    std::uint32_t removals = 0;
    for (std::uint32_t index = 0; index < count; ++index) {
      const Column& column = columns[index < place ? index : index + 1];
      const std::uint32_t distance =
          column.number > from ? column.number - from : from - column.number;
      const std::uint32_t lost = column.rows & (queen | queen << distance | queen >> distance);
      // Her row, and the two diagonals.
      const std::uint32_t removed = (lost >> turn & 1U) + (lost >> turn > 1 ? 1U : 0U) +
                                    ((lost & (queen - 1)) != 0 ? 1U : 0U);
      next[index] = {column.number, column.rows ^ lost, column.size - removed};
      checks += column.size & alive;
      removals += removed & alive;
      alive &= column.rows == lost ? 0U : ~0U;
    }
    counts.checks += checks;
    further_lines += removals + (alive == 0 ? 1 : 0);
    return alive != 0;
  }

  bool mrv;
  SolveCounts counts{};
  std::uint64_t work = 0;
  std::uint64_t further_lines = 0;
  std::array<std::uint8_t, BitSet<int>::capacity> turns{};  ///< By column.
  std::vector<decltype(turns)> found{};
};

}  // namespace

/// Takes all the steps below the latest queen in one go, if the budget has room for them.
void ConstraintSearch::sprint(Budget left) {
  constexpr std::uint64_t least_worthwhile = 64;
  if (free_.size() != most_columns || event_ != Event::assigned || left.steps < least_worthwhile)
    return;
  // Turning the board upside down changes no attack, but any other order of the rows would.
  if (inference_ != Inference::forward_checking || lcv_ || plan().order == ValueOrder::middle_out ||
      plan().n > BitSet<int>::capacity || !plan().picks.empty()) {
    return;
  }
  Subtree::Columns columns{};
  for (std::uint32_t place = 0; place < most_columns; ++place) {
    columns[place] = {free_[place], 0, domains_.size(free_[place])};
    for (std::uint32_t turn = 0; turn < plan().n; ++turn) {
      columns[place].rows |= (domains_.has(free_[place], row_order_[turn]) ? 1U : 0U) << turn;
    }
  }
  Subtree below{mrv_};
  below.search<most_columns>(columns);
  const std::uint64_t steps = below.counts.assignments + below.counts.backtracks;
  if (steps >= left.steps || below.work >= left.work || (!all_ && !below.found.empty())) return;

  for (const auto& turns : below.found) {
    std::uint16_t* const rows = list_solution();
    if (rows == nullptr) continue;
    for (const std::uint32_t column : free_)
      rows[column] = static_cast<std::uint16_t>(row_order_[turns[column]]);
  }
  tally().steps += steps;
  tally().assignments += below.counts.assignments;
  tally().backtracks += below.counts.backtracks;
  tally().checks += below.counts.checks;
  charge(below.work);
  count_lines(below.further_lines);
  event_ = Event::backtracked;
}

}  // namespace queens::detail
