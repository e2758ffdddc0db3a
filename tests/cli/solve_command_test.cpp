#include <gtest/gtest.h>

#include "support/runs.hpp"
#include "support/shell.hpp"

namespace {

using SolveCommand = Shell;

TEST_F(SolveCommand, GivesEachStatusAsJsonAndExitsWith0) {
  const auto completed = run("queens solve --given 'b4 d5' --all --json").json();
  EXPECT_EQ(completed.at("solutions").dump(), "[[6,3,1,4,7,0,2,5],[5,3,0,4,7,1,6,2]]");
  EXPECT_EQ(completed.at("solution"), completed.at("solutions").at(0));
  for (const auto& [options, status] : {std::pair{"-n 3", "impossible"},
                                        {"--given 'a1 b2'", "impossible"},
                                        {"--method hill-climbing -n 3", "local-optimum"},
                                        {"--method min-conflicts -n 3", "limit"}}) {
    const Outcome outcome = run(std::string("queens solve --json ") + options);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.json().at("status"), status);
    EXPECT_TRUE(outcome.json().at("solution").is_null());
  }
}

TEST_F(SolveCommand, RepeatsARunAndNeverCallsAStuckBoardASolution) {
  const auto json = run("queens solve --method hill-climbing --runs 1000 --json").json();
  EXPECT_NEAR(json.at("success_rate"), 0.14, 0.03);
  EXPECT_LT(json.at("success_rate_interval").at(0), json.at("success_rate"));
  const std::string text = run("queens solve --method hill-climbing -n 3").out;
  EXPECT_TRUE(mentions(text, "which is no solution"));
  EXPECT_TRUE(mentions(text, "Stuck on a plateau with"));
}

TEST_F(SolveCommand, WritesATraceThatTheNextOneMayReplace) {
  const auto json = run("queens solve --method mac --arcs -n 4 --trace t --json").json();
  EXPECT_TRUE(read("t").starts_with("assign: (0,3)\nrevise: column 1 against 0\nremove: (1,3),"));
  EXPECT_EQ(run("grep -c ^revise t").out, json.at("revisions").dump() + "\n");
  for (const std::string method : {"backtracking", "hill-climbing --restarts 9", "annealing",
                                   "beam", "genetic", "min-conflicts -n 6"})
    EXPECT_EQ(run("queens solve --trace t --method " + method).status, 0) << method;
  EXPECT_EQ(run("queens solve --method hill-climbing --start 2414 --trace t && cat t >&2").err,
            "move: (3,3) to (3,2), cost 0\n");
}

TEST_F(SolveCommand, RefusesWrongCallsAndStopsAtCtrlC) {
  for (const auto& [options, message] :
       {std::pair{"--method beam --given a1", "given does not apply"},
        {"--method beam --beam-width 1 --start '11;22'", "must be 2"},
        {"--method beam --start '1111;11111'", "in board 2"},
        {"--given 'a1 ?'", "given cannot be read"},
        {"--method annealing --start '2413;3142'", "at most 1 board"},
        {"--method min-conflicts -n 10000001", "10,000,000"}}) {
    const Outcome outcome = run(std::string("queens solve ") + options);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(mentions(outcome.err, message));
  }
  EXPECT_EQ(run("timeout -s INT 1 queens solve -n 60 --all --json").json().at("status"), "stopped");
}

}  // namespace
