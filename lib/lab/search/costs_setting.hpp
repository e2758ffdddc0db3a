#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "formulations/square_costs.hpp"
#include "queens/run/error.hpp"

namespace queens::detail {

/// From "3141/5926/5358/9793", or the same table as a program or a spreadsheet prints it.
Result<CostRows> read_costs(std::string_view text, std::optional<int> n);

/// Drawn in the order in which they are written.
CostRows random_costs(int n, std::uint64_t seed);

}  // namespace queens::detail
