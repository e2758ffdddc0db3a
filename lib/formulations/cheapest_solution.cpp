#include "formulations/cheapest_solution.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "base/words.hpp"
#include "formulations/column_by_column.hpp"

namespace queens::detail {
namespace {

struct BranchAndBound {
  void extend(SafeRows::State state, search::Cost so_far) {
    if (best && so_far >= best->cost) return;
    if (problem.is_goal(state)) best = {queens, so_far};
    for (const SafeRows::Action action : problem.actions(state)) {
      const Square square = problem.square(action, static_cast<std::uint32_t>(queens.size()) + 1);
      const auto attacks_it = [&](Square queen) { return attacks(queen, square); };
      if (std::any_of(kept.begin(), kept.end(), attacks_it)) continue;
      queens.push_back(square);
      extend(SafeRows::result(state, action),
             so_far + (contains(kept, square) ? 0 : cost_of(square)));
      queens.pop_back();
    }
  }

  SafeRows problem;
  const Position& kept;
  const std::function<search::Cost(Square)>& cost_of;
  Position queens{};
  std::optional<PricedSolution> best{};
};

}  // namespace

std::optional<PricedSolution> cheapest_solution(
    int n, const Position& kept, const std::function<search::Cost(Square)>& cost_of) {
  BranchAndBound search{{n, RowOrder::descending}, kept, cost_of};
  search.extend(SafeRows::initial_state(), 0);
  return std::move(search.best);
}

}  // namespace queens::detail
