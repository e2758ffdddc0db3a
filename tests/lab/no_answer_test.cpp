#include <gtest/gtest.h>

#include "lab/prolog/prolog_inspector.hpp"
#include "support/prolog.hpp"

namespace queens {
namespace {

/// The template example for four queens, with a slip.
PrologRun run_with(const std::string& right, const std::string& wrong) {
  std::string program(start_prolog(std::nullopt, "", "-n 4").program());
  const std::size_t at = program.find(right);
  EXPECT_NE(at, std::string::npos) << right;
  return finished_prolog(program.replace(at, right.size(), wrong), "", "--all");
}

std::string all_that_is_said(PrologRun run) {
  const PrologSummary summary = run.summary();
  std::string text = summary.explanation;
  for (const Diagnostic& one : summary.diagnostics) text += "\n" + one.code + ": " + one.message;
  return text;
}

TEST(NoAnswer, EachSlipInTheLecturesProgramIsNamed) {
  struct Slip {
    std::string right;
    std::string wrong;
    std::string said;
  };
  for (const auto& [right, wrong, said] : std::vector<Slip>{
           {"solution([]).", "", "No clause matches solution([])"},
           {"solution([]).", "", "a base case is missing"},
           {"no_attack(_, []).", "no_atack(_, []).",
            "is no_atack(_,[]): its name is spelt differently"},
           {"no_attack(_, []).", "no_attack([]).", "it has 1 argument, not 2"},
           {"no_attack(_, []).", "no_attack(_, [_]).",
            "in argument 2 it has [_] where the goal has []"},
           {"solution([]).", "solution([]),", "comma"},
           {"no_attack(.(X,Y), Others).\n\nmember", "no_attack(.(X,Y), Others),\n\nmember",
            "comma-for-full-stop"},
           {"    solution(Others),\n    member(Y, [1,2,3,4]),",
            "    solution(Others),\n    member(Y, [1,2,3,4]).", "full-stop-for-comma"},
           {"?- template(S)", "?- template(s)",
            "s is an atom. A variable begins with a capital: S."},
           {"no_attack(_, []).", "no_\u200Battack(_, []).", "U+200B"},
           {"no_attack(_, []).", "no_\u0430ttack(_, []).", "U+0430"}}) {
    EXPECT_TRUE(mentions(all_that_is_said(run_with(right, wrong)), said)) << wrong;
  }
}

TEST(NoAnswer, ARightProgramIsNotBlamed) {
  for (const std::string example : {"template", "permutation", "select", "clpfd"}) {
    EXPECT_EQ(all_that_is_said(finished_prolog(std::nullopt, "", "-n 3 --example " + example)),
              "The query has no answer.")
        << example;
  }
  EXPECT_EQ(all_that_is_said(run_with("[.(1,_), .(2,_), .(3,_), .(4,_)]",
                                      "[.(1,Y1), .(2,Y2), .(3,Y3), .(4,Y4)]")),
            "Found 2 answers, and there are no more. Each is a solution.");
}

TEST(NoAnswer, AWrongAnswerIsShownItsAttack) {
  PrologRun run = run_with("Y1 - Y =\\= X - X1,", "");
  EXPECT_TRUE(mentions(run.summary().explanation, "5 are not solutions"));
  EXPECT_TRUE(run.inspector().answer_line(0, 100).is_wrong);
  EXPECT_FALSE(run.inspector().answer_line(4, 100).is_wrong);
  const PrologFrame frame = run.frame(run.answers().at(0).step);
  EXPECT_TRUE(
      mentions(frame.sentence, "not a solution: the queens on (1,4) and (2,3) attack each other"));
  EXPECT_FALSE(frame.board.attacks.empty());
}

}  // namespace
}  // namespace queens
