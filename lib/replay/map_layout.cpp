#include "replay/map_layout.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace queens::detail {

MapLayout::MapLayout(TreeWalker& walker, const MapView& view)
    : walker_(walker), whole_{0, 0, static_cast<double>(view.pixels)} {
  const auto& [top, first, count] = view.window;
  for (const std::uint32_t child : top) {
    if (child >= walker.children()) break;
    walker.down(child);
    route_.push_back(child);
  }
  const std::uint32_t children = walker.children();
  const bool is_part = count > 0 && count <= children && first <= children - count;
  window_ = {route_, is_part ? first : 0, is_part ? count : children};
  levels_ = walker.levels();
}

MapLayout::~MapLayout() {
  for (std::size_t depth = 0; depth < route_.size(); ++depth) walker_.up();
}

int MapLayout::pixel_from(double x) {
  return static_cast<int>(std::ceil(x - 0.5));
}

void MapLayout::walk_from(const MapPlace& place, const auto& enters, const auto& visit) {
  if (!visit(place) || place.level + 1 == levels_) return;
  const std::uint32_t first = place.level == 0 ? window_.first : 0;
  const std::uint32_t end = first + (place.level == 0 ? window_.count : walker_.children());
  const std::vector<std::uint32_t> leaves = walker_.leaves();
  const auto share = [&](std::uint32_t child) { return leaves.empty() ? 1U : leaves[child]; };
  const bool shows_each = walker_.detail() == TreeWalker::Detail::each;

  double total = 0;
  for (std::uint32_t child = first; child < end; ++child) total += share(child);
  double before = 0;
  MapPlace below{place.level + 1, place.left, place.left};
  for (std::uint32_t child = first; child < end; ++child) {
    before += share(child);
    below.left = below.right;
    below.right = place.left + place.width() * before / total;
    if (!enters(child, below, shows_each)) continue;
    walker_.down(child);
    route_.push_back(child);
    walk_from(below, enters, visit);
    route_.pop_back();
    walker_.up();
  }
}

bool MapLayout::walk(const std::function<bool(const MapPlace&)>& visit) {
  bool passed_over = false;
  const auto has_a_pixel = [&](std::uint32_t /*child*/, const MapPlace& place, bool shows_each) {
    if (shows_each || pixel_from(place.left) < pixel_from(place.right)) return true;
    passed_over = true;
    return false;
  };
  walk_from(whole_, has_a_pixel, visit);
  return passed_over;
}

std::vector<MapPlace> MapLayout::places_on(const Route& route) {
  std::vector<MapPlace> places;
  if (route.size() < route_.size() || !std::equal(route_.begin(), route_.end(), route.begin()))
    return places;
  const auto is_next = [&](std::uint32_t child, const MapPlace& /*place*/, bool /*shows_each*/) {
    return child == route[route_.size()];
  };
  walk_from(whole_, is_next, [&](const MapPlace& place) {
    places.push_back(place);
    return route_.size() < route.size();
  });
  return places;
}

}  // namespace queens::detail
