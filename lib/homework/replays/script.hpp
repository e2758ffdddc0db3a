#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "formulations/square_costs.hpp"
#include "queens/board/position.hpp"

namespace queens::detail::grading {

/// One step of a run that is over.
struct Move {
  struct Successor {
    Position board;
    std::string priority{};
  };

  Position board;
  std::string sentence{};
  int line = 0;  ///< Of the student's text, from 1. 0 is none.
  std::vector<Successor> successors{};
  bool begins_pass = false;
  bool is_aside = false;          ///< It shows a board, and changes nothing in the tree.
  std::vector<Square> removed{};  ///< From their domains.
  std::vector<Square> focus{};
};

/// What a student's program has done, and what it should have. The two are alike up to the mistake.
struct Script {
  /// A replay ends here. The marks still rest on all that the program did.
  static constexpr std::size_t most_moves = 30'000;

  int n = 0;
  int base = 0;
  CostRows costs{};
  bool has_tree = false;
  /// Moves that nobody makes. They give the tree its shape, with what is never reached.
  std::vector<Move> outline{};
  std::vector<Move> yours{};
  std::vector<Move> right{};             ///< Empty where there is no mistake, or no one right way.
  std::optional<std::size_t> mistake{};  ///< The first, among `yours`.

  /// Makes this the next move and the mistake. So far, the right run has been the student's.
  void add_mistake(Move move) {
    right = yours;
    mistake = yours.size();
    yours.push_back(std::move(move));
  }
};

/// For drawing: those of the rows that lie on the board.
inline Position on_board(const std::vector<int>& rows, int n) {
  Position queens = position_of_rows(rows);
  std::erase_if(queens,
                [&](Square queen) { return queen.column >= n || queen.row < 0 || queen.row >= n; });
  return queens;
}

}  // namespace queens::detail::grading
