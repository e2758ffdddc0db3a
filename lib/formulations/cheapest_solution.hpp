#pragma once

#include <functional>
#include <optional>

#include "queens/board/position.hpp"
#include "queens/search/problem.hpp"

namespace queens::detail {

/// Up to here, looking through every solution takes a few milliseconds.
inline constexpr int largest_with_known_costs = 12;

struct PricedSolution {
  Position queens;  ///< By column.
  search::Cost cost = 0;
};

/// The truth that a search and its heuristic are measured by: of the solutions that have all the
/// `kept` queens, one whose other squares cost the least. It is found by branch and bound.
std::optional<PricedSolution> cheapest_solution(int n, const Position& kept,
                                                const std::function<search::Cost(Square)>& cost_of);

}  // namespace queens::detail
