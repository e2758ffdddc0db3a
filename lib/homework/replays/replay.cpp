#include "homework/replays/replay.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace queens::detail::grading {
namespace {

/// A path that goes on for ever is drawn no deeper.
constexpr std::uint32_t most_levels = 33;
constexpr std::size_t longest_front = 40;

std::vector<int> key_of_board(Position board) {
  sort_squares(board);
  std::vector<int> key;
  for (const Square queen : board) key.insert(key.end(), {queen.column, queen.row});
  return key;
}

}  // namespace

class Replay::Walker : public TreeWalker {
 public:
  Walker(const Replay& replay, std::size_t lane, std::size_t step)
      : replay_(replay), standings_(replay.standings(lane, step)) {}

  void down(std::uint32_t child) override { at_ = node().children[child]; }
  void up() override { at_ = node().parent; }
  std::uint32_t children() override { return static_cast<std::uint32_t>(node().children.size()); }
  std::vector<std::uint32_t> leaves() override {
    std::vector<std::uint32_t> leaves;
    for (const std::size_t child : node().children) leaves.push_back(replay_.nodes_[child].leaves);
    return leaves;
  }
  std::uint32_t levels() override { return std::min(replay_.levels_ - node().depth, most_levels); }
  NodeKind kind() override {
    const NodeKind kind = standings_[at_].kind;
    const bool is_goal_ahead = kind == NodeKind::unreached && replay_.is_solution(node().board);
    return is_goal_ahead ? NodeKind::unreached_goal : kind;
  }
  Detail detail() override { return Detail::sampled; }
  std::optional<std::uint64_t> id() override {
    // With costs the captions are priorities, which an id among them would be taken for.
    return at_ > 0 || replay_.script_.costs.empty() ? standings_[at_].id : std::nullopt;
  }
  Position queens() override { return node().board; }
  std::string caption() override {
    return standings_[at_].priority == nullptr ? "" : *standings_[at_].priority;
  }

 private:
  const Node& node() const { return replay_.nodes_[at_]; }

  const Replay& replay_;
  std::vector<Standing> standings_;
  std::size_t at_ = 0;
};

Replay::Replay(Script script) : script_(std::move(script)) {
  const bool starts_full =
      !script_.yours.empty() && std::ssize(script_.yours[0].board) == script_.n;
  nodes_.push_back({starts_full ? script_.yours[0].board : Position()});
  node_by_board_[key_of_board(nodes_[0].board)] = 0;
  plant(std::exchange(script_.outline, {}));
  visits_[1] = plant(script_.right);
  visits_[0] = plant(script_.yours);
  for (std::size_t index = nodes_.size() - 1; index > 0; --index) {
    Node& node = nodes_[index];
    node.leaves = std::max(node.leaves, 1U);
    nodes_[node.parent].leaves += node.leaves;
    levels_ = std::max(levels_, node.depth + 1);
  }
}

std::vector<Replay::Visit> Replay::plant(const std::vector<Move>& moves) {
  std::vector<Visit> visits;
  for (const Move& move : moves) {
    Visit& visit = visits.emplace_back(Visit{node_for(move.board, std::nullopt), {}});
    for (const Move::Successor& successor : move.successors)
      visit.successors.push_back(node_for(successor.board, visit.node));
  }
  return visits;
}

/// A board that nothing has generated hangs below the one without its last queen.
std::size_t Replay::node_for(const Position& board, std::optional<std::size_t> parent) {
  const auto known = node_by_board_.find(key_of_board(board));
  if (known != node_by_board_.end()) return known->second;
  if (board.empty()) return 0;
  const std::size_t above =
      parent ? *parent : node_for({board.begin(), board.end() - 1}, std::nullopt);
  nodes_[above].children.push_back(nodes_.size());
  nodes_.push_back({board, above, nodes_[above].depth + 1});
  return node_by_board_[key_of_board(board)] = nodes_.size() - 1;
}

bool Replay::is_solution(const Position& board) const {
  return std::ssize(board) == script_.n && count_attacking_pairs(board) == 0;
}

NodeKind Replay::kind_after(const Move& move) const {
  if (is_solution(move.board)) return NodeKind::goal;
  return move.successors.empty() ? NodeKind::dead_end : NodeKind::explored;
}

std::vector<Replay::Standing> Replay::standings(std::size_t lane, std::size_t step) const {
  const std::vector<Move>& all = moves(lane);
  const std::size_t end = std::min(step, all.size());
  std::size_t first = end == 0 ? 0 : end - 1;
  while (first > 0 && !all[first].begins_pass) --first;
  std::vector<Standing> standings(nodes_.size());
  standings[0] = {NodeKind::fringe, 0};
  std::uint64_t next_id = 1;
  for (std::size_t index = first; index < end; ++index) {
    const auto& [node, successors] = visits_[lane][index];
    if (all[index].is_aside) continue;
    standings[node].kind = kind_after(all[index]);
    for (std::size_t turn = 0; turn < successors.size(); ++turn) {
      Standing& standing = standings[successors[turn]];
      if (standing.kind == NodeKind::unreached)
        standing = {NodeKind::fringe, next_id++, &all[index].successors[turn].priority};
    }
  }
  return standings;
}

