#include "lab/search/circling.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <vector>

#include "lab/search/search_timeline.hpp"

namespace queens::detail {
namespace {

bool are_one_move_apart(const Position& one, const Position& other) {
  return std::inner_product(one.begin(), one.end(), other.begin(), 0, std::plus(),
                            std::not_equal_to()) == 1;
}

/// Where f ignores the path, two neighbouring boards that were both selected keep putting each
/// other back into the fringe, so no board that is worse than both gets its turn. Up to there, tree
/// search meets new boards in the order of graph search, which therefore shows whether it is
/// caught.
bool is_caught_near_a_minimum(SearchPlan plan) {
  plan.options.graph = true;
  plan.options.all = false;
  plan.picks.clear();
  plan.options.max_generated = most_circling_nodes;
  const auto graph_search = SearchTimeline::start(plan, History::none);
  std::vector<FringeEntry> selected;
  std::uint64_t worst_with_a_turn = unlimited;
  for (; !graph_search->finished(); graph_search->advance({.steps = 1})) {
    const FringeEntry next = graph_search->fringe(1).front();
    const std::uint64_t h = next.heuristic.value();
    if (h > worst_with_a_turn) return true;
    for (const FringeEntry& earlier : selected) {
      if (are_one_move_apart(earlier.queens, next.queens))
        worst_with_a_turn = std::min(worst_with_a_turn, std::max(h, earlier.heuristic.value()));
    }
    selected.push_back(next);
  }
  return false;
}

}  // namespace

void bound_circling_search(SearchPlan& plan) {
  search::Options& options = plan.options;
  if (plan.formulation != Formulation::complete || options.graph || plan.is_depth_first() ||
      options.max_generated != unlimited || options.max_stored <= most_circling_nodes) {
    return;
  }
  const bool has_no_solution = plan.n == 2 || plan.n == 3;
  const bool ignores_path =
      plan.is_informed() && plan.strategy().f(1, 0) == plan.strategy().f(0, 0);
  plan.goes_in_circles = has_no_solution || (ignores_path && is_caught_near_a_minimum(plan));
  if (plan.goes_in_circles) options.max_stored = most_circling_nodes;
}

}  // namespace queens::detail
