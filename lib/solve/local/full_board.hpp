#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "queens/run/budget.hpp"
#include "solve/solve_plan.hpp"

namespace queens::detail {

/// A queen in every column. It counts the queens on each line, so the cost of a move takes three
/// look-ups. The cost of a board is its number of attacking pairs.
class FullBoard {
 public:
  FullBoard() = default;

  explicit FullBoard(Rows rows)
      : rows_(std::move(rows)),
        level_(n()),
        rising_(2 * std::size_t{n()}),
        falling_(rising_.size()) {
    // A direction at a time, as on a huge board the cache holds little more than one.
    for (std::uint32_t column = 0; column < n(); ++column) cost_ += level_[rows_[column]]++;
    for (std::uint32_t column = 0; column < n(); ++column)
      cost_ += rising_[rising(column, rows_[column])]++;
    for (std::uint32_t column = 0; column < n(); ++column)
      cost_ += falling_[column + rows_[column]]++;
  }

  std::uint32_t n() const { return static_cast<std::uint32_t>(rows_.size()); }
  const Rows& rows() const { return rows_; }
  std::uint64_t cost() const { return cost_; }
  std::size_t cells() const { return 16 + 2 * rows_.size(); }

  std::uint32_t in_row(std::uint32_t row) const { return level_[row]; }

  /// The queens on the three lines through a square. One that stands on it counts three times.
  std::uint32_t on_lines(std::uint32_t column, std::uint32_t row) const {
    return std::uint32_t{level_[row]} + rising_[rising(column, row)] + falling_[column + row];
  }

  std::uint32_t attackers(std::uint32_t column) const {
    return on_lines(column, rows_[column]) - 3;
  }

  Rows attacked_columns() const {
    // Few lines are crowded, so most queens are cleared by a look at one small table.
    constexpr std::size_t slots = 1U << 14U;
    std::vector<std::uint8_t> crowded(slots);
    for (const auto* lines : {&level_, &rising_, &falling_}) {
      for (std::size_t line = 0; line < lines->size(); ++line) {
        if ((*lines)[line] > 1) crowded[line % slots] = 1;
      }
    }
    Rows columns;
    for (std::uint32_t column = 0; column < n(); ++column) {
      const std::uint32_t row = rows_[column];
      const int marks = crowded[row % slots] + crowded[rising(column, row) % slots] +
                        crowded[(column + row) % slots];
      if (marks > 0 && attackers(column) > 0) columns.push_back(column);
    }
    return columns;
  }

  /// `row` is not the queen's own.
  std::uint64_t cost_after(std::uint32_t column, std::uint32_t row) const {
    return cost_ - attackers(column) + on_lines(column, row);
  }

  /// Shows `visit` the column, the row and the resulting cost of each.
  void for_each_move(const auto& visit) const {
    for (std::uint32_t column = 0; column < n(); ++column) {
      for (std::uint32_t row = 0; row < n(); ++row) {
        if (row != rows_[column]) visit(column, row, cost_after(column, row));
      }
    }
  }

  std::uint64_t least_cost_after_a_move() const {
    std::uint64_t least = unlimited;
    for_each_move(
        [&](auto /*column*/, auto /*row*/, std::uint64_t cost) { least = std::min(least, cost); });
    return least;
  }

  void move(std::uint32_t column, std::uint32_t row) {
    const std::uint32_t from = rows_[column];
    cost_ -= attackers(column);
    --level_[from];
    --rising_[rising(column, from)];
    --falling_[column + from];
    rows_[column] = row;
    cost_ += on_lines(column, row);
    ++level_[row];
    ++rising_[rising(column, row)];
    ++falling_[column + row];
  }

 private:
  std::size_t rising(std::uint32_t column, std::uint32_t row) const {
    return rows_.size() - column + row;
  }

  Rows rows_;
  // 16 bits are enough: a board of more than 1,000 queens is always placed greedily.
  std::vector<std::uint16_t> level_;
  std::vector<std::uint16_t> rising_;
  std::vector<std::uint16_t> falling_;
  std::uint64_t cost_ = 0;
};

}  // namespace queens::detail
