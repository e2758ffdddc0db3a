#include "problems/search_settings.hpp"

#include <algorithm>
#include <initializer_list>
#include <string>

#include "queens/problems/search_run.hpp"

namespace queens {

std::vector<Setting> search_settings(MemoryAllowance memory) {
  using Kind = Setting::Kind;
  return {
      {.name = "strategy",
       .label = "Strategy",
       .help = "Which waiting node is selected next.",
       .kind = Kind::choice,
       .default_value = "bfs",
       .choices = {{"bfs", "Breadth-first", "Selects the oldest node: one level after another."},
                   {"ucs", "Uniform-cost", "Selects the cheapest node. Each queen costs 1."},
                   {"dfs", "Depth-first",
                    "Selects a successor of the latest expansion. With a depth limit, it is "
                    "depth-limited search."},
                   {"ids", "Iterative deepening", "Depth-first, with the limits 0, 1, 2 and on."}},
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
                   {"any-square", "Any square", "The next queen takes any empty square."}},
       .common = true},
      {.name = "n",
       .label = "Queens (N)",
       .help = "N queens on a board of N by N.",
       .kind = Kind::integer,
       .default_value = "8",
       .minimum = 1,
       .maximum = detail::largest_board,
       .common = true},
      {.name = "depth-limit",
       .label = "Depth limit",
       .help = "Nodes this deep are tested, but not expanded.",
       .kind = Kind::integer,
       .maximum = 1'000'000,
       .applies_when = {{"strategy",
                         {"dfs", "ids"},
                         "Only depth-first search and iterative deepening have a depth limit."}},
       .common = true},
      {.name = "all",
       .label = "Find all solutions",
       .help = "Record each goal and go on.",
       .default_value = "false",
       .common = true},
      {.name = "graph",
       .label = "Graph search",
       .help = "Drop a successor whose state was generated before. Only any-square repeats states.",
       .default_value = "false"},
      {.name = "max-generated",
       .label = "Limit on generated states",
       .help = "Abandon the search rather than generate more states than this.",
       .kind = Kind::integer,
       .minimum = 1,
       .maximum = 1'000'000'000'000'000},
      {.name = "order",
       .label = "Row order",
       .help = "The order in which a column's rows are tried.",
       .kind = Kind::choice,
       .default_value = "descending",
       .choices = {{"descending", "Descending", "Rows are tried from the top down to row 0."},
                   {"ascending", "Ascending", "Rows are tried from row 0 up to the top."}}},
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
       .applies_when = {{"strategy",
                         {"dfs", "ids"},
                         "Only depth-first search and iterative deepening have this choice."}}},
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
  };
}

namespace detail {
namespace {

template <class Enum>
Enum meaning(std::string_view text, std::initializer_list<std::pair<std::string_view, Enum>> all) {
  const auto* entry = all.begin();
  while (entry->first != text) ++entry;
  return entry->second;
}

/// What a stored node is charged, in bytes. These are fixed figures that cover the real size on
/// every platform, so that a search stops at the same node everywhere.
std::uint64_t node_charge(const SearchPlan& plan) {
  if (plan.options.graph && plan.formulation == Formulation::any_square) return 128;
  return plan.options.strategy == search::Strategy::uniform_cost ? 13 : 8;
}

}  // namespace

SearchPlan plan_search(const SettingValues& values) {
  using search::Strategy;
  SearchPlan plan{
      .n = static_cast<int>(values.integer("n").value()),
      .formulation = meaning<Formulation>(values.text("formulation"),
                                          {{"safe-rows", Formulation::safe_rows},
                                           {"next-column", Formulation::next_column},
                                           {"any-square", Formulation::any_square}}),
      .order = values.text("order") == "ascending" ? RowOrder::ascending : RowOrder::descending,
      .memory_mib = values.integer("max-memory").value(),
      .options = {
          .strategy =
              meaning<Strategy>(values.text("strategy"), {{"bfs", Strategy::breadth_first},
                                                          {"ucs", Strategy::uniform_cost},
                                                          {"dfs", Strategy::depth_first},
                                                          {"ids", Strategy::iterative_deepening}}),
          .graph = values.flag("graph"),
          .all = values.flag("all"),
          .goal_test = values.text("goal-test") == "generation" ? search::GoalTest::generation
                                                                : search::GoalTest::selection,
          .dfs_next =
              values.text("dfs-next") == "last" ? search::DfsNext::last : search::DfsNext::first,
          .max_generated = values.integer("max-generated").value_or(unlimited),
          .max_solutions = values.integer("max-solutions").value()}};
  if (const auto limit = values.integer("depth-limit")) {
    plan.options.depth_limit = static_cast<std::uint32_t>(*limit);
  }
  const std::uint64_t nodes = (plan.memory_mib << 20U) / node_charge(plan);
  plan.options.max_stored = static_cast<std::uint32_t>(std::min<std::uint64_t>(nodes, 1U << 31U));
  return plan;
}

}  // namespace detail
}  // namespace queens
