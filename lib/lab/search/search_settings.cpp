#include "lab/search/search_settings.hpp"

#include <algorithm>
#include <string>

#include "base/random.hpp"
#include "base/words.hpp"
#include "board/position_setting.hpp"
#include "lab/search/costs_setting.hpp"
#include "queens/problems/search_run.hpp"

namespace queens {
namespace {

using search::detail::strategies;

/// The strategies that have something in common.
struct Family {
  explicit Family(bool (detail::StrategyRow::*belongs)() const) {
    std::vector<std::string_view> nouns;
    for (const detail::StrategyRow& row : strategies) {
      if (!(row.*belongs)()) continue;
      names.push_back(row.name);
      nouns.push_back(row.noun);
    }
    in_words = detail::listed(nouns, "and");
  }

  std::vector<std::string_view> names;
  std::string in_words;  ///< "greedy search and A*".
};

}  // namespace

std::vector<Setting> search_settings(MemoryAllowance memory) {
  // A setting only refers to its texts, so they must outlast the call.
  static const Family informed(&detail::StrategyRow::is_informed);
  static const Family depth_first(&detail::StrategyRow::is_depth_first);
  static const std::string only_heuristic = "Only " + informed.in_words + " have a heuristic.";
  static const std::string only_limit = "Only " + depth_first.in_words + " have a depth limit.";
  static const std::string only_next = "Only " + depth_first.in_words + " have this choice.";
  static const std::string complete_help =
      "Each column has a queen, and one moves within its column. "
      "Without costs, " +
      informed.in_words + " need it.";

  using Kind = Setting::Kind;
  const Setting::Condition complete{
      "formulation", {"complete"}, "The other formulations start from the empty board."};
  return {
      {.name = "strategy",
       .label = "Strategy",
       .help = "Which waiting node is selected next.",
       .kind = Kind::choice,
       .default_value = "bfs",
       .choices = detail::choices_of(strategies),
       .common = true},
      {.name = "formulation",
       .label = "Formulation",
       .help = "Where the next queen may go.",
       .kind = Kind::choice,
       .default_value = "safe-rows",
       .choices = {{"safe-rows", "Safe rows",
                    "The next queen takes a safe row of the next column."},
                   {"next-column", "Next column",
                    "The next queen takes any row of the next column."},
                   {"any-square", "Any square", "The next queen takes any empty square."},
                   {"complete", "Complete", complete_help}},
       .common = true},
      {.name = "n",
       .label = "Queens (N)",
       .help = "N queens on a board of N by N.",
       .kind = Kind::integer,
       .default_value = "8",
       .minimum = 1,
       .maximum = detail::largest_board,
       .common = true},
      {.name = "heuristic",
       .label = "Heuristic",
       .help = "The guess h at what is still to pay. With costs, the default is cheapest-safe.",
       .kind = Kind::choice,
       .default_value = "pairs",
       .choices = detail::choices_of(detail::heuristics),
       .applies_when = {{"strategy", informed.names, only_heuristic}},
       .common = true},
      {.name = "costs",
       .label = "Costs",
       .help = "What a queen costs on each square: random, or N rows of N digits from the top, "
               "such as 314/159/265.",
       .kind = Kind::text,
       .common = true},
      {.name = "seed",
       .label = "Seed",
       .help = "It fixes the random initial state, or the random costs.",
       .kind = Kind::integer,
       .default_value = "1",
       .maximum = 1'000'000'000'000'000,
       .applies_when = {{"formulation",
                         {"complete"},
                         "It is for a random start, or for random costs.",
                         "costs",
                         "random"}},
       .common = true},
      {.name = "start",
       .label = "Start",
       .help = "The initial state in any notation, such as 24748552. It takes the seed's place.",
       .kind = Kind::text,
       .applies_when = complete,
       .common = true},
      {.name = "depth-limit",
       .label = "Depth limit",
       .help = "Nodes this deep are tested, but not expanded.",
       .kind = Kind::integer,
       .maximum = 1'000'000,
       .applies_when = {{"strategy", depth_first.names, only_limit}},
       .common = true},
      {.name = "all",
       .label = "Find all solutions",
       .help = "Record each goal and go on.",
       .default_value = "false",
       .common = true},
      {.name = "graph",
       .label = "Graph search",
       .help = "Drop a successor whose state was generated before, unless the strategy keeps "
               "cheaper paths. Only any-square and complete repeat states.",
       .default_value = "false"},
      {.name = "max-generated",
       .label = "Limit on generated states",
       .help = "Abandon the search rather than generate more states than this.",
       .kind = Kind::integer,
       .minimum = 1,
       .maximum = 1'000'000'000'000'000},
      detail::row_order_setting(),
      {.name = "goal-test",
       .label = "Goal test",
       .help = "When a node is tested for the goal. Textbooks differ.",
       .kind = Kind::choice,
       .default_value = "selection",
       .choices = {{"selection", "On selection", "A node is tested when it leaves the fringe."},
                   {"generation", "On generation", "A node is tested as soon as it is made."}}},
      {.name = "dfs-next",
       .label = "Next successor",
       .help = "Which successor a depth-first search selects first. Textbooks differ.",
       .kind = Kind::choice,
       .default_value = "first",
       .choices = {{"first", "First generated", "As a recursive search does."},
                   {"last", "Last generated", "As a search with a plain stack does."}},
       .applies_when = {{"strategy", depth_first.names, only_next}}},
      {.name = "max-solutions",
       .label = "Solutions listed",
       .help = "List at most this many solutions. The count is exact all the same.",
       .kind = Kind::integer,
       .default_value = "10000",
       .minimum = 1,
       .maximum = 1'000'000,
       .applies_when = {{"all", {"true"}, "Only a search for all solutions makes a list."}}},
      {.name = "max-memory",
       .label = "Memory budget (MiB)",
       .help = "Abandon the search rather than store more nodes than fit in this many MiB.",
       .kind = Kind::integer,
       .default_value = std::to_string(memory.standard),
       .minimum = 1,
       .maximum = memory.most},
      {.name = "preset",
       .label = "Preset",
       .help = "The conventions of another program. A setting that is given wins over it.",
       .kind = Kind::choice,
       .choices = {{"", "None",
                    "Take the row order, goal test and stack order of another program."},
                   {"eightqueensapp", "EightQueensApp", "Its conventions are the defaults."},
                   {"aima-python", "aima-python", "As the functions of its search.py."},
                   {"aima-java", "aima-java", "As its searches on the incremental formulation."}}},
      detail::picks_setting("Nodes to select in the strategy's place: 2:3,4:9 is node 3 in step 2, "
                            "and node 9 in step 4."),
  };
}

namespace detail {
namespace {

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
  if (!strategies.at(settings.choice("strategy")).is_informed()) return std::nullopt;
  if (!has_costs && !is_complete) {
    return Error{"does-not-apply", "formulation",
                 "formulation must be complete for " + Family(&StrategyRow::is_informed).in_words +
                     ", whose heuristics judge a full board. With costs, they take the others."};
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

}  // namespace detail
}  // namespace queens