/// As the lane would have gone on: by priority, and newest first if it does not go level by level.
std::vector<std::size_t> Replay::never_taken(std::size_t lane,
                                             const std::vector<Standing>& standings) const {
  const std::vector<Visit>& visits = visits_[lane];
  const auto is_deep = [&](const Visit& visit) { return nodes_[visit.node].depth > 1; };
  const auto first_deep = std::find_if(visits.begin(), visits.end(), is_deep);
  const auto is_shallow = [&](const Visit& visit) { return nodes_[visit.node].depth == 1; };
  const bool dives =
      std::count_if(visits.begin(), first_deep, is_shallow) < std::ssize(nodes_[0].children) ||
      std::any_of(first_deep, visits.end(), is_shallow);
  const auto turn_of = [&](std::size_t node) {
    const auto& [kind, id, priority] = standings[node];
    const auto age = static_cast<std::int64_t>(id.value_or(0));
    return std::pair(priority == nullptr ? 0 : std::strtod(priority->c_str(), nullptr),
                     dives ? -age : age);
  };
  std::vector<std::size_t> waiting;
  for (std::size_t node = 0; node < nodes_.size(); ++node) {
    if (standings[node].kind == NodeKind::fringe) waiting.push_back(node);
  }
  std::sort(waiting.begin(), waiting.end(),
            [&](std::size_t one, std::size_t other) { return turn_of(one) < turn_of(other); });
  return waiting;
}

LaneFrame Replay::frame(std::size_t lane, std::size_t step) const {
  const std::vector<Move>& all = moves(lane);
  step = std::min(step, all.size());
  LaneFrame frame;
  frame.move = step > 0 ? &all[step - 1] : nullptr;
  frame.board = mark_board(step > 0 ? frame.move->board : nodes_[0].board, script_.n);
  const auto is_expansion = [&](const Move& move) {
    return !move.is_aside && !is_solution(move.board);
  };
  frame.expanded = static_cast<std::uint64_t>(
      std::count_if(all.begin(), all.begin() + static_cast<std::ptrdiff_t>(step), is_expansion));

  std::vector<Standing> standing = standings(lane, step);
  if (step > 0) frame.kind = standing[visits_[lane][step - 1].node].kind;
  const auto line_up = [&](std::size_t node) {
    if (standing[node].kind != NodeKind::fringe) return;
    standing[node].kind = NodeKind::explored;
    const auto& [kind, id, priority] = standing[node];
    if (++frame.waiting <= longest_front)
      frame.front.push_back(
          {id.value_or(0), nodes_[node].board, priority == nullptr ? "" : *priority});
  };
  for (std::size_t index = step; index < all.size() && (index == 0 || !all[index].begins_pass);
       ++index) {
    if (!all[index].is_aside) line_up(visits_[lane][index].node);
  }
  for (const std::size_t node : never_taken(lane, standing)) line_up(node);
  return frame;
}

Route Replay::route_of_step(std::size_t lane, std::size_t step) const {
  step = std::min(step, visits_[lane].size());
  Route route;
  for (std::size_t node = step == 0 ? 0 : visits_[lane][step - 1].node; node != 0;
       node = nodes_[node].parent) {
    const std::vector<std::size_t>& siblings = nodes_[nodes_[node].parent].children;
    route.push_back(static_cast<std::uint32_t>(std::find(siblings.begin(), siblings.end(), node) -
                                               siblings.begin()));
  }
  std::reverse(route.begin(), route.end());
  return route;
}

TreeMap Replay::map(std::size_t lane, std::size_t step, const MapView& view) const {
  Walker walker(*this, lane, step);
  TreeMap map = map_tree(walker, view);
  if (step == 0) return map;
  const Route route = route_of_step(lane, step);
  map.path = MapLayout(walker, view).places_on(route);
  map.current_depth = static_cast<std::uint32_t>(route.size());
  return map;
}

MapWindow Replay::zoom(std::size_t lane, std::size_t step, const MapView& view, Zoom way) const {
  Walker walker(*this, lane, step);
  return zoomed(walker, view, way, route_of_step(lane, step));
}

/// Of several, the first in the pass of the step `near`, or after it.
std::optional<std::size_t> Replay::step_to(std::size_t lane, std::size_t node,
                                           std::size_t near) const {
  const std::vector<Move>& all = moves(lane);
  std::size_t index = std::clamp<std::size_t>(near, 1, all.size()) - 1;
  while (index > 0 && !all[index].begins_pass) --index;
  while (index < all.size() && visits_[lane][index].node != node) ++index;
  return index < all.size() ? std::optional(index + 1) : std::nullopt;
}

std::size_t Replay::step_at(std::size_t lane, std::size_t step, const MapView& view,
                            std::uint32_t level, double x) const {
  Walker walker(*this, lane, step);
  std::size_t node = 0;
  std::size_t found = step_to(lane, node, step).value_or(step);
  for (const std::uint32_t child : route_at(walker, view, level, x)) {
    node = nodes_[node].children[child];
    found = step_to(lane, node, step).value_or(found);
  }
  return found;
}

std::optional<std::size_t> Replay::step_beside(std::size_t lane, std::size_t step, Way way) const {
  step = std::min(step, visits_[lane].size());
  if (step == 0) return 1;
  const std::size_t node = visits_[lane][step - 1].node;
  const std::vector<std::size_t>& siblings = nodes_[nodes_[node].parent].children;
  const auto own = std::find(siblings.begin(), siblings.end(), node);
  std::vector<std::size_t> candidates;
  if (way == Way::up) candidates = {nodes_[node].parent};
  if (way == Way::down) candidates = nodes_[node].children;
  if (way == Way::left && node != 0) candidates.assign(std::reverse_iterator(own), siblings.rend());
  if (way == Way::right && node != 0) candidates.assign(own + 1, siblings.end());
  for (const std::size_t candidate : candidates) {
    if (const auto found = step_to(lane, candidate, step)) return found;
  }
  return std::nullopt;
}

std::optional<std::size_t> Replay::next_step_with(NodeKind kind, std::size_t step) const {
  for (; step < script_.yours.size(); ++step) {
    if (!script_.yours[step].is_aside && kind_after(script_.yours[step]) == kind) return step + 1;
  }
  return std::nullopt;
}

}  // namespace queens::detail::grading
