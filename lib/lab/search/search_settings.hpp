#pragma once

#include <memory>
#include <vector>

#include "base/settings_draft.hpp"
#include "board/row_order.hpp"
#include "formulations/heuristics.hpp"
#include "formulations/square_costs.hpp"
#include "queens/board/position.hpp"
#include "queens/run/settings.hpp"
#include "queens/search/detail/strategies.hpp"
#include "replay/picks.hpp"

namespace queens::detail {

using search::detail::StrategyRow;

/// From the initial state on: the squares that a queen was put on, or moved to.
using Moves = std::vector<Square>;

/// In the order of the setting's choices.
enum class Formulation { safe_rows, next_column, any_square, complete };

/// Where depth-first tree search over the complete formulation is abandoned.
inline constexpr std::uint32_t longest_circling_path = 1000;
/// Where one that stores its nodes is, if it goes in circles. That is enough to watch it do so.
inline constexpr std::uint32_t most_circling_nodes = 100'000;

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
  std::shared_ptr<const SquareCosts> costs{};  ///< Without them, every action costs 1.
  Picks picks{};

  const StrategyRow& strategy() const { return search::detail::row_of(options.strategy); }
  bool is_informed() const { return strategy().is_informed(); }
  bool is_depth_first() const { return strategy().is_depth_first(); }

  /// A search in which any node can be picked has to store them all.
  bool stores_its_nodes() const { return !is_depth_first() || !picks.empty(); }
  /// Whether the ids tell the order of selection.
  bool selects_oldest() const { return !is_depth_first() && !has_priorities() && picks.empty(); }
  /// Whether its nodes have an f that tells more than their depth.
  bool has_priorities() const { return is_informed() || (costs && strategy().is_best_first()); }
  bool promises_the_cheapest() const;

  /// For any board, also one that the search never reaches, at the end of so many actions.
  search::Cost g(const Position& queens, std::size_t actions) const {
    return costs ? costs->of(queens) : actions;
  }
  search::Cost h(const Position& queens) const;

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

/// Unless they are given, an informed strategy takes the formulation and heuristic that fit.
void assume_formulation(SettingsDraft& settings);

/// It also fills in `values`, with what follows from the settings that were given.
Result<SearchPlan> plan_search(const SettingTexts& given, MemoryAllowance memory,
                               SettingValues& values);

}  // namespace queens::detail
