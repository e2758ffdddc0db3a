#include "replay/map_zoom.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace queens::detail {
namespace {

Route beginning_of(const Route& route, std::size_t length) {
  return {route.begin(), route.begin() + static_cast<std::ptrdiff_t>(length)};
}

/// The node at `depth` on the way to `target`, with `count` of its children around that way.
MapWindow around(TreeWalker& walker, const Route& target, std::size_t depth, std::uint32_t count) {
  Route top = beginning_of(target, depth);
  const std::uint32_t children = MapLayout(walker, {.window = {.top = top}}).window().count;
  if (count == 0 || count >= children) return {.top = std::move(top)};
  const std::uint32_t child = depth < target.size() ? target[depth] : 0;
  return {std::move(top), std::min(child - std::min(child, count / 2), children - count), count};
}

MapWindow revealing(TreeWalker& walker, const MapView& view, const Route& target) {
  const std::size_t depth = view.window.top.size();
  std::size_t levels = 0;
  {
    MapLayout layout(walker, view);
    if (const auto places = layout.places_on(target);
        !places.empty() && depth + places.back().level == target.size()) {
      return view.window;
    }
    levels = layout.levels();
  }
  if (target.size() >= depth + levels) return around(walker, target, target.size() - 1, 0);
  return around(walker, target, std::min(depth, target.size()), view.window.count);
}

MapWindow nearer(TreeWalker& walker, const MapView& view, Route target) {
  if (MapWindow other = revealing(walker, view, target); other != view.window) return other;
  MapWindow shown = MapLayout(walker, view).window();
  const std::size_t depth = shown.top.size();
  if (shown.count == 0) return {.top = std::move(shown.top)};
  if (target.size() == depth) target.push_back(shown.first);
  const std::uint32_t with_room = std::max(view.pixels / view.board_pixels, 2U);
  if (shown.count > with_room) return around(walker, target, depth, with_room / 2);
  return around(walker, target, depth + 1, 0);
}

}  // namespace

MapWindow zoomed(TreeWalker& walker, const MapView& view, Zoom zoom, const Route& target) {
  switch (zoom) {
    case Zoom::in: return nearer(walker, view, target);
    case Zoom::reveal: return revealing(walker, view, target);
    case Zoom::out: break;
  }
  const auto& [top, first, count] = view.window;
  return {.top = beginning_of(top, count > 0 || top.empty() ? top.size() : top.size() - 1)};
}

}  // namespace queens::detail
