#include "queens/problems/search_run.hpp"

#include <gtest/gtest.h>

#include "support/runs.hpp"

namespace queens {
namespace {

using search::Status;

TEST(SearchRun, AFrameShowsTheNodeItsSuccessorsAndItsLines) {
  SearchRun run = finished_search("");
  const SearchFrame frame = run.frame(12);
  EXPECT_EQ(frame.node_id, 11U);
  EXPECT_EQ(frame.board.queens, (Position{{0, 7}, {1, 3}}));
  ASSERT_EQ(frame.successors.size(), 3U);
  EXPECT_EQ(frame.successors[0].square, (Square{2, 6}));
  EXPECT_EQ(frame.successors[0].id, 59U);
  EXPECT_EQ(frame.line_count, 4U);
  EXPECT_TRUE(run.trace(frame.first_line, 1).starts_with("current state: 11:"));
  EXPECT_EQ(frame.sentence,
            "Selected node 11, the oldest in the fringe. Column 2 has 3 safe rows: nodes 59 to 61 "
            "join the queue.");
  EXPECT_EQ(run.summary().counts.explored, 1966U);
  EXPECT_TRUE(run.frame(unlimited).goal);
  EXPECT_EQ(run.frame(0).counts.fringe, 1U);
}

TEST(SearchRun, ASentenceSaysWhyANodeHadNoSuccessors) {
  EXPECT_TRUE(mentions(finished_search("-n 4").frame(6).sentence, "Column 2 has no safe row"));
  EXPECT_TRUE(mentions(finished_search("-n 2 --formulation next-column").frame(4).sentence,
                       "it has 1 attacking pair."));
  EXPECT_TRUE(mentions(finished_search("--strategy ids").frame(1).sentence,
                       "not expanded. The fringe is empty, so the search starts again with the "
                       "depth limit 1."));
  EXPECT_TRUE(mentions(finished_search("-n 4 --formulation any-square --graph").frame(3).sentence,
                       "Generated 14 successors and dropped 1 duplicate: nodes 32 to 45 join"));
  EXPECT_EQ(finished_search("--max-generated 1").frame(1).sentence,
            "Selected node 0, the empty board. Another state would pass the limit, so the search "
            "ends.");
}

TEST(SearchRun, TheMemoryBudgetEndsASearchThatStoresItsNodes) {
  const std::string options = "--formulation any-square --max-memory 1 ";
  for (const auto& [more, nodes] : {std::pair{"", 131'072U},
                                    {"--max-generated 1000000", 131'072U},
                                    {"--strategy ucs", 80'659U},
                                    {"--strategy dfs --graph", 8192U}}) {
    const SearchSummary summary = finished_search(options + more).summary();
    EXPECT_EQ(summary.status, Status::limit);
    EXPECT_EQ(summary.limit, search::Limit::memory);
    EXPECT_EQ(summary.counts.generated, nodes);
    EXPECT_TRUE(mentions(summary.explanation, "memory budget of 1 MiB"));
  }
  EXPECT_EQ(finished_search(options + "--strategy dfs --max-generated 300000").summary().limit,
            search::Limit::generated);
}

TEST(SearchRun, TheAdviceAtTheMemoryBudgetLeadsToASearchThatEnds) {
  const auto advice = [](const std::string& options) {
    return finished_search("--max-memory 1 " + options).summary().explanation;
  };
  EXPECT_TRUE(mentions(advice("-n 12"), "Try depth-first search"));
  EXPECT_TRUE(mentions(advice("--formulation any-square"), "Try the safe-rows formulation"));
}

TEST(SearchRun, RepeatedSolutionsAreExplained) {
  const SearchSummary summary = finished_search("-n 4 --formulation any-square --all").summary();
  EXPECT_EQ(summary.counts.solutions, 48U);
  EXPECT_TRUE(mentions(summary.explanation, "2 distinct positions"));
}

TEST(SearchRun, ACutListSaysSoAndTheCountStaysExact) {
  SearchRun run = finished_search("--all --max-solutions 5");
  EXPECT_EQ(run.solutions().size(), 5U);
  EXPECT_EQ(run.solutions(3, 10).size(), 2U);
  EXPECT_EQ(run.summary().counts.solutions, 92U);
  EXPECT_TRUE(mentions(run.summary().explanation, "cut after the first 5"));
  EXPECT_EQ(finished_search("--all --strategy dfs -n 12").solutions().size(), 10'000U);
}

TEST(SearchRun, StopKeepsTheCountsAndIsFinal) {
  SearchRun run = start_search("");
  run.advance({.steps = 10});
  run.stop();
  run.advance();
  EXPECT_TRUE(run.finished());
  EXPECT_EQ(run.summary().status, Status::stopped);
  EXPECT_EQ(run.summary().counts.explored, 10U);

  SearchRun over = finished_search("");
  over.stop();
  EXPECT_EQ(over.summary().status, Status::solved);
}

}  // namespace
}  // namespace queens
