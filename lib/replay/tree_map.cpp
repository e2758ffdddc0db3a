#include "replay/tree_map.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <tuple>
#include <utility>

namespace queens::detail {
namespace {

using Detail = TreeWalker::Detail;

constexpr double narrowest_with_a_gap = 4;

/// Where nodes share a pixel, the later of these is seen.
constexpr std::array by_prominence{NodeKind::unreached, NodeKind::unreached_goal, NodeKind::pruned,
                                   NodeKind::duplicate, NodeKind::fringe,         NodeKind::cut_off,
                                   NodeKind::dead_end,  NodeKind::explored,       NodeKind::goal};

/// From 1, as 0 is for a pixel without a node.
std::uint8_t prominence(NodeKind kind) {
  const auto before = std::find(by_prominence.begin(), by_prominence.end(), kind);
  return static_cast<std::uint8_t>(before - by_prominence.begin() + 1);
}

/// The first and the end of a node's pixels. What has to show gets enough of them to be seen.
std::pair<int, int> pixels_of(const MapPlace& place, Detail detail, std::uint32_t pixels) {
  const int from = MapLayout::pixel_from(place.left);
  const int to = MapLayout::pixel_from(place.right);
  if (place.width() >= narrowest_with_a_gap) return {from, to - 1};
  const int width = static_cast<int>(pixels);
  const int least = std::min(detail == Detail::each ? 3 : 1, width);
  if (to - from >= least) return {from, to};
  const int first = std::clamp(static_cast<int>(place.left) - least / 2, 0, width - least);
  return {first, first + least};
}

struct Pixel {
  std::uint8_t prominence = 0;
  bool is_crowded = false;

  bool operator==(const Pixel&) const = default;
};

void add_bands(TreeMap& map, std::uint32_t level, const std::vector<Pixel>& row) {
  for (std::size_t from = 0, to = 0; from < row.size(); from = to) {
    while (to < row.size() && row[to] == row[from]) ++to;
    if (row[from].prominence == 0) continue;
    map.bands[by_prominence.at(row[from].prominence - 1U)].push_back(
        {{level, static_cast<double>(from), static_cast<double>(to)}, row[from].is_crowded});
  }
}

}  // namespace

TreeMap map_tree(TreeWalker& walker, const MapView& view) {
  MapLayout layout(walker, view);
  TreeMap map{.depth = static_cast<std::uint32_t>(layout.route().size()),
              .levels = layout.levels()};
  std::vector rows(map.levels, std::vector<Pixel>(view.pixels));
  std::vector<std::optional<std::uint32_t>> parent_at(map.levels + 1);

  map.is_sample = layout.walk([&](const MapPlace& place) {
    const NodeKind kind = walker.kind();
    const Detail detail = walker.detail();
    const Pixel own{prominence(kind), place.width() < narrowest_with_a_gap};
    const bool fills_column = detail == Detail::alike && own.is_crowded;
    const auto [from, to] = pixels_of(place, detail, view.pixels);
    const auto paint = [&](Pixel& seen) { seen = own.prominence > seen.prominence ? own : seen; };
    for (auto level = place.level; level < (fills_column ? map.levels : place.level + 1); ++level)
      std::for_each(rows[level].begin() + from, rows[level].begin() + to, paint);

    if (place.width() >= view.board_pixels) {
      parent_at[place.level + 1] = static_cast<std::uint32_t>(map.nodes.size());
      map.nodes.push_back(
          {place, kind, parent_at[place.level], walker.id(), walker.queens(), walker.caption()});
    } else {
      map.all_have_room = false;
    }
    return !fills_column;
  });
  for (std::uint32_t level = 0; level < map.levels; ++level) add_bands(map, level, rows[level]);
  return map;
}

Route route_at(TreeWalker& walker, const MapView& view, std::uint32_t level, double x) {
  MapLayout layout(walker, view);
  Route found = layout.route();
  std::tuple<std::uint32_t, std::uint8_t> best;
  layout.walk([&](const MapPlace& place) {
    const NodeKind kind = walker.kind();
    if (kind == NodeKind::unreached || kind == NodeKind::unreached_goal) return false;
    const auto [from, to] = pixels_of(place, walker.detail(), view.pixels);
    const int end = std::max(to, MapLayout::pixel_from(place.right));
    if (const std::tuple rank{place.level, prominence(kind)}; from <= x && x < end && rank > best) {
      best = rank;
      found = layout.route();
    }
    // A descendant may have been widened to reach further than this node does.
    return place.level < level && from - 2 <= x && x < end + 2;
  });
  return found;
}

}  // namespace queens::detail
