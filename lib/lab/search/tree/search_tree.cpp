#include "lab/search/tree/search_tree.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace queens::detail {
namespace {

/// Twelve queens on safe rows make 856,189 nodes. In the other formulations siblings are alike.
constexpr int largest_measured = 12;
/// Up to here, a tree of boards with attacks is small enough to look for its goals.
constexpr int largest_with_goals_shown = 5;
/// An informed search reaches so little of a larger tree that sampling would miss it. This many of
/// its nodes always show.
constexpr std::uint64_t always_shown = 20'000;

}  // namespace

SearchTree::SearchTree(SearchTimeline& timeline, const SearchPlan& plan)
    : timeline_(timeline), plan_(plan), states_(timeline.states()), families_(timeline, plan) {
  if (plan.formulation == Formulation::safe_rows && plan.n <= largest_measured)
    leaves_ = LeafCounts::of(*states_);
}

void SearchTree::begin(StepRecord latest) {
  latest_ = std::move(latest);
  const std::uint64_t step = timeline_.present().steps;
  const search::Counts counts = timeline_.counts_after(step);
  families_.catch_up(counts.generated);
  current_ = route_of(latest_.moves);
  depth_limit_ = plan_.options.depth_limit;
  // The step that ends a pass has begun the next, but it is the one that has ended that shows.
  if (plan_.strategy().deepens)
    depth_limit_ = static_cast<std::uint32_t>(counts.passes - (latest_.began_pass ? 2 : 1));
  way_ = {{.fate = step == 0 ? Fate::waits : Fate::selected,
           .on_path = step > 0,
           .id = latest_.path.front()}};
}

Route SearchTree::route_of(const Moves& moves) {
  Route route;
  for (const Square move : moves) {
    std::uint32_t child = 0;
    while (states_->square_of(child) != move) ++child;
    route.push_back(child);
    states_->down(child);
  }
  for (std::size_t count = 0; count < route.size(); ++count) states_->up();
  return route;
}

std::uint64_t SearchTree::id_on(const Route& route) {
  for (const std::uint32_t child : route) down(child);
  std::optional<std::uint64_t> found;
  for (; depth() > 0; up()) {
    if (!found) found = id();
  }
  return found.value_or(latest_.path.front());
}

void SearchTree::down(std::uint32_t child) {
  moves_.push_back(states_->square_of(child));
  states_->down(child);
  Node node{.child = child};
  if (!leaves_.empty()) node.measured = leaves_.child_of(way_.back().measured, child);
  if (way_.back().fate == Fate::selected && !is_at_limit(depth())) find_fate(node);
  way_.push_back(node);
}

void SearchTree::up() {
  states_->up();
  moves_.pop_back();
  way_.pop_back();
}

void SearchTree::find_fate(Node& node) {
  Node& parent = way_.back();
  const bool is_new = parent.on_path && depth() == current_.size();
  const bool may_be_dropped = plan_.options.graph && plan_.repeats_states();
  node.on_path = parent.on_path && !is_new && node.child == current_[depth()];
  if (is_new) {
    // Only the latest expansion can have been cut short, by a goal or a limit.
    if (node.child >= latest_.successors.size()) return;
    node.id = latest_.successors[node.child].id;
  } else if (node.on_path) {
    node.id = latest_.path[depth() + 1];
  } else if (may_be_dropped) {
    node.id = states_->id_under(parent.id.value());
  } else if (plan_.stores_its_nodes()) {
    if (!parent.first_child) parent.first_child = families_.first_child(parent.id.value());
    node.id = parent.first_child.value() + node.child;
  }

  if (may_be_dropped && !node.id) {
    node.fate = Fate::dropped;
  } else if (!plan_.stores_its_nodes()) {
    node.fate = is_new || is_still_stacked(node) ? Fate::waits : Fate::selected;
  } else if (timeline_.has_reached(Milestone::selected, node.id.value())) {
    node.fate = Fate::selected;
  } else {
    const bool replaced = timeline_.has_reached(Milestone::replaced, node.id.value());
    node.fate = replaced ? Fate::dropped : Fate::waits;
  }
}

bool SearchTree::is_still_stacked(const Node& node) const {
  if (!way_.back().on_path) return false;
  const std::uint32_t taken = current_[depth()];
  return plan_.options.dfs_next == search::DfsNext::first ? node.child > taken : node.child < taken;
}

std::optional<std::uint64_t> SearchTree::id_at(std::size_t depth) {
  Node& node = way_[depth];
  if (node.id || node.fate == Fate::unreached || node.fate == Fate::dropped) return node.id;
  if (way_[depth - 1].on_path) {
    node.id = latest_.path[depth] - current_[depth - 1] + node.child;
  } else {
    node.id = families_.first_child(id_at(depth - 1).value()).value() + node.child;
  }
  return node.id;
}

std::vector<std::uint32_t> SearchTree::leaves() {
  return leaves_.empty() ? std::vector<std::uint32_t>() : leaves_.of_children(way_.back().measured);
}

std::uint32_t SearchTree::levels() {
  const auto n = static_cast<std::uint32_t>(plan_.n);
  // That tree has no bottom, but every board lies within N moves.
  if (plan_.formulation == Formulation::complete) return std::min(n, 10U) + 1;
  return n + 1 - static_cast<std::uint32_t>(depth());
}

NodeKind SearchTree::kind() {
  const bool is_goal = states_->is_goal();
  switch (way_.back().fate) {
    case Fate::unreached: return is_goal ? NodeKind::unreached_goal : NodeKind::unreached;
    case Fate::dropped: return NodeKind::duplicate;
    case Fate::waits:
      return is_goal && plan_.options.goal_test == search::GoalTest::generation ? NodeKind::goal
                                                                                : NodeKind::fringe;
    case Fate::selected: break;
  }
  if (is_goal) return NodeKind::goal;
  const bool is_full =
      plan_.formulation != Formulation::complete && depth() == static_cast<std::size_t>(plan_.n);
  if (is_at_limit(depth()) && !is_full) return NodeKind::cut_off;
  return children() == 0 ? NodeKind::dead_end : NodeKind::explored;
}

std::string SearchTree::caption() {
  if ((!plan_.has_priorities() && !plan_.costs) || way_.back().fate == Fate::unreached) return "";
  const Position board = queens();
  const search::Cost g = plan_.g(board, depth());
  const std::string_view formula = plan_.has_priorities() ? plan_.strategy().priority.formula : "g";
  // The root says what all the numbers are.
  const std::string name =
      depth() > 0 ? "" : std::string(formula.size() > 1 ? "f" : formula) + " = ";
  return name + std::to_string(plan_.has_priorities() ? plan_.strategy().f(g, plan_.h(board)) : g);
}

TreeWalker::Detail SearchTree::detail() {
  const Node& node = way_.back();
  if (node.fate == Fate::selected && plan_.is_informed() && leaves_.empty()) {
    const bool is_early = families_.first_child(node.id.value()).value_or(0) < always_shown;
    return is_early ? Detail::each : Detail::sampled;
  }
  const bool is_plain =
      plan_.formulation == Formulation::complete ||
      (plan_.formulation != Formulation::safe_rows && plan_.n > largest_with_goals_shown);
  const bool is_alike = is_plain && node.fate == Fate::unreached && !states_->is_goal();
  return is_alike ? Detail::alike : Detail::sampled;
}

}  // namespace queens::detail
