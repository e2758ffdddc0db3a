#include "solve/local/landscape.hpp"

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <optional>
#include <set>
#include <utility>

#include "base/words.hpp"

namespace queens::detail {
namespace {

constexpr std::size_t most_boards_explored = 300;

/// The boards that sideways moves lead to, nearest first, until one of them has a better move.
struct Plateau {
  explicit Plateau(const FullBoard& start) : boards{start.rows()} {
    for (std::vector<Rows> ring{start.rows()}; !ring.empty(); ++distance) {
      for (const Rows& rows : std::exchange(ring, {})) {
        if (++explored > most_boards_explored) return;
        look_around(FullBoard(rows), ring);
        if (has_exit) return;
      }
    }
  }

  void look_around(const FullBoard& board, std::vector<Rows>& next_ring) {
    board.for_each_move([&](std::uint32_t column, std::uint32_t row, std::uint64_t cost) {
      has_exit = has_exit || cost < board.cost();
      if (cost != board.cost()) return;
      Rows rows = board.rows();
      rows[column] = row;
      if (boards.insert(rows).second) next_ring.push_back(std::move(rows));
    });
  }

  std::set<Rows> boards;
  std::size_t explored = 0;
  std::uint64_t distance = 0;
  bool has_exit = false;
};

}  // namespace

std::vector<std::uint32_t> moves_by_cost(const FullBoard& board) {
  std::vector<std::uint32_t> counts(static_cast<std::size_t>(board.cost()) + 1);
  board.for_each_move([&](std::uint32_t /*column*/, std::uint32_t /*row*/, std::uint64_t cost) {
    counts.resize(std::max(counts.size(), static_cast<std::size_t>(cost) + 1));
    ++counts[static_cast<std::size_t>(cost)];
  });
  return counts;
}

std::string describe_landscape(const FullBoard& board, const std::vector<std::uint32_t>& counts) {
  if (board.cost() == 0) return "The global optimum: no queen is attacked.";
  const auto own = counts.begin() + static_cast<std::ptrdiff_t>(board.cost());
  const std::string moves = counted(std::uint64_t{board.n()} * (board.n() - 1), "move");
  if (const std::uint32_t better = std::accumulate(counts.begin(), own, 0U); better > 0)
    return "A slope: " + with_commas(better) + " of " + moves +
           (better == 1 ? " lowers" : " lower") + " the cost.";
  if (*own == 0) return "A strict local optimum: all " + moves + " raise the cost.";

  const std::string level = "no move lowers the cost, and " + with_commas(*own) +
                            (*own == 1 ? " keeps it. " : " keep it. ");
  const Plateau plateau(board);
  if (plateau.has_exit) {
    return "A plateau with a way out, or shoulder: " + level + "After " +
           counted(plateau.distance, "sideways move") + " it can fall again.";
  }
  if (plateau.explored > most_boards_explored)
    return "A plateau: " + level + "Its nearest " + counted(most_boards_explored, "board") +
           " have no way down.";
  return "A plateau without a way out: " + level + "None of its " +
         counted(plateau.boards.size(), "board") + " has a better move.";
}

}  // namespace queens::detail
