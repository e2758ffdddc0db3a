#include <gtest/gtest.h>

#include <map>
#include <set>

#include "lab/search/search_inspector.hpp"
#include "support/random_search.hpp"
#include "support/runs.hpp"
#include "support/same_tree.hpp"

namespace queens::detail {
namespace {

using Landmark = Inspector::Landmark;

void expect_same_fringe(SearchInspector& inspector, const PlainTree& now, const PlainTree& end) {
  std::set<std::uint64_t> waiting;
  for (const auto& [id, node] : now.nodes) {
    if (node.step == 0 && node.parent) waiting.insert(id);
  }
  std::uint64_t turn = 0;
  for (const FringeEntry& entry : inspector.fringe(unlimited)) {
    if (entry.queens.empty()) continue;
    EXPECT_EQ(waiting.erase(entry.id), 1U);
    const std::uint64_t step = end.nodes.at(entry.id).step;
    EXPECT_GE(step == 0 ? unlimited : step, turn);
    turn = step == 0 ? unlimited : step;
  }
  EXPECT_TRUE(waiting.empty());

  const std::vector<FringeEntry> whole = inspector.fringe(unlimited);
  const std::vector<FringeEntry> back = inspector.back_of_fringe(3);
  EXPECT_TRUE(std::equal(back.rbegin(), back.rend(), whole.rbegin(), [](auto& one, auto& other) {
    return one.id == other.id && one.queens == other.queens;
  }));
}

TEST(SearchTree, AgreesWithAPlainSearchAtAnyStep) {
  for (int seed = 0; seed < 150 && !HasFailure(); ++seed) {
    Dice dice(seed);
    const plain::Settings settings =
        seed % 3 == 0 ? random_settings_with_costs(dice) : random_settings(dice);
    SCOPED_TRACE(options_for(settings));
    const plain::Outcome expected = plain::search(settings);
    if (expected.explored == 0) continue;
    const PlainTree end(expected.trace, unlimited);
    SearchRun run = finished_search(options_for(settings));
    for (const std::uint64_t step : {expected.explored, 1 + dice.below(expected.explored),
                                     1 + dice.below(expected.explored)}) {
      SCOPED_TRACE(step);
      const PlainTree now(expected.trace, step);
      run.inspector().move_to(step);
      EXPECT_EQ(run.summary().counts.explored, step);
      const std::uint64_t line = dice.below(now.id_of_line.size());
      const std::uint64_t id = now.id_of_line[line];
      EXPECT_EQ(run.inspector().id_of(Landmark::line, line), id);
      EXPECT_EQ(run.inspector().step_of(Landmark::node, id).value_or(0), now.nodes.at(id).step);
      const SearchFrame frame = run.inspector().node(id).value().frame;
      EXPECT_EQ(now.id_of_line.at(frame.first_line), id);
      // Of iterative deepening, the tree tells the latest pass.
      const bool is_of_this_pass = now.root_of(id) == now.root_of(now.current);
      expect_same_tree(run, now, is_of_this_pass ? id : now.current);
      expect_same_fringe(run.inspector(), now, end);
    }
    run.advance();
    EXPECT_EQ(run.solutions(), expected.solutions);
  }
}

TreeMap whole_map(SearchRun& run, std::uint32_t pixels) {
  return run.inspector().map({.pixels = pixels}, std::nullopt);
}

std::map<std::string_view, int> kinds_in(const std::string& options) {
  SearchRun run = finished_search(options);
  std::map<std::string_view, int> kinds;
  for (const MapNode& node : whole_map(run, 100).nodes) ++kinds[name_of(node.kind)];
  return kinds;
}

TEST(SearchTree, TellsEveryKindOfNodeApart) {
  using Kinds = std::map<std::string_view, int>;
  EXPECT_EQ(kinds_in("-n 4"),
            (Kinds{{"explored", 11}, {"dead-end", 4}, {"goal", 1}, {"fringe", 1}}));
  EXPECT_EQ(kinds_in("-n 4 --all --goal-test generation"),
            (Kinds{{"explored", 11}, {"dead-end", 4}, {"goal", 2}}));
  EXPECT_EQ(kinds_in("-n 4 --strategy ids --depth-limit 1"),
            (Kinds{{"explored", 1}, {"cut-off", 4}, {"unreached", 10}, {"unreached-goal", 2}}));
  EXPECT_EQ(kinds_in("-n 2 --formulation any-square --graph"),
            (Kinds{{"explored", 5}, {"dead-end", 6}, {"duplicate", 6}}));
}

TEST(SearchTree, ShowsThePublishedSolutionsBeforeTheFirstStepAndNeverMoves) {
  const auto places = [](const TreeMap& map) {
    std::vector<MapPlace> all;
    for (const MapNode& node : map.nodes) all.push_back(node.place);
    return all;
  };
  for (const std::string strategy : {"bfs", "ucs", "dfs", "ids"}) {
    SearchRun run = finished_search("--all --strategy " + strategy);
    const TreeMap last = whole_map(run, 1000);
    run.inspector().move_to(0);
    const TreeMap first = whole_map(run, 1000);
    EXPECT_EQ(first.nodes.size(), 2057U);
    EXPECT_TRUE(places(first) == places(last));
    std::vector<int> by_first_row;
    for (const MapNode& node : first.nodes) {
      if (node.place.level == 1) by_first_row.push_back(0);
      if (node.kind == NodeKind::unreached_goal) ++by_first_row.back();
    }
    EXPECT_EQ(by_first_row, (std::vector{4, 8, 16, 18, 18, 16, 8, 4}));
    EXPECT_EQ(last.bands.count(NodeKind::unreached) + last.bands.count(NodeKind::fringe), 0U);
  }
}

TEST(SearchTree, ZoomsDownToAnyNodeOfAnEndlessTree) {
  for (const char* const options :
       {"-n 32 --formulation any-square --strategy dfs --max-generated 40000",
        "-n 30 --strategy dfs --max-generated 5000",
        "--formulation complete --strategy dfs --graph --max-generated 9000"}) {
    SCOPED_TRACE(options);
    SearchRun run = finished_search(options);
    const std::uint64_t id = run.frame(unlimited).node_id;
    MapView view{.pixels = 600, .board_pixels = 40};
    const auto shows_it = [&] {
      const std::vector<MapNode> nodes = run.inspector().map(view, id).nodes;
      return std::any_of(nodes.begin(), nodes.end(), [&](auto& node) { return node.id == id; });
    };
    for (int zooms = 0; zooms < 64 && !shows_it(); ++zooms)
      view.window = run.inspector().zoom(view, Zoom::in, id);
    EXPECT_TRUE(shows_it());
    for (int zooms = 0; zooms < 400; ++zooms)
      view.window = run.inspector().zoom(view, Zoom::out, 0);
    EXPECT_TRUE(view.window == MapWindow{});
  }
}

TEST(SearchTree, FindsDeadEndsAndSolutionsFromAnyStep) {
  SearchRun run = finished_search("-n 4 --strategy dfs --all");
  run.inspector().move_to(0);
  std::vector<std::uint64_t> steps;
  while (run.inspector().advance_to_dead_end({})) steps.push_back(run.progress().steps);
  EXPECT_EQ(steps, (std::vector<std::uint64_t>{3, 5, 16, 17}));
  EXPECT_EQ(run.inspector().step_of(Landmark::solution, 1), 9U);
  EXPECT_EQ(run.inspector().step_of(Landmark::solution, 2), 13U);
  EXPECT_EQ(run.inspector().step_of(Landmark::solution, 3), std::nullopt);
}

}  // namespace
}  // namespace queens::detail
