// From the settings of a search to its plan. Their table is in search_settings.cpp.
#include <algorithm>
#include <string>

#include "base/random.hpp"
#include "base/words.hpp"
#include "board/position_setting.hpp"
#include "lab/search/costs_setting.hpp"
#include "lab/search/search_settings.hpp"
#include "queens/problems/search_run.hpp"

namespace queens::detail {
namespace {

using search::detail::strategies;

/// What a stored node is charged, in bytes. These are fixed figures that cover the real size on
/// every platform, so that a search stops at the same node everywhere.
std::uint64_t node_charge(const SearchPlan& plan) {
  if (plan.options.graph && plan.repeats_states()) return 128;
  return plan.strategy().is_best_first() || !plan.picks.empty() ? 13 : 8;
}

SearchPlan plan_of(const SettingsDraft& settings, Picks picks) {
  const SettingValues& values = settings.values();
  SearchPlan plan{
      .n = static_cast<int>(values.integer("n").value()),
      .formulation = static_cast<Formulation>(settings.choice("formulation")),
      .order = static_cast<RowOrder>(settings.choice("order")),
      .memory_mib = values.integer("max-memory").value(),
      .options = {.strategy = static_cast<search::Strategy>(settings.choice("strategy")),
                  .graph = values.flag("graph"),
                  .all = values.flag("all"),
                  .goal_test = static_cast<search::GoalTest>(settings.choice("goal-test")),
                  .dfs_next = static_cast<search::DfsNext>(settings.choice("dfs-next")),
                  .max_generated = values.integer("max-generated").value_or(unlimited),
                  .max_solutions = values.integer("max-solutions").value()},
      .picks = std::move(picks)};
  if (const auto limit = values.integer("depth-limit")) {
    plan.options.depth_limit = static_cast<std::uint32_t>(*limit);
  }
  const std::uint64_t nodes = (plan.memory_mib << 20U) / node_charge(plan);
  plan.options.max_stored = static_cast<std::uint32_t>(std::min<std::uint64_t>(nodes, 1U << 31U));
  if (plan.is_informed()) plan.heuristic = &heuristics.at(settings.choice("heuristic"));
  return plan;
}

/// Its tree has no bottom, so a depth-first search needs one.
void bound_complete_search(SearchPlan& plan) {
  search::Options& options = plan.options;
  if (plan.strategy().deepens && !options.depth_limit) {
    options.depth_limit = plan.n;
  } else if (plan.is_depth_first() && !options.graph) {
    plan.goes_in_circles = plan.stores_its_nodes();
    options.max_stored =
        std::min(options.max_stored,
                 plan.stores_its_nodes() ? most_circling_nodes : longest_circling_path + 1);
  }
}

/// Both aima libraries use a stack for plain depth-first search, and recurse under a depth limit.
void apply_preset(SettingsDraft& settings) {
  const SettingValues& values = settings.values();
  const std::string_view preset = values.text("preset");
  if (!preset.starts_with("aima")) return;
  settings.assume("order", "ascending");
  if (values.text("strategy") == "bfs" && (preset == "aima-java" || values.flag("graph"))) {
    settings.assume("goal-test", "generation");
  }
  if (values.text("strategy") == "dfs" && !values.integer("depth-limit")) {
    settings.assume("dfs-next", "last");
  }
}

/// The rows of the initial state: those of `start`, or else random ones from `seed`.
Result<std::vector<int>> initial_rows(const SettingsDraft& settings) {
  const SettingValues& values = settings.values();
  std::vector<int> rows;
  if (values.text("start").empty()) {
    const auto n = static_cast<std::uint32_t>(values.integer("n").value());
    Random random(values.integer("seed").value());
    while (rows.size() < n) rows.push_back(static_cast<int>(random.below(n)));
    return rows;
  }
  const auto board = read_full_board("start", values.text("start"), stated_size(settings));
  if (!board) return board.error();
  for (const Square queen : board->queens) rows.push_back(queen.row);
  return rows;
}

Result<CostRows> cost_rows(const SettingsDraft& settings) {
  const SettingValues& values = settings.values();
  if (lower_case(trimmed(values.text("costs"))) != "random")
    return read_costs(values.text("costs"), stated_size(settings));
  return random_costs(static_cast<int>(values.integer("n").value()),
                      values.integer("seed").value());
}

/// Of the formulation, the costs and the heuristic.
std::optional<Error> mismatch_in(const SettingsDraft& settings) {
  const bool has_costs = !settings.values().text("costs").empty();
  const bool is_complete = settings.values().text("formulation") == "complete";
  if (has_costs && is_complete) {
    return Error{"does-not-apply", "formulation",
                 "formulation cannot be complete with costs, which are paid for placing a queen."};
  }
  const StrategyRow& strategy = strategies.at(settings.choice("strategy"));
  if (!strategy.is_informed()) return std::nullopt;
  if (!has_costs && !is_complete) {
    return Error{"does-not-apply", "formulation",
                 "formulation must be complete for " + std::string(strategy.noun) +
                     ", whose heuristic judges a full board. With costs, it takes the others."};
  }
  if (heuristics.at(settings.choice("heuristic")).needs_costs() == has_costs) return std::nullopt;
  return Error{"bad-value", "heuristic",
               "heuristic must be " + listed(heuristics_for(has_costs), "or") +
                   (has_costs ? " with costs." : " without costs.")};
}

}  // namespace

bool SearchPlan::promises_the_cheapest() const {
  if (!picks.empty() || options.goal_test != search::GoalTest::selection) return false;
  if (!is_informed()) return strategy().is_best_first();
  return strategy().optimal_if_admissible && heuristic->admissible;
}

search::Cost SearchPlan::h(const Position& queens) const {
  if (!is_informed()) return 0;
  if (costs) return costs->guess(queens);
  std::vector<std::uint8_t> rows;
  for (const Square queen : queens) rows.push_back(static_cast<std::uint8_t>(queen.row));
  return heuristic->h(rows);
}

Position SearchPlan::queens_after(const Moves& moves) const {
  if (formulation != Formulation::complete) return moves;
  Position queens = position_of_rows(start);
  for (const Square move : moves) queens[static_cast<std::size_t>(move.column)] = move;
  return queens;
}

void assume_formulation(SettingsDraft& settings) {
  if (!strategies.at(settings.choice("strategy")).is_informed()) return;
  if (settings.values().text("costs").empty()) {
    settings.assume("formulation", "complete");
  } else {
    settings.assume("heuristic", heuristics_for(true).front());
  }
}

Result<SearchPlan> plan_search(const SettingTexts& given, MemoryAllowance memory,
                               SettingValues& values) {
  const std::vector<Setting> table = search_settings(memory);
  Result<SettingsDraft> settings = SettingsDraft::read(table, given);
  if (!settings) return settings.error();
  assume_formulation(*settings);
  if (auto error = settings->misfit()) return *std::move(error);

  if (auto error = mismatch_in(*settings)) return *std::move(error);
  Result<Picks> picks = read_picks(settings->values().text("picks"));
  if (!picks) return picks.error();

  apply_preset(*settings);
  Result<std::vector<int>> start = std::vector<int>();
  Result<CostRows> costs = CostRows();
  if (settings->values().text("formulation") == "complete") start = initial_rows(*settings);
  if (!settings->values().text("costs").empty()) costs = cost_rows(*settings);
  if (!start || !costs) return start ? costs.error() : start.error();
  if (const std::size_t n = std::max(start->size(), costs->size()); n > 0) {
    if (auto error = settings->set("n", std::to_string(n))) return *std::move(error);
  }
  values = settings->values();
  SearchPlan plan = plan_of(*settings, *std::move(picks));
  plan.start = *std::move(start);
  if (!plan.start.empty()) bound_complete_search(plan);
  if (!costs->empty())
    plan.costs = std::make_shared<SquareCosts>(*costs, plan.order, plan.heuristic);
  return plan;
}

}  // namespace queens::detail
