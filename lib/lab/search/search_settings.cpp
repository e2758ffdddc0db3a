#include "lab/search/search_settings.hpp"

#include <string>

#include "base/words.hpp"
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

}  // namespace queens
