#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "formulations/heuristics.hpp"
#include "queens/search/detail/strategies.hpp"
#include "support/dice.hpp"
#include "support/plain_search.hpp"

inline plain::Settings random_settings(Dice& dice) {
  using queens::search::detail::StrategyRow;
  std::vector<StrategyRow> uninformed;
  for (const StrategyRow& row : queens::search::detail::strategies) {
    if (!row.is_informed()) uninformed.push_back(row);
  }
  const StrategyRow& strategy = uninformed[dice.below(uninformed.size())];
  plain::Settings settings;
  settings.strategy = strategy.name;
  settings.formulation = dice.pick({"safe-rows", "safe-rows", "next-column", "any-square"});
  const int largest_finished = settings.formulation == "safe-rows" ? 9 : 5;
  const bool large = dice.one_in(6);
  settings.n = large ? dice.pick({10, 11, 17, 31, 32}) : dice.between(1, largest_finished);
  settings.ascending = dice.one_in(2);
  settings.graph = dice.one_in(2);
  settings.all = dice.one_in(2);
  settings.test_on_generation = dice.one_in(3);
  const std::uint64_t most = large || strategy.is_best_first() ? 1500 : 9000;
  settings.max_generated = dice.one_in(3) ? 1 + dice.below(dice.one_in(2) ? 30 : most) : most;
  if (strategy.is_depth_first()) {
    settings.last_first = dice.one_in(2);
    if (dice.one_in(3)) settings.depth_limit = dice.between(0, settings.n + 1);
  }
  return settings;
}

inline std::string random_costs(int n, Dice& dice) {
  std::string costs;
  for (int square = 0; square < n * n; ++square)
    costs += (square > 0 && square % n == 0 ? "/" : "") + std::to_string(dice.between(1, 9));
  return costs;
}

/// Mostly of a strategy that looks at them.
inline plain::Settings random_settings_with_costs(Dice& dice) {
  plain::Settings settings = random_settings(dice);
  settings.max_generated =
      std::min<std::uint64_t>(settings.max_generated, settings.n > 11 ? 200 : 1500);
  settings.costs = random_costs(settings.n, dice);
  if (dice.one_in(5)) return settings;
  settings.strategy = dice.pick({"ucs", "greedy", "astar", "astar"});
  settings.last_first = false;
  settings.depth_limit = -1;
  const auto heuristics = queens::detail::heuristics_for(true);
  if (settings.strategy != "ucs") settings.heuristic = heuristics[dice.below(heuristics.size())];
  return settings;
}

inline std::string options_for(const plain::Settings& settings) {
  std::string text = "--strategy " + settings.strategy + " --formulation " + settings.formulation +
                     " -n " + std::to_string(settings.n) + " --max-generated " +
                     std::to_string(settings.max_generated);
  if (settings.ascending) text += " --order ascending";
  if (settings.graph) text += " --graph";
  if (settings.all) text += " --all";
  if (settings.test_on_generation) text += " --goal-test generation";
  if (settings.last_first) text += " --dfs-next last";
  if (!settings.heuristic.empty()) text += " --heuristic " + settings.heuristic;
  if (!settings.costs.empty()) text += " --costs " + settings.costs;
  if (settings.depth_limit >= 0) text += " --depth-limit " + std::to_string(settings.depth_limit);
  return text;
}
