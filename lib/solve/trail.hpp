#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "queens/board/position.hpp"

namespace queens::detail {

/// How far a constraint search of up to 32 queens has come. It goes depth-first, so this is all
/// that it takes to tell of any assignment whether it has been made.
struct Trail {
  struct Branch {
    Square queen;
    std::uint32_t tried = 0;  ///< A bit for each row that her column has had, her own too.
  };

  std::vector<Branch> branches;  ///< In the order of their placing, without the given queens.
  bool is_done_below = false;    ///< All below the last queen has been searched.
  bool is_inferring = false;     ///< Arcs still wait, so her consequences are not all known.

  /// For queens, in the order of their placing, that the search does try sooner or later.
  bool has_tried(const Position& queens) const {
    for (std::size_t depth = 0; depth < queens.size(); ++depth) {
      if (depth == branches.size()) return is_done_below;
      if (queens[depth] != branches[depth].queen)
        return (branches[depth].tried >> static_cast<unsigned>(queens[depth].row) & 1U) != 0;
    }
    return true;
  }
};

}  // namespace queens::detail
