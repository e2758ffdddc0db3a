// The order of a search with costs is held to the textbook's in search_property_test.cpp.
#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "lab/search/search_inspector.hpp"
#include "support/random_search.hpp"
#include "support/runs.hpp"

namespace queens {
namespace {

/// Of all the orders of the rows: the least cost of a solution that begins with these queens.
std::optional<int> least_by_brute_force(const plain::Settings& settings,
                                        const Position& begun = {}) {
  std::optional<int> least;
  std::vector<int> rows(static_cast<std::size_t>(settings.n));
  std::iota(rows.begin(), rows.end(), 0);
  do {
    const Position queens = position_of_rows(rows);
    plain::Board board;
    for (const auto [column, row] : queens) board.emplace_back(column, row);
    if (plain::is_peaceful(board) && std::equal(begun.begin(), begun.end(), queens.begin()))
      least = std::min(least.value_or(1000), plain::cost_of(board, settings));
  } while (std::next_permutation(rows.begin(), rows.end()));
  return least;
}

/// A* with `average`, which has missed the cheapest solution.
void expect_it_to_show_why(SearchRun& run, const plain::Settings& settings, int least) {
  const detail::SearchNode node =
      run.inspector().node(run.inspector().misjudged_node().value()).value();
  EXPECT_TRUE(node.waits);
  EXPECT_EQ(least_by_brute_force(settings, node.moves), least);
  const std::uint64_t rest = static_cast<std::uint64_t>(least) - node.frame.path_cost;
  EXPECT_GT(node.frame.heuristic, rest);
  EXPECT_TRUE(
      mentions(run.summary().explanation, "the rest costs only " + std::to_string(rest) + "."));
}

TEST(Costs, TheCheapestIsThatOfBruteForceAndOnlyAnOverestimateMakesAStarMissIt) {
  int missed = 0;
  for (int seed = 0; seed < 40; ++seed) {
    Dice dice(seed);
    plain::Settings settings{.n = dice.pick({3, 4, 5, 5, 5, 6}), .strategy = "", .formulation = ""};
    settings.costs = random_costs(settings.n, dice);
    SCOPED_TRACE(settings.costs);
    const std::optional<int> least = least_by_brute_force(settings);
    for (const std::string strategy :
         {"ucs", "astar", "astar --heuristic cheapest", "astar --formulation next-column"}) {
      const SearchSummary summary =
          finished_search("--costs " + settings.costs + " --strategy " + strategy).summary();
      EXPECT_EQ(summary.least_cost, least);
      EXPECT_EQ(summary.path_cost, least) << strategy;
    }
    SearchRun run =
        finished_search("--strategy astar --heuristic average --costs " + settings.costs);
    if (run.summary().path_cost == least) continue;
    expect_it_to_show_why(run, settings, least.value());
    ++missed;
  }
  EXPECT_GT(missed, 2);
}

TEST(Costs, TheResultSaysWhetherItIsTheCheapest) {
  const auto explanation = [](const std::string& options) {
    return finished_search(options).summary().explanation;
  };
  // The two solutions cost 9 + 1 + 1 + 1 and 4.
  const std::string board = " --costs 1111/9111/1111/1111";
  EXPECT_TRUE(mentions(explanation(board), "It costs 12, but [1 3 0 2] (rows from 0) costs 4."));
  EXPECT_TRUE(mentions(explanation("--strategy ucs" + board), "It costs 4, and none is cheaper."));
  EXPECT_TRUE(mentions(explanation("--order ascending" + board), "does not promise that"));
  EXPECT_TRUE(mentions(explanation("--strategy astar --costs random -n 13"), "none is cheaper"));
  EXPECT_TRUE(mentions(explanation("--strategy dfs --costs random -n 13"), "does not promise"));
}

TEST(Costs, AttackingPairsOverestimateWhereOneMoveEndsSeveralAttacks) {
  EXPECT_EQ(start_search("--strategy astar --start 2412").inspector().node_at(0).overestimate,
            "overestimates: the rest takes only 1 move");
  EXPECT_EQ(start_search("--strategy astar --start 2414").inspector().node_at(0).overestimate, "");
}

TEST(Costs, AreReadAsTheyAreTypedOrPasted) {
  for (const char* const text :
       {"314/159/265", " 314 / 159 / 265 /", "314\r\n159\r\n265\r\n", "314 159 265", "314,159,265",
        "3 1 4; 1 5 9; 2 6 5", "3\t1\t4\n1\t5\t9\n2\t6\t5", "[[3, 1, 4], [1, 5, 9], [2, 6, 5]]",
        "\uFEFF3\u00A01\u00A04/159/265", "array([[3, 1, 4],\n [1, 5, 9],\n [2, 6, 5]])"}) {
    auto run = SearchRun::start({{"costs", text}});
    ASSERT_TRUE(run) << text << ": " << run.error().message;
    EXPECT_EQ(run->inspector().costs(), (std::vector{2, 1, 3, 6, 5, 1, 5, 9, 4})) << text;
  }
  for (const auto& [text, cause] : {std::pair{"314/109/265", "\"109\""},
                                    {"3 14/1 5 9/2 6 5", "\"14\""},
                                    {"314/15/265", "2 digits in row 2"},
                                    {"3 1 4 1", "1 row, but 4 digits"},
                                    {"3141", "1 row, but 4 digits"},
                                    {"randm", "\"randm\""},
                                    {"1.5/2", "\"1.5\""},
                                    {"/", "0 rows"}}) {
    EXPECT_TRUE(mentions(SearchRun::start({{"costs", text}}).error().message, cause));
  }
  for (const auto& [options, place] :
       {std::pair{"--costs 12/34 -n 3", "costs"},
        {"--costs random --formulation complete", "formulation"},
        {"--costs 12/34 --seed 2", "seed"},
        {"--costs random --strategy astar --heuristic pairs", "heuristic"},
        {"--strategy astar --heuristic average", "heuristic"}}) {
    EXPECT_EQ(SearchRun::start(settings_of(options)).error().place, place);
  }
}

}  // namespace
}  // namespace queens
