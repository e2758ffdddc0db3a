#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "queens/search/problem.hpp"

namespace queens::detail {

/// A row for each column.
using FullRows = std::span<const std::uint8_t>;

/// One move can end several attacks, so this may overestimate the moves that are left.
search::Cost pairs_that_attack(FullRows rows);

/// All but one of the queens on a line must move, and parallel lines share no queen. So this many
/// must, in the worst of the three directions: it never overestimates.
search::Cost queens_that_must_move(FullRows rows);

/// A column's rows as the bits of a word, in nine sets: those that cost 1, 2, and so on.
using RowsByCost = std::array<std::uint32_t, 9>;

/// Of the rows that are among `open`. With none, it is dearer than any square.
search::Cost cheapest_square(const RowsByCost& rows, std::uint32_t open);

/// All that makes one heuristic. It has one of the two functions.
struct HeuristicRow {
  std::string_view name;
  std::string_view label;
  std::string_view help;
  bool admissible;
  /// In the complete formulation: the moves that are left.
  search::Cost (*h)(FullRows rows);
  /// With costs: what the queen of one empty column will cost. The heuristic is the sum of these.
  search::Cost (*h_of_column)(const RowsByCost& rows, std::uint32_t unattacked);

  constexpr bool needs_costs() const { return h_of_column != nullptr; }
};

/// Of each kind, the first is the default.
inline constexpr auto heuristics = std::to_array<HeuristicRow>({
    {.name = "pairs",
     .label = "Attacking pairs",
     .help = "Not admissible: one move can end several attacks.",
     .admissible = false,
     .h = pairs_that_attack,
     .h_of_column = nullptr},
    {.name = "admissible",
     .label = "Queens that must move",
     .help = "Admissible: those beyond one on each line, in the worst direction.",
     .admissible = true,
     .h = queens_that_must_move,
     .h_of_column = nullptr},
    {.name = "cheapest-safe",
     .label = "Cheapest safe squares",
     .help = "Admissible: each empty column's cheapest unattacked square, or 10 if it has none.",
     .admissible = true,
     .h = nullptr,
     .h_of_column = cheapest_square},
    {.name = "cheapest",
     .label = "Cheapest squares",
     .help = "Admissible: each empty column's cheapest square, attacked or not.",
     .admissible = true,
     .h = nullptr,
     .h_of_column = [](const RowsByCost& rows,
                       std::uint32_t /*unattacked*/) { return cheapest_square(rows, ~0U); }},
    {.name = "average",
     .label = "Average cost",
     .help = "Not admissible: 5 for each empty column, whose squares may be cheaper.",
     .admissible = false,
     .h = nullptr,
     .h_of_column = [](const RowsByCost& /*rows*/,
                       std::uint32_t /*unattacked*/) { return search::Cost{5}; }},
});

/// The names of those that fit a search with costs, or one without.
std::vector<std::string_view> heuristics_for(bool has_costs);

}  // namespace queens::detail
