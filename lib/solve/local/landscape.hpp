#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "solve/local/full_board.hpp"

namespace queens::detail {

/// How many of a board's moves lead to each cost, from 0.
std::vector<std::uint32_t> moves_by_cost(const FullBoard& board);

/// Whether it lies on a slope, on a shoulder or at a local optimum, with the numbers that show it.
/// `counts` are its `moves_by_cost`.
std::string describe_landscape(const FullBoard& board, const std::vector<std::uint32_t>& counts);

}  // namespace queens::detail
