#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace queens {

/// Both count from 0, with (0,0) at the bottom left.
struct Square {
  int column = 0;
  int row = 0;

  bool operator==(const Square&) const = default;
};

/// The squares that queens stand on.
using Position = std::vector<Square>;

/// Whether queens on two different squares share a column, a row or a diagonal. A third queen
/// between them makes no difference.
constexpr bool attacks(Square one, Square other) {
  const int across = other.column - one.column;
  const int up = other.row - one.row;
  return one != other && (across == 0 || up == 0 || across == up || across == -up);
}

std::vector<std::pair<Square, Square>> attacking_pairs(const Position& queens);

/// The same number, in a time that suits a million queens.
std::uint64_t count_attacking_pairs(const Position& queens);

/// By column, then by row.
void sort_squares(Position& queens);

/// The empty squares of an `n` by `n` board that a queen attacks, column by column.
std::vector<Square> attacked_squares(const Position& queens, int n);

/// One queen in each column, from the left.
Position position_of_rows(const std::vector<int>& rows);

/// What to draw on a board. Every engine describes its present with one of these.
struct BoardMarks {
  int n = 0;
  Position queens;
  std::vector<Square> attacked;
  std::vector<std::pair<Square, Square>> attacks;
};

BoardMarks mark_board(Position queens, int n);

}  // namespace queens
