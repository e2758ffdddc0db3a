#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

#include "queens/search/options.hpp"
#include "queens/search/problem.hpp"

namespace queens::search::detail {

enum class FringeKind { queue, stack, priority_queue };

/// What a priority queue is ordered by: the least f first, and of equals the oldest node.
struct Priority {
  std::string_view formula;  ///< As it is shown, such as "g + 2h". It has no other letters.
  Cost (*f)(Cost g, Cost h);
};

inline constexpr Priority no_priority{"", nullptr};

/// All that makes one strategy. The engine, the settings, the checker and the page read it here.
struct StrategyRow {
  /// In any of these, "{next}" stands for the setting dfs-next.
  struct Words {
    std::string_view selected;  ///< Follows "Selected node 3, ".
    std::string_view rule;      ///< For a student who has selected another.
  };

  struct Pseudocode {
    std::string_view pop;
    std::string_view push;
  };

  std::string_view name;
  std::string_view label;
  std::string_view noun;  ///< In the middle of a sentence.
  std::string_view help;
  FringeKind fringe;
  Priority priority;
  bool reopens;  ///< Graph search keeps a strictly cheaper path to a state that it has reached.
  bool deepens;  ///< It searches again and again, with the depth limits 0, 1, 2 and on.
  bool optimal_if_admissible;  ///< Its result says whether the heuristic promises the best path.
  Words words;
  Pseudocode pseudocode;

  constexpr bool is_informed() const {
    return priority.formula.find('h') != std::string_view::npos;
  }
  constexpr bool is_depth_first() const { return fringe == FringeKind::stack; }
  constexpr bool is_best_first() const { return fringe == FringeKind::priority_queue; }

  /// A queue or a stack has no priority, so there all nodes are equal.
  constexpr Cost f(Cost g, Cost h) const { return is_best_first() ? priority.f(g, h) : 0; }
};

inline constexpr StrategyRow::Words stack_words{
    .selected = "the top of the stack",
    .rule = "Depth-first search selects a deepest node, and of those the one generated {next}."};
inline constexpr StrategyRow::Pseudocode stack_pseudocode{.pop = "the top of the fringe",
                                                          .push = "push it, the {next} on top"};

/// A `Strategy` is the number of its row, so a new row goes at the end.
inline constexpr auto strategies = std::to_array<StrategyRow>({
    {.name = "bfs",
     .label = "Breadth-first",
     .noun = "breadth-first search",
     .help = "Selects the oldest node: one level after another.",
     .fringe = FringeKind::queue,
     .priority = no_priority,
     .reopens = false,
     .deepens = false,
     .optimal_if_admissible = false,
     .words = {.selected = "the oldest in the fringe",
               .rule = "Breadth-first search selects the oldest node."},
     .pseudocode = {.pop = "the oldest in the fringe", .push = "add it at the back"}},
    {.name = "ucs",
     .label = "Uniform-cost",
     .noun = "uniform-cost search",
     .help = "Selects the cheapest node. Without costs, that is the oldest.",
     .fringe = FringeKind::priority_queue,
     .priority = {"g", [](Cost g, Cost /*h*/) { return g; }},
     .reopens = true,
     .deepens = false,
     .optimal_if_admissible = false,
     .words =
         {.selected = "the cheapest in the fringe",
          .rule =
              "Uniform-cost search selects the least path cost g, and of equals the oldest node."},
     .pseudocode = {.pop = "the cheapest in the fringe", .push = "add it, by its path cost"}},
    {.name = "dfs",
     .label = "Depth-first",
     .noun = "depth-first search",
     .help = "Selects a successor of the latest expansion. With a depth limit, it is depth-limited "
             "search.",
     .fringe = FringeKind::stack,
     .priority = no_priority,
     .reopens = false,
     .deepens = false,
     .optimal_if_admissible = false,
     .words = stack_words,
     .pseudocode = stack_pseudocode},
    {.name = "ids",
     .label = "Iterative deepening",
     .noun = "iterative deepening",
     .help = "Depth-first, with the limits 0, 1, 2 and on.",
     .fringe = FringeKind::stack,
     .priority = no_priority,
     .reopens = false,
     .deepens = true,
     .optimal_if_admissible = false,
     .words = stack_words,
     .pseudocode = stack_pseudocode},
    {.name = "greedy",
     .label = "Greedy best-first",
     .noun = "greedy search",
     .help = "Selects the node with the least heuristic h.",
     .fringe = FringeKind::priority_queue,
     .priority = {"h", [](Cost /*g*/, Cost h) { return h; }},
     .reopens = false,
     .deepens = false,
     .optimal_if_admissible = false,
     .words = {.selected = "the best in the fringe",
               .rule = "Greedy search selects the least h, and of equals the oldest node."},
     .pseudocode = {.pop = "the one with the least h", .push = "add it, by h"}},
    {.name = "astar",
     .label = "A*",
     .noun = "A*",
     .help = "Selects the node with the least f = g + h: its path cost plus the heuristic.",
     .fringe = FringeKind::priority_queue,
     .priority = {"g + h", [](Cost g, Cost h) { return g + h; }},
     .reopens = true,
     .deepens = false,
     .optimal_if_admissible = true,
     .words = {.selected = "the best in the fringe",
               .rule = "A* selects the least g + h, and of equals the oldest node."},
     .pseudocode = {.pop = "the one with the least f", .push = "add it, by f = g + h"}},
});

constexpr bool is_whole(const StrategyRow& row) {
  const auto texts = {row.name,           row.label,      row.noun,           row.help,
                      row.words.selected, row.words.rule, row.pseudocode.pop, row.pseudocode.push};
  return std::none_of(texts.begin(), texts.end(), [](auto text) { return text.empty(); });
}

constexpr bool is_consistent(const StrategyRow& row) {
  const std::string_view formula = row.priority.formula;
  if (!row.is_best_first()) {
    return formula.empty() && !row.reopens && !row.optimal_if_admissible &&
           (row.is_depth_first() || !row.deepens);
  }
  // Calling f fails to compile if it is missing. An uninformed one must not look at h.
  const bool looks_at_h = row.f(100, 0) != row.f(100, 100);
  return formula.find_first_not_of("gh0123456789 +-/()") == std::string_view::npos &&
         !formula.empty() && looks_at_h == row.is_informed() &&
         (row.is_informed() || !row.optimal_if_admissible) && !row.deepens;
}

static_assert(std::all_of(strategies.begin(), strategies.end(), is_whole));
static_assert(std::all_of(strategies.begin(), strategies.end(), is_consistent));

constexpr const StrategyRow& row_of(Strategy strategy) {
  return strategies.at(static_cast<std::size_t>(strategy));
}

static_assert(row_of(Strategy::breadth_first).name == "bfs" &&
              row_of(Strategy::uniform_cost).name == "ucs" &&
              row_of(Strategy::depth_first).name == "dfs" &&
              row_of(Strategy::iterative_deepening).name == "ids" &&
              row_of(Strategy::greedy).name == "greedy" &&
              row_of(Strategy::a_star).name == "astar");

}  // namespace queens::search::detail
