#include "formulations/heuristics.hpp"

#include <algorithm>
#include <cstddef>

#include "base/settings_draft.hpp"
#include "board/row_order.hpp"

namespace queens::detail {
namespace {

/// How the queens of a full board share the parallel lines of one direction.
struct Crowding {
  search::Cost pairs = 0;    ///< Of queens on one line.
  search::Cost surplus = 0;  ///< The queens beyond one on each line.
};

/// The slope of a row is 0, and those of the diagonals are 1 and -1.
Crowding crowding(FullRows rows, int slope) {
  Crowding found;
  std::array<std::uint8_t, std::size_t{3} * largest_board> on_line{};
  for (std::size_t column = 0; column < rows.size(); ++column) {
    const int line = largest_board + rows[column] + slope * static_cast<int>(column);
    const std::uint8_t earlier = on_line[static_cast<std::size_t>(line)]++;
    found.pairs += earlier;
    found.surplus += earlier > 0 ? 1 : 0;
  }
  return found;
}

}  // namespace

search::Cost pairs_that_attack(FullRows rows) {
  return crowding(rows, 0).pairs + crowding(rows, 1).pairs + crowding(rows, -1).pairs;
}

search::Cost queens_that_must_move(FullRows rows) {
  return std::max(
      {crowding(rows, 0).surplus, crowding(rows, 1).surplus, crowding(rows, -1).surplus});
}

search::Cost cheapest_square(const RowsByCost& rows, std::uint32_t open) {
  std::size_t cheaper = 0;
  while (cheaper < rows.size() && (rows[cheaper] & open) == 0) ++cheaper;
  return cheaper + 1;
}

std::vector<std::string_view> heuristics_for(bool has_costs) {
  return names_of(heuristics,
                  [&](const HeuristicRow& row) { return row.needs_costs() == has_costs; });
}

}  // namespace queens::detail
