#include <gtest/gtest.h>

#include <set>
#include <tuple>

#include "support/dice.hpp"
#include "support/plain_search.hpp"
#include "support/random_search.hpp"
#include "support/runs.hpp"

namespace queens {
namespace {

void expect_same_outcome(SearchRun& run, const plain::Outcome& expected) {
  const SearchSummary summary = run.summary();
  const auto figures = [](const auto& of) {
    return std::tuple(of.explored, of.generated, of.fringe, of.max_fringe, of.duplicates,
                      of.per_depth);
  };
  EXPECT_EQ(name_of(summary.status), expected.status);
  EXPECT_EQ(figures(summary.counts), figures(expected));
  EXPECT_EQ(run.solutions(), expected.solutions);
  EXPECT_EQ(summary.counts.distinct_solutions,
            std::set(expected.solutions.begin(), expected.solutions.end()).size());
}

std::string lines_of(const std::string& text, std::uint64_t first, std::uint64_t count) {
  std::istringstream in(text);
  std::string lines;
  std::uint64_t index = 0;
  for (std::string line; index < first + count && std::getline(in, line); ++index) {
    if (index >= first) lines += line + "\n";
  }
  return lines;
}

void expect_same_past(SearchRun& run, const plain::Outcome& expected, Dice& dice) {
  const Progress now = run.progress();
  const std::uint64_t first = dice.below(now.lines);
  const std::uint64_t count = std::min(dice.below(60), now.lines - first);
  EXPECT_EQ(run.trace(first, count), lines_of(expected.trace, first, count));

  const std::uint64_t step = 1 + dice.below(now.steps);
  const SearchFrame frame = run.frame(step);
  plain::Board board;
  for (const Square queen : frame.board.queens) board.emplace_back(queen.column, queen.row);
  std::sort(board.begin(), board.end());
  EXPECT_EQ(board, expected.selected[step - 1]);
  EXPECT_TRUE(lines_of(expected.trace, frame.first_line, 1)
                  .starts_with("current state: " + std::to_string(frame.node_id) + ":"));
}

class SearchProperty : public testing::TestWithParam<int> {};

TEST_P(SearchProperty, AgreesWithTheTextbookHoweverItIsSlicedAndRevisited) {
  for (int seed = GetParam(); seed < GetParam() + 100; ++seed) {
    Dice dice(seed);
    const plain::Settings settings =
        seed % 3 == 0 ? random_settings_with_costs(dice) : random_settings(dice);
    SCOPED_TRACE(options_for(settings));
    const plain::Outcome expected = plain::search(settings);

    SearchRun traced = start_search(options_for(settings));
    std::string trace;
    while (!traced.finished()) trace += traced.advance_traced({.work = 1 + dice.below(300)});
    EXPECT_TRUE(trace == expected.trace);
    expect_same_outcome(traced, expected);

    SearchRun untraced = start_search(options_for(settings), History::kept);
    while (!untraced.finished()) {
      untraced.advance({.work = 1 + dice.below(9000), .steps = 1 + dice.below(3000)});
      expect_same_past(untraced, expected, dice);
    }
    expect_same_outcome(untraced, expected);
  }
}

INSTANTIATE_TEST_SUITE_P(Seeds, SearchProperty, testing::Values(0, 100, 200, 300, 400, 500));

TEST(SearchSpeedUps, AnUnwatchedRunIsTheWatchedOneAtEveryPause) {
  for (const std::string options :
       {"--strategy bfs -n 10 --all", "--strategy dfs -n 10 --all", "--strategy ids -n 9",
        "--strategy dfs -n 10 --all --dfs-next last", "--strategy dfs -n 10 --depth-limit 7",
        "--strategy ids -n 6 --formulation next-column --all", "-n 6 --formulation next-column"}) {
    SCOPED_TRACE(options);
    Dice dice(7);
    SearchRun watched = start_search(options);
    SearchRun unwatched = start_search(options, History::kept);
    while (!watched.finished()) {
      const Budget budget{.work = 1 + dice.below(9000), .steps = 1 + dice.below(4000)};
      const std::uint64_t first_line = watched.progress().lines;
      const std::string lines(watched.advance_traced(budget));
      unwatched.advance(budget);
      ASSERT_EQ(unwatched.summary().counts, watched.summary().counts);
      ASSERT_TRUE(unwatched.trace(first_line, unlimited) == lines);
    }
    EXPECT_EQ(unwatched.solutions(), watched.solutions());
  }
}

}  // namespace
}  // namespace queens
