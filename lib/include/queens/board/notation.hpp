#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "queens/board/position.hpp"
#include "queens/run/error.hpp"

namespace queens {

inline constexpr int largest_position = 1'000'000;
inline constexpr std::size_t largest_position_text = std::size_t{16} << 20U;

enum class Notation { rows_from_0, rows_from_1, digits, prolog, squares, fen, trace, grid };

/// What the reader of a position knows beforehand.
struct PositionHints {
  std::optional<int> n{};
  std::optional<int> base{};  ///< 0 or 1: what a list of rows or of pairs counts from.
};

struct ReadPosition {
  int n = 0;
  Position queens;  ///< Sorted by column, then by row.
  Notation notation = Notation::rows_from_0;
  std::string note;  ///< What had to be assumed, if anything.
};

/// Reads any notation, as people type and save it. An error's place is "line:column".
Result<ReadPosition> read_position(std::string_view text, PositionHints hints = {});

/// Refuses what the notation cannot show, such as two queens in one column as rows.
Result<std::string> write_position(Position queens, int n, Notation notation);

}  // namespace queens
