#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "homework/board_rules.hpp"
#include "homework/printouts/print.hpp"
#include "homework/traces/trace_report.hpp"

namespace queens::detail {

/// How a student writes things down. No setting of the search says it.
struct Spelling {
  /// What stands for the empty columns, where it could also be a row.
  enum class Padding { plain, zeros, leftovers };

  int base = 0;  ///< Of rows and columns.
  std::uint64_t first_id = 0;
  bool only_explored = false;  ///< There are no lines for successors.
  bool omits_root = false;
  bool newest_first = false;  ///< A list begins with the queen that was placed last.
  Padding padding = Padding::plain;
  bool rejects_late = false;    ///< See `Departure`.
  bool hides_rejected = false;  ///< A board that is rejected late has no line that selects it.
  bool any_tie = false;         ///< Of the nodes with the least f, any may be next.
  // For iterative deepening.
  std::uint32_t first_limit = 0;
  bool restarts_ids = false;
};

/// A printed state, read as a board.
struct TraceLine {
  Print printed;
  Position queens{};
  std::string fault{};  ///< Why it is no board, if it is none.

  bool is_of_other_size() const {
    return printed.queens == 0U && printed.is_legible && queens.empty() && !fault.empty();
  }
  bool is_successor() const { return printed.role == Print::Role::generated; }
};

Mistake mistake_at(Mistake::Kind kind, const TraceLine& line, std::string message);
std::string never_explored(const std::string& state);

/// `queens` says how many of the numbers are rows, where the padding does not.
TraceLine read_board(Print printed, const BoardRules& rules, const Spelling& spelling,
                     std::optional<std::size_t> queens = {});

/// Of numbers that are padded with those of `filler`: as many as `due` has if they may stand for
/// it, and else as few as there can be.
std::size_t queens_before_padding(const std::vector<int>& numbers, const std::vector<int>& filler,
                                  const Position& due, int base);

}  // namespace queens::detail
