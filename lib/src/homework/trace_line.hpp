#pragma once

#include <string>

#include "homework/board_rules.hpp"
#include "homework/trace_reader.hpp"

namespace queens::detail {

/// How a student writes things down. None of it changes the search.
struct Spelling {
  int base = 0;  ///< Of rows and columns.
  std::uint64_t first_id = 0;
  bool only_explored = false;  ///< There are no lines for successors.
};

/// A printed state, read as a board.
struct TraceLine {
  PrintedState printed;
  Position queens{};
  std::string fault{};  ///< Why it is no board, if it is none.

  bool is_successor() const { return printed.role == PrintedState::Role::generated; }
};

TraceLine read_board(PrintedState printed, const BoardRules& rules, const Spelling& spelling);

}  // namespace queens::detail
