#include <gtest/gtest.h>

#include <string>

#include "support/runs.hpp"
#include "support/shell.hpp"

namespace {

using MarkCommand = Shell;

TEST_F(MarkCommand, MarksAHandInAgainWhateverScoreItClaims) {
  const auto key =
      run("queens exercise --strategy dfs --seed s7 --questions 3 --json").json()["questions"];
  nlohmann::json file{{"format", "queens-lab-hand-in"},
                      {"version", 1},
                      {"name", "=1+1"},
                      {"settings", {{"strategy", "dfs"}, {"seed", "s7"}, {"questions", "3"}}},
                      {"answers", {key[0]["answer"], "(9,9)", key[2]["answer"]}},
                      {"score", 3}};
  write("one.json", file.dump());
  EXPECT_EQ(run("queens mark one.json --json").json()["score"], 2);
  EXPECT_TRUE(mentions(run("queens mark one.json --csv").out, "one.json,marked,'=1+1,s7,2,3,3,"));
  EXPECT_EQ(run("queens mark one.json --strategy dfs --questions 3").status, 0);
  EXPECT_EQ(run("queens mark one.json --strategy dfs --json").json()["verdict"], "other-exercise");

  write("cut.json", file.dump().substr(0, 40));
  write("deep.json", std::string(200'000, '[') + std::string(200'000, ']'));
  file["answers"] = 5;
  write("damaged.json", file.dump());
  file["version"] = 2;
  write("later.json", file.dump());
  for (const auto& [name, words] : {std::pair{"cut", "cut off"},
                                    {"deep", "not a hand-in"},
                                    {"damaged", "damaged"},
                                    {"later", "later version"}}) {
    const Outcome outcome = run("queens mark " + std::string(name) + ".json");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(mentions(outcome.err, words));
  }
}

TEST_F(MarkCommand, CountsEachMisconceptionOnceForEachStudent) {
  for (const std::string seed : {"a", "b"}) {
    const nlohmann::json file{{"format", "queens-lab-hand-in"},
                              {"version", 1},
                              {"settings", {{"exercise", "attacks"}, {"seed", seed}}},
                              {"answers", {"99", "99", seed == "a" ? "99" : "many"}}};
    write(seed + ".json", file.dump());
  }
  EXPECT_EQ(run("queens mark a.json b.json --json").json()["misconceptions"].dump(),
            R"([{"name":"miscounting the attacking pairs","students":2},)"
            R"({"name":"an answer that cannot be read","students":1}])");
  EXPECT_TRUE(mentions(run("queens mark a.json b.json").err, "2 students      miscounting"));
}

TEST_F(MarkCommand, AGradebookGetsEveryQuestionInItsOrder) {
  const nlohmann::json file{{"format", "queens-lab-hand-in"},
                            {"version", 1},
                            {"settings", {{"exercise", "attacks"}}},
                            {"answers", {"many", "99", "99"}}};
  for (const char* const name : {"a.json", "b.json"}) write(name, file.dump());
  EXPECT_TRUE(mentions(run("queens grade --assignment bfs a.json b.json --csv").out,
                       "0 of 6 right. Question 1: an answer that cannot be read. "
                       "Question 2: miscounting the attacking pairs. "
                       "Question 3: miscounting the attacking pairs. "
                       "Questions 4 to 6 have no answer.\r\n"));
}

TEST_F(MarkCommand, ComparesTheProgramAndTheQueryApartFromTheirLayout) {
  write("set.pl", "\uFEFF% Sheet 3\r\np(1).\r\np(2).\r\nq(X) :-\r\n    p(X), X > 1.\r\n");
  const auto marked = [&](const std::string& program, const std::string& query,
                          const std::string& options = "--program set.pl") {
    const nlohmann::json file{{"format", "queens-lab-hand-in"},
                              {"version", 1},
                              {"settings", {{"exercise", "prolog"}, {"query", query}}},
                              {"program", program},
                              {"answers", {"Call: p(X)"}}};
    write("one.json", file.dump());
    return run("queens mark one.json --exercise prolog --query 'q(X)' " + options);
  };
  const std::string same = "p(1). p(2).\nq(X) :- p(X), X>1.";
  EXPECT_EQ(marked(same, "q( X ).").status, 0);
  for (const auto& [outcome, words] :
       {std::pair{marked("p(1). p(2).\nq(X) :- p(X), X>0.", "q(X)"), "another, from line 2 on"},
        {marked("p(1). % p(2).\nq(X) :- p(X), X>1.", "q(X)"), "Its program is another"},
        {marked(same + " p(3).", "q(X)"), "Its program is another"},
        {marked(same, "q(x)"), "Its query is \"q(x)\""}}) {
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(mentions(outcome.out, words));
  }
  EXPECT_EQ(marked(same, "q(X)", "--program absent.pl").status, 2);

  // Its settings are the example's, but it brings a program of its own.
  const std::string mark =
      "queens mark '" + places::in_tests("release/files/hand-ins/prolog.json'");
  EXPECT_EQ(run(mark).status, 0);
  const Outcome without_program = run(mark + " --exercise prolog --questions 2");
  EXPECT_EQ(without_program.status, 1);
  EXPECT_TRUE(mentions(without_program.out, "give it with --program"));
}

}  // namespace
