#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "replay/map_layout.hpp"

namespace queens::detail {

struct MapNode {
  MapPlace place;
  NodeKind kind = NodeKind::unreached;
  std::optional<std::uint32_t> parent;  ///< An earlier index.
  std::optional<std::uint64_t> id;
  Position queens;
  std::string caption;
};

/// A stretch of whole pixels.
struct MapBand {
  MapPlace place;
  bool is_crowd = false;  ///< Of nodes too narrow to tell apart. Otherwise it is one node.
};

/// A whole tree as a picture. Making it takes work by the pixel, however many nodes there are.
struct TreeMap {
  std::uint32_t depth = 0;  ///< Of the window's top.
  std::uint32_t levels = 0;
  std::map<NodeKind, std::vector<MapBand>> bands{};
  std::vector<MapNode> nodes{};  ///< Those with the room for a board.
  bool all_have_room = true;
  bool is_sample = false;  ///< Some nodes have no pixel, and another stands for them.

  // The run fills in these.
  std::vector<MapPlace> path{};                  ///< To the node of the step on show.
  std::vector<MapPlace> selection{};             ///< To the selected node.
  std::optional<std::uint32_t> current_depth{};  ///< Where the path ends, in view or not.
  std::optional<std::uint32_t> depth_limit{};
};

TreeMap map_tree(TreeWalker& walker, const MapView& view);

/// The node that is drawn at this place, or else the nearest above it that has been reached.
Route route_at(TreeWalker& walker, const MapView& view, std::uint32_t level, double x);

}  // namespace queens::detail
