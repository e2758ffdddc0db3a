#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "board/row_order.hpp"
#include "formulations/heuristics.hpp"
#include "queens/board/position.hpp"

namespace queens::detail {

/// By row from the top, as they are written, and then by column. Each is from 1 to 9.
using CostRows = std::vector<std::vector<std::uint8_t>>;

/// What it costs to place a queen on each square, and a heuristic's guess at what is still to pay.
/// Like the formulations, it numbers a column's rows by the turn in which they are tried.
class SquareCosts {
 public:
  /// Without a heuristic, every guess is 0.
  SquareCosts(const CostRows& rows, RowOrder order, const HeuristicRow* heuristic);

  search::Cost of(Square square) const { return in_turn(square.column, turn_of(square.row)); }
  search::Cost of(const Position& queens) const;
  search::Cost in_turn(int column, int turn) const {
    return columns_[static_cast<std::size_t>(column)].costs[static_cast<std::size_t>(turn)];
  }

  /// For an empty column, with a bit for each of its unattacked turns.
  search::Cost guess(int column, std::uint32_t unattacked) const {
    if (heuristic_ == nullptr) return 0;
    return heuristic_->h_of_column(columns_[static_cast<std::size_t>(column)].turns, unattacked);
  }
  /// One for each empty column of any board, from the left.
  std::vector<search::Cost> guesses(const Position& queens) const;
  search::Cost guess(const Position& queens) const;

 private:
  struct Column {
    std::array<std::uint8_t, largest_board> costs{};
    RowsByCost turns{};
  };

  /// Turning the board over twice leaves it as it was.
  int turn_of(int row) const { return row_in_turn(row, order_, n_); }

  std::array<Column, largest_board> columns_{};
  int n_;
  RowOrder order_;
  const HeuristicRow* heuristic_;
};

}  // namespace queens::detail
