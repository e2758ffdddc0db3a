#include "solve/constraints/constraint_tree.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace queens::detail {
namespace {

/// Ten queens make 35,539 nodes.
constexpr std::uint32_t most_levels_measured = 11;

}  // namespace

ConstraintTree::ConstraintTree(const SolvePlan& plan)
    : plan_(plan),
      own_(plan, plan.method->inference.value(), Pace::at_once),
      blind_(plan, Inference::none, Pace::at_once),
      way_{{.survives = own_.status() != SolveStatus::impossible}} {
  if (levels() <= most_levels_measured) leaves_ = LeafCounts::of(*this);
}

void ConstraintTree::begin(Trail trail) {
  trail_ = std::move(trail);
}

const Rows& ConstraintTree::rows() {
  Node& node = way_.back();
  if (node.column || blind_.is_full() || blind_.finished()) return node.rows;
  node.column = (node.survives ? own_ : blind_).next_column();
  if (const auto& picked = plan_.picked_columns; !picked.empty() && picked.contains(blind_.rows()))
    node.column = picked.at(blind_.rows());
  node.rows = blind_.domain(*node.column);
  return node.rows;
}

void ConstraintTree::down(std::uint32_t child) {
  const std::uint32_t row = rows()[child];
  const Node& parent = way_.back();
  Node node{.queen = square_at(parent.column.value(), row)};
  node.is_assumed = parent.survives && own_.has(node.queen);
  node.fate = fate_of_child(node.queen, node.is_assumed);
  node.on_path = parent.on_path && depth() < trail_.branches.size() &&
                 trail_.branches[depth()].queen == node.queen;
  node.survives = node.is_assumed && own_.assume(node.queen);
  if (!leaves_.empty()) node.measured = leaves_.child_of(parent.measured, child);
  blind_.assume(node.queen);
  way_.push_back(std::move(node));
}

void ConstraintTree::up() {
  if (way_.back().is_assumed) own_.retract();
  blind_.retract();
  way_.pop_back();
}

ConstraintTree::Fate ConstraintTree::fate_of_child(Square queen, bool is_in_domain) const {
  const Node& parent = way_.back();
  if (parent.fate != Fate::tried)
    return parent.fate == Fate::pruned ? Fate::pruned : Fate::unreached;
  const bool is_new = parent.on_path && depth() == trail_.branches.size();
  if (is_new && trail_.is_inferring) return Fate::unreached;
  if (!is_in_domain) return Fate::pruned;
  if (!parent.on_path) return Fate::tried;
  if (is_new) return trail_.is_done_below ? Fate::tried : Fate::waits;
  const std::uint32_t tried = trail_.branches[depth()].tried;
  return (tried >> static_cast<unsigned>(queen.row) & 1U) != 0 ? Fate::tried : Fate::waits;
}

Route ConstraintTree::route_of(const Trail& trail) {
  Route route;
  for (const Trail::Branch& branch : trail.branches) {
    const auto child = std::find(rows().begin(), rows().end(), branch.queen.row) - rows().begin();
    down(route.emplace_back(static_cast<std::uint32_t>(child)));
  }
  while (depth() > 0) up();
  return route;
}

Position ConstraintTree::tried_on(const Route& route) {
  Position queens;
  for (const std::uint32_t child : route) {
    if (child >= children()) break;
    down(child);
    if (way_.back().fate == Fate::tried) queens.push_back(way_.back().queen);
  }
  while (depth() > 0) up();
  return queens;
}

std::vector<std::uint32_t> ConstraintTree::leaves() {
  return leaves_.empty() ? std::vector<std::uint32_t>() : leaves_.of_children(way_.back().measured);
}

std::uint32_t ConstraintTree::levels() {
  if (blind_.finished()) return 1;
  return plan_.n + 1 - static_cast<std::uint32_t>(plan_.given.size() + depth());
}

NodeKind ConstraintTree::kind() {
  const Node& node = way_.back();
  switch (node.fate) {
    case Fate::unreached: return blind_.is_full() ? NodeKind::unreached_goal : NodeKind::unreached;
    case Fate::pruned: return NodeKind::pruned;
    case Fate::waits: return NodeKind::fringe;
    case Fate::tried: break;
  }
  if (blind_.is_full()) return NodeKind::goal;
  const bool is_open = node.on_path && depth() == trail_.branches.size() && !trail_.is_done_below;
  // Plain backtracking learns of a dead end only when it has tested the next column's rows.
  if (is_open && (trail_.is_inferring || node.survives)) return NodeKind::explored;
  return node.survives && children() > 0 ? NodeKind::explored : NodeKind::dead_end;
}

std::string ConstraintTree::caption() {
  if (depth() == 0) return "";
  const auto [column, row] = way_.back().queen;
  return std::to_string(column + plan_.base) + "=" + std::to_string(row + plan_.base);
}

Position ConstraintTree::queens() {
  Position queens = plan_.given;
  for (std::size_t level = 1; level < way_.size(); ++level) queens.push_back(way_[level].queen);
  return queens;
}

}  // namespace queens::detail
