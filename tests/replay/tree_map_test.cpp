#include "replay/tree_map.hpp"

#include <gtest/gtest.h>

namespace queens::detail {
namespace {

/// Every node has ten children. All is explored, apart from what lies below the root's last five.
class DecimalTree final : public TreeWalker {
 public:
  explicit DecimalTree(std::uint32_t levels) : levels_(levels) {}

  void down(std::uint32_t child) override {
    ++visits;
    route.push_back(child);
  }
  void up() override { route.pop_back(); }
  std::uint32_t children() override { return 10; }
  std::vector<std::uint32_t> leaves() override { return {}; }
  std::uint32_t levels() override { return levels_; }
  NodeKind kind() override {
    if (route.empty() || route[0] < 5) return NodeKind::explored;
    return route.size() == 1 ? NodeKind::fringe : NodeKind::unreached;
  }
  Detail detail() override {
    return kind() == NodeKind::unreached ? Detail::alike : Detail::sampled;
  }
  std::optional<std::uint64_t> id() override { return std::nullopt; }
  Position queens() override { return {}; }
  std::string caption() override { return ""; }

  Route route;
  std::uint64_t visits = 0;

 private:
  std::uint32_t levels_;
};

TEST(TreeMap, TakesWorkByThePixelAndNotByTheNode) {
  for (const std::uint32_t levels : {6U, 12U}) {
    DecimalTree tree(levels);
    const TreeMap map = map_tree(tree, {.pixels = 500, .board_pixels = 50});
    EXPECT_LE(tree.visits, 500U * levels);
    EXPECT_TRUE(tree.route.empty());
    EXPECT_EQ(map.nodes.size(), 11U);
    EXPECT_FALSE(map.all_have_room);
    EXPECT_TRUE(map.is_sample);
    EXPECT_TRUE(map.bands.at(NodeKind::explored).back().place == (MapPlace{levels - 1, 0, 250}));
    EXPECT_TRUE(map.bands.at(NodeKind::unreached).back().place == (MapPlace{levels - 1, 250, 500}));
  }
}

TEST(TreeMap, IsNoSampleWhileEachNodeHasAPixel) {
  DecimalTree tree(3);
  EXPECT_FALSE(map_tree(tree, {.pixels = 100}).is_sample);
  EXPECT_TRUE(map_tree(tree, {.pixels = 99}).is_sample);
}

TEST(TreeMap, APointNamesItsNodeOrTheNearestThatIsReached) {
  DecimalTree tree(6);
  const MapView view{.pixels = 1000};
  EXPECT_EQ(route_at(tree, view, 3, 314.5), (Route{3, 1, 4}));
  EXPECT_EQ(route_at(tree, view, 3, 718.5), (Route{7}));
  const MapView part{.window = {.top = {2, 7}, .first = 4, .count = 2}, .pixels = 200};
  EXPECT_EQ(route_at(tree, part, 2, 185), (Route{2, 7, 5, 8}));
}

TEST(TreeMap, AWindowOfAnotherTreeEndsWhereItLeavesThisOne) {
  DecimalTree tree(3);
  const MapLayout layout(tree, {.window = {.top = {1, 12, 3}, .first = 8, .count = 5}});
  EXPECT_TRUE(layout.window() == (MapWindow{{1}, 0, 10}));
}

}  // namespace
}  // namespace queens::detail
