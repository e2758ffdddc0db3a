#include "homework/programs/state_space.hpp"

#include <algorithm>
#include <utility>

#include "base/random.hpp"
#include "lab/search/costs_setting.hpp"

namespace queens::detail::grading {

StateSpace::StateSpace(int n, CostRows costs) : n_(n), costs_(std::move(costs)), states_(1) {
  const auto size = static_cast<std::size_t>(n);
  const auto* const heuristic =
      std::find_if(heuristics.data(), &heuristics.back(),
                   [](const HeuristicRow& row) { return row.name == "cheapest-safe"; });
  const CostRows rows =
      costs_.empty() ? CostRows(size, std::vector<std::uint8_t>(size, 1)) : costs_;
  grow(root, SquareCosts(rows, RowOrder::ascending, heuristic));
}

void StateSpace::grow(Id id, const SquareCosts& costs) {
  const Position queens = position_of_rows(states_[id].rows);
  states_[id].h = static_cast<int>(costs.guess(queens));
  if (is_goal(id)) {
    states_[id].best_goal = id;
    return;
  }
  for (Square next{states_[id].depth(), 0}; next.row < n_; ++next.row) {
    const auto attacks_next = [&](Square queen) { return attacks(queen, next); };
    if (std::any_of(queens.begin(), queens.end(), attacks_next)) continue;
    const Id child = states_.size();
    states_.push_back({.rows = states_[id].rows,
                       .parent = id,
                       .g = states_[id].g + static_cast<int>(costs.of(next))});
    states_[child].rows.push_back(next.row);
    states_[id].children.push_back(child);
    grow(child, costs);
    const std::optional<Id> found = states_[child].best_goal;
    std::optional<Id>& best = states_[id].best_goal;
    if (found && (!best || states_[*found].g < states_[*best].g)) best = found;
  }
}

std::vector<StateSpace::Id> StateSpace::goals() const {
  std::vector<Id> goals;
  for (Id id = 0; id < states_.size(); ++id) {
    if (is_goal(id)) goals.push_back(id);
  }
  return goals;
}

std::optional<StateSpace::Id> StateSpace::find(const Rows& rows) const {
  Id id = root;
  for (const int row : rows) {
    const std::vector<Id>& children = states_[id].children;
    const auto child = std::find_if(children.begin(), children.end(),
                                    [&](Id one) { return states_[one].rows.back() == row; });
    if (child == children.end()) return std::nullopt;
    id = *child;
  }
  return id;
}

namespace {

bool has_telling_costs(const StateSpace& space) {
  const std::vector<StateSpace::Id> goals = space.goals();
  if (goals.size() < 2) return true;
  const StateSpace::State& best = space[*space[StateSpace::root].best_goal];
  int earliest = best.g;
  for (const StateSpace::Id goal : goals)
    earliest = std::min(earliest, space[space[goal].parent].g);
  return std::none_of(goals.begin(), goals.end(), [&](StateSpace::Id goal) {
    // Of only two solutions, one is the first and the other the last.
    const bool is_at_an_end = goal == goals.front() || (goal == goals.back() && goals.size() > 2);
    return space[goal].g == best.g && (is_at_an_end || space[space[goal].parent].g == earliest);
  });
}

}  // namespace

StateSpace with_telling_costs(int n, std::uint64_t seed) {
  for (Random seeds(seed);;) {
    StateSpace space(n, random_costs(n, seeds.bits()));
    if (has_telling_costs(space)) return space;
  }
}

}  // namespace queens::detail::grading
