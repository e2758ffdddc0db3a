#pragma once

#include <string>
#include <vector>

#include "logic/engine/machine.hpp"
#include "queens/board/position.hpp"

namespace queens::detail {

inline constexpr int largest_prolog_board = 100;

struct BoardHints {
  int usual_n;           ///< For when nothing else tells the size.
  bool is_about_queens;  ///< If not, only a whole solution is taken for a board.
};

/// One whose row is still a variable.
struct OpenColumn {
  int column;
  logic::Cell row;
};

struct PrologBoard {
  BoardMarks marks;
  Position compared;
  int base;
  std::vector<OpenColumn> open_columns{};
  Position left{};       ///< Of those columns that have a domain: the squares that are in it,
  Position ruled_out{};  ///< and the others.
};

/// Finds the queens among a running program's terms. The program says nothing of boards, so this
/// goes by what they look like: docs/students/prolog.md gives the rules.
PrologBoard find_board(logic::Machine& machine, const BoardHints& hints);

/// At an answer: `a_solution`, or else why the board is none. Empty if the answer is no board.
std::string judge_answer(logic::Machine& machine);
inline constexpr std::string_view a_solution = "a solution";

}  // namespace queens::detail
