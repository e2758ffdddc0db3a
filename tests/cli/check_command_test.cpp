#include <gtest/gtest.h>

#include "support/runs.hpp"
#include "support/shell.hpp"

namespace {

using CheckCommand = Shell;

TEST_F(CheckCommand, ExitsWith1AndNamesTheAttackOfAnAlmostSolution) {
  const Outcome outcome = run("queens check 7 3 6 2 5 1 4 0");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(mentions(outcome.out, "1 attacking pair.\n  (0,7) attacks (7,0)"));
  EXPECT_EQ(run("queens check 'a1 b3'").status, 1);
}

TEST_F(CheckCommand, ReadsAFileAndWritesJsonOrAnotherNotation) {
  write("board", "Mine\r\n-Q--\r\n---Q\r\nQ---\r\n--Q-\r\n");
  const auto json = run("queens check --file board --json").json();
  EXPECT_EQ(json.at("n"), 4);
  EXPECT_EQ(json.at("queens").dump(), "[[0,1],[1,3],[2,0],[3,2]]");
  EXPECT_EQ(json.at("attacking_pairs"), 0);
  EXPECT_EQ(json.at("solution"), true);
  EXPECT_EQ(run("queens check --file - --write squares <board").out, "a2 b4 c1 d3\n");
  EXPECT_EQ(run("queens check '[2,4,1,3]' --write digits").out, "2413\n");
}

TEST_F(CheckCommand, TakesWhatTheOtherSubcommandsPrint) {
  EXPECT_EQ(run("queens search | head -n 1 | queens check --file -").status, 0);
  EXPECT_EQ(run("queens prolog | head -n 1 | queens check --file -").status, 0);
}

TEST_F(CheckCommand, AWrongCallExitsWith2) {
  for (const auto& [options, cause] : {std::pair{"", "either a position or --file"},
                                       {"0 1 4 2", "Line 1, column 5"},
                                       {"2413 --base 2", "base must be"},
                                       {"a1 a2 --write digits", "one queen in each column"},
                                       {"--file missing", "cannot read missing"}}) {
    const Outcome outcome = run(std::string("queens check ") + options);
    EXPECT_EQ(outcome.status, 2) << options;
    EXPECT_TRUE(mentions(outcome.err, cause));
  }
}

}  // namespace
