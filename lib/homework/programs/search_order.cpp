#include "homework/programs/search_order.hpp"

#include <algorithm>
#include <string>

namespace queens::detail::grading {

using SpaceState = StateSpace::State;

constexpr OrderRule breadth_first{
    .name = "breadth-first search",
    .priority = [](const SpaceState& state) { return state.depth(); },
    .measure = "",
    .demand = "Breadth-first search takes a shallowest state first, as a queue does.",
    .backtracks = false,
    .deepens = false};
constexpr OrderRule depth_first{
    .name = "depth-first search",
    .priority = [](const SpaceState& state) { return -state.depth(); },
    .measure = "",
    .demand = "Depth-first search takes a deepest state first, as a stack does.",
    .backtracks = true,
    .deepens = false};
constexpr OrderRule iterative_deepening{.name = "iterative deepening",
                                        .priority = depth_first.priority,
                                        .measure = "",
                                        .demand = "Within a pass, a deepest state comes first.",
                                        .backtracks = true,
                                        .deepens = true};
constexpr OrderRule uniform_cost{
    .name = "uniform-cost search",
    .priority = [](const SpaceState& state) { return state.g; },
    .measure = "g",
    .demand = "Uniform-cost search takes the least cost of the whole path first.",
    .backtracks = false,
    .deepens = false};
constexpr OrderRule a_star{.name = "A*",
                           .priority = [](const SpaceState& state) { return state.g + state.h; },
                           .measure = "g + h",
                           .demand = "A* takes the least sum of path cost and problem.h first.",
                           .backtracks = false,
                           .deepens = false};
/// It is no assignment, but it is a slip in one.
constexpr OrderRule greedy_best_first{.name = "greedy search",
                                      .priority = [](const SpaceState& state) { return state.h; },
                                      .measure = "h",
                                      .demand = "",
                                      .backtracks = false,
                                      .deepens = false};

SearchOrder::SearchOrder(const StateSpace& space, const OrderRule& rule)
    : space_(&space),
      rule_(&rule),
      status_(space.states().size()),
      ever_reached_(space.states().size()),
      ever_expanded_(space.states().size()) {
  ever_reached_[StateSpace::root] = true;
  add(StateSpace::root);
}

bool SearchOrder::is_step(Id id) const {
  if (id == latest_ || (space_->is_goal(id) && status_[id] == Status::waiting)) return false;
  return begins_pass(id) || !rule_->backtracks || !is_on_path(id);
}

bool SearchOrder::begins_pass(Id id) const {
  return rule_->deepens && id == StateSpace::root && waiting_.empty();
}

std::optional<Fault> SearchOrder::fault_in(Id id) const {
  if (begins_pass(id)) return std::nullopt;
  const SpaceState& state = (*space_)[id];
  const auto expands = [&] { return "It expands " + as_state(state.rows); };
  if (status_[id] == Status::expanded) {
    return Fault{"expands a state twice",
                 expands() + (rule_->deepens ? " again, before the pass is over." : " again.")};
  }
  if (status_[id] == Status::unreached) {
    return Fault{"expands a state that it has not reached",
                 expands() + " before its parent, " + as_state((*space_)[state.parent].rows) + "."};
  }
  if (rule_->deepens && state.depth() >= depth_limit_) {
    return Fault{"the wrong depth limit",
                 expands() + " in a pass whose limit should be " + std::to_string(depth_limit_) +
                     ". Each pass starts again at the root, and goes one level deeper."};
  }
  const auto [least, first] = *waiting_.begin();
  if (rule_->priority(state) == least) return std::nullopt;
  return passed_over(id, first);
}

Fault SearchOrder::passed_over(Id id, Id due) const {
  const auto describe = [&](const SpaceState& state) {
    return as_state(state.rows) + (rule_->measure.empty()
                                       ? " at depth " + std::to_string(state.depth())
                                       : " with " + std::string(rule_->measure) + " = " +
                                             std::to_string(rule_->priority(state)));
  };
  return {"expands in the wrong order", "It expands " + describe((*space_)[id]) + ", while " +
                                            describe((*space_)[due]) + " is still waiting. " +
                                            std::string(rule_->demand)};
}

void SearchOrder::expand(Id id) {
  if (begins_pass(id)) {
    ++depth_limit_;
    std::fill(status_.begin(), status_.end(), Status::unreached);
  }
  latest_ = id;
  status_[id] = Status::expanded;
  ever_expanded_[id] = true;
  waiting_.erase({rule_->priority((*space_)[id]), id});
  for (const Id child : (*space_)[id].children) {
    if (ever_reached_[id]) ever_reached_[child] = true;
    if (status_[child] == Status::unreached) add(child);
  }
}

void SearchOrder::add(Id id) {
  const SpaceState& state = (*space_)[id];
  status_[id] = Status::waiting;
  if (space_->is_goal(id)) {
    if (!goal_ || state.g < (*space_)[*goal_].g) goal_ = id;
  } else if (!rule_->deepens || state.depth() < depth_limit_) {
    waiting_.emplace(rule_->priority(state), id);
  }
}

std::optional<SearchOrder::Id> SearchOrder::due() const {
  if (waiting_.empty()) {
    const bool goes_deeper = rule_->deepens && !goal_ && !has_seen_all();
    return goes_deeper ? std::optional(StateSpace::root) : std::nullopt;
  }
  const auto [least, first] = *waiting_.begin();
  const bool ends =
      goal_ && (rule_->measure.empty() || rule_->priority((*space_)[*goal_]) <= least);
  return ends ? std::nullopt : std::optional(first);
}

bool SearchOrder::has_seen_all() const {
  for (Id id = 0; id < ever_expanded_.size(); ++id) {
    if (!ever_expanded_[id] && !space_->is_goal(id)) return false;
  }
  return true;
}

bool SearchOrder::is_on_path(Id id) const {
  if (!latest_) return false;
  Id above = *latest_;
  while (above > id) above = (*space_)[above].parent;
  return above == id;
}

const OrderRule* rule_kept_by(const StateSpace& space, const Record& record) {
  const auto keeps = [&](const OrderRule& rule) {
    SearchOrder order(space, rule);
    for (const Record::Expansion& expansion : record.expansions) {
      const std::optional<StateSpace::Id> id = space.find(expansion.state);
      if (id && !order.is_step(*id)) continue;
      if (!id || order.fault_in(*id)) return false;
      order.expand(*id);
    }
    return order.goal().has_value();
  };
  for (const OrderRule* const rule : {&breadth_first, &depth_first, &iterative_deepening,
                                      &uniform_cost, &a_star, &greedy_best_first}) {
    if (keeps(*rule)) return rule;
  }
  return nullptr;
}

}  // namespace queens::detail::grading
