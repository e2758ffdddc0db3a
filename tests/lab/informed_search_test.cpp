#include <gtest/gtest.h>

#include <functional>

#include "lab/search/search_settings.hpp"
#include "support/dice.hpp"
#include "support/random_search.hpp"
#include "support/runs.hpp"
#include "support/same_tree.hpp"

namespace queens {
namespace {

using Rows = std::vector<int>;

TEST(InformedSearch, AgreesWithTheTextbookInTraceFringeAndTree) {
  const auto names =
      detail::names_of(search::detail::strategies, std::mem_fn(&detail::StrategyRow::is_informed));
  const auto heuristics = detail::heuristics_for(false);
  std::uint64_t replaced = 0;
  for (int seed = 0; seed < 120 && !HasFailure(); ++seed) {
    Dice dice(seed);
    plain::Settings settings{.n = dice.between(2, 7),
                             .strategy = std::string(names[dice.below(names.size())]),
                             .formulation = "complete",
                             .graph = !dice.one_in(3),
                             .max_generated = 2500,
                             .heuristic = std::string(heuristics[dice.below(heuristics.size())])};
    const std::string options = options_for(settings) + " --seed " + std::to_string(seed);
    SCOPED_TRACE(options);
    SearchRun run = finished_search(options);
    for (const Square queen : run.frame(0).board.queens)
      settings.start.emplace_back(queen.column, queen.row);
    const plain::Outcome expected = plain::search(settings);
    const std::string& trace = expected.trace;
    ASSERT_EQ(run.trace(0, unlimited), trace);
    EXPECT_EQ(run.summary().counts.fringe, expected.fringe);
    replaced += expected.replaced;

    const std::uint64_t step = 1 + dice.below(std::min<std::uint64_t>(run.progress().steps, 35));
    const detail::PlainTree tree(trace, step);
    run.inspector().move_to(step);
    expect_same_tree(run, tree, tree.id_of_line[dice.below(tree.id_of_line.size())]);
  }
  EXPECT_GT(replaced, 0U);
}

TEST(InformedSearch, TheMapShowsEveryDepthThatItHasExploredHoweverNarrow) {
  SearchRun run = finished_search("--strategy astar --graph");
  const detail::MapView view{.pixels = 800, .board_pixels = 40};
  const detail::TreeMap map = run.inspector().map(view, std::nullopt);
  const auto& goals = map.bands.at(detail::NodeKind::goal);
  ASSERT_EQ(goals.size(), 1U);
  EXPECT_EQ(goals[0].place.level, run.summary().path_cost);
  EXPECT_LT(map.path.back().width(), 0.01);
  for (const auto& [band, is_crowd] : map.bands.at(detail::NodeKind::explored)) {
    const auto node = run.inspector().node(run.inspector().id_at(view, band.level, band.left));
    EXPECT_EQ(node.value().path.size(), band.level + 1);
    EXPECT_FALSE(node.value().waits);
  }
}

TEST(InformedSearch, OneExpansionCanGenerateTwoSolutions) {
  // Either of the first two queens can move to the fourth row: 48136275 and 84136275 are solutions.
  SearchRun run = finished_search(
      "--strategy astar --start 88136275 --all --goal-test generation --max-generated 57 "
      "--max-solutions 1");
  EXPECT_TRUE(mentions(run.frame(1).sentence, "and 2 are solutions")) << run.frame(1).sentence;
  std::vector<std::uint64_t> drawn;
  for (const detail::MapNode& node : run.inspector().map({.pixels = 100}, 7).nodes) {
    if (node.kind == detail::NodeKind::goal) drawn.push_back(node.id.value());
  }
  EXPECT_EQ(drawn, (std::vector<std::uint64_t>{4, 11}));
  EXPECT_EQ(run.inspector().id_of(detail::Inspector::Landmark::solution, 1), 4U);
  EXPECT_EQ(run.inspector().id_of(detail::Inspector::Landmark::solution, 2), 11U);
}

TEST(InformedSearch, AStarWithTheAdmissibleHeuristicMatchesBreadthFirstPathLengths) {
  int longer_with_pairs = 0;
  for (int seed = 0; seed < 45; ++seed) {
    const std::string board =
        " --seed " + std::to_string(seed) + " -n " + std::to_string(4 + seed % 3);
    SCOPED_TRACE(board);
    const auto length = [&](const std::string& options) {
      return finished_search(options + board).summary().path_cost.value();
    };
    const std::uint64_t shortest = length("--formulation complete --graph");
    EXPECT_EQ(length("--strategy astar --heuristic admissible --graph"), shortest);
    if (seed % 3 < 2) {
      EXPECT_EQ(length("--strategy astar --heuristic admissible"), shortest);
    }
    if (length("--strategy astar --graph") > shortest) ++longer_with_pairs;
  }
  EXPECT_GT(longer_with_pairs, 0);
}

TEST(InformedSearch, NoStrategyRunsForEverWhereThereIsNoSolution) {
  for (const detail::StrategyRow& row : search::detail::strategies) {
    const std::string strategy(row.name);
    for (const std::string n : {"2", "3"}) {
      std::string options = "--formulation complete --max-memory 1 --strategy ";
      options.append(strategy).append(" -n ").append(n);
      SCOPED_TRACE(options);
      EXPECT_EQ(name_of(finished_search(options).summary().status),
                strategy == "ids" ? "cutoff" : "limit");
      if (strategy == "ids") continue;
      const SearchSummary graph = finished_search(options + " --graph").summary();
      EXPECT_EQ(name_of(graph.status), "exhausted");
      EXPECT_EQ(graph.counts.explored >= (n == "2" ? 4U : 27U), true);
    }
  }
}

TEST(InformedSearch, ATreeSearchThatOnlyGoesInCirclesIsAbandonedEarly) {
  const auto is_abandoned_early = [](const SearchSummary& summary) {
    return summary.counts.generated == 100'000 && name_of(summary.status) == "limit" &&
           summary.explanation.find("Try graph search") != std::string::npos;
  };
  for (const std::string strategy : {"bfs", "ucs", "greedy", "astar"}) {
    EXPECT_TRUE(is_abandoned_early(
        finished_search("--formulation complete -n 3 --strategy " + strategy).summary()));
  }
  // With a limit of the user's own, the search goes on and shows what was given up.
  int caught = 0;
  for (int seed = 0; seed < 30; ++seed) {
    const std::string options = "--strategy greedy -n 6 --seed " + std::to_string(seed);
    SCOPED_TRACE(options);
    const SearchSummary bounded = finished_search(options + " --max-memory 8").summary();
    const SearchSummary further = finished_search(options + " --max-generated 300000").summary();
    EXPECT_EQ(bounded.status, further.status);
    if (bounded.counts.solutions > 0) continue;
    EXPECT_TRUE(is_abandoned_early(bounded));
    EXPECT_EQ(further.counts.generated, 300'000U);
    ++caught;
  }
  EXPECT_GT(caught, 0);
}

TEST(InformedSearch, ADepthLimitClaimsNoMoreThanItHasShown) {
  const auto explanation = [](const std::string& options) {
    return finished_search("--formulation complete -n 4 " + options).summary().explanation;
  };
  EXPECT_TRUE(mentions(explanation("--strategy ids --graph --seed 6"), "can therefore miss"));
  EXPECT_TRUE(mentions(explanation("--strategy dfs --all --depth-limit 3"), "further away"));
  EXPECT_TRUE(mentions(explanation("--strategy ids -n 3"), "so there is none"));
}

TEST(InformedSearch, TakesALecturersBoardAndRefusesWhatCannotWork) {
  SearchRun run = finished_search("--strategy astar --start 2414");
  EXPECT_EQ(run.solutions(), (std::vector<Rows>{{1, 3, 0, 2}}));
  EXPECT_TRUE(mentions(run.frame(2).sentence, "f = g + h = 1 + 0 = 1"));
  EXPECT_EQ(finished_search("--formulation complete -n 5 --graph --all").summary().counts.solutions,
            10U);
  for (const auto& [options, place] :
       {std::pair{"--strategy astar --formulation safe-rows", "formulation"},
        {"--strategy greedy --start a1", "start"},
        {"--strategy greedy --start 2414 -n 5", "start"},
        {"--start 2414", "start"},
        {"--heuristic admissible", "heuristic"}}) {
    EXPECT_EQ(SearchRun::start(settings_of(options)).error().place, place);
  }
}

}  // namespace
}  // namespace queens
