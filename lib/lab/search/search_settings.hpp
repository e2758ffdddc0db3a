#pragma once

#include <vector>

#include "base/settings_draft.hpp"
#include "board/row_order.hpp"
#include "formulations/heuristics.hpp"
#include "queens/board/position.hpp"
#include "queens/run/settings.hpp"
#include "queens/search/detail/strategies.hpp"

namespace queens::detail {

using search::detail::StrategyRow;

/// From the initial state on: the squares that a queen was put on, or moved to.
using Moves = std::vector<Square>;

/// In the order of the setting's choices.
enum class Formulation { safe_rows, next_column, any_square, complete };

/// Where depth-first tree search over the complete formulation is abandoned.
inline constexpr std::uint32_t longest_circling_path = 1000;

/// The checked settings of a search, in the types that the engine and the problems take.
struct SearchPlan {
  int n;
  Formulation formulation;
  RowOrder order;
  std::uint64_t memory_mib;
  search::Options options;
  const HeuristicRow* heuristic = nullptr;  ///< Only an informed strategy has one.
  std::vector<int> start{};      ///< The rows of the initial state, for the complete formulation.
  bool goes_in_circles = false;  ///< It is known never to find a solution, nor to end.
  bool by_hand = false;          ///< Somebody chooses the nodes. That takes a best-first strategy.

  const StrategyRow& strategy() const { return search::detail::row_of(options.strategy); }
  bool is_informed() const { return strategy().is_informed(); }
  bool is_depth_first() const { return strategy().is_depth_first(); }

  /// Whether the ids tell the order of selection, as they do while every action costs the same.
  bool selects_oldest() const { return !is_depth_first() && !is_informed() && !by_hand; }

  /// In the order of their placing, or on a full board by column.
  Position queens_after(const Moves& moves) const;
  std::optional<int> next_column(const Moves& moves) const {
    const auto column = static_cast<int>(moves.size());
    return repeats_states() || column == n ? std::nullopt : std::optional(column);
  }

  bool repeats_states() const {
    return formulation == Formulation::any_square || formulation == Formulation::complete;
  }
};

/// Unless a formulation is given, an informed strategy takes the one that it needs.
void assume_formulation(SettingsDraft& settings);

/// It also fills in `values`, with what follows from the settings that were given.
Result<SearchPlan> plan_search(const SettingTexts& given, MemoryAllowance memory,
                               SettingValues& values);

}  // namespace queens::detail
