#pragma once

#include <cstdint>
#include <functional>

#include "replay/tree_walker.hpp"

namespace queens::detail {

/// The part of a tree that fills a picture. A subtree is exact at any depth, where a range of
/// coordinates would run out of digits.
struct MapWindow {
  Route top{};
  /// The children of `top` that are shown. A count of 0 is all of them.
  std::uint32_t first = 0;
  std::uint32_t count = 0;

  bool operator==(const MapWindow&) const = default;
};

struct MapView {
  MapWindow window{};
  std::uint32_t pixels = 1;
  std::uint32_t board_pixels = 1;  ///< A node this wide has the room for a board.
};

/// In pixels. Levels count from the window's top.
struct MapPlace {
  std::uint32_t level = 0;
  double left = 0;
  double right = 0;

  double width() const { return right - left; }
  bool operator==(const MapPlace&) const = default;
};

/// Where the nodes of a window lie: a level for each depth, and each node with its share of its
/// parent's width. That depends on the tree alone, and not on how far a run has come.
///
/// It takes a walker at the root, and keeps it on the window's top for as long as it lives.
class MapLayout {
 public:
  MapLayout(TreeWalker& walker, const MapView& view);
  MapLayout(const MapLayout&) = delete;
  MapLayout& operator=(const MapLayout&) = delete;
  ~MapLayout();

  /// With its count filled in. One that was made for another tree ends where it leaves this one.
  const MapWindow& window() const { return window_; }
  std::uint32_t levels() const { return levels_; }
  /// To the node that the walker is on.
  const Route& route() const { return route_; }

  /// Stands the walker on each node that has a pixel, parents first. `visit` answers whether to go
  /// on to the node's children. Returns whether a node was passed over for want of a pixel.
  bool walk(const std::function<bool(const MapPlace&)>& visit);
  /// The nodes of a route, as far as they are in view.
  std::vector<MapPlace> places_on(const Route& route);

  /// The first pixel whose middle lies at `x` or beyond.
  static int pixel_from(double x);

 private:
  void walk_from(const MapPlace& place, const auto& enters, const auto& visit);

  TreeWalker& walker_;
  MapWindow window_;
  Route route_;
  MapPlace whole_;
  std::uint32_t levels_;
};

}  // namespace queens::detail
