#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "homework/replays/script.hpp"
#include "replay/map_zoom.hpp"
#include "replay/tree_map.hpp"

namespace queens::detail::grading {

/// One of the two runs, as of a step.
struct LaneFrame {
  struct Waiting {
    std::uint64_t id;
    Position board;
    std::string priority;
  };

  const Move* move = nullptr;  ///< None before the first step.
  BoardMarks board;
  NodeKind kind = NodeKind::explored;
  std::uint64_t expanded = 0;
  std::uint64_t waiting = 0;
  /// The first of those that wait. A program's own fringe cannot be seen, so they stand in the
  /// order in which it will take them.
  std::vector<Waiting> front;
};

/// A script on a timeline. Step 0 is the start, and each move is a step. Both lanes lie in one
/// tree, so that their pictures can be compared.
class Replay {
 public:
  enum class Way { up, down, left, right };

  explicit Replay(Script script);

  const Script& script() const { return script_; }
  /// The student's is 0, and the right one, if there is one, 1.
  std::size_t lanes() const { return script_.right.empty() ? 1 : 2; }
  std::size_t steps() const { return std::max(script_.yours.size(), script_.right.size()); }

  LaneFrame frame(std::size_t lane, std::size_t step) const;
  TreeMap map(std::size_t lane, std::size_t step, const MapView& view) const;
  /// Towards the node of that step.
  MapWindow zoom(std::size_t lane, std::size_t step, const MapView& view, Zoom way) const;

  /// Where the lane comes to the node at this place on the map, or else to the nearest above it.
  std::size_t step_at(std::size_t lane, std::size_t step, const MapView& view, std::uint32_t level,
                      double x) const;
  std::optional<std::size_t> step_beside(std::size_t lane, std::size_t step, Way way) const;
  /// The next after `step` at which the student's lane has a board of this kind.
  std::optional<std::size_t> next_step_with(NodeKind kind, std::size_t step) const;

 private:
  struct Node {
    Position board;
    std::size_t parent = 0;
    std::uint32_t depth = 0;
    std::uint32_t leaves = 0;
    std::vector<std::size_t> children{};
  };

  /// A move, by its nodes.
  struct Visit {
    std::size_t node;
    std::vector<std::size_t> successors;
  };

  /// How far a lane has come with a node.
  struct Standing {
    NodeKind kind = NodeKind::unreached;
    std::optional<std::uint64_t> id{};
    const std::string* priority = nullptr;
  };

  class Walker;

  const std::vector<Move>& moves(std::size_t lane) const {
    return lane == 0 ? script_.yours : script_.right;
  }
  std::vector<Visit> plant(const std::vector<Move>& moves);
  std::size_t node_for(const Position& board, std::optional<std::size_t> parent);
  bool is_solution(const Position& board) const;
  NodeKind kind_after(const Move& move) const;
  std::vector<Standing> standings(std::size_t lane, std::size_t step) const;
  std::vector<std::size_t> never_taken(std::size_t lane,
                                       const std::vector<Standing>& standings) const;
  Route route_of_step(std::size_t lane, std::size_t step) const;
  std::optional<std::size_t> step_to(std::size_t lane, std::size_t node, std::size_t near) const;

  Script script_;
  std::vector<Node> nodes_;
  std::map<std::vector<int>, std::size_t> node_by_board_;
  std::array<std::vector<Visit>, 2> visits_;
  std::uint32_t levels_ = 1;
};

}  // namespace queens::detail::grading
